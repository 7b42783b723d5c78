from fractions import Fraction

import icepool
import pytest

from tests.d20.cast import BRUTE, IVO, MAE, MAE_ATTACKS, but, fight_of, game_of, set_hp, total


def check(game, faces, **call):
    return game.play("roll_d20", {20: faces}, **{"actor": "Mae", "roll": "skill"} | call)


@pytest.mark.parametrize(
    ("roll", "name", "bonus"),
    [
        ("skill", "spot", 2),
        ("skill", "Klettern", 2),
        ("skill", "hide", 0),
        ("save", "fortitude", 2),
        ("save", "Zähigkeit", 2),
        ("save", "dex", 0),
        ("ability", "strength", 2),
    ],
)
def test_a_check_succeeds_when_it_reaches_the_dc(roll, name, bonus):
    game = game_of()
    outcomes = [check(game, [face - bonus], roll=roll, name=name, dc=12)["outcome"] for face in (11, 12)]
    assert outcomes == ["failure", "success"]


@pytest.mark.parametrize(
    ("roll", "name", "outcomes"),
    [
        ("save", "will", ["failure", "success"]),
        ("skill", "spot", ["success", "failure"]),
        ("ability", "wis", ["success", "failure"]),
    ],
)
def test_only_saves_fail_on_a_1_and_succeed_on_a_20(roll, name, outcomes):
    game = game_of()
    assert [
        check(game, [face], roll=roll, name=name, dc=dc)["outcome"] for face, dc in ((1, 2), (20, 40))
    ] == outcomes


@pytest.mark.parametrize(
    "skills",
    [
        "Spot +7, Knowledge (geology) 5",
        {"Entdecken": 7, "knowledge (geology)": 5},
        ["spot: 7", "Knowledge (geology) +5"],
    ],
)
def test_skills_on_the_sheet_are_totals(skills):
    game = game_of(but(MAE, d20={"skills": skills}))
    names = ("spot", "knowledge geology", "Knowledge (law)")
    assert [total(game, actor="Mae", roll="skill", name=name) for name in names] == [17, 15, 10]


@pytest.mark.parametrize(
    "call",
    [{"roll": "will"}, {"roll": "Spot"}, {"roll": "skill", "name": "Will"}, {"roll": "save", "save": "will"}],
)
def test_a_name_in_the_wrong_place_is_understood(call):
    assert total(game_of(), actor="Mae", **call) == 12


def test_a_misspelt_skill_is_refused_with_known_ones():
    assert "appraise" in game_of().refused("roll_d20", actor="Mae", roll="skill", name="diplomasy")


def test_beside_a_dc_the_target_may_be_a_thing():
    assert total(game_of(), actor="Mae", roll="skill", name="open lock", target="cellar door", dc=20) == 10


def test_a_group_rolls_in_one_call_each_with_the_bonus_and_without_the_unconscious():
    game = game_of(MAE, IVO, MAE | {"name": "Uma"})
    set_hp(game, "Uma", -1)
    check(game, [10, 5], actor="party", name="spot", bonus=2, reason="lamp")
    assert [(r["actor"], r["total"]) for result in game.results for r in result.get("rolls", ())] == [
        ("Mae", 14),
        ("Ivo", 9),
    ]


@pytest.mark.parametrize(
    ("name", "mine", "outcome"),
    [("hide", 11, "success"), ("hide", 10, "failure"), ("spot", 8, "success"), ("spot", 7, "failure")],
)
def test_an_opposed_tie_goes_to_the_higher_modifier_and_then_to_the_target(name, mine, outcome):
    assert check(game_of(), [mine, 10], name=name, target="Brute")["outcome"] == outcome


@pytest.mark.parametrize(("against", "outcome"), [(None, "failure"), ("listen", "success")])
def test_the_target_opposes_with_the_usual_skill_or_the_one_named(against, outcome):
    game = game_of(MAE, but(BRUTE, d20={"skills": "spot +9"}))
    assert check(game, [15, 10], name="hide", target="Brute", against=against)["outcome"] == outcome


def test_a_search_takes_the_standard_action_and_a_glance_takes_none():
    game = fight_of(MAE, BRUTE)
    check(game, [5], name="search")
    check(game, [5], name="spot")
    assert "no action left" in game.refused("roll_d20", **MAE_ATTACKS)


@pytest.mark.parametrize(
    ("call", "wins"),
    [
        ({"roll": "skill", "name": "spot", "dc": 15, "bonus": -1}, icepool.d20 + 1 >= 15),
        ({"roll": "save", "name": "will", "dc": 30}, icepool.d20 == 20),
        ({"roll": "ability", "name": "con", "dc": 2}, icepool.d20 + 1 >= 2),
        ({"roll": "skill", "name": "hide", "target": "Brute"}, icepool.d20 > icepool.d20),
        ({"roll": "ability", "name": "str", "target": "Brute"}, icepool.d20 + 2 >= icepool.d20),
        ({"roll": "disarm", "target": "Brute"}, icepool.d20 + 3 >= icepool.d20 + 2),
        ({"roll": "sanity", "loss": "1/1d6", "bonus": 3}, icepool.d100 - 3 <= 60),
    ],
)
def test_the_odds_of_a_check_match_icepool(call, wins):
    [odds] = game_of().call("roll_d20", actor="Mae", odds_only=True, **call)["odds"]
    assert Fraction(odds["exact"]["success"]) == wins.probability(True)


@pytest.mark.parametrize(("faces", "outcome"), [([19, 19], "success"), ([2, 2], "failure"), ([19, 2], None)])
def test_a_group_has_an_outcome_only_if_its_rolls_agree(faces, outcome):
    assert check(game_of(MAE, IVO), faces, actor="party", name="spot").get("outcome") == outcome
