"""A rule set is a value: a referee plays with those that it is handed."""

from dataclasses import fields, replace
from typing import ClassVar

import pytest
from rulekeeper_heist import HEIST

from mcp_server.archive.archive_file import archive_header, archived
from mcp_server.archive.verifying import verify
from mcp_server.kernel import Stats, Vocabulary
from mcp_server.kernel.commands import GearEntry, NewCharacter
from mcp_server.referee import Referee, Refusal, Seat, open_store
from mcp_server.referee.collisions import Collision
from mcp_server.referee.rulebook import Rulebook, built_in
from mcp_server.words import files
from tests.game import Game

BUILT_IN = list(built_in().rule_sets.values())
VEX = {"name": "Vex", "scores": {"Nerven": 3}, "stash": 2}
FENCE = {"name": "Fence", "kind": "npc", "stash": 7}


@pytest.fixture(autouse=True)
def _forget_the_words_afterwards(monkeypatch):
    monkeypatch.setattr(files, "_roots", files.roots())


def heist(*characters, **settings):
    return Game(*characters, rule_sets=[*BUILT_IN, HEIST], rules=["heist"], **settings)


def test_a_rule_set_from_outside_plays_undoes_and_verifies():
    game = heist(VEX)
    assert game.call("set_scene", scene="Coup")["scene"] == {"kind": "job", "rules": "heist"}
    result = game.play("take_risk", {6: [1, 3, 2]}, actor="Vex")
    assert (result["changes"], result["tell"]) == ({"Vex": {"heat": [None, 1]}}, ["Someone notices Vex."])
    game.call("undo", reason="a slip")
    assert "heat" not in game["Vex"]
    game.update("Vex", modifiers=[{"kind": "forward", "value": 1, "move": "gamble"}])
    assert game.play("take_risk", {6: [1, 5, 2]}, actor="Vex")["changes"]["Vex"]["stash"] == [2, 3]

    with game.referee.store.read("local", "test") as journal:
        found = verify(archive_header(journal), archived(journal), shelf=game.referee.shelf)
        assert (found.rules.faults, found.rules.checked) == ([], journal.head)


def test_a_referee_needs_none_of_the_built_in_rule_sets():
    game = Game(VEX, rule_sets=[HEIST], language="de")
    game.play("take_risk", {6: [1, 1, 1]}, actor="Vex")
    assert "Jemand bemerkt Vex." in game.text
    assert "Verdacht 1" in game.text
    assert "Unbekannt" in game.refused("set_scene", scene="fight")
    assert "Unbekannt" in game.refused("add_characters", characters=[{"name": "Bo", "scores": {"str": 12}}])


def test_a_declared_stat_has_its_own_bounds_and_usual_value():
    game = heist("Kit")
    assert game.update("Kit", set=[{"field": "nerve", "value": "+1"}])["changes"]["Kit"] == {
        "nerve": [None, 3]
    }
    assert "1 to 5" in game.refused(
        "update_character", name="Kit", reason="x", set=[{"field": "nerve", "value": "6"}]
    )


def test_players_see_an_npcs_open_track_and_nothing_else_of_its_sheet():
    game = heist(VEX, FENCE)
    game.play("take_risk", {6: [1, 1]}, actor="Fence")
    seat = Seat("local", "player", "test", {"c1"})
    (fence,) = game.referee.call("get_state", {"name": "Fence"}, seat=seat).data["characters"]
    assert fence == {"name": "Fence", "kind": "npc", "status": "ok", "heat": 1}


class Tripwire:
    def __getattr__(self, name):
        raise AssertionError(f"{name} was used in a campaign without these rules")

    def __call__(self, *arguments):
        raise AssertionError("called in a campaign without these rules")


def wired(rules):
    parts = ("sheets", "wounds", "scenes", "gear", "edits", "book", "calls")
    functions = ("conditions", "notice", "offers", "load_pack")
    assert {*parts, *functions} <= {each.name for each in fields(rules)}
    return replace(rules, **dict.fromkeys((*parts, *functions), Tripwire()))


def test_the_code_of_a_rule_set_runs_only_in_campaigns_that_use_it():
    dungeon_world, initiative, d20 = BUILT_IN
    rule_sets = [wired(dungeon_world), wired(initiative), d20, wired(HEIST)]
    game = Game(
        "Mae", {"name": "Brute", "kind": "npc", "hp": 9}, rule_sets=rule_sets, rules=["d20"], language="de"
    )
    game.update("Mae", add_gear=["rope"], add_conditions=["wet"], set=[{"field": "dex", "value": "14"}])
    game.update("Mae", modifiers=[{"kind": "ongoing", "value": 1, "move": "attack", "until": "dawn"}])
    game.play("set_scene", {20: [10, 3]}, scene="fight")
    game.call("apply_damage", target="Mae", amount="1")
    game.call("apply_damage", target="Mae", amount="1", heal=True)
    game.call("roll_dice", dice="1d6")
    game.call("choose", faces=[4])
    game.call("look_up", query="attack")
    game.call("advance", hours=1)
    game.update("Brute", remove=True)
    game.call("undo", reason="a slip")
    game.referee.call("roll_dice", {"dice": "1d6"}, seat=Seat("local", "player", "test", {"c1"}))
    assert game.call("get_state")["pending"]["dice"] == [6]


def test_what_belongs_to_a_rule_set_not_in_use_is_refused():
    game = Game("Mae", rule_sets=[*BUILT_IN, wired(HEIST)], rules=["d20"])
    assert "does not use the heist rules" in game.refused("add_characters", characters=[FENCE])
    assert "does not use the heist rules" in game.refused("take_risk", actor="Mae")
    assert "does not use the heist rules" in game.refused("set_scene", scene="job")
    assert "stat nerve" in game.refused(
        "add_characters", characters=[{"name": "Kit", "scores": {"nerve": 2}}]
    )


def test_an_answer_may_name_a_move_in_a_campaign_without_moves():
    game = Game("Mae", rules=["d20"])
    game.call("roll_dice", dice="1d6", actor="Mae")
    assert game.call("choose", move="roll", faces=[4])["rolls"][0]["total"] == 4


def test_a_referee_refuses_a_campaign_whose_rules_it_lacks():
    store = open_store(":memory:")
    heist(VEX, store=store)
    with pytest.raises(Refusal, match="heist rules, which this referee does not have"):
        Referee(store).call("roll_dice", {"dice": "1d6"})


class SecondClass(NewCharacter):
    Class: str | None = None


class OwnHitPoints(NewCharacter):
    hp: int | None = None


class Weighed(GearEntry):
    bulk: int | None = None

    other_names: ClassVar = {"VZ": "bulk"}


class Counted(GearEntry):
    quantity: int | None = None


@pytest.mark.parametrize(
    ("changed", "named"),
    [
        (
            {"aliases": ["dw"]},
            'the dungeon_world rules and the heist rules have "dw" as the name of a rule set',
        ),
        (
            {"tools": [replace(HEIST.tools[0], name="roll_d20")]},
            'the d20 rules and the heist rules have "roll_d20"',
        ),
        (
            {"tools": [replace(HEIST.tools[0], name="undo")]},
            'the shared tools and the heist rules have "undo"',
        ),
        ({"extensions": [SecondClass]}, 'the dungeon_world rules and the heist rules have "Class"'),
        ({"extensions": [OwnHitPoints]}, 'the shared tools and the heist rules have "hp"'),
        ({"extensions": [Weighed]}, 'the initiative rules and the heist rules have "VZ"'),
        ({"extensions": [Counted]}, 'the shared tools and the heist rules have "quantity"'),
        ({"stats": Stats(Vocabulary("stat", {"might": ["strength"]}), 1, 5, 2, "")}, '"strength" as a stat'),
    ],
)
def test_a_name_that_would_mean_two_things_is_refused(changed, named):
    with pytest.raises(Collision, match=named):
        Rulebook([*BUILT_IN, replace(HEIST, **changed)])
