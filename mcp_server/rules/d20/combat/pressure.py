"""What one character can be expected to do to another in a round."""

from mcp_server.kit import Character, Dice, Pressure, Table, parse
from mcp_server.rules.d20.combat import weapons
from mcp_server.rules.d20.health.hit_points import MASSIVE_DAMAGE_DC, massive_threshold
from mcp_server.rules.d20.sheet import (
    RULES,
    armor_class,
    attack_bonus,
    attacks_per_round,
    is_monster,
    numbers,
    save_bonus,
    sheet_of,
)


def _chance(needed: int) -> float:
    return min(19, max(1, 21 - needed)) / 20


def _blow(table: Table, attacker: Character) -> tuple[Dice, bool]:
    """Its dice, and whether it is ranged. Another game is not asked, since it may spend something."""
    held = weapons.in_hand(attacker)
    if held and (attacker.rules == RULES or held.damage):
        weapon = weapons.as_weapon(table, attacker, held)
        return weapon.damage, weapon.ranged
    usual = numbers(table).unarmed_damage if attacker.rules == RULES else "1d8"
    return parse(attacker.damage or usual), False


def _kills_outright(table: Table, dice: Dice, target: Character) -> float:
    """By massive damage, taking all totals of the dice as equally likely."""
    if (threshold := massive_threshold(table, target)) is None:
        return 0
    reaching = dice.maximum - sheet_of(target).reduction - threshold + 1
    share = min(1, max(0, reaching / (dice.maximum - dice.minimum + 1)))
    return share * (1 - _chance(MASSIVE_DAMAGE_DC - save_bonus(table, target, "fortitude")))


def pressure(table: Table, attacker: Character, target: Character) -> Pressure:
    dice, ranged = _blow(table, attacker)
    needed = armor_class(table, target) - attack_bonus(table, attacker, ranged=ranged)
    step = 0 if is_monster(attacker) else numbers(table).further_attack_penalty
    hits = sum(_chance(needed + step * earlier) for earlier in range(attacks_per_round(table, attacker)))
    reduction = sheet_of(target).reduction
    damage = max(float(dice.mean) - reduction, (dice.maximum - reduction) / 4)
    return Pressure(hits, damage + _kills_outright(table, dice, target) * target.hp)
