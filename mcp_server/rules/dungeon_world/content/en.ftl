## Faults in a pack or a custom move

dw-content-tiers-need-roll =
    .advice = A move with tiers needs `roll`; without a roll, write `done`.
dw-content-done-with-roll =
    .advice = `done` is for a move without `roll`.
dw-content-built-in =
    .advice = { $move } is built in and cannot be replaced. Use another name.
dw-content-unknown-id =
    .advice = Nothing has the id "{ $name }".
dw-content-perk-attacks =
    .advice = A perk adds damage with its own `damage`, not in an effect.
dw-content-spell-form =
    .advice = A spell has a level under `cleric` or `wizard`, and no `roll`.
dw-content-item-attacks =
    .advice = An item's `use` cannot attack. Write a move for that.
dw-content-bad-move-name =
    .advice = Begin a new move's name with a letter from a to z, and keep it short.
dw-content-see-format =
    .advice = look_up "custom moves" shows the format.
