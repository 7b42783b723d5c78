dw-one-living-target = This takes one living character.
    .advice = Give them as `target`.
dw-disease-leaves = The disease leaves { $name }.
dw-form-better = Which stat takes +1 in this form?
dw-form-worse = Which stat takes -1 in this form?
dw-form-boon = Does this form have +1 armor or +1d4 damage?
dw-own-shape = { $name } returns to their own shape.

## What a reaction costs

dw-cost-armor-phrase = 1 point of armor
dw-cost-companion-phrase = the companion's ferocity
dw-cost-debility-phrase = a debility
dw-cost-form-phrase = the animal shape
dw-cost-hold-phrase = 1 hold
dw-cost-once-phrase = once in a battle
dw-cost-pain-phrase = 1d4 HP
dw-cost-spell-phrase = an ongoing spell

## A quest

dw-invulnerable-to-what = What can no longer harm { $name }?
dw-name-the-harm =
    .advice = To apply it, add a condition that names the harm, such as "invulnerability: fire", and end it with the quest.

## Barbarian and Immolator

dw-heedless = The d6 is higher: { $name }'s heedless chase brings trouble.
    .advice = Add a complication or a danger.
dw-counts-one-better = { $move }: the roll counts one tier better.
dw-counts-as-miss = { $move }: the roll counts as a miss.
dw-cost-hunger-phrase = -1 until an appetite is sated
dw-end-when-sated =
    .advice = Once an appetite is sated, update_character: end sated.
dw-brand-burns = A weapon of flame burns in { $name }'s hand.
dw-fire-answers = { $name } is about to lose { $loss } HP, and the fire within gives { $count }. For what?
    .hidden = The fire within { $name } answers the wound. How?
dw-a-bond-phrase = { $bond }
dw-burn-a-bond = Does { $name } give up a bond for ever, instead of facing Death?
dw-needs-own-full = { $move } takes a 10+ that its user has just rolled.
dw-burnt-bright = { $name } must first use { $move }.
dw-cannot-be-better = That roll is a 10+ already.
dw-loses-a-piece = { $name } loses a feeling, a memory or some other piece of themselves.

dw-studied =
    .advice = { $name } has studied: { $animals }.
