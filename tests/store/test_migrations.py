from concurrent.futures import ThreadPoolExecutor

import pytest

from mcp_server.store import StoreError, open_store, schema
from tests.databases import run_sql
from tests.store.saves import play, save, unbroken

LATER_STEPS = schema.STEPS[1:]


def add_motto(transaction):
    transaction.change("ALTER TABLE campaigns ADD COLUMN motto TEXT")


def fill_motto(transaction):
    transaction.change("UPDATE campaigns SET motto = ?", "onward")


def fill_motto_and_fail(transaction):
    fill_motto(transaction)
    transaction.change("DROP TABLE secrets")
    transaction.change("DROP TABLE no_such_table")


@pytest.fixture
def release(monkeypatch):
    """Become a later release, with these steps after the first."""
    first = schema.STEPS[0]
    monkeypatch.setattr(schema, "STEPS", (first,))
    return lambda *steps: monkeypatch.setattr(schema, "STEPS", (first, *steps))


def format_of(location):
    return run_sql(location, "SELECT format FROM rulekeeper")[0][0]


def test_a_new_store_has_format_three(location):
    save(location)
    assert format_of(location) == 3


def test_reading_a_store_of_format_one_leaves_it_to_its_release(location, release, tmp_path):
    save(location, {"hero": "1"})
    release(*LATER_STEPS)
    with open_store(location) as store:
        assert unbroken(store)[0].changes == {"hero": "1"}
    assert (format_of(location), list(tmp_path.rglob("*.bak"))) == (1, [])


def test_the_first_write_shuts_out_a_server_of_format_one_that_is_still_running(location, release):
    with open_store(location) as old_server:
        play(old_server, {"hero": "1"})
        release(*LATER_STEPS)
        save(location, {"hero": "2"})
        assert format_of(location) == 3

        release()
        with pytest.raises(StoreError, match=r"newer Rulekeeper \(format 3; this release reads up to 1"):
            play(old_server, {"hero": "3"})
        with pytest.raises(StoreError, match="newer Rulekeeper"):
            open_store(location)
        assert [entry.changes["hero"] for entry in unbroken(old_server)] == ["1", "2"]


def test_the_format_is_raised_once_however_many_write_at_once(location, release):
    save(location, {})
    release(*LATER_STEPS)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: save(location, {}), range(4)))
    with open_store(location) as store:
        assert (format_of(location), len(unbroken(store))) == (3, 5)


def test_a_file_of_format_one_is_backed_up_before_the_first_write(tmp_path, release):
    save(tmp_path, {"hero": "1"})
    release(*LATER_STEPS)
    save(tmp_path, {"hero": "2"})
    (tmp_path / "rulekeeper.db.format-1.bak").replace(tmp_path / "rulekeeper.db")
    release()
    with open_store(tmp_path) as store:
        assert [entry.changes for entry in unbroken(store)] == [{"hero": "1"}]


def test_steps_run_in_order_and_keep_the_campaigns(location, release):
    save(location, {"hero": "1"})
    release(add_motto, fill_motto)
    with open_store(location) as store:
        assert unbroken(store)[0].changes == {"hero": "1"}
    assert (format_of(location), run_sql(location, "SELECT motto FROM campaigns")) == (3, [("onward",)])


def test_a_step_that_fails_is_taken_back_and_can_be_run_again(location, release):
    save(location)
    release(add_motto, fill_motto_and_fail)
    with pytest.raises(StoreError, match=r"could not be brought to format 3 .*stays at format 2"):
        open_store(location)
    assert (format_of(location), run_sql(location, "SELECT motto FROM campaigns")) == (2, [(None,)])
    assert run_sql(location, "SELECT * FROM secrets") == []
    release(add_motto, fill_motto)
    open_store(location).close()
    assert format_of(location) == 3


def test_a_step_runs_once_however_many_open_the_store(location, release):
    save(location)
    release(add_motto)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: save(location, {}), range(4)))
    assert format_of(location) == 2


def test_a_file_is_backed_up_first_with_what_is_still_in_its_log(tmp_path, release):
    with open_store(tmp_path) as still_running:
        play(still_running, {"hero": "1"})
        release(add_motto, fill_motto)
        open_store(tmp_path).close()
    (backup,) = tmp_path.glob("*.bak")
    assert backup.name == "rulekeeper.db.format-1.bak"
    assert backup.stat().st_mode == (tmp_path / "rulekeeper.db").stat().st_mode

    backup.replace(tmp_path / "rulekeeper.db")
    release()
    with open_store(tmp_path) as store:
        assert unbroken(store)[0].changes == {"hero": "1"}


def test_no_step_runs_if_the_backup_cannot_be_made(tmp_path, release):
    save(tmp_path)
    (tmp_path / "rulekeeper.db.format-1.bak").mkdir()
    release(add_motto)
    with pytest.raises(StoreError):
        open_store(tmp_path)
    assert format_of(tmp_path) == 1


def test_a_new_store_needs_no_backup(tmp_path, release):
    release(add_motto)
    save(tmp_path)
    assert (format_of(tmp_path), list(tmp_path.glob("*.bak"))) == (2, [])
