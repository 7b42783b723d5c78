rescue-explained = Player characters get 3d4 at levels 1-3, 4d6 at 4-6, 5d8 at 7-9 and 6d10 from 10, once per level; leftovers lapse. Spend any number to boost an own roll before or after it, buy a hint, give them to other players, raise armor class for the round, or heal.
rescue-last-chance = Rescue dice could prevent it.
    .advice = Ask the player: spend_rescue_dice, or choose `none` to let it happen.
rescue-bleeding = { $name } is about to bleed to death. Healing with one rescue die stops it.
    .advice = Ask the player: spend_rescue_dice with use=heal, or choose `none` to let it happen.
rescue-let-it-happen-phrase = Let it happen
rescue-let-them-die-phrase = Let { $name } die
rescue-futile = That roll failed on its natural face, which no boost changes. The dice are kept.
rescue-hint-owed = { $name } is owed a decisive clue.
    .advice = Tell it, then record it: note, kind=hint.

rescue-off = Rescue dice are off.
    .advice = Switch them on with open_campaign: options.rescue_dice.
rescue-not-a-pc = { $name } is no player character, and only those have rescue dice.
rescue-dead = { $name } is dead, and past the help of rescue dice.
rescue-owner-only = Rescue dice help only their owner.
    .advice = Give them first (use=gift), then spend them.
rescue-none-left = { $name } has no rescue dice left until the next level.
rescue-too-few = { $name } has only { $dice }.
    .advice = Make `count` and `sizes` fit.
rescue-too-many = A character holds at most { $limit } rescue dice.
rescue-unhurt = { $name } is unhurt, so the dice would be wasted.
rescue-no-armor = Rescue dice raise only the armor class of the d20 rules.
    .advice = Here, use=boost helps a defence and use=heal mends a wound.
rescue-gift-to-whom = Only other living player characters can be given rescue dice.
    .advice = A gift needs `to`.
rescue-gift-uneven = A gift must split evenly.
    .advice = `count` is the total. Or give to one at a time.
rescue-no-open-roll = { $name } has no roll still open.
    .advice = Give when=next to boost the next, or undo what came after the roll. Against damage taken: use=heal.
rescue-roll-was-full = { $name }'s last roll was a full success already.
    .advice = If an earlier roll was meant, undo what came after it. For the coming one, undo this and give `when` next.
rescue-open-rolls = { $name }'s open rolls: { $rolls }.
    .advice = Or give when=next.

rescue-boost-phrase = Boost the { $roll } roll
rescue-boost-next-phrase = Boost the next roll
rescue-heal-phrase = Heal
rescue-hint-phrase = Buy a hint
rescue-gift-phrase = Give dice away
rescue-to-phrase = To
rescue-count-phrase = Rescue dice
rescue-cost-phrase =
    { $count ->
        [one] a rescue die, d{ $sides }
       *[other] up to { $count } rescue dice, d{ $sides }
    }
rescue-mixed-cost-phrase = rescue dice out of { $dice }, smallest first
rescue-dice-phrase =
    { $count ->
        [one] 1 rescue die
       *[other] { $count } rescue dice
    }
rescue-size-phrase = { $count }d{ $sides }
rescue-dice-are-optional =
    .advice = Rescue dice are off. If the table wants them: options.rescue_dice.
