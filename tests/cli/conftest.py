"""A throw-away home folder, so that no test meets the real user's settings or saves."""

from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from mcp_server.cli import main
from mcp_server.cli.play import endpoint as endpoint_module

VARIABLES = (
    "APPDATA",
    "LOCALAPPDATA",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "CLAUDE_CONFIG_DIR",
    "CODEX_HOME",
    "GEMINI_CLI_HOME",
    "RULEKEEPER_HOME",
    "RULEKEEPER_DATABASE",
    "RULEKEEPER_API_KEY",
    "RULEKEEPER_ENDPOINT",
    "RULEKEEPER_MODEL",
    "RULEKEEPER_STRICT",
)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë's home"
    folder.mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def rulekeeper():
    def run(*arguments, typed=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)

    return run


@pytest.fixture
def waits(monkeypatch):
    asked = []
    clock = SimpleNamespace(sleep=asked.append, monotonic=endpoint_module.time.monotonic)
    monkeypatch.setattr(endpoint_module, "time", clock)
    return asked


@pytest.fixture
def play(rulekeeper, model, home, waits):
    def run(*script, typed="I try the door.\n", more=(), path=""):
        model.script += script
        fixed = ["--endpoint", model.url + path, "--model", "scripted", "--transcript", home / "game.jsonl"]
        result = rulekeeper("play", *fixed, *more, typed=typed)
        assert model.script == []
        return result

    return run
