"""d20 horror, with called shots."""

from mcp_server.kernel import RuleSet


class D20(RuleSet):
    id = "d20"
    aliases = ("W20", "Cthulhu", "Cthulhu d20")
