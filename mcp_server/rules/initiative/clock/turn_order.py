"""A call for a figure that is not up."""

from mcp_server.kit import Table, msg, public
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.intent import Intent, is_gms_word
from mcp_server.rules.initiative.refusals import with_gm_advice


def verify(table: Table, intent: Intent) -> None:
    actor, first = intent.actor, counters.up(table)
    if first is None or counters.may_act(table, actor):
        return
    if is_gms_word(table) and (intent.odds_only or intent.action == "surrender"):
        table.say(msg("ini-goes-ahead", name=actor, first=first))
        return
    now, own = public(counters.of(table).time), public(counters.counter(table, actor))
    reason = msg("ini-out-of-turn", first=first, now=now, name=actor, own=own)
    table.overrule(with_gm_advice(reason, msg("ini-let-them-act", first=first)))
