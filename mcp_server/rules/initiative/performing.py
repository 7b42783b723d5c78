"""Playing one action by its rule, whether a caller or an NPC's tactics chose it."""

from collections.abc import Callable

from mcp_server.kit import Table, msg, public
from mcp_server.rules.common.fights import conditions
from mcp_server.rules.initiative.chase import fates, jostling, manoeuvres, progress, runners
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.clock import counters, distances, improvising, movement, waiting
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.combat import attempts, harmless
from mcp_server.rules.initiative.combat.aiming import KINDS_BY_ACTION
from mcp_server.rules.initiative.combat.attack import attack
from mcp_server.rules.initiative.combat.attempts import ATTEMPTS, ERRANDS
from mcp_server.rules.initiative.names import SKILLS

RULES_BY_ACTION: dict[str, Callable[[Table, Intent], str]] = {
    **dict.fromkeys(KINDS_BY_ACTION, attack),
    **dict.fromkeys(MANOEUVRES, manoeuvres.manoeuvre),
    **dict.fromkeys(["other", *SKILLS], improvising.improvise),
    **dict.fromkeys((*ATTEMPTS, *ERRANDS), attempts.attempt),
    "move": movement.move,
    "max_move": movement.max_move,
    "wait": waiting.wait,
}
DONE_IN_HIDING = ("wait", "other", "disguise", "shake_off", "hide", "blend_in", *SKILLS)


def perform(table: Table, intent: Intent) -> str:
    """Play the action of a figure that may act, and move the clock on to the next."""
    actor = intent.actor
    if runners.is_sought(actor) and (intent.action not in DONE_IN_HIDING or intent.metres):
        table.say(msg("ini-breaks-cover", name=actor))
        fates.end_search(table, actor)
    distances.take_note(table, intent)
    start = actor.block(Figure).position
    rule = harmless.attempt if harmless.is_one(table, intent) else RULES_BY_ACTION[intent.action]
    outcome = (jostling.rule_for(table, intent) or rule)(table, intent)
    is_stuck = outcome == "failure" and improvising.is_a_crossing(table, intent)
    if start is not None and outcome != "not_triggered" and not is_stuck:
        _tell_other_metres(table, intent, start)
    if runners.is_sought(actor):
        counters.of(table).waiting[actor.id] = None
    conditions.loosen(table)
    progress.move_on(table)
    return outcome


def _tell_other_metres(table: Table, intent: Intent, start: int) -> None:
    """A figure stops beside its target or its cover, whatever `metres` says."""
    moved, given = abs((intent.actor.block(Figure).position or 0) - start), vars(table.command).get("metres")
    is_given = intent.is_called and given and intent.action != "max_move" and not intent.odds_only
    if is_given and moved != abs(intent.metres):
        table.say(msg("ini-other-metres", name=intent.actor, metres=public(moved)))
