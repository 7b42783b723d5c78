"""Where faces come from: the open action's record, else the seed."""

from collections.abc import Callable, Sequence
from functools import partial

from pydantic import Field

from mcp_server.dice import keyed_faces
from mcp_server.kernel.open_action import Throw
from mcp_server.kernel.state import Drafts, Overlay
from mcp_server.kernel.stored import Stored

NARRATOR = "narrator"
COUNTERS = "dice:"

Seed = str | Callable[[str, str, int, Sequence[int]], Sequence[int]]
"""A seed, or what stands in for one: the faces for an actor's id, a kind of roll, its count and its sides."""


class Counters(Stored):
    """One actor's rolls by kind. They stand outside the open action, so a cancelled roll stays used up."""

    rolled: dict[str, int] = Field(default_factory=dict)
    shown: dict[str, int] = Field(default_factory=dict)
    """How far `rolled` had come before an undo."""


class DiceCup:
    def __init__(self, seed: Seed, state: Overlay) -> None:
        self._faces = partial(keyed_faces, seed) if isinstance(seed, str) else seed
        self._counters = Drafts(state)
        self.thrown: list[Throw] = []

    def throw(self, actor_id: str, kind: str, sides: Sequence[int]) -> Throw:
        counters = self._counters.get(COUNTERS + actor_id, Counters)
        count = counters.rolled.get(kind, 0)
        counters.rolled[kind] = count + 1
        throw = Throw(
            actor_id=actor_id,
            kind=kind,
            count=count,
            sides=list(sides),
            faces=list(self._faces(actor_id, kind, count, sides)),
            seen_before=count < counters.shown.get(kind, 0),
        )
        self.thrown.append(throw)
        return throw

    def save(self) -> None:
        self._counters.flush()
