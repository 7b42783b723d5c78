"""The PostgreSQL back end: a pool of connections, and a row lock for each campaign."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from types import MappingProxyType
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from psycopg.sql import Literal
from psycopg_pool import ConnectionPool

from mcp_server.store.backend import Backend, Connection, Mode, Row, Value
from mcp_server.store.errors import Duplicate, Fault, StoreError

POOL_SIZE = 10
# Writes share this advisory lock, and a migration takes it alone.
_FORMAT_LOCK = int.from_bytes(b"rulekeep")
# The isolation level is stated because a write must see what it waited for, whatever the server's default.
_BEGIN: dict[Mode, str] = {
    # Statements that are sent together are a transaction, which needs no trip to end it.
    "glance": "{settings}",
    "read": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {settings}",
    "write": "BEGIN ISOLATION LEVEL READ COMMITTED; {settings};"
    # A replica that froze or vanished must not hold its campaign for ever.
    " SET LOCAL idle_in_transaction_session_timeout = '60s';"
    f" SELECT pg_advisory_xact_lock_shared({_FORMAT_LOCK})",
    "migrate": "BEGIN ISOLATION LEVEL READ COMMITTED; {settings};"
    f" SELECT pg_advisory_xact_lock({_FORMAT_LOCK})",
}
_SEARCH_PATH = re.compile(r"(?<!\S)(?:-c\s*|--)search[_-]path=((?:\\.|\S)*)", re.IGNORECASE)
# By SQLSTATE, or by its first two characters.
_FAULTS = {
    "55P03": Fault.LOCKED,
    "40P01": Fault.LOCKED,
    "25006": Fault.READ_ONLY,
    "42501": Fault.READ_ONLY,
    "53100": Fault.FULL,
    "42P01": Fault.DAMAGED,
    "42703": Fault.DAMAGED,
    "XX001": Fault.DAMAGED,
    "XX002": Fault.DAMAGED,
    "23": Fault.DAMAGED,
    "08": Fault.UNREACHABLE,
    "57": Fault.UNREACHABLE,
    "": Fault.UNREACHABLE,
}


class _Connection(Connection):
    """Borrowed at the first statement, which shares its trip to the server with the transaction's begin."""

    def __init__(self, pool: ConnectionPool[psycopg.Connection[Row]], begin: str, place: str) -> None:
        self._pool, self._begin, self._place = pool, begin, place
        self._cursor: psycopg.Cursor[Row] | None = None

    def run(self, sql: str, values: Sequence[Value] = ()) -> list[Row]:
        if values:
            sql = sql.replace("%", "%%").replace("?", "%s")
        try:
            cursor = self._cursor.execute(sql, values or None) if self._cursor else self._first(sql, values)
            return [] if cursor.rownumber is None else cursor.fetchall()
        except psycopg.Error as error:
            # The original quotes rows, which could hold a seed.
            raise _explained(error, self._place) from None

    def give_back(self) -> None:
        if self._cursor:
            raw, self._cursor = self._cursor.connection, None
            if raw.info.transaction_status != TransactionStatus.IDLE:
                with suppress(psycopg.Error):
                    raw.rollback()
            self._pool.putconn(raw)

    def _first(self, sql: str, values: Sequence[Value]) -> psycopg.Cursor[Row]:
        """It only looks something up, so it may be sent again, and a server's log may show its values."""
        # After a server restart every pooled connection is dead, and only its use shows it.
        stale_allowed = POOL_SIZE
        while True:
            raw = self._pool.getconn()
            self._cursor = cursor = raw.cursor()
            try:
                cursor.execute(f"{self._begin}; {psycopg.ClientCursor(raw).mogrify(sql, values or None)}")
            except psycopg.Error:
                if not (raw.broken and stale_allowed):
                    raise
                self.give_back()
                stale_allowed -= 1
            else:
                while cursor.nextset():
                    pass
                return cursor

    def commit(self) -> None:
        try:
            super().commit()
        except StoreError:
            if not (self._cursor and self._cursor.connection.broken):
                raise
            raise StoreError(
                f"The store at {self._place} went away while saving, so the change is either stored "
                "whole or not at all. Look at the log before you repeat it."
            ) from None


class Postgres(Backend):
    dialect = MappingProxyType(
        {
            "id": "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
            # Byte order, as in SQLite: it is faster, and no upgrade of a locale can spoil an index.
            "name": 'TEXT COLLATE "C"',
            "by_key": "",
            "for_update": " FOR UPDATE",
        }
    )
    list_tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"

    def __init__(self, url: str, wait: float) -> None:
        given = _parsed(url)
        self.place = _place(given)
        self._settings = f"SET LOCAL lock_timeout = {math.ceil(wait * 1000) or 1}" + _take_search_path(given)
        options: dict[str, Any] = {
            "application_name": "rulekeeper",
            "connect_timeout": math.ceil(wait) or 1,
            "keepalives_idle": 30,
            "tcp_user_timeout": 30_000,
            **given,
            "client_encoding": "UTF8",
            "autocommit": True,
            # A plan prepared while the tables were small would go on scanning them once they are large.
            "prepare_threshold": None,
        }
        self._check_server(options)
        self._pool: ConnectionPool[psycopg.Connection[Row]] = ConnectionPool(
            kwargs=options, min_size=1, max_size=POOL_SIZE, timeout=wait, reconnect_timeout=wait, open=True
        )

    @contextmanager
    def begin(self, mode: Mode) -> Iterator[Connection]:
        connection = _Connection(self._pool, _BEGIN[mode].format(settings=self._settings), self.place)
        try:
            yield connection
        finally:
            connection.give_back()

    def back_up(self, version: int) -> None:
        """A server's backups are its operator's; a step that fails is rolled back."""

    def close(self) -> None:
        super().close()
        self._pool.close()

    def _check_server(self, options: dict[str, Any]) -> None:
        """Connect once by hand: the pool would only time out, and never say why."""
        try:
            with psycopg.connect(**options) as probe:
                encoding = probe.info.parameter_status("server_encoding")
        except psycopg.Error as error:
            raise _explained(error, self.place) from None
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StoreError(
                f"The database at {self.place} keeps text as {encoding}. Create it with ENCODING 'UTF8'."
            )


def _parsed(url: str) -> dict[str, Any]:
    """Refuse any URL in which a piece of the password could pass for a host, a port or a name."""
    before_last_at = url.removeprefix("postgresql://").rpartition("@")[0]
    with suppress(psycopg.Error, UnicodeError):
        given = conninfo_to_dict(url)
        if not re.search("[@/]", before_last_at) and re.fullmatch("[0-9,]*", str(given.get("port", ""))):
            return given
    raise StoreError(
        "The database URL cannot be read. Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with %40 for @, %2F for / and %25 for % inside any part."
    )


def _take_search_path(given: dict[str, Any]) -> str:
    """Out of `options`, as SQL for each transaction. PgBouncer refuses that parameter, or drops it unsaid."""
    paths = _SEARCH_PATH.findall(given.get("options", ""))
    if not paths:
        return ""
    given["options"] = _SEARCH_PATH.sub("", given["options"]).strip()
    path = Literal(re.sub(r"\\(.)", r"\1", paths[-1])).as_string()
    return f"; SELECT set_config('search_path', {path}, true)"


def _place(given: dict[str, Any]) -> str:
    user = f"{given['user']}@" if "user" in given else ""
    port = f":{given['port']}" if "port" in given else ""
    return f"postgresql://{user}{given.get('host', '')}{port}/{given.get('dbname', '')}"


def _explained(error: psycopg.Error, place: str) -> StoreError:
    state = error.sqlstate or ""
    detail = error.diag.message_primary or str(error).partition("\n")[0]
    if state == "23505" and not (error.diag.constraint_name or "").endswith("_pkey"):
        return Duplicate(detail)
    return (_FAULTS.get(state) or _FAULTS.get(state[:2], Fault.FAILED)).at(place, detail)
