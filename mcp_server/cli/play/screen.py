"""What the player sees. The dice come from the journal, so the story cannot misquote them unseen."""

from rich.console import Console
from rich.text import Text

from mcp_server.cli.terminal import harmless, harmless_lines
from mcp_server.referee.entries import Record
from mcp_server.referee.text import Writer
from mcp_server.referee.visibility import Viewer
from mcp_server.store import Entry

_OVERRIDING_TOOLS = ("undo", "update_character")
_WHAT_HAPPENED = ("rolls", "changes", "tell")


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False)

    def story(self, text: str) -> None:
        self._console.print(Text(f"\n{harmless_lines(text)}"))

    def aside(self, text: str) -> None:
        self._console.print(Text(harmless_lines(text), "dim"), soft_wrap=True)

    def correction(self, text: str) -> None:
        self._console.print(Text(f"  │ {text}", "bold yellow"), soft_wrap=True)

    def warning(self, text: str) -> None:
        self._console.print(Text(text, "yellow"), soft_wrap=True)

    def entry(self, viewer: Viewer, entry: Entry) -> None:
        record, logged = Record.model_validate_json(entry.body), viewer.log_line(entry)
        marks = (mark for mark in ("ruling", "bonus") if mark in logged)
        lines = [f"{viewer.reader.name('field', mark)}: {logged[mark]}" for mark in marks]
        if record.tool in _OVERRIDING_TOOLS:
            lines.append(logged["text"])
        else:
            shown = viewer.shown(record, entry.number)
            happened = {key: shown.result[key] for key in _WHAT_HAPPENED if key in shown.result}
            lines += Writer(viewer.reader).lines(happened, shown.places)
        for line in lines:
            self._console.print(Text(f"  │ {harmless(line)}", "cyan"))
