import pytest

from tests.dungeon_world.adventurers import FULL, MISS, OGRE, PARTIAL, Party, hero, options

SAFELY = {"target": "Ogre", "choices": ["avoid_attack"]}


def test_the_vorpal_sword_pierces_three():
    game = Party(hero(gear=["Vorpal Sword"]), OGRE | {"armor": 4})
    game.move("hack_and_slash", FULL, {10: [5]}, **SAFELY)
    assert game.lost("Ogre") == 4


def test_the_spire_wounds_what_is_impervious():
    game = Party(hero(gear=["Carcosan Spire", "dagger"]), OGRE | {"tags": ["impervious"]})
    assert game.move("hack_and_slash", weapon="dagger", **SAFELY)["outcome"] == "not_triggered"
    game.move("hack_and_slash", FULL, {10: [5]}, weapon="spire", **SAFELY)
    assert game.lost("Ogre") == 5


def test_the_conquerors_axe_adds_to_loyalty():
    assert Party(hero(gear=["Axe of the Conqueror-King"])).bonus("order_hirelings", amount=1) == 2


@pytest.mark.parametrize(
    ("item", "stat"),
    [
        ("Bag of Holding", "wis"),
        ("Burning Wheel", "con"),
        ("Farsight Stone", "wis"),
        ("Fiasco Codex", "wis"),
        ("Ku'meh Maneuver", "int"),
        ("Sacred Herbs", "wis"),
        ("Wachsflügel", "dex"),
    ],
)
def test_an_items_move_is_open_only_to_its_bearer(item, stat):
    game = Party(hero())
    assert "does not carry" in game.refused("trigger_move", actor="Ada", move=item)
    game.update("Ada", add_gear=[item], set=[{"field": stat, "value": "18"}])
    assert game.bonus(item) == 3


def test_anyone_may_step_into_the_teleportation_room():
    assert Party(hero()).move("teleportation_room", FULL)["outcome"] == "full"


def test_a_rummage_in_the_bag_is_slow_or_finds_something_else():
    game = Party(hero(gear=["bag of holding"]))
    assert options(game.move("bag_of_holding", PARTIAL)) == ["slow", "similar"]


def test_a_vision_burns_one_use_of_the_herbs():
    game = Party(hero(gear=["Sacred Herbs"]))
    game.move("sacred_herbs", MISS)
    assert game["Ada"]["uses"] == ["Sacred Herbs 2"]


def test_earworm_wax_buys_three_answers():
    game = Party(hero(gear=["Earworm Wax"]), OGRE)
    game.update("Ada", use="Earworm Wax", use_on="Ogre")
    game.choose(actor="Ada", move="earworm_wax")
    assert (game.hold(), game.gear()) == ({"earworm_wax": 2}, {})


def test_services_cost_their_list_price_less_charisma_where_one_haggles():
    game = Party(hero(coins=1000))
    game.move("supply", choices=["assassination", "Schutzgeld"])
    assert (game["Ada"]["coins"], game.gear()) == (1000 - 120 - 90, {"blade": 1})
