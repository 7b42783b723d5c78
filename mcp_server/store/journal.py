"""One campaign's entries and entity versions, inside one transaction."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from operator import itemgetter

from mcp_server.store.backend import Transaction
from mcp_server.store.chain import chain_hash
from mcp_server.store.lookup import CampaignRow
from mcp_server.store.recent import Known
from mcp_server.store.text import check_name, check_text

MANY_READS = 40
"""An action reads about a dozen entities. One that reads this many has a crowd to go through."""
LONG_ENTRY = 50_000
FIRST_PAGE, PAGE = 8, 200
"""Most callers want only the last few rows, so pages start small."""

# These seek the index rows just before a position, and then check that they are the ones wanted.
# Written with `key = ?`, PostgreSQL may instead walk the whole campaign backwards by entry.
_LATEST_VERSION = """
    SELECT value FROM (
        SELECT key, campaign, value FROM versions{by_key} WHERE (key, campaign, entry) < (?, ?, ?)
        ORDER BY key DESC, campaign DESC, entry DESC LIMIT 1
    ) AS nearest WHERE key = ? AND campaign = ?"""
_VERSIONS_BEFORE = """
    SELECT entry FROM (
        SELECT key, campaign, entry FROM versions{by_key} WHERE (key, campaign, entry) < (?, ?, ?)
        ORDER BY key DESC, campaign DESC, entry DESC LIMIT ?
    ) AS nearest WHERE key = ? AND campaign = ? AND entry > ?"""
_LATEST_FINGERPRINT = """
    SELECT number FROM (
        SELECT fingerprint, campaign, number FROM entries
        WHERE fingerprint IS NOT NULL AND (fingerprint, campaign, number) < (?, ?, ?)
        ORDER BY fingerprint DESC, campaign DESC, number DESC LIMIT 1
    ) AS nearest WHERE fingerprint = ? AND campaign = ?"""
# The order keeps a planner with stale statistics on the index.
_VERSIONS_BETWEEN = "FROM versions WHERE campaign = ? AND entry >= ? AND entry <= ? ORDER BY entry"


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    hash: str
    body: str
    fingerprint: str | None = None
    changes: dict[str, str | None] = field(default_factory=dict)
    """Empty unless asked for with `with_changes`. None marks a deletion."""


class Journal:
    """Entries count from 1, and `head` is the last. Use it only inside its `with` block."""

    def __init__(
        self,
        transaction: Transaction,
        campaign: CampaignRow,
        known: Known,
        make_way: Callable[[], None] | None = None,
    ) -> None:
        """`known` holds latest versions that need no fetching. The journal adds to it and keeps it true."""
        self._transaction = transaction
        self._known = known
        self._make_way, self._reads = make_way, 0
        self._campaign, self.name, self.head, self.head_hash = campaign

    def expect_long_work(self) -> None:
        """A write that `makes_way` does so now, as it does unasked after `MANY_READS` or a `LONG_ENTRY`."""
        if self._make_way:
            self._make_way()

    def entity(self, key: str) -> str | None:
        """The latest version, or None if there is none or it was deleted."""
        self._transaction.check_open()
        self._reads += 1
        if self._reads == MANY_READS:
            self.expect_long_work()
        if key not in self._known:
            self._known[key] = self._fetched(key, self.head + 1)
        return self._known[key]

    def entity_before(self, key: str, entry: int) -> str | None:
        """The latest version written by an entry before this one."""
        return self.entity(key) if entry > self.head else self._fetched(key, entry)

    def keys_changed_since(self, entry: int) -> set[str]:
        """What this entry and those after it wrote or deleted."""
        rows = self._transaction.rows(
            f"SELECT key {_VERSIONS_BETWEEN}",
            self._campaign,
            self._bounded(entry),
            self.head,
        )
        return {key for (key,) in rows}

    def entries_changing(self, key: str, after: int = 0) -> list[int]:
        """The numbers of the later entries that wrote or deleted this entity."""
        sql, wanted = _VERSIONS_BEFORE.format_map(self._transaction.backend.dialect), (key, self._campaign)
        found: list[int] = []
        size, before = FIRST_PAGE, self.head + 1
        while True:
            rows = self._transaction.rows(sql, *wanted, before, size, *wanted, self._bounded(after))
            found += (number for (number,) in rows)
            if len(rows) < size:
                return sorted(found)
            size, before = min(size * 2, PAGE), min(found[-size:])

    def append(self, body: str, changes: Mapping[str, str | None], *, fingerprint: str | None = None) -> int:
        """Add an entry with the new version of each changed entity, and return its number."""
        check_text("entry", body)
        check_name("fingerprint", fingerprint)
        for key, value in changes.items():
            check_name("entity's key", key)
            check_text("entity", value)
        number = self.head + 1
        digest = chain_hash(self.head_hash, number, body, changes)
        change = self._transaction.change
        change(
            "INSERT INTO entries (campaign, number, hash, fingerprint, body) VALUES (?, ?, ?, ?, ?)",
            *(self._campaign, number, digest, fingerprint, body),
        )
        versions = [(self._campaign, key, number, value) for key, value in changes.items()]
        for first in range(0, len(versions), PAGE):
            page = versions[first : first + PAGE]
            places = ", ".join(["(?, ?, ?, ?)"] * len(page))
            change(f"INSERT INTO versions (campaign, key, entry, value) VALUES {places}", *chain(*page))
        self._known.update((key, value) for key, value in changes.items() if key in self._known)
        self.head, self.head_hash = number, digest
        return number

    def entry(self, number: int, *, with_changes: bool = False) -> Entry | None:
        return next(self.entries(after=number - 1, before=number + 1, with_changes=with_changes), None)

    def find(self, fingerprint: str) -> Entry | None:
        """The newest entry with this fingerprint."""
        wanted = fingerprint, self._campaign
        number = self._transaction.value(_LATEST_FINGERPRINT, *wanted, self.head + 1, *wanted)
        return None if number is None else self.entry(number)

    def entries(
        self,
        *,
        after: int = 0,
        before: int | None = None,
        newest_first: bool = False,
        with_changes: bool = False,
    ) -> Iterator[Entry]:
        """The entries strictly between two numbers, fetched a page at a time."""
        after = self._bounded(after)
        before = self.head + 1 if before is None else self._bounded(before)
        size = FIRST_PAGE
        while before - after > 1:
            rows = self._transaction.rows(
                "SELECT number, hash, body, fingerprint FROM entries"
                " WHERE campaign = ? AND number > ? AND number < ?"
                f" ORDER BY number {'DESC' if newest_first else 'ASC'} LIMIT ?",
                *(self._campaign, after, before, size),
            )
            if not rows:
                return
            page = {row[0]: Entry(*row) for row in rows}
            if self._make_way and any(len(entry.body) > LONG_ENTRY for entry in page.values()):
                self._make_way()
            if with_changes:
                self._fill_changes(page)
            yield from page.values()
            after, before = (after, min(page)) if newest_first else (max(page), before)
            size = min(size * 2, PAGE)

    def secret(self, name: str) -> str | None:
        value: str | None = self._transaction.value(
            "SELECT value FROM secrets WHERE campaign = ? AND name = ?", self._campaign, name
        )
        return value

    def put_secret(self, name: str, value: str) -> None:
        """Keep a value, such as a seed, outside the entries and their hashes."""
        check_name("secret's name", name)
        check_text("secret", value)
        self._transaction.change(
            "INSERT INTO secrets (campaign, name, value) VALUES (?, ?, ?)"
            " ON CONFLICT (campaign, name) DO UPDATE SET value = excluded.value",
            *(self._campaign, name, value),
        )

    def _fetched(self, key: str, before: int) -> str | None:
        wanted = key, self._campaign
        sql = _LATEST_VERSION.format_map(self._transaction.backend.dialect)
        value: str | None = self._transaction.value(sql, *wanted, self._bounded(before), *wanted)
        return value

    def _fill_changes(self, page: dict[int, Entry]) -> None:
        rows = self._transaction.rows(
            f"SELECT key, entry, value {_VERSIONS_BETWEEN}",
            *(self._campaign, min(page), max(page)),
        )
        for key, number, value in sorted(rows, key=itemgetter(0)):
            # In a tampered store a version may have lost its entry; `verify` reports the gap.
            if number in page:
                page[number].changes[key] = value

    def _bounded(self, number: int) -> int:
        return max(0, min(number, self.head + 1))
