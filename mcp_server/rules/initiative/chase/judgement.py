"""Under `npc_tactics`: what is hopeless for a runner, when a shot pays, and when to give up."""

from mcp_server.kit import Character, Table
from mcp_server.rules.common.fights import fitness
from mcp_server.rules.initiative import checks, open_actions, sheet
from mcp_server.rules.initiative.chase import (
    jostling,
    manoeuvre_checks,
    manoeuvre_needs,
    mounts,
    runners,
    track,
)
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.chase.track import WAYS_PAST
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.intent import MOVE_DELAY, Intent
from mcp_server.rules.initiative.combat import aiming, weapons
from mcp_server.rules.initiative.combat.weapons import Weapon
from mcp_server.rules.initiative.rulings import rulings

TRIED_ONCE = (
    "blend_in",
    "hide",
    "cut_off",
    "change_level",
    "shortcut",
    "feint_direction",
    "call_reinforcements",
)
"""A failure gives the trick away, for as long as the runner is near that spot."""


def chance(table: Table, npc: Character, action: str) -> float:
    intent = Intent(npc, action)
    if not manoeuvre_needs.is_open(table, intent):
        return 0
    return float(checks.chance(table, manoeuvre_checks.check(table, intent)))


def _failures_here(table: Table, npc: Character, action: str) -> int:
    near = rulings(table).chase.out_of_sight * sheet.speed(table, npc)
    return sum(abs(runners.mark(npc) - at) <= near for at in npc.block(Runner).failures.get(action, ()))


def is_hopeless(table: Table, npc: Character, action: str) -> bool:
    if action in TRIED_ONCE and _failures_here(table, npc, action):
        return True
    if action in ("blend_in", "hide", "shake_off"):
        return _is_overtaken(table, npc, action)
    if action == "cut_off":
        # One on the side route is enough: the others keep the quarry running.
        return any(each.manoeuvre == action for each in track.of(table).undertakings)
    return False


def _is_overtaken(table: Table, quarry: Character, action: str) -> bool:
    """Whether a pursuer at its plain speed would be there before the manoeuvre is through."""
    numbers, speed = rulings(table).chase, sheet.speed(table, quarry)
    moves = manoeuvre_checks.delay(table, action) / MOVE_DELAY
    needed = numbers.catch if action == "blend_in" else numbers.watching_gap * speed
    needed -= numbers.shaking_pace * speed * (action == "shake_off")
    return any(
        runners.gap(table, quarry, pursuer) - moves * sheet.speed(table, pursuer) < needed
        and runners.level(table, pursuer) == runners.level(table, quarry)
        for pursuer in runners.pursuers(table)
    )


def is_stuck(table: Table, npc: Character) -> bool:
    """At an obstacle that has beaten it time and again, with little hope of more."""
    obstacle, numbers = runners.next_obstacle(table, npc), rulings(table).chase.tactics
    ways = WAYS_PAST[obstacle.kind] if obstacle else ()
    is_beaten = sum(_failures_here(table, npc, way) for way in ways) >= numbers.most_failures
    return is_beaten and all(chance(table, npc, way) * 100 < numbers.least_chance for way in ways)


def gives_up(table: Table, npc: Character, quarry: Character | None) -> bool:
    if is_stuck(table, npc):
        return runners.role(npc) != "quarry"
    if quarry is None or runners.is_sought(quarry):
        return False
    numbers, own, theirs = rulings(table).chase, sheet.speed(table, npc), sheet.speed(table, quarry)
    far = numbers.out_of_sight * theirs if own < theirs else numbers.tactics.hopeless_gap * theirs
    is_moving = counters.counter(table, quarry) <= quarry.block(Runner).leg.ends
    return own <= theirs and is_moving and runners.position(table, quarry) - runners.mark(npc) > far


def attack(table: Table, npc: Character, foe: Character) -> Intent | None:
    """A shove at a runner on a narrow way, or a shot that is worth the ground that it costs."""
    if not fitness.can_attack(npc) or not runners.is_in(foe, "running"):
        return None
    if jostling.is_balancing(foe) and any(each is foe for each in jostling.within_a_shove(table, npc)):
        return Intent(npc, "shove", foe)
    for weapon in weapons.without_thrown_sidearms(weapons.arsenal(table, npc)):
        if weapon.kind == "melee":
            continue
        aim = open_actions.aim_at(table, npc, foe, weapon)
        if aim and _pays(table, npc, foe, weapon, float(checks.chance(table, aiming.check(table, aim)))):
            return aim.intent
    return None


def _pays(table: Table, npc: Character, foe: Character, weapon: Weapon, hits: float) -> bool:
    numbers, own, theirs = rulings(table).chase.tactics, sheet.speed(table, npc), sheet.speed(table, foe)
    if hits * 100 < numbers.least_chance:
        return False
    if mounts.driver_of(table, npc):
        return True  # A passenger loses no ground by it.
    if runners.role(npc) == "quarry":
        has_time = runners.gap(table, npc, foe) > theirs * (weapon.delay / MOVE_DELAY + 1)
        return theirs > own and has_time
    is_out_of_reach = runners.level(table, foe) > runners.level(table, npc) and not chance(
        table, npc, "change_level"
    )
    # Of a quarry's hit points, a pursuer sees only whether it is badly hurt.
    is_failing = foe.hp * 2 <= foe.max_hp and own == theirs
    return own < theirs or is_out_of_reach or is_failing or jostling.is_balancing(foe) or is_stuck(table, npc)
