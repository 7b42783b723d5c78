"""Corrections of the engine itself. Their versions count as `RULES_VERSION`."""

from dataclasses import dataclass

from mcp_server.kernel import Table
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.corrections import Correction
from mcp_server.referee.rehearsing import doom
from mcp_server.referee.shelf import INSTALLED


@dataclass(frozen=True)
class _StateOf:
    table: Table

    def entity(self, key: str) -> str | None:
        return self.table.drafts.text(key)


def _left_a_question_in_doubt(table: Table, tool: str, command: Command) -> bool:
    if table.open_action.frozen:
        return True
    rulebook = INSTALLED.at_hand(table.settings.rules)
    is_rehearsed = tool in rulebook.tools and rulebook.tools[tool].rehearsed(command)
    return is_rehearsed and doom(_StateOf(table), rulebook, tool, command) is not None


ENGINE_CORRECTIONS = (Correction("answerable_questions", 2, _left_a_question_in_doubt),)
