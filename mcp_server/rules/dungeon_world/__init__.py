"""Dungeon World moves."""

from mcp_server.kernel import RuleSet


class DungeonWorld(RuleSet):
    id = "dungeon_world"
    aliases = ("Dungeon World", "DW", "moves")
