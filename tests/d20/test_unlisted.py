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


@pytest.mark.parametrize(("order", "struck"), [("Ogre", "Mae"), ("Brute: Ogre", "Ogre"), ("Mae", "Mae")])
def test_an_order_against_ones_own_side_is_obeyed_or_answered(order, struck):
    game = fight_of(BRUTE, MAE, OGRE, rescue_dice=False)
    game.play("advance", {20: [15], 12: [3]}, npc_turns=True, target=order)
    assert game[struck]["hp"] == game[struck]["max_hp"] - 3
    assert ('"Brute: Ogre"' in game.text) == (order == "Ogre")


def test_npc_turns_say_why_they_stop_at_a_follower():
    game = game_of(MAE, BRUTE)
    game.add(OGRE | {"follows": "Mae"})
    order = [{"name": name, "initiative": 9 - at} for at, name in enumerate(["Ogre", "Brute", "Mae"])]
    game.call("set_scene", scene="fight", participants=order)
    game.call("advance", npc_turns=True)
    assert "play Ogre with roll_d20" in game.text


def test_armor_against_a_hit_promises_no_end_of_the_blows():
    game = fight_of(but(BRUTE, d20={"attacks": 2}), MAE)
    game.play("advance", {20: [11, 12], 12: [10]}, npc_turns=True)
    game.play("spend_rescue_dice", {4: [1], 20: [2, 2], 12: [1]}, actor="Mae", use="armor")
    assert "AC +1" in game.text and "No foe has" not in game.text


def test_armor_after_plain_damage_says_that_the_damage_stays():
    game = fight_of(MAE, BRUTE)
    game.call("apply_damage", target="Mae", amount="2")
    game.play("spend_rescue_dice", {4: [3]}, actor="Mae", use="armor")
    assert game["Mae"]["hp"] == 10 and "already taken stays" in game.text


def test_a_move_to_someone_in_reach_asks_for_no_target():
    game = fight_of(MAE, IVO, BRUTE)
    game.call("roll_d20", actor="Mae", roll="move", target="Ivo")
    assert "already within reach" in game.text and "Only noted" not in game.text


def test_a_short_rest_says_why_it_heals_nothing():
    game = game_of()
    game.call("apply_damage", target="Mae", amount="2")
    game.call("roll_d20", actor="party", roll="rest", hours=11)
    assert "full 24 hours" in game.text and game["Mae"]["hp"] == 10


@pytest.mark.parametrize("roll", ["Wissen (Chemie)", "Knowledge (geology)"])
def test_a_skill_with_its_field_serves_as_the_roll(roll):
    game = game_of(but(MAE, d20={"skills": "Knowledge +7"}))
    assert total(game, actor="Mae", roll=roll, dc=15) == 17


def test_a_calibre_names_the_one_gun_that_has_it():
    game = fight_of(but(MAE, gear=[{"name": ".38 revolver"}, {"name": ".38 cartridges"}]), BRUTE)
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS, weapon=".38")
    assert game["Mae"]["gear"][0]["ammo"] == 5


def test_an_opponents_name_as_a_tag_is_pointed_out():
    game = game_of()
    game.add({"name": "Rabbe", "tags": ["Cult Leader"]})
    assert '"Rabbe, template Cult Leader"' in game.text


def test_passing_over_a_foe_says_how_to_give_the_turn_back():
    game = fight_of(BRUTE, MAE, IVO)
    game.call("roll_d20", actor="Mae", roll="shield", target="Ivo")
    assert "If Brute was to act: undo" in game.text


def test_a_grapple_says_that_it_begins_a_fight():
    game = game_of(MAE, BRUTE)
    game.call("roll_d20", actor="Mae", roll="grapple", target="Brute")
    assert "A fight begins." in game.text


@pytest.mark.parametrize(("amount", "lost"), [("6", 1), ("6 fire", 6)])
def test_fire_in_the_reason_is_pointed_to_the_amount(amount, lost):
    game = game_of(MAE, but(BRUTE, d20={"reduction": 5}))
    game.call("apply_damage", target="Brute", amount=amount, reason="lamp oil, fire")
    assert game["Brute"]["max_hp"] - game["Brute"]["hp"] == lost
    assert ('then "6 fire"' in game.text) == (lost == 1)


@pytest.mark.parametrize(("spare", "items"), [("Ersatzmagazin", 1), ("spare magazine", 1), ("magazine", 2)])
def test_reloading_uses_up_a_spare_magazine(spare, items):
    game = fight_of(but(MAE, gear=[{"name": "pistol"}, {"name": spare}]), BRUTE)
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS, weapon="pistol")
    game.call("roll_d20", actor="Mae", roll="reload")
    assert len(game["Mae"]["gear"]) == items


def test_a_kneecap_is_taken_as_the_foot():
    game = fight_of(MAE, BRUTE)
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS, on_20="left kneecap")
    assert '"on_20": "left foot"' in game.text


def test_npcs_who_are_elsewhere_heal_unreported():
    game = game_of(MAE, BRUTE)
    game.call("apply_damage", target="Mae, Brute", amount="1")
    assert list(game.call("advance", hours=48)["changes"]) == ["Mae"]
    assert game["Brute"]["hp"] == game["Brute"]["max_hp"]
