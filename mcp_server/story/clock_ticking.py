"""`tick_clock`: making a clock, moving it and removing it."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field, field_validator

from mcp_server.kernel import Name, Refusal, Table, Tool
from mcp_server.kernel.arguments import Action
from mcp_server.story.calendar import day_of
from mcp_server.story.clocks import CLOCKS, Clock, Clocks, names_of
from mcp_server.words import msg, public

MOST_CLOCKS = 40
LARGEST = 24
LONGEST_STEP = 200


class TickClock(Action):
    name: Name = Field(description="The clock's")
    size: int | None = Field(None, ge=1, le=LARGEST, description="Segments of a new clock")
    steps: list[Annotated[str, Field(max_length=LONGEST_STEP)]] = Field(
        [], max_length=LARGEST, description="Or its named steps, the last being the outcome"
    )
    by: int | None = Field(None, ge=-LARGEST, le=LARGEST, description="Default 1; negative winds back")
    days: int | None = Field(None, ge=-1, le=3660, description="Ticks by itself this often; -1 stops")
    secret: bool | None = Field(None, description="Hide from players")
    remove: bool = Field(False, description="It is averted or over")

    when_to_call: ClassVar[str] = (
        "Start a named countdown, or fill a segment of it. For passing time use advance."
    )
    common: ClassVar[Mapping[str, str]] = {
        "size": "Only for a new clock",
        "by": "Default 1; a new clock starts empty",
    }
    other_names: ClassVar[Mapping[str, str]] = {
        "clock": "name",
        "segments": "size",
        "portents": "steps",
        **dict.fromkeys(("ticks", "amount", "start"), "by"),
    }

    @field_validator("steps")
    @classmethod
    def _one_line_each(cls, steps: list[str]) -> Any:
        lines = steps[0].splitlines() if len(steps) == 1 else steps
        if len(lines) > LARGEST:
            raise Refusal(msg("clock-too-many-steps", limit=public(LARGEST)))
        return [" ".join(line.split()) for line in lines if line.strip()]


def _tick_clock(table: Table, command: TickClock) -> None:
    tick_clock(table, command)


def tick_clock(table: Table, command: TickClock) -> Clock:
    clocks, day = table.entity(CLOCKS, Clocks).clocks, day_of(table.scene.clock)
    clock = _shaped(table, clocks, command) if command.size or command.steps else _named(clocks, command.name)
    was = clock.filled(day)
    if command.secret is not None:
        clock.secret = command.secret
    removal = msg("clock-removal-phrase", name=clock) if command.remove else None
    table.name_deed(clock.mark(removal or clock.name))
    if command.remove:
        if command.by or command.days or command.size or command.steps:
            raise Refusal(msg("clock-remove-alone"))
        clocks.remove(clock)
        table.say(clock.mark(msg("clock-removed", name=clock)))
        return clock
    if command.days is not None:
        clock.ticks, clock.days = was, max(0, command.days)
        clock.since = day if clock.days else 0
    only_ticks = not (command.size or command.steps or command.days is not None or command.secret is not None)
    by = command.by if command.by is not None else int(only_ticks)
    clock.move(by, day)
    now = clock.filled(day)
    table.report.fields["clocks"] = [clock.shown(day, reached_after=was)]
    table.mention(clock.name)
    if now == clock.size and by > 0:
        table.say(
            clock.mark(msg("clock-full", name=clock) if now > was else msg("clock-was-full", name=clock))
        )
    elif by < 0 and not was:
        table.say(clock.mark(msg("clock-was-empty", name=clock)))
    return clock


def _named(clocks: list[Clock], name: str) -> Clock:
    names = names_of(clocks)
    if not names.matches(name):
        raise Refusal(names.unknown(name, msg("clock-needs-size")))
    return clocks[int(names.resolve(name))]


def _shaped(table: Table, clocks: list[Clock], command: TickClock) -> Clock:
    """A new clock. One of that name keeps its ticks, unless it had run its course."""
    size, day = command.size or len(command.steps), day_of(table.scene.clock)
    if len(command.steps) not in (0, size):
        raise Refusal(msg("clock-size-or-steps", size=public(size), steps=public(len(command.steps))))
    if (at := names_of(clocks).find(command.name)) is not None:
        clock = clocks[int(at)]
        ticks = clock.filled(day) % clock.size
        clock.move(0, day)
        clock.steps = command.steps or (clock.steps if size == clock.size else [])
        clock.size, clock.ticks = size, min(size, ticks)
        if ticks:
            table.advise(msg("clock-keeps-ticks"))
        return clock
    if len(clocks) >= MOST_CLOCKS:
        over = next((clock for clock in clocks if clock.filled(day) == clock.size), None)
        if over is None:
            raise Refusal(msg("too-many-clocks", limit=public(MOST_CLOCKS)))
        clocks.remove(over)
        table.advise(msg("clock-forgotten", name=over))
    clocks.append(Clock(name=command.name, size=size, steps=command.steps))
    return clocks[-1]


TICK_CLOCK = Tool(
    "tick_clock",
    "Track a looming threat or a project. `size` or `steps` makes a clock, at `by` or 0; "
    "its name alone ticks it.",
    TickClock,
    _tick_clock,
    mode="apart",
)
