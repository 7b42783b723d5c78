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
