from tests.game import Game
from tests.initiative.figures import CLEAVER, RUUN, do, fight, figure, missile, scene, thug, where

ADA, BO = (figure(name, "pc", [CLEAVER], reaction="none") for name in ("Ada", "Bo"))
HITS = {20: [2] * 9, 10: [3, 4, 5]}


def brawl():
    return fight((thug(name="Orc"), 1), (thug(name="Rat"), 2), (ADA, 5), (BO, 6))


def test_npcs_act_until_a_player_is_up_and_share_out_their_targets():
    game = brawl()
    assert "Ada (IP 5)" in game.play("advance", HITS, npc_turns=True)["next"]
    assert (game["Ada"]["hp"], game["Bo"]["hp"]) == (27, 26)


def test_all_npcs_attack_the_one_target_named():
    game = brawl()
    game.play("advance", HITS, npc_turns=True, target="Bo")
    assert (game["Ada"]["hp"], game["Bo"]["hp"]) == (30, 23)


def test_each_npc_attacks_the_target_named_for_it():
    game = brawl()
    game.play("advance", HITS, npc_turns=True, target="Orc: Bo, Rat: Ada")
    assert (game["Ada"]["hp"], game["Bo"]["hp"]) == (26, 27)


def test_a_run_stops_at_a_players_question_and_goes_on_after_the_answer():
    game = fight((thug(name="Orc"), 1), (thug(name="Rat"), 2), (RUUN, 5))
    assert game.play("advance", {20: [20, 2]}, npc_turns=True)["pending"]["actor"] == "Ruun"
    assert game["Orc"]["counter"] == 7
    game.play("choose", {20: [2, 20, 20]}, choices=["dodge"])
    assert (scene(game)["up"], game["Orc"]["counter"], game["Rat"]["counter"]) == ("Ruun", 13, 14)


def test_a_run_stops_where_rescue_dice_could_turn_a_defence_and_stays_there():
    dodger = figure("Ada", "pc", reaction="dodge")
    game = fight((thug(name="Orc"), 1), (thug(name="Rat"), 2), (dodger, 5), options={"rescue_dice": True})
    game.play("advance", {20: [2, 13], 10: [3]}, npc_turns=True)
    game.play("spend_rescue_dice", {4: [1]}, actor="Ada")
    assert (game["Ada"]["hp"], scene(game)["up"]) == (30, "Rat")


def test_a_run_pauses_after_each_turn_while_a_player_waits_to_interrupt():
    game = fight((ADA, 0), (thug(name="Orc"), 1), (thug(name="Rat"), 2))
    do(game, "Ada", "wait")
    game.play("advance", {20: [20]}, npc_turns=True)
    assert scene(game)["up"] == "Rat"


def test_an_npc_closes_in_on_the_nearest_foe_and_then_charges():
    game = fight((thug(), 1, 0), (ADA, 12, 30), (BO, 12, -8))
    game.play("advance", {20: [20], 6: [1]}, npc_turns=True)
    assert (game.asked, where(game, "Thug")) == ([[20, 6]], (-7, 13))


def test_an_archer_shoots_from_afar_and_draws_a_blade_up_close():
    archer = thug(gear=[missile("bow"), CLEAVER])
    for at, counter in ((10, 9), (1, 8)):
        game = fight((archer, 1, 0), (ADA, 5, at))
        game.play("advance", {20: [20]}, npc_turns=True)
        assert game["Thug"]["counter"] == counter


def test_a_run_ends_when_nobody_is_left_to_fight():
    game = fight((thug(), 1), (figure("Ada", "pc", hp=3), 50))
    assert "One side is left: foes" in game.play("advance", HITS, npc_turns=True)["next"]


def test_a_fight_can_start_from_names_alone():
    game = Game("Ruun", "2 bandits", rules=["initiative"], table_dice="off")
    assert game.call("resolve_action", actor="Ruun", target="Bandit 2")["outcome"] in (
        "hit",
        "miss",
        "defended",
    )
    assert (game["Ruun"]["counter"], game["Bandit 1"]["max_hp"]) == (7, 14)
