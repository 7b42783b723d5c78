"""Distances and movement, alike for a fight with positions, one without, and a chase."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mcp_server.kit import Character, Phrase, Table, msg, public
from mcp_server.rules.common.fights import options
from mcp_server.rules.initiative import carrying, checks, hindrances, names, sheet
from mcp_server.rules.initiative.chase import mounts, runners, track
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.checks import Effort
from mcp_server.rules.initiative.clock import counters, ground
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent, with_move
from mcp_server.rules.initiative.combat.weapons import Weapon
from mcp_server.rules.initiative.rulings import rulings


def apart(table: Table, one: Character, other: Character) -> float | None:
    """Metres between two figures, if both have positions or a call has said how far it is."""
    if runners.are_running(table):
        return runners.gap(table, one, other)
    here, there = one.block(Figure).position, other.block(Figure).position
    return ground.gap(table, one, other) if here is None or there is None else abs(there - here)


def _place(character: Character) -> int | None:
    """In a fight, or in the one that a finished run would turn into."""
    return runners.mark(character) if runners.role(character) else character.block(Figure).position


def _arrival(table: Table, intent: Intent) -> int | None:
    """Where the intent's metres lead: towards the target and no further, else along the line."""
    actor, metres = intent.actor, intent.metres
    if runners.are_under_way(table):
        return runners.destination(table, actor, abs(metres))
    here, there = _place(actor), _place(intent.target) if intent.target else None
    if here is None or there is None:
        return None if here is None else here + metres
    return here + (1 if there >= here else -1) * min(metres, max(0, abs(there - here) - 1))


def stopping_at_the_target(table: Table, intent: Intent) -> Intent:
    """Metres that are never covered hinder no attack."""
    if not intent.metres:
        return intent
    here, arrival = _place(intent.actor), _arrival(table, intent)
    if here is None or arrival is None or table.scene.kind != "fight":
        return intent
    way = abs(arrival - here)
    if not 0 < way < intent.metres or not options.is_on(table, "common_sense"):
        return intent
    table.say(msg("ini-other-metres", name=intent.actor, metres=public(way)))
    return replace(intent, metres=way)


def distance(table: Table, intent: Intent, target: Character, weapon: Weapon) -> float:
    """At the moment of the attack."""
    arrival = _arrival(table, intent)
    if runners.are_under_way(table):
        if weapon.kind != "melee" or not intent.metres or arrival is None:
            return runners.gap(table, intent.actor, target)
        # The target runs on while the attacker closes in.
        ends = counters.counter(table, intent.actor) + with_move(intent, weapon.delay)
        return abs(target.block(Runner).leg.at(ends) - arrival)
    if arrival is not None and (there := _place(target)) is not None:
        return abs(there - arrival)
    if intent.distance is None and (known := ground.gap(table, intent.actor, target)):
        return max(ground.BESIDE, known - intent.metres)
    return max(0, (intent.distance or 0) - (abs(intent.metres) if weapon.kind == "melee" else 0))


def take_note(table: Table, intent: Intent) -> None:
    """Remember the call's `distance`, unless positions say how far it is."""
    actor, target = intent.actor, intent.target
    if intent.distance is None or target is None or runners.are_running(table):
        return
    here, there = _place(actor), _place(target)
    if here is None or there is None:
        ground.remember(table, actor, target, intent.distance)
    elif remark := why_distance_is_idle(intent, target):
        table.tell_cost(remark)


def why_distance_is_idle(intent: Intent, target: Character) -> Phrase | None:
    here, there = _place(intent.actor), _place(target)
    if intent.distance is None or here is None or there is None or abs(there - here) == intent.distance:
        return None
    return msg("ini-positions-decide", name=target, metres=public(abs(there - here)))


def put_at_distance(table: Table, intent: Intent) -> None:
    """With a ruling, the call's `distance` counts for more than the actor's position."""
    if intent.distance is None or intent.target is None or runners.are_running(table):
        return
    here, there = _place(intent.actor), _place(intent.target)
    if here is not None and there is not None:
        intent.actor.block(Figure).position = there + round(intent.distance) * (1 if here > there else -1)


def way_out(table: Table, actor: Character, foes: Sequence[Character], lengths: Iterable[int]) -> int | None:
    """With foes on both sides: the metres along the line that lead farthest from the nearest."""
    here = actor.block(Figure).position
    marks = [at for foe in foes if (at := foe.block(Figure).position) is not None]
    if here is None or not marks or not min(marks) <= here <= max(marks) or min(marks) == max(marks):
        return None

    def room(metres: int) -> list[int]:
        return sorted(abs(here + metres - mark) for mark in marks)

    return max((sign * length for length in lengths for sign in (-1, 1)), key=room)


def in_the_way(table: Table, actor: Character, target: Character, weapon: Weapon) -> Phrase | None:
    """Why a runner cannot be attacked."""
    if not runners.are_under_way(table):
        return None
    if target.block(Runner).state in ("search", "escaped"):
        return msg("ini-out-of-sight", name=target)
    if weapon.kind != "melee" and runners.cover_between(table, actor, target):
        return msg("ini-behind-cover", actor=actor, name=target)
    if weapon.kind == "melee" and runners.level(table, actor) != runners.level(table, target):
        return msg("ini-on-another-level", name=target)
    return None


def travel(table: Table, intent: Intent, delay: int) -> None:
    """Cover the intent's metres, before its delay is paid."""
    arrival = _arrival(table, intent) if intent.metres else None
    if arrival is not None and runners.are_running(table):
        run_to(table, intent.actor, arrival, delay)
    elif arrival is not None:
        for each in _moving_together(table, intent.actor):
            each.block(Figure).position = arrival
    if intent.metres:
        hindrances.leave_the_spot(table, intent.actor)
    if intent.metres and not runners.are_running(table):
        _shift_gaps(table, intent)


def tell_unmarked_way(table: Table, intent: Intent) -> None:
    """Where no position shows that a figure has moved."""
    actor = intent.actor
    if intent.metres and actor.block(Figure).position is None and not runners.are_running(table):
        table.say(msg("ini-covers", name=actor, metres=actor.own(abs(intent.metres))))


def _moving_together(table: Table, actor: Character) -> list[Character]:
    others = (
        carrying.load_of(table, actor),
        mounts.steed(table, actor) if mounts.rides(table, actor) else None,
    )
    return [actor, *(other for other in others if other and counters.is_on(table, other))]


def _shift_gaps(table: Table, intent: Intent) -> None:
    actor, target = intent.actor, intent.target
    if _place(actor) is None or (target and _place(target) is None):
        ground.shift(table, actor, target, intent.metres)


def run_to(table: Table, actor: Character, end: int, delay: int, *, climbing: bool = False) -> None:
    """A runner's leg, with whatever a quarry has thrown in the way."""
    runners.run(table, actor, end, delay, climbing=climbing)
    features = track.of(table).features
    for debris in [feature for feature in features if actor.id in feature.awaits and feature.at <= end]:
        debris.awaits.remove(actor.id)
        if not debris.awaits:
            features.remove(debris)
        if runners.is_aloft(actor, debris.at):
            continue
        owed = [checks.owed(actor, reacting=True)]
        check = checks.build(table, actor, "dodge", Effort(), owed, label=names.feature("debris"))
        if checks.roll(table, check, Effort(), reacting=True).failed:
            lose_time(table, actor, rulings(table).chase.lost.debris)


def lose_time(table: Table, character: Character, ip: int) -> None:
    runners.stall(table, character, ip)
    table.say(msg("ini-loses-time", name=character, ip=public(ip)))


def full_move(table: Table, intent: Intent) -> int:
    """The metres of a move: as given, else all that the figure can cover."""
    return intent.metres or sheet.speed(table, intent.actor)
