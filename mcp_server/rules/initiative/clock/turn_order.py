"""A call for a figure that is not up: when it may go ahead, and when the NPCs before it are played first."""

from itertools import takewhile

from mcp_server.kit import Character, Mark, Phrase, Table, msg, public, term
from mcp_server.rules.common.fights import attempts
from mcp_server.rules.common.orders import read_orders
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.clock import advancing, counters
from mcp_server.rules.initiative.clock.intent import Intent, is_gms_word
from mcp_server.rules.initiative.combat import aiming
from mcp_server.rules.initiative.refusals import with_gm_advice


class PutOff(Mark):
    """So that rescue dice, which run the call again, do not bring the action about after all."""

    action_put_off: bool = True


def _order_is_no_matter(table: Table, intent: Intent) -> bool:
    """It robs no other side of an earlier turn, and no NPC wins a tie against a player by it."""
    actor, own = intent.actor, counters.counter(table, intent.actor)
    if intent.odds_only or intent.action == "surrender":
        return True
    ahead = takewhile(lambda other: other is not actor, counters.queue(table))
    return all(
        other.side == actor.side or (counters.counter(table, other) >= own and not other.awaits_player)
        for other in ahead
    )


def verify(table: Table, intent: Intent) -> None:
    actor, first = intent.actor, counters.up(table)
    if first is None or counters.may_act(table, actor):
        return
    if is_gms_word(table) and _order_is_no_matter(table, intent):
        table.say(msg("ini-goes-ahead", name=actor, first=first))
        return
    now, own = public(counters.of(table).time), public(counters.counter(table, actor))
    reason = msg("ini-out-of-turn", first=first, now=now, name=actor, own=own)
    table.overrule(with_gm_advice(reason, msg("ini-let-them-act", first=first)))


def lets_npcs_go_first(table: Table, intent: Intent) -> bool:
    """Whether a player's action waits for NPCs whom the referee can play. It may refuse the weapon."""
    actor, target = intent.actor, intent.target
    if not (actor.awaits_player and counters.is_on(table, actor) and is_gms_word(table)):
        return False
    if runners.have_finished(table) or not counters.has_turns(actor) or counters.may_act(table, actor):
        return False
    first = counters.up(table)
    if first is None or first.awaits_player or _order_is_no_matter(table, intent):
        return False
    if target and intent.action in aiming.KINDS_BY_ACTION and not attempts.named(intent.weapon):
        aiming.take_aim(table, intent, target)
    return True


def play_npcs_first(table: Table, actor: Character) -> bool:
    """Whether the action may follow."""
    table.say(msg("ini-npcs-go-first", name=actor))
    orders = read_orders(table, None, lambda target: None)
    is_stopped = advancing.play_npcs(table, orders, advancing.MOST_TURNS, None)
    is_too_late = not counters.has_turns(actor) or runners.have_finished(table)
    if is_stopped or is_too_late or any(table.open_action.marked(PutOff)):
        put_off(table, actor)
        return False
    return True


def put_off(table: Table, actor: Character, reason: Phrase | None = None) -> None:
    table.mark(PutOff())
    table.name_deed(term("ini_topic", "npc_turns"))
    table.say(msg("ini-not-yet-acted", name=actor))
    if reason:
        table.advise(reason)
    table.conclude("not_triggered")
