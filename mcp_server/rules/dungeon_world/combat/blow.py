"""A blow on its way to its target, and what it leaves in the open action."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from mcp_server.kit import Character, Dice, Mark, Table


@dataclass
class Blow:
    target: Character
    amount: int
    tags: Sequence[str] = ()
    source: Character | None = None
    dice: Dice | None = None
    situation: Collection[str] = ()
    halved: bool = False
    negated: bool = False
    answered_by: list[str] = field(default_factory=list)
    sequels: list[Callable[[], None]] = field(default_factory=list)


@dataclass(frozen=True)
class Guard:
    """Posted by an aside: a reaction to one blow. It is paid for only if that blow still falls."""

    victim_id: str | None
    """None for every blow of the source."""
    source_id: str | None
    actor_id: str
    kind: str
    change: Callable[[Table, Blow], None]


class Hit(Mark):
    """A blow that fell, for a reaction to find."""

    blow: str
    """Whom it was aimed at."""
    source: str | None
    hit: str
    dice: str | None
    answered_by: list[str]


def guard_name(actor_id: str, kind: str) -> str:
    return f"{actor_id}:{kind}"


def latest_first(table: Table) -> list[Hit]:
    return table.open_action.marked(Hit)[::-1]
