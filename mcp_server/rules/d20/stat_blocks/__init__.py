"""Pasted blocks of the d20 SRD, d20 Modern and Call of Cthulhu d20. Described in docs/games/d20.md."""

from mcp_server.kit import Table
from mcp_server.rules.common.pasted.block_kinds import rules_of_block
from mcp_server.rules.common.pasted.unplaced import say_noted
from mcp_server.rules.d20.catalogue import Opponent
from mcp_server.rules.d20.sheet import RULES
from mcp_server.rules.d20.stat_blocks.figures import read_block


def pasted_opponent(table: Table, text: str) -> Opponent | None:
    """None if the block is another game's."""
    if rules_of_block(text) != RULES:
        return None
    opponent, noted = read_block(text)
    say_noted(table, noted)
    return opponent
