"""The SQLite back end: a private file in WAL mode, or a database in memory."""

import errno
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from types import MappingProxyType

from mcp_server.store.backend import Backend, Connection, Mode
from mcp_server.store.errors import Fault, StoreError
from mcp_server.store.sqlite_connection import SCRATCH as SCRATCH
from mcp_server.store.sqlite_connection import SqliteConnection, error_code, explained
from mcp_server.store.write_ahead import LogWatch, identity, identity_at

_SMALLEST_PAGE = 512
_IDLE_CONNECTIONS = 8
_OS_FAULTS: dict[int | None, Fault] = {
    errno.EACCES: Fault.READ_ONLY,
    errno.EPERM: Fault.READ_ONLY,
    errno.EROFS: Fault.READ_ONLY,
    errno.ENOSPC: Fault.FULL,
    errno.EDQUOT: Fault.FULL,
}
# Closing any descriptor of a file drops the process's locks on it, so no thread connects during creation.
_creating = threading.Lock()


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

    def _acquire(self, lock: "threading.Lock | threading.RLock") -> None:
        if not lock.acquire(timeout=self._wait):
            raise Fault.LOCKED.at(self.place, "another call is still using it")


class SqliteFile(_Sqlite):
    """Each transaction borrows a connection of its own, so reads never wait."""

    def __init__(self, path: Path, wait: float) -> None:
        super().__init__(str(path), wait)
        self._idle: list[SqliteConnection] = []
        self._writer = threading.Lock()
        self._making_way: set[Connection] = set()
        self._log = LogWatch(path)
        try:
            _create_private(path)
            _check_length(path)
            self._opened = identity(path.stat())
        except OSError as error:
            raise _explained_by_system(error, self.place) from error
        # Even a read would leave read-only -wal and -shm files, which outlast the user's repair.
        if not os.access(path, os.W_OK):
            raise Fault.READ_ONLY.at(self.place)

    @contextmanager
    def begin(self, mode: Mode) -> Iterator[Connection]:
        writes = mode in ("write", "migrate")
        if writes:
            self._wait_for_the_turn()
        try:
            with self._borrowed() as connection:
                try:
                    if writes:
                        self._begin_writing(connection)
                    elif mode == "read":
                        connection.run("BEGIN")
                    yield connection
                finally:
                    if connection in self._making_way:
                        self._making_way.remove(connection)
                        writes = False
        finally:
            if writes:
                self._writer.release()

    def make_way(self, connection: Connection) -> bool:
        connection.run("ROLLBACK")
        self._making_way.add(connection)
        self._writer.release()
        connection.run("BEGIN")
        return True

    def resume(self, connection: Connection) -> None:
        assert isinstance(connection, SqliteConnection)
        connection.run("ROLLBACK")
        self._wait_for_the_turn()
        self._making_way.remove(connection)
        self._begin_writing(connection)

    def _wait_for_the_turn(self) -> None:
        self._check_still_there()
        self._acquire(self._writer)

    def _begin_writing(self, connection: SqliteConnection) -> None:
        self._check_log(connection)
        connection.log_ahead()
        connection.run("BEGIN IMMEDIATE")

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
            raise explained(error, self.place) from error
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
        if identity_at(self.place) != self._opened:
            raise StoreError(
                f"The store at {self.place} was moved or replaced while it was open. "
                "Nothing was changed. Start Rulekeeper again."
            )

    def _check_log(self, connection: SqliteConnection | None) -> None:
        is_due = self._log.look()
        if connection and (is_due or self._log.is_lost) and self._log.has_no_rival:
            # What a deleted log holds can still be moved into the database. One that was emptied fails here.
            try:
                self._checkpoint(connection)
            except sqlite3.Error as error:
                if error_code(error) & 0xFF == sqlite3.SQLITE_BUSY and not self._log.is_lost:
                    raise explained(error, self.place) from None
                self._log.is_lost |= error_code(error) == sqlite3.SQLITE_IOERR_SHORT_READ
        if self._log.is_lost:
            raise StoreError(
                f"The store at {self.place} lost its write-ahead log: the -wal or -shm file beside it was "
                "deleted or replaced while it was open. Nothing was changed. Stop every Rulekeeper that uses "
                "it, start again, and check with `rulekeeper verify` that the latest entries are there."
            )

    def _checkpoint(self, connection: SqliteConnection) -> None:
        """Move the log into the database, while a second connection keeps all writers out.

        Before SQLite 3.51.3, a commit that overlaps a checkpoint can lose later commits
        (sqlite.org/wal.html#walresetbug). The modes that lock by themselves go on unlocked when they cannot.
        """
        with ExitStack() as held:
            # Beside a lost log, nobody writes, and a new connection would begin a second one.
            if not self._log.is_lost:
                guard = SqliteConnection(self.place, self._wait)
                held.callback(guard.raw.close)
                guard.patiently("BEGIN IMMEDIATE")
            connection.raw.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    @contextmanager
    def _borrowed(self) -> Iterator[SqliteConnection]:
        try:
            connection, is_new = self._idle.pop(), False
        except IndexError:
            # A new connection would begin a second log.
            self._check_log(None)
            connection, is_new = SqliteConnection(self.place, self._wait), True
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

    def _close(self, connection: SqliteConnection) -> None:
        self._log.left_by(connection)
        connection.raw.close()


class SqliteMemory(_Sqlite):
    """The database lives in one connection, so threads take turns."""

    def __init__(self, wait: float, place: str = ":memory:") -> None:
        super().__init__(place, wait)
        self._turn = threading.RLock()
        self._connection = SqliteConnection(self.place, wait)
        self._connection.configure()

    @contextmanager
    def begin(self, mode: Mode) -> Iterator[Connection]:
        self._acquire(self._turn)
        try:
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
        finally:
            self._turn.release()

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


def _explained_by_system(error: OSError, place: str) -> StoreError:
    in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
    detail = "a file stands where its folder should be" if in_the_way else error.strerror
    return _OS_FAULTS.get(error.errno, Fault.UNREACHABLE).at(place, detail)
