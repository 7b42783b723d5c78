"""Stand-ins for what Windows and macOS do to Claude Desktop's servers, as their users report it."""

import json
import sys

import platformdirs
import pytest

from mcp_server.cli.clients.folders import macos_obstacle, windows_warnings
from mcp_server.cli.clients.known import client_named
from mcp_server.cli.clients.launch import Launch
from mcp_server.referee import Referee, open_store

LOCAL = "AppData/Local"
PACKAGED = f"{LOCAL}/Packages/Claude_abc123/LocalCache/Local"


@pytest.fixture
def windows(home, monkeypatch):
    """To a packaged app's children, a folder in AppData is the package's, unless only the real one exists."""

    def become(*, packaged):
        def user_data_path(name, **_):
            real, private = home / LOCAL / name, home / PACKAGED / name
            return private if packaged and (private.exists() or not real.exists()) else real

        monkeypatch.setattr(platformdirs, "user_data_path", user_data_path)
        monkeypatch.setattr(sys, "platform", "win32")

    return become


def begin(campaign, folder=None):
    with open_store(folder) as store:
        Referee(store).call("open_campaign", {"campaign": campaign})


def campaigns():
    with open_store() as store:
        return list(store.names("local"))


def test_a_game_begun_in_the_packaged_app_is_the_shells_too_and_outside_the_package(windows, home):
    windows(packaged=True)
    begin("crypt")
    windows(packaged=False)
    assert campaigns() == ["crypt"]
    assert not (home / "AppData").exists() and not list(windows_warnings())


@pytest.mark.parametrize("place", [LOCAL, PACKAGED])
@pytest.mark.parametrize("packaged", [True, False])
def test_earlier_saves_are_found_from_either_side(windows, home, place, packaged):
    begin("crypt", home / place / "rulekeeper")
    (home / ".rulekeeper").mkdir()
    windows(packaged=packaged)
    assert campaigns() == ["crypt"]


def test_saves_in_the_package_are_named_and_the_advice_works(windows, home):
    begin("crypt", home / PACKAGED / "rulekeeper")
    windows(packaged=False)
    (warning,) = windows_warnings()
    assert "uninstalled" in warning and warning.endswith(f"{home / '.rulekeeper'}.")
    (home / PACKAGED / "rulekeeper").rename(home / ".rulekeeper")
    assert campaigns() == ["crypt"] and not list(windows_warnings())


def test_of_two_sets_of_saves_each_side_keeps_its_own_and_both_are_named(windows, home):
    begin("of the shell", home / LOCAL / "rulekeeper")
    begin("of the app", home / PACKAGED / "rulekeeper")
    windows(packaged=True)
    assert campaigns() == ["of the app"]
    windows(packaged=False)
    assert campaigns() == ["of the shell"]
    (warning,) = windows_warnings()
    assert str(home / LOCAL / "rulekeeper") in warning and str(home / PACKAGED) in warning


def test_on_macos_whatever_an_entry_needs_from_a_private_folder_is_named(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    (home / "link").symlink_to(home / "Desktop/rulekeeper")
    source = (home / "Downloads/rulekeeper").as_uri()
    desktop = client_named(("claude-desktop",))
    for launch, folder in [
        (Launch(str(home / "documents/.venv/bin/rulekeeper")), "Documents"),
        (Launch(str(home / "link")), "Desktop"),
        (Launch("/bin/uvx", ("--from", f"git+{source}@abc123")), "Downloads"),
        (Launch("/bin/rulekeeper", ("--database=~/Desktop",)), "Desktop"),
        (Launch("/bin/rulekeeper", env={"RULEKEEPER_HOME": str(home / "Documents/saves")}), "Documents"),
    ]:
        assert f"your {folder} folder" in macos_obstacle(desktop, launch)
        assert macos_obstacle(client_named(("codex",)), launch) is None
    assert macos_obstacle(desktop, Launch(str(home / "Documents2/x"), ("--campaign", "Desktop"))) is None


def test_install_and_doctor_both_name_a_private_folder(rulekeeper, home, monkeypatch):
    file = home / "settings.json"
    file.write_text(json.dumps({"mcpServers": {"rulekeeper": {"command": str(home / "Desktop/gone")}}}))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "FAIL  macOS keeps" in rulekeeper("doctor", "claude-desktop", "--file", file).stdout
    assert "macOS keeps" in rulekeeper("install", "claude-desktop", "--database", home / "Desktop").stderr
