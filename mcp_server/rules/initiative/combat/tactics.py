"""What an NPC does in a fight when the narrator leaves its turn to the referee."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mcp_server.kit import Character, Table
from mcp_server.rules.common.fights import conditions, fitness, morale
from mcp_server.rules.common.fights.conditions import FLED, GRAPPLED, PRONE, SURRENDERED
from mcp_server.rules.common.gear import ammunition
from mcp_server.rules.initiative import hindrances, sheet
from mcp_server.rules.initiative.checks import Effort
from mcp_server.rules.initiative.clock import counters, distances
from mcp_server.rules.initiative.clock.counters import IP_PER_SECOND, Figure
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.combat import aiming, thinking, weapons
from mcp_server.rules.initiative.combat.aiming import KINDS_BY_ACTION
from mcp_server.rules.initiative.rulings import rulings

LONGEST_CHARGE = 3
FARTHEST_SHOT = 2  # Multiples of the range.


def intent_of(table: Table, npc: Character, wanted: Sequence[Character]) -> Intent | None:
    """None if there is nobody to fight."""
    if fitness.is_neutral(npc) and not wanted:
        return _stand_by(table, npc)
    resolve = morale.decide(table, npc)
    if resolve in ("surrender", "gone"):
        return Intent(npc, "other", seconds=0)
    target = _target(table, npc, wanted)
    if resolve == "fight" and target is None:
        return None
    if conditions.has(npc, GRAPPLED):
        return Intent(npc, "escape")
    if conditions.has(npc, PRONE):
        return Intent(npc, "stand_up")
    if resolve == "flee" or target is None:
        return _flight(table, npc, target)
    intent = _rearming(table, npc) or _advance(table, npc, conditions.held_by(table, npc) or target)
    return _with_dice(table, intent) if intent.action in KINDS_BY_ACTION else intent


def _stand_by(table: Table, npc: Character) -> Intent | None:
    """Someone on no side lets a round go by, for as long as anyone else has something to do."""
    if any(other.awaits_player or fitness.foes_of(table, other) for other in counters.queue(table)):
        return Intent(npc, "wait", seconds=rulings(table).round / IP_PER_SECOND)
    return None


def _flight(table: Table, npc: Character, nearest: Character | None) -> Intent:
    speed = sheet.speed(table, npc)
    way = distances.way_out(table, npc, fitness.foes_of(table, npc), [speed])
    is_running = npc.block(Figure).moved and not hindrances.why_not_go_all_out(npc)
    return Intent(npc, "max_move" if is_running else "move", None if way else nearest, metres=way or -speed)


def _rearming(table: Table, npc: Character) -> Intent | None:
    """What it was disarmed of lies at its feet. What it threw does not."""
    lying = weapons.on_the_ground(table, npc)
    fallen = next((w for w in lying if not any(o.name == w.name and o.kind == "thrown" for o in lying)), None)
    if fallen and not weapons.wielded(table, npc) and not hindrances.is_wrestling(npc):
        return Intent(npc, "pick_up", weapon=fallen.name)
    return None


def _advance(table: Table, npc: Character, target: Character) -> Intent:
    """Attack, or close in."""
    strike, arsenal = Intent(npc, "attack", target), weapons.arsenal(table, npc)
    apart = distances.apart(table, npc, target)
    reach = max(weapon.range for weapon in arsenal if weapon.kind == "melee")
    if hindrances.is_wrestling(npc) and (apart or 0) <= reach:
        return replace(strike, action="melee")
    if apart is None:
        return strike
    if apart <= reach:
        return replace(strike, action="melee")
    for shot in (w for w in weapons.without_thrown_sidearms(arsenal) if w.kind != "melee"):
        if apart > shot.range * min(FARTHEST_SHOT, rulings(table).longest_shot) or hindrances.is_wrestling(
            npc
        ):
            break
        if weapons.is_ready(table, npc, shot):
            return replace(strike, action="shoot", weapon=shot.name)
        if ammunition.can_reload(table, npc, weapons.in_hand(npc, shot.name)):
            return Intent(npc, "reload", weapon=shot.name)
    metres, speed = math.ceil(apart - reach), sheet.speed(table, npc)
    if metres <= min(LONGEST_CHARGE, speed):
        return replace(strike, action="melee", metres=metres)
    if metres > speed and npc.block(Figure).moved and not hindrances.why_not_go_all_out(npc):
        return Intent(npc, "max_move", target)
    return Intent(npc, "move", target, metres=min(metres, speed))


def _with_dice(table: Table, strike: Intent) -> Intent:
    npc = strike.actor
    if strike.target and thinking.thinks(table, npc):
        aim = aiming.take_aim(table, strike, strike.target)
        return replace(strike, effort=thinking.attack_effort(table, aim))
    white = npc.block(Figure).white
    return replace(strike, effort=Effort(feint={"advantage": white} if white else {}))


def _target(table: Table, npc: Character, wanted: Sequence[Character]) -> Character | None:
    """The nearest foe; of equals the last one attacked, else the one with the fewest attackers."""
    others = [c for c in table.participants() if c.is_standing and c is not npc]
    foes = [
        c
        for c in wanted
        if c.is_standing and c is not npc and conditions.borne(c).isdisjoint((SURRENDERED, FLED))
    ]
    beset, last = Counter(other.block(Figure).foe for other in others), npc.block(Figure).foe

    def preference(foe: Character) -> tuple[float, bool, int]:
        return distances.apart(table, npc, foe) or 0, foe.id != last, beset[foe.id]

    if not foes and (hostile := sorted((c for c in others if fitness.is_foe(npc, c)), key=preference)):
        return next((c for c in hostile if counters.fights_on(table, c)), hostile[0])
    feuding = (c for c in others if c.block(Figure).foe == npc.id or last == c.id)
    return min(foes or filter(fitness.is_in_the_fight, feuding), key=preference, default=None)
