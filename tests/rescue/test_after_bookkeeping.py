import pytest

from mcp_server.referee import open_store
from tests.compatibility.recorded import findings
from tests.game import Game

NORA = {"name": "Nora", "hp": 10, "coins": 20, "gear": ["club", "rye"], "d20": {"attack": 1}}
THUG = {"name": "Thug", "kind": "npc", "hp": 20, "d20": {"ac": 12}}


def after_a_miss(**options):
    game = Game(NORA, THUG, rules=["d20"], options=options)
    order = [{"name": "Nora", "initiative": 20}, {"name": "Thug", "initiative": 1}]
    game.call("set_scene", scene="fight", participants=order)
    assert game.play("roll_d20", {20: [9]}, actor="Nora", roll="attack", target="Thug")["outcome"] == "miss"
    return game


def boost(game):
    return game.play("spend_rescue_dice", {4: [4], 6: [5]}, actor="Nora")["outcome"]


def test_edits_notes_and_clocks_leave_a_failure_open_and_all_stand():
    game = after_a_miss()
    game.update("Nora", remove_gear=["rye", "5 coins"], give_to="Thug")
    game.call("note", text="It rains.")
    game.call("tick_clock", name="Tide", size=4)
    game.update("Nora", add_gear=["key"])
    assert boost(game) == "hit"
    nora, thug = game["Nora"], game["Thug"]
    assert [item["name"] for item in nora["gear"]] == ["club", "key"]
    assert (nora["coins"], nora["rescue_dice"], thug["coins"], thug["hp"]) == (15, [4, 4], 5, 15)


@pytest.mark.parametrize(
    "edit", [{"remove_gear": ["club"]}, {"modifiers": [{"kind": "ongoing", "value": 1}]}]
)
def test_an_edit_that_bears_on_the_roll_closes_it(edit):
    game = after_a_miss()
    game.update("Nora", **edit)
    assert "no roll still open" in game.refused("spend_rescue_dice", actor="Nora")


def test_without_the_option_any_edit_closes_it():
    game = after_a_miss(late_rescue=False)
    game.update("Nora", add_gear=["key"])
    assert "no roll still open" in game.refused("spend_rescue_dice", actor="Nora")


def test_switching_them_on_leaves_the_roll_open():
    game = after_a_miss(rescue_dice=False)
    game.call("open_campaign", campaign="test", options={"rescue_dice": True})
    assert boost(game) == "hit"


def test_undo_takes_back_the_boost_and_then_the_edit():
    game = after_a_miss()
    game.update("Nora", remove_gear=["rye"])
    boost(game)
    game.call("undo", reason="test")
    assert (game["Thug"]["hp"], len(game["Nora"]["gear"])) == (20, 1)
    game.call("undo", reason="test")
    assert len(game["Nora"]["gear"]) == 2 and boost(game) == "hit"


def climbers():
    game = Game(NORA, NORA | {"name": "Sal"}, rules=["d20"])
    for name in ("Nora", "Sal"):
        game.play("roll_d20", {20: [9]}, actor=name, roll="skill", name="climb", dc=12, on_failure="2")
    return game


def test_each_of_two_who_failed_in_turn_can_still_boost():
    game = climbers()
    assert boost(game) == "success"
    assert (game["Nora"]["hp"], game["Sal"]["hp"]) == (10, 8)
    assert game.play("spend_rescue_dice", {4: [4]}, actor="Sal")["outcome"] == "success"
    assert [(game[name]["hp"], game[name]["rescue_dice"]) for name in ("Nora", "Sal")] == [(10, [4, 4])] * 2


def test_what_befalls_her_afterwards_closes_the_earlier_roll():
    game = climbers()
    game.call("apply_damage", target="Nora", amount="1")
    assert "no roll still open" in game.refused("spend_rescue_dice", actor="Nora")


def test_a_game_with_late_boosts_and_a_borrowed_chase_verifies(tmp_path):
    with open_store(tmp_path) as store:
        game = Game(NORA, NORA | {"name": "Sal"}, THUG, rules=["d20"], store=store)
        for name in ("Nora", "Sal"):
            game.play("roll_d20", {20: [9]}, actor=name, roll="skill", name="climb", dc=12, on_failure="2")
        game.update("Sal", remove_gear=["rye"], give_to="the porter")
        assert boost(game) == "success"
        game.play("set_scene", {6: [1, 2, 3]}, scene="chase")
    assert findings("--database", tmp_path)["rules"]["faults"] == []
