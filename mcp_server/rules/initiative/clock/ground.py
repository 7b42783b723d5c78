"""What a fight remembers of its ground: cover, and the distances between figures without positions."""

from collections.abc import Iterator

from pydantic import Field

from mcp_server.kit import Block, Character, Table, msg
from mcp_server.rules.initiative import names
from mcp_server.rules.initiative.arguments import SketchedTrack
from mcp_server.rules.initiative.clock.counters import Figure

BESIDE = 1  # Metres between figures at close quarters.


class Ground(Block):
    cover: list[int] = Field(default_factory=list)
    """Metre marks."""
    gaps: dict[str, float] = Field(default_factory=dict)
    """By the ids of both figures. Those without an entry are at close quarters."""

    @classmethod
    def key(cls) -> str:
        return "initiative_ground"


def of(table: Table) -> Ground:
    return table.scene.block(Ground)


def lay(table: Table, sketch: SketchedTrack) -> None:
    features = sketch.features or ()
    if sketch.features is not None:
        of(table).cover = sorted({feature.at for feature in features if feature.kind == "cover"})
    if idle := dict.fromkeys(feature.kind for feature in features if feature.kind != "cover"):
        table.say(msg("ini-only-cover-counts", features=[names.feature(kind) for kind in idle]))
    if of(table).cover and any(each.block(Figure).position is None for each in table.participants()):
        table.say(msg("ini-cover-needs-positions"))


def has_cover_from(table: Table, target: Character, shooter: Character) -> bool:
    """Cover that the shooter stands beside hinders only the other's shots."""
    here, there = shooter.block(Figure).position, target.block(Figure).position
    if here is None or there is None:
        return False
    low, high = sorted((here, there))
    return any(low <= mark <= high and abs(mark - here) > BESIDE for mark in of(table).cover)


def _pair(one: Character, other: Character) -> str:
    return " ".join(sorted((one.id, other.id)))


def gap(table: Table, one: Character, other: Character) -> float | None:
    return of(table).gaps.get(_pair(one, other))


def remember(table: Table, one: Character, other: Character, metres: float) -> None:
    if metres > BESIDE:
        of(table).gaps[_pair(one, other)] = round(metres, 1)
    else:
        of(table).gaps.pop(_pair(one, other), None)


def known_gaps(table: Table) -> Iterator[tuple[Character, Character, float]]:
    """Between those who still stand in the scene, and do not both have positions."""
    for pair, metres in of(table).gaps.items():
        if all(key in table.scene.participants for key in pair.split()):
            one, other = map(table.by_id, pair.split())
            is_placed = None not in (one.block(Figure).position, other.block(Figure).position)
            if one.is_standing and other.is_standing and not is_placed:
                yield one, other, metres


def shift(table: Table, mover: Character, target: Character | None, metres: int) -> None:
    """A move towards the target's side, or with negative metres away. Without a target it is any other."""
    if metres > 0 and not of(table).gaps:
        return
    if target and metres > 0:
        metres = min(metres, round(max(0, (gap(table, mover, target) or BESIDE) - BESIDE) + 0.49))
    for other in table.participants():
        is_there = other.side == target.side if target else other.side != mover.side
        if other is target or (is_there and other.side != mover.side and other.is_standing):
            remember(table, mover, other, (gap(table, mover, other) or BESIDE) - metres)
