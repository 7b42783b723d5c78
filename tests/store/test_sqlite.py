"""What only a file can suffer, and how it is written."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from mcp_server.store import StoreError, open_store
from tests.databases import run_sql
from tests.store.saves import output_of, play, save, unbroken

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs user ids and resource limits")
TRY_TO_PLAY = """
    try:
        with open_store(location) as store, store.write("ada", "crypt", create=True) as journal:
            journal.append("x" * 500_000, {"hero": "lost"})
    except StoreError as error:
        print(error)
"""


@pytest.fixture
def file(tmp_path):
    save(tmp_path, *[{"hero": "x" * 500}] * 100)
    return tmp_path / "rulekeeper.db"


def assert_refused_untouched(file, message):
    before = file.read_bytes()
    with pytest.raises(StoreError, match=message) as refusal, open_store(file.parent) as store:
        unbroken(store)
    assert str(file) in str(refusal.value)
    assert file.read_bytes() == before


@pytest.mark.parametrize("garbage", [b"\n", b"Dear diary", b"garbage!" * 1024, bytes(8192)], ids=len)
def test_a_file_of_garbage_is_left_as_it_was(file, garbage):
    file.write_bytes(garbage)
    assert_refused_untouched(file, "not a Rulekeeper store")


@pytest.mark.parametrize("length", [50, 512, 4096, 40_960, -4096, -512, -1])
def test_a_truncated_file_is_left_as_it_was(file, length):
    file.write_bytes(file.read_bytes()[:length])
    assert_refused_untouched(file, "is damaged")


def test_an_emptied_file_does_not_cost_its_log(file):
    file.write_bytes(b"")
    log = Path(f"{file}-wal")
    log.write_bytes(b"the last calls")
    assert_refused_untouched(file, "is damaged")
    assert log.read_bytes() == b"the last calls"


def test_overwritten_pages_are_reported_when_they_are_read(file):
    data = file.read_bytes()
    file.write_bytes(data[:-16384] + b"\xff" * 16384)
    assert_refused_untouched(file, "is damaged")


def test_a_damaged_secret_is_not_quoted(tmp_path):
    with open_store(tmp_path) as store, store.write("ada", "crypt", create=True) as journal:
        journal.put_secret("seed", "unrevealed!")
    file = tmp_path / "rulekeeper.db"
    file.write_bytes(file.read_bytes().replace(b"unrevealed!", b"unrevealed\xff"))
    with (
        pytest.raises(StoreError, match="is damaged") as refusal,
        open_store(tmp_path) as store,
        store.read("ada", "crypt") as journal,
    ):
        journal.secret("seed")
    assert "unrevealed" not in str(refusal.value)


@pytest.mark.parametrize("damage", ["versions SET value = x'00'", "campaigns SET head = 'many'"])
def test_a_value_of_the_wrong_type_is_damage(file, damage):
    run_sql(file.parent, f"UPDATE {damage}")
    assert_refused_untouched(file, "is damaged")


def test_a_newer_file_is_left_as_it_was(file):
    run_sql(file.parent, "UPDATE rulekeeper SET format = 99")
    assert_refused_untouched(file, "newer Rulekeeper")


def test_another_programs_file_is_left_as_it_was(tmp_path):
    run_sql(tmp_path, "CREATE TABLE recipes (name TEXT)")
    assert_refused_untouched(tmp_path / "rulekeeper.db", "not a Rulekeeper store")


@posix_only
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o777, 0o444), (0o555, 0o666), (0o555, None)])
def test_a_read_only_file_or_folder_is_left_as_it_was(file, folder_mode, file_mode):
    # Root may write anywhere, so the child becomes nobody, who cannot enter pytest's folders.
    code = f"""
    import os
    if os.getuid() == 0:
        os.setuid(65534)
    {TRY_TO_PLAY}"""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / file.name
        if file_mode:
            shutil.copy(file, copy)
            copy.chmod(file_mode)
        Path(folder).chmod(folder_mode)
        assert "is read-only" in output_of(code, folder)
        left = [entry.read_bytes() for entry in Path(folder).iterdir()]
        assert left == ([file.read_bytes()] if file_mode else [])


@posix_only
@pytest.mark.parametrize("limit", [0, 4096, 200_000])
def test_a_full_disk_loses_nothing_and_play_goes_on_once_there_is_room(file, limit):
    code = f"""
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))
    {TRY_TO_PLAY}"""
    assert "the disk is full" in output_of(code, file.parent)
    with open_store(file.parent) as store:
        play(store, {})
        assert [entry.body for entry in unbroken(store)[99:]] == ["entry 100", "entry 101"]


def test_a_store_that_ran_full_works_again_without_being_reopened(file):
    with open_store(file.parent) as store:
        with store._backend.transaction("glance") as transaction:
            transaction.rows("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="the disk is full"):
            play(store, {"hero": "x" * 100_000})
        play(store, {})
        assert len(unbroken(store)) == 101


def test_commits_go_through_a_fully_synchronous_log(file):
    with open_store(file.parent) as store, store._backend.transaction("write") as transaction:
        assert [transaction.value(f"PRAGMA {name}") for name in ("journal_mode", "synchronous")] == ["wal", 2]


def test_a_restored_copy_goes_back_to_the_log(file, tmp_path):
    run_sql(file.parent, "PRAGMA journal_mode = DELETE")
    save(tmp_path, {})
    assert run_sql(tmp_path, "PRAGMA journal_mode") == [("wal",)]


def test_a_write_that_only_reads_touches_no_file(file):
    before = file.read_bytes()
    with open_store(file.parent) as store:
        with store.write("ada", "crypt", create=True) as journal:
            journal.entity("hero")
        assert (Path(f"{file}-wal").stat().st_size, file.read_bytes()) == (0, before)


@posix_only
def test_a_file_removed_under_a_running_server_takes_no_more_writes(file):
    with open_store(file.parent) as store:
        file.unlink()
        with pytest.raises(StoreError, match="moved or replaced"):
            play(store, {})
