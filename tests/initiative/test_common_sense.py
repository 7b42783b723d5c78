"""What the GM's call is granted under `common_sense`, where it would otherwise need a `ruling`."""

import pytest

from tests.game import Game
from tests.initiative.figures import ATTACK, RUUN, TO_THE_LETTER, chase, do, fight, figure, scene, thug, where

CIRR = figure("Cirr", "pc")


@pytest.mark.parametrize("first", [(CIRR, 1), (thug() | {"name": "Brute"}, 1)])
def test_nobody_goes_ahead_of_a_friend_or_a_foe(first):
    game = fight(first, (RUUN, 3), (thug(), 9))
    assert f"{first[0]['name']}'s turn" in game.refused("resolve_action", **ATTACK)


@pytest.mark.parametrize("counter", [1, 3])
def test_no_npc_goes_ahead_of_a_player(counter):
    game = fight((RUUN, counter), (thug(), 3))
    assert "Ruun's turn" in game.refused("resolve_action", actor="Thug", target="Ruun")


def test_anyone_may_surrender_at_any_time():
    game = fight((RUUN, 1), (thug(), 9))
    do(game, "Thug", "surrender")
    assert game.conditions("Thug") == ["surrendered"]


def test_a_bystander_is_no_beaten_side():
    game = fight((RUUN, 1), (thug() | {"side": "neutral"}, 9))
    assert "One side" not in game.text


@pytest.mark.parametrize(("action", "mark"), [("jump", 15), ("duck_under", 15), ("climb", 12)])
def test_the_story_may_have_an_obstacle_that_the_track_lacks(action, mark):
    game = chase(later=12)
    do(game, "Hare", action, 5)
    assert "taken from the story" in game.text
    assert where(game, "Hare")[0] == mark
    assert not scene(game)["track"].get("features")


def test_a_way_up_from_the_story_is_there_for_the_pursuers_too():
    game = chase(later=6)
    do(game, "Hare", "change_level", 5)
    assert scene(game)["track"]["features"] == [{"at": 10, "kind": "way_up"}]


def test_the_story_makes_no_lead():
    assert "lead" in chase(lead=4).refused("resolve_action", actor="Hare", action="hide")


def test_a_runner_first_sprints_towards_an_obstacle_that_is_too_far():
    game = chase(features=["ditch 18"], later=6)
    do(game, "Hare", "jump", 10)
    assert where(game, "Hare") == (16, 6)


def test_nobody_is_worn_down_from_more_than_four_moves_behind():
    assert "wear_down" not in chase(lead=21, first="Hound").text
    game = chase(lead=20, first="Hound")
    assert "wear_down" in game.text


def test_a_rider_charges_at_the_mounts_speed_and_a_trip_unseats():
    game = fight((RUUN, 1, 0), (thug(initiative=15), 8, 9))
    game.call("set_scene", scene="fight", participants=[{"name": "Ruun", "mount": "horse"}])
    do(game, "Ruun", "charge", 20, d6=[1, 1, 1], target="Thug")  # 8 m of 10 are as 4 m of 5.
    assert where(game, "Ruun") == (8, 8)
    do(game, "Thug", "trip", 1, 20, target="Ruun")
    do(game, "Ruun", "stand_up")
    do(game, "Thug", "wait", seconds=5)
    assert "at most 5 m" in game.refused("resolve_action", actor="Ruun", action="move", metres=6)


def test_a_held_foe_is_marched_along():
    game = fight((RUUN, 1, 0), (thug(), 30, 1))
    do(game, "Ruun", "grapple", 5, 20, target="Thug")
    do(game, "Ruun", "shove", 10, 20, target="Thug", metres=3)
    assert (game["Ruun"]["position"], game["Thug"]["position"]) == (2, 3)
    assert game.conditions("Thug") == ["grappled"]


def test_a_grapple_from_afar_by_a_ruling_brings_the_two_together():
    game = fight((RUUN, 1, 0), (thug(), 30, 15))
    do(game, "Ruun", "grapple", 5, 20, target="Thug", ruling="She drops from the roof")
    assert game["Ruun"]["position"] == 14


def test_a_wounded_friend_does_not_resist_being_tended():
    game = Game(RUUN, CIRR)
    game.call("apply_damage", target="Cirr", amount="2")
    assert do(game, "Ruun", "wits", 10, target="Cirr")["outcome"] == "success"


@pytest.mark.parametrize(
    ("item", "damage", "armor"),
    [
        ("Schmiedehammer", "1d8+1", 0),
        ("rusty harpoon", "1d8", 0),
        ({"name": "whale iron", "tags": ["javelin"]}, "1d8", 0),
        ("Harnisch", None, 4),
        ({"name": "thick coat", "tags": ["leather armor"]}, None, 1),
        ("tent", None, 0),
    ],
)
def test_gear_borrows_the_figures_of_what_it_is_like(item, damage, armor):
    game = Game({"name": "Ruun", "initiative": {"attack": 12}, "gear": [item]})
    assert "Only noted" not in game.text
    assert (game["Ruun"]["gear"][0].get("damage"), game["Ruun"]["armor"]) == (damage, armor)


@pytest.mark.parametrize(
    ("query", "words"),
    [("charge", "−I"), ("Reiten", "`mount`"), ("draw weapon", "nothing"), ("tie", "Ties go")],
)
def test_what_players_ask_about_has_an_entry(query, words):
    game = Game(RUUN, rules=["initiative"], language="en")
    game.call("look_up", query=query)
    assert words in game.text


@pytest.mark.parametrize(
    ("metres", "options", "end", "is_told"),
    [
        (6, None, 11, False),
        (-3, None, 2, False),
        (-1, None, -3, False),
        (-5, None, -3, True),
        (20, None, 13, True),
        (6, TO_THE_LETTER, 13, True),
    ],
)
def test_a_maximal_move_stops_after_its_metres_or_says_why_not(metres, options, end, is_told):
    game = fight((RUUN, 0, 0), (thug(), 99, 50), options=options)
    do(game, "Ruun", "move")
    do(game, "Ruun", "max_move", 4, metres=metres)  # Three degrees: 8 m.
    assert (game["Ruun"]["position"], "allows 8 m" in game.text) == (end, is_told)


@pytest.mark.parametrize("action", ["attack", "trip"])
def test_a_refusal_says_that_positions_beat_the_distance(action):
    game = fight((RUUN, 0, 0), (thug(), 99, 9))
    reason = game.refused("resolve_action", actor="Ruun", action=action, target="Thug", distance=1)
    assert "9 m away; `distance` counts only with a `ruling`" in reason


def test_a_distance_in_a_chase_is_only_noted():
    game = chase(first="Hound", hound={"gear": ["bow"]})
    do(game, "Hound", "shoot", 20, target="Hare", distance=30)
    assert "Only noted: distance 30" in game.text


@pytest.mark.parametrize(
    ("deed", "value"),
    [("haggle", "wits"), ("feilschen", "wits"), ("sneaks", "stealth"), ("swim", "athletics")],
)
def test_an_everyday_deed_is_a_check_on_its_value(deed, value):
    game = Game(figure("Cirr", "pc", **{value: 17}))
    assert do(game, "Cirr", deed, 17)["outcome"] == "success"
    assert f"check {value}" in game.text


def test_a_jump_after_the_catch_is_a_plain_check():
    game = chase(lead=3, first="Hound")
    do(game, "Hound", "sprint", 1)
    assert "Hare caught" in game.text
    assert do(game, "Hound", "jump", 10)["outcome"] == "success"
    assert "check athletics" in game.text


def test_a_knife_is_one_of_the_knives():
    game = fight((figure("Ruun", "pc", ["2 knives"]), 0), (thug(), 99))
    do(game, "Ruun", "attack", 20, target="Thug", weapon="knife")
    assert "attack knives" in game.text


@pytest.mark.parametrize(("gear", "is_told"), [(["axe"], True), (["axe", "chain mail"], False)])
def test_gear_that_strips_a_templates_armor_says_so(gear, is_told):
    game = Game(CIRR, options=TO_THE_LETTER)
    game.call("add_characters", characters=[{"name": "Bruck", "template": "Soldier", "gear": gear}])
    assert ("replaces the template's armor" in game.text) == is_told


def test_the_odds_say_that_positions_beat_the_distance():
    game = fight((figure("Ruun", "pc", ["bow"]), 0, 0), (thug(), 99, 30))
    game.call("resolve_action", **ATTACK, distance=5, odds_only=True)
    assert "30 m away" in game.text


def test_several_roll_one_check_and_only_those_who_fail_suffer():
    game = fight((RUUN, 1), (CIRR, 2), (thug(), 3))
    game.play("resolve_action", {20: [1, 20]}, actor="Ruun, Cirr", action="agility", on_failure="3")
    assert [game[name]["max_hp"] - game[name]["hp"] for name in ("Ruun", "Cirr")] == [0, 3]
    assert (game["Ruun"]["counter"], game["Cirr"]["counter"]) == (1, 2)


def test_an_order_against_ones_own_side_is_answered():
    ally = figure("Ally", "npc") | {"side": "party"}
    game = fight((thug(), 1), (RUUN, 30), (ally, 31), (figure("Boss", "npc"), 32))
    game.play("advance", {20: [20]}, npc_turns=True, turns=1, target="Boss")
    assert game.text.count('"Thug: Boss"') == 1
