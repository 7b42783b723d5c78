import pytest

from tests.cast import BRYN, LURKER
from tests.game import Game

STRIKE = {"actor": "Bryn", "move": "hack_and_slash", "target": "Lurker"}


def throw(game):
    return game.call("roll_dice", dice="8d20", actor="Bryn")["rolls"][0]


def test_dice_come_again_after_an_undo_and_are_marked_as_seen():
    game = Game(BRYN, table_dice="off")
    first = throw(game)
    game.call("undo", reason="slip")
    assert throw(game) == first | {"seen_before": True}
    assert "seen_before" not in throw(game)


def test_undoing_an_answer_takes_back_the_whole_action_and_keeps_notes_made_meanwhile():
    game = Game(BRYN, LURKER)
    game.play("trigger_move", {6: [5, 5]}, **STRIKE)
    game.call("note", text="It bleeds sap.")
    game.play("choose", {10: [7]}, choices=["avoid_attack"])
    game.call("undo", reason="wrong target")
    recap = game.call("get_state")
    assert game["Lurker"]["hp"] == 18 and "pending" not in recap
    assert [fact["text"] for fact in recap["facts"]] == ["It bleeds sap."]


def test_each_undo_goes_one_action_further_back():
    game = Game(LURKER)
    for amount in (3, 5):
        game.call("apply_damage", target="Lurker", amount=amount)
    game.call("undo", reason="one")
    assert game["Lurker"]["hp"] == 16
    game.call("undo", reason="two")
    assert game["Lurker"]["hp"] == 18


def test_undo_to_an_entry_keeps_that_entry():
    game = Game(LURKER)
    kept = game.call("apply_damage", target="Lurker", amount=3)["entry"]
    game.add(BRYN)
    game.call("apply_damage", target="Lurker", amount=5)
    game.call("undo", reason="back", to=kept)
    assert game["Lurker"]["hp"] == 16
    assert "Unknown" in game.refused("get_state", name="Bryn")


def test_the_log_keeps_what_was_undone_and_why():
    game = Game(LURKER)
    game.call("apply_damage", target="Lurker", amount=3)
    game.call("undo", reason="it was asleep")
    damage, undo = game.call("get_state", show="log")["log"][-2:]
    assert damage["undone"] and "it was asleep" in undo["text"]


@pytest.mark.parametrize(
    ("mode", "amount", "allowed"), [("off", "3", False), ("no_dice", "d6", False), ("no_dice", "3", True)]
)
def test_a_campaign_may_limit_undo(mode, amount, allowed):
    game = Game(LURKER, table_dice="off", options={"undo": mode})
    game.call("apply_damage", target="Lurker", amount=amount)
    if allowed:
        assert game.call("undo", reason="slip")["changes"] == {"Lurker": {"hp": [16, 18]}}
    else:
        assert "in this campaign" in game.refused("undo", reason="slip")


def test_settings_are_never_undone():
    assert "nothing to undo" in Game().refused("undo", reason="slip")


def test_many_undos_in_a_row_go_back_one_by_one_and_write_no_more_than_the_first_ones():
    game = Game(BRYN, table_dice="off")
    rolled = [game.call("roll_dice", dice="1d6")["entry"] for _ in range(300)]
    taken = [game.call("undo", reason="slip")["undone"][0]["entry"] for _ in range(299)]
    assert taken == rolled[:0:-1]
    log = game.call("get_state", show="log", before=rolled[2] + 1)["log"]
    assert {line["entry"]: line.get("undone", False) for line in log[-3:]} == dict(
        zip(rolled, [False, True, True], strict=False)
    )
    with game.referee.store.read("local", "test") as journal:
        undos = journal.entries(after=rolled[-1], with_changes=True)
        lists = [text for undo in undos for key, text in undo.changes.items() if key.startswith("undone")]
    assert max(text.count(",") for text in lists) < 128
