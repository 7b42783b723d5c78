"""Who said what at the table. It is no part of the game, so it is kept outside the entries' hashes."""

import hashlib
import json
from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from mcp_server.kernel import Stored
from mcp_server.store import Journal

_LENGTH = "story/length"


class Line(Stored):
    kind: Literal["narrator", "words", "go_on"]
    number: int = 0
    text: str = ""
    speaker: str = ""
    """The character whose player spoke. Empty before there are any."""
    character_ids: tuple[str, ...] = ()
    entry: int = 0
    """The newest entry of the log that a player's line follows, or that the narrator knew of."""
    answers: int = 0
    """Of the narrator's line: the last line that it had heard."""
    after_refusal: bool = False
    """Of the narrator's line: it may tell of a call that was refused."""


def length(journal: Journal) -> int:
    return int(journal.secret(_LENGTH) or 0)


def _line(journal: Journal, number: int) -> Line:
    return Line.model_validate_json(journal.secret(f"story/{number}") or "")


class Retelling:
    """Hands out the story in its order, up to one entry at a time."""

    def __init__(self, journal: Journal) -> None:
        self._lines = (_line(journal, number) for number in range(1, length(journal) + 1))
        self._next = next(self._lines, None)

    def up_to(self, entry: int) -> list[Line]:
        lines = []
        while self._next and self._next.entry <= entry:
            lines.append(self._next)
            self._next = next(self._lines, None)
        return lines


def newest_first(journal: Journal, *, before: int | None = None) -> Iterator[Line]:
    end = length(journal)
    for number in range(end if before is None else min(end, before - 1), 0, -1):
        yield _line(journal, number)


def lines_after(journal: Journal, number: int) -> list[Line]:
    return list(takewhile(lambda line: line.number > number, newest_first(journal)))[::-1]


def last_told(journal: Journal) -> Line | None:
    return next((line for line in newest_first(journal) if line.kind == "narrator"), None)


def number_of(journal: Journal, line: Line, identity: str) -> int | None:
    """Of the line that was added under this identity, if one was."""
    stored = journal.secret(_receipt(line, identity))
    return int(stored) if stored else None


def add(journal: Journal, line: Line, identity: str | None = None) -> int:
    number = length(journal) + 1
    journal.put_secret(f"story/{number}", line.model_copy(update={"number": number}).dump())
    journal.put_secret(_LENGTH, str(number))
    if identity:
        journal.put_secret(_receipt(line, identity), str(number))
    return number


def _receipt(line: Line, identity: str) -> str:
    sent = json.dumps([line.character_ids, identity, line.text])
    return f"story/sent/{hashlib.sha256(sent.encode()).hexdigest()[:32]}"
