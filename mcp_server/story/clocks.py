"""Clocks: what draws nearer by segments or named steps, by hand or with the days.

The days' ticks are worked out and never stored, so an action that passes time changes no clock.
"""

from pydantic import Field

from mcp_server.kernel import Stored, Table, Vocabulary
from mcp_server.kernel.events import Event
from mcp_server.story.calendar import day_of
from mcp_server.words import Fields, Phrase, Secret, msg, public, secret

CLOCKS = "clocks"


class Clock(Stored):
    name: str
    size: int
    ticks: int = 0
    """As of the day `since`."""
    steps: list[str] = Field(default_factory=list)
    days: int = 0
    """It ticks by itself this often."""
    since: int = 0
    secret: bool = False
    front: str = ""
    """The larger threat that it is a part of."""
    details: dict[str, str] = Field(default_factory=dict)
    """What a rule set keeps with it, for the GM."""

    def filled(self, day: int) -> int:
        return min(self.size, self.ticks + (max(0, day - self.since) // self.days if self.days else 0))

    def move(self, by: int, day: int) -> None:
        self.ticks = min(self.size, max(0, self.filled(day) + by))
        self.since = day - (day - self.since) % self.days if self.days else 0

    def fields(self, day: int, *, reached_after: int | None = None) -> Fields:
        """`text` is the last step reached, or all since `reached_after`, and `coming` the one after it."""
        filled = self.filled(day)
        first = filled - 1 if reached_after is None else min(reached_after, filled - 1)
        more = {
            "text": "; ".join(self.steps[max(0, first) : filled]),
            "coming": "".join(self.steps[filled : filled + 1]),
            "days": filled < self.size and self.days,
            "secret": self.secret,
            "front": self.front,
        }
        return {"name": self.name, "filled": filled, "size": self.size} | {k: v for k, v in more.items() if v}

    def shown(self, day: int, *, reached_after: int | None = None) -> Fields | Secret:
        """What is yet to come is for the GM, even on an open clock."""
        fields = self.fields(day, reached_after=reached_after)
        ahead = {key: Secret(fields[key]) for key in ("coming", "front") if key in fields}
        return Secret(fields) if self.secret else fields | ahead

    def mark(self, what: Phrase) -> Phrase:
        return Secret(what) if self.secret else what


class Clocks(Stored):
    clocks: list[Clock] = Field(default_factory=list)


def all_clocks(table: Table) -> list[Clock]:
    return table.entity(CLOCKS, Clocks).clocks if table.drafts.text(CLOCKS) else []


def running(table: Table) -> list[Clock]:
    """The nearest to full first."""
    day = day_of(table.scene.clock)
    clocks = (clock for clock in all_clocks(table) if clock.filled(day) < clock.size)
    return sorted(clocks, key=lambda clock: clock.size - clock.filled(day))


def came_due(table: Table, since: int) -> tuple[list[Fields | Secret], list[Event]]:
    """The clocks that the days have moved since that second, and the news of those that filled."""
    then, now = day_of(since), day_of(table.scene.clock)
    moved = (
        [clock for clock in all_clocks(table) if clock.filled(then) != clock.filled(now)]
        if now > then
        else []
    )
    full = (clock for clock in moved if clock.filled(now) == clock.size)
    return (
        [clock.shown(now, reached_after=clock.filled(then)) for clock in moved],
        [
            Event(what=clock.mark(msg("clock-came-due", name=clock, day=public(_day_due(clock)))))
            for clock in full
        ],
    )


def _day_due(clock: Clock) -> int:
    return clock.since + (clock.size - clock.ticks) * clock.days


def offer_to_tick(table: Table) -> None:
    """Among the GM's options when things go wrong."""
    day = day_of(table.scene.clock)
    if clocks := [f"{clock.name} {clock.filled(day)}/{clock.size}" for clock in running(table)[:3]]:
        table.advise(msg("clock-could-tick", clocks=secret(clocks)))


def called(table: Table, name: str, *, exactly: bool) -> Clock | None:
    names = names_of(clocks := all_clocks(table))
    found = [names.find(name)] if exactly else names.matches(name)
    return clocks[int(found[0])] if len(found) == 1 and found[0] else None


def names_of(clocks: list[Clock]) -> Vocabulary:
    return Vocabulary(
        "clock", {str(at): [clock.name] for at, clock in enumerate(clocks)}, ids_are_names=False
    )
