"""The SQLite back end: a private file in WAL mode, or a database in memory."""

import errno
import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from itertools import chain
from pathlib import Path
from types import MappingProxyType

from mcp_server.store.backend import Backend, Connection, Mode, Row, Value
from mcp_server.store.errors import Duplicate, Fault, StoreError
from mcp_server.store.write_ahead import FULL_BYTES, LogWatch

SCRATCH = "a temporary file"

_SMALLEST_PAGE = 512
_IDLE_CONNECTIONS = 8
_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",  # or macOS answers before the data has left the drive's cache
    "foreign_keys = ON",
    "wal_autocheckpoint = 0",  # see `_checkpoint`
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
_OS_FAULTS: dict[int | None, Fault] = {
    errno.EACCES: Fault.READ_ONLY,
    errno.EPERM: Fault.READ_ONLY,
    errno.EROFS: Fault.READ_ONLY,
    errno.ENOSPC: Fault.FULL,
    errno.EDQUOT: Fault.FULL,
}
# Closing any descriptor of a file drops the process's locks on it, so no thread connects during creation.
_creating = threading.Lock()


class _Connection(Connection):
    def __init__(self, place: str, wait: float) -> None:
        self._place, self._wait = place, wait
        self._logs_ahead = False
        try:
            file = "" if place == SCRATCH else place
            self.raw = sqlite3.connect(file, timeout=0, isolation_level=None, check_same_thread=False)
        except sqlite3.Error as error:
            raise _explained(error, place) from error

    def run(self, sql: str, values: Sequence[Value] = ()) -> list[Row]:
        try:
            return self._checked(self.patiently(sql, values))
        except sqlite3.Error as error:
            raise _explained(error, self._place) from None

    def patiently(self, sql: str, values: Sequence[Value] = ()) -> list[Row]:
        # SQLite's own waiting backs off so far that a busy process starves the others,
        # and it does not wait at all to switch to WAL.
        deadline = time.monotonic() + self._wait
        while True:
            try:
                return self.raw.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                if _code(error) & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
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


class _Sqlite(Backend):
    dialect = MappingProxyType(
        {
            "id": "INTEGER PRIMARY KEY AUTOINCREMENT",
            "name": "TEXT",
            # Once someone has run ANALYZE on a small store, SQLite would scan it however large it grows.
            "by_key": " INDEXED BY sqlite_autoindex_versions_1",
            "for_update": "",
        }
    )
    list_tables = "SELECT name FROM sqlite_master WHERE type = 'table'"

    def __init__(self, place: str, wait: float) -> None:
        self.place, self._wait = place, wait

    @contextmanager
    def _holding(self, lock: "threading.Lock | threading.RLock") -> Iterator[None]:
        if not lock.acquire(timeout=self._wait):
            raise Fault.LOCKED.at(self.place, "another call is still using it")
        try:
            yield
        finally:
            lock.release()


class SqliteFile(_Sqlite):
    """Each transaction borrows a connection of its own, so reads never wait."""

    def __init__(self, path: Path, wait: float) -> None:
        super().__init__(str(path), wait)
        self._path = path
        self._idle: list[_Connection] = []
        self._writer = threading.Lock()
        self._log = LogWatch(path)
        try:
            _create_private(path)
            _check_length(path)
            self._opened = path.stat()
        except OSError as error:
            raise _explained_by_system(error, self.place) from error
        # Even a read would leave read-only -wal and -shm files, which outlast the user's repair.
        if not os.access(path, os.W_OK):
            raise Fault.READ_ONLY.at(self.place)

    @contextmanager
    def begin(self, mode: Mode) -> Iterator[Connection]:
        writes = mode in ("write", "migrate")
        if writes:
            self._check_still_there()
        with self._holding(self._writer) if writes else nullcontext(), self._borrowed() as connection:
            if writes:
                self._check_log(connection)
                connection.log_ahead()
            if mode != "glance":
                connection.run("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection

    def back_up(self, version: int) -> None:
        backup = Path(f"{self.place}.format-{version}.bak")
        partial = backup.with_suffix(".partial")
        try:
            partial.unlink(missing_ok=True)
            _create_private(partial)
            with self._borrowed() as source, closing(sqlite3.connect(partial)) as target:
                source.raw.backup(target)
            partial.replace(backup)
        except sqlite3.Error as error:
            raise _explained(error, self.place) from error
        except OSError as error:
            raise _explained_by_system(error, self.place) from error
        finally:
            with suppress(OSError):
                partial.unlink()

    def close(self) -> None:
        super().close()
        with suppress(IndexError):
            while True:
                self._close(self._idle.pop())

    def _check_still_there(self) -> None:
        """SQLite would go on committing to a deleted file, and those calls would be lost."""
        with suppress(OSError):
            if os.path.samestat(self._path.stat(), self._opened):
                return
        raise StoreError(
            f"The store at {self.place} was moved or replaced while it was open. "
            "Nothing was changed. Start Rulekeeper again."
        )

    def _check_log(self, connection: _Connection | None) -> None:
        is_due = self._log.look()
        if connection and (is_due or self._log.is_lost) and self._log.has_no_rival:
            # What a deleted log holds can still be moved into the database. One that was emptied fails here.
            try:
                self._checkpoint(connection)
            except sqlite3.Error as error:
                if _code(error) & 0xFF == sqlite3.SQLITE_BUSY and not self._log.is_lost:
                    raise _explained(error, self.place) from None
                self._log.is_lost |= _code(error) == sqlite3.SQLITE_IOERR_SHORT_READ
        if self._log.is_lost:
            raise StoreError(
                f"The store at {self.place} lost its write-ahead log: the -wal or -shm file beside it was "
                "deleted or replaced while it was open. Nothing was changed. Stop every Rulekeeper that uses "
                "it, start again, and check with `rulekeeper verify` that the latest entries are there."
            )

    def _checkpoint(self, connection: _Connection) -> None:
        """Move the log into the database, while a second connection keeps all writers out.

        Before SQLite 3.51.3, a commit that overlaps a checkpoint can lose later commits
        (sqlite.org/wal.html#walresetbug). The modes that lock by themselves go on unlocked when they cannot.
        """
        with ExitStack() as held:
            # Beside a lost log, nobody writes, and a new connection would begin a second one.
            if not self._log.is_lost:
                guard = _Connection(self.place, self._wait)
                held.callback(guard.raw.close)
                guard.patiently("BEGIN IMMEDIATE")
            connection.raw.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    @contextmanager
    def _borrowed(self) -> Iterator[_Connection]:
        try:
            connection, is_new = self._idle.pop(), False
        except IndexError:
            # A new connection would begin a second log.
            self._check_log(None)
            connection, is_new = _Connection(self.place, self._wait), True
        reusable = False
        try:
            if is_new:
                connection.configure()
            reusable = True
            yield connection
        finally:
            try:
                connection.raw.rollback()
            except sqlite3.Error:
                reusable = False
            if reusable and not self.closed and len(self._idle) < _IDLE_CONNECTIONS:
                self._log.used_by(connection)
                self._idle.append(connection)
            else:
                self._close(connection)

    def _close(self, connection: _Connection) -> None:
        self._log.left_by(connection)
        connection.raw.close()


class SqliteMemory(_Sqlite):
    """The database lives in one connection, so threads take turns."""

    def __init__(self, wait: float, place: str = ":memory:") -> None:
        super().__init__(place, wait)
        self._turn = threading.RLock()
        self._connection = _Connection(self.place, wait)
        self._connection.configure()

    @contextmanager
    def begin(self, mode: Mode) -> Iterator[Connection]:
        with self._holding(self._turn):
            if mode in ("glance", "read"):
                # A journal looks no further than its head, which is snapshot enough within one thread.
                yield self._connection
                return
            if self._connection.raw.in_transaction:
                raise Fault.LOCKED.at(self.place, "this thread is already writing")
            self._connection.run("BEGIN")
            try:
                yield self._connection
            finally:
                self._connection.raw.rollback()

    def back_up(self, version: int) -> None:
        """A store in memory is always new, so there is nothing to keep."""

    def close(self) -> None:
        super().close()
        with self._turn:
            self._connection.raw.close()

    def __del__(self) -> None:
        self._connection.raw.close()


def _create_private(path: Path) -> None:
    """SQLite gives its -wal and -shm files the same permissions."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _creating, suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def _check_length(path: Path) -> None:
    """Catch the cuts that SQLite overlooks: it pads a short last page, and starts afresh on a stub."""
    try:
        logged = Path(f"{path}-wal").stat().st_size
    except FileNotFoundError:
        logged = 0
    size = path.stat().st_size
    if logged and size < _SMALLEST_PAGE:
        raise Fault.DAMAGED.at(str(path), "the file is cut short")
    if not logged and size % _SMALLEST_PAGE:
        with path.open("rb") as file:
            if file.read(6) != b"SQLite":
                raise Fault.FOREIGN.at(str(path), "file is not a database")
        raise Fault.DAMAGED.at(str(path), "the file is cut short")


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def _explained(error: sqlite3.Error, place: str) -> StoreError:
    code = _code(error)
    if code == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
        return Duplicate(str(error))
    if not code and isinstance(error, sqlite3.OperationalError):
        # Python's own message quotes the text, which could be a seed.
        return Fault.DAMAGED.at(place, "it holds text that is not UTF-8")
    return (_FAULTS.get(code) or _FAULTS.get(code & 0xFF, Fault.FAILED)).at(place, error)


def _explained_by_system(error: OSError, place: str) -> StoreError:
    in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
    detail = "a file stands where its folder should be" if in_the_way else error.strerror
    return _OS_FAULTS.get(error.errno, Fault.UNREACHABLE).at(place, detail)
