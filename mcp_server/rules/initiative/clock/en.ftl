## Starting

ini-counters-from-now =
    .advice = The clock is at IP { $ip }, so the given counters count from there.
ini-counter-in-the-past = IP { $ip } is over: the clock is at IP { $now } and does not run back.
    .advice = Set `counter` to { $now } for the earliest turn, or undo what has happened since.
ini-other-fight = A { $rules } fight is on.
ini-other-fight-advice =
    .advice = Use its tools, or set_scene with rules=initiative.
ini-not-running = { $name } is not running.
ini-add-runner =
    .advice = Add them with set_scene and `participants`.
ini-guess-gives-way =
    .advice = Nobody gave a position for { $name }, so this attack counts as at close quarters.
ini-place-is-guessed =
    .advice = The position of { $names } is a guess. update_character can `set` it.

## NPC turns

ini-no-npc-turn =
    .advice = No NPC has anything to do now.
ini-keeps-fleeing =
    .advice = { $name } flees on in npc_turns, until its own attack or an order by name ends that. action=retreat is a single move.
ini-stands-by =
    .advice = No turns for { $names }: resolve_action has them act at any time.
ini-npc-turns-stopped =
    .advice = Stopped after { $count } turns; advance again to go on.
ini-rounds-cut-short =
    .advice = The rounds are not over: npc_turns stops for players. `rounds` alone skips everyone.

## Moving

ini-beyond-speed = { $name } has speed { $speed }, so a move covers at most { $speed } m. Go further in two turns.
    .hidden = { $name } cannot get that far in one move.
    .advice = Use action=move now; max_move or an attack can follow it.
ini-as-far-as-it-goes = { $name } gets no farther than { $speed } m in one move.
    .hidden = { $name } goes as far as one move allows.
ini-other-metres = The way there is { $metres } m for { $name }.
    .advice = So `metres` did not count.
ini-max-move-alone = Nothing else can be done during a maximal move.
    .advice = Leave out `weapon`.
ini-max-move-needs-move = A maximal move needs a move just before it.
    .advice = Use action=move first.
ini-max-move-by-the-check =
    .advice = The check allows { $metres } m, so `metres` gave only the direction.
ini-step-is-the-gms = The step after a dodge is one metre, and the GM decides on it.
ini-step-needs-a-dodge = A free step follows only a successful dodge in a fight.
    .advice = Use action=move.
ini-steps = { $name } ends the dodge one square away.
ini-positions-decide =
    .advice = By the positions { $name } is { $metres } m away; `distance` counts only with a `ruling`.
ini-only-cover-counts =
    .advice = In a fight only cover counts. Only noted: { $features }.
ini-cover-needs-positions =
    .advice = Cover at a mark protects those with a `position`; others use action=take_cover.
ini-steps-up = { $name } steps up to { $foe }.
ini-charge-falls-short = { $foe } is too far away for a blow, so { $name } only moves closer.
ini-closes-in = At IP { $ip }, { $name } closes in on { $foe }.
ini-runs-off = At IP { $ip }, { $name } runs off.
ini-covers = { $name } covers { $metres } m.
    .hidden = { $name } moves.
ini-loses-time = { $name } loses { $ip } IP.
ini-out-of-sight = { $name } is out of sight.
ini-behind-cover = For { $actor }, { $name } is out of sight behind cover.
ini-on-another-level = { $name } is on another level.

## Waiting and improvising

ini-no-check-no-dice = This action has no check, so it takes no combat dice.
ini-waiting-covers-nothing = Waiting covers no ground.
    .advice = Leave out `metres`, or use action=move.
ini-waits = At IP { $ip }, { $name } waits.
ini-waits-for = { $name } holds the action, and is up just before { $target }.
    .advice = To let { $target } go first, wait without `target`.
ini-needs-seconds =
    .advice = Give `seconds`: how long it takes. Each costs 4 IP.
ini-stands-for-all = Of { $names }, the best stands for all: { $name }.
ini-down-and-unresisting = { $name } is down and does not resist.
ini-is-tended = { $name } is in need of help and does not resist.
ini-gets-no-farther = { $name } gets no farther.
ini-resists = Both succeed by as many degrees, so { $name } holds out.
ini-wins-by-degrees = Both succeed, but { $name } by more degrees.
ini-natural-1 = A 1 always succeeds.
ini-natural-20 = A 20 always fails.
ini-degrees = Degrees of success: { $count }.
    .hidden = The check succeeds.
ini-check-is-an-action = A check with a move or combat dice is an action, so it needs a fight and takes time.
    .advice = Give `seconds`.
ini-took-no-turn = It took no turn.
    .advice = With `seconds` it would.
