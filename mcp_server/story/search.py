"""A ranked search of the notes that forgives word forms, accents and compounds, in English and German.

The index is SQLite's full-text search, in memory and beside any store. The journal stays the only record: a
process builds the index at its first search, and then adds only what was noted since.
"""

import re
import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from mcp_server.kernel import Table
from mcp_server.kernel.names import without_spelt_umlauts, words
from mcp_server.story import notes
from mcp_server.story.notes import NOTEBOOK, Note, Notebook
from mcp_server.words import glossary

MOST_WORDS = 12
MOST_RANKED = 60
"""Of the notes that have a word, so many of the newest compete, however many there are."""
MOST_KEPT_BYTES = 32_000_000
SHORTEST_STEM = 3

_FILLER = frozenset({
    "who", "whom", "what", "where", "when", "why", "how", "which", "was", "were", "are", "the", "did", "does",
    "has", "had", "have", "for", "with", "from", "about", "that", "this", "wer", "wen", "wem", "wie", "wo",
    "wann", "warum", "welche", "welcher", "ist", "sind", "war", "hat", "haben", "von", "vom", "mit", "fur",
    "uber", "der", "die", "das", "dem", "den", "des", "ein", "eine", "im", "in", "am", "an", "zu", "zum",
    "zur", "is", "of", "to", "on", "at", "by", "it", "be", "do",
})  # fmt: skip


def _plain(text: str) -> str:
    """Lower case, without accents or spelt umlauts, and with a space on each side of every word."""
    parts = (word for start in text.split() for word in words(start) if word.isalnum())
    return f" {without_spelt_umlauts(' '.join(parts))} "


def _forms(word: str) -> list[str]:
    """What a text holds if it has some form of this word."""
    from snowballstemmer.english_stemmer import EnglishStemmer
    from snowballstemmer.german_stemmer import GermanStemmer

    if len(word) < SHORTEST_STEM or word.isdecimal():
        return [f" {word} "]
    stems = {word, EnglishStemmer().stemWord(word), GermanStemmer().stemWord(word)}
    # The stemmers leave these apart: spy and spies, wolf and wolves, gesucht and suchen, man and men.
    for stem in list(stems):
        stems |= {re.sub(pattern, other, stem) for pattern, other in _ALSO}
    return sorted(stem for stem in stems if len(stem) >= SHORTEST_STEM)


_ALSO = (
    ("i$", "y"),
    ("y$", "ie"),
    ("ve?s?$", "f"),
    ("fe?$", "ve"),
    ("^ge(.{4,})t$", r"\1"),
    ("men$", "man"),
    ("man$", "men"),
)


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
        rows = [(note.id, _plain(f"{note.about or ''} {note.text}"), note.secret) for note in new]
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


def read_query(query: str) -> list[list[str]]:
    """For each word that counts, its forms."""
    given = list(dict.fromkeys(_plain(query).split()))
    return [_forms(word) for word in ([word for word in given if word not in _FILLER] or given)[:MOST_WORDS]]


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
    families = ([_plain(name).strip() for name in names] for names in glossary("akin").values())
    starts = [f" {word}" for family in families if not forms.isdisjoint(family) for word in family]
    return notes.read(table, index.having([starts], secrets=secrets) if starts else ())


def _fit(forms: list[str], text: str) -> float:
    """A whole word counts most, then the start of one, then a part."""
    fits = (
        (f" {form.strip()} " in text) + (f" {form.strip()}" in text) * 3 + (form in text) * 2
        for form in forms
    )
    return max(fits) / 6
