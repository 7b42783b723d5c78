"""What has happened at the table, as the model is told of it."""

import json
from collections.abc import Iterable

from mcp_server.archive.told_story import Line
from mcp_server.lines import one_line
from mcp_server.referee.entries import Record
from mcp_server.referee.text import render
from mcp_server.referee.visibility import Viewer
from mcp_server.store import Entry

MOST_ENTRIES = 20


def spoken(line: Line) -> str:
    """One line whose words cannot leave their quotes, nor hold a chat template's marks."""
    who = f"The player of {_quoted(line.speaker)}" if line.speaker else "Someone without a character"
    return f"{who} asks you to go on." if line.kind == "go_on" else f"{who} says: {_quoted(line.text)}"


def in_order(narrator: Viewer, lines: Iterable[Line], entries: list[Entry]) -> str:
    done = [((entry.number, 0), _done(narrator, entry)) for entry in entries[-MOST_ENTRIES:]]
    said = [((line.entry, line.number), spoken(line)) for line in lines]
    return "\n".join(text for _, text in sorted([*done, *said]))


def is_a_players(entry: Entry) -> bool:
    seat = Record.model_validate_json(entry.body).seat
    return seat is not None and seat.role == "player"


def _done(narrator: Viewer, entry: Entry) -> str:
    shown = narrator.shown(Record.model_validate_json(entry.body), entry.number)
    by = "a player pressed this" if is_a_players(entry) else "the game master did this"
    title = one_line(narrator.log_line(entry)["text"])
    result = render(shown.result, narrator.reader, shown.places)
    indented = (f"  {line}" for line in result.splitlines())
    return "\n".join([f"Referee, entry {entry.number} ({by}; it is applied already): {title}", *indented])


def _quoted(text: str) -> str:
    return one_line(json.dumps(text, ensure_ascii=False)).replace("<", "\\u003c")
