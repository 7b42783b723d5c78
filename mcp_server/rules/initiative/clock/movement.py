"""The move and the maximal move."""

from dataclasses import replace

from mcp_server.kit import Character, Check, Refusal, Table, msg, public
from mcp_server.rules.common.fights import conditions, fitness, options
from mcp_server.rules.initiative import checks, hindrances, names, sheet
from mcp_server.rules.initiative.checks import Allowance
from mcp_server.rules.initiative.clock import counters, distances
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import (
    MOVE_DELAY,
    Intent,
    finish,
    own_check,
    verify_metres,
    verify_no_dice,
)
from mcp_server.rules.initiative.rulings import rulings

MAX_MOVE = Allowance(names.action("max_move"), MOVE_DELAY)


def move(table: Table, intent: Intent) -> str:
    verify_no_dice(intent)
    intent = replace(intent, metres=distances.full_move(table, intent))
    verify_metres(table, intent)
    _cover(table, intent, move_delay(table, intent.actor))
    return "done"


def move_delay(table: Table, actor: Character) -> int:
    """A hurt foot allows so little in a round that there is only one move in it."""
    is_lame = fitness.limb(actor, "foot") in ("hurt", "lost")
    return max(MOVE_DELAY, rulings(table).round) if is_lame else MOVE_DELAY


def step(table: Table, intent: Intent, *, by_player: bool) -> str:
    """After a dodge, the GM may put the figure on the next square. That takes no turn and no time."""
    actor, figure = intent.actor, intent.actor.block(Figure)
    verify_no_dice(intent)
    if by_player or abs(intent.metres) > 1:
        raise Refusal(msg("ini-step-is-the-gms"))
    if not (counters.is_on(table, actor) and table.scene.kind == "fight"):
        raise Refusal(msg("ini-step-needs-a-dodge"))
    if not figure.may_step:
        table.overrule(msg("ini-step-needs-a-dodge"))
    others = [c for c in table.participants() if c.block(Figure).foe == actor.id and c.is_standing]
    attacker = min(others, key=lambda other: distances.apart(table, actor, other) or 0, default=None)
    target = intent.target or (None if intent.metres else attacker)
    distances.travel(table, replace(intent, target=target, metres=intent.metres or -1), 0)
    figure.may_step = False
    table.say(msg("ini-steps", name=actor))
    return "done"


def max_move(table: Table, intent: Intent) -> str:
    actor = intent.actor
    if intent.weapon:
        raise Refusal(msg("ini-max-move-alone"))
    if hindrance := hindrances.why_not_go_all_out(actor):
        table.overrule(hindrance)
    if not actor.block(Figure).moved:
        table.overrule(msg("ini-max-move-needs-move"))
    checks.verify(table, actor, intent.effort, MAX_MOVE)
    rolled = checks.roll(table, max_move_check(table, intent), intent.effort)
    metres = _stopping_short(table, intent, sheet.speed(table, actor) + checks.degrees(table, rolled))
    delay = MAX_MOVE.paid(intent.effort, rolled)
    _cover(table, replace(intent, metres=-metres if intent.metres < 0 else metres), delay)
    actor.block(Figure).exposed = "running"
    return rolled.outcome


def _stopping_short(table: Table, intent: Intent, allowed: int) -> int:
    """A call's `metres` end the run early. One metre, or just the speed, only gives the direction."""
    wanted = abs(intent.metres)
    if not intent.is_called or wanted in (0, 1, allowed):
        return allowed
    is_a_length = wanted != sheet.speed(table, intent.actor) and options.is_on(table, "common_sense")
    if is_a_length and wanted < allowed:
        return wanted
    table.say(msg("ini-max-move-by-the-check", metres=intent.actor.own(allowed)))
    return allowed


def max_move_check(table: Table, intent: Intent) -> Check:
    return own_check(table, replace(intent, metres=0), "athletics", (), MAX_MOVE.what)


def _cover(table: Table, intent: Intent, delay: int) -> None:
    actor = intent.actor
    distances.travel(table, intent, delay)
    if not intent.is_called and conditions.has(actor, conditions.FLEEING):
        table.say(msg("ini-runs-off", ip=public(counters.counter(table, actor)), name=actor))
    elif not intent.is_called and intent.target:
        at = counters.counter(table, actor)
        table.say(msg("ini-closes-in", ip=public(at), name=actor, foe=intent.target))
    else:
        distances.tell_unmarked_way(table, intent)
    finish(table, actor, delay, moved=True)
