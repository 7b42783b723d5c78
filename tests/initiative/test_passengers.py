"""Two on one mount, and getting onto one while a chase is on."""

import pytest

from tests.game import Game
from tests.initiative.figures import TO_THE_LETTER, do, figure, missile, runner, where

GOOD, BAD = 10, 11


def ride(hare=None, pup=None, hound=None, lead=40, features=(), **settings):
    """The Hound rides Blitz, at speed 12, after the Hare. The Pup starts 21 m behind the Hound."""
    cast = [figure("Hare", "pc"), figure("Pup", gear=[missile("bow", 40)]), figure("Hound")]
    game = Game(*cast, figure("Blitz", speed=12), figure("Pony", speed=7), **settings)
    participants = [
        {"name": "Hare", "role": "quarry", "position": lead, "counter": 100} | (hare or {}),
        {"name": "Pup", "role": "pursuer", "position": -21, "counter": 3} | (pup or {}),
        {"name": "Hound", "role": "pursuer", "position": 0, "counter": 0, "mount": "Blitz"} | (hound or {}),
    ]
    game.call("set_scene", scene="chase", participants=participants, track={"features": list(features)})
    return game


def together(mount="Blitz", **more):
    return ride(pup={"mount": "Hound"}, hound={"mount": mount}, **more)


def at(game):
    return runner(game, "Hound")["at"], runner(game, "Pup")["at"]


@pytest.mark.parametrize(("mount", "halfway"), [("Blitz", 6), ("sled 8", 4)])
def test_a_passenger_is_wherever_the_rider_steers(mount, halfway):
    game = together(mount)
    assert "Pup rides along, and is wherever Hound steers" in game.text
    assert at(game) == (0, 0)
    do(game, "Hound", "sprint", BAD)
    assert at(game) == (halfway, halfway)


def test_the_second_on_a_mount_is_the_passenger_whoever_is_named_again():
    game = ride()
    again = [{"name": "Hound", "position": 4, "mount": "Blitz"}, {"name": "Pup", "mount": "Blitz"}]
    game.call("set_scene", scene="chase", participants=again)
    assert at(game) == (4, 4)


@pytest.mark.parametrize(
    "more", [{"pup": {"mount": "horse"}, "hound": {"mount": "horse"}}, {"options": TO_THE_LETTER}]
)
def test_two_horses_or_the_letter_of_the_rules_make_no_passenger(more):
    assert at(ride(**{"pup": {"mount": "Blitz"}} | more)) == (0, -21)


@pytest.mark.parametrize(
    "call", [{"action": "sprint"}, {"action": "move"}, {"action": "shoot", "target": "Hare", "metres": 2}]
)
def test_a_passenger_does_not_steer(call):
    game = together()
    assert "Open: sprint" in game.text
    assert "shoot (8 IP), wait, dismount" in do(game, "Hound", "sprint", BAD)["next"]
    assert "Hound steers" in game.refused("resolve_action", actor="Pup", **call)


def test_a_passenger_shoots_and_loses_no_ground():
    game = together()
    do(game, "Hound", "sprint", BAD)
    game.play("advance", {20: [20]}, npc_turns=True, turns=1)
    assert (where(game, "Pup"), at(game)) == ((12, 11), (12, 12))


@pytest.mark.parametrize("how", ["action", "sheet"])
def test_a_passenger_who_gets_down_stays_there(how):
    game = together()
    do(game, "Hound", "sprint", BAD)
    if how == "action":
        do(game, "Pup", "dismount")
    else:
        game.update("Pup", set=["mount=on foot"])
    assert (game["Hound"]["position"], game["Pup"]["position"]) == (12, 6)


def test_a_passenger_takes_the_reins_when_the_mount_has_finished_its_stretch():
    game = together()
    do(game, "Hound", "sprint", BAD)
    game.call("apply_damage", target="Hound", amount="30")
    assert "Pup takes the reins" in game.text
    do(game, "Pup", "sprint", BAD)
    assert where(game, "Pup") == (24, 12)


def test_a_passenger_escapes_with_the_rider():
    game = ride(
        {"counter": 0, "mount": "sled 8"}, {"role": "quarry", "mount": "Hare", "counter": 50}, {"counter": 60}
    )
    do(game, "Hare", "shake_off", GOOD)
    assert [runner(game, name)["state"] for name in ("Hare", "Pup")] == ["escaped", "escaped"]


def test_a_runner_mounts_an_animal_that_is_at_hand():
    game = ride({"counter": 0}, {"counter": 50}, {"counter": 50})
    do(game, "Hare", "mount", target="Pony")
    do(game, "Hare", "sprint", BAD)
    assert where(game, "Hare") == (47, 14)


def test_jumping_up_behind_a_rider_takes_a_gap_of_one_move():
    game = ride(pup={"counter": 0}, hound={"counter": 50})
    refusal = game.refused("resolve_action", actor="Pup", action="mount", target="Blitz")
    assert "21 m away" in refusal and "ruling" in refusal
    game = ride(pup={"counter": 0, "position": -5}, hound={"counter": 50})
    do(game, "Pup", "mount", target="Blitz")
    assert where(game, "Pup") == (0, 8)


@pytest.mark.parametrize(("target", "fix"), [("Blitz", "no foe"), ("Pup", "set_scene"), ("Pony", "Heal")])
def test_a_mount_that_is_refused_says_why(target, fix):
    game = ride({"counter": 0}, {"counter": 50}, {"counter": 50})
    game.call("apply_damage", target="Pony", amount="30")
    assert fix in game.refused("resolve_action", actor="Hare", action="mount", target=target)


@pytest.mark.parametrize("craft", ["barge 5", "rowboat", "dray 7", "Kahn", "Ruderboot 6"])
def test_a_boat_or_dray_is_not_ridden(craft):
    assert "Hare steers" in ride({"mount": craft}).text
