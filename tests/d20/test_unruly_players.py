"""What players try beside the list of actions, each in one call."""

import pytest

from tests.d20.cast import (
    BRUTE,
    IVO,
    MAE,
    MAE_ATTACKS,
    as_player,
    but,
    fight_of,
    game_of,
    scene,
    set_hp,
    total,
)

THUG = but(BRUTE, name="Thug")
SEARCH = {"actor": "Mae", "roll": "search", "dc": 12}


def carrying(*names):
    return but(MAE, gear=[{"name": name} for name in names])


def gear(game, name="Mae"):
    return [item["name"] for item in game[name].get("gear", ())]


def apart(game):
    first, second = (each["position"] for each in scene(game)["order"])
    return abs(first - second)


def at_a_distance(metres):
    game = game_of()
    order = [
        {"name": "Mae", "initiative": 9, "position": 0},
        {"name": "Brute", "initiative": 1, "position": metres},
    ]
    game.call("set_scene", scene="fight", participants=order)
    return game


def test_a_find_comes_with_the_success_even_a_rescued_one():
    game = game_of()
    game.play("roll_d20", {20: [10]}, **SEARCH, gains=["diary", "12 dollars"])
    assert gear(game) == ["crowbar"]
    game.play("spend_rescue_dice", {4: [2]}, actor="Mae")
    assert (gear(game), game["Mae"]["coins"]) == (["crowbar", "diary"], 12)


def test_a_group_finds_a_thing_once():
    game = game_of(MAE, IVO)
    game.play("roll_d20", {20: [15, 15]}, **SEARCH | {"actor": "party"}, gains=["diary"])
    assert (gear(game), gear(game, "Ivo")) == (["crowbar", "diary"], ["crowbar"])


@pytest.mark.parametrize("written", ["3 coins", "the diary", "she finds the letter under the bed"])
def test_a_find_is_neither_damage_nor_a_condition(written):
    assert "`gains`" in game_of().refused("roll_d20", **SEARCH, on_success=written)


@pytest.mark.parametrize(("face", "conditions"), [(15, ["blinded"]), (2, [])])
def test_sand_in_the_eyes_is_one_call_and_no_item_that_sounds_like_it(face, conditions):
    game = fight_of(carrying("sandwich", "photo of a cross in the sand"), BRUTE)
    call = {"weapon": "sand", "situation": "thrown, touch", "on_success": "blinded 2 rounds"}
    game.play("roll_d20", {20: [face]}, **MAE_ATTACKS, **call)
    assert game.conditions("Brute") == conditions
    assert game["Mae"]["gear"] == [{"name": "sandwich"}, {"name": "photo of a cross in the sand"}]


def test_what_is_meant_for_a_thing_or_a_foe_out_of_reach_befalls_nobody():
    game = at_a_distance(30)
    game.call("roll_d20", **MAE_ATTACKS, on_success="4")
    assert game["Brute"]["hp"] == 30 and "on_success" in game.text
    game = game_of()
    game.play("roll_d20", {20: [15], 10: [1]}, actor="Mae", roll="attack", target="door", on_success="4")
    assert game["Mae"]["hp"] == 12 and "on_success" in game.text


def test_a_save_may_halve_the_harm():
    game = game_of(MAE, IVO)
    game.play("roll_d20", {20: [2, 18]}, actor="party", roll="reflex", on_failure="6", on_success="3")
    assert (game["Mae"]["hp"], game["Ivo"]["hp"]) == (6, 9)


def test_an_action_without_a_roll_affects_its_targets():
    game = fight_of(MAE, IVO, BRUTE)
    game.call("roll_d20", actor="Mae", roll="standard", name="sack", target="Mae, Ivo", on_success="blinded")
    assert game.conditions("Mae") == game.conditions("Ivo") == ["blinded"] and "noted" not in game.text


@pytest.mark.parametrize("stake", ["on_success", "on_failure"])
def test_an_action_forces_saves_on_its_targets(stake):
    game = fight_of(MAE, BRUTE, THUG)
    flash = {"actor": "Mae", "roll": "standard", "target": "Brute, Thug", "against": "reflex", "dc": 13}
    game.play("roll_d20", {20: [12, 13]}, **flash, **{stake: "4, dazzled"})
    assert [game[name]["hp"] for name in ("Mae", "Brute", "Thug")] == [12, 26, 30]


def test_a_player_neither_rewards_themselves_nor_forces_saves():
    game = game_of()
    for more in ({"gains": ["gold"]}, {"on_success": "heal 9"}, {"target": "Brute", "against": "will"}):
        with pytest.raises(Exception, match="GM"):
            as_player(game, "roll_d20", actor="Mae", roll="standard", **more)


def test_a_cordial_for_two_heals_by_the_gms_word():
    game = game_of(carrying("2 cordials"), IVO)
    for name in ("Mae", "Ivo"):
        set_hp(game, name, 5)
    game.call("roll_d20", actor="Mae", roll="drink", name="cordial", target="party", on_success="heal 2")
    assert (game["Mae"]["hp"], game["Ivo"]["hp"], gear(game)) == (7, 7, [])


@pytest.mark.parametrize(
    "call",
    [{"roll": "drop", "name": "prone"}, {"roll": "drop flat"}, {"roll": "free", "name": "wirft sich hin"}],
)
def test_dropping_prone_is_free(call):
    game = fight_of(BRUTE, MAE)
    game.call("roll_d20", actor="Mae", **call)
    assert game.conditions("Mae") == ["prone"] and scene(game)["up"] == "Brute"


@pytest.mark.parametrize(("metres", "left"), [(6, 34), (18, 22), (30, 22)])
def test_sneaking_covers_up_to_two_moves(metres, left):
    game = at_a_distance(40)
    game.play("roll_d20", {20: [15, 5]}, actor="Mae", roll="sneak", target="Brute", distance=metres)
    assert apart(game) == left


def test_a_run_with_half_a_turn_left_is_a_move():
    game = at_a_distance(40)
    game.call("roll_d20", actor="Mae", roll="stand")
    game.call("roll_d20", actor="Mae", roll="run", target="Brute")
    assert apart(game) == 31


def test_a_gunman_disarms_with_a_bare_hand():
    game = fight_of(carrying("revolver"), BRUTE)
    game.play("roll_d20", {20: [19, 2]}, actor="Mae", roll="disarm", target="Brute")
    assert gear(game) == ["revolver", "sickle"]


@pytest.mark.parametrize(
    ("roll", "bonus"), [("navigate", 2), ("navigates", 2), ("athletics", 2), ("dowsing", 7)]
)
def test_an_unlisted_skill_as_the_roll(roll, bonus):
    game = game_of(but(MAE, d20={"skills": "Dowsing +7"}))
    assert total(game, actor="Mae", roll=roll, dc=10) == 10 + bonus


@pytest.mark.parametrize(
    "call", [{"roll": "full_attack"}, {"situation": "drei Schüsse"}, {"situation": "fires 4 times"}]
)
def test_more_shots_than_one_are_two_at_a_penalty(call):
    game = fight_of(carrying("revolver"), BRUTE)
    game.play("roll_d20", {20: [14, 15], 10: [3]}, **MAE_ATTACKS | call)
    assert (game["Brute"]["hp"], game["Mae"]["gear"][0]["ammo"]) == (27, 4)


def test_a_thrown_oil_lamp_is_a_firebomb():
    game = fight_of(carrying("oil lamp"), BRUTE)
    game.play("roll_d20", {20: [15, 2], 6: [3, 4]}, **MAE_ATTACKS, weapon="lamp", situation="thrown")
    assert (game["Brute"]["hp"], gear(game)) == (23, [])


@pytest.mark.parametrize(("thing", "kept"), [("bottle of ink", False), ("boot", True)])
def test_what_breaks_is_not_picked_up_again(thing, kept):
    game = fight_of(carrying(thing), BRUTE)
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS, weapon=thing, situation="thrown")
    game.call("set_scene", scene="free")
    assert gear(game) == [thing] * kept


def test_fire_burns_each_turn_until_a_save_puts_it_out():
    game = fight_of(MAE, BRUTE)
    game.update("Brute", add_conditions=["on fire"])
    game.play("advance", {6: [2], 20: [14]}, rounds=1)
    game.play("advance", {6: [3], 20: [15]}, rounds=2)
    assert (game["Brute"]["hp"], game.conditions("Brute")) == (25, [])


def test_a_timed_fire_burns_once_for_each_round():
    game = fight_of(MAE, BRUTE)
    game.update("Brute", add_conditions=[{"name": "brennend", "rounds": 2}])
    game.play("advance", {6: [2, 3]}, rounds=4)
    assert game["Brute"]["hp"] == 25


def test_handcuffs_hinder_the_hands():
    game = game_of()
    game.update("Brute", add_conditions=["handcuffed"])
    assert total(game, actor="Brute", roll="attack", target="Mae", face=2) == 2 + 2 - 4


def test_a_size_in_german_counts():
    game = game_of({"name": "Krähe", "kind": "npc", "hp": 2, "tags": ["winzig"]})
    assert game["Krähe"]["d20"]["ac"] == 12


def test_asking_about_a_spell_tells_its_cost_before_it_is_learnt():
    game = game_of()
    game.call("roll_d20", actor="Mae", roll="cast", name="salt threshold", odds_only=True)
    assert "Sanity -" in game.text and game["Mae"]["sanity"] == 60


def test_a_carried_weapon_is_looked_up_by_its_own_name():
    game = game_of(carrying("Doppelflinte"))
    assert game.call("look_up", query="Doppelflinte")["found"][0]["name"] == "shotgun"


def test_aid_helps_the_friends_next_roll_once():
    game = game_of(MAE, IVO)
    for _ in range(2):
        game.call("roll_d20", actor="Ivo", roll="help", target="Mae")
    assert total(game, **SEARCH) == 10 + 2


@pytest.mark.parametrize(("roll", "skill"), [("pick the lock", "open lock"), ("pray", "pray")])
def test_any_deed_with_a_dc_is_a_check(roll, skill):
    result = game_of().play("roll_d20", {20: [12]}, actor="Mae", roll=roll, dc=12)
    assert (result["rolls"][0]["for"], result["outcome"]) == (skill, "success")


def test_an_unknown_roll_without_a_dc_is_told_where_it_goes():
    assert "roll=standard" in game_of().refused("roll_d20", actor="Mae", roll="pray")


def test_diving_for_cover_is_taking_it():
    game = fight_of(MAE, BRUTE)
    game.call("roll_d20", actor="Mae", roll="dive for cover")
    assert game.conditions("Mae") == ["in cover"]


def test_damage_to_sanity_costs_no_hit_points():
    game = game_of()
    game.call("apply_damage", target="Mae", amount="3 sanity")
    assert (game["Mae"]["hp"], game["Mae"]["sanity"]) == (12, 57)


@pytest.mark.parametrize(("face", "conditions"), [(12, ["blinded"]), (13, [])])
@pytest.mark.parametrize("more", [{"weapon": "flash powder", "spends": ["flash powder"]}, {"weapon": "sand"}])
def test_an_attack_with_no_weapon_against_reflex_is_only_the_save(more, face, conditions):
    game = game_of(carrying("flash powder"), BRUTE)
    game.play("roll_d20", {20: [face]}, **MAE_ATTACKS, against="Reflex", dc=13, on_success="blinded", **more)
    assert (game.conditions("Brute"), game["Brute"]["hp"]) == (conditions, 30)
    assert "Only noted" not in game.text


@pytest.mark.parametrize(
    ("faces", "hp", "conditions"), [([10], 30, []), ([11, 13], 27, ["stunned"]), ([11, 14], 27, [])]
)
def test_a_weapon_against_a_save_must_hit_and_the_save_spares_only_the_effect(faces, hp, conditions):
    game = game_of()
    game.play("roll_d20", {20: faces, 10: [3]}, **MAE_ATTACKS, against="fortitude", on_success="stunned")
    assert (game["Brute"]["hp"], game.conditions("Brute"), game.left[20]) == (hp, conditions, [])
    assert "against" not in game.text


def test_a_flash_is_not_thrown_and_may_catch_several():
    game = game_of(carrying("camera"), BRUTE, THUG)
    flash = MAE_ATTACKS | {"weapon": "camera", "against": "reflex", "on_success": "blinded"}
    game.play("roll_d20", {20: [15, 14]}, **flash | {"target": "Brute, Thug"})
    assert (game.conditions("Brute"), game.conditions("Thug")) == ([], ["blinded"])
    game.play("roll_d20", {20: [14]}, **flash, distance=4)
    assert (game.conditions("Brute"), "on the ground" in game.text) == (["blinded"], False)


def test_a_sedative_allows_one_save_at_the_dc_given():
    game = game_of(carrying("ether"), BRUTE)
    stakes = {"against": "fortitude", "dc": 18, "on_success": "asleep"}
    game.play("roll_d20", {20: [15, 16]}, **MAE_ATTACKS, weapon="ether", **stakes)
    assert game.conditions("Brute") == ["asleep"]


@pytest.mark.parametrize(("common_sense", "is_still_up"), [(True, False), (False, True)])
def test_a_ruling_that_grants_the_draw_still_spends_the_attack(common_sense, is_still_up):
    game = fight_of(carrying("crowbar", "knife"), BRUTE, common_sense=common_sense)
    game.call("roll_d20", actor="Mae", roll="draw", weapon="crowbar")
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS, weapon="knife", ruling="it is at hand")
    assert ("Mae is up" in game.text) == is_still_up


@pytest.mark.parametrize(
    ("call", "day", "at"),
    [
        ({"roll": "rest"}, 2, "06:00"),
        ({"roll": "rest", "minutes": 360}, 1, "12:00"),
        ({"roll": "rest", "hours": 1, "minutes": 30}, 1, "07:30"),
        ({"roll": "rest", "name": "six hours"}, 1, "12:00"),
        ({"roll": "rest", "name": "2 Tage"}, 3, "06:00"),
        ({"roll": "rest", "name": "1.5 hours"}, 2, "06:00"),
        ({"roll": "rest", "name": "twenty two hours"}, 2, "06:00"),
        ({"roll": "rest", "name": "three nights of sleep"}, 2, "06:00"),
        ({"roll": "rest for 3 hours"}, 1, "09:00"),
        ({"roll": "sleep"}, 1, "14:00"),
        ({"roll": "sleep", "minutes": 90}, 1, "07:30"),
    ],
)
def test_a_rest_lasts_as_long_as_the_call_says_and_else_a_day(call, day, at):
    game = game_of()
    assert game.call("roll_d20", actor="Mae", **call)["time"] == {"day": day, "at": at}
    assert ("For a shorter one" in game.text, "Only noted" in game.text) == (
        day == 2,
        day == 2 and "name" in call,
    )


@pytest.mark.parametrize(
    ("written", "ranks"),
    [("good with locks and lies", 4), ("gut mit Schlössern", 4), ("good with locks and soup", 0)],
)
def test_what_an_investigator_is_good_with_is_trained(written, ranks):
    game = game_of(but(MAE, tags=[written]))
    assert ("Only noted" in game.text) == (not ranks)
    assert total(game, actor="Mae", roll="open lock", dc=10) == 10 + ranks
