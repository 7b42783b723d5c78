"""Fights, races and chases on a clock of initiative points."""

from mcp_server.kernel import RuleSet


class Initiative(RuleSet):
    id = "initiative"
    aliases = ("tick", "ticks")
