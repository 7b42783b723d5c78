page-options = Optionen: { $options }.
page-seed-revealed = Der bisherige Seed: { $seed }
page-seed-hash = Prüfsumme des geheimen Seeds: { $digest }
page-seed-chosen = Die SL hat den Seed gewählt und kann die Würfel vorhersagen.
page-taking-back-phrase = Rücknahme von { $entries }
page-turns-phrase =
    { $count ->
        [one] Zug von { $names }
       *[other] Züge von { $names }
    }
page-gained-phrase = { $field }, neu: { $what }
page-lost-phrase = { $field }, weg: { $what }
page-pick = Wähle { $count }.
page-others-phrase = Weitere Figuren
page-round-phrase = Runde { $round }
page-metres-phrase = { $metres } m
page-aloft-phrase = oben
page-finish-phrase = Ziel
page-chances-hidden = Die Chancen bleiben verborgen, weil sie die Werte eines NSC verraten würden. Die Würfel können vergebens sein.
page-choice-kills = Diese Wahl bedeutet den Tod.
page-choice-needs-terms = Mach erst weiter, wenn die SL den Preis genannt hat.
page-follows-phrase = folgt { $name }
page-sheet-figures-phrase = Werte
page-die-letter-phrase = W
