import pytest

from mcp_server.referee import open_store
from tests.archive.saga import Shell, play_saga


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEKEEPER_HOME", str(tmp_path / "home"))
    for name in ("RULEKEEPER_DATABASE", "RULEKEEPER_RECORD", "RULEKEEPER_STRICT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    with open_store() as store:
        yield Shell(store, tmp_path)


@pytest.fixture
def saga(shell):
    """A shell whose store holds the campaign of `play_saga`."""
    play_saga(shell.referee)
    return shell
