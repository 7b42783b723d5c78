"""`choose` with a move: spending hold, and amending a blow or a roll that has just been resolved."""

from mcp_server.kit import (
    Aside,
    Choose,
    Joined,
    Refusal,
    Reply,
    Table,
    Tool,
    Vocabulary,
    glossary,
    msg,
    public,
    term,
)
from mcp_server.rules.common.fights.defending import refuse_in_the_games_words
from mcp_server.rules.common.moves import asking, hold
from mcp_server.rules.common.moves.arguments import SpendHold
from mcp_server.rules.dungeon_world.arguments import TriggerMove
from mcp_server.rules.dungeon_world.combat import defend, reactions
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.magic import empowering
from mcp_server.rules.dungeon_world.moves import durations, effects, twists
from mcp_server.rules.dungeon_world.moves.attempt import ENEMY_MOVE, Attempt, LateChoices
from mcp_server.rules.dungeon_world.moves.effects import Countered
from mcp_server.rules.dungeon_world.moves.finding import attempt_of, check_actor
from mcp_server.rules.dungeon_world.sheet import sheet_of


def is_spending(attempt: Attempt) -> bool:
    """Whether `trigger_move` is used as `choose` would be."""
    move = attempt.move
    buys = bool(move.spend) and (
        not move.tiers
        or (
            any(map(library.names("option", move.spend).find, attempt.command.choices))
            and attempt.move_id in sheet_of(attempt.actor).hold
        )
    )
    return buys or _amends(attempt)


def _amends(attempt: Attempt) -> bool:
    return bool(attempt.move.reaction) or empowering.is_granted_by(attempt.move)


def wants_enemy_move(command: Choose) -> bool:
    known = Vocabulary("option", {ENEMY_MOVE: glossary("dw_any_move")[ENEMY_MOVE]})
    return any(map(known.find, command.choices))


def route(table: Table, command: SpendHold) -> Aside | Reply | None:
    if wants_enemy_move(command):
        counters = table.open_action.marked(Countered)
        if not counters:
            raise Refusal(msg("dw-no-counterattack"))
        return Aside(LateChoices(actor=counters[0].counter, late=[ENEMY_MOVE]))
    if hold.answers_the_question(table, command):
        return Reply(command.choices, faces=command.faces)
    try:
        attempt = _attempt(table, command)
        if asked := asking.route(attempt):
            return asked
        if _amends(attempt) or attempt.move_id in sheet_of(attempt.actor).hold:
            check_actor(attempt, reacts=True)
        return route_attempt(attempt)
    except Refusal:
        refuse_in_the_games_words(table, command)
        raise


def route_attempt(attempt: Attempt) -> Aside | None:
    """None if the call spends hold on something other than the open action."""
    if attempt.handlers.route_spending:
        return attempt.handlers.route_spending(attempt)
    if empowering.is_granted_by(attempt.move):
        return empowering.route(attempt)
    if attempt.move.reaction:
        return reactions.route(attempt)
    hold.bought(attempt)
    return None


def _attempt(table: Table, command: SpendHold) -> Attempt:
    holders = [holder.name for holder in durations.holders(table)]
    actor = command.actor or (holders[0] if len(holders) == 1 else None)
    if actor is None or command.move is None:
        raise Refusal(msg("argument-required", name=public("actor")))
    call = TriggerMove(actor=actor, move=command.move, choices=list(command.choices), target=command.target)
    return attempt_of(table, call, casts=False)


def run_aside(table: Table) -> bool:
    """False unless the call was routed to amend the open action."""
    if late := table.decided(LateChoices):
        kinds = {key: kind for kind in ("dw_any_move", "dw_empowerment") for key in glossary(kind)}
        chosen = Joined([term(kinds[key], key) for key in late.late if key in kinds])
        table.name_deed(chosen, actor=None if ENEMY_MOVE in late.late else table.by_id(late.actor))
        table.post(late)
    elif defending := table.decided(defend.Defending):
        defend.post(table, defending)
    elif twist := table.decided(twists.Twist):
        table.name_deed(terms.move(table, twist.twist), actor=table.by_id(twist.actor))
        table.post(twist)
    elif reacting := table.decided(reactions.Reacting):
        reactions.post(table, reacting)
    elif asked := table.decided(asking.Asked):
        asking.post(Attempt.unasked(table, table.by_id(asked.asker), asked.of_move), asked)
    else:
        return False
    table.conclude("done")
    return True


def spend_hold(attempt: Attempt) -> None:
    choices, spend = hold.bought(attempt), attempt.move.spend
    attempt.name_deed(*(terms.of(key, spend[key]) for key in choices if key in spend))
    effects.require_foes(attempt, [spend[key] for key in choices if key in spend])
    attempt.table.conclude("done")
    (attempt.handlers.spend or effects.pay_and_apply)(attempt, choices)


def _choose(table: Table, command: SpendHold) -> None:
    if not run_aside(table):
        spend_hold(_attempt(table, command))


SPEND_HOLD = Tool("choose", "", SpendHold, _choose, route=route)
