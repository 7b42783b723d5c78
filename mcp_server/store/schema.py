"""The tables, and the ordered steps that bring an older store up to them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mcp_server.store.backend import Backend, Transaction
from mcp_server.store.errors import Fault, StoreError

_FORMAT_1 = (
    "CREATE TABLE rulekeeper (format INTEGER NOT NULL)",
    "INSERT INTO rulekeeper (format) VALUES (0)",
    """CREATE TABLE campaigns (
        id {id},
        owner {name} NOT NULL,
        name {name} NOT NULL,
        head BIGINT NOT NULL,
        head_hash TEXT NOT NULL,
        updated TEXT NOT NULL,
        UNIQUE (owner, name))""",
    """CREATE TABLE entries (
        campaign BIGINT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        number BIGINT NOT NULL,
        hash TEXT NOT NULL,
        fingerprint {name},
        body TEXT NOT NULL,
        PRIMARY KEY (campaign, number))""",
    """CREATE INDEX entries_by_fingerprint ON entries (fingerprint, campaign, number)
        WHERE fingerprint IS NOT NULL""",
    """CREATE TABLE versions (
        campaign BIGINT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        key {name} NOT NULL,
        entry BIGINT NOT NULL,
        value TEXT,
        PRIMARY KEY (key, campaign, entry))""",
    "CREATE INDEX versions_by_entry ON versions (campaign, entry)",
    """CREATE TABLE secrets (
        campaign BIGINT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        name {name} NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (campaign, name))""",
    """CREATE TABLE tokens (
        id {id},
        digest {name} NOT NULL UNIQUE,
        owner {name} NOT NULL,
        campaign BIGINT REFERENCES campaigns ON DELETE CASCADE,
        granted TEXT NOT NULL,
        created TEXT NOT NULL)""",
    "CREATE INDEX tokens_by_campaign ON tokens (campaign)",
)
_FORMAT_3 = (
    """CREATE TABLE clients (
        id {id},
        name {name} NOT NULL UNIQUE,
        metadata TEXT NOT NULL,
        used INTEGER NOT NULL)""",
    """CREATE TABLE sign_ins (
        id {id},
        token BIGINT NOT NULL REFERENCES tokens ON DELETE CASCADE,
        client {name} NOT NULL REFERENCES clients (name) ON DELETE CASCADE,
        terms TEXT NOT NULL,
        expires BIGINT NOT NULL)""",
    "CREATE INDEX sign_ins_by_token ON sign_ins (token)",
    "CREATE INDEX sign_ins_by_client ON sign_ins (client)",
    """CREATE TABLE passes (
        id {id},
        digest {name} NOT NULL UNIQUE,
        sign_in BIGINT NOT NULL REFERENCES sign_ins ON DELETE CASCADE,
        kind TEXT NOT NULL,
        expires BIGINT NOT NULL,
        spent BIGINT)""",
    "CREATE INDEX passes_by_sign_in ON passes (sign_in)",
)


def _run(transaction: Transaction, statements: tuple[str, ...]) -> None:
    for statement in statements:
        transaction.change(statement.format_map(transaction.backend.dialect))


def _create_tables(transaction: Transaction) -> None:
    _run(transaction, _FORMAT_1)


def _shut_out_older_releases(transaction: Transaction) -> None:
    """The tables stay. Entries have a new form, and the number stops releases that do not know it."""


def _add_sign_ins(transaction: Transaction) -> None:
    _run(transaction, _FORMAT_3)


# Step n turns format n - 1 into format n. Add to the end; a released step never changes.
STEPS: tuple[Callable[[Transaction], None], ...] = (_create_tables, _shut_out_older_releases, _add_sign_ins)
_NOT_NEEDED_TO_READ = (_shut_out_older_releases, _add_sign_ins)


def make_readable(backend: Backend) -> None:
    """A store whose campaigns can be read as they are keeps its format until something is written."""
    with backend.transaction("read") as transaction:
        version = _format_of(transaction)
    if any(step not in _NOT_NEEDED_TO_READ for step in STEPS[version:]):
        _migrate(backend, version)


def _migrate(backend: Backend, version: int) -> None:
    """Bring the store to the current format, one transaction a step."""
    needs_backup = version > 0
    while version < len(STEPS):
        with backend.transaction("migrate") as transaction:
            # Another process may have done the step while this one waited for the lock.
            version = _format_of(transaction)
            if version < len(STEPS):
                if needs_backup:
                    backend.back_up(version)
                    needs_backup = False
                _step(transaction, version)
                version += 1


@contextmanager
def writing(backend: Backend) -> Iterator[Transaction]:
    """A write, unless a newer release has migrated the store since this process opened it."""
    while True:
        with backend.transaction("write") as transaction:
            if (version := _stated_format(transaction)) == len(STEPS):
                yield transaction
                return
        _migrate(backend, version)


def is_current(transaction: Transaction) -> bool:
    return _stated_format(transaction) == len(STEPS)


def _step(transaction: Transaction, version: int) -> None:
    try:
        STEPS[version](transaction)
        transaction.change("UPDATE rulekeeper SET format = ?", version + 1)
    except StoreError as error:
        if not version:
            raise
        raise StoreError(
            f"The store could not be brought to format {version + 1} and stays at format {version}. {error}"
        ) from None


def _format_of(transaction: Transaction) -> int:
    tables = {name for (name,) in transaction.rows(transaction.backend.list_tables)}
    if not tables:
        return 0
    if "rulekeeper" not in tables:
        raise Fault.FOREIGN.at(transaction.backend.place, "it holds another program's tables")
    return _stated_format(transaction)


def _stated_format(transaction: Transaction) -> int:
    place = transaction.backend.place
    version = transaction.value("SELECT format FROM rulekeeper")
    if not isinstance(version, int) or version < 1:
        raise Fault.DAMAGED.at(place, "it states no format version")
    if version > len(STEPS):
        raise Fault.NEWER.at(place, f"format {version}; this release reads up to {len(STEPS)}")
    return version
