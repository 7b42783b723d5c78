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
pbta-track-marks-only =
    .advice = A track's effect cannot have `harm` or `heal`. Use `mark`.
pbta-does-nothing =
    .advice = `{ $name }` does nothing without: { $others }.
pbta-needs-amount =
    .advice = `{ $name }` takes a number above 0, or dice.
pbta-box-never-reached =
    .advice = The track starts at { $box }, so it never reaches that box. Use `empty`, or another box.
pbta-track-one-kind =
    .advice = A track is only one of `shared`, `between` and `harm`, and NPCs have no part in a shared one.
pbta-option-never-applied =
    .advice = The option { $name } has effects that nothing applies. Give an outcome a `pick` whose `chooser` is not talk.
pbta-undeclared = Not declared, and without effect until they are: { $names }.
pbta-see-format =
    .advice = look_up pbta has the format.

## The game

pbta-no-game-yet =
    .advice = No game's stats or moves are built in, so this is plain 2d6: give sheets `stats` and trigger_move a `stat`. Or declare the game with open_campaign's `content`, as TOML (look_up pbta has all keys): { $example }.
pbta-about-game = { $name }: { $dice }, with { $results }. Stats: { $stats }. Tracks: { $tracks }. Conditions: { $conditions }. Basic moves: { $moves }. Playbooks: { $playbooks }.
pbta-own-moves = { $name } also has: { $moves }.
pbta-shared-phrase = (one pool for all)
pbta-between-phrase = (set "{ $id } on NAME")
pbta-harmless = There is no harm track.
pbta-about-playbook = Starts with: { $starting }. May take: { $advanced }.
pbta-move-roll = Roll { $dice }+{ $added }.

## Sheets

pbta-bad-stats =
    .advice = “{ $text }” is no stat with a value. Write "cool +2, edge -1, luck 0/7".
pbta-stats-missing = { $name } has +0 in { $stats }.
pbta-tie-with-whom = { $track } is kept for each other person.
    .advice = Name one, as in "{ $id } on NAME".
pbta-pool-is-the-partys = { $track } is the pool of the player characters.
    .advice = Set it on "party".
pbta-no-harm = This game has no harm to mark.
    .advice = Use one of its moves or conditions, or declare tracks.harm.
pbta-no-hit-points =
    .advice = This game has no hit points. Set { $track }, or use apply_damage.

## Moves

pbta-roll-or-define =
    .advice = Give `stat` to roll it all the same, or define it with `custom`.
pbta-unknown-move = The move { $move } is unknown here: it was only rolled.
pbta-not-on-the-sheet = { $move } is not on the sheet of { $names }.
    .advice = To keep it, use update_character with `add_moves`.
pbta-give-stat = This move needs a stat.
    .advice = Give `stat`: { $stats }.
pbta-give-target = { $move } needs someone to make it on.
    .advice = Give `target`.
pbta-stat-assumed = { $name } has no { $stat }, so it counts as +0.
pbta-no-advantage = These dice have no advantage or disadvantage.
pbta-nothing-applied = Nothing of this text was applied.
pbta-only-changes-applied = Only the changes shown were applied.
pbta-cannot-pay = This costs { $cost } { $track }, and { $left } is left.
pbta-aid-waits = This counts for the next roll of { $name }.
pbta-mark-which = Mark which condition?
pbta-clear-which = Clear which condition?
pbta-none-to-mark = { $name } has no further condition to mark.
pbta-none-to-clear = { $name } has no further condition to clear.
pbta-make-gm-move =
    .advice = Make a GM move.

## Tracks and harm

pbta-track-full = { $name } has filled { $track }.
    .hidden = { $name } has reached a limit.
pbta-at-its-end = { $name } stays at { $track } { $value }.
    .hidden = { $name } is unaffected.
pbta-harm-is-the-gms =
    .advice = { $name } can take no more harm. The game declares nothing for that, so set the status yourself.
pbta-armor-stops = The armor of { $name } stops { $amount }.
pbta-harm-not-known = The harm to { $names } was not applied, since no sheet says how much it is.
    .advice = Use apply_damage.
