"""What narrators plainly mean, in the words that they use for it."""

import pytest

from tests.game import Game
from tests.initiative.figures import RUUN, chase, do, fight, figure, runner, thug, where


@pytest.mark.parametrize("action", ["climb", "klettern", "jump"])
def test_a_manoeuvre_outside_a_run_is_a_check_on_its_value(action):
    game = Game(figure("Ruun", "pc", athletics=14), rules=["initiative"])
    assert do(game, "Ruun", action, 14)["outcome"] == "success"
    assert do(game, "Ruun", action, 15)["outcome"] == "failure"


def test_in_a_fight_climbing_takes_its_twelve_ip():
    game = fight((RUUN, 0), (thug(), 50))
    do(game, "Ruun", "climb", 5)
    assert game["Ruun"]["counter"] == 12


def test_a_blow_that_lacks_one_metre_takes_the_step():
    game = fight((RUUN, 0, 0), (thug(), 50, 2))
    do(game, "Ruun", "attack", 20, target="Thug")
    assert where(game, "Ruun") == (1, 7)
    assert "Ruun steps up to Thug" in game.text


def test_a_longer_way_costs_dice_and_stays_the_players_choice():
    game = fight((RUUN, 0, 0), (thug(), 50, 3))
    assert "2 m out of reach" in game.refused("resolve_action", actor="Ruun", action="attack", target="Thug")


def test_a_charge_from_too_far_is_a_move():
    game = fight((RUUN, 0, 0), (thug(), 50, 17))
    do(game, "Ruun", "charge", target="Thug")
    assert where(game, "Ruun") == (5, 6)
    assert "only moves closer" in game.text


def test_a_halberd_disarms_at_its_reach_wherever_it_is_listed():
    game = fight((figure("Ruun", "pc", ["knife", "halberd"]), 0, 0), (thug(), 50, 2))
    assert do(game, "Ruun", "disarm", 2, 20, target="Thug")["outcome"] == "success"
    assert where(game, "Ruun") == (0, 7)


def test_a_ruling_brings_the_guard_to_the_ward():
    game = fight((RUUN, 0, 0), (figure("Cirr", "pc"), 50, 25), (thug(), 50, 26))
    do(game, "Ruun", "shield", target="Cirr", ruling="he is there already")
    assert game["Ruun"]["position"] == 24


def test_a_ruled_distance_beats_the_positions():
    game = fight((figure("Ruun", "pc", ["knife"]), 0, 0), (thug(), 50, 26))
    do(game, "Ruun", "attack", 20, target="Thug", distance=1, ruling="he stands beside him")
    assert game["Ruun"]["position"] == 25


def test_a_pursuers_grapple_catches_the_quarry():
    game = chase(lead=3, first="Hound")
    do(game, "Hound", "grapple", 2, 20, d6=[1], target="Hare")
    assert runner(game, "Hare")["state"] == "caught"
    assert game.conditions("Hare") == ["grappled"]


def test_a_grapple_that_fails_lets_the_quarry_run():
    game = chase(lead=3, first="Hound", later=3)
    do(game, "Hound", "grapple", 20, 2, d6=[1], target="Hare")
    assert runner(game, "Hare")["state"] == "running"


def test_anything_at_hand_can_be_thrown_but_no_weapon_that_one_lacks():
    game = fight((RUUN, 0), (thug(), 50))
    for weapon in ("dagger", "cleever"):
        assert "Unknown" in game.refused("resolve_action", actor="Ruun", action="throw", weapon=weapon)
    do(game, "Ruun", "throw", 20, weapon="turnip")
    assert "picked up on the spot" in game.text
    assert [item["name"] for item in game["Ruun"]["gear"]] == ["cleaver"]


def test_orders_for_everyone_turn_no_ally_on_the_party():
    carter = thug(name="Joan") | {"side": "party"}
    game = fight((RUUN, 1, 0), (carter, 0, 1), (thug(), 50, 2))
    game.play("advance", {20: [20]}, npc_turns=True, target="Ruun")
    assert "→ Thug" in game.text
    assert "→ Ruun" not in game.text


def test_npc_turns_play_a_follower_who_is_up():
    game = fight((RUUN, 1), (thug(name="Rex") | {"follows": "Ruun"}, 0), (thug(), 50))
    game.play("advance", {20: [20]}, npc_turns=True)
    assert game["Rex"]["counter"] == 6


@pytest.mark.parametrize(
    ("item", "armor"),
    [
        ("mail shirt", 2),
        ("old leather jerkin", 1),
        ("Lederwams", 1),
        ("Verbeulter Kürass", 2),
        ("tin plate", 0),
    ],
)
def test_everyday_armor_protects(item, armor):
    game = Game({"name": "Maud", "gear": [item]}, rules=["initiative"])
    assert ("counts as" in game.text) == bool(armor)
    assert game["Maud"]["armor"] == armor


def test_knives_are_weapons():
    game = Game({"name": "Sefa", "gear": [{"name": "knives", "count": 2}]}, rules=["initiative"])
    assert game["Sefa"]["gear"][0]["damage"] == "1d4"


@pytest.mark.parametrize(
    ("query", "said"),
    [("zielen", "bonus"), ("Räuberleiter", "each helper"), ("Traglast", "no rule"), ("level", "rescue dice"),
     ("rest", "48 hours"), ("moves", "disarm")],
)  # fmt: skip
def test_what_players_ask_about_has_an_entry(query, said):
    game = Game(rules=["initiative"])
    game.call("look_up", query=query)
    assert said in game.text


def test_gear_is_left_with_a_bystander_and_fetched_again():
    game = Game({"name": "Rutger", "gear": ["halberd"], "coins": 5}, rules=["initiative"])
    game.update("Rutger", remove_gear=["halberd", "2 coins"], give_to="Marktfrau")
    assert "Marktfrau has no sheet" in game.text
    game.update("Marktfrau", remove_gear=["halberd", "1 coin", "3 apples"], give_to="Rutger")
    halberd, apples = game["Rutger"]["gear"]
    assert (halberd["damage"], apples["count"], game["Rutger"]["coins"]) == ("2d6", 3, 4)


def test_a_slip_in_a_name_makes_no_bystander():
    game = Game({"name": "Rutger", "gear": ["rope"]}, {"name": "Alrun"}, rules=["initiative"])
    assert "Alrun" in game.refused(
        "update_character", name="Rutger", reason="test", remove_gear=["rope"], give_to="Alrnu"
    )


def test_a_remedy_is_used_on_whom_give_to_names():
    game = Game(
        {"name": "Alrun", "gear": ["poultice"]},
        {"name": "Rutger", "hp": 6, "max_hp": 20},
        rules=["initiative"],
    )
    game.update("Alrun", use="poultice")
    assert "give_to" in game.text
    game.update("Alrun", use="poultice", give_to="Rutger")
    assert (game["Rutger"]["hp"], game["Alrun"].get("gear", [])) == (13, [])
