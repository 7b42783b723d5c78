import pytest

from mcp_server.referee import Referee, open_store
from tests.archive.saga import Shell, play_saga
from tests.prepared import copy_into


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEKEEPER_HOME", str(tmp_path / "home"))
    for name in ("RULEKEEPER_DATABASE", "RULEKEEPER_RECORD", "RULEKEEPER_STRICT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    with open_store() as store:
        yield Shell(store, tmp_path)


@pytest.fixture(scope="session")
def _played_saga():
    with open_store(":memory:") as store:
        play_saga(Referee(store))
        yield store


@pytest.fixture
def saga(shell, _played_saga):
    """A shell whose store holds the campaign of `play_saga`."""
    copy_into(shell.store, _played_saga)
    return shell
