"""What players try that is on no list: things as targets, explosives, skills, and another order of turns."""

import pytest

from mcp_server.kit import Refusal
from tests.d20.cast import BRUTE, IVO, MAE, MAE_ATTACKS, as_player, but, fight_of, game_of, scene, total
from tests.game import Game

OGRE = BRUTE | {"name": "Ogre"}
SHOOTS = {"actor": "Mae", "roll": "attack", "weapon": "revolver"}
GUNWOMAN = but(MAE, gear=[{"name": "revolver"}])
SAPPER = but(MAE, gear=[{"name": "dynamite", "count": 3}])


@pytest.mark.parametrize(
    ("aim", "face", "outcome"),
    [
        ({"target": "the floodlight"}, 7, "hit"), ({"target": "Öllampe", "dc": 11}, 7, "miss"),
        ({"target": "snow cornice", "dc": 15}, 12, "hit"), ({"dc": 15}, 11, "miss"),
    ],
)  # fmt: skip
def test_a_shot_at_a_thing_spends_a_round_and_starts_no_fight(aim, face, outcome):
    game = game_of(GUNWOMAN, BRUTE, rescue_dice=False)
    assert game.play("roll_d20", {20: [face], 10: [4]}, **SHOOTS, **aim)["outcome"] == outcome
    assert (game["Mae"]["gear"][0]["ammo"], scene(game)["kind"]) == (5, "free")


@pytest.mark.parametrize("aim", [{"target": "Brutte", "dc": 12}, {"target": "stranger"}])
def test_a_slip_or_a_foe_without_a_sheet_is_no_thing(aim):
    assert "Unknown" in game_of(GUNWOMAN, BRUTE).refused("roll_d20", **SHOOTS, **aim)


def test_two_sticks_of_dynamite_catch_all_who_are_named():
    game = fight_of(SAPPER, BRUTE, OGRE, massive_damage="off")
    throw = {"weapon": "2 sticks of dynamite", "target": "Brute, Ogre", "distance": 6}
    game.play("roll_d20", {20: [7, 14, 15], 6: [3, 3, 3, 4]}, actor="Mae", roll="attack", **throw)
    assert (game["Brute"]["hp"], game["Ogre"]["hp"]) == (30 - 13, 30 - 6)
    assert game["Mae"]["gear"][0].get("count", 1) == 1


def test_dynamite_that_lands_wide_does_half():
    game = fight_of(SAPPER, BRUTE, rescue_dice=False)
    game.play("roll_d20", {20: [6, 2], 6: [3, 3, 3]}, **MAE_ATTACKS, weapon="Dynamit")
    assert game["Brute"]["hp"] == 30 - 4


def test_nobody_throws_more_than_they_carry():
    assert "1 to 3" in fight_of(SAPPER, BRUTE).refused("roll_d20", **MAE_ATTACKS, weapon="4 dynamite")


@pytest.mark.parametrize("said", [{"reason": "thrown"}, {"name": "hurls it"}, {"roll": "throw"}])
def test_a_throw_is_read_wherever_it_is_said(said):
    game = fight_of(but(MAE, d20={"ranged": 1}), BRUTE)
    assert total(game, **MAE_ATTACKS | said, weapon="crowbar") == 11


def test_a_touch_passes_armor_and_a_blanket_does_no_damage():
    game = fight_of(MAE, BRUTE)
    result = game.play("roll_d20", {20: [7]}, **MAE_ATTACKS, weapon="blanket", situation=["touch"])
    assert (result["outcome"], game["Brute"]["hp"]) == ("hit", 30)


def test_aiming_helps_the_next_attack_and_does_not_add_up():
    game = game_of(GUNWOMAN, BRUTE)
    game.call("roll_d20", actor="Mae", roll="aim", target="Brute")
    game.call("roll_d20", actor="Mae", roll="full", name="zielen", target="Brute")
    assert total(game, **MAE_ATTACKS) == 10 + 3 + 2


@pytest.mark.parametrize("roll", ["attack", "trip", "disarm"])
def test_closing_in_is_no_failure(roll):
    game = game_of()
    game.call("set_scene", scene="fight", participants=[
        {"name": "Mae", "initiative": 20, "position": 0}, {"name": "Brute", "initiative": 1, "position": 30},
    ])  # fmt: skip
    assert game.call("roll_d20", **MAE_ATTACKS | {"roll": roll})["outcome"] == "done"


def test_a_run_from_close_quarters_leads_away():
    game = fight_of(MAE, BRUTE)
    game.call("roll_d20", actor="Mae", roll="run")
    assert "36 m from Brute" in game.text


def test_a_foe_with_only_a_damage_loses_it_with_the_weapon():
    game = fight_of(MAE, but(BRUTE, gear=[], damage="1d12"), rescue_dice=False)
    game.play("roll_d20", {20: [18, 2]}, **MAE_ATTACKS | {"roll": "disarm"})
    game.play("roll_d20", {20: [15], 3: [2]}, actor="Brute", roll="attack", target="Mae")
    assert game["Mae"]["hp"] == 12 - 2


def test_friends_act_in_any_order_but_never_ahead_of_a_foe():
    uma = MAE | {"name": "Uma"}
    game = fight_of(MAE, IVO, uma, BRUTE, OGRE)
    assert "not Ogre's turn" in game.refused("roll_d20", actor="Ogre", roll="defend")
    with pytest.raises(Refusal, match="not Uma's turn"):
        as_player(game, "roll_d20", "c3", actor="Uma", roll="defend")
    game.call("roll_d20", actor="Uma", roll="defend")
    assert [each["name"] for each in scene(game)["order"]] == ["Uma", "Mae", "Ivo", "Brute", "Ogre"]
    assert "Round 1: Mae is next" in game.text
    game.call("roll_d20", actor="Mae", roll="defend")
    assert "not Uma's turn" in game.refused("roll_d20", actor="Uma", roll="defend")


@pytest.mark.parametrize(
    ("name", "bonus"), [("geology", 7), ("Völkerkunde", 7), ("Spurenlesen", 2), ("juggling", 0)]
)
def test_an_unlisted_skill_is_the_nearest_or_a_bare_die(name, bonus):
    game = game_of(but(MAE, d20={"skills": "Knowledge +7"}))
    assert total(game, actor="Mae", roll="skill", name=name) == 10 + bonus


def test_an_unlisted_skill_is_opposed_by_itself():
    result = game_of().play(
        "roll_d20", {20: [11, 10]}, actor="Mae", roll="skill", name="darts", target="Brute"
    )
    assert result["outcome"] == "success"


@pytest.mark.parametrize("other", [{"target": "company clerk"}, {}])
@pytest.mark.parametrize(("face", "outcome"), [(11, "failure"), (12, "success")])
def test_someone_without_a_sheet_opposes_with_dc_12(other, face, outcome):
    bluff = {"actor": "Mae", "roll": "skill", "name": "bluff", "against": "sense motive", **other}
    assert game_of().play("roll_d20", {20: [face]}, **bluff)["outcome"] == outcome


def test_heal_dresses_wounds_once_a_day_and_knows_the_dead():
    game, treat = (
        game_of(MAE, but(BRUTE, hp=5, max_hp=30)),
        {"actor": "Mae", "roll": "heal", "target": "Brute"},
    )
    game.play("roll_d20", {20: [13]}, **treat)
    assert game.call("roll_d20", **treat)["outcome"] == "done"
    assert game["Brute"]["hp"] == 6
    game.call("apply_damage", target="Brute", amount="40")
    game.call("roll_d20", **treat)
    assert "Brute is dead" in game.text


def test_nobody_is_asked_to_bandage_a_monster():
    game = fight_of(MAE, but(BRUTE, tags=["monster"]))
    game.call("apply_damage", target="Brute", amount="39")
    game.play("set_scene", {100: [50]}, scene="free")
    assert game["Brute"]["status"] == "dead"


def test_a_rest_lasts_the_hours_given():
    game = game_of()
    game.call("roll_d20", actor="party", roll="rest", hours=8)
    assert "14:00" in game.text


def test_a_tag_says_what_kind_of_weapon_it_is():
    game = game_of(but(MAE, gear=[{"name": "Old Bess", "tags": ["Gewehr"]}]), BRUTE)
    game.play("roll_d20", {20: [15], 10: [3, 4]}, **MAE_ATTACKS)
    assert game["Brute"]["hp"] == 30 - 7


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("query", "fact"),
    [("Luger", "1d10"), ("dynamite", "3d6"), ("Sturz", "3 m"), ("zielen", "+2"), ("throw", "10")],
)
def test_look_up_knows_everyday_words(language, query, fact):
    game = Game(MAE, rules=["d20"], language=language)
    assert fact in game.call("look_up", query=query)["found"][0]["text"]
