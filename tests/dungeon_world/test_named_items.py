"""An item that a call names: it is the one that is meant, and it does something or is reported."""

import pytest

from tests.dungeon_world.adventurers import FULL, MISS, OGRE, Party, equipped, hero

RATIONS = {"name": "Dungeon Rations"}
CRAB = {"name": "Krebsfleisch", "tags": ["ration"]}
APOLOGY = {"name": "Apology", "tags": ["signature", "sword", "close", "+1 damage", "2 piercing", "2 weight"]}
NOTED = "Only noted: weapon"


def carried(game, name):
    return [(item["tags"], item.get("count", 1)) for item in game["Ada"]["gear"] if item["name"] == name]


def after_a_throw(weapon, **settings):
    game = Party(hero(gear=[weapon], coins=20), OGRE, **settings)
    game.call("set_scene", scene="fight")
    game.move("volley", FULL, {10: [1]}, target="Ogre", weapon=weapon["name"], ruling="She hurls it.")
    return game


def test_a_thrown_weapon_that_is_added_is_picked_up():
    game = after_a_throw(APOLOGY)
    game.update("Ada", add_gear=["apology"])
    assert carried(game, "Apology") == [(APOLOGY["tags"], 1)] and "thrown" not in game["Ada"]
    game.call("set_scene", scene="free")
    assert game.gear() == {"Apology": 1}


def test_a_signature_weapon_that_came_back_by_itself_is_not_doubled():
    game = after_a_throw(APOLOGY)
    game.call("set_scene", scene="free")
    game.update("Ada", add_gear=["Apology"])
    assert "already" in game.text and carried(game, "Apology") == [(APOLOGY["tags"], 1)]


def test_a_dagger_that_is_bought_is_not_the_thrown_one():
    game = after_a_throw({"name": "Throwing Dagger"})
    game.update("Ada", remove_gear=["1 coin"], give_to="merchant", add_gear=["Throwing Dagger"])
    game.call("set_scene", scene="free")
    assert game.gear() == {"Throwing Dagger": 2}


def test_a_camp_eats_the_named_food_first_whoever_carries_it():
    game = Party(hero(gear=[RATIONS]), hero("thief", "Bo", gear=[RATIONS, CRAB | {"count": 2}]))
    game.add(hero("bard", "Cy", gear=[RATIONS]))
    game.move("make_camp", actor="party", weapon="Krebsfleisch")
    assert NOTED not in game.text and "Krebsfleisch" not in game.gear("Bo")
    assert [game[name]["rations"] for name in ("Ada", "Bo", "Cy")] == [5, 5, 4]


def test_a_journey_eats_the_named_food_first():
    game = Party(hero(gear=[RATIONS, CRAB]))
    game.move("travel", actor="party", amount=2, weapon="Krebsfleisch")
    assert (game.gear(), game["Ada"]["rations"]) == ({"Dungeon Rations": 1}, 4)


@pytest.mark.parametrize(
    ("call", "common_sense"),
    [({"weapon": "lute"}, True), ({"weapon": "Krebsfleisch", "situation": ["on_the_way"]}, True),
     ({"weapon": "Krebsfleisch"}, False)],
)  # fmt: skip
def test_a_camp_reports_what_it_did_not_eat(call, common_sense):
    game = Party(hero(gear=[RATIONS, CRAB, "lute"]), options={"common_sense": common_sense})
    game.move("make_camp", actor="party", **call)
    assert NOTED in game.text and "Krebsfleisch" in game.gear()


@pytest.mark.parametrize(
    ("of", "move", "faces", "more"),
    [
        ("fighter", "defy_danger", FULL, {"stat": "str"}),
        ("fighter", "defend", FULL, {"target": "Bo"}),
        ("fighter", "parley", MISS, {"target": "Ogre"}),
        ("fighter", "aid", FULL, {"target": "Bo"}),
        ("fighter", "recover", [], {"amount": 1}),
        ("fighter", "end_of_session", [], {"choices": ["none"]}),
        ("cleric", "cast", FULL, {"spell": "light"}),
        ("cleric", "commune", [], {}),
        ("druid", "shapeshifter", FULL, {}),
    ],
)
def test_an_item_that_does_nothing_for_a_move_is_reported(of, move, faces, more):
    game = Party(hero(of, gear=["turnip"]), hero("thief", "Bo"), OGRE)
    game.move(move, faces, weapon="turnip", **more)
    assert f"{NOTED} turnip" in game.text


@pytest.mark.parametrize(
    ("move", "item", "more"),
    [("spout_lore", "Bag of Books", {}), ("defy_danger", "Adventuring Gear", {"stat": "dex"}),
     ("defy_danger", "Cloak of Silent Stars", {"stat": "dex"}), ("bag_of_holding", "Bag of Holding", {})],
)  # fmt: skip
def test_an_item_that_serves_is_not_reported(move, item, more):
    game = Party(hero(gear=[item]))
    game.move(move, FULL, weapon=item, **more)
    assert NOTED not in game.text


def test_what_is_sold_as_the_item_is_not_reported():
    game = Party(hero(gear=["Rapier"]))
    game.move("sell", weapon="Rapier")
    assert NOTED not in game.text and not game.gear()


def test_preparing_the_same_spells_again_lists_them():
    game = Party(equipped("cleric"))
    for _ in range(2):
        game.move("commune", choices=["bless"])
    assert "The same spells as before: Bless" in game.text
