"""What a chase says of itself: arguments that do nothing, a long lead, an escape to come."""

import pytest

from tests.initiative.figures import chase, do, runner, where

GOOD, BAD = 10, 11
GROUND = ["crowd 42", "loose 41", "cover 39", "way_up 41"]


def noted(game):
    return "".join(line for line in game.text.splitlines() if line.startswith("Only noted"))


@pytest.mark.parametrize(
    "action",
    [
        "sprint",
        "weave",
        "change_level",
        "throw_obstacle",
        "blend_in",
        "hide",
        "shortcut",
        "shake_off",
        "disguise",
    ],
)
def test_a_manoeuvre_against_nobody_only_notes_what_it_has_no_use_for(action):
    game = chase(lead=40, features=GROUND)
    do(
        game,
        "Hare",
        action,
        2,
        d6=[1, 1] * (action == "shortcut"),
        target="Hound",
        metres=3,
        seconds=2,
        weapon="x",
    )
    assert all(argument in noted(game) for argument in ("target", "metres", "seconds", "weapon"))


@pytest.mark.parametrize(
    ("action", "is_idle"),
    [("jump", True), ("call_reinforcements", True), ("sprint", False), ("read_trail", False)],
)
def test_the_quarry_as_a_pursuers_target(action, is_idle):
    game = chase(lead=40, first="Hound", features=["ditch 3"])
    do(game, "Hound", action, GOOD, target="Hare")
    assert ("target" in noted(game)) is is_idle


def test_a_lunge_only_notes_its_metres_and_seconds():
    game = chase(lead=2, first="Hound")
    do(game, "Hound", "shove", GOOD, BAD, metres=4, seconds=3, situation=["unnoticed"])
    assert all(argument in noted(game) for argument in ("metres", "seconds", "situation"))


def test_a_jump_at_the_quarry_is_a_grapple():
    game = chase(lead=2, first="Hound")
    do(game, "Hound", "jump", GOOD, BAD, target="Hare")
    assert runner(game, "Hare")["state"] == "caught"


@pytest.mark.parametrize(
    ("lead", "features", "note"),
    [(15, [], "3+ moves ahead"), (15, ["cover 5"], "out of sight"), (8, ["cover 5"], "out of sight")],
)
def test_only_cover_is_called_out_of_sight(lead, features, note):
    assert f"Hare is {note}" in chase(lead=lead, features=features).text


def test_shaking_off_says_when_it_ends_the_chase_and_what_stops_it():
    game = chase(lead=20, later=3)
    do(game, "Hare", "shake_off", GOOD)
    assert "Hare will escape at IP 12" in game.text and "within 5 m" in game.text


def test_a_wrong_way_accounts_for_all_of_its_time():
    game = chase(first="Hound", features=["side_route 5"])
    do(game, "Hound", "cut_off", 20, GOOD, d6=[1, 1])
    assert where(game, "Hound") == (0, 24)
    assert "loses 12 IP on top of the manoeuvre's 12" in game.text


def test_nobody_is_up_once_the_run_is_over():
    game = chase(length=12)
    closing = do(game, "Hare", "sprint", BAD)["next"]
    assert "Up:" not in closing and "In a fight, Hound would be up" in closing
