"""Letting time pass: waiting, holding an action, and a skipped turn."""

from mcp_server.kit import Character, Refusal, Table, msg, public
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.intent import (
    Intent,
    finish,
    verify_no_dice,
)


def wait(table: Table, intent: Intent) -> str:
    """For some seconds; or else hold the action, to interrupt with it later."""
    verify_no_dice(intent)
    if intent.metres:
        raise Refusal(msg("ini-waiting-covers-nothing"))
    actor, target = intent.actor, intent.target
    if not (intent.is_called or runners.is_sought(actor)):
        table.say(msg("ini-waits", ip=public(counters.counter(table, actor)), name=actor))
    finish(table, actor, counters.ip_for(intent.seconds or 0))
    if not intent.seconds:
        counters.of(table).waiting[actor.id] = target.id if target else None
        if target:
            table.say(msg("ini-waits-for", name=actor, target=target))
    return "done"


def skip(table: Table, actor: Character) -> None:
    """Do nothing until the next figure has had its turn."""
    following = next((other for other in counters.queue(table) if other is not actor), actor)
    finish(table, actor, max(0, counters.counter(table, following) - counters.counter(table, actor)) + 1)
