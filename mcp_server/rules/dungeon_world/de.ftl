
## What look_up says about content

dw-move-roll = Würfle 2W6+{ $added }.
dw-move-plain-roll = Würfle 2W6.
dw-move-needs = Braucht { $move }.
dw-move-situations =
    .advice = `situation`: { $situations }.
dw-spell-burdens = Solange er anhält, gilt -1 aufs Zaubern.
dw-about-class = TP { $hp }+KON, Schaden { $die }, Traglast { $load }+STÄ. Völker: { $races }. Gesinnungen: { $alignments }. Beginnt mit: { $starting }. Ab Stufe 2: { $advanced }. Ab Stufe 6: { $master }.
dw-price-phrase = { $haggles ->
        [yes] { $coins }-CHA Münzen
       *[no] { $coins ->
            [one] 1 Münze
           *[other] { $coins } Münzen
        }
    }
dw-about-monster =
    .advice = { $tags }. { $hp } TP, { $armor } Rüstung. Angriff: { $attack }. Instinkt: { $instinct }. Züge: { $moves }.

## What it says about the rules

dw-about-hold = Punkte, die nur Optionen ihres eigenen Spielzugs kaufen. Halten verfällt mit einer freien Szene, einem Lager oder nach einer Stunde; das eines Gestaltwandlers nicht.
    .advice = Ausgeben: choose mit actor, move und choices.
dw-about-forward = Voraus ändert den nächsten passenden Wurf, andauernd jeden; Schaden ändert keins.
    .advice = Hinzufügen mit update_character: modifiers. Ist eine Situation genannt, wartet es auf einen Aufruf, der sie nennt.
dw-about-damage = Klassenwürfel plus Waffe, minus Rüstung. Durchdringend senkt Rüstung; Deckung gibt 1, volle Deckung 2. Von mehreren Angreifern zählt der stärkste, +1 je weiterem. Gefahren: W4 Prellung, W6 Blut, W8 Knochenbruch, W10 tötet einfache Leute. Betäubung kostet keine TP.
    .advice = Nenne sie alle in `source`. Die Zustände „ohne Rüstung“ und „ohne Schild“ legen Rüstung ab, bis sie enden.
dw-about-travel = Ein sicherer Weg braucht keinen Wurf: Die Tage vergehen, und jeder kostet alle eine Ration.
    .advice = trigger_move travel, mit den Tagen in `amount`. Durch Gefahr: undertake_a_perilous_journey.
dw-about-knocking-out = Ein Schlag, der nur betäubt, kostet keine TP. Ein Gegner taumelt, und die SL sagt, ob er umfällt.
    .advice = Gib dem Angriff die `situation` stun, oder apply_damage einen `amount` wie "1W6 betäubend".
dw-about-dying = Bei 0 TP tut ein Spielercharakter den Letzten Atemzug, der von selbst gewürfelt wird. Alle anderen sterben.
    .advice = Soll ein NSC überleben: update_character, set hp 1.
dw-about-debilities = Jede gibt -1 auf ein Attribut: { $debilities }. Drei Tage Erholung heilen eine, ebenso ein Heiltrank.
    .advice = Gib eine mit update_character: add_conditions.
dw-about-tags = Mit Wirkung: Hand, kurz, lang, nah, fern, „+1 Schaden“, „2 durchdringend“, ignoriert Rüstung, betäubend, präzise, geworfen, „1 Rüstung“, „+1 Rüstung“, plump, „3 Munition“, „5 Anwendungen“, „1 Gewicht“, Ration, „heilt 4“, „+1 Schachern“, „+1 STÄ“, „erspart SITUATION“. Andere bleiben Fiktion.
dw-about-dungeon-moves = Verändere den Ort; deute eine Gefahr an; bring ein neues Wesen oder eine Gruppe ins Spiel; lass eine bekannte handeln; versperre den Weg; zeige Reichtum mit einem Preis; stelle einen Charakter auf die Probe.
dw-about-custom-moves =
    .advice = Gib trigger_move einen neuen `move`-Namen und `custom`: { "{" }"trigger":"…","roll":"wis","full":{ "{" }"text":"…","forward":1{ "}" },"partial":{ "{" }"pick":1{ "}" },"miss":"…","options":{ "{" }"burnt":{ "{" }"text":"…","harm":"1d4"{ "}" },"slow":"…"{ "}}" }. roll: ein Attribut, any oder nothing. Wirkungen: deal, damage, harm, heal, hold, xp, coins, forward, ongoing, condition, suffer, gear. Die Kampagne behält den Zug.

## Gear whose text also tells the narrator how to call

dw-text-climbing-gear = Wer damit klettert, muss keiner Gefahr trotzen.
    .advice = Gib die `situation` klettern an.
dw-text-healing-potion = Er kann stattdessen eine Schwäche heilen.
    .advice = Nenne sie in `end`.
dw-text-used-in-a-move = Das hilft nur, wenn es für den Spielzug benutzt wird.
    .advice = Nenne es als `weapon`.
dw-text-repairs = Kostet ein Viertel vom Preis des Gegenstands.
    .advice = Gib das als `amount` an.
dw-text-upkeep = Kostet ein Hundertstel vom Preis des Gebäudes.
    .advice = Gib das als `amount` an.
dw-text-argo-thaan = Verwundet und versengt alles Böse. Ein Paladin verursacht damit W12 und hat jeden Paladin-Spielzug. Für alle anderen unhandlich.
dw-text-cornucopia = Ein Stoß speist alle in Hörweite.
    .advice = Nenne es bei make_camp oder auf einer Reise als `weapon`.
dw-rest-is-a-move =
    .advice = Zeit allein heilt { $names } nicht. War es eine Rast, löse make_camp oder recover aus.
