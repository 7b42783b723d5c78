"""A ranked search of the notes that forgives word forms, accents and compounds, in English and German.

The index is SQLite's full-text search, in memory and beside any store. The journal stays the only record: a
process builds the index at its first search, and then adds only what was noted since.
"""

import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from mcp_server.kernel import Table
from mcp_server.story import notes
from mcp_server.story.notes import NOTEBOOK, Note, Notebook
from mcp_server.story.word_forms import plain, read_query
from mcp_server.words import glossary

MOST_RANKED = 60
"""Of the notes that have a word, so many of the newest compete, however many there are."""
MOST_KEPT_BYTES = 32_000_000


def _phrases(forms: Iterable[str]) -> str:
    return "(" + " OR ".join(f'"{form}"' for form in forms) + ")"


class Index:
    def __init__(self) -> None:
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(
            "CREATE VIRTUAL TABLE notes USING fts5(text, secret UNINDEXED, tokenize=trigram)"
        )
        self.count = 0
        self.size = 0
        self.as_of: tuple[int, str] | None = None
        """The number and hash of the entry at which it was last brought up to date."""

    def clear(self) -> None:
        self._database.execute("DELETE FROM notes")
        self.count = self.size = 0

    def catch_up(self, table: Table) -> None:
        count = table.entity(NOTEBOOK, Notebook).count
        new = notes.read(table, range(self.count + 1, count + 1))
        rows = [(note.id, plain(f"{note.about or ''} {note.text}"), note.secret) for note in new]
        self._database.executemany("INSERT INTO notes (rowid, text, secret) VALUES (?, ?, ?)", rows)
        self.count = count
        self.size += sum(100 + 5 * len(text) for _, text, _ in rows)

    def having(self, query: list[list[str]], *, secrets: bool, before: int | None = None) -> Iterator[int]:
        """The ids of the notes with some form of every word, the newest first."""
        sql = "SELECT rowid FROM notes WHERE notes MATCH ? AND rowid < ? AND secret <= ? ORDER BY rowid DESC"
        wanted = " AND ".join(map(_phrases, query))
        return (
            number for (number,) in self._database.execute(sql, (wanted, before or self.count + 1, secrets))
        )

    def text(self, number: int) -> str:
        return str(self._database.execute("SELECT text FROM notes WHERE rowid = ?", (number,)).fetchone()[0])


class Indexes:
    """Those of the campaigns that were searched last."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Index] = OrderedDict()
        self._lock = threading.Lock()

    @contextmanager
    def of(self, key: Hashable) -> Iterator[Index]:
        """Taken out while it is used, so that a second search of the same campaign makes its own."""
        with self._lock:
            index = self._kept.pop(key, None) or Index()
        yield index
        with self._lock:
            self._kept[key] = index
            while (
                len(self._kept) > 1
                and sum(each.size + 100_000 for each in self._kept.values()) > MOST_KEPT_BYTES
            ):
                self._kept.popitem(last=False)


def with_every_word(
    table: Table, index: Index, query: str, *, secrets: bool, before: int | None
) -> Iterator[Note]:
    """The newest first."""
    forms = read_query(query)
    return notes.read(table, index.having(forms, secrets=secrets, before=before) if forms else ())


def ranked(table: Table, index: Index, query: str, *, secrets: bool) -> Iterator[Note]:
    """The best first. Only notes that the reader may see count, also towards how rare a word is."""
    forms = read_query(query)
    hits = [list(islice(index.having([word], secrets=secrets), MOST_RANKED)) for word in forms]
    # If one word's notes are all here, so are those that have every word.
    may_lack_some = len(forms) > 1 and all(len(found) == MOST_RANKED for found in hits)
    with_all = islice(index.having(forms, secrets=secrets), MOST_RANKED) if may_lack_some else ()
    weights = [1 + 4 / (1 + len(found)) ** 0.5 for found in hits]
    about = {
        note.id
        for name in notes.subjects_called(table, query)
        for note in notes.gathered(table, name, 2, secrets=secrets)
    }

    def score(number: int) -> tuple[float, int]:
        text = index.text(number)
        points = sum(weight * _fit(word, text) for word, weight in zip(forms, weights, strict=True))
        return points + (number in about), number

    return notes.read(
        table, sorted({*about, *with_all, *(n for found in hits for n in found)}, key=score, reverse=True)
    )


def akin(table: Table, index: Index, query: str, *, secrets: bool) -> Iterator[Note]:
    """The notes with another word for the same thing, such as "swore" for "oath". The newest first."""
    forms = {form for word in read_query(query) for form in word}
    families = ([plain(name).strip() for name in names] for names in glossary("akin").values())
    starts = [f" {word}" for family in families if not forms.isdisjoint(family) for word in family]
    return notes.read(table, index.having([starts], secrets=secrets) if starts else ())


def _fit(forms: list[str], text: str) -> float:
    """A whole word counts most, then the start of one, then a part."""
    fits = (
        (f" {form.strip()} " in text) + (f" {form.strip()}" in text) * 3 + (form in text) * 2
        for form in forms
    )
    return max(fits) / 6
