"""Armor class at the moment of an attack."""

from mcp_server.kit import Character, Table
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.d20.combat.fight import ROUND_SECONDS, fight_of
from mcp_server.rules.d20.health import hampering
from mcp_server.rules.d20.health.conditions import DEFENDING, PRONE, RESCUE_ARMOR
from mcp_server.rules.d20.sheet import armor_class, modifier, numbers, size_modifier

PRONE_SHIFT = 4
HELPLESS_DEXTERITY = -5
HELPLESS_IN_MELEE = 4


def _wrestles_another(table: Table, target: Character, attacker: Character) -> bool:
    if not target.conditions or shared.borne(target).isdisjoint((shared.GRAPPLED, shared.GRAPPLING)):
        return False
    return attacker not in (shared.holder_of(table, target), shared.held_by(table, target))


def armor_class_now(
    table: Table, target: Character, attacker: Character, *, ranged: bool, touch: bool = False
) -> int:
    total, fight = armor_class(table, target), fight_of(table, target)
    if touch:
        total = min(total, 10 + modifier(target, "dex") + size_modifier(target))
    fighter = fight.fighter(target) if fight else None
    hampered = hampering.of(target).values()
    total += sum(each.ac for each in hampered)
    if hampering.is_helpless(target):
        total += HELPLESS_DEXTERITY - modifier(target, "dex") - (0 if ranged else HELPLESS_IN_MELEE)
    elif (
        (fighter and fighter.flat_footed)
        or _wrestles_another(table, target, attacker)
        or not all(each.dodges for each in hampered)
    ):
        total -= max(0, modifier(target, "dex"))
    elif target.condition(DEFENDING):
        total += numbers(table).defend_bonus
    if target.condition(PRONE):
        total += PRONE_SHIFT if ranged else -PRONE_SHIFT
    this_round_ends = table.scene.clock + ROUND_SECONDS
    return total + sum(
        int(condition.figures.get("ac", 0))
        for condition in target.conditions
        if condition.name == RESCUE_ARMOR and condition.ends_at == this_round_ends
    )
