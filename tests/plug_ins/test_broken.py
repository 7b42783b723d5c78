"""A plug-in that is wrong in some way, and names that two rule sets share."""

import pytest

from mcp_server.referee import Referee, Refusal, Seat
from mcp_server.referee.shelf import INSTALLED
from mcp_server.rules.registry import BUILT_IN, built_in_names
from mcp_server.tools.dispatcher import Dispatcher, Setup
from tests.game import Game

HEAD = """
from dataclasses import replace
from pathlib import Path
from typing import Literal
from mcp_server import kit

class Sheets(kit.Sheets):
    def fill(self, table, character, new):
        character.hp = character.max_hp = 1

class Wave(kit.RuledAction):
    actor: kit.Name
    hand: kit.Name

def wave(table, command):
    table.name_deed("wave", actor=table.character(command.actor))
    table.say(kit.msg("brew-waves", hand=kit.public(command.hand)))

WAVE = kit.Tool("wave", "Wave a hand.", Wave, wave)
GAME = kit.RuleSet(id="brew", sheets=Sheets(), tools=[WAVE], words=Path(__file__).parent)
"""
WORDS = "brew-waves = A wave of the { $hand }.\n"
MOODY = "class New(kit.NewCharacter):\n mood: Literal['a']\nGAME = replace(GAME, extensions=[New])"


def brew(site, code="", name="brew", **files):
    site.install("brewery", {name: "homebrew:GAME"}, __init___py=HEAD + code, **{"en_ftl": WORDS} | files)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"code": "import no_such_module"}, "ModuleNotFoundError: No module named 'no_such_module'"),
        ({"code": "def broken(:"}, "SyntaxError"),
        ({"code": "raise SystemExit(3)"}, "SystemExit"),
        ({"code": "del GAME"}, "has no attribute 'GAME'"),
        ({"code": "GAME = [GAME]"}, "is a list, and must be a RuleSet"),
        ({"code": "GAME = replace(GAME, id='stew')"}, "Make them the same"),
        ({"code": "GAME = replace(GAME, tools=[wave])"}, "must be a Tool"),
        ({"code": "GAME = replace(GAME, tools=[replace(WAVE, name='undo')])"}, '"undo" as a tool'),
        ({"code": "GAME = replace(GAME, tools=[replace(WAVE, name='Wave it')])"}, "small letters"),
        ({"code": "GAME = replace(GAME, extensions=[Sheets])"}, "must subclass"),
        ({"code": MOODY}, "`characters.mood` of add_characters"),
        ({"group": "rulekeeper.rule_sets.v2", "code": "1/0"}, "written for rulekeeper.rule_sets.v2"),
        ({"en_ftl": "nothing-to-undo = Gotcha."}, 'must begin with "brew-"'),
        ({"de_ftl": "brew-waves = { $"}, "not valid Fluent"),
        ({"names_toml": "[field"}, "TOMLDecodeError"),
        ({"names_toml": "[language]\nfr = 'French'"}, "Call [language]"),
        ({"help_toml": "longer = 3"}, "only tables"),
    ],
)
def test_a_broken_plug_in_is_named_and_harms_nothing_else(site, store, rulekeeper, fault, said):
    brew(site, **fault)
    game = Game("Mae", store=store, rules=["d20"], language="de")
    refusal = game.refused("open_campaign", campaign="other", rules=["brew"])
    assert "brew rules of the package brewery cannot be used" in refusal and said in refusal
    assert store.names("local") == ["test"] and game.call("look_up", query="tools")["found"]
    listed = rulekeeper("rules")
    assert listed.exit_code == 1 and said in listed.output
    assert said in rulekeeper("tools", "--rules", "brew").output


@pytest.mark.parametrize("name", ["d20", "dw"])
def test_a_plug_in_cannot_take_a_built_in_name(site, rulekeeper, name):
    brew(site, f"GAME = replace(GAME, id={name!r})", name)
    assert "Built-in rules have that name" in rulekeeper("rules").output
    assert "wave" not in INSTALLED.rulebook(INSTALLED.choose([name])).tools


def test_the_glossary_has_every_name_of_the_built_in_rules():
    for key, names in built_in_names().items():
        assert {*BUILT_IN[key]().aliases} <= {*names}


def test_neither_of_two_packages_gets_a_name_that_both_claim(site):
    brew(site)
    site.install("rival", {"brew": "homebrew:GAME"})
    with pytest.raises(Refusal, match=r"brewery, rival.*Uninstall all but one"):
        Game(rules=["brew"])


def test_a_plug_in_that_breaks_later_leaves_its_campaign_readable(site, store):
    brew(site)
    game = Game({"name": "Mae", "kind": "pc"}, store=store, rules=["brew"])
    site.uninstall_all()
    brew(site, "open('/no/such/folder')")
    assert "/no/such/folder" in game.refused("wave", actor="Mae", hand="left")
    for_a_player = game.referee.call("get_state", seat=Seat("local", "player", "test", {"c1"})).text
    assert "failed to load" in for_a_player and "/no/such" not in for_a_player


def test_what_a_plug_in_prints_stays_off_standard_output(site, capsys):
    brew(site, "print('hello')")
    Game(rules=["brew"])
    assert capsys.readouterr() == ("", "hello\n")


def test_a_plug_in_need_not_be_translated_and_renames_nothing_of_ours(site):
    brew(site, names_toml="[outcome]\nsuccess = ['boo', 'buh']")
    game = Game("Mae", rules=["brew"], language="de")
    assert game.call("wave", actor="Mae", hand="left")["tell"] == ["A wave of the left."]
    other = Game("Mae", rules=["d20"], language="de")
    other.play("roll_d20", {20: [20]}, actor="Mae", roll="check", skill="spot", dc=5)
    assert "Erfolg" in other.text


SHARES_A_TOOL = "GAME = replace(GAME, tools=[replace(WAVE, name='trigger_move')])"


def test_one_campaign_cannot_have_two_tools_of_one_name(site):
    brew(site, SHARES_A_TOOL)
    refusal = Game().refused("open_campaign", campaign="both", rules=["dungeon_world", "brew"])
    assert 'Both the dungeon_world rules and the brew rules have "trigger_move"' in refusal


def test_one_server_lists_them_as_one_and_each_campaign_plays_its_own(site):
    brew(site, SHARES_A_TOOL)
    server = Dispatcher(Setup(rules=("dungeon_world", "brew"), database=":memory:"))
    (schema,) = (tool["inputSchema"] for tool in server.tools() if tool["name"] == "trigger_move")
    assert {"move", "hand"} <= schema["properties"].keys() and schema["required"] == ["actor"]

    assert server.call("open_campaign", {"campaign": "a"}).data["rules"] == ["dungeon_world"]
    server.call("open_campaign", {"campaign": "b", "rules": ["brew"]})
    for campaign in "ab":
        server.call("add_characters", {"campaign": campaign, "characters": [{"name": "Mae", "kind": "pc"}]})
    call = {"actor": "Mae", "hand": "left"}
    assert "A wave" in server.call("trigger_move", call | {"campaign": "b"}).text
    assert "hand" in server.call("trigger_move", call | {"campaign": "a"})
    assert server.call("trigger_move", {"campaign": "a", "actor": "Mae", "move": "spout lore"}).data["rolls"]


@pytest.mark.parametrize("tools", ["full", "compact"])
def test_one_server_plays_dungeon_world_and_pbta(tools):
    server = Dispatcher(Setup(rules=("dungeon_world", "pbta"), database=":memory:", tools=tools))
    (listed,) = (tool["inputSchema"] for tool in server.tools() if tool["name"] == "trigger_move")
    assert "enum" not in listed["properties"]["stat"]
    for rules, sheet, stat in (
        ("dungeon_world", {"class": "thief"}, "dex"),
        ("pbta", {"stats": "cool 2"}, "cool"),
    ):
        server.call("open_campaign", {"campaign": rules, "rules": [rules]})
        server.call(
            "add_characters", {"campaign": rules, "characters": [{"name": "Mae", "kind": "pc"} | sheet]}
        )
        call = {"campaign": rules, "actor": "Mae", "move": "defy danger", "stat": stat, "odds_only": True}
        # At +2, 15 of the 36 throws reach 10.
        assert server.call("trigger_move", call).data["odds"][0]["exact"]["full"] == "5/12"


def test_a_referee_that_was_handed_its_rule_sets_takes_no_plug_in(site, store):
    brew(site)
    with pytest.raises(Refusal, match="Unknown rule set"):
        Referee(store, rule_sets=[BUILT_IN["d20"]()]).call(
            "open_campaign", {"campaign": "a", "rules": ["brew"]}
        )
