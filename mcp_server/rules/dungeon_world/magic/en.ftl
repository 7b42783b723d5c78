## Preparing

dw-casts-no-spells = { $name } casts no spells.
dw-spell-and-level-phrase = { $spell } ({ $level })
dw-cannot-prepare = { $name } cannot prepare { $spell }. Possible: { $spells }.
dw-too-many-levels = These are { $total } levels, and at most { $limit } fit. Possible: { $spells }.
dw-give-spells =
    .advice = Give the spells in `choices`, up to { $limit } levels in all: { $spells }.
dw-spell-on-no-sheet =
    .advice = "{ $target }" is no character, so no sheet bears the spell. You rule what it does there.
dw-same-spells = The same spells as before: { $spells }.
    .advice = Name others in `choices`.

## Casting

dw-give-spell =
    .advice = Give `spell`. Prepared: { $spells }.
dw-give-ongoing-spell =
    .advice = Give `spell`. Ongoing: { $spells }.
dw-not-prepared = { $spell } is not prepared. Prepared: { $spells }.
dw-casting-blocked = No spell can be cast while { $spell } lasts. Dismiss it first.
dw-too-many-targets = { $spell } takes at most { $count ->
        [one] 1 target
       *[other] { $count } targets
    }.
dw-too-many-spells = At most { $limit } spells last at once. Dismiss one.
dw-may-empower =
    .advice = May empower it: choose with actor, move={ $move }, choices ({ $options }).
dw-empower-needs-full = Only a 10+ can be empowered.
dw-cost-of-casting-phrase = the price of a 7-9

## Single spells and items

dw-one-dead-target = This takes one dead character.
    .advice = Give them as `target`.
dw-undead-target = This needs an undead.
    .advice = Give it as `target`, and after it any ally to heal.
dw-contingency = Which spell is held ready?
dw-nothing-to-unleash = { $name } holds no spell ready.
    .advice = Cast contingency first.
dw-mirror-image-hit = The blow hits only the mirror image.
dw-which-gifts = Which gifts has the creature?
dw-which-talent = Which stat is +2?
dw-servant-appears = { $name } ({ $hp } HP) is there.
    .hidden = { $name } is there.
    .advice = It makes basic moves as `actor`.
dw-does-not-carry = { $name } does not carry { $item }.
dw-lower-a-score =
    .advice = Lower that score.
dw-which-score-sinks = Which score sinks to the next lower modifier?
dw-cloak-has-served = The cloak has served that stat once, and does not again.
dw-cannot-read-scroll = { $name } can read only these from a scroll: { $spells }.
    .advice = Give `spell`.
dw-lodestone-needs-hold = The shield needs 1 hold of Defend for each foe.
dw-no-blunder = { $name } has no misread lesson to pay for.
dw-trade-memento = Does { $name } give Death the Lamented Memento, for a 10+ on Last Breath?
dw-invulnerable = { $name } is invulnerable ({ $kind }) and takes no harm.
dw-fire-does-nothing = Common fire cannot harm { $name }.
