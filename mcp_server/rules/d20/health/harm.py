"""Damage from outside an attack, by its type."""

from mcp_server.kit import Character, Damage, Table
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.d20.health import ability_damage, damage_types, hit_points


def take_damage(table: Table, target: Character, damage: Damage) -> None:
    amount, tags = damage.amount, damage.tags
    if ability := damage_types.ability_harmed(tags):
        ability_damage.harm(table, target, ability, amount)
        return
    passes = traits(tags).ignores_armor or damage_types.is_energy(tags)
    taken = hit_points.wound(
        table, target, amount, irreducible=amount * passes, nonlethal=damage_types.is_nonlethal(tags)
    )
    hit_points.massive_damage(table, target, taken)
