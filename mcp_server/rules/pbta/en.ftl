## Packs

pbta-id-twice =
    .advice = Two entries are called “{ $name }”. Rename one.
pbta-needs-dice =
    .advice = Give 1 to { $limit } dice, such as "2d6".
pbta-bad-range =
    .advice = “{ $text }” is no range. Write "6-", "7-9" or "10+".
pbta-results-gap =
    .advice = The `results` must cover every total once, as "6-", "7-9" and "10+" do.
pbta-track-bounds =
    .advice = A track's `max` must be above its `min`, with `start` and each `at` between them.
pbta-track-name-taken =
    .advice = Every sheet has “{ $name }” already. Give the track another id.
pbta-outcomes-need-roll =
    .advice = A move with outcomes needs `roll`: a stat, "any", "nothing" or "amount". Without dice, use `done`.
pbta-not-here =
    .advice = Only a move's outcome can have `{ $name }`.
