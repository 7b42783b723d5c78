"""What results explain, so that a narrator need not look it up."""

import pytest

from tests.game import Game
from tests.initiative.figures import ATTACK, RUUN, chase, do, fight, figure, missile, thug

BOW = {"gear": [missile("bow")]}


@pytest.mark.parametrize(
    ("defender", "counter", "reason"),
    [
        (thug("best"), 9, "is busy until IP 9; a defence must begin before 8"),
        (thug("best", parry=4, dodge=4), 3, "so poor a chance"),
        (thug("block"), 3, "block, is not open"),
    ],
)
def test_an_undefended_hit_says_why(defender, counter, reason):
    game = fight((RUUN, 1), (defender, counter))
    game.play("resolve_action", {20: [5], 8: [1]}, **ATTACK)
    assert reason in game.text


def test_a_second_blow_says_that_the_npc_has_defended_already():
    game = fight((RUUN, 1), (figure("Cirr", "pc"), 2), (thug("best"), 3))
    do(game, "Ruun", "attack", 5, 5)
    game.play("resolve_action", {20: [5], 4: [1]}, actor="Cirr", target="Thug")
    assert "did not defend a second time" in game.text


def test_a_ready_sheet_is_summed_up_once_for_a_group():
    game = Game(rules=["initiative"])
    game.add("2 bandits")
    assert game.text.count("attack 11, parry 9, dodge 9, speed 5, club 1d6 (6 IP)") == 1


def test_an_npcs_move_is_told():
    game = fight((thug(), 1, 0), (RUUN, 2, 20))
    assert game.call("advance", npc_turns=True)["tell"] == ["At IP 1, Thug closes in on Ruun."]


def test_rounds_that_a_players_turn_cut_short_are_named():
    game = fight((thug(), 1, 0), (RUUN, 2, 20))
    game.call("advance", npc_turns=True, rounds=2)
    assert "The rounds are not over" in game.text


@pytest.mark.parametrize(("tag", "is_idle"), [("shout", True), ("local", False)])
def test_a_situation_that_does_not_bear_on_the_action_is_named(tag, is_idle):
    game = chase()
    do(game, "Hare", "shortcut", 20, d6=[1, 1], situation=[tag])
    assert ("does nothing for shortcut" in game.text) == is_idle


@pytest.mark.parametrize(("features", "is_clear"), [([], True), (["cover 5"], False)])
def test_a_shot_is_listed_as_open_unless_cover_is_between(features, is_clear):
    told = chase(features=features, first="Hound", hound=BOW).call("get_state")["next"]
    assert ("shoot (8 IP)" in told, "Hound 10 m (cover between)" in told) == (is_clear, not is_clear)


def test_open_manoeuvres_name_an_unusual_delay():
    told = chase(first="Hound").call("get_state")["next"]
    assert "sprint, read_trail, call_reinforcements (12 IP)" in told


def test_the_next_obstacle_is_named_however_much_lies_before_it():
    told = chase(features=["cover 11", "loose 12", "cover 13", "wall 25"]).call("get_state")["next"]
    assert "wall 15 m" in told


def test_a_quarrys_own_debris_does_not_lie_ahead_of_it():
    game = chase()
    assert "Ahead: a clear way" in do(game, "Hare", "throw_obstacle", 2, situation=["loose"])["next"]
