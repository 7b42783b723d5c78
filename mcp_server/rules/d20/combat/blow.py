"""A hit that lands: its damage, and all that follows in order."""

from mcp_server.kit import Bonus, Check, Dice, Table, msg, term
from mcp_server.rules.d20.combat import called_shots
from mcp_server.rules.d20.combat.assaults import Assault
from mcp_server.rules.d20.health import ability_damage, damage_types, hampering, hit_points
from mcp_server.rules.d20.health.body import Part
from mcp_server.rules.d20.sheet import sheet_of


def strike(table: Table, assault: Assault, part: Part | None = None, *, critical: bool = False) -> None:
    attacker, target, weapon = assault.attacker, assault.target, assault.weapon
    dice = weapon.critical_damage if critical else weapon.damage
    if part:
        dice += called_shots.extra_damage(part)
    rolled, energy = _roll(table, assault, dice, part, weapon.multiplier if critical else 1)
    if rolled < 1:
        table.say(msg("d20-at-least-1"))
    if ability := damage_types.ability_harmed(weapon.damage.tags):
        ability_damage.harm(table, target, ability, max(1, rolled))
        return
    nonlethal = damage_types.NONLETHAL in assault.situation or damage_types.is_nonlethal(weapon.tags)
    damage = hit_points.wound(table, target, max(1, rolled), irreducible=energy, nonlethal=nonlethal)
    if part:
        called_shots.maim(table, target, part, damage)
    hit_points.massive_damage(table, target, damage)
    if part:
        called_shots.apply_effect(table, attacker, target, part, weapon)


def _roll(table: Table, assault: Assault, dice: Dice, part: Part | None, times: int) -> tuple[int, int]:
    """The damage, and how much of it is energy: the extra dice if there are any, else all."""
    weapon = assault.weapon
    by_strength = not weapon.ranged or weapon.thrown
    bonuses = [
        Bonus(times * (each.damage + each.strength * by_strength), term("condition", name))
        for name, each in hampering.of(assault.attacker).items()
    ]
    burns = bool(sheet_of(assault.target).reduction) and damage_types.is_energy(weapon.tags)
    rolled = table.check(
        Check(
            assault.attacker,
            "damage",
            dice,
            bonuses,
            target=assault.target,
            label=msg("d20-hit-on-phrase", part=part.term) if part else "",
            general=False,
            faces_matter=burns and bool(weapon.extra.sides),
        )
    )
    if burns and weapon.extra.sides:
        return rolled.total, sum(rolled.faces[len(weapon.own_damage.sides) : len(weapon.damage.sides)])
    return rolled.total, max(1, rolled.total) * burns
