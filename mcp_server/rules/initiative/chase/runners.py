"""Where the runners of a chase or race are at a given IP, and what they can see and reach."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from mcp_server.kit import Block, Character, Stored, Table
from mcp_server.rules.common.fights import conditions
from mcp_server.rules.initiative import sheet
from mcp_server.rules.initiative.chase import track
from mcp_server.rules.initiative.chase.track import WAYS_PAST, Feature
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.rulings import RULES, rulings

Role = Literal["quarry", "pursuer", "racer"]
State = Literal["running", "search", "caught", "escaped", "holding", "gave_up", "out", "won", "beaten"]

_ENDS_A_RUN = frozenset({conditions.UNCONSCIOUS, conditions.SURRENDERED})


class Leg(Stored):
    """The stretch that a runner's latest action covers, at an even pace."""

    start: float = 0
    end: int = 0
    begins: int = 0
    ends: int = 0
    climbing: bool = False

    def at(self, ip: int) -> float:
        if ip >= self.ends:
            return self.end
        share = max(0, ip - self.begins) / max(1, self.ends - self.begins)
        # Rounded, so that a gap of exactly one metre is not lost to binary fractions.
        return round(self.start + (self.end - self.start) * share, 6)


class Runner(Block):
    role: Role | None = None
    state: State = "running"
    leg: Leg = Field(default_factory=Leg)
    aloft_until: int | None = None
    """The mark at which the upper level ends."""
    fatigue: int = 0
    search_ends: int = 0
    seen_at: int | None = None
    """Where an attempt to hide failed."""
    disguised: bool = False
    foresight: bool = False
    has_left_the_course: bool = False
    """A racer who has tried a shortcut."""
    astray_until: int = 0
    """Until this IP a pursuer is on a side route or turning back, and lays hands on nobody."""
    failures: dict[str, list[int]] = Field(default_factory=dict)
    """Under `npc_tactics`, the marks at which an NPC last failed each manoeuvre."""

    @classmethod
    def key(cls) -> str:
        return "initiative_runner"


def are_running(table: Table) -> bool:
    return table.scene.rules == RULES and table.scene.kind != "fight"


def role(character: Character) -> Role | None:
    return character.block(Runner).role if character.has_block(Runner) else None


def is_sought(character: Character) -> bool:
    return character.has_block(Runner) and character.block(Runner).state == "search"


def cast(table: Table, wanted: Role, *states: State) -> list[Character]:
    """Those in a role; with `states`, only those who stand and are in one of them."""
    return list(_members(table, wanted, *states))


def _members(table: Table, wanted: Role, *states: State) -> Iterator[Character]:
    known = track.of(table).by_role
    if sum(map(len, known.values())) != len(table.scene.participants):
        known.clear()
        for character in table.participants():
            known.setdefault(role(character), []).append(character)
    members = iter(known.get(wanted, ()))
    return (c for c in members if is_in(c, *states)) if states else members


def assign(table: Table, character: Character, part: Role) -> None:
    character.block(Runner).role = part
    track.of(table).by_role.clear()


def is_in(character: Character, *states: State) -> bool:
    runner = character.block(Runner)
    return runner.role is not None and runner.state in states and not is_out(character)


def is_out(character: Character) -> bool:
    """Down, unconscious or surrendered."""
    return not character.is_standing or bool(
        character.conditions and conditions.borne(character) & _ENDS_A_RUN
    )


def rivals(table: Table, racer: Character) -> list[Character]:
    return [other for other in cast(table, "racer", "running") if other is not racer]


def on_the_heels(table: Table, runner: Character) -> list[Character]:
    """The pursuers or rivals who are behind it."""
    others = rivals(table, runner) if role(runner) == "racer" else pursuers(table)
    return [other for other in others if position(table, other) < mark(runner)]


def pursuers(table: Table) -> list[Character]:
    return cast(table, "pursuer", "running")


def at_large(table: Table) -> list[Character]:
    return cast(table, "quarry", "running", "search")


def is_over(table: Table) -> bool:
    if table.scene.kind == "race":
        return not any(_members(table, "racer", "running"))
    is_pursued = any(_members(table, "pursuer", "running"))
    return not (is_pursued and any(_members(table, "quarry", "running", "search")))


def are_under_way(table: Table) -> bool:
    return are_running(table) and not is_over(table)


def have_finished(table: Table) -> bool:
    """The run is decided, and no fight has come of it yet."""
    return are_running(table) and is_over(table)


def state(table: Table, character: Character) -> State:
    """Allows for a runner who has fallen since the last action."""
    runner = character.block(Runner)
    if runner.state not in ("running", "search"):
        return runner.state
    if is_out(character):
        return "caught" if runner.role == "quarry" else "out"
    return "escaped" if runner.role == "quarry" and not pursuers(table) else runner.state


def position(table: Table, character: Character) -> float:
    return character.block(Runner).leg.at(counters.of(table).time)


def mark(character: Character) -> int:
    """Where the runner's next action starts."""
    return character.block(Runner).leg.end


def is_aloft(character: Character, at: float) -> bool:
    until = character.block(Runner).aloft_until
    return until is not None and at < until


def level(table: Table, character: Character) -> int:
    return int(is_aloft(character, position(table, character)))


def gap(table: Table, one: Character, other: Character) -> float:
    return round(abs(position(table, one) - position(table, other)), 6)


def _gaps(table: Table, character: Character, others: list[Character]) -> list[float]:
    now, here = counters.of(table).time, position(table, character)
    return [round(abs(other.block(Runner).leg.at(now) - here), 6) for other in others]


def nearest(table: Table, character: Character, others: list[Character]) -> Character | None:
    gaps = _gaps(table, character, others)
    return others[gaps.index(min(gaps))] if others else None


def nearest_first(table: Table, character: Character, others: list[Character]) -> list[Character]:
    gaps = _gaps(table, character, others)
    return [others[at] for at in sorted(range(len(others)), key=gaps.__getitem__)]


def lead(table: Table, quarry: Character) -> float:
    return min(_gaps(table, quarry, pursuers(table)), default=0)


def cover_between(table: Table, one: Character, other: Character) -> bool:
    behind, ahead = sorted([position(table, one), position(table, other)])
    return any(feature.at > behind for feature in track.of(table).between(["cover"], behind, ahead))


def is_astray(table: Table, pursuer: Character) -> bool:
    return counters.of(table).time < pursuer.block(Runner).astray_until


def has_in_view(table: Table, pursuer: Character, quarry: Character) -> bool:
    """Whatever the distance."""
    is_level = level(table, pursuer) == level(table, quarry)
    return is_level and not is_astray(table, pursuer) and not cover_between(table, pursuer, quarry)


def behind(table: Table, quarry: Character) -> int:
    """The mark from which a pursuer flushes out a quarry that lies low."""
    return mark(quarry) - rulings(table).chase.found_gap * sheet.speed(table, quarry)


def finding_gap(table: Table, quarry: Character) -> int:
    numbers = rulings(table).chase
    return max(numbers.out_of_sight, numbers.found_gap) * sheet.speed(table, quarry)


def was_seen_here(quarry: Character) -> bool:
    return quarry.block(Runner).seen_at == mark(quarry)


def is_out_of_sight(table: Table, quarry: Character) -> bool:
    if was_seen_here(quarry):
        return False
    far = rulings(table).chase.out_of_sight * sheet.speed(table, quarry)
    watching = _members(table, "pursuer", "running")
    return all(gap(table, quarry, p) >= far or cover_between(table, quarry, p) for p in watching)


def obstacles(table: Table, character: Character, start: float, end: float) -> list[Feature]:
    """Those that stop this runner. At an obstacle's own mark a runner has yet to pass it."""
    return [
        feature
        for feature in track.of(table).between(WAYS_PAST, start, end)
        if not is_aloft(character, feature.at) and (feature.kind != "blockade" or role(character) == "quarry")
    ]


def next_obstacle(table: Table, character: Character) -> Feature | None:
    """The first within one move."""
    here = mark(character)
    return next(iter(obstacles(table, character, here, here + sheet.speed(table, character))), None)


def feature_near(table: Table, character: Character, kind: str) -> Feature | None:
    """One within a move, ahead or behind, for a runner on the ground."""
    here, speed = mark(character), sheet.speed(table, character)
    found = [] if is_aloft(character, here) else track.of(table).between([kind], here - speed, here + speed)
    return next(iter(found), None)


def destination(table: Table, character: Character, metres: int, past: Feature | None = None) -> int:
    """How far a run gets. A pursuer who has overshot every quarry turns back."""
    here = mark(character)
    if role(character) == "pursuer" and past is None:
        passed = (mark(q) < here and position(table, q) < here for q in _members(table, "quarry", "running"))
        if all(passed) and (quarries := cast(table, "quarry", "running")):
            return max(here - metres, *map(mark, quarries))
    ahead = obstacles(table, character, here, here + metres)
    return next((feature.at for feature in ahead if feature is not past), here + metres)


def run(table: Table, character: Character, end: int, delay: int, *, climbing: bool = False) -> None:
    """Set out on the leg of an action whose delay is not yet paid."""
    runner, begins = character.block(Runner), counters.counter(table, character)
    start = position(table, character)
    # One who acts early by a ruling still has the rest of the last leg to go.
    begins_at = begins if start == runner.leg.end else counters.of(table).time
    runner.leg = Leg(start=start, end=end, begins=begins_at, ends=begins + delay, climbing=climbing)
    if not is_aloft(character, start):
        runner.aloft_until = None


def put(character: Character, at: int) -> None:
    character.block(Runner).leg = Leg(start=at, end=at)


def stall(table: Table, character: Character, ip: int) -> None:
    """Lose time on the spot, then finish the leg."""
    runner, now = character.block(Runner), counters.of(table).time
    leg = runner.leg
    for undertaking in track.of(table).undertakings:
        undertaking.due += ip * (undertaking.runner == character.id)
    runner.astray_until += ip * is_astray(table, character)
    if leg.ends > now:
        leg.start, leg.begins, leg.ends = leg.at(now), max(now, leg.begins) + ip, leg.ends + ip
    counters.spend(table, character, ip)
