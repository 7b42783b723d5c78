"""What spares a crowd's call its work must find what a plain search finds."""

import gc

import pytest

from mcp_server.kernel import Condition, Item
from mcp_server.kernel.names import matches_among
from mcp_server.rules.common.gear.inventory import Inventory
from mcp_server.rules.initiative.chase import progress
from tests.common.test_gear import carrying
from tests.game import Game


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Bär", ["Baer"]),
        ("rope", ["Rope"]),
        ("sword", ["long sword", "swords of old"]),
        ("lo", ["long sword"]),
        ("word", []),
    ],
)
def test_a_name_is_matched_among_others_without_an_index(text, meant):
    assert matches_among(text, ["Baer", "Rope", "rope ladder", "long sword", "swords of old"]) == meant


def test_an_inventory_follows_what_is_taken_and_what_comes_in_another_way():
    first, second, torch = Item(name="Rope", count=2), Item(name="rope", tags=["silk"]), Item(name="torch")
    ada = carrying(first, second)
    own = Inventory(ada)
    own.take_away(first, 1)
    assert own.find("the rope") is first
    own.take_away(first, 1)
    assert (own.find("rope"), own.find("torch")) == (second, None)
    ada.gear.append(torch)
    assert own.alike("torches") == [torch]
    ada.take_away(second)
    assert (own.find("rope"), ada.gear) == (None, [torch])


def test_the_names_of_conditions_follow_the_list_and_are_not_stored():
    ada, twin = carrying(), carrying()
    ada.conditions.append(Condition(name="prone"))
    assert ada.condition_names == ("prone",)
    ada.conditions[0] = Condition(name="dazed")
    assert ada.condition_names == ("dazed",)
    twin.conditions = [Condition(name="dazed")]
    assert (ada, ada.dump()) == (twin, twin.dump())


def test_weapons_that_differ_in_anything_have_their_own_figures():
    gear = [
        {"name": "rod", "damage": "1d4"},
        {"name": "bar", "damage": "1d8"},
        {"name": "pick", "damage": "1d8", "critical": "x4"},
        {"name": "stick 1d6", "tags": ["close"]},
        {"name": "stick 1d10", "tags": ["close"]},
    ]
    game = Game({"name": "Ada", "kind": "npc", "hp": 5, "gear": gear}, rules=["d20"])
    assert game["Ada"]["d20"]["weapons"] == [
        "rod 1d4 ×2",
        "bar 1d8 ×2",
        "pick 1d8 ×4",
        "stick 1d6 1d6 ×2",
        "stick 1d10 1d10 ×2",
    ]


def test_runners_who_stand_still_are_not_compared_at_every_point_of_the_clock(monkeypatch):
    game = Game(
        *({"name": name, "kind": "npc"} for name in ("Ada", "Bo")), rules=["initiative"], table_dice="off"
    )
    roles = [{"name": "Ada", "role": "quarry"}, {"name": "Bo", "role": "pursuer"}]
    game.call("set_scene", scene="chase", participants=roles)
    reviews = []
    monkeypatch.setattr(progress, "_review_chase", reviews.append)
    game.call("advance", rounds=100)
    assert 0 < len(reviews) < 100


def test_no_garbage_is_collected_while_the_store_is_held(monkeypatch):
    game, collecting = Game(rules=["d20"], table_dice="off"), []
    monkeypatch.setattr("mcp_server.referee.gate.result_text", lambda *_: collecting.append(gc.isenabled()))
    was_on = gc.isenabled()
    gc.enable()
    try:
        game.call("roll_dice", dice="1d6")
        game.refused("roll_dice", dice="1d0")
        assert (collecting, gc.isenabled()) == ([False], True)
    finally:
        if not was_on:
            gc.disable()
