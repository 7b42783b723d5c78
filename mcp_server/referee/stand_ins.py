"""What takes the place of a rule set that is not at hand, so that its campaigns can still be read."""

from dataclasses import dataclass

from mcp_server.kernel import Character, Refusal, RuleSet, Table
from mcp_server.kernel.commands import NewCharacter
from mcp_server.kernel.protocols import Sheets
from mcp_server.words import Fields, Secret, msg, public


@dataclass(frozen=True)
class _AsStored(Sheets):
    rules: str

    def fill(self, table: Table, character: Character, new: NewCharacter) -> None:
        raise Refusal(msg("rules-not-in-use", rules=public(self.rules)))

    def describe(self, table: Table, character: Character) -> Fields:
        # Only the missing rules know how much of their block players may see.
        block = character.blocks.get(self.rules)
        return {self.rules: Secret(block)} if block and isinstance(block, dict) else {}


class WithStandIns(dict[str, RuleSet]):
    def __missing__(self, key: str) -> RuleSet:
        return RuleSet(id=key, sheets=_AsStored(key))
