"""The little that the store asks of a database, and the transaction built on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Literal

from mcp_server.store.errors import StoreError
from mcp_server.store.text import storable

Value = str | int | None
Row = tuple[Any, ...]
Mode = Literal["glance", "read", "write", "migrate"]
"""A glance is one statement, a read has a snapshot, and a migration excludes every write."""


class Connection(ABC):
    """A connection inside a transaction. It raises only `StoreError`."""

    @abstractmethod
    def run(self, sql: str, values: Sequence[Value] = ()) -> list[Row]:
        """Run one statement with `?` placeholders and return all its rows."""

    def commit(self) -> None:
        self.run("COMMIT")


class Backend(ABC):
    place: str
    """Where the store is, for messages. It never holds a password."""
    dialect: Mapping[str, str]
    """Fills `{id}`, `{name}`, `{by_key}` and `{for_update}` in the SQL that the back ends share."""
    list_tables: str
    closed = False

    @abstractmethod
    def begin(self, mode: Mode) -> AbstractContextManager[Connection]:
        """Lend a connection in a new transaction, and roll back what it has not committed."""

    @abstractmethod
    def back_up(self, version: int) -> None:
        """Keep a copy before a migration, if the back end can. Called with the store locked."""

    def make_way(self, connection: Connection) -> bool:
        """Turn a write that has only read into a read, if it would keep other campaigns' writes waiting."""
        return False

    def resume(self, connection: Connection) -> None:
        """Make it a write again, which sees what others have committed meanwhile."""
        raise NotImplementedError

    def close(self) -> None:
        self.closed = True

    @contextmanager
    def transaction(self, mode: Mode) -> Iterator["Transaction"]:
        if self.closed:
            raise StoreError(f"The store at {self.place} is closed. Open it again.")
        with self.begin(mode) as connection:
            transaction = Transaction(self, connection, mode)
            try:
                yield transaction
                transaction.commit()
            finally:
                transaction.refusal = StoreError("This journal is closed. Use it inside its `with` block.")


class Transaction:
    def __init__(self, backend: Backend, connection: Connection, mode: Mode) -> None:
        self.backend = backend
        self.refusal: StoreError | None = None
        self._connection = connection
        self._may_write = mode in ("write", "migrate")
        self._written = False
        self._check_unchanged: Callable[[], None] | None = None

    def make_way(self, check_unchanged: Callable[[], None]) -> None:
        """Let others write until its first change. The check raises if what it has read no longer holds."""
        if not (self._written or self._check_unchanged):
            with self._ending_on_error():
                if self.backend.make_way(self._connection):
                    self._check_unchanged = check_unchanged
                    check_unchanged()

    def rows(self, sql: str, *values: Value) -> list[Row]:
        # What cannot be stored cannot be found, and PostgreSQL would refuse to look.
        for value in values:
            if isinstance(value, str) and not storable(value):
                return []
        return self._run(sql, values)

    def row(self, sql: str, *values: Value) -> Row | None:
        rows = self.rows(sql, *values)
        return rows[0] if rows else None

    def value(self, sql: str, *values: Value) -> Any:
        row = self.row(sql, *values)
        return row[0] if row else None

    def change(self, sql: str, *values: Value) -> None:
        if not self._may_write:
            raise StoreError("This journal was opened for reading. Open it with `write` to change it.")
        if check_unchanged := self._check_unchanged:
            self._check_unchanged = None
            with self._ending_on_error():
                self.backend.resume(self._connection)
                check_unchanged()
        self._written = True
        self._run(sql, values)

    def check_open(self) -> None:
        if self.refusal:
            raise self.refusal

    def commit(self) -> None:
        self.check_open()
        # A rollback never waits for the disk, so it ends whatever only read or locked.
        if self._written:
            self._connection.commit()

    @contextmanager
    def _ending_on_error(self) -> Iterator[None]:
        self.check_open()
        try:
            yield
        except StoreError as error:
            self.refusal = error
            raise

    def _run(self, sql: str, values: Sequence[Value]) -> list[Row]:
        self.check_open()
        try:
            return self._connection.run(sql, values)
        except StoreError as error:
            # The database may have rolled back already; a caller that carried on would store half a call.
            self.refusal = error
            raise
