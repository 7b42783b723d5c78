import pytest

from tests.cast import BRYN, LURKER
from tests.game import Game

STRIKE = {"actor": "Bryn", "move": "hack_and_slash", "target": "Lurker"}


@pytest.fixture
def asked():
    game = Game(BRYN, LURKER)
    game.question = game.play("trigger_move", {6: [5, 5]}, **STRIKE)["pending"]
    return game


def test_an_open_question_blocks_other_actions_and_the_refusal_repeats_it(asked):
    message = asked.refused("apply_damage", target="Lurker", amount=3)
    assert asked.question["ask"] in message and "extra_damage" in message


def test_reads_notes_and_odds_pass_an_open_question(asked):
    asked.call("note", text="It bleeds sap.")
    asked.call("look_up", query="volley")
    assert asked.call("roll_dice", dice="d6", odds_only=True)["odds"][0]["mean"] == 3.5
    assert asked.call("get_state")["pending"] == asked.question


def test_a_rescue_throw_stacks_above_the_question_which_then_returns(asked):
    assert asked.play("spend_rescue_dice", {4: [2]}, actor="Bryn")["pending"] == asked.question


@pytest.mark.parametrize(
    "answer",
    [
        {"choices": ["flee"]},
        {"choices": ["avoid_attack", "extra_damage"]},
        {"faces": [3]},
        {"choices": ["avoid_attack"], "question": "q1"},
        {"choices": ["avoid_attack"], "actor": "Lurker"},
    ],
)
def test_a_wrong_answer_is_refused_with_the_question(asked, answer):
    assert asked.question["ask"] in asked.refused("choose", **answer)


def test_a_hand_thrown_sum_does_where_faces_do_not_matter():
    game = Game()
    game.call("roll_dice", dice="3d6+1")
    assert game.call("choose", faces=[11])["rolls"][0] | {"math": ""} == {
        "roll": "dice", "faces": [11], "total": 12, "by_hand": True, "math": ""
    }  # fmt: skip


@pytest.mark.parametrize(
    ("dice", "faces"), [("2d6", [7, 1]), ("2d6", [13]), ("2d6", [1]), ("b[2d6]", [5]), ("d%", [0])]
)
def test_impossible_faces_are_refused(dice, faces):
    game = Game()
    game.call("roll_dice", dice=dice)
    assert "faces" in game.refused("choose", faces=faces)


def test_with_players_dice_the_server_still_rolls_for_npcs():
    game = Game(BRYN, LURKER, table_dice="players")
    assert "pending" not in game.call("roll_dice", dice="d6", actor="Lurker")
    assert game.call("roll_dice", dice="d6", actor="Bryn")["pending"]["dice"] == [6]


def test_a_throw_away_roll_shifts_no_other_dice():
    def move(*detours):
        game = Game(BRYN, LURKER, table_dice="off")
        for actor in detours:
            game.call("roll_dice", dice="2d6", actor=actor)
        moves = (game.call("trigger_move", actor="Bryn", move="defy_danger", stat="str") for _ in range(5))
        return [result["rolls"][0]["faces"] for result in moves]

    assert move() == move("Bryn", "Lurker", None)


def test_a_bonus_needs_a_reason_and_a_large_one_a_ruling():
    game, move = Game(BRYN), {"actor": "Bryn", "move": "defy_danger", "stat": "wis"}
    assert "reason" in game.refused("trigger_move", bonus=1, **move)
    assert "ruling" in game.refused("trigger_move", bonus=8, reason="fate", **move)
    assert game.play("trigger_move", {6: [1, 1]}, bonus=8, ruling="fate", **move)["outcome"] == "full"
    logged = game.call("get_state", show="log", query="fate")["log"][0]
    assert (logged["ruling"], logged["bonus"]) == ("fate", "+8")
