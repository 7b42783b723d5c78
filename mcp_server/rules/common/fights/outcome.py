"""Who has won a fight."""

from mcp_server.kernel import Character, Table
from mcp_server.kernel.protocols import Standing
from mcp_server.rules.common.fights import conditions, fitness


def _fate(character: Character) -> str | None:
    if not character.is_standing:
        return "down"
    return min(conditions.borne(character) & conditions.OUT_OF_THE_FIGHT, default=None)


def standing(table: Table) -> Standing:
    """Those who have fled or given up have lost, and noncombatants and those on no side do not count."""
    cast = table.participants()
    sides = {c.side for c in cast if fitness.is_in_the_fight(c) and not fitness.is_noncombatant(table, c)}
    winner = None if len(sides) > 1 else next(iter(sides), "nobody")
    fates = {character.name: fate for character in cast if (fate := _fate(character))}
    return Standing(winner, table.scene.clock / table.scene_rules.round_seconds, fates)
