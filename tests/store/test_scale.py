"""A call costs the same on a long campaign. These tests count work and never time it."""

import pytest

from mcp_server.store import open_store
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
