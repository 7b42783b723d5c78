page-options = Options: { $options }.
page-seed-revealed = The seed so far: { $seed }
page-seed-hash = The secret seed's hash: { $digest }
page-seed-chosen = The GM chose the seed and can foretell the dice.
page-taking-back-phrase = Taking back { $entries }
page-turns-phrase =
    { $count ->
        [one] { $names }'s turn
       *[other] Turns of { $names }
    }
page-gained-phrase = { $field }, new: { $what }
page-lost-phrase = { $field }, gone: { $what }
page-pick = Pick { $count }.
page-others-phrase = Other characters
page-round-phrase = Round { $round }
page-metres-phrase = { $metres } m
page-aloft-phrase = up high
page-finish-phrase = finish
page-chances-hidden = No chances are shown, since they would give away an NPC's numbers. The dice may be spent in vain.
page-choice-kills = This choice means death.
page-choice-needs-terms = Go on only once the GM has named the price.
page-follows-phrase = follows { $name }
page-sheet-figures-phrase = Figures
page-die-letter-phrase = d
