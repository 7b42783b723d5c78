"""SQLite before 3.51.3 can lose commits when one of them overlaps a checkpoint. Here none can."""

import sqlite3
from contextlib import closing

import pytest

from mcp_server.store import open_store
from mcp_server.store.write_ahead import FULL_BYTES
from tests.store.saves import play, unbroken

LARGE = "x" * 500_000


@pytest.fixture
def checkpoints(tmp_path, monkeypatch):
    """For each checkpoint, whether a rival could have begun to write as it started."""
    connect, seen = sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(tmp_path / "rulekeeper.db", timeout=0, isolation_level=None)) as rival:
                try:
                    rival.execute("BEGIN IMMEDIATE")
                    seen.append("open")
                except sqlite3.OperationalError:
                    seen.append("locked")

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    return seen


def test_the_log_reaches_the_database_only_while_every_writer_is_locked_out(tmp_path, checkpoints):
    database, log = tmp_path / "rulekeeper.db", tmp_path / "rulekeeper.db-wal"
    with open_store(tmp_path) as one, open_store(tmp_path) as other:
        for turn in range(30):
            size, before = database.stat().st_size, len(checkpoints)
            play((one, other)[turn % 2], {"map": f"{turn}{LARGE}"})
            assert database.stat().st_size == size or len(checkpoints) > before
            assert log.stat().st_size < FULL_BYTES + 2 * len(LARGE)
        assert len(unbroken(one)) == 30
    # 15 MB fill the log three times.
    assert checkpoints == ["locked"] * 3


def test_a_reader_that_holds_the_log_stops_no_write_and_the_log_shrinks_after_it(tmp_path):
    log = tmp_path / "rulekeeper.db-wal"
    with open_store(tmp_path) as store:
        play(store, {})
        with store.read(store.owners()[0], store.names(store.owners()[0])[0]):
            for turn in range(12):
                play(store, {"map": f"{turn}{LARGE}"})
            assert log.stat().st_size > 12 * len(LARGE)
        play(store, {})
        assert (log.stat().st_size, len(unbroken(store))) == (FULL_BYTES, 14)
