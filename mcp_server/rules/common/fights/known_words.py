"""The tags and conditions to which the shared rules of fights give a meaning."""

from mcp_server.kernel import Table
from mcp_server.kernel.protocols import WordKind
from mcp_server.rules.common.fights import conditions, fitness, morale
from mcp_server.rules.common.gear import ammunition, consumables


def knows(table: Table, kind: WordKind, word: str) -> bool:
    if not conditions.are_in_use(table):
        return False
    if kind == "condition":
        return conditions.key_of(conditions.split_partner(table, word)[0]) is not None
    if kind == "character":
        return morale.TEMPERS.find(word) is not None or fitness.marks_a_noncombatant(table, word)
    return kind == "gear" and (ammunition.is_a_count_of_shots(word) or consumables.is_healing_dice(word))
