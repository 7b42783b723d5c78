"""Calls as narrators make them, where the meaning is plain."""

import pytest

from tests.game import Game
from tests.initiative.figures import ATTACK, RUUN, do, fight, figure, missile, scene, thug, where


@pytest.mark.parametrize(("d20", "outcome"), [(10, "success"), (11, "failure")])
def test_a_check_needs_no_fight_and_starts_none(d20, outcome):
    game = Game(RUUN)
    assert do(game, "Ruun", "wits", d20)["outcome"] == outcome
    assert "counter" not in game["Ruun"]


def test_a_check_without_seconds_takes_no_turn():
    game = fight((RUUN, 5), (thug(), 1))
    do(game, "Ruun", "perception", 3, d6=[1], combat_dice={"red": 1})
    assert (scene(game)["up"], game["Ruun"]["counter"]) == ("Thug", 5)


def test_a_check_that_takes_no_time_cannot_be_hurried():
    game = fight((RUUN, 1), (thug(), 5))
    assert "`seconds`" in game.refused(
        "resolve_action", actor="Ruun", action="wits", combat_dice={"yellow": 1}
    )


def test_a_charge_runs_as_far_as_the_weapon_needs():
    game = fight((RUUN, 1, 0), (thug(), 3, 4))
    do(game, "Ruun", "charge", 20, d6=[1, 1], target="Thug")
    assert where(game, "Ruun") == (3, 8)


def test_a_charge_is_held_to_the_speed():
    game = fight((RUUN, 1, 0), (thug(), 3, 9))
    assert "at most 5 m" in game.refused("resolve_action", **ATTACK | {"action": "charge", "metres": 6})


def test_fleeing_leads_away_from_the_nearest_foe():
    game = fight((RUUN, 1, 0), (thug(name="Far"), 3, 20), (thug(), 3, -1))
    do(game, "Ruun", "flee")
    assert where(game, "Ruun") == (5, 7)


def test_a_feint_is_an_attack_that_needs_its_dice():
    game = fight((RUUN, 1), (thug("parry"), 3))
    assert "white or orange" in game.refused("resolve_action", actor="Ruun", action="feint")
    do(game, "Ruun", "feint", 5, 5, d6=[1], combat_dice={"white": 1})
    assert game["Ruun"]["white_dice"] == 1


def test_a_move_without_a_target_takes_its_distance_for_metres():
    game = fight((RUUN, 1, 0), (thug(), 3, 20))
    do(game, "Ruun", "move", distance=3)
    assert where(game, "Ruun") == (3, 7)


def test_a_shot_at_twelve_times_the_range_is_minus_xi():
    game = fight((figure("Archer", gear=[missile("bow", 5)]), 1), (thug(), 3))
    assert do(game, "Archer", "attack", 2, d6=[1] * 11, target="Thug", distance=60)["outcome"] == "miss"


@pytest.mark.parametrize(
    ("name", "damage"),
    [("rusty dagger", "1d4+1"), ("Jagdbogen", "1d8"), ("Eibenlangbogen", "1d10"), ("dinner plate", None)],
)
def test_a_described_weapon_takes_the_figures_of_the_ready_one(name, damage):
    sheet = Game({"name": "Kai", "gear": [name]}, rules=["initiative"])["Kai"]
    assert (sheet["gear"][0].get("damage"), sheet["armor"]) == (damage, 0)


def test_assumed_values_are_told_once_for_a_group():
    game = Game(rules=["initiative"])
    game.add("3 smugglers")
    assert game.text.count("Assumed") == 1


def test_a_race_accepts_racers():
    game = Game(RUUN, thug(), table_dice="off")
    game.call("set_scene", scene="race", participants=[{"name": "Ruun, Thug", "role": "racer"}])
    assert [runner["role"] for runner in scene(game)["runners"]] == ["racer", "racer"]
