"""What an NPC knows when it picks combat dice: its own sheet, and what anyone can see of its foe.

It takes the foe to be as skilled as itself. The foe's values, hit points and standing reaction stay unread.
"""

from mcp_server.kit import Character, Check, Controller, Table, parse
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear.tags import is_dropped, traits
from mcp_server.rules.initiative import checks, hindrances, sheet, tags
from mcp_server.rules.initiative.checks import Effort
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import with_move
from mcp_server.rules.initiative.combat import aiming, weapons, weighing
from mcp_server.rules.initiative.combat.aiming import Aim
from mcp_server.rules.initiative.combat.weapons import Weapon
from mcp_server.rules.initiative.combat.weighing import MEAN_FACE, Blow, Guard, Roll, Stakes
from mcp_server.rules.initiative.rulings import rulings


def thinks(table: Table, character: Character) -> bool:
    is_the_gms = character.controller is Controller.GM
    return is_the_gms and options.is_on(table, "npc_tactics") and not tags.has(character, "artless")


def _as_roll(table: Table, check: Check) -> Roll:
    return Roll(checks.needed(table, check), check.colours.count("advantage") - check.colours.count("red"))


def _stakes(table: Table, npc: Character, theirs: Weapon) -> Stakes:
    numbers = rulings(table).tactics
    # An attack without any gear does not show what it deals.
    blow = theirs.damage if theirs.name and theirs.damage else parse(rulings(table).assumed.damage)
    return Stakes(
        feint=MEAN_FACE * numbers.feint_worth / 100,
        their_blow=max(0, float(blow.mean) - sheet.armor(table, npc)),
        hit_points=max(1, rulings(table).assumed.hp),
        most_dice=min(numbers.most_dice, rulings(table).most_combat_dice),
        least_gain=numbers.least_gain / 100,
        least_chance=numbers.least_chance / 100,
    )


def _guard(table: Table, aim: Aim) -> Guard | None:
    """Whoever has just defended is expected to want to strike next."""
    npc, foe, weapon, numbers = aim.intent.actor, aim.target, aim.weapon, rulings(table)
    ready_in = counters.counter(table, foe) - counters.counter(table, npc)
    if foe.block(Figure).reacted or not weapon.dodgeable or hindrances.is_helpless(table, foe):
        return None
    penalty = numbers.dodging_penalty(weapon.kind)
    edge = int(aim.distance // weapon.range) if weapon.is_missile else 0
    edge += sum(dice for dice, _ in hindrances.edges(table, foe, "dodge"))
    known = [(sheet.value(table, npc, "dodge"), edge - penalty, numbers.dodge_delay)]
    if weapon.kind != "spell" and weapons.has_shield(foe):
        known.append((sheet.value(table, npc, "block"), edge - penalty // 2, numbers.block_delay))
    if weapon.kind == "melee" and (blade := weapons.parrying_weapon(table, foe)):
        known.append((sheet.value(table, npc, "parry"), edge, blade.delay))
    least = numbers.least_chance_to_react / 100
    guards = [Guard(Roll(value, dice), delay, ready_in, least) for value, dice, delay in known]
    return max(guards, key=lambda guard: (guard.roll.chance(0), -guard.delay))


def attack_effort(table: Table, aim: Aim) -> Effort:
    npc, foe, allowance = aim.intent.actor, aim.target, aiming.allowance(aim.weapon)
    damage = weapons.usual_damage(table, npc, aim.weapon)
    worn = sum(traits(item.tags).armor for item in foe.gear if item.tags and not is_dropped(item))
    delay = with_move(aim.intent, allowance.delay)
    guard = _guard(table, aim)
    blow = Blow(
        roll=_as_roll(table, aiming.check(table, aim)),
        damage=damage,
        armor=traits(damage.tags).armor_left(max(0, worn)),
        delay=delay,
        shortest=with_move(aim.intent, allowance.floor),
        colours=tuple(allowance.colours),
        held=npc.block(Figure).white,
        guard=guard if guard and guard.ready_in < delay else None,
    )
    return weighing.best_attack(blow, _stakes(table, npc, weapons.first(table, foe)))


def parry_effort(table: Table, check: Check, theirs: Weapon) -> Effort:
    npc = check.actor
    assert npc is not None
    their_attack = Roll(sheet.value(table, npc, "attack"), 0)
    return weighing.best_parry(_as_roll(table, check), their_attack, _stakes(table, npc, theirs))
