"""What an NPC does in a run when the narrator leaves its turn to the referee."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mcp_server.kit import Character, Table
from mcp_server.rules.common.fights import conditions, options
from mcp_server.rules.initiative import sheet, tags
from mcp_server.rules.initiative.chase import judgement, manoeuvre_checks, manoeuvre_needs, runners
from mcp_server.rules.initiative.chase.judgement import chance
from mcp_server.rules.initiative.chase.track import WAYS_PAST
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.rulings import rulings
from mcp_server.rules.initiative.sheet import Sheet

FAIR_CHANCE, GOOD_CHANCE = 0.4, 0.75
WITHIN_GRASP = 3  # Metres.
WATCHED = 8  # The nearest pursuers, whose speed a quarry weighs.
PATIENCE = 6  # Rounds, after which a pursuer stakes everything on endurance.


def intent_of(table: Table, npc: Character, wanted: Sequence[Character]) -> Intent:
    """The first manoeuvre that is open, of its habit and those that are sensible now."""
    role, thinks = runners.role(npc), options.is_on(table, "npc_tactics")
    if runners.is_sought(npc):
        return Intent(npc, "wait", seconds=1)
    if not runners.is_in(npc, "running"):
        return Intent(npc, "surrender")
    if manoeuvre_needs.held_back(npc):
        return Intent(npc, "wait", seconds=1)
    if conditions.has(npc, conditions.PRONE):
        return Intent(npc, "stand_up")
    followed = [c for c in wanted if role == "pursuer" and runners.role(c) == "quarry"]
    target = runners.nearest(table, npc, [c for c in followed if runners.is_in(c, "running", "search")])
    if thinks and not npc.block(Sheet).habit and (other := _instead_of_running(table, npc, target)):
        return other
    for action in _wishes(table, npc, target, thinks):
        intent = Intent(npc, action, target if action != "call_reinforcements" else None)
        if target and runners.is_sought(target) and action != "read_trail":
            intent = replace(intent, target=None)
        is_wanted = (
            not thinks or action == npc.block(Sheet).habit or not judgement.is_hopeless(table, npc, action)
        )
        if is_wanted and manoeuvre_needs.is_open(table, intent):
            return intent
    return Intent(npc, "wait", seconds=1)


def _instead_of_running(table: Table, npc: Character, target: Character | None) -> Intent | None:
    role = runners.role(npc)
    foes = runners.pursuers(table) if role == "quarry" else runners.at_large(table)
    foe = target or runners.nearest(table, npc, foes)
    if foe and (attack := judgement.attack(table, npc, foe)):
        return attack
    return (
        Intent(npc, "surrender")
        if judgement.gives_up(table, npc, foe if role == "pursuer" else None)
        else None
    )


def _wishes(table: Table, npc: Character, target: Character | None, thinks: bool) -> Iterator[str]:
    role, obstacle = runners.role(npc), runners.next_obstacle(table, npc)
    if role == "pursuer":
        target = target or runners.nearest(table, npc, runners.cast(table, "quarry", "running"))
        if target is None or runners.is_sought(target):
            if not (thinks and _is_far_from_the_search(table, npc, target)):
                yield "read_trail"
            target = None
    if habit := npc.block(Sheet).habit:
        yield habit
    elif role == "quarry":
        yield from _fleeing(table, npc)
    elif role == "pursuer" and target:
        yield from _pursuing(table, npc, target)
    if thinks and role != "pursuer" and _takes_a_shortcut(table, npc):
        yield "shortcut"
    if obstacle:
        yield max(
            WAYS_PAST[obstacle.kind],
            key=lambda way: chance(table, npc, way) / manoeuvre_checks.delay(table, way),
        )
    yield "sprint"


def _is_far_from_the_search(table: Table, npc: Character, target: Character | None) -> bool:
    """Then it first runs to where the quarry was last seen."""
    quarry = target or runners.nearest(table, npc, runners.at_large(table))
    reach = rulings(table).chase.trail_pace * sheet.speed(table, npc)
    return bool(
        quarry and runners.mark(quarry) - runners.mark(npc) > reach + runners.finding_gap(table, quarry)
    )


def _takes_a_shortcut(table: Table, npc: Character) -> bool:
    """A racer who trails has no lead to lose, and a runner who is stuck has no other way."""
    if judgement.is_stuck(table, npc):
        return True
    if runners.role(npc) != "racer" or chance(table, npc, "shortcut") < GOOD_CHANCE:
        return False
    return any(runners.position(table, rival) > runners.mark(npc) for rival in runners.rivals(table, npc))


def _fleeing(table: Table, npc: Character) -> Iterator[str]:
    pursuers, speed = runners.pursuers(table), sheet.speed(table, npc)
    closest = runners.nearest_first(table, npc, pursuers)
    is_slower = any(sheet.speed(table, pursuer) > speed for pursuer in closest[:WATCHED])
    lead, is_blocked = runners.gap(table, npc, closest[0]), runners.next_obstacle(table, npc) is not None
    # A poor chance is worth taking once the lead is so long that a failure leaves enough of it.
    if chance(table, npc, "shake_off") >= FAIR_CHANCE or lead >= 5 * speed:
        yield "shake_off"
    for action in ("hide", "blend_in"):
        if chance(table, npc, action) >= FAIR_CHANCE or is_slower:
            yield action
    if all(tags.has(pursuer, "earthbound") for pursuer in pursuers):
        yield "change_level"
    if (is_slower or is_blocked) and chance(table, npc, "shortcut") >= GOOD_CHANCE:
        yield "shortcut"
    if (
        is_slower
        and len(pursuers) == 1
        and chance(table, npc, "feint_direction") >= GOOD_CHANCE
        and lead > speed
    ):
        yield "feint_direction"


def _pursuing(table: Table, npc: Character, quarry: Character) -> Iterator[str]:
    rounds, gap = manoeuvre_checks.rounds_run(table), runners.gap(table, npc, quarry)
    if rounds >= PATIENCE:
        yield "wear_down"
    if runners.level(table, quarry) and chance(table, npc, "change_level") >= FAIR_CHANCE:
        yield "change_level"
    if gap > WITHIN_GRASP and chance(table, npc, "cut_off") >= FAIR_CHANCE:
        yield "cut_off"
    if runners.next_obstacle(table, npc):
        return
    if rounds >= rulings(table).chase.tiring_after_rounds and gap > WITHIN_GRASP:
        yield "wear_down"
    if chance(table, npc, "read_trail") >= GOOD_CHANCE:
        yield "read_trail"
