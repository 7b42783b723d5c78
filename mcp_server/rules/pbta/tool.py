"""`trigger_move`, and `choose` with a move: making it, aiding a roll, spending hold."""

from dataclasses import replace

from mcp_server.kit import Aside, Joined, Refusal, Reply, Table, Tool, Vocabulary, msg, public
from mcp_server.rules.common.moves import aid, asking, hold
from mcp_server.rules.common.moves.arguments import SpendHold
from mcp_server.rules.common.moves.texts import term_for
from mcp_server.rules.pbta import effects
from mcp_server.rules.pbta.arguments import MakeMove
from mcp_server.rules.pbta.attempt import Attempt, attempt_of, check_actor
from mcp_server.rules.pbta.resolving import DONE, resolve
from mcp_server.rules.pbta.rolling import note_idle_situations, stat_for
from mcp_server.rules.pbta.sheet import sheet_of


def _route(table: Table, command: MakeMove) -> Aside | None:
    attempt = attempt_of(table, command)
    if _is_spending(attempt):
        return _route_spending(attempt)
    if not attempt.move.aid:
        return None
    check_actor(table, attempt.actor)
    _check(attempt)
    stat_for(attempt)
    _require_means(attempt)
    return _to_the_roll(attempt, attempt.move.aid)


def _route_spending(attempt: Attempt) -> Aside | None:
    spend = attempt.move.spend
    if not any(each.aid for each in spend.values()):
        return None
    value = sum(spend[key].aid for key in hold.bought(attempt))
    return _to_the_roll(attempt, value) if value else None


def _to_the_roll(attempt: Attempt, value: int) -> Aside | None:
    best, *_, worst = attempt.shelf.game.bands
    return aid.route(attempt.table, aid.whom(attempt), best if value > 0 else worst, attempt.choices)


def _require_means(attempt: Attempt) -> None:
    effects.require_means(attempt, [*filter(None, [attempt.move.done])])


def _is_spending(attempt: Attempt) -> bool:
    """Whether `trigger_move` is used as `choose` would be."""
    spend = attempt.move.spend
    if attempt.move_id not in attempt.held or not spend:
        return False
    known = Vocabulary("option", {key: attempt.option_names(each) for key, each in spend.items()})
    return any(map(known.find, vars(attempt.command)["choices"]))


def _check(attempt: Attempt) -> None:
    move = attempt.move
    if len(attempt.party) > 1 and any(effect.needs_target for effect in move.effects):
        raise Refusal(msg("moves-one-actor", move=attempt.term))
    attempt.read_choices()
    effects.require_targets(attempt, move.effects)


def _trigger_move(table: Table, command: MakeMove) -> None:
    attempt = attempt_of(table, command)
    if _is_spending(attempt):
        _spend(attempt)
        return
    for member in () if table.is_aside else attempt.party:
        check_actor(table, member)
    _check(attempt)
    if not table.is_aside:
        _require_means(attempt)
    attempt.name_deed()
    note_idle_situations(attempt)
    in_turn = [replace(attempt, actor=member, picked=[]) for member in attempt.party]
    stats = list(map(stat_for, in_turn))
    _remark(attempt, in_turn)
    outcomes = {resolve(each, stat) for each, stat in zip(in_turn, stats, strict=True)}
    table.conclude(next(key for key in (*reversed(attempt.shelf.game.bands), DONE) if key in outcomes))
    if command.target:
        table.mention(command.target)


def _remark(attempt: Attempt, in_turn: list[Attempt]) -> None:
    table = attempt.table
    if not attempt.is_declared:
        table.say(msg("pbta-unknown-move", move=attempt.term))
        if meant := attempt.shelf.move_names.suggested(attempt.command.move):
            table.advise(meant)
    elif lacking := [each.actor for each in in_turn if not each.is_the_actors]:
        table.say(msg("pbta-not-on-the-sheet", move=attempt.term, names=Joined([c.name for c in lacking])))


def _spend(attempt: Attempt) -> None:
    check_actor(attempt.table, attempt.actor)
    choices, spend = hold.bought(attempt), attempt.move.spend
    bought = [spend[key] for key in choices if key in spend]
    effects.require_targets(attempt, bought)
    effects.require_means(attempt, bought)
    attempt.name_deed(*(term_for(key, spend[key].name) if spend else key for key in choices))
    attempt.table.conclude(DONE)
    attempt.held[attempt.move_id] -= len(choices)
    if not attempt.held[attempt.move_id]:
        del attempt.held[attempt.move_id]
    effects.apply(attempt, bought)


def _held_attempt(table: Table, command: SpendHold) -> Attempt:
    holders = [] if command.actor else [each.name for each in table.players() if sheet_of(each).hold]
    actor = command.actor or (holders[0] if len(holders) == 1 else None)
    if actor is None or command.move is None:
        raise Refusal(msg("argument-required", name=public("actor")))
    call = MakeMove(actor=actor, move=command.move, choices=list(command.choices), target=command.target)
    return attempt_of(table, call)


def _route_choice(table: Table, command: SpendHold) -> Aside | Reply | None:
    if hold.answers_the_question(table, command):
        return Reply(command.choices, faces=command.faces)
    attempt = _held_attempt(table, command)
    return asking.route(attempt) or _route_spending(attempt)


def _choose(table: Table, command: SpendHold) -> None:
    if asked := table.decided(asking.Asked):
        asking.post(Attempt.unasked(table, table.by_id(asked.asker), asked.of_move), asked)
        table.conclude(DONE)
    else:
        _spend(_held_attempt(table, command))


TRIGGER_MOVE = Tool(
    "trigger_move",
    "Any game of moves: roll a player character's move and apply it. A move that is not declared needs "
    "`stat`. NPCs never roll: use apply_damage. Mark tracks with update_character `set`. Declare the game "
    "once, as open_campaign's `content` (look_up pbta has all keys):\n"
    '[pbta]\nstats = ["cool", "edge"]\non_miss.mark = "xp"\n'
    'tracks.harm = {max = 7, at.4.condition = "shaky", full.status = "dying"}\n'
    'tracks.xp = {max = 5, resets = true, full = "Advance."}\n'
    "tracks.team.shared = true\ntracks.strings.between = true\n"
    'conditions.shaky = {modifier = -1, on = "cool"}\n'
    'moves.help = {roll = "cool", hit.aid = 1}\n'
    '[pbta.moves.read]\nroll = "cool"\n"10+".hold = 3\n"7-9".hold = 1\n'
    '[pbta.moves.brawl]\nroll = "edge"\nhit = {deal = true, harm = true}\n"10+".pick = 1\nmiss = "…"\n'
    'options.press.forward = 1\noptions.awe = "…"',
    MakeMove,
    _trigger_move,
    route=_route,
)
SPEND_HOLD = Tool("choose", "", SpendHold, _choose, route=_route_choice)
