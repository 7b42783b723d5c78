"""The start of a chase or race: who flees, and where everyone stands."""

from collections.abc import Collection
from typing import cast

from mcp_server.kit import Character, Refusal, Table, countdown, msg, public
from mcp_server.rules.common.fights import conditions, fitness
from mcp_server.rules.initiative import carrying, sheet
from mcp_server.rules.initiative.arguments import Cast, SketchedTrack
from mcp_server.rules.initiative.chase import mounts, passengers, progress, runners, track
from mcp_server.rules.initiative.chase.runners import Role
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import MOVE_DELAY
from mcp_server.rules.initiative.names import ROLES
from mcp_server.rules.initiative.rulings import rulings


def line_up(
    table: Table, entrants: Cast, positions: dict[str, int], sketch: SketchedTrack, was_fight: bool
) -> None:
    ground, is_race = track.of(table), table.scene.kind == "race"
    is_new = (
        ground.setting is None or ground.ended is not None or is_race != bool(runners.cast(table, "racer"))
    )
    if is_new:
        progress.forget(table)
        track.of(table).began = counters.of(table).time
        table.say(msg("ini-how-runs-read", round=public(rulings(table).chase.tiring_after_rounds + 1)))
    _leave_the_others_behind(table, entrants, is_new)
    _mount_up(table, entrants)
    entrants = [(c, entry) for c, entry in entrants if c.id in table.scene.participants]
    positions = {key: at for key, at in positions.items() if key in table.scene.participants}
    everyone = table.participants()
    roles: dict[str, Role] = (
        {c.id: "racer" for c in everyone} if is_race else _roles(table, entrants, positions)
    )
    marks = _marks(table, roles, positions, was_fight)
    for character in everyone:
        # Whoever is run after has not got away yet.
        conditions.end(character, conditions.FLED)
        if character.id in positions or not runners.role(character):
            runners.put(character, marks[character.id])
        runners.assign(table, character, roles[character.id])
        figure = character.block(Figure)
        figure.position, figure.is_place_guessed = None, False
    for quarry in runners.cast(table, "quarry", "running"):
        if positions and runners.lead(table, quarry) <= rulings(table).chase.catch:
            raise Refusal(msg("ini-needs-a-lead", name=quarry))
    front = max(map(runners.mark, everyone))
    track.verify(sketch, front)
    if is_new and sketch.setting is None and sketch.features is None:
        table.advise(msg("ini-track-is-made-up"))
    track.lay(table, sketch, front)


def _leave_the_others_behind(table: Table, entrants: Cast, is_new: bool) -> None:
    """A new run has those whom it names. If that is only one party, the other sides are its opponents."""
    named, sides = {character.id for character, _ in entrants}, {character.side for character, _ in entrants}
    parties = {entry.role or character.side for character, entry in entrants}
    is_whole_cast = len(named if table.scene.kind == "race" else parties) > 1
    opponents = {c.id for c in table.participants() if c.side not in sides and fitness.is_in_the_fight(c)}
    for character in table.participants():
        is_spare = is_new and (is_whole_cast or (bool(opponents) and character.id not in opponents))
        if (is_spare or runners.is_out(character)) and not (runners.role(character) or character.id in named):
            countdown.put_on_the_clock(table.scene, character, table.scene_rules.round_seconds)
            mounts.dismount(character)
            counters.leave(table, character)
            table.scene.participants.remove(character.id)


def put_in_the_saddle(table: Table, rider: Character, given: str | None) -> None:
    was_a_passenger = runners.role(rider) and mounts.driver_of(table, rider)
    mounts.saddle(table, rider, given)
    if (mount := mounts.steed(table, rider)) and mounts.rides(table, mount):
        raise mounts.cannot_carry(mount, rider)
    if was_a_passenger:
        passengers.set_down(table, rider)
    _tell_if_riding(table, rider)


def _tell_if_riding(table: Table, rider: Character) -> None:
    if not mounts.rides(table, rider):
        return
    speed = rider.own(sheet.speed(table, rider))
    if (driver := mounts.driver_of(table, rider)) and runners.are_running(table):
        table.say(msg("ini-is-a-passenger", name=rider, driver=driver))
    elif driver:
        table.say(msg("ini-shares-a-mount", name=rider, driver=driver))
    elif rider.block(mounts.Riding).is_a_vehicle:
        table.say(msg("ini-drives", name=rider, speed=speed))
    else:
        table.say(msg("ini-rides", name=rider, speed=speed))


def tell_who_rides(table: Table, but: Collection[str] = ()) -> None:
    """When a run has become a fight."""
    for rider in table.participants():
        if rider.id not in but:
            _tell_if_riding(table, rider)


def _mount_up(table: Table, entrants: Cast) -> None:
    """A mount with a sheet is no runner of its own, nor is anyone who is carried."""
    given = {character.id: entry.mount for character, entry in entrants}
    named = {key: table.roster.vocabulary.find(text) for key, text in given.items() if text}
    # Whoever is to sit behind a rider comes after that rider.
    for rider in sorted(table.participants(), key=lambda c: (c.id in named, named.get(c.id) in named)):
        if runners.role(rider) and not given.get(rider.id):
            continue
        if mounts.rides(table, rider) and not given.get(rider.id):
            _tell_if_riding(table, rider)
        else:
            put_in_the_saddle(table, rider, given.get(rider.id))
    for rider in table.participants():
        if (mount := mounts.steed(table, rider)) and mounts.rides(table, mount):
            raise mounts.cannot_carry(mount, rider)
        if is_carried := carrying.is_carried(table, rider):
            table.say(msg("ini-is-carried", name=rider))
        for other in (mount, rider if is_carried else None):
            if other and other.id in table.scene.participants:
                other.blocks.pop(runners.Runner.key(), None)
                counters.leave(table, other)
                table.scene.participants.remove(other.id)


def break_away(table: Table, quarry: Character) -> None:
    """Run on through what is left of the last action's delay, or its lead would be gone before its turn."""
    now, due = counters.of(table).time, counters.counter(table, quarry)
    end = runners.destination(table, quarry, (due - now) * sheet.speed(table, quarry) // MOVE_DELAY)
    quarry.block(runners.Runner).leg = runners.Leg(start=runners.mark(quarry), end=end, begins=now, ends=due)


def _roles(table: Table, entrants: Cast, positions: dict[str, int]) -> dict[str, Role]:
    """Those without a role take their side's. Failing that, the foremost or first named side flees."""
    everyone = table.participants()
    told = {c.id: runners.role(c) or ROLES.find(c.side) for c in everyone}
    told |= {character.id: entry.role for character, entry in entrants if entry.role}
    known = {key: cast(Role, role) for key, role in told.items() if role}
    if not known:
        known[max((c.id for c, _ in entrants), key=lambda key: positions.get(key, 0))] = "quarry"
    by_side = {table.by_id(key).side: role for key, role in reversed(known.items())}
    other: Role = "pursuer" if "quarry" in known.values() else "quarry"
    roles = {c.id: known.get(c.id) or by_side.get(c.side, other) for c in everyone}
    if other not in roles.values():
        roles = {c.id: known.get(c.id, other) for c in everyone}
    if {roles[c.id] for c in everyone if not runners.is_out(c)} != {"quarry", "pursuer"}:
        raise Refusal(msg("ini-needs-both-roles"))
    return roles


def _marks(table: Table, roles: dict[str, Role], given: dict[str, int], was_fight: bool) -> dict[str, int]:
    """A runner without a position starts beside the last of the same role; a quarry with the usual lead."""
    numbers, everyone = rulings(table).chase, table.participants()
    marks = {c.id: round(runners.position(table, c)) for c in everyone if runners.role(c)} | given
    marks = marks or _marks_from_a_fight(table, roles)
    last = {
        role: min(at for key, at in marks.items() if roles[key] == role) for role in map(roles.get, marks)
    }
    lead = numbers.lead_from_a_fight if was_fight else numbers.lead
    front = max((at for key, at in marks.items() if roles[key] == "pursuer"), default=0)
    last.setdefault("quarry", front + lead)
    last.setdefault("pursuer", 0 if last["quarry"] > numbers.catch else last["quarry"] - lead)
    return {key: marks.get(key, last.get(role, 0)) for key, role in roles.items()}


def _marks_from_a_fight(table: Table, roles: dict[str, Role]) -> dict[str, int]:
    """Each pursuer keeps its distance from the nearest quarry, who has at least broken away."""
    placed = {c.id: at for c in table.participants() if (at := c.block(Figure).position) is not None}
    fleeing = [at for key, at in placed.items() if roles[key] == "quarry"]
    gaps = {
        key: max(rulings(table).chase.lead_from_a_fight, min(abs(at - other) for other in fleeing))
        for key, at in placed.items()
        if fleeing and roles[key] == "pursuer"
    }
    front = max(gaps.values(), default=0)
    return {
        key: front - gaps.get(key, 0) for key in roles if gaps and (key in gaps or roles[key] == "quarry")
    }
