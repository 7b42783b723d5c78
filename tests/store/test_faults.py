"""Faults that both back ends can have."""

import pytest

from mcp_server.store import StoreError, open_store
from tests.databases import run_sql
from tests.store.saves import play, process, save, unbroken


def test_a_newer_store_asks_for_an_upgrade(location):
    save(location)
    run_sql(location, "UPDATE rulekeeper SET format = 99")
    with pytest.raises(StoreError, match=r"newer Rulekeeper \(format 99.*Upgrade"):
        open_store(location)
    assert run_sql(location, "SELECT format FROM rulekeeper") == [(99,)]


def test_a_running_server_stops_writing_once_a_newer_one_has_migrated(location):
    with open_store(location) as store:
        run_sql(location, "UPDATE rulekeeper SET format = 99")
        with pytest.raises(StoreError, match="newer Rulekeeper"):
            play(store, {})


def test_another_programs_database_is_not_taken_over(location):
    run_sql(location, "CREATE TABLE recipes (name TEXT)")
    with pytest.raises(StoreError, match="not a Rulekeeper store"):
        open_store(location)


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM rulekeeper",
        "DROP TABLE versions",
        "UPDATE campaigns SET head = 0",
        "UPDATE campaigns SET updated = 'soon'",
    ],
)
def test_a_store_with_parts_missing_or_wrong_is_called_damaged(location, damage):
    save(location, {"hero": "1"})
    run_sql(location, damage)
    with pytest.raises(StoreError, match=r"is damaged.*backup"), open_store(location) as store:
        store.campaigns("ada")
        play(store, {"hero": "2"})
    assert run_sql(location, "SELECT number FROM entries") == [(1,)]


def test_a_write_cannot_be_committed_after_its_caller_swallowed_a_fault(location):
    save(location)
    run_sql(location, "DROP TABLE secrets")
    with open_store(location) as store:
        with pytest.raises(StoreError, match="is damaged"), store.write("ada", "crypt") as journal:
            journal.append("half a call", {})
            with pytest.raises(StoreError):
                journal.put_secret("seed", "s")
        assert unbroken(store) == []


def test_a_walk_passes_over_dropped_entries_so_that_the_gap_can_be_reported(location):
    save(location, *[{"hero": "1"}] * 30)
    run_sql(location, "DELETE FROM entries WHERE number BETWEEN 2 AND 28 OR number = 30")
    with open_store(location) as store, store.read("ada", "crypt") as journal:
        assert (journal.head, [entry.number for entry in journal.entries(with_changes=True)]) == (30, [1, 29])


def test_a_lock_held_by_another_process_ends_the_wait_and_then_passes(location):
    save(location, {})
    code = """
        with open_store(location) as store, store.write("ada", "crypt"):
            print("locked"); input()
    """
    with open_store(location, wait=0.3) as store:
        with process(code, location) as holder:
            holder.stdout.readline()
            with pytest.raises(StoreError, match=r"is locked.*Try again"):
                play(store, {})
            holder.communicate("\n")
        play(store, {})
        assert len(unbroken(store)) == 2


def test_a_write_inside_a_write_is_refused_rather_than_stuck(location):
    save(location)
    with open_store(location, wait=0.3) as store, store.write("ada", "crypt"):  # noqa: SIM117
        with pytest.raises(StoreError, match="is locked"):
            play(store, {})
