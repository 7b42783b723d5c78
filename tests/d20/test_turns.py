import pytest

from tests.d20.cast import (
    BRUTE,
    BRUTE_ATTACKS,
    IVO,
    MAE,
    MAE_ATTACKS,
    but,
    fight_of,
    game_of,
    scene,
    shoot,
    state,
)

MISS = {20: [2]}
IVO_ATTACKS = MAE_ATTACKS | {"actor": "Ivo"}
RAT = BRUTE | {"name": "Rat"}


def order(game):
    return [line["name"] for line in scene(game)["order"]]


def test_initiative_is_a_d20_plus_dexterity_in_descending_order():
    game = game_of(MAE, but(BRUTE, scores={"dex": 16}))
    game.play("set_scene", {20: [12, 10]}, scene="fight")
    assert [(line["name"], line["initiative"]) for line in scene(game)["order"]] == [
        ("Brute", 13),
        ("Mae", 12),
    ]


def test_a_tie_goes_to_the_higher_modifier():
    game = game_of(MAE, but(BRUTE, scores={"dex": 16}))
    game.play("set_scene", {20: [13, 10]}, scene="fight")
    assert order(game) == ["Brute", "Mae"]


def test_equal_modifiers_roll_again_until_the_tie_breaks():
    game = game_of()
    game.play("set_scene", {20: [10, 10, 5, 5, 3, 4]}, scene="fight")
    assert order(game) == ["Brute", "Mae"]


def test_a_tie_that_three_more_throws_by_hand_do_not_break_goes_to_whoever_was_named_first():
    game = game_of()
    game.play("set_scene", {20: [10] * 8}, scene="fight", participants=["Brute", "Mae"])
    assert len(game.asked) == 8 and "Still tied" in game.text
    assert order(game) == ["Brute", "Mae"]


def test_a_latecomer_rolls_for_a_place_and_the_turn_stays():
    game = fight_of(MAE, BRUTE)
    game.add(but(IVO, scores={"dex": 18}))
    game.play("set_scene", {20: [20]}, scene="fight", participants=["Ivo"])
    assert (order(game), scene(game)["up"]) == (["Ivo", "Mae", "Brute"], "Mae")


def test_an_attack_starts_a_fight_with_the_attacker_first_and_no_roll_for_order():
    game = game_of()
    game.play("roll_d20", MISS, **BRUTE_ATTACKS)
    assert (order(game), game.asked) == (["Brute", "Mae"], [[20]])


def test_those_drawn_in_take_their_places_as_they_act():
    game = game_of(MAE, IVO, BRUTE, RAT)
    for attack in (
        MAE_ATTACKS,
        IVO_ATTACKS | {"target": "Rat"},
        BRUTE_ATTACKS | {"actor": "Rat"},
        BRUTE_ATTACKS,
    ):
        game.play("roll_d20", MISS, **attack)
    assert (order(game), scene(game)["round"]) == (["Mae", "Ivo", "Rat", "Brute"], 1)


def test_an_attack_by_the_next_in_line_ends_the_turn_before():
    game = fight_of(MAE, BRUTE)
    for attack in (MAE_ATTACKS, BRUTE_ATTACKS, MAE_ATTACKS):
        game.play("roll_d20", MISS, **attack)
    assert (scene(game)["round"], scene(game)["up"]) == (2, "Mae")


def test_nobody_acts_out_of_turn():
    game = fight_of(MAE, IVO, BRUTE)
    assert "Mae is up" in game.refused("roll_d20", **BRUTE_ATTACKS)


def test_a_ruling_allows_an_attack_out_of_turn_and_leaves_the_turn_where_it_is():
    game = fight_of(MAE, IVO, BRUTE)
    game.play("roll_d20", MISS, ruling="readied", **BRUTE_ATTACKS)
    assert scene(game)["up"] == "Mae"


def do(game, roll):
    return game.play("roll_d20", MISS, **MAE_ATTACKS | {"roll": roll})


@pytest.mark.parametrize(
    ("allowed", "too_much"),
    [
        (["attack"], "attack"),
        (["attack", "move"], "move"),
        (["move", "attack"], "move"),
        (["move", "move"], "attack"),
        (["move"], "full"),
        (["move", "move"], "run"),
        (["full"], "move"),
        (["standard"], "attack"),
        (["run", "free", "free"], "move"),
    ],
)
def test_a_turn_has_a_standard_and_a_move_action_or_two_moves_or_a_full_one(allowed, too_much):
    game = fight_of(MAE, BRUTE)
    for roll in allowed:
        do(game, roll)
    why = "takes two" if too_much == "full" else "no action left"
    assert why in game.refused("roll_d20", **MAE_ATTACKS | {"roll": too_much})


@pytest.mark.parametrize(("roll", "farthest"), [("move", 18), ("run", 36)])
def test_speed_limits_a_double_move_and_a_run(roll, farthest):
    game = fight_of(MAE, BRUTE)
    assert f"{farthest} m" in game.refused("roll_d20", actor="Mae", roll=roll, distance=farthest + 1)
    game.call("roll_d20", actor="Mae", roll=roll, distance=farthest)
    assert "no action left" in game.refused("roll_d20", **MAE_ATTACKS)


def test_changing_weapons_takes_the_move_action_of_the_same_call():
    game = fight_of(but(MAE, gear=["bat", "knife"]), BRUTE)
    do(game, "attack")
    game.call("advance", rounds=1)
    game.play("roll_d20", MISS, weapon="knife", **MAE_ATTACKS)
    assert "no action left" in game.refused("roll_d20", actor="Mae", roll="move")


def test_anyone_may_pick_up_a_dropped_weapon():
    game = game_of()
    shoot(game, "hand", {10: [1], 4: [1], 6: [1]})
    game.call("roll_d20", actor="Mae", roll="pick_up", weapon="Sichel")
    assert (game["Mae"]["d20"]["in_hand"], "gear" in game["Brute"]) == ("sickle", False)


VETERAN = but(MAE, level=6, d20={"focus": "offense", "attack": 8})


def attack_totals(game):
    return [
        roll["total"]
        for result in game.results
        for roll in result.get("rolls", ())
        if roll["roll"] == "attack"
    ]


def test_a_full_attack_makes_every_attack_each_five_worse():
    game = fight_of(VETERAN, BRUTE)
    game.play("roll_d20", {20: [5, 5]}, **MAE_ATTACKS | {"roll": "full_attack"})
    assert attack_totals(game) == [13, 8]


def test_a_second_attack_may_be_decided_after_the_first_and_takes_the_move():
    game = fight_of(VETERAN, BRUTE, RAT)
    do(game, "attack")
    game.play("roll_d20", MISS, **MAE_ATTACKS | {"target": "Rat"})
    assert attack_totals(game) == [5]
    for roll in ("attack", "move"):
        assert "no action left" in game.refused("roll_d20", **MAE_ATTACKS | {"roll": roll})


def test_there_is_no_second_attack_after_a_move():
    game = fight_of(VETERAN, BRUTE)
    do(game, "move")
    do(game, "attack")
    assert "no action left" in game.refused("roll_d20", **MAE_ATTACKS)


def test_the_surprised_lose_their_first_turn():
    game = game_of()
    participants = [{"name": "Brute", "initiative": 20, "surprised": True}, {"name": "Mae", "initiative": 5}]
    game.call("set_scene", scene="fight", participants=participants)
    assert "Mae" in game.refused("roll_d20", **BRUTE_ATTACKS)
    do(game, "attack")
    game.play("roll_d20", MISS, **BRUTE_ATTACKS)
    assert scene(game)["round"] == 2


def test_a_narrators_condition_runs_out_by_rounds():
    game = fight_of(MAE, BRUTE)
    game.update("Brute", add_conditions=[{"name": "stunned", "rounds": 1}])
    assert "free actions" in game.refused("roll_d20", **BRUTE_ATTACKS)
    game.call("advance", rounds=1)
    assert game.conditions("Brute") == []


def test_removing_whoever_is_up_starts_the_next_turn():
    game = fight_of(BRUTE, RAT, MAE)
    game.update("Brute", remove=True)
    assert (scene(game)["up"], order(game)) == ("Rat", ["Rat", "Mae"])


def test_npc_turns_run_until_a_player_is_up():
    game = fight_of(MAE, BRUTE, RAT, rescue_dice=False)
    do(game, "attack")
    game.play("advance", {20: [15, 15], 12: [2, 3]}, npc_turns=True)
    assert (game["Mae"]["hp"], scene(game)["up"], scene(game)["round"]) == (7, "Mae", 2)


def test_npc_turns_never_take_a_players_unused_turn():
    game = fight_of(MAE, BRUTE)
    game.call("advance", npc_turns=True)
    assert (scene(game)["up"], scene(game)["round"]) == ("Mae", 1)


def test_npcs_attack_whom_they_are_told():
    game = fight_of(BRUTE, RAT, MAE, IVO, rescue_dice=False)
    game.play("advance", {20: [15, 15], 12: [2, 3]}, npc_turns=True, target="Brute: Ivo, Rat: Mae")
    assert (game["Ivo"]["hp"], game["Mae"]["hp"]) == (10, 9)


def test_in_a_run_an_npc_confirms_its_natural_20():
    game = fight_of(BRUTE, MAE)
    game.play("advance", {20: [20, 15], 12: [2, 3]}, npc_turns=True)
    assert game["Mae"]["hp"] == 7


def test_a_disarmed_npc_picks_up_its_weapon_and_attacks():
    game = game_of(rescue_dice=False)
    shoot(game, "hand", {10: [1], 4: [1], 6: [2]})
    game.play("advance", {20: [14], 12: [4]}, npc_turns=True)
    assert game["Mae"]["hp"] == 8


def test_a_monster_makes_all_its_attacks_at_one_bonus():
    game = fight_of(but(BRUTE, tags=["monster"], d20={"attacks": 2}), MAE)
    game.play("advance", {20: [5, 5]}, npc_turns=True)
    assert attack_totals(game) == [7, 7]


def test_without_a_standing_player_npc_turns_last_one_round():
    game = fight_of(BRUTE, RAT | {"side": "rats"})
    game.play("advance", {20: [2, 2]}, npc_turns=True)
    assert (scene(game)["round"], scene(game)["up"], state(game, "Rat")) == (2, "Brute", (30, "ok"))
