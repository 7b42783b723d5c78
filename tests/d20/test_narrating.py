"""What results tell the narrator, above all towards the end of a fight."""

import pytest

from tests.d20.cast import BRUTE, BRUTE_ATTACKS, IVO, MAE, MAE_ATTACKS, but, fight_of, game_of, scene, set_hp
from tests.game import Game

TREAT_IVO = {"actor": "Mae", "roll": "skill", "name": "heal", "target": "Ivo"}


def test_results_warn_of_ending_the_fight_until_the_dying_player_is_treated():
    game = fight_of(MAE, BRUTE, IVO)
    set_hp(game, "Ivo", -3)
    assert "First aid for Ivo" in game.play("roll_d20", {}, actor="Mae", roll="move")["next"]
    assert "First aid" not in game.play("roll_d20", {20: [15]}, **TREAT_IVO)["next"]


def test_whoever_decided_the_fight_gives_first_aid_with_their_next_call():
    game = fight_of(MAE, but(BRUTE, hp=4), MAE | {"name": "Bo"}, IVO)
    set_hp(game, "Ivo", -3)
    assert "Only one side" in game.play("roll_d20", {20: [15], 10: [4]}, **MAE_ATTACKS)["next"]
    game.play("roll_d20", {100: [90], 20: [15]}, **TREAT_IVO)
    assert (game["Ivo"]["hp"], game["Ivo"]["status"], scene(game)["round"]) == (-4, "stable", 2)


def test_while_a_foe_fights_on_first_aid_waits_for_its_turn():
    game = fight_of(MAE, BRUTE, IVO)
    set_hp(game, "Ivo", -3)
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS)
    assert "no action left" in game.refused("roll_d20", **TREAT_IVO)


def test_a_disabled_npc_is_not_announced_but_may_still_be_played():
    game = fight_of(MAE, but(BRUTE, hp=4), IVO)
    assert "Ivo is next" in game.play("roll_d20", {20: [15], 10: [4]}, **MAE_ATTACKS)["next"]
    assert game.play("roll_d20", {20: [2]}, **BRUTE_ATTACKS)["outcome"] == "miss"


def test_a_run_of_npc_turns_says_who_holds_back():
    game = fight_of(BRUTE, MAE)
    set_hp(game, "Brute", 0)
    assert game.call("advance", npc_turns=True)["tell"] == ["Brute is disabled and holds back."]


def test_first_aid_with_nothing_to_treat_rolls_nothing_and_says_what_heals():
    game = game_of(MAE, but(IVO, hp=5, max_hp=12), common_sense=False)
    result = game.call("roll_d20", **TREAT_IVO)
    assert (result["outcome"], "pending" in result, "rest" in game.text) == ("done", False, True)
    assert game.play("roll_d20", {20: [10]}, dc=12, **TREAT_IVO)["outcome"] == "success"


def test_passing_time_says_that_the_fight_ended_and_why_the_stable_died():
    game = fight_of(MAE, BRUTE)
    game.call("open_campaign", campaign="test", options={"ask_before_death": False})
    set_hp(game, "Brute", -9)
    result = game.play("advance", {100: [5, 90]}, hours=1)
    assert result["tell"][-1] == "Brute was stable, but dies for want of care."
    assert "The fight is over." in game.text


def test_an_attack_with_another_weapon_says_that_it_is_drawn():
    game = fight_of(but(MAE, gear=[*MAE["gear"], {"name": "knife"}]), BRUTE)
    game.play("roll_d20", {20: [2]}, weapon="knife", **MAE_ATTACKS)
    assert "Mae draws the knife." in game.text


def test_the_question_before_a_death_also_offers_armor():
    game = game_of()
    result = game.play("roll_d20", {20: [10, 12], 12: [11]}, **BRUTE_ATTACKS)
    assert "massive damage" in result["pending"]["ask"]
    assert "as armor need 1" in result["next"]


def test_armor_says_when_no_foe_has_an_attack_left_in_the_round():
    armor = {"actor": "Mae", "use": "armor"}
    game = fight_of(MAE, BRUTE)
    game.play("spend_rescue_dice", {4: [1]}, **armor)
    assert "No foe has" not in game.text
    game.play("roll_d20", {20: [2]}, **BRUTE_ATTACKS)
    game.play("spend_rescue_dice", {4: [1]}, **armor)
    assert "No foe has a further attack" in game.text


def test_a_boost_in_a_group_reports_the_outcome_of_the_boosted_roll():
    game = game_of(MAE, IVO)
    game.play("roll_d20", {20: [12, 2]}, actor="party", roll="skill", name="spot", dc=15)
    assert game.play("spend_rescue_dice", {4: [1]}, actor="Mae")["outcome"] == "success"


def test_a_new_sheet_and_a_new_weapon_tell_their_figures():
    game = Game({"name": "Sam", "d20": {"profession": "detective"}}, rules=["d20"])
    assert "handgun 1d10 ×3" in game.text
    assert "spot +6" in game.text
    assert game.update("Sam", add_gear=["knife", "diary"])["tell"] == ["As a weapon: knife 1d4+1 19-20/×2."]


def test_a_german_game_looks_things_up_in_german():
    game = Game(rules=["d20"], language="de")
    [opponent] = game.call("look_up", query="Salzbrut")["found"]
    assert "Stufe 3; TP 22; Monster; Fischhaken 1d8+3" in opponent["text"]
    assert "Schwimmen +11" in opponent["text"]
    assert "SG 15" in game.call("look_up", query="Heilkunde")["found"][0]["text"]


def test_a_german_sheet_names_conditions_and_skills_in_german_but_keeps_their_ids():
    game = Game({"name": "Sam", "d20": {"skills": "open lock +5"}}, rules=["d20"], language="de")
    game.update("Sam", add_conditions=["Kopfwunde"])
    [sheet] = game.call("get_state", name="Sam")["characters"]
    assert "Zustände [Kopfwunde" in game.text
    assert "Fertigkeiten [Schlösser öffnen 5]" in game.text
    assert (sheet["conditions"][0]["name"], sheet["d20"]["skills"]) == ("head wound", {"open_lock": 5})


def test_the_order_marks_who_has_acted_in_the_running_turn():
    game = fight_of(MAE, BRUTE)
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS)
    assert [line.get("acted") for line in scene(game)["order"]] == [True, None]


@pytest.mark.parametrize(
    ("name", "rolled"),
    [("Idea", "int"), ("Athletics", "str"), ("Dodge", "reflex"), ("read Latin", "language")],
)
def test_a_check_named_as_in_other_games_is_understood(name, rolled):
    result = game_of().play("roll_d20", {20: [10]}, actor="Mae", roll="skill", name=name, dc=10)
    assert result["rolls"][0]["for"] == rolled


def test_of_several_targets_the_best_opposes():
    game = game_of(MAE, BRUTE, but(BRUTE, name="Scout", d20={"skills": "spot +5"}))
    result = game.play(
        "roll_d20", {20: [14, 10]}, actor="Mae", roll="skill", name="hide", target="Brute, Scout"
    )
    assert (result["rolls"][-1]["actor"], result["outcome"]) == ("Scout", "failure")


def test_an_attack_may_repeat_the_armor_class_and_leave_the_natural_20_open():
    result = game_of().play("roll_d20", {20: [20]}, dc=14, on_20="ask", **MAE_ATTACKS)
    assert "Natural 20" in result["pending"]["ask"]


def test_a_roll_for_initiative_is_sent_to_set_scene():
    assert "set_scene" in game_of().refused("roll_d20", actor="Mae", roll="initiative")


def test_a_sanity_loss_written_under_sanity_is_taken_as_the_loss():
    game = game_of(MAE, but(BRUTE, d20={"sanity": "0/1d6"}))
    game.play("roll_d20", {100: [90], 6: [4]}, actor="Mae", roll="sanity", target="Brute")
    assert game["Mae"]["sanity"] == 56
