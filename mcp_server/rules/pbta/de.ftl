## Packs

pbta-id-twice =
    .advice = Zwei Einträge heißen „{ $name }“. Benenne einen um.
pbta-needs-dice =
    .advice = Gib 1 bis { $limit } Würfel an, etwa "2d6".
pbta-bad-range =
    .advice = „{ $text }“ ist kein Bereich. Schreibe "6-", "7-9" oder "10+".
pbta-results-gap =
    .advice = Die `results` müssen jede Summe genau einmal abdecken, wie "6-", "7-9" und "10+".
pbta-track-bounds =
    .advice = Bei einer Leiste muss `max` über `min` liegen, `start` und jedes `at` dazwischen.
pbta-track-name-taken =
    .advice = Jeder Bogen hat schon „{ $name }“. Gib der Leiste eine andere Kennung.
pbta-outcomes-need-roll =
    .advice = Ein Spielzug mit Ergebnissen braucht `roll`: ein Attribut, "any", "nothing" oder "amount". Ohne Würfel nimm `done`.
pbta-not-here =
    .advice = Nur das Ergebnis eines Spielzugs kann `{ $name }` haben.
pbta-track-marks-only =
    .advice = Der Effekt einer Leiste kann weder `harm` noch `heal` haben. Nimm `mark`.
pbta-does-nothing =
    .advice = `{ $name }` bewirkt nichts ohne: { $others }.
pbta-needs-amount =
    .advice = `{ $name }` nimmt eine Zahl über 0 oder Würfel.
pbta-box-never-reached =
    .advice = Die Leiste beginnt bei { $box } und erreicht dieses Kästchen also nie. Nimm `empty` oder ein anderes.
pbta-track-one-kind =
    .advice = Eine Leiste ist nur eines von `shared`, `between` und `harm`, und an einer gemeinsamen haben NSC keinen Anteil.
pbta-option-never-applied =
    .advice = Die Option { $name } hat Effekte, die nichts anwendet. Gib einem Ergebnis ein `pick`, dessen `chooser` nicht talk ist.
pbta-undeclared = Nicht festgelegt und bis dahin ohne Wirkung: { $names }.
pbta-see-format =
    .advice = look_up pbta zeigt das Format.

## The game

pbta-no-game-yet =
    .advice = Attribute und Spielzüge sind für kein Spiel eingebaut, also gilt schlicht 2d6: Gib den Bögen `stats` und trigger_move ein `stat`. Oder lege das Spiel mit `content` von open_campaign fest, als TOML (look_up pbta zeigt alle Schlüssel): { $example }.
pbta-about-game = { $name }: { $dice }, mit { $results }. Attribute: { $stats }. Leisten: { $tracks }. Zustände: { $conditions }. Grundzüge: { $moves }. Spielbücher: { $playbooks }.
pbta-own-moves = { $name } hat außerdem: { $moves }.
pbta-shared-phrase = (ein Vorrat für alle)
pbta-between-phrase = (setze "{ $id } bei NAME")
pbta-harmless = Es gibt keine Schadensleiste.
pbta-about-playbook = Beginnt mit: { $starting }. Zur Wahl: { $advanced }.
pbta-move-roll = Würfle { $dice }+{ $added }.

## Sheets

pbta-bad-stats =
    .advice = „{ $text }“ ist kein Attribut mit Wert. Schreibe "cool +2, edge -1, luck 0/7".
pbta-stats-missing = { $name } hat +0 in { $stats }.
pbta-tie-with-whom = { $track } wird für jede andere Person geführt.
    .advice = Nenne eine, etwa "{ $id } bei NAME".
pbta-pool-is-the-partys = { $track } ist der Vorrat der Spielerfiguren.
    .advice = Setze ihn bei "party".
pbta-no-harm = In diesem Spiel ist kein Schaden einzutragen.
    .advice = Nimm einen seiner Spielzüge oder Zustände, oder lege tracks.harm fest.
pbta-no-hit-points =
    .advice = Dieses Spiel hat keine Trefferpunkte. Setze { $track } oder nimm apply_damage.

## Moves

pbta-roll-or-define =
    .advice = Gib `stat` an, um ihn trotzdem zu würfeln, oder lege ihn mit `custom` fest.
pbta-unknown-move = Der Spielzug { $move } ist hier unbekannt: Er wurde nur gewürfelt.
pbta-not-on-the-sheet = { $move } steht nicht auf dem Bogen von { $names }.
    .advice = Um ihn einzutragen, nimm update_character mit `add_moves`.
pbta-give-stat = Dieser Spielzug braucht ein Attribut.
    .advice = Gib `stat` an: { $stats }.
pbta-give-target = { $move } braucht jemanden, dem er gilt.
    .advice = Gib `target` an.
pbta-stat-assumed = { $name } hat keinen Wert in { $stat }, also gilt +0.
pbta-no-advantage = Bei diesen Würfeln gibt es weder Vorteil noch Nachteil.
pbta-nothing-applied = Nichts aus diesem Text wurde angewendet.
pbta-only-changes-applied = Angewendet wurden nur die gezeigten Änderungen.
pbta-cannot-pay = Das kostet { $cost } { $track }, übrig: { $left }.
pbta-aid-waits = Das zählt für den nächsten Wurf von { $name }.
pbta-mark-which = Welchen Zustand ankreuzen?
pbta-clear-which = Welchen Zustand streichen?
pbta-none-to-mark = { $name } kann keinen weiteren Zustand ankreuzen.
pbta-none-to-clear = { $name } kann keinen weiteren Zustand streichen.
pbta-make-gm-move =
    .advice = Mach einen SL-Zug.

## Tracks and harm

pbta-track-full = Bei { $name } ist { $track } voll.
    .hidden = { $name } hat eine Grenze erreicht.
pbta-at-its-end = { $name } bleibt bei { $track } { $value }.
    .hidden = Bei { $name } ändert sich nichts.
pbta-harm-is-the-gms =
    .advice = { $name } verträgt keinen Schaden mehr. Das Spiel legt dafür nichts fest, also setze den Status selbst.
pbta-armor-stops = Die Rüstung von { $name } hält { $amount } ab.
pbta-harm-not-known = Der Schaden an { $names } wurde nicht angewendet, denn kein Bogen nennt seine Höhe.
    .advice = Nimm apply_damage.
