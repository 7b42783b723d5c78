"""The ground of a chase or race: features at metre marks."""

from collections.abc import Collection
from functools import cached_property

from pydantic import Field

from mcp_server.kit import Block, Character, Refusal, Stored, Table, msg, public, words
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.initiative.arguments import SketchedTrack
from mcp_server.rules.initiative.rulings import rulings

WAYS_PAST = {
    "ditch": ("jump",),
    "hurdle": ("jump",),
    "wall": ("climb",),
    "slope": ("climb",),
    "barrier": ("duck_under",),
    "narrow": ("balance",),
    "crowd": ("weave",),
    "blockade": ("duck_under", "climb"),
}
"""The obstacles, each with the manoeuvres that pass it. A blockade stops only a quarry."""
WAYS = frozenset(way for ways in WAYS_PAST.values() for way in ways)


class Feature(Stored):
    at: int
    kind: str
    jammed: bool = False
    """A crowd that a quarry has thrown into disorder."""
    awaits: list[str] = Field(default_factory=list)
    """For debris, the runners who have yet to get there."""


class Undertaking(Stored):
    """A manoeuvre whose dice have fallen, and which achieves its end at the IP `due`."""

    runner: str
    manoeuvre: str
    due: int
    target: str | None = None


class Track(Block):
    setting: str | None = None
    """None while no chase or race is on."""
    length: int | None = None
    features: list[Feature] = Field(default_factory=list)
    began: int = 0
    ended: int | None = None
    undertakings: list[Undertaking] = Field(default_factory=list)

    @classmethod
    def key(cls) -> str:
        return "initiative_track"

    @cached_property
    def by_role(self) -> dict[str | None, list[Character]]:
        """Kept for one call, so that a pursuer's action does not go through all the other pursuers."""
        return {}

    def between(self, kinds: Collection[str], start: float, end: float) -> list[Feature]:
        return [feature for feature in self.features if start <= feature.at <= end and feature.kind in kinds]

    def add(self, feature: Feature) -> None:
        self.features = sorted([*self.features, feature], key=lambda each: each.at)

    def call_off(self, runner_id: str) -> None:
        self.undertakings = [each for each in self.undertakings if each.runner != runner_id]


def of(table: Table) -> Track:
    return table.scene.block(Track)


def is_named(kind: str, text: str | None) -> bool:
    """Whether a caller's words speak of such a feature."""
    return any(listed_as("ini_feature", word) == kind for word in words(text or "")[:30])


def lay(table: Table, sketch: SketchedTrack, front: int) -> None:
    """Lay a track or change the one that is there. `front` is the mark of the foremost runner."""
    track = of(table)
    is_new = track.setting is None or sketch.setting not in (None, track.setting)
    track.setting, track.length = sketch.setting or track.setting or "town", sketch.length or track.length
    if table.scene.kind == "race" and track.length is None:
        track.length = front + rulings(table).chase.race_length
    if sketch.features is not None:
        marks = sorted({(feature.at, feature.kind) for feature in sketch.features})
        track.features = [Feature(at=at, kind=kind) for at, kind in marks]
    elif is_new:
        track.features = _made(table, track, front)


def verify(sketch: SketchedTrack, front: int) -> None:
    obstacles = {(feature.at, feature.kind) for feature in sketch.features or () if feature.kind in WAYS_PAST}
    if len({at for at, _ in obstacles}) < len(obstacles):
        raise Refusal(msg("ini-obstacles-share-a-mark"))
    if sketch.length is not None and sketch.length <= front:
        raise Refusal(msg("ini-track-too-short", at=public(front)))


def _made(table: Table, track: Track, front: int) -> list[Feature]:
    made = rulings(table).chase.made
    weights = made.wild if track.setting == "wild" else made.town
    kinds = [kind for kind, weight in weights.items() for _ in range(weight)]
    spacings = max(1, made.most_spacing - made.least_spacing + 1)
    end = min(front + made.length, track.length or front + made.length)
    features, at = [], front
    while kinds:
        at += made.least_spacing + table.draw("track", spacings) - 1
        if at >= end:
            break
        features.append(Feature(at=at, kind=kinds[table.draw("track", len(kinds)) - 1]))
    return features
