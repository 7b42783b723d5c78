"""What the player sees. The dice come from the journal, so the story cannot misquote them unseen."""

from rich.console import Console
from rich.text import Text

from mcp_server.cli.terminal import harmless
from mcp_server.language import word
from mcp_server.referee.entries import Record, event
from mcp_server.referee.text import change_lines, roll_line

_OVERRIDING_TOOLS = ("undo", "update_character")


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False)

    def story(self, text: str) -> None:
        self._console.print(Text(f"\n{harmless(text)}"))

    def aside(self, text: str) -> None:
        self._console.print(Text(harmless(text), "dim"), soft_wrap=True)

    def entry(self, number: int, record: Record) -> None:
        marks = event(number, record)
        lines = [f"{word(mark)}: {marks[mark]}" for mark in ("ruling", "bonus") if mark in marks]
        if record.tool in _OVERRIDING_TOOLS:
            lines.append(f"{record.tool}: {record.arguments.get('reason', '')}")
        if not record.conceals:
            lines += map(roll_line, record.result.get("rolls", ()))
            lines += change_lines(record.result.get("changes", {}))
        for line in lines:
            self._console.print(Text(f"  │ {harmless(line)}", "cyan"))
