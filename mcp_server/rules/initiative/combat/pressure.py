"""What one figure can be expected to do to another in a round."""

from mcp_server.kit import Character, Pressure, Table
from mcp_server.rules.initiative import sheet
from mcp_server.rules.initiative.combat import weapons
from mcp_server.rules.initiative.rulings import RULES, rulings

SHARE_DEFENDED = 0.5
"""Of the blows that land, those against which the target is free to try a defence."""
FOREIGN_DAMAGE = 4.5
"""For a sheet whose own rules would spend something on working out its damage."""


def _chance(value: int) -> float:
    return min(19, max(1, value)) / 20


def pressure(table: Table, attacker: Character, target: Character) -> Pressure:
    arsenal = weapons.arsenal(table, attacker)
    weapon = next((each for each in arsenal[:-1] if each.kind == "melee"), arsenal[0])
    if weapon.damage is None and not attacker.damage and attacker.rules != RULES:
        damage = FOREIGN_DAMAGE - sheet.armor(table, target)
    else:
        dice = weapons.damage_dice(table, attacker, weapon)
        damage = float(dice.mean) - sheet.armor_against(table, target, dice.tags)
        # Armor that stops the average blow still lets a good one through.
        damage = max(damage, (dice.maximum - float(dice.mean) + damage) / 4)
    defends = weapon.kind == "melee" and sheet.standing_reaction(target) != "none"
    best = max(sheet.value(table, target, name) for name in ("parry", "dodge"))
    lands = _chance(sheet.value(table, attacker, "attack")) * (1 - defends * SHARE_DEFENDED * _chance(best))
    return Pressure(lands * rulings(table).round / weapon.delay, damage)
