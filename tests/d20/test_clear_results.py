"""Results that say what happened and why, and calls that do what a narrator expects of them."""

import pytest

from mcp_server.referee import Refusal
from mcp_server.rules.d20 import everyday
from tests.d20.cast import (
    BRUTE,
    BRUTE_ATTACKS,
    IVO,
    MAE,
    MAE_ATTACKS,
    as_player,
    but,
    fight_of,
    game_of,
    scene,
    set_hp,
    skill,
    state,
)
from tests.game import Game

MISS = {20: [2]}
OGRE = BRUTE | {"name": "Ogre"}
HORROR = but(BRUTE, tags=["monster"], d20={"loss": "1/1d6"})


def gear(game, name):
    return [item["name"] for item in game[name].get("gear", ())]


@pytest.mark.parametrize(
    ("name", "weapon"),
    [
        ("Tranchiermesser", "knife"), ("Klapprasiermesser", "straight_razor"), ("Richtschwert", "sabre"),
        ("Schmiedehammer", "club"), ("Klappspaten", "shovel"), ("broadsword", "sabre"),
        ("Höhenmesser", None), ("Geschwindigkeitsmesser", None), ("password", None),
    ],
)  # fmt: skip
def test_a_compound_is_the_weapon_that_it_ends_in(name, weapon):
    assert everyday.weapon(name) == weapon


@pytest.mark.parametrize(("given", "die", "damage"), [("Tranchiermesser", 4, 3 + 2), ("lantern", 6, 3 + 2)])
def test_a_ready_opponent_strikes_with_a_given_weapon_or_else_its_own_blow(given, die, damage):
    game = game_of(MAE, rescue_dice=False)
    game.add(f"Waiter, npc, template Hollow Walker, gear {given}")
    assert ("No weapon is among" in game.text) == (given == "lantern")
    game.play("roll_d20", {20: [15], die: [3]}, actor="Waiter", roll="attack", target="Mae")
    assert game["Mae"]["hp"] == 12 - damage


def test_a_fight_is_not_decided_once_the_last_to_fall_is_up_again():
    game = fight_of(BRUTE, but(MAE, hp=2, max_hp=12))
    game.play("advance", {20: [19], 12: [3]}, npc_turns=True)
    assert "Only one side" in game.text
    healed = game.play("spend_rescue_dice", {4: [4]}, actor="Mae", use="heal", count=1)
    assert state(game, "Mae") == (3, "ok") and "Only one side" not in healed["next"]


def test_a_thing_spent_for_its_effect_says_that_it_does_no_damage():
    game = game_of(but(MAE, gear=["drone"]), BRUTE)
    game.play("roll_d20", {20: [15]}, weapon="drone", spends=["drone"], on_success="dazzled", **MAE_ATTACKS)
    assert game["Brute"]["hp"] == 30 and "no damage of its own" in game.text


def test_a_distance_to_someone_is_the_way_there():
    game = fight_of(MAE, IVO, BRUTE)
    result = game.call("roll_d20", actor="Mae", roll="move", target="Ivo", distance=6)
    assert result["tell"] == ["Mae covers the 6 m to Ivo."]


def test_a_run_by_one_who_was_never_placed_changes_no_distance_and_says_how_to():
    game = fight_of(MAE, BRUTE)
    game.call("roll_d20", actor="Mae", roll="run", distance=30)
    assert "name=away" in game.text and "position" not in scene(game)["order"][0]


def test_a_run_by_one_who_was_attacked_leads_away_and_says_so():
    game = fight_of(BRUTE, MAE)
    game.play("roll_d20", MISS, **BRUTE_ATTACKS)
    game.call("roll_d20", actor="Mae", roll="run", distance=30)
    assert "30 m from Brute" in game.text and "`target`" in game.text


@pytest.mark.parametrize(
    "call", [{"target": "Ivo", "weapon": "revolver"}, {"target": "Ivo"}, {"weapon": "gun"}]
)
def test_a_fallen_friends_gun_passes_over_with_its_load(call):
    game = fight_of(but(IVO, gear=["revolver"]), MAE, BRUTE, rescue_dice=False)
    game.play("roll_d20", MISS, **MAE_ATTACKS | {"actor": "Ivo"})
    set_hp(game, "Ivo", -2)
    game.call("roll_d20", actor="Mae", roll="pick_up", **call)
    assert (gear(game, "Ivo"), gear(game, "Mae")) == ([], ["crowbar", "revolver"])
    game.play("roll_d20", MISS, **MAE_ATTACKS)
    assert "4 left" in game.text


def test_nothing_is_taken_from_the_standing_or_by_a_player():
    game = fight_of(MAE, but(IVO, gear=["revolver"]), BRUTE)
    call = {"actor": "Mae", "roll": "pick_up", "target": "Ivo", "weapon": "revolver"}
    assert "Nothing like that" in game.refused("roll_d20", **call)
    set_hp(game, "Ivo", -2)
    with pytest.raises(Refusal):
        as_player(game, "roll_d20", **call)


def test_words_around_a_carried_things_name_mean_that_thing():
    game = game_of(but(MAE, gear=["bottle of rye", "rope"]), BRUTE)
    game.play("roll_d20", {20: [15], 4: [3]}, weapon="burning bottle of rye", **MAE_ATTACKS)
    assert game["Brute"]["hp"] == 30 - 3 - 2 and 'Taken as roll_d20 {"weapon": "bottle of rye"' in game.text


def test_a_part_of_a_gun_fires_no_shot():
    game = game_of(but(MAE, gear=["hunting rifle"]), BRUTE)
    assert "hunting rifle" in game.refused("roll_d20", weapon="hunting rifle butt", **MAE_ATTACKS)


@pytest.mark.parametrize(("fallen", "asked"), [("Brute", False), ("Ivo", True)])
def test_only_for_the_party_is_help_offered_again_after_it_was_declined(fallen, asked):
    game = fight_of(MAE, IVO, BRUTE, rescue_dice=False)
    set_hp(game, fallen, -2)
    game.call("set_scene", scene="free")
    game.play("choose", {100: [5]}, choices=["leave"])
    assert state(game, fallen) == (-2, "stable")
    game.call("advance", days=1)
    assert ("may die" in game.text) == asked


def test_after_the_next_ones_check_the_move_before_it_is_no_longer_pressed():
    game = fight_of(MAE, IVO, BRUTE)
    assert "Mae may still move" in game.play("roll_d20", MISS, **MAE_ATTACKS)["next"]
    checked = game.play("roll_d20", {20: [15]}, **skill("bluff", "Ivo"))
    assert "That was Ivo's turn" in checked["next"] and "may still move" not in checked["next"]


@pytest.mark.parametrize(("face", "misses"), [(50, False), (51, True)])
def test_a_hit_that_goes_astray_is_told_as_a_miss(face, misses):
    game = game_of(rescue_dice=False)
    game.play("roll_d20", {20: [15], 100: [face], 10: [1]}, situation=["darkness"], **MAE_ATTACKS)
    assert ("misses after all (darkness)" in game.text) == misses


@pytest.mark.parametrize("rescue_dice", [True, False])
@pytest.mark.parametrize(
    ("call", "hp"), [({"amount": "14"}, "=-2"), ({"amount": "10", "ruling": "no save"}, "=2")]
)
def test_decreed_massive_damage_says_how_to_do_without_the_save(call, hp, rescue_dice):
    game = game_of(rescue_dice=rescue_dice)
    result = game.play("apply_damage", {20: [10]}, target="Mae", **call)
    assert f'`set` hp to "{hp}"' in result["next"]


def test_setting_hit_points_calls_for_no_save():
    game = game_of()
    set_hp(game, "Mae", -2)
    assert state(game, "Mae") == (-2, "dying")


@pytest.mark.parametrize(
    ("npc", "flees"),
    [(HORROR, False), (but(HORROR, tags=["monster", "feige"]), True), (but(BRUTE, tags=["monster"]), True)],
)
def test_a_horror_tests_no_morale(npc, flees):
    game = fight_of(npc, MAE, OGRE, rescue_dice=False)
    set_hp(game, "Ogre", -10)
    game.play("advance", {20: [19], 12: [1]}, npc_turns=True)
    assert ("fleeing" in game.conditions("Brute")) == flees


def test_the_gm_may_put_a_horror_to_flight():
    game = fight_of(HORROR, MAE)
    game.update("Brute", add_conditions=["fleeing"])
    game.call("advance", npc_turns=True)
    assert "m from Mae" in game.text


@pytest.mark.parametrize(("spare", "told"), [("spare magazine", True), ("12 bullets", False)])
def test_a_swapped_magazine_says_what_was_left_in_it(spare, told):
    game = game_of(but(MAE, gear=["revolver" if not told else "pistol", spare]), BRUTE)
    game.play("roll_d20", MISS, **MAE_ATTACKS)
    game.call("roll_d20", actor="Mae", roll="reload")
    assert ("old magazine (6)" in game.text, "magazine" in game.text) == (told, told)


def test_among_several_foes_a_dc_without_a_target_is_a_things():
    game = fight_of(MAE, BRUTE, OGRE)
    result = game.play("roll_d20", {20: [7], 10: [1]}, actor="Mae", roll="attack", target="", dc=10)
    assert result["outcome"] == "hit" and "a thing, with AC 10" in game.text


def test_beside_a_lone_foe_the_thing_must_be_named():
    assert "name the thing" in fight_of(MAE, BRUTE).refused("roll_d20", actor="Mae", roll="attack", dc=10)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("query", "fact"),
    [
        ("experience", "xp"), ("Erfahrung", "xp"), ("gezielter Schuss", "on_20"), ("Therapie", "+3"),
        ("hospital", "apply_damage"),
    ],
)  # fmt: skip
def test_look_up_knows_what_comes_between_adventures(language, query, fact):
    game = Game(MAE, rules=["d20"], language=language)
    assert fact in game.call("look_up", query=query)["found"][0]["text"]


@pytest.mark.parametrize("call", [{"situation": ["Klinik"]}, {"name": "in hospital"}])
def test_a_hospital_heals_as_any_rest_and_says_so(call):
    game = game_of(but(MAE, hp=2, max_hp=12))
    game.call("roll_d20", actor="party", roll="rest", hours=72, **call)
    assert game["Mae"]["hp"] == 2 + 3 and "no faster" in game.text
