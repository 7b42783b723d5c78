"""Gear, professions, books and blows as people name them."""

import pytest

from mcp_server.kit import Refusal
from mcp_server.rules.d20 import everyday
from tests.d20.cast import BRUTE, IVO, MAE, MAE_ATTACKS, as_player, but, fight_of, game_of


def carrying(*names):
    return but(MAE, gear=[{"name": name} for name in names])


def totals(*results):
    return [roll["total"] for result in results for roll in result.get("rolls", ())]


@pytest.mark.parametrize(
    ("name", "weapon"),
    [
        ("Pistole 08", "handgun"), (".25 automatic", "derringer"), ("Colt M1911", "handgun"),
        ("Webley Mk VI", "handgun"), ("old .38", "handgun"), ("Dienstrevolver", "handgun"),
        ("revolver (6 shots)", "handgun"), ("Gewehr 98", "rifle"), ("Doppelflinte", "shotgun"),
        ("Hammer", "club"), ("Schere", "straight_razor"), ("knife with a bone handle", "knife"),
        ("Luger holster", None), ("key to room 38", None), ("Belichtungsmesser", None),
        (".38 cartridges", None), ("photograph of a rifle", None),
    ],
)  # fmt: skip
def test_weapons_by_their_everyday_names(name, weapon):
    assert everyday.weapon(name) == weapon


@pytest.mark.parametrize(
    ("written", "profession"),
    [
        ("ex-boxer", "athlete"), ("army surgeon", "doctor"), ("crime reporter", "journalist"),
        ("Kriminalkommissar außer Dienst", "detective"), ("Nervenärztin an der Charité", "doctor"),
        ("früher Taschendiebin", "criminal"), ("Revuetänzerin", "entertainer"),
        ("professor of geology", "professor"), ("Arzttasche", None), ("police badge", None),
        ("screwdriver", None),
    ],
)  # fmt: skip
def test_professions_by_their_everyday_names(written, profession):
    assert everyday.profession(written) == profession


@pytest.mark.parametrize(("name", "left"), [("Pistole 08", 6), ("Luger", 6), ("flare pistol", 0)])
def test_a_gun_by_any_name_shoots_and_counts_its_shots(name, left):
    game = fight_of(carrying(name), BRUTE)
    game.play("roll_d20", {20: [15], 10: [7]}, **MAE_ATTACKS, distance=5)
    assert game["Brute"]["hp"] == 30 - 7
    assert game["Mae"]["gear"][0]["ammo"] == left


def test_a_gun_is_meant_before_its_shells():
    game = fight_of(carrying("double-barreled shotgun", "shotgun shells"), BRUTE)
    game.play("roll_d20", {20: [15], 6: [1, 2, 3]}, **MAE_ATTACKS, weapon="shotgun")
    assert game["Brute"]["hp"] == 24


@pytest.mark.parametrize("blow", ["left hook", "Kinnhaken", "flying kick"])
def test_a_named_blow_is_unarmed(blow):
    game = fight_of(MAE, BRUTE)
    game.play("roll_d20", {20: [15], 3: [3]}, **MAE_ATTACKS, weapon=blow)
    assert game["Brute"]["hp"] == 30 - 3 - 2


def test_a_thing_from_the_scene_is_improvised_and_joins_no_sheet():
    game = fight_of(MAE, BRUTE)
    game.play("roll_d20", {20: [15], 4: [4]}, **MAE_ATTACKS, weapon="Schreibmaschine")
    assert game["Brute"]["hp"] == 30 - 4 - 2
    assert len(game["Mae"]["gear"]) == 1


@pytest.mark.parametrize("weapon", ["shotgun", "crowbra", "stick of dynamite"])
def test_a_real_weapon_or_a_slip_is_not_improvised(weapon):
    assert "crowbar" in fight_of(MAE, BRUTE).refused("roll_d20", **MAE_ATTACKS, weapon=weapon)


def test_a_player_invents_no_weapon():
    with pytest.raises(Refusal, match="crowbar"):
        as_player(fight_of(MAE, BRUTE), "roll_d20", **MAE_ATTACKS, weapon="anvil")


def test_what_is_thrown_uses_the_ranged_bonus_and_is_gone():
    mae = but(carrying("brick"), d20={"ranged": 7})
    game = fight_of(mae, BRUTE, rescue_dice=False)
    result = game.play("roll_d20", {20: [2]}, **MAE_ATTACKS, weapon="brick", situation=["thrown"])
    assert totals(result) == [9]
    assert game["Mae"]["gear"][0]["dropped"]


def test_both_barrels_are_two_shots_at_minus_4():
    game = fight_of(carrying("shotgun"), BRUTE, rescue_dice=False)
    game.play("roll_d20", {20: [5, 6]}, **MAE_ATTACKS, situation=["both barrels"])
    assert totals(*game.results) == [5 + 3 - 4, 6 + 3 - 4]
    assert game["Mae"]["gear"][0]["ammo"] == 0


def test_odds_are_given_for_a_friends_weapon():
    game = fight_of(carrying("rope"), BRUTE, IVO)
    assert game.call("roll_d20", **MAE_ATTACKS, weapon="crowbar", odds_only=True)["odds"]


def test_a_profession_can_be_set_later():
    game = game_of()
    game.update("Mae", set=[{"field": "profession", "value": "Taschendiebin"}])
    assert game["Mae"]["d20"]["skills"]["sleight_of_hand"] == 4


def test_the_tables_own_book_costs_sanity_and_teaches_a_rank():
    game = game_of()
    result = game.play("roll_d20", {4: [3]}, actor="Mae", roll="study", name="Regiebuch")
    assert (game["Mae"]["sanity"], game["Mae"]["mythos"]) == (57, 1)
    assert "time" not in result


def test_the_tables_own_spell_costs_its_loss_and_allows_a_save():
    game = fight_of(MAE, BRUTE)
    spell = {"actor": "Mae", "roll": "cast", "name": "Bannformel", "target": "Brute", "loss": "2", "dc": 15}
    assert game.play("roll_d20", {20: [15]}, **spell)["outcome"] == "failure"
    assert game["Mae"]["sanity"] == 58


def test_the_odds_of_a_study_tell_its_cost():
    told = game_of().call("roll_d20", actor="Mae", roll="study", name="The Tide Ledger", odds_only=True)
    assert "days of study 3" in str(told)


def test_rest_says_that_no_sanity_returns():
    assert "no Sanity" in str(game_of().call("advance", days=14))


def test_a_sedative_wounds_nobody_and_puts_to_sleep_on_a_failed_save():
    game = fight_of(but(MAE, gear=[{"name": "morphine", "count": 4}]), BRUTE)
    game.play("roll_d20", {20: [15, 13]}, **MAE_ATTACKS, weapon="morphine")
    assert (game["Brute"]["hp"], game["Mae"]["gear"][0]["count"]) == (30, 3)
    assert "asleep" in game.conditions("Brute")


def test_a_net_entangles_and_leaves_the_thrower_free():
    game = fight_of(MAE, BRUTE)
    game.play("roll_d20", {20: [15, 3]}, actor="Mae", roll="grapple", target="Brute", weapon="fishing net")
    assert "entangled" in game.conditions("Brute")
    assert not game.conditions("Mae")


def test_a_friend_is_pulled_into_cover():
    game = fight_of(MAE, BRUTE, IVO)
    game.call("roll_d20", actor="Mae", roll="take_cover", target="Ivo")
    assert "in cover" in game.conditions("Ivo")


def test_the_small_hours_say_which_day_is_coming():
    game = game_of()
    game.call("advance", hours=22)
    assert "Night from day 1 to 2, 04:00" in game.text


def test_a_german_line_makes_a_whole_sheet():
    game = game_of()
    game.add("Lotte, Revuetänzerin, Münzen 40, Ausrüstung Pistole 08, Streichhölzer")
    assert [item["name"] for item in game["Lotte"]["gear"]] == ["Pistole 08", "Streichhölzer"]
    assert (game["Lotte"]["coins"], game["Lotte"]["scores"]["cha"]) == (40, 16)


def test_a_key_before_a_professions_name_keeps_its_meaning():
    game = game_of()
    game.add("Hank, template Constable", "Bo, npc doctor", "Cy, profession army surgeon")
    assert (game["Hank"]["hp"], game["Bo"]["kind"]) == (12, "npc")
    assert game["Cy"]["d20"]["profession"] == "army surgeon"
