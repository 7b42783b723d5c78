"""A campaign whose plug-in is gone."""

import json
import sys

import pytest

from mcp_server.kernel.campaign import SETTINGS
from mcp_server.referee import Seat
from mcp_server.web.table.snapshot import snapshot
from tests.game import Game

INSTALL = "came from the package rulekeeper-heist. Install it"


@pytest.fixture
def game(site, store):
    site.install_the_example()
    cast = {"name": "Vex", "kind": "pc", "stash": 2}, {"name": "Fence", "kind": "npc", "stash": 77}
    game = Game(*cast, store=store, rules=["heist"])
    game.call("note", text="The vault has two doors.")
    game.call("set_scene", scene="job")
    game.play("take_risk", {6: [1, 2]}, actor="Vex")
    game.play("take_risk", {6: [4, 2]}, actor="Vex")
    site.uninstall_all()
    return game


@pytest.mark.parametrize("tool", ["open_campaign", "get_state"])
def test_the_recap_is_there_and_says_what_to_install(game, tool):
    recap = game.call(tool, campaign="test")
    assert INSTALL in game.text and "The vault has two doors." in game.text
    assert recap["characters"][0]["name"] == "Vex"


def test_the_sheets_and_the_log_can_be_read(game):
    assert game["Vex"]["heist"] == {"heat": 1, "stash": 2}
    game.call("get_state", show="log")
    assert "miss" in game.text


def test_the_page_shows_it_without_controls_or_secrets(game):
    seat = Seat("local", "player", "test", {"c1"})
    page = snapshot(game.referee, seat, "")
    assert INSTALL in page["notice"] and len(page["log"]) == page["entry"]
    assert "offers" not in page and "question" not in page
    assert "77" not in game.referee.call("get_state", {"name": "Fence"}, seat=seat).text


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("take_risk", {"actor": "Vex"}),
        ("choose", {"choices": ["grab"]}),
        ("undo", {"reason": "a slip"}),
        ("open_campaign", {"language": "de"}),
        ("open_campaign", {"rules": ["heist"]}),
    ],
)
def test_nothing_can_be_changed(game, tool, arguments):
    assert INSTALL in game.refused(tool, campaign="test", **arguments)


def test_its_rules_cannot_be_dropped_while_characters_use_them(game):
    assert "Keep that in `rules`" in game.refused("open_campaign", campaign="test", rules=["d20"])


def test_it_is_exported_and_imported_and_plays_on_once_the_plug_in_is_back(game, site, rulekeeper, tmp_path):
    for name, form in (("transcript", []), ("archive", ["--archive"]), ("players", ["--players"])):
        assert rulekeeper("export", "test", "-o", tmp_path / name, *form).exit_code == 0
    for name in ("transcript", "archive"):
        assert rulekeeper("import", tmp_path / name, "--name", name).exit_code == 0
    assert INSTALL in rulekeeper("replay", tmp_path / "transcript").output
    site.install_the_example()
    assert game.call("choose", campaign="archive", choices=["grab"])["changes"]["Vex"]["stash"] == [2, 3]


def test_verify_checks_the_chain_and_says_why_not_the_rules(game, rulekeeper):
    report = rulekeeper("verify").output
    assert "Chain: ok" in report and "Rules: not checked" in report and INSTALL in report
    assert "not everything could be checked" in report


@pytest.mark.parametrize("name", ["this", "this:s", "../this", "--index-url x", "a\nb"])
def test_a_stored_name_is_never_imported_or_recommended(site, store, name):
    game = Game(store=store)
    with store.write("local", "test") as journal:
        settings = json.loads(journal.entity(SETTINGS)) | {
            "rules": [name],
            "packages": {name: f"{name} -e ."},
        }
        journal.append(journal.entry(1).body, {SETTINGS: json.dumps(settings)})
    game.call("get_state")
    assert "does not have" in game.text and "Install" not in game.text
    assert "this" not in sys.modules
