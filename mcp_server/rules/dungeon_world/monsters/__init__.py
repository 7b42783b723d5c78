"""Monsters by name, from tags, or from a pasted stat block. Described in docs/games/dungeon-world.md."""

from mcp_server.rules.dungeon_world.monsters.builder import build_monster, has_builder_tags
from mcp_server.rules.dungeon_world.monsters.monster import Monster
from mcp_server.rules.dungeon_world.monsters.pasting import read_pasted
from mcp_server.rules.dungeon_world.monsters.roster import find_monster, monster_names
from mcp_server.rules.dungeon_world.monsters.stat_block import MAX_BLOCK_LENGTH, read_stat_block

__all__ = [
    "MAX_BLOCK_LENGTH",
    "Monster",
    "build_monster",
    "find_monster",
    "has_builder_tags",
    "monster_names",
    "read_pasted",
    "read_stat_block",
]
