import pytest

from tests.cast import BRYN, LURKER
from tests.game import Game


@pytest.fixture
def game():
    return Game(BRYN, LURKER, table_dice="off")  # Entries 1 and 2.


def test_a_reply_generated_again_gets_the_first_result(game):
    first = game.call("trigger_move", actor="Bryn", move="defy_danger", stat="str", seen=2)
    again = game.call(
        "trigger_move", actor="bryn", move="Defy Danger", stat="dex", bonus=1, reason="luck", seen=2
    )
    assert (again["repeat"], again["entry"], again["rolls"]) == (True, 3, first["rolls"])
    assert "seen=3" in game.text


def test_without_an_actor_only_the_free_text_may_differ(game):
    game.call("apply_damage", target="Bryn", amount="4", reason="a rock", seen=2)
    assert game.call("apply_damage", target="Bryn", amount=4, reason="a stone", seen=2)["repeat"]
    assert "repeat" not in game.call("apply_damage", target="Bryn", amount="5", seen=2)
    assert game["Bryn"]["hp"] == 15


def test_another_call_with_an_old_seen_goes_through_and_learns_what_it_missed(game):
    game.call("apply_damage", target="Bryn", amount="4", seen=2)
    result = game.call("apply_damage", target="Lurker", amount="4", seen=2)
    assert [event["entry"] for event in result["missed"]] == [3]
    assert game["Lurker"]["hp"] == 15


def test_what_was_undone_is_not_applied_again_by_a_retry(game):
    game.call("apply_damage", target="Bryn", amount="4", seen=2)
    game.call("undo", reason="slip", seen=3)
    assert game.call("apply_damage", target="Bryn", amount="4", seen=2)["repeat"]
    assert game.call("undo", reason="a slip", seen=3)["repeat"]
    assert game["Bryn"]["hp"] == 24


def test_two_different_notes_in_one_batch_are_both_kept(game):
    for text in ("The well is dry.", "The mill is haunted."):
        game.call("note", text=text, seen=2)
    assert len(game.call("get_state", show="facts")["facts"]) == 2
