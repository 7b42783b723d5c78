"""What players are asked to spend is on their page, and the log says what it went for."""

from mcp_server.kernel.campaign import ROSTER, read_roster
from mcp_server.referee import Seat
from mcp_server.web.table.snapshot import snapshot
from tests.game import Game
from tests.table.cast import ADA, RUUN, THUG, fight, reacting


def page_of_the_party(game):
    with game.referee.store.read("local", "test") as journal:
        party = frozenset(read_roster(journal.entity(ROSTER)).players)
    return snapshot(game.referee, Seat("local", "player", "test", party), "")


def test_white_dice_held_and_red_dice_owed_are_shown():
    game = Game(RUUN, reacting(THUG, "parry"))
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    game.play("resolve_action", {20: [2, 20], 6: [1], 8: [1]}, actor="Ruun", combat_dice={"white": 1})
    assert page_of_the_party(game)["party"][0]["chips"] == ["White dice: 1"]
    game = Game(RUUN, THUG)
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    game.play("resolve_action", {20: [20], 6: [1]}, actor="Ruun", combat_dice={"yellow": 1})
    assert page_of_the_party(game)["party"][0]["chips"] == ["Red dice: 1"]


def test_ammo_spells_and_foes_are_shown_and_the_log_names_the_spell_and_what_it_healed():
    game = Game(
        ADA, {"name": "Cy", "class": "cleric"}, {"name": "Ran", "class": "ranger"}, {"name": "goblin"}
    )
    game.update("Ada", set=[{"field": "hp", "value": "=10"}])
    game.call("trigger_move", actor="Cy", move="commune", choices=["cure light wounds"])
    spell = {"move": "cast a spell", "choices": ["cure light wounds"], "target": "Ada"}
    game.play("trigger_move", {6: [6, 6], 8: [5]}, actor="Cy", **spell)
    page = page_of_the_party(game)
    _, cleric, ranger = page["party"]
    assert "Cure Light Wounds" in str(cleric["chips"]) and "Ammo" in str(ranger["chips"])
    assert [each["name"] for each in page["scene"]["order"]] == ["goblin"]
    assert "Cure Light Wounds" in page["log"][0]["deed"]
    assert [change["text"] for change in page["log"][0]["changes"]["Ada"]] == ["HP 10 → 15"]


def test_a_rescue_die_that_joins_a_concealed_attack_does_not_show_its_dice():
    game = Game(RUUN, THUG)
    game.call("set_scene", **fight(Thug=0, Ruun=3))
    game.call("resolve_action", actor="Thug", target="Ruun")
    game.call("choose", faces=[7])
    game.call("spend_rescue_dice", actor="Ruun", use="boost", count=1)
    game.call("choose", faces=[2])
    whole = page_of_the_party(game)["log"][0]["whole"]
    assert (whole["actor"], [roll["faces"] for roll in whole["rolls"]]) == ("Thug", [[2]])
