"""Players learn what happens at the table, and none of an NPC's numbers."""

import pytest

from mcp_server.referee import Refusal, Seat
from mcp_server.referee.entries import Record
from mcp_server.referee.text import render
from mcp_server.referee.visibility import Viewer
from tests.d20.cast import BRUTE, BRUTE_ATTACKS, MAE, MAE_ATTACKS, as_player, but, fight_of, game_of, shoot
from tests.game import Game


def read_by_a_player(game):
    """The last entry."""
    with game.referee.store.read("local", "test") as journal:
        viewer = Viewer.of(journal, Seat("local", "player", "test", {"c1"}), person=True)
        shown = viewer.shown(Record.model_validate_json(journal.entry(journal.head).body), journal.head)
        return render(shown.result, viewer.reader, shown.places)


def test_players_see_a_called_shot_knock_a_weapon_down():
    game = game_of()
    shoot(game, "hand", {10: [1], 4: [1], 6: [2]})
    assert "Brute's sickle lies on the ground." in read_by_a_player(game)


def test_players_are_told_of_a_death_by_massive_damage():
    game = game_of()
    game.play("roll_d20", {20: [15, 2], 10: [10]}, **MAE_ATTACKS)
    assert "Brute dies of massive damage." in read_by_a_player(game)


def test_players_see_a_blow_blunted_but_not_by_how_much():
    game = game_of(MAE, but(BRUTE, d20={"reduction": 7}))
    game.play("roll_d20", {20: [15], 10: [9]}, **MAE_ATTACKS)
    assert "shrugs off 7" in game.text
    assert ("less than it should" in read_by_a_player(game), "7" in read_by_a_player(game)) == (True, False)


def test_an_npc_s_speed_stays_with_the_gm():
    game = game_of(MAE, but(BRUTE, d20={"speed": 37}))
    game.call("roll_d20", actor="Brute", roll="move")
    assert ("37" in game.text, read_by_a_player(game)) == (True, "Brute moves.")


def test_a_save_against_a_blow_to_the_neck_does_not_give_away_the_attacker_s_strength():
    game = game_of(MAE, but(BRUTE, scores={"str": 17}))
    shoot(game, "neck", {12: [1], 6: [1], 20: [9]}, BRUTE_ATTACKS)
    assert "≥17?" in game.text
    assert "= 11" in read_by_a_player(game)
    assert not any(sign in read_by_a_player(game) for sign in ("17", "6 short"))


def test_losing_a_contest_does_not_tell_by_how_much():
    game = game_of()
    game.play("roll_d20", {20: [8, 14]}, actor="Mae", roll="spot", target="Brute")
    assert ("short" in game.text, "short" in read_by_a_player(game)) == (True, False)


def test_a_player_out_of_turn_is_not_told_to_make_the_gm_s_calls():
    game = fight_of(BRUTE, MAE)
    with pytest.raises(Refusal, match=r"^It is not Mae's turn\. Round 1: Brute is up\.$"):
        as_player(game, "roll_d20", "c2", **MAE_ATTACKS)


def test_each_choice_on_a_natural_20_has_a_german_name_and_an_explanation():
    game = Game(MAE, BRUTE, rules=["d20"], language="de")
    options = game.play("roll_d20", {20: [20]}, **MAE_ATTACKS)["pending"]["options"]
    assert [option["name"] for option in options][1:4] == ["Kopf", "Hals", "rechte Hand"]
    assert all(option["text"] for option in options)


def test_the_narrator_is_told_which_hand_the_bare_option_means():
    options = game_of().play("roll_d20", {20: [20]}, **MAE_ATTACKS)["pending"]["options"]
    assert next(option["text"] for option in options if option["id"] == "hand").startswith("right hand")


def test_a_condition_s_note_follows_the_campaign_s_language_and_the_gear():
    game = game_of()
    game.update("Mae", add_conditions=["lost left hand"])
    assert game["Mae"]["conditions"][0]["note"] == "needs a prosthesis"
    game.update("Mae", add_gear=["hook"])
    game.call("open_campaign", campaign="test", language="de")
    assert game["Mae"]["conditions"][0]["note"] == "mit Prothese"


def test_a_german_option_names_its_hand_once():
    game = Game(MAE, BRUTE, rules=["d20"], language="de")
    options = game.play("roll_d20", {20: [20]}, **MAE_ATTACKS)["pending"]["options"]
    assert next(option["text"] for option in options if option["id"] == "hand").startswith("+1W4")


def test_known_skills_are_listed_with_their_german_names():
    game = Game(MAE, rules=["d20"], language="de")
    with pytest.raises(Refusal, match=r"climb \(Klettern\)"):
        game.play("roll_d20", {}, actor="Mae", roll="skill", name="Diplomazie")
