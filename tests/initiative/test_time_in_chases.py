"""What a manoeuvre achieves happens when its delay has passed, and only if it still can."""

import pytest

from tests.initiative.figures import chase, do, figure, runner, scene, where

GOOD, BAD = 10, 11
LOCAL = {"tags": ["local"]}


def state(game):
    return runner(game, "Hare")["state"]


def cutting_off(lead=19, features=(), **more):
    game = chase(lead, ["side_route 8", *features], first="Hound", later=1, hound=LOCAL, **more)
    assert "cut off until IP 12" in do(game, "Hound", "cut_off", 2, BAD, d6=[1, 1])["next"]
    return game


@pytest.mark.rule("cut_off")
def test_a_cut_off_catches_after_its_12_ip_and_no_sooner():
    game = cutting_off()
    do(game, "Hare", "sprint", BAD)
    assert (state(game), scene(game)["time"]) == ("running", 7)
    do(game, "Hare", "sprint", BAD)
    assert (state(game), scene(game)["time"]) == ("caught", 12)


@pytest.mark.rule("cut_off")
def test_a_cut_off_misses_a_quarry_who_has_reached_the_refuge():
    game = cutting_off(length=22)
    do(game, "Hare", "sprint", BAD)
    assert state(game) == "escaped"


@pytest.mark.rule("cut_off")
def test_a_cut_off_misses_a_quarry_who_has_taken_to_the_roofs():
    game = cutting_off(features=["way_up 20"])
    do(game, "Hare", "change_level", GOOD)
    assert "another level" in do(game, "Hare", "sprint", BAD)["tell"][0]
    assert (state(game), runner(game, "Hound")["at"]) == ("running", 10)


@pytest.mark.rule("cut_off")
def test_a_cut_off_misses_a_quarry_who_has_vanished_into_the_crowd():
    game = cutting_off(features=["crowd 20"])
    do(game, "Hare", "blend_in", GOOD)
    assert (state(game), scene(game)["time"]) == ("search", 12)


def test_no_side_route_overtakes_a_far_faster_quarry():
    game = cutting_off(hare={"speed": 15})
    do(game, "Hare", "sprint", BAD)
    do(game, "Hare", "sprint", BAD)
    assert state(game) == "running"


def test_a_pursuer_who_is_brought_down_on_the_way_cuts_nobody_off():
    game = cutting_off()
    game.call("apply_damage", target="Hound", amount="30")
    assert state(game) == "escaped"


def test_nobody_sets_out_to_cut_off_a_runner_on_the_roof():
    game = chase(features=["side_route 8", "way_up 10"], later=1)
    do(game, "Hare", "change_level", GOOD)
    assert "on the ground" in game.refused("resolve_action", actor="Hound", action="cut_off")


def test_a_quarry_who_passes_the_check_is_not_cut_off():
    game = chase(features=["side_route 8"], first="Hound", hound=LOCAL)
    assert do(game, "Hound", "cut_off", 2, GOOD, d6=[6, 6])["outcome"] == "failure"
    assert (state(game), where(game, "Hound")) == ("running", (0, 12))


def test_a_quarry_can_be_caught_while_it_blends_in():
    game = chase(lead=4, features=["crowd 6"], later=1)
    do(game, "Hare", "blend_in", GOOD)
    do(game, "Hound", "sprint", BAD)
    assert state(game) == "caught"


def test_a_pursuer_who_rounds_the_cover_in_time_sees_the_quarry_hide():
    game = chase(features=["cover 6"], later=0)
    do(game, "Hare", "hide", GOOD)
    assert "too close" in do(game, "Hound", "sprint", 4)["tell"][0]
    assert state(game) == "running"


@pytest.mark.rule("hide")
def test_whoever_fails_to_hide_is_seen_until_they_run_on():
    game = chase(features=["cover 9"])
    do(game, "Hare", "hide", BAD)
    assert "was seen" in game.refused("resolve_action", actor="Hare", action="disguise")
    do(game, "Hare", "sprint", BAD)
    assert do(game, "Hare", "disguise", GOOD)["outcome"] == "success"


@pytest.mark.parametrize(("d20", "end"), [(BAD, "escaped"), (4, "running")])
@pytest.mark.rule("shake_off")
def test_shaking_off_fails_against_a_pursuer_who_closes_to_one_move(d20, end):
    game = chase(lead=15, later=0)
    do(game, "Hare", "shake_off", GOOD)
    do(game, "Hound", "sprint", d20)
    assert state(game) == "running"
    do(game, "Hound", "sprint", d20)
    assert (state(game), scene(game)["time"]) == (end, 12)


def test_a_trail_is_followed_at_twice_the_speed_and_finds_only_a_quarry_that_is_near():
    game = chase(lead=30, features=["crowd 32"], later=6)
    do(game, "Hare", "blend_in", GOOD)
    do(game, "Hound", "read_trail", 2, d6=[1, 1, 1])
    assert (state(game), where(game, "Hound")) == ("search", (10, 12))
    do(game, "Hound", "read_trail", 2, d6=[1, 1, 1])
    assert (state(game), where(game, "Hound")) == ("running", (20, 18))


def test_a_pursuer_who_has_run_past_turns_back_at_its_speed():
    game = chase(features=["cover 8"], later=6)
    do(game, "Hare", "hide", GOOD)
    do(game, "Hare", "sprint", BAD)
    assert (state(game), where(game, "Hound")) == ("running", (5, 36))  # Past until IP 24, then 10 m back.


@pytest.mark.rule("call_reinforcements")
def test_reinforcements_come_when_the_round_is_over():
    game = chase(lead=30, first="Hound", later=1)
    game.add(figure("Warden"))
    do(game, "Hound", "call_reinforcements", GOOD, target="Warden")
    do(game, "Hare", "sprint", BAD)
    assert len(scene(game)["runners"]) == 2
    do(game, "Hare", "sprint", BAD)
    assert (runner(game, "Warden")["at"], game["Warden"]["counter"]) == (29, 12)


def test_fatigue_comes_at_the_end_of_the_hard_round():
    game = chase(lead=20, first="Hound", later=1)
    do(game, "Hound", "wear_down", GOOD, BAD)
    do(game, "Hare", "sprint", BAD)
    assert "fatigue" not in game["Hare"]
    do(game, "Hare", "sprint", BAD)
    assert game["Hare"]["fatigue"] == 1


@pytest.mark.rule("feint_direction")
def test_a_feint_costs_the_pursuer_nothing_until_it_is_made():
    game = chase(later=1)
    do(game, "Hare", "feint_direction", GOOD, BAD)
    assert game["Hound"]["counter"] == 1
    do(game, "Hound", "sprint", BAD)
    assert game["Hound"]["counter"] == 13
