"""Someone who looks at the table, and what they call things."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from mcp_server.kernel import Table
from mcp_server.referee import Seat
from mcp_server.referee.engine import look_at
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.text import Writer
from mcp_server.referee.visibility import Viewer
from mcp_server.store import Journal
from mcp_server.words import Fields, Phrase, Reader, msg

_TONES = {
    **dict.fromkeys(("full", "hit", "critical", "success"), "good"),
    **dict.fromkeys(("partial", "defended"), "mixed"),
    **dict.fromkeys(("miss", "failure", "fumble"), "bad"),
}
_DICE = re.compile(r"\b(\d*)d(\d+\b|%)")
_DIE_LETTER = msg("page-die-letter-phrase")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def dotted(parts: Iterable[object]) -> str:
    return " · ".join(str(part) for part in parts if part)


def verdict(reader: Reader, outcome: str, *, is_ours: bool = True) -> Fields:
    """An outcome's badge. Only the party's own luck is good or bad."""
    tone = {"tone": _TONES[outcome]} if is_ours and outcome in _TONES else {}
    return {"name": capital(reader.name("outcome", outcome))} | tone


@dataclass(frozen=True)
class Person:
    viewer: Viewer
    rulebook: Rulebook
    table: Table

    @classmethod
    def at(cls, journal: Journal, rulebook: Rulebook, seat: Seat) -> "Person":
        return cls(Viewer.of(journal, seat, person=True), rulebook, look_at(journal, rulebook))

    @property
    def reader(self) -> Reader:
        return self.viewer.reader

    @property
    def characters(self) -> list[str]:
        """The ids of those whom they play."""
        return self.viewer.seat.plays(self.viewer.journal)

    def words(self, phrase: Phrase | None) -> str:
        return self.with_own_dice(self.reader.words(phrase) or "")

    def name(self, kind: str, key: str) -> str:
        """An id that nothing names, as in an entry of release 1.0, is at least spelt as words."""
        name = self.reader.name(kind, key)
        if name == key:
            name = self.words(self.table.name_of(kind, key))
        return name.replace("_", " ") if name == key else name

    def value(self, field: str, value: Any) -> str:
        """Any part of a result that was worded for them."""
        return self.with_own_dice(Writer(self.reader).plain(value, field))

    def with_own_dice(self, text: str) -> str:
        """Notation is stored in English; German has 1W10."""
        return _DICE.sub(lambda dice: f"{dice[1]}{self.reader.words(_DIE_LETTER)}{dice[2]}", text)

    def labelled(self, field: str, value: Any) -> str:
        name = self.name("field", field)
        return name if value is True else f"{name} {self.value(field, value)}"
