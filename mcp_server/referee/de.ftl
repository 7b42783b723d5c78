sum-will-do = Die Summe allein, ohne Modifikatoren, genügt auch.
too-many-asides = Eine Aktion verträgt höchstens { $limit } Nachträge. Geh zur nächsten über.
no-check = Dieser Aufruf würfelt keine Probe.
nothing-found = Nichts gefunden.
replaces-earlier = Das ersetzt das frühere Ergebnis.
rescue-chances-phrase = { $name }, { $roll }: Um { $needs } verfehlt. Chance nach Zahl der Rettungswürfel: { $chances }
rescue-could-turn = { $name }, { $roll }: Rettungswürfel könnten den Wurf wenden.
pick-count = Wähle { $count }.
nothing-to-undo = Es gibt nichts zurückzunehmen.
seat-without-campaign = Dieser Platz gehört zu keiner Kampagne. Frag die SL.
arguments-too-deep =
    .advice = Argumente sind höchstens { $limit } Ebenen tief verschachtelt.
too-many-campaigns = Ein Besitzer hat höchstens { $limit } Kampagnen. Lass den Betreiber welche löschen.
gm-decides = Die SL entscheidet.
dice-in-hand = Die Würfel werden gerade von Hand geworfen.
odds-are-secret = Diese Chancen würden den Bogen eines NSC oder verdeckte Würfel verraten.
not-allowed = Das lassen die Regeln hier nicht zu.
unlisted-go-in-more =
    .advice = Für ein Argument, das ein Werkzeug nicht aufführt, gib den ganzen Aufruf an other_tool.
undo-past-seal = Das Zurücknehmen reicht nicht hinter das Siegel in Eintrag { $entry } zurück.
undo-too-far = Das Zurücknehmen reicht höchstens { $limit } Einträge zurück.
strict-undo = Dieser Server ist streng: Ein Wurf lässt sich nicht zurücknehmen. Spiel mit seinem Ergebnis weiter.

question-takes-no =
    .advice = Diese Frage nimmt kein `{ $name }`.
give-choices =
    .advice = Gib in `choices` { $count } der Optionen an.
bonus-needs-reason =
    .advice = Ein `bonus` braucht einen Grund in `reason`.
bonus-too-large =
    .advice = `bonus` beträgt höchstens ±{ $limit }.
add-characters-first =
    .advice = Lege die Figuren mit add_characters an.
about-tools =
    .advice = Die Werkzeuge sind { $tools }. Schlage eines nach, um alle Argumente zu sehen, oder ein Argument unter seinem Namen.
about-arguments =
    .advice = Argumente: { $arguments }.
about-options =
    .advice = Gib open_campaign jederzeit die `options`, die sich ändern; die anderen bleiben. { $options }.
about-content-packs =
    .advice = Ein Paket ist TOML-Text, den open_campaign als `content` nimmt. Die Kampagne behält es. Ein späteres ergänzt es und ersetzt Einträge gleicher Id; ein fehlerhaftes wird mit seiner Zeile abgelehnt. Ids stehen in snake case. Ein Text ist eine Zeichenkette oder ["English", "Deutsch"]. [REGELN.numbers] ändert die Zahlen unserer Festlegungen: Schlage „Paketzahlen“ nach. Die anderen Tabellen und ihre Schlüssel (* = Pflicht): { $tables }.
about-a-pack =
    .advice = Ein ganzes Paket in einer Zeile: { $example }
about-pack-numbers =
    .advice = Ein Inhaltspaket kann diese Zahlen ändern, hier mit ihren Standardwerten: { $numbers }.
several-campaigns =
    .advice = Gib `campaign` an: wohl „{ $likeliest }“, zuletzt gespielt. Es gibt mehrere Kampagnen: { $names }.
open-makes-a-campaign =
    .advice = open_campaign legt eine neue an.
tied-to-another-campaign = Dieser Server spielt nur die Kampagne "{ $name }".
    .advice = Lass `campaign` weg. Eine andere Kampagne braucht einen Server, der für sie gestartet wurde.
tied-campaign-to-come =
    .advice = Die Kampagne "{ $name }" hat noch nicht begonnen. Gib open_campaign ihre `rules` oder `language`, oder beginne mit add_characters.
more-is-no-object =
    .advice = `more` ist ein JSON-Objekt mit weiteren Argumenten, etwa {"{"}"odds_only": true{"}"}, nicht "{ $text }". Die meisten Aufrufe lassen es weg.
taken-as =
    .advice = Verstanden als { $call }.
call-it-directly =
    .advice = Rufe { $tool } selbst auf.
line-part-unknown =
    .advice = "{ $text }" ist unverständlich. Schreibe nach dem Namen je einen Schlüssel mit seinem Wert, etwa "hp 9". Ein Name mit Komma gehört in doppelte Anführungszeichen. Schlüssel: { $keys }.
line-part-ambiguous =
    .advice = Sage, was gemeint ist: { $ways }.
no-campaigns =
    .advice = Noch keine Kampagne. Gib in `campaign` einen Namen an.
more-before =
    .advice = Mehr: before={ $number }.
ask-about-rescue =
    .advice = Frage { $names } erst nach Rettungswürfeln.
strict-seed =
    .advice = Dieser Server ist streng und wählt den Seed selbst. Lass `seed` weg.
strict-table-dice =
    .advice = Dieser Server ist streng und wirft jeden Würfel selbst. Lass `table_dice` auf off.
strict-numbers =
    .advice = Dieser Server ist streng und behält die Zahlen der Regeln bei. Lass `numbers` weg.
strict-ruling =
    .advice = Dieser Server ist streng: Keine Regel lässt sich übergehen. Lass `ruling` weg.

pending-phrase = OFFEN { $id }, { $who }:
your-decision = Eine Entscheidung steht an.
answer-first = Eine Frage ist noch offen.
    .advice = Beantworte sie erst mit `choose`, oder nimm die Aktion mit undo zurück.
give-faces = Jeder Würfel braucht eine Zahl, der Reihe nach, von 1 bis zur Seitenzahl.
    .advice = Gib sie als `faces` an.
repeat = Das ist das Ergebnis desselben früheren Aufrufs.
    .advice = Um erneut zu handeln, gib seen={ $head } an.
repeat-undone = Dieser Aufruf kam schon einmal und wurde zurückgenommen.
    .advice = Für einen neuen gib seen={ $head } an.
undo-off = In dieser Kampagne lässt sich nichts zurücknehmen.
    .advice = Korrigiere den Bogen mit update_character.
undo-no-dice = In dieser Kampagne lassen sich Würfe nicht zurücknehmen.
    .advice = Korrigiere den Bogen mit update_character.
strict-chosen-seed = Dieser Server ist streng, und der Seed dieser Kampagne wurde vorgegeben.
    .advice = Öffne eine neue Kampagne, oder lass den Betreiber das Kapitel versiegeln; das bringt einen geheimen Seed.
strict-table-dice-on = Dieser Server ist streng und wirft jeden Würfel selbst.
    .advice = Setze erst options.table_dice auf off.
strict-hand-throw = Dieser Server ist streng und nimmt keine von Hand geworfenen Würfel.
    .advice = Nimm die Aktion, die darauf wartet, mit undo zurück.
gm-phrase = SL
target-number = Zielwert: { $goal }.
throw-by-hand = Von Hand würfeln ({ $roll }).
    .advice = Gib die Augen an `choose`.
may-be-overruled =
    .ruling = (Die SL kann sich mit `ruling` darüber hinwegsetzen.)

campaign-ended = Diese Kampagne ist beendet und lässt sich nur noch lesen.
    .advice = Gib open_campaign zum Spielen einen neuen Namen.
no-campaign-to-close =
    .advice = Diese Kampagne gibt es noch nicht. Lass `chapter` weg, um sie anzulegen.
seed-is-set =
    .advice = Diese Kampagne hat ihren Seed schon. Lass `seed` weg oder eröffne eine neue Kampagne.
rules-still-needed =
    .advice = Figuren oder die Szene nutzen { $rules }. Behalte das in `rules`.
pack-not-for-these-rules = Diese Regeln übernehmen nichts aus einem Inhaltspaket.
campaign-has-other-rules =
    .advice = Die Kampagne { $name } hat Figuren unter anderen Regeln. Gib mit --campaign einen neuen Namen für dieses Spiel an.
load-into-which =
    .advice = Es gibt mehrere Kampagnen: { $names }. Gib mit --campaign eine davon oder einen neuen Namen an.
pack-only-numbers =
    .advice = Für diese Regeln lässt sich nur `numbers` angeben.
rules-unknown-here = Diese Kampagne nutzt die Regeln { $rules }, die dieser Schiedsrichter nicht kennt.
rules-collide = Diese Regeln passen nicht in dieselbe Kampagne. { $why }
    .advice = Lege für jede eine eigene Kampagne an.
rules-not-listed =
    .advice = Dieser Server listet die Werkzeuge und Argumente von { $rules } nicht. Sie gelten trotzdem, und look_up "tools" erklärt sie. Gelistet werden sie, wenn der Server mit --rules { $rules } gestartet wird.
pack-for-other-rules = Dieses Paket ist für das Regelwerk { $rules }.
    .advice = Lade es in eine Kampagne, deren `rules` { $rules } sind.
only-readable = Bis dahin lässt sich die Kampagne lesen und exportieren, aber nicht spielen.
plug-in-missing = Diese Kampagne nutzt die Regeln { $rules } aus dem Paket { $package }. Installiere es neben Rulekeeper und starte neu.
plug-in-unusable = Die Regeln { $rules } aus dem Paket { $package } sind nicht nutzbar. { $why }
plug-in-other-interface = Sie wurden für { $theirs } geschrieben, und dieser Rulekeeper hat { $ours }. Aktualisiere das ältere von beiden.
plug-in-name-taken = So heißen schon eingebaute Regeln, das Paket braucht einen anderen Namen.
plug-in-twice = Mehrere Pakete haben Regeln dieses Namens. Entferne alle bis auf eines.
plug-in-failed = Sie ließen sich nicht laden.
no-sheet-but-notes = Zu { $name } gibt es keinen Bogen, nur Notizen.
only-noted = Nur vermerkt: { $words }.
older-log-unsearched =
    .advice = Ältere Protokollzeilen: show=log, before={ $number }.
broke-off = Die Regeln brachen hier ab. Gefallene Würfel gelten, sonst wurde nichts angewendet.
    .advice = Erzähle nach den Würfeln und korrigiere die Bögen mit update_character oder apply_damage.
broke-off-phrase = abgebrochen
not-worded = Das wurde gespielt und gespeichert, aber das Ergebnis lässt sich nicht in Worte fassen.
    .advice = get_state zeigt den Stand.
strict-stack = Dieser Server ist streng: Auf einen Wurf von { $name } kommt insgesamt höchstens ±{ $limit }.
    .advice = Gib weniger, oder beende zuerst einen Modifikator.
settings-phrase = Einstellungen: { $changes }
pack-loaded-phrase = Paket geladen
pack-overrides-phrase = Paket geladen, es ersetzt { $names }
    .plain = Paket geladen, es ersetzt { $summary }
numbers-of-game-phrase =
    { $count } { $count ->
        [one] Zahl
       *[other] Zahlen
    } von { $game }
an-opponent-phrase = einen Gegner

time-left-phrase =
    { $count } { $unit ->
        [round]
            { $count ->
                [one] Runde
               *[other] Runden
            }
        [day] Tage
        [hour] Stunden
        [minute] Min.
       *[second] Sek.
    }
found-in-other-words = Keine Notiz enthält diese Wörter. Diese enthalten verwandte.
newest-notes-are-about =
    .advice = Die neuesten Notizen handeln von: { $names }. show=facts zeigt alle.
play-it-with-choose =
    .advice = Spiele den Zug eines Läufers mit choose: `actor`, und das Manöver in `choices`. Auch { $tool } geht.
ready-to-use =
    .advice = Nenne Waffen und Berufe mit Alltagswörtern: Das Ergebnis sagt, als was sie zählen. Eine Probe kann `on_failure` und `on_success` (Schaden, Zustand), `gains`, `spends` und `minutes` mitbringen. Fertige Gegner: { $names }.
