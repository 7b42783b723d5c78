"""A call costs the same on a long campaign. These tests count work and never time it."""

import pytest

from mcp_server.referee import Referee
from mcp_server.referee.undone import MOST_UNFILED
from mcp_server.store import open_store
from mcp_server.store.backend import Transaction
from tests.databases import connect, is_postgres, run_sql
from tests.store.saves import save

ENTRIES = 20_000
NUMBERS = f"WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {ENTRIES})"
ROWS_READ = """
    SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
    WHERE relnamespace = current_schema()::regnamespace"""


def lengthen(location):
    """Few keys and one fingerprint tempt a planner to walk backwards instead of seeking."""
    with connect(location) as database:
        database.execute(f"{NUMBERS} INSERT INTO entries SELECT 1, n, 'hash', 'same', 'body' FROM numbers")
        database.execute(f"{NUMBERS} INSERT INTO versions SELECT 1, 'k' || (n % 3), n, 'value' FROM numbers")
        database.execute(f"UPDATE campaigns SET head = {ENTRIES}")


def call(journal):
    for key in ("old", "k1", "missing"):
        journal.entity(key)
        journal.entity_before(key, journal.head // 2)
    journal.entries_changing("old")
    journal.entries_changing("missing", journal.head // 2)
    journal.find("same")
    journal.find("missing")
    journal.entry(1, with_changes=True)
    journal.keys_changed_since(journal.head - 2)
    next(journal.entries(with_changes=True))
    next(journal.entries(newest_first=True, with_changes=True))
    journal.append("body", {"k1": "value"}, fingerprint="new")


def work_of_a_call(store):
    """Rows that PostgreSQL read, or tens of instructions that SQLite ran."""
    with store.write("ada", "crypt") as journal:
        transaction = journal._transaction
        if is_postgres(store.place):
            before = transaction.value(ROWS_READ)
            call(journal)
            return transaction.value(ROWS_READ) - before
        steps = []
        transaction._connection.raw.set_progress_handler(lambda: steps.append(1), 10)
        call(journal)
        return len(steps)


@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
def test_a_call_never_walks_the_journal(location, statistics):
    save(location, {"old": "1"})
    if statistics == "stale":
        run_sql(location, "ANALYZE")
    with open_store(location) as store:
        lengthen(location)
        if statistics == "fresh":
            run_sql(location, "ANALYZE")
        assert 0 < work_of_a_call(store) < ENTRIES / 50


def rows_of_the_last_undo(store, undos, monkeypatch):
    """Roll after roll is taken back, and each undo reopens the one before."""
    referee, call, rows = Referee(store), {"campaign": f"after {undos}"}, []
    referee.call("open_campaign", call | {"rules": ["d20"]})
    for _ in range(undos + 2):
        referee.call("roll_dice", call | {"dice": "1d6"})
    for _ in range(undos):
        referee.call("undo", call | {"reason": "r"})
    fetch = Transaction.rows

    def counted(*arguments):
        rows.extend(found := fetch(*arguments))
        return found

    with monkeypatch.context() as patch:
        patch.setattr(Transaction, "rows", counted)
        referee.call("undo", call | {"reason": "r"})
    return len(rows)


def test_an_undo_reads_no_more_after_many_undos(location, monkeypatch):
    with open_store(location) as store:
        few, many = (rows_of_the_last_undo(store, n * MOST_UNFILED + 2, monkeypatch) for n in (1, 3))
    assert 0 < many <= few + 1  # The one is the second campaign's name.
