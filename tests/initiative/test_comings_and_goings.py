"""Latecomers, fugitives and riders, and what carries over when one kind of scene becomes another."""

import pytest

from tests.game import Game
from tests.initiative.figures import (
    RUUN,
    TO_THE_LETTER,
    chase,
    do,
    fight,
    figure,
    missile,
    scene,
    thug,
    where,
)


def with_a_latecomer(options=None, ruun=RUUN, **entry):
    game = fight((ruun, 0, 0), (thug(), 50, 12), options=options)
    game.add(thug(name="Brute"))
    game.call("set_scene", scene="fight", participants=[{"name": "Brute", "counter": 40} | entry])
    return game


@pytest.mark.parametrize(
    ("options", "entry", "at"),
    [(None, {}, 12), (None, {"side": "party"}, 0), (None, {"side": "watch"}, 13), (TO_THE_LETTER, {}, None)],
)
def test_a_latecomer_stands_with_its_side(options, entry, at):
    game = with_a_latecomer(options, **entry)
    assert ("is a guess" in game.text) == (at is not None)
    assert game["Brute"].get("position") == at


def test_a_fight_without_positions_gives_a_latecomer_none():
    game = fight((RUUN, 0), (thug(), 50))
    game.add(thug(name="Brute"))
    do(game, "Brute", "attack", 20, target="Ruun")
    assert "position" not in game["Brute"]


@pytest.mark.parametrize(
    ("action", "more", "d6"), [("attack", {}, ()), ("charge", {"combat_dice": "1 black"}, (1,))]
)
def test_a_blow_is_not_refused_for_a_guessed_position(action, more, d6):
    game = with_a_latecomer()
    do(game, "Ruun", action, 20, d6=d6, target="Brute", **more)
    assert (game["Ruun"]["position"], game["Brute"]["position"]) == (0, 1)


def test_a_latecomer_who_strikes_stands_beside_its_victim():
    game = fight((RUUN, 0, 0), (thug(), 50, -12))
    game.add(thug(name="Brute"))
    do(game, "Brute", "attack", 20, target="Ruun")
    assert game["Brute"]["position"] == -1


@pytest.mark.parametrize(
    ("more", "at"), [({}, 12), ({"distance": 7}, 7), ({"distance": 7, "ruling": "nearer"}, 7)]
)
def test_a_calls_distance_corrects_the_guess(more, at):
    game = with_a_latecomer(ruun=figure("Ruun", "pc", [missile("bow")]))
    do(game, "Ruun", "shoot", 20, target="Brute", **more)
    assert (game["Ruun"]["position"], game["Brute"]["position"]) == (0, at)


def test_a_move_with_a_distance_corrects_the_guess_too():
    game = with_a_latecomer()
    do(game, "Ruun", "move", target="Brute", distance=20)
    assert (game["Ruun"]["position"], game["Brute"]["position"]) == (5, 20)


def test_a_position_that_the_gm_has_set_is_no_guess():
    game = with_a_latecomer()
    game.update("Brute", set=["position=9"])
    assert "8 m" in game.refused("resolve_action", actor="Ruun", target="Brute")


def test_a_guess_gives_way_even_after_a_retreat_since_1_0_took_that_blow():
    game = with_a_latecomer(counter=0)
    do(game, "Ruun", "retreat")
    do(game, "Brute", "wait")
    do(game, "Ruun", "attack", 20, target="Brute")
    assert abs(game["Ruun"]["position"] - game["Brute"]["position"]) == 1
    assert "Nobody gave a position for Brute" in game.text


def after_a_flight(action="flee", options=None):
    """The Thug has gone from 1 to 6, and is up again."""
    game = fight((RUUN, 50, 0), (thug(), 0, 1), options=options)
    do(game, "Thug", action)
    return game


def test_an_npc_who_was_made_to_flee_keeps_fleeing_and_gets_away():
    game = after_a_flight()
    game.play("advance", {20: [20]}, npc_turns=True, target="Ruun")
    assert (game["Thug"]["position"], game.conditions("Thug")) == (11, ["fled"])


@pytest.mark.parametrize(
    ("action", "options", "order"),
    [("retreat", None, "Ruun"), ("flee", TO_THE_LETTER, "Ruun"), ("flee", None, "Thug: Ruun")],
)
def test_it_comes_back_after_a_retreat_or_when_ordered_by_name(action, options, order):
    game = after_a_flight(action, options)
    game.play("advance", {20: [20]}, npc_turns=True, turns=1, target=order)
    assert (game["Thug"]["position"], game.conditions("Thug")) == (1, [])


@pytest.mark.parametrize(("action", "d20s", "d6"), [("move", (), ()), ("charge", (20,), (1, 1, 1, 1))])
def test_the_gm_may_turn_it_round(action, d20s, d6):
    game = after_a_flight()
    do(game, "Thug", action, *d20s, d6=d6, target="Ruun")
    assert (game["Thug"]["position"], game.conditions("Thug")) == (1, [])


def test_a_player_who_flees_decides_anew_each_turn():
    game = fight((RUUN, 0, 0), (thug(), 50, 1))
    do(game, "Ruun", "flee")
    assert game.conditions("Ruun") == []


@pytest.mark.parametrize(("options", "at"), [(None, 20), (TO_THE_LETTER, 15)])
def test_a_rider_stays_mounted_when_a_chase_is_made_a_fight(options, at):
    game = chase(hare={"tags": ["mounted"]}, options=options)
    game.call("set_scene", scene="fight")
    assert ("Hare rides" in game.text) == (options is None)
    do(game, "Hare", "move")
    assert game["Hare"]["position"] == at


def test_a_driver_keeps_the_cart_when_a_blow_follows_the_catch():
    game = chase(lead=4, first="Hound", later=9)
    game.update("Hound", set=["mount=cart 7"])
    do(game, "Hound", "sprint", 20)
    do(game, "Hound", "attack", 20, target="Hare", ruling="at once")
    assert "It is a fight now" in game.text and "Hound steers" in game.text


@pytest.mark.parametrize(("between", "metres"), [((), 8), (("free",), 5)])
def test_a_mount_carries_over_from_a_fight_into_a_chase_but_not_past_free_play(between, metres):
    game = fight((RUUN, 0), (thug(), 50))
    game.update("Ruun", set=["mount=camel 8"])
    for kind in between:
        game.call("set_scene", scene=kind)
    cast = [{"name": "Ruun", "role": "quarry", "position": 10, "counter": 0}, {"name": "Thug", "counter": 1}]
    game.call("set_scene", scene="chase", participants=cast, track={"features": []})
    do(game, "Ruun", "sprint", 20)
    assert game["Ruun"]["position"] == 10 + metres


@pytest.mark.parametrize(("feature", "is_left"), [("slope 12", False), ("wall 12", True)])
def test_a_slope_is_climbed_in_the_saddle(feature, is_left):
    game = chase(features=[feature], hare={"tags": ["mounted"]}, later=12)
    do(game, "Hare", "climb", 5)
    assert ("mount behind" in game.text, where(game, "Hare")) == (is_left, (14, 12))


@pytest.mark.parametrize(("ruling", "at"), [("Sie gleitet den Hang hinab", 15), ("a tailwind", 12)])
def test_a_sprint_passes_the_obstacle_that_its_ruling_names_or_says_that_it_stops(ruling, at):
    game = chase(features=["slope 12"], later=6)
    do(game, "Hare", "sprint", 20, ruling=ruling)
    assert ("stops at" in game.text, game["Hare"]["position"]) == (at == 12, at)


def test_a_sheet_for_a_vehicle_has_no_sword_and_no_turns():
    game = Game(RUUN, rules=["initiative"])
    game.add({"name": "Hornschlitten", "kind": "npc"}, {"name": "War wagon", "kind": "npc", "gear": ["bow"]})
    assert (game["Hornschlitten"].get("gear"), game["Hornschlitten"]["tags"]) == (None, ["noncombatant"])
    assert "tags" not in game["War wagon"]


def test_a_track_that_was_made_up_says_so_and_is_changed_without_an_undo():
    game = Game(RUUN, thug(), table_dice="off")
    game.call("set_scene", scene="chase", participants=["Thug, quarry, position 30", "Ruun, position 0"])
    assert "random town" in game.text
    game.call("set_scene", scene="chase", track="wild")
    assert "random town" not in game.text
    assert (scene(game)["track"]["setting"], game["Thug"]["position"]) == ("wild", 30)


def test_a_pursuers_shortcut_from_far_behind_makes_up_ground():
    game = chase(lead=40, first="Hound", later=6)
    do(game, "Hound", "shortcut", 5)
    assert "read_trail" in game.text and where(game, "Hound") == (10, 6)


def test_to_the_letter_it_is_refused_with_what_a_pursuer_has_instead():
    game = chase(lead=40, first="Hound", options=TO_THE_LETTER)
    assert "cut_off" in game.refused("resolve_action", actor="Hound", action="shortcut")
