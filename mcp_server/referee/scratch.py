"""A game that lives in memory alone and keeps no log, for simulations."""

from collections.abc import Sequence
from typing import Any

from mcp_server.kernel import Table
from mcp_server.kernel.campaign import SETTINGS, Settings
from mcp_server.kernel.state import Overlay
from mcp_server.referee.engine import look_at, perform
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.shelf import INSTALLED
from mcp_server.referee.structured import worded
from mcp_server.words import Fields, Reader


class ScratchGame:
    def __init__(
        self, seed: str, rules: Sequence[str] = (), rulebook: Rulebook | None = None, **settings: Any
    ) -> None:
        """By default with the default rules."""
        self.seed, self.rulebook = seed, rulebook or INSTALLED.rulebook(rules)
        self.state = Overlay(
            changes={SETTINGS: Settings(rules=list(rules or self.rulebook.rule_sets), **settings).dump()}
        )
        self._entries = 0

    def fork(self, seed: str) -> "ScratchGame":
        """The same position with other dice to come."""
        other = ScratchGame(seed, rulebook=self.rulebook)
        other.state, other._entries = Overlay(changes=self.state.changes), self._entries
        return other

    @property
    def table(self) -> Table:
        return look_at(self.state, self.rulebook)

    def keep(self, table: Table) -> None:
        """Take over what was changed on a table of this game."""
        self.state.changes |= table.drafts.changes()

    def call(self, tool: str, /, **arguments: Any) -> Fields:
        self._entries += 1
        command = self.rulebook.command_model(tool).read(arguments)
        performed = perform(self.state, self.rulebook, self.seed, self._entries, tool, command)
        self.state.changes |= performed.changes or {}
        return worded(performed.facts, Reader.narrator()).result
