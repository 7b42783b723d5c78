"""An action as declared, by a caller or by an NPC's own tactics, and what all actions have in common."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from mcp_server.kit import Character, Check, Phrase, Refusal, Table, msg
from mcp_server.rules.common.fights import options
from mcp_server.rules.initiative import checks, hindrances, sheet
from mcp_server.rules.initiative.chase import mounts
from mcp_server.rules.initiative.checks import Edge, Effort
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.counters import Figure

MOVE_DELAY = 6


@dataclass(frozen=True)
class Intent:
    actor: Character
    action: str
    target: Character | None = None
    weapon: str | None = None
    effort: Effort = field(default_factory=Effort)
    metres: int = 0
    distance: float | None = None
    seconds: float | None = None
    situation: Sequence[str] = ()
    bonus: int = 0
    is_called: bool = False
    """Whether a caller asked for this very action, which makes its check the call's main roll."""
    odds_only: bool = False
    thing: str | None = None
    """What is attacked in place of a `target`, such as a door."""


def is_ruled(table: Table) -> bool:
    return bool(getattr(table.command, "ruling", None))


def is_gms_word(table: Table) -> bool:
    """Whether the call is the GM's, and may be taken at its word where it would otherwise need a `ruling`."""
    is_plain = not (getattr(table.command, "by_player", False) or is_ruled(table))
    return is_plain and options.is_on(table, "common_sense")


def _metres_on_foot(table: Table, intent: Intent) -> int:
    """In a fight, a rider is hindered as by the same share of a move on foot."""
    actor, metres = intent.actor, abs(intent.metres)
    if table.scene.kind != "fight" or not mounts.rides(table, actor):
        return metres
    return min(
        metres, math.ceil(metres * sheet.value(table, actor, "speed") / max(1, sheet.speed(table, actor)))
    )


def own_check(table: Table, intent: Intent, value: str, edges: Sequence[Edge], label: Phrase) -> Check:
    """The action's check, with what the figure owes and what the call adds."""
    moving = -max(0, _metres_on_foot(table, intent) - 1)
    aimed = int(value == "attack" and intent.actor.block(Figure).has_aimed)
    edges = [*edges, (moving, "moving"), (aimed, "aimed"), checks.owed(intent.actor), (intent.bonus, "bonus")]
    return checks.build(
        table,
        intent.actor,
        value,
        intent.effort,
        edges,
        label=label,
        tags=[intent.action],
        target=intent.target,
        main=intent.is_called,
    )


def verify_metres(table: Table, intent: Intent) -> None:
    if intent.metres and table.scene.kind != "fight" and (driver := mounts.driver_of(table, intent.actor)):
        raise Refusal(msg("ini-does-not-steer", name=intent.actor, driver=driver))
    if intent.metres and (hindrance := hindrances.why_not_move(intent.actor)):
        table.overrule(hindrance)
    if abs(intent.metres) > (speed := sheet.speed(table, intent.actor)):
        table.overrule(msg("ini-beyond-speed", name=intent.actor, speed=intent.actor.own(speed)))


def verify_no_dice(intent: Intent) -> None:
    if intent.effort.chosen or intent.effort.feint:
        raise Refusal(msg("ini-no-check-no-dice"))


def with_move(intent: Intent, delay: int) -> int:
    return max(delay, MOVE_DELAY) if intent.metres else delay


def finish(table: Table, actor: Character, delay: int, *, moved: bool = False) -> None:
    """Pay the delay. What lasts until a figure's next action ends here."""
    figure = actor.block(Figure)
    figure.white, figure.reacted, figure.exposed, figure.moved = 0, False, None, moved
    figure.may_step = figure.has_aimed = False
    counters.spend(table, actor, delay)
    counters.of(table).waiting.pop(actor.id, None)
