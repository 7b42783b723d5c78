from fractions import Fraction

import icepool
import pytest

from tests.d20.cast import BRUTE, BRUTE_ATTACKS, MAE, MAE_ATTACKS, but, fight_of, game_of, total
from tests.game import Game


def armed(*gear, **options):
    return game_of(but(MAE, gear=list(gear)), BRUTE, massive_damage="off", **options)


@pytest.mark.parametrize(("face", "outcome", "hp"), [(10, "miss", 30), (11, "hit", 24)])
def test_reaching_armor_class_hits_for_the_weapons_whole_damage(face, outcome, hp):
    game = game_of()
    assert game.play("roll_d20", {20: [face], 10: [6]}, **MAE_ATTACKS)["outcome"] == outcome
    assert game["Brute"]["hp"] == hp


@pytest.mark.parametrize(("face", "ac", "outcome"), [(1, 2, "miss"), (20, 40, "hit"), (19, 40, "miss")])
def test_a_natural_1_misses_and_only_a_natural_20_hits_anything(face, ac, outcome):
    game = game_of(but(MAE, gear=["knife"]), but(BRUTE, d20={"ac": ac}))
    assert (
        game.play("roll_d20", {20: [face, 19], 4: [1]}, on_20="confirm", **MAE_ATTACKS)["outcome"] == outcome
    )


@pytest.mark.parametrize(("second", "outcome", "damage"), [(11, "critical", 3 * (2 + 3)), (10, "hit", 2 + 3)])
def test_a_confirmed_critical_rolls_dice_and_adds_strength_each_time(second, outcome, damage):
    game = armed("fire axe")
    game.play("roll_d20", {20: [20]}, **MAE_ATTACKS)
    assert game.play("choose", {20: [second], 8: [2, 2, 2]}, choices=["confirm"])["outcome"] == outcome
    assert game["Brute"]["hp"] == 30 - damage


@pytest.mark.parametrize(("face", "outcome"), [(17, "hit"), (18, "critical")])
def test_a_sheet_may_give_its_own_threat_range(face, outcome):
    game = armed({"name": "shard", "damage": "1d4", "critical": "18-20/x2"})
    assert game.play("roll_d20", {20: [face, 15], 4: [1, 1]}, **MAE_ATTACKS)["outcome"] == outcome


def test_the_confirmation_has_the_attacks_bonus_and_forward():
    game = game_of()
    game.update("Mae", modifiers=[{"kind": "forward", "value": 1}])
    dice = {20: [20, 8], 10: [1, 1]}
    result = game.play("roll_d20", dice, on_20="confirm", bonus=2, reason="flank", **MAE_ATTACKS)
    assert result["outcome"] == "critical"  # 8 + 3 + 2 + 1 against AC 14


@pytest.mark.parametrize(
    ("weapon", "more", "sides", "damage"),
    [
        ("bat", {}, 6, 1 + 2),
        ("bat", {"hand": "left"}, 6, 1 + 1),
        ("fire axe", {}, 8, 1 + 3),
        (".38 revolver", {}, 10, 1),
        ("knife", {"distance": 5}, 4, 1 + 2),
    ],
)
def test_strength_goes_to_a_catalogue_weapon_by_how_it_is_held(weapon, more, sides, damage):
    game = armed(weapon)
    game.play("roll_d20", {20: [17], sides: [1]}, **more, **MAE_ATTACKS)
    assert game["Brute"]["hp"] == 30 - damage


def test_a_hit_deals_at_least_one_point():
    game = armed({"name": "twig", "damage": "1d4-3"})
    game.play("roll_d20", {20: [15], 4: [1]}, **MAE_ATTACKS)
    assert game["Brute"]["hp"] == 29


def test_damage_reduction_comes_off_each_hit():
    game = game_of(MAE, but(BRUTE, d20={"reduction": 4}))
    game.play("roll_d20", {20: [15], 10: [10]}, **MAE_ATTACKS)
    assert game["Brute"]["hp"] == 24


@pytest.mark.parametrize(("metres", "penalty", "dice"), [(15, 0, 3), (16, 2, 2), (31, 4, 1), (60, 6, 1)])
def test_a_shotgun_loses_aim_and_dice_with_each_range_increment(metres, penalty, dice):
    game = armed("shotgun")
    game.play("roll_d20", {20: [19], 6: [1, 1, 1]}, distance=metres, **MAE_ATTACKS)
    assert (game.results[1]["rolls"][0]["total"], game.asked[1]) == (22 - penalty, [6] * dice)


@pytest.mark.parametrize(("weapon", "metres"), [("bat", 4), ("handgun", 61), ("knife", 16)])
def test_a_target_out_of_reach_is_refused(weapon, metres):
    assert "does not reach" in armed(weapon).refused("roll_d20", distance=metres, **MAE_ATTACKS)


def test_a_thrown_knife_is_gone_but_its_fellows_stay():
    game = armed({"name": "knife", "count": 2})
    for _ in range(2):
        game.play("roll_d20", {20: [2]}, weapon="knife", distance=5, **MAE_ATTACKS)
        game.call("advance", rounds=1)
    assert "pick_up" in game.refused("roll_d20", weapon="knife", **MAE_ATTACKS)


def test_melee_uses_strength_and_ranged_uses_dexterity_when_no_total_is_given():
    eve = {
        "name": "Mae",
        "scores": {"str": 8, "dex": 17},
        "gear": ["bat", "rifle"],
        "d20": {"focus": "offense"},
    }
    game = game_of(eve, BRUTE)
    assert [total(game, weapon=name, **MAE_ATTACKS) for name in ("bat", "Gewehr")] == [10 + 1 - 1, 10 + 1 + 3]


def test_the_flat_footed_lose_dexterity_from_armor_class_until_their_first_turn():
    game = fight_of(MAE, but(BRUTE, scores={"dex": 14}))
    assert game.play("roll_d20", {20: [9], 10: [1]}, **MAE_ATTACKS)["outcome"] == "hit"
    game.call("advance", rounds=1)
    assert game.play("roll_d20", {20: [9]}, **MAE_ATTACKS)["outcome"] == "miss"


def test_someone_drawn_into_a_fight_is_not_flat_footed():
    game = game_of(MAE, but(BRUTE, scores={"dex": 14}))
    assert game.play("roll_d20", {20: [9]}, **MAE_ATTACKS)["outcome"] == "miss"


def test_defending_adds_four_until_the_next_own_turn():
    game = fight_of(MAE, BRUTE)
    game.call("roll_d20", actor="Mae", roll="defend")
    assert game.play("roll_d20", {20: [13]}, **BRUTE_ATTACKS)["outcome"] == "miss"
    game.call("advance", rounds=1)
    assert game.play("roll_d20", {20: [13], 12: [1]}, **BRUTE_ATTACKS)["outcome"] == "hit"


def test_the_prone_are_easier_to_hit_in_melee_until_they_stand():
    game = fight_of(MAE, BRUTE)
    game.update("Brute", add_conditions=["prone"])
    assert game.play("roll_d20", {20: [7], 10: [1]}, **MAE_ATTACKS)["outcome"] == "hit"
    game.call("roll_d20", actor="Brute", roll="stand")
    assert game.play("roll_d20", {20: [7]}, **MAE_ATTACKS)["outcome"] == "miss"


@pytest.mark.parametrize(("mine", "outcome"), [(9, "success"), (8, "failure")])
def test_a_disarm_is_opposed_and_a_tie_goes_to_the_better_fighter(mine, outcome):
    game = game_of()
    result = game.play("roll_d20", {20: [mine, 10]}, actor="Mae", roll="disarm", target="Brute")
    assert (result["outcome"], "dropped" in game["Brute"]["gear"][0]) == (outcome, outcome == "success")


def test_an_unarmed_disarm_takes_the_weapon():
    game = game_of()
    game.play("roll_d20", {20: [19, 2]}, actor="Mae", roll="disarm", target="Brute", weapon="fists")
    assert ([item["name"] for item in game["Mae"]["gear"]], "gear" in game["Brute"]) == (
        ["crowbar", "sickle"],
        False,
    )


@pytest.mark.parametrize(("weapon", "threat"), [("bat", 20), ("knife", 19), ("razor", 18)])
@pytest.mark.parametrize("ac", [2, 14, 22, 40])
def test_the_odds_of_an_attack_match_icepool(weapon, threat, ac):
    def hits(face):
        return face == 20 or (face != 1 and face + 3 >= ac)

    def outcome(first, second):
        return "miss" if not hits(first) else "critical" if first >= threat and hits(second) else "hit"

    expected = icepool.map(outcome, icepool.d20, icepool.d20)
    game = game_of(but(MAE, gear=[weapon]), but(BRUTE, d20={"ac": ac}))
    [odds] = game.call("roll_d20", odds_only=True, **MAE_ATTACKS)["odds"]
    assert {k: Fraction(v) for k, v in odds["exact"].items()} == {
        k: expected.probability(k) for k in ("critical", "hit", "miss")
    }


def test_the_odds_of_confirming_can_be_asked_before_choosing():
    game = game_of()
    game.play("roll_d20", {20: [20]}, **MAE_ATTACKS)
    assert game.call("choose", choices=["confirm"], odds_only=True)["odds"][0]["exact"]["hit"] == "1/2"


def test_odds_are_given_out_of_turn():
    game = game_of()
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS)
    assert game.call("roll_d20", odds_only=True, **MAE_ATTACKS)["odds"][0]["exact"]["miss"] == "1/2"


def test_a_sheet_of_other_rules_fights_with_derived_figures_and_is_told_so_once():
    ghoul = {"name": "Brute", "kind": "npc", "hp": 20, "armor": 1, "damage": "d8"}
    game = Game(MAE, ghoul)
    assert game.play("roll_d20", {20: [8], 10: [5]}, **MAE_ATTACKS)["outcome"] == "hit"
    assert (game.text.count("AC 11"), game["Brute"]["hp"]) == (1, 15)
    game.play("roll_d20", {20: [12], 8: [3]}, **BRUTE_ATTACKS)
    assert ("Assumed" in game.text, game["Mae"]["hp"]) == (False, 9)


@pytest.mark.parametrize(
    ("call", "hint"),
    [
        ({"target": "Mae"}, "own target"),
        ({"weapon": "laser"}, "crowbar"),
        ({"dc": 12}, "AC"),
        ({"on_20": "spleen"}, "groin"),
        ({"actor": "Mae, Brute"}, "npc_turns"),
        ({"target": ""}, "target"),
    ],
)
def test_a_bad_attack_is_refused_with_a_way_on(call, hint):
    assert hint in game_of().refused("roll_d20", **MAE_ATTACKS | call)
