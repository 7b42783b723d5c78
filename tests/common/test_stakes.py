import pytest

from tests.game import Game

MAE = {"name": "Mae", "hp": 12, "coins": 9, "gear": ["rope"], "scores": {"dex": 10}}
BO = {"name": "Bo", "hp": 12, "scores": {"dex": 10}}
SAVE = {"roll": "save", "name": "reflex", "dc": 12}


def test_only_those_who_fail_suffer():
    game = Game(MAE, BO, rules=["d20"])
    game.play("roll_d20", {20: [2, 19], 4: [3]}, actor="party", on_failure="1d4 damage, shaken", **SAVE)
    assert [(game[name]["hp"], game.conditions(name)) for name in ("Mae", "Bo")] == [
        (9, ["shaken"]),
        (12, []),
    ]


@pytest.mark.parametrize(
    "harm", [{"damage": "1d4", "conditions": ["shaken"]}, '{"Schaden": 3, "Zustand": "shaken"}']
)
def test_the_harm_may_be_an_object(harm):
    game = Game(MAE, rules=["d20"])
    game.play("roll_d20", {20: [2], 4: [3]}, actor="Mae", on_failure=harm, **SAVE)
    assert (game["Mae"]["hp"], game.conditions("Mae")) == (9, ["shaken"])


def test_a_rescue_die_takes_back_the_harm_but_not_the_cost_or_the_time():
    game = Game(MAE, rules=["d20"])
    call = {"actor": "Mae", "on_failure": "3", "spends": ["rope", "$4"], "minutes": 120} | SAVE
    assert "08:00" in str(game.play("roll_d20", {20: [9]}, **call)["time"])
    assert game["Mae"]["hp"] == 9
    assert game.play("spend_rescue_dice", {4: [4]}, actor="Mae")["outcome"] == "success"
    assert (game["Mae"]["hp"], game["Mae"]["coins"], game["Mae"].get("gear")) == (12, 5, None)


@pytest.mark.parametrize(
    ("face", "gains", "coins", "gear"),
    [(3, "hook", 6, ["hook"]), (18, "hook", 9, []), (3, "6 coins", 12, []), (18, "6 coins", 6, [])],
)
def test_a_failed_bargain_costs_no_money_but_a_lost_wager_does(face, gains, coins, gear):
    game = Game(MAE, rules=["initiative"])
    stakes = {"spends": ["3 coins", "rope"], "gains": [gains]}
    game.play("resolve_action", {20: [face]}, actor="Mae", action="wits", **stakes)
    assert ("Nothing is bought" in game.text) == (coins == 9)
    assert (game["Mae"]["coins"], [item["name"] for item in game["Mae"].get("gear", ())]) == (coins, gear)


@pytest.mark.parametrize(("face", "hp"), [(3, 12), (18, 7)])
def test_an_initiative_check_has_stakes_too(face, hp):
    game = Game(MAE, rules=["initiative"])
    game.play(
        "resolve_action", {20: [face], 6: [5]}, actor="Mae", action="athletics", on_failure="1W6 Schaden"
    )
    assert game["Mae"]["hp"] == hp


@pytest.mark.parametrize(
    ("stake", "said"),
    [
        ({"on_failure": "she falls into the river"}, "damage and conditions"),
        ({"on_failure": {"sanity": "1d4"}}, "damage and conditions"),
        ({"spends": ["10 coins"]}, "only 9"),
        ({"spends": ["ladder"]}, "ladder"),
    ],
)
def test_what_cannot_be_staked_is_refused_before_the_roll(stake, said):
    assert said in Game(MAE, rules=["d20"]).refused("roll_d20", actor="Mae", **SAVE | stake)


def test_minutes_never_end_a_fight():
    game = Game(MAE, "thug", rules=["d20"], table_dice="off")
    game.call("set_scene", scene="fight")
    assert "outside a fight" in game.refused("roll_d20", actor="Mae", minutes=5, **SAVE)


def test_sanity_is_lost_only_under_rules_that_have_it():
    game = Game(MAE, rules=["d20"])
    game.play("roll_d20", {20: [2], 4: [3]}, actor="Mae", on_failure="1d4 sanity", **SAVE)
    assert (game["Mae"]["hp"], game["Mae"]["sanity"]) == (12, 50 - 3)
    call = {"actor": "Mae", "action": "wits", "on_failure": "1d4 sanity"}
    assert "damage and conditions" in Game(MAE, rules=["initiative"]).refused("resolve_action", **call)


def test_a_friend_lends_the_item_but_not_the_money():
    game = Game(MAE, BO, rules=["d20"])
    assert "only 0" in game.refused("roll_d20", actor="Bo", spends=["2 coins"], **SAVE)
    game.play("roll_d20", {20: [15]}, actor="Bo", spends=["rope"], **SAVE)
    assert "gear" not in game["Mae"]


def test_a_success_brings_its_finds_under_initiative_too():
    game = Game(MAE, rules=["initiative"])
    game.play("resolve_action", {20: [3]}, actor="Mae", action="athletics", gains=["3 coins"])
    assert game["Mae"]["coins"] == 12


def test_exhaustion_from_a_failed_check_passes_armor():
    game = Game(MAE | {"armor": 3}, rules=["initiative"])
    game.play("resolve_action", {20: [19]}, actor="Mae", action="athletics", on_failure="2 exhaustion")
    assert game["Mae"]["hp"] == 10


def test_the_time_that_a_check_takes_is_no_rest_from_its_harm():
    game = Game(MAE, rules=["d20"])
    game.play("roll_d20", {20: [2]}, actor="Mae", on_failure="2, fatigued", minutes=1500, **SAVE)
    assert (game["Mae"]["hp"], game.conditions("Mae")) == (10, ["fatigued"])


@pytest.mark.parametrize(
    "said",
    ["ends bleeding", "stops the bleeding", "bleeding stops", "no longer bleeding", "beendet bleeding"],
)
@pytest.mark.parametrize(("face", "left"), [(3, []), (18, ["bleeding"])])
def test_a_success_may_end_a_condition(said, face, left):
    game = Game(MAE, BO, rules=["initiative"])
    game.call("update_character", name="Bo", reason="a cut", add_conditions=["bleeding"])
    game.play("resolve_action", {20: [face, 20]}, actor="Mae", action="wits", target="Bo", on_success=said)
    assert game.conditions("Bo") == left


def test_ending_a_condition_that_is_not_there_says_so():
    game = Game(MAE, rules=["d20"])
    game.play("roll_d20", {20: [19]}, actor="Mae", on_success="heilt Fieber", **SAVE)
    assert game.conditions("Mae") == []
    assert 'does not have the condition "Fieber"' in game.text
