"""Prints the demo: what is said at the table, the narrator's calls, and the server's own answers."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from rich.console import Console
from rich.panel import Panel
from rich.rule import Rule
from rich.text import Text

from mcp_server.cli.clients.connection import Refused, Result
from mcp_server.cli.terminal import within
from mcp_server.words import Fields, Phrase, Reader, msg, public

WIDEST = 100
NAME_WIDTH = 10


class Stage:
    def __init__(self, server: Callable[[str, Mapping[str, Any]], Result], seed: str, language: str) -> None:
        self.server, self.seed = server, seed
        self._reader = Reader(language)
        self._campaign = ""
        self._console = Console(highlight=False)
        self._console.width = min(self._console.width, WIDEST)

    def words(self, phrase: Phrase) -> str:
        return self._reader.words(phrase) or ""

    def announce(self, text: Phrase) -> None:
        self._console.print()
        self._console.print(Panel(self._text(text), title="Rulekeeper", border_style="cyan", padding=(0, 2)))

    def heading(self, title: Phrase) -> None:
        self._console.print()
        self._console.print(Rule(self._text(title, "bold"), align="left", style="dim"))

    def open(self, campaign: str, rules: str, *characters: Fields) -> None:
        self._campaign = campaign
        self.prepare(
            "open_campaign", rules=[rules], language=self._reader.language, seed=f"{self.seed}/{rules}"
        )
        self.prepare("add_characters", characters=list(characters))

    def prepare(self, tool: str, **arguments: Any) -> Result:
        """A call that is not shown."""
        return self.server(tool, {"campaign": self._campaign} | arguments)

    def narrate(self, text: Phrase) -> None:
        self._row(self.words(msg("demo-narrator-phrase")), "bold magenta", self._text(text))

    def player(self, name: str, text: Phrase) -> None:
        self._console.print()
        self._row(name, "bold green", self._text(text))

    def call(self, tool: str, **arguments: Any) -> Fields:
        self._show_call(tool, arguments)
        result = self.prepare(tool, **arguments)
        self._row("Rulekeeper", "bold cyan", self._text(result.text, "cyan"))
        return result.data

    def blunder(self, tool: str, **arguments: Any) -> None:
        """A call that breaks a rule."""
        try:
            self.call(tool, **arguments)
        except Refused as refusal:
            refused = msg("demo-refused", why=public(str(refusal)))
            self._row("Rulekeeper", "bold cyan", self._text(refused, "yellow"))

    def _show_call(self, tool: str, arguments: Fields) -> None:
        written = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in arguments.items())
        self._row("", "", Text.assemble((tool, "bold"), self._text(f"({', '.join(written)})", "dim")))

    def _row(self, name: str, style: str, text: Text) -> None:
        margin = self._text(f"{name:>{NAME_WIDTH}}  ", style)
        for line in text.wrap(self._console, max(self._console.width - len(margin), 1), overflow="fold"):
            line.rstrip()
            self._console.print(Text.assemble(margin, line))
            margin = Text(" " * len(margin))

    def _text(self, phrase: Phrase, style: str = "") -> Text:
        return Text(within(self._console.encoding, self.words(phrase)), style)
