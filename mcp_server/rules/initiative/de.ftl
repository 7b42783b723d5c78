## Sheets

ini-how-to-defend =
    .advice = Unter Initiative antwortet eine Abwehr auf einen Angriff: Wähle parry, dodge oder block, wenn gefragt wird. Um jemanden zu beschützen, rufe resolve_action mit action=shield auf.
ini-assumed = Für { $name } angenommen: { $values }.
ini-armor-replaced =
    .advice = { $name }: `gear` ersetzt auch die Rüstung { $armor } der Vorlage, es bleibt keine. Mit `armor` bleibt sie.
ini-ready-sheet = { $name }: { $values }.
ini-taken-as = { CAPITAL($item) } zählt als: { $ready }, { $damage } ({ $ip } IP).
ini-taken-as-armor = { CAPITAL($item) } zählt als: { $ready }, Rüstung { $armor }.
ini-armed-phrase = { $item } { $damage } ({ $ip } IP)
ini-runs-to-phrase = läuft bis

## Arguments

ini-dice-by-colour =
    .advice = Gib die Würfel mit Farbe und Anzahl an, etwa { "{" }"black": 2{ "}" }.
ini-feature-needs-mark =
    .advice = Gib jeder Stelle eine Art und eine Metermarke, etwa: Mauer 20.
ini-unknown-action = Die Aktion „{ $action }“ ist unbekannt.
    .advice = Aktionen: { $actions }. Manöver: { $manoeuvres }. Für alles andere gib `seconds` an, mit Probe als `action`: { $checks }.
ini-own-target = Das Ziel muss jemand anderes sein.
ini-needs-a-target = Ein Angriff braucht ein Ziel.
    .advice = Gib `target` an.
ini-spell-as-a-check =
    .advice = Ein Zauber, der niemanden angreift, ist eine Probe: action=wits.
ini-one-target = Ein Angriff hat nur ein Ziel; einen Hieb gegen mehrere kennen die Regeln nicht. Zur Wahl stehen: { $names }.
    .advice = Gib eines als `target` an, etwa { $first }. Ein zweiter Angriff kostet seine eigene Verzögerung, auch mit `ruling`. Trifft ein Hieb noch jemanden, nutze apply_damage.
ini-who-surrenders = Wer gibt auf, { $name } oder { $target }?
    .advice = Wer aufgibt, ist der `actor`, ohne `target`. Eine Aufforderung ist eine Probe: action=wits mit `target` und on_success=ergeben.
ini-shield-a-thing = Beschützen lässt sich nur eine Figur, und „{ $thing }“ ist keine.
    .advice = Beschütze, wer es trägt, halte mit action=wait Wache oder gib ihm mit add_characters einen Bogen.
ini-defence-is-a-reaction = Eine Verteidigung ist eine Reaktion.
    .advice = Droht ein Angriff, beantworte seine Frage mit `choose`.
ini-feint-needs-dice = Eine Finte ist ein Angriff mit weißen oder orangen Würfeln.
    .advice = Gib in `combat_dice` an, wie viele.
ini-situation-as-bonus =
    .advice = Alles andere ist ein `bonus`.
ini-idle-situation =
    .advice = { $situation } bewirkt hier nichts ({ $action }); dafür gibt es `bonus`.

## Who may act

ini-down = { $name } liegt am Boden und kann nicht handeln.
ini-down-already = { $name } liegt schon am Boden.
ini-end-the-condition =
    .advice = Ist das vorbei, beendet update_character den Zustand mit `end`.
ini-is-held = { $name } wird festgehalten.
    .advice = Mit action=escape reißt man sich los.
ini-is-prone = { $name } liegt am Boden.
    .advice = Mit action=stand_up steht man auf.
ini-is-wrestling = Im Ringkampf kann { $name } nur das Gegenüber im Nahkampf angreifen.
    .advice = Wer gehalten wird, nutzt action=escape; wer hält, lässt mit einer Bewegung los.
ini-no-fight = Es läuft kein Kampf.
    .advice = Für eine einzelne Probe gib als `action` an: { $checks }.
ini-start-a-fight =
    .advice = Einen Kampf beginnst du mit set_scene.
ini-manoeuvre-needs-a-run = { CAPITAL($action) } ist ein Manöver für eine Jagd oder ein Rennen.
    .advice = Gib im Kampf `seconds` an.
ini-start-a-run =
    .advice = Eine Jagd oder ein Rennen beginnst du mit set_scene.
ini-out-of-turn = { $first } ist am Zug (IP { $now }), nicht { $name } (IP { $own }).
ini-goes-ahead = { $name } handelt vor { $first }; der Zug von { $first } bleibt erhalten.
ini-let-them-act =
    .advice = Lass { $first } handeln oder nutze advance: npc_turns spielt NSC, turns überspringt.
ini-out-of-the-running = { $name } läuft nicht mehr mit.
ini-breaks-cover = { $name } verlässt das Versteck.
ini-fight-now = Jetzt ist es ein Kampf; die IP laufen weiter.

## Combat dice

ini-wrong-colour = { CAPITAL($what) } erlaubt keine { $colour ->
        [blue] blauen
        [black] schwarzen
        [yellow] gelben
        [white] weißen
        [orange] orangen
       *[red] roten
    } Würfel.
ini-too-much-haste = Höchstens { $most } { $most ->
        [one] gelber
       *[other] gelbe
    } Würfel: Eine Verzögerung von { $delay } IP sinkt nicht unter { $floor }.
    .hidden = So viele gelbe Würfel lässt die Verzögerung nicht zu.
ini-too-many-dice = Das sind zu viele Kampfwürfel.
ini-allowed-dice = Erlaubt: { $colours }; zusammen höchstens { $most }.
ini-colour-up-to-phrase = { $colour } (≤{ $most })
    .hidden = { $colour }
ini-feint-cannot-pay = Eine Finte bezahlt keine weißen, orangen oder roten Würfel. Nutze sie als Blau, Schwarz, Gelb oder Vorteil.
ini-feint-cannot-ease = Eine Finte darf keine weitere Finte erleichtern. Nutze sie als Blau, Schwarz oder Gelb, oder wähle keine weißen und orangen Würfel.
ini-too-few-white-dice = { $name } hat { $count ->
        [0] keine weißen
        [one] nur einen weißen
       *[other] nur { $count } weiße
    } Würfel. Eine Finte gilt nur für die nächste Aktion.
    .hidden = So viele weiße Würfel hat { $name } nicht.
ini-combat-dice-phrase = Kampfwürfel
ini-use-feint-phrase = Finte nutzen als
ini-blue-phrase = schwerer abzuwehren
ini-black-phrase = erhöht den Schaden
ini-yellow-phrase = ein IP schneller
ini-white-phrase = eine Finte für die nächste Aktion
ini-orange-phrase = bringt den Gegner aus dem Tritt
ini-advantage-phrase = erleichtert die Probe

## Offers

ini-delay-phrase = { $ip } IP
    .hidden = etwas Zeit
ini-per-second-phrase = { $ip } IP je Sekunde
ini-target-phrase = Ziel
ini-towards-phrase = In Richtung
ini-away-from-phrase = Weg von
ini-metres-phrase = Bewegung in Metern
ini-seconds-phrase = Sekunden
ini-max-move-away-phrase = Rückzug mit maximaler Bewegung
ini-hold-phrase = Aktion zurückhalten
ini-hold-explained = Du darfst sie jederzeit nachholen.
ini-break-cover-phrase = Versteck verlassen: { $action }
ini-opposed = Der Gegner würfelt dagegen; mehr Erfolgsgrade gewinnen.

## Who is up

ini-up = Am Zug: { $name } (IP { $ip }).
ini-holds-white-dice = Weiße Würfel auf der Hand: { $count }.
    .advice = `use_feint` setzt sie ein.
ini-may-interrupt = Jederzeit handeln darf: { $names }.
ini-one-side-left = Nur diese Seite steht noch: { $side }.
    .advice = Beende den Kampf mit set_scene: free.
ini-foes-at = Gegner: { $foes }.
ini-nobody-can-act = Niemand kann handeln.
    .advice = advance mit `rounds` lässt Zeit vergehen; set_scene: free beendet den Kampf.
ini-nobody-standing = Niemand steht mehr.
ini-over = Vorbei: { $fates }.
    .advice = Ein Angriff macht daraus einen Kampf; set_scene: free beendet die Szene.
ini-would-be-up = In einem Kampf wäre { $name } am Zug.
ini-fate-phrase = { $name } { $state ->
        [won] { $state }
        [gave_up] { $state }
        [running] { $state }
       *[other] ist { $state }
    }
ini-race-standing = Ziel bei { $length } m: { $marks }.
ini-round = Runde { $round }.
ini-sought = { $name } wird bis IP { $ip } gesucht.
ini-lead = Vorsprung von { $name }: { $leads }.
ini-lead-and-place = Vorsprung von { $name }: { $leads }; { $name } ist { $notes }.
ini-at-metres-phrase = { $what } { $metres } m
ini-cover-between-phrase = (Deckung dazwischen)
ini-aloft-phrase = oben
ini-out-of-sight-phrase = außer Sicht
ini-far-ahead-phrase = { $moves }+ Bewegungen voraus, genug zum Entwischen
ini-fatigue-so-far = Erschöpfung: { $levels }.
ini-level-of-fatigue-phrase = { $name } { $level }/{ $most }
ini-ahead = Voraus: { $features }.
ini-clear-way = Voraus ist freie Bahn.
ini-open = Möglich: { $actions }.
ini-timed-phrase = { $action } für { $ip } IP

## Looking up

ini-our-figures = { CAPITAL($facts) }. Eigene Werte von Rulekeeper.
ini-delay-of-phrase = Verzögerung { $ip } IP
ini-range-of-phrase = Reichweite { $metres } m
ini-in-brackets-phrase = ({ $facts })
ini-about-initiative = Wer den niedrigsten Zähler hat, handelt und rechnet die Verzögerung der Aktion in IP hinzu; 4 IP sind eine Sekunde, 12 eine Runde. Bei Gleichstand zählt der höhere Initiativewert, dann wer früher dabei war. Zähler beginnen bei 1W6, überrascht +6.
ini-about-checks = Ein W20 darf den Wert nicht übersteigen; 1 gelingt immer, 20 nie. Jeder Nachteil (−I) legt einen W6 dazu, jeder Vorteil (+I) hebt einen auf oder zieht einen W6 ab. Ein Erfolg hat einen Grad und je 3 übrige Punkte einen mehr.
    .advice = `bonus` zählt solche Würfel.
ini-about-combat-dice = Bis zu 10 gewählte W6, die die Probe erschweren und bei Erfolg wirken. Blau: ebenso viele Nachteile auf die Verteidigung. Schwarz: Die Augen erhöhen den Schaden. Gelb: je 1 IP weniger, bis zur Hälfte (mindestens 3 bei Attacke und Parade); bei Misserfolg kehren sie als rote wieder. Weiß, Orange: eine Finte. Rot: ein bloßer Nachteil. Im Nahkampf gehen alle; mit Wurfwaffen Blau, Schwarz, Gelb; mit Schusswaffen Blau, Gelb; bei der Parade Gelb, Weiß, Orange; sonst Gelb.
ini-about-feints = Weiße Würfel aus Nahkampfattacke oder Parade bleiben bis zur nächsten Aktion liegen und werden dort kostenlos zu Blau, Schwarz, Gelb oder Vorteil. Orange Würfel belasten als rote die nächste Aktion des Gegners. Die Finte einer Attacke zählt nur, wenn das Ziel sich verteidigt.
    .advice = `use_feint` setzt weiße Würfel ein.
ini-about-defences = Reagieren darf, wessen Zähler unter dem IP liegt, bei dem der Angriff endet; die Verzögerung kommt hinzu. Parade: nur im Nahkampf, mit der Verzögerung der Waffe. Ausweichen: 4 IP, braucht Platz; −IV gegen Wurfwaffen, −VI gegen Bögen, −VIII gegen Feuerwaffen, +I je volle Reichweite Abstand. Block: 4 IP, braucht einen Schild, halb so viele Würfel.
    .advice = `reaction` auf dem Bogen ist Parade, Ausweichen, Block, beste, keine oder fragen.
ini-about-npc-turns = Sich selbst überlassen, greift jeder NSC die nächste Figur einer anderen Seite an; bei Gleichstand sein letztes Ziel, sonst die mit den wenigsten Angreifern. Mit Taktik wägen sie Kampfwürfel und Finten ab und können fliehen oder aufgeben. Läufer wählen sinnvolle Manöver.
    .advice = advance mit npc_turns spielt NSC, bis ein Spieler am Zug ist oder gefragt wird. `target` oder ein `habit` auf dem Bogen geht ihrer Wahl vor. Mit common_sense hat keine Züge, wer das Schlagwort Nichtkämpfer trägt.
ini-about-chases = Läufer bewegen sich gleichmäßig durch ihre Aktionen und halten an Hindernissen. Ein Verfolger, der auf derselben Ebene bis auf 1 m herankommt, fasst zu. Bleibt eine Suche 3 Runden erfolglos, ist die Flucht gelungen. Jede Stufe Erschöpfung gibt −I auf körperliche Manöver; bei 3 gibt die Figur auf.
    .advice = Beginne mit set_scene: scene=chase, eine `role` je Seite und ein `track`. Ab Runde 4 darf die SL action=toughness verlangen. Ein Rennen endet bei `length`.
ini-about-actions = Aktionen: { $actions }. In Jagden: { $manoeuvres }.
    .advice = resolve_action nimmt sie entgegen.
ini-about-attack = Eine Probe auf Attacke mit der Verzögerung der Waffe. Ein Treffer verursacht ihre Würfel plus die schwarzen Augen, abzüglich Rüstung. Mit Bewegung: −I je Meter nach dem ersten und mindestens 6 IP. Im Fernkampf: −I je weitere angefangene Reichweite.
    .advice = Gib dafür `metres` oder `distance` an. Die Aktionen Wurf, Schuss und Zauber wählen die passende Waffe.
ini-about-move = Höchstens so viele Meter, wie die Geschwindigkeit angibt, für 6 IP und ohne Probe.
    .advice = `metres` führt auf `target` zu, mit negativem Wert davon weg.
ini-about-max-move = Nur direkt nach einer Bewegung. Eine Probe auf Athletik für 6 IP: die Geschwindigkeit in Metern, plus 1 je Grad. Wer auf die Figur schießt oder wirft, hat bis zu ihrer nächsten Aktion +I.
ini-about-wait = Jede Sekunde kostet 4 IP. Eine Figur kann ihre Aktion auch zurückhalten und jederzeit eingreifen.
    .advice = Ohne `seconds` hält sie zurück; mit `target` ist sie direkt vor dieser Figur am Zug.
ini-about-other = Alles andere kostet 4 IP je Sekunde.
    .advice = Gib `seconds` an. Gehört eine Probe dazu, nenne Athletik, Gewandtheit, Heimlichkeit, Scharfsinn oder Zähigkeit als Aktion.
ini-about-aiming = Gezielte Schläge, eine zweite Waffe, ein zweites Ziel, defensives Kämpfen, eine bessere Stellung und Schüsse ins Getümmel haben keine eigene Regel. Ein Fehlschuss trifft niemanden sonst. Eine Aktion wird zu Beginn gewürfelt und lässt sich daher nicht abbrechen.
    .advice = Gib dem Angriff einen `bonus`. Mit common_sense bringt action=aim +I für 4 IP. Blaue Würfel platzieren einen Hieb, schwarze machen ihn wuchtig. Wer nur abwehren will, nutzt action=wait und reagiert auf jeden Angriff.
ini-about-skills = Fünf Werte decken alle Fertigkeiten ab: Athletik (Kraft, Schwimmen), Gewandtheit (Schlösser, Fingerfertigkeit), Heimlichkeit, Scharfsinn (Bemerken, Wissen, Reden, Wundpflege) und Zähigkeit. Hilfe hat keine eigene Regel.
    .advice = Nenne den Wert als `action`, `target` für eine vergleichende Probe und `bonus` 1 je Helfer.
ini-about-armor = Rüstung geht von jedem Treffer ab. Ab { $heavy } ist sie schwer und behindert nur beim Sprinten und Hindurchducken in einer Jagd. Für Helme, Traglast und Preise gibt es keine Regel.
    .advice = Mit einem Schlagwort wie „1 Rüstung“ schützt jeder Gegenstand.
ini-about-levels = Eine Stufe erneuert nur die Rettungswürfel. Über Erfahrung und Steigerungen entscheidet die SL.
    .advice = update_character nimmt `level` entgegen, und `set` erhöht EP oder einen Wert wie die Attacke.
ini-about-healing = Alle Trefferpunkte kehren in { $hours } Stunden gleichmäßig zurück, in jedem Quartier. Ein gefällter NSC bleibt liegen.
    .advice = advance heilt, während die Zeit vergeht. `use` in update_character wendet ein Heilmittel an, mit `give_to` bei jemand anderem.
ini-about-riding = Wer reitet, hat die Geschwindigkeit des Reittiers. Im Kampf ist ein Hieb aus dem Sattel so erschwert wie beim selben Anteil einer Bewegung zu Fuß, und wer zu Fall gebracht wird, sitzt nicht mehr auf.
    .advice = Gib in set_scene einem Teilnehmer `mount`: einen Namen, „Pferd“, ein Fahrzeug samt Tempo wie „Schlitten 9“, einen Reiter, bei dem er mit aufsitzt, oder „zu Fuß“. Im Kampf braucht das die Option common_sense; dann gibt es auch die Aktionen mount und dismount.
ini-about-charging = Ein Sturmangriff ist ein Nahkampfangriff samt der nötigen Bewegung, mit −I für jeden Meter nach dem ersten. Fliehen ist eine Bewegung weg vom nächsten Gegner.
    .advice = Mit common_sense flieht ein NSC danach weiter, nach action=retreat aber nicht. Für eine Verfolgung nutze set_scene mit scene=chase.
ini-about-handling = Eine Waffe zu ziehen, zu wechseln oder fallen zu lassen kostet nichts. Rüstung anlegen, Fallen stellen und Ähnliches haben keine Regel und kosten 4 IP je Sekunde.
    .advice = Nutze action=other mit `seconds`. Wer in eine Falle gerät, würfelt auf agility; dann folgt apply_damage.
