import os
import sys

import pytest

from mcp_server.store import StoreError, open_store
from tests.store.saves import output_of, play, save


def test_saves_live_in_rulekeeper_home_with_its_tilde_expanded(tmp_path, monkeypatch):
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path))
    monkeypatch.setenv("RULEKEEPER_HOME", "~/Meine Spiele/Größe #1 100%")
    save(None)
    assert (tmp_path / "Meine Spiele" / "Größe #1 100%" / "rulekeeper.db").is_file()


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's")
def test_an_empty_rulekeeper_home_means_the_platforms_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("RULEKEEPER_HOME", "")
    save(None)
    assert (tmp_path / "rulekeeper" / "rulekeeper.db").is_file()


def test_naming_the_file_is_as_good_as_naming_its_folder(tmp_path):
    save(tmp_path)
    with open_store(tmp_path / "rulekeeper.db") as store:
        assert store.names("ada") == ["crypt"]


def test_a_file_in_place_of_the_folder_is_named_as_the_trouble(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(StoreError, match="a file stands where its folder should be"):
        open_store(tmp_path / "notes.txt")


def test_stores_in_memory_share_nothing():
    with open_store(":memory:") as first, open_store(":memory:") as second:
        play(first)
        assert second.names("ada") == []


@pytest.mark.skipif(os.name != "posix", reason="permission bits")
def test_only_the_user_can_read_the_files(tmp_path):
    with open_store(tmp_path) as store:
        play(store)
        modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    assert modes == {"rulekeeper.db": 0o600, "rulekeeper.db-wal": 0o600, "rulekeeper.db-shm": 0o600}


def test_a_closed_store_is_a_single_file(tmp_path):
    save(tmp_path, {})
    assert [file.name for file in tmp_path.iterdir()] == ["rulekeeper.db"]


def test_a_store_in_a_folder_imports_nothing_heavy(tmp_path):
    code = "open_store(location).close(); print({'psycopg', 'platformdirs', 'pydantic'} & set(sys.modules))"
    assert output_of(code, tmp_path) == "set()"


def test_a_missing_driver_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "mcp_server.store.postgres", raising=False)
    with pytest.raises(StoreError, match="`postgres` extra"):
        open_store("postgres:///saves")
