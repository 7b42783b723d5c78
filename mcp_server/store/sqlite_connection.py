"""One connection to SQLite: its settings, its waiting, and what its errors mean."""

import sqlite3
import time
from collections.abc import Sequence
from itertools import chain

from mcp_server.store.backend import Connection, Row, Value
from mcp_server.store.errors import Duplicate, Fault, StoreError
from mcp_server.store.write_ahead import FULL_BYTES

SCRATCH = "a temporary file"

_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",  # or macOS answers before the data has left the drive's cache
    "foreign_keys = ON",
    "wal_autocheckpoint = 0",  # see `SqliteFile._checkpoint`
    f"journal_size_limit = {FULL_BYTES}",  # or the file would count as full for ever
)
_FAULTS = {
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_LOCKED: Fault.LOCKED,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_PERM: Fault.READ_ONLY,
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_IOERR_WRITE: Fault.FULL,  # how a quota or a file size limit shows
    sqlite3.SQLITE_IOERR_SHMOPEN: Fault.FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: Fault.FULL,
    sqlite3.SQLITE_NOTADB: Fault.FOREIGN,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_CONSTRAINT: Fault.DAMAGED,
    sqlite3.SQLITE_ERROR: Fault.DAMAGED,  # a table or a column is missing
    sqlite3.SQLITE_CANTOPEN: Fault.UNREACHABLE,
}


class SqliteConnection(Connection):
    def __init__(self, place: str, wait: float) -> None:
        self._place, self._wait = place, wait
        self._logs_ahead = False
        try:
            file = "" if place == SCRATCH else place
            self.raw = sqlite3.connect(file, timeout=0, isolation_level=None, check_same_thread=False)
        except sqlite3.Error as error:
            raise explained(error, place) from error

    def run(self, sql: str, values: Sequence[Value] = ()) -> list[Row]:
        try:
            return self._checked(self.patiently(sql, values))
        except sqlite3.Error as error:
            raise explained(error, self._place) from None

    def patiently(self, sql: str, values: Sequence[Value] = ()) -> list[Row]:
        # SQLite's own waiting backs off so far that a busy process starves the others,
        # and it does not wait at all to switch to WAL.
        deadline = time.monotonic() + self._wait
        while True:
            try:
                return self.raw.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                if error_code(error) & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            time.sleep(0.001)

    def configure(self) -> None:
        for setting in _SETTINGS:
            self.run(f"PRAGMA {setting}")

    def log_ahead(self) -> None:
        """Switching changes the file, so it waits for the first write, when the file is known to be ours."""
        if not self._logs_ahead:
            self.run("PRAGMA journal_mode = WAL")
            self._logs_ahead = True

    def _checked(self, rows: list[Row]) -> list[Row]:
        # One flipped bit turns a text into a blob, and SQLite does not mind.
        if rows and bytes in map(type, chain.from_iterable(rows)):
            raise Fault.DAMAGED.at(self._place, "it holds bytes where text belongs")
        return rows


def error_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def explained(error: sqlite3.Error, place: str) -> StoreError:
    code = error_code(error)
    if code == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
        return Duplicate(str(error))
    if not code and isinstance(error, sqlite3.OperationalError):
        # Python's own message quotes the text, which could be a seed.
        return Fault.DAMAGED.at(place, "it holds text that is not UTF-8")
    return (_FAULTS.get(code) or _FAULTS.get(code & 0xFF, Fault.FAILED)).at(place, error)
