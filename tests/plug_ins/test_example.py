"""The example plug-in, found by its entry point and chosen by name."""

import json
import random
import subprocess
import sys
from contextlib import suppress

import click
import pytest

from mcp_server.cli.clients.launch import Launch
from mcp_server.referee import Referee, Refusal, Seat
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.tools.listing import all_rules, tool_list
from mcp_server.web.table.snapshot import playing_tools, snapshot
from tests import cast
from tests.game import Game
from tests.random_calls import NAMES, random_call

VEX = {"name": "Vex", "kind": "pc", "scores": {"nerve": 3}}
KIT = {"name": "Kit", "kind": "pc"}
VEXS_SEAT = Seat("local", "player", "test", {"c1"})


@pytest.fixture(autouse=True)
def _installed(site):
    site.install_the_example()


@pytest.fixture
def game(store):
    return Game(VEX, KIT, store=store, rules=["Heist"])


def arguments_of(tools, name):
    return next(tool for tool in tools if tool["name"] == name)["inputSchema"]["properties"]


@pytest.mark.parametrize(
    ("more", "exact"),
    [
        # Of n dice, none is a six in 5**n throws and all are below four in 3**n.
        ({}, {"full": "91/216", "partial": "49/108", "miss": "1/8"}),
        ({"push": True}, {"full": "671/1296", "partial": "34/81", "miss": "1/16"}),
        ({"bonus": -2}, {"full": "1/6", "partial": "1/3", "miss": "1/2"}),
        ({"bonus": -3}, {"full": "1/36", "partial": "2/9", "miss": "3/4"}),
    ],
)
def test_the_odds_are_those_of_the_pool(game, more, exact):
    assert game.call("take_risk", actor="Vex", odds_only=True, **more)["odds"][0]["exact"] == exact
    assert "heat" not in game["Vex"]


def test_a_partial_success_asks_and_undo_takes_all_of_it_back(game):
    asked = game.play("take_risk", {6: [1, 5, 2, 2]}, actor="Vex", push=True)["pending"]
    assert [option["id"] for option in asked["options"]] == ["grab", "slip_away"]
    game.call("choose", choices=["grab"])
    assert (game["Vex"]["heat"], game["Vex"]["stash"]) == (2, 1)
    game.call("undo", reason="a slip")
    assert not game["Vex"].keys() & {"heat", "stash"}


def test_heat_stops_a_crook_until_days_have_passed(game):
    for _ in range(3):
        game.play("take_risk", {6: [1, 1]}, actor="Kit")
    assert "must lie low" in game.refused("take_risk", actor="Kit")
    game.call("advance", hours=48)
    assert game["Kit"]["heat"] == 1


def test_a_seat_has_controls_and_acts_only_for_its_own(game):
    offers = snapshot(game.referee, VEXS_SEAT, "")["offers"]
    assert [offer["label"] for offer in offers] == ["Take a risk", "Push your luck"]
    assert "take_risk" in playing_tools(game.referee, VEXS_SEAT)
    with pytest.raises(Refusal, match="Vex"):
        game.referee.call("take_risk", {"actor": "Kit"}, seat=VEXS_SEAT)
    assert game.referee.call("take_risk", {}, seat=VEXS_SEAT).data["pending"]["dice"] == [6, 6, 6]


def test_every_command_finds_the_plug_in_by_itself(store, rulekeeper, tmp_path):
    Game(VEX, store=store, rules=["heist"], table_dice="off")
    assert "Vex risk" in rulekeeper("call", "take_risk", '{"actor": "Vex"}').output
    assert rulekeeper("call", "undo", '{"reason": "a slip"}').exit_code == 0
    assert rulekeeper("campaigns", "seal", "test").exit_code == 0
    assert "Verified." in rulekeeper("verify").output
    for form in ([], ["--archive"]):
        file = tmp_path / f"export{len(form)}.jsonl"
        rulekeeper("export", "test", "-o", file, *form)
        assert rulekeeper("import", file, "--name", file.stem).exit_code == 0
        assert "Verified." in rulekeeper("verify", file).output
    assert rulekeeper("replay", tmp_path / "export0.jsonl").exit_code == 0
    assert "heist: from rulekeeper-heist; tools: take_risk" in rulekeeper("rules").output


def test_it_joins_a_running_campaign_and_leaves_it_again(store, rulekeeper):
    game = Game("Mae", store=store, rules=["d20"], table_dice="off")
    game.call("open_campaign", campaign="test", rules=["d20", "heist"])
    game.add(VEX | {"stash": 1})
    assert "Vex" not in str(game["Mae"]) and game["Vex"]["rules"] == "heist"
    assert "heist" in game.refused("open_campaign", campaign="test", rules=["d20"])
    game.update("Vex", remove=True, ruling="She retires.")
    game.call("open_campaign", campaign="test", rules=["d20"])
    game.call("undo", reason="Vex is back, but not her rules")
    assert game["Vex"]["name"] == "Vex"
    assert "Rules: ok" in rulekeeper("verify").output


@pytest.mark.parametrize("tools", ["full", "compact"])
def test_only_a_server_that_names_it_lists_it(tools):
    default = Dispatcher(Setup(database=":memory:", tools=tools))
    assert "take_risk" not in json.dumps(default.tools())
    assert default.call("open_campaign", {"campaign": "a"}).data["rules"] == [
        "dungeon_world",
        "initiative",
        "d20",
    ]
    assert "--rules heist" in default.call("open_campaign", {"campaign": "b", "rules": "heist"}).data["next"]

    named = Dispatcher(Setup(rules=("heist",), database=":memory:", tools=tools))
    assert "push" in arguments_of(named.tools(), "take_risk")
    assert "trigger_move" not in [tool["name"] for tool in named.tools()]
    opened = named.call("open_campaign", {"campaign": "a"})
    assert opened.data["rules"] == ["heist"] and "--rules" not in opened.text


def test_a_call_with_every_listed_field_filled_works_in_each_campaign_of_the_server():
    server = Dispatcher(Setup(rules=("d20", "heist"), database=":memory:"))
    fillers = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": []}

    def filled(properties):
        return {
            key: filled(each["properties"])
            if "properties" in each
            else each.get("enum", [fillers.get(each["type"], {})])[0]
            for key, each in properties.items()
        }

    listed = arguments_of(server.tools(), "add_characters")
    new = filled(listed["characters"]["items"]["properties"]) | {"name": "Mae"}
    for rules in ("d20", "heist"):
        server.call("open_campaign", {"campaign": rules, "rules": [rules]})
        added = server.call("add_characters", filled(listed) | {"campaign": rules, "characters": [new]})
        assert "Only noted" not in added.text
        assert (
            server.call("get_state", {"campaign": rules, "name": "Mae"}).data["characters"][0]["rules"]
            == rules
        )


def test_its_tool_is_refused_by_name_in_another_campaign(store):
    Game("Mae", store=store, rules=["d20"])
    with pytest.raises(Refusal, match="does not use the heist rules"):
        Referee(store, rules=["heist"]).call("take_risk", {"actor": "Mae"})


def test_a_pack_for_rules_that_take_none_is_refused(game):
    assert "take nothing" in game.refused("open_campaign", campaign="test", content="[heist.numbers]\nx = 1")


def test_an_unknown_name_is_answered_with_the_installed_ones(game, rulekeeper):
    assert "heist" in game.refused("open_campaign", campaign="other", rules=["heisst"])
    assert "heist" in rulekeeper("tools", "--rules", "heisst").output


@pytest.mark.parametrize(
    ("beside", "sheets"),
    [
        ([], []),
        (["dungeon_world"], [cast.BRYN, cast.LURKER]),
        (["initiative"], [cast.SEFA, cast.BRAVO]),
        (["d20"], [cast.NELL, cast.ZEALOT]),
    ],
)
def test_no_game_leans_on_the_arguments_of_one_that_is_not_there(store, rulekeeper, beside, sheets):
    others = [{"name": name, "stash": 1} for name in NAMES if name not in str(sheets)]
    game = Game(*sheets, *others, store=store, rules=[*beside, "heist"], table_dice="off")
    listed = {tool["name"]: sorted(tool["inputSchema"]["properties"]) for tool in tool_list(all_rules())}
    chance, accepted = random.Random(len(str(beside))), 0
    for _ in range(150):
        tool, arguments = random_call(chance, game.call("get_state", show="scene"), listed)
        with suppress(Refusal):
            accepted += bool(game.referee.call(tool, arguments))
    assert accepted > 15 and "Rules: ok" in rulekeeper("verify").output


def test_no_client_entry_is_written_that_would_start_without_it():
    through_uvx = Launch("uv", fetched_from="/checkout")
    assert through_uvx.serving(Setup(rules=("d20",))).args == ("--rules", "d20")
    with pytest.raises(click.ClickException, match="--with PLUG_IN"):
        through_uvx.serving(Setup(rules=("heist",)))


LOADED = """
import sys
from mcp_server.referee import Referee, open_store, plug_ins
referee = Referee(open_store(":memory:"), rules=sys.argv[1:] or None)
referee.call("add_characters", {"characters": ["Vex"]})
referee.call("get_state")
games = {name.split(".")[2] for name in sys.modules if name.startswith("mcp_server.rules.")}
print(plug_ins.installed.cache_info().misses, "rulekeeper_heist" in sys.modules, "d20" in games)
"""


@pytest.mark.parametrize(("rules", "loaded"), [([], "0 False True"), (["heist"], "1 True False")])
def test_nothing_is_scanned_or_imported_for_rules_that_were_not_chosen(site, pytestconfig, rules, loaded):
    path = [str(site.folder), *map(str, pytestconfig.getini("pythonpath"))]
    program = f"import sys; sys.path[:0] = {path!r}\n{LOADED}"
    assert subprocess.check_output([sys.executable, "-c", program, *rules], text=True).strip() == loaded
