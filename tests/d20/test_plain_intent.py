"""Calls whose intent is plain, though they bend the letter of the rules."""

import pytest

from mcp_server.rules.d20 import everyday
from tests.d20.cast import (
    BRUTE,
    BRUTE_ATTACKS,
    IVO,
    MAE,
    MAE_ATTACKS,
    but,
    fight_of,
    game_of,
    set_hp,
    skill,
    state,
)

IVO_ATTACKS = MAE_ATTACKS | {"actor": "Ivo"}
MISS = {20: [2]}


def after_ivos_check(name, **options):
    game = fight_of(MAE, IVO, BRUTE, **options)
    game.play("roll_d20", MISS, **MAE_ATTACKS)
    return game, game.play("roll_d20", {20: [15]}, **skill(name, "Ivo"))


@pytest.mark.parametrize("name", ["bluff", "str", "juggling"])
def test_nobody_waits_for_one_whose_turn_went_into_a_check(name):
    game, checked = after_ivos_check(name)
    assert "Round 1: Brute is next" in checked["next"]
    assert "Round 2: Mae is next" in game.play("roll_d20", MISS, **BRUTE_ATTACKS)["next"]
    assert "unused" not in game.text
    assert "Round 2: Ivo is next" in game.play("roll_d20", MISS, **MAE_ATTACKS)["next"]


def test_the_npcs_play_on_after_such_a_check():
    game, _ = after_ivos_check("bluff")
    assert [roll["actor"] for roll in game.play("advance", MISS, npc_turns=True)["rolls"]] == ["Brute"]


def test_the_check_leaves_everyone_their_actions():
    game, _ = after_ivos_check("bluff")
    game.call("roll_d20", actor="Mae", roll="move")
    assert "Ivo may still move" in game.play("roll_d20", MISS, **IVO_ATTACKS)["next"]


@pytest.mark.parametrize(("name", "options"), [("spot", {}), ("bluff", {"common_sense": False})])
def test_other_checks_are_no_turn(name, options):
    game, _ = after_ivos_check(name, **options)
    assert "not Brute's turn" in game.refused("roll_d20", **BRUTE_ATTACKS)


def test_a_check_out_of_turn_is_no_turn():
    game = fight_of(MAE, BRUTE, IVO)
    game.play("roll_d20", {20: [15]}, **skill("bluff", "Ivo"))
    game.play("roll_d20", MISS, **MAE_ATTACKS)
    assert "Round 1: Ivo is next" in game.play("roll_d20", MISS, **BRUTE_ATTACKS)["next"]


def test_a_fight_begun_by_a_blow_says_how_the_others_join():
    game = game_of(MAE, IVO, BRUTE)
    game.play("roll_d20", MISS, **MAE_ATTACKS)
    assert "Others join it" in game.text


@pytest.mark.parametrize(
    ("weapon", "spends", "hp"),
    [("powder", ["1 flash powder"], 30), ("powder", [], 25), ("club", ["club"], 25)],
)
def test_what_is_used_up_for_its_effect_does_no_damage_of_its_own(weapon, spends, hp):
    game = game_of(but(MAE, gear=["flash powder", "club"]), BRUTE)
    dice = {20: [15], 4: [3], 6: [3]}
    game.play("roll_d20", dice, weapon=weapon, spends=spends, on_success="blinded", **MAE_ATTACKS)
    assert (game["Brute"]["hp"], game.conditions("Brute")) == (hp, ["blinded"])


@pytest.mark.parametrize(("common_sense", "hp"), [(True, 8), (False, 9)])
def test_dice_in_a_weapons_name_are_its_damage(common_sense, hp):
    game = game_of(
        MAE, but(BRUTE, gear=[{"name": "wire lash 1d4+1"}]), common_sense=common_sense, rescue_dice=False
    )
    game.play("roll_d20", {20: [15], 4: [3]}, weapon="wire lash", **BRUTE_ATTACKS)
    assert game["Mae"]["hp"] == hp


def test_a_spent_bullet_comes_out_of_the_gun_once():
    game = game_of(but(MAE, gear=["revolver"]), BRUTE)
    for call, left in ((skill("intimidate", "Mae"), 5), (MAE_ATTACKS, 4), (skill("intimidate", "Mae"), 3)):
        game.play("roll_d20", MISS, spends=["1 bullet"], **call)
        assert f": {left} left" in game.text
    assert "bullets" in game.refused("roll_d20", spends=["4 bullets"], **skill("intimidate", "Mae"))


@pytest.mark.parametrize("written", ["ergibt sich", "surrenders"])
def test_a_foe_surrenders_in_the_present_tense(written):
    game = fight_of(MAE, BRUTE)
    game.play("roll_d20", {20: [15]}, **skill("intimidate", "Mae", target="Brute", on_success=written))
    assert game.conditions("Brute") == ["surrendered"]


def test_the_wounds_of_someone_stable_can_be_dressed():
    game = game_of(MAE, BRUTE)
    set_hp(game, "Brute", -2)
    for hp in (-2, -1):
        game.play("roll_d20", {20: [15]}, **skill("heal", "Mae", target="Brute"))
        assert state(game, "Brute") == (hp, "stable")


@pytest.mark.parametrize(("common_sense", "left"), [(True, []), (False, ["prone"])])
def test_nobody_stays_prone_for_an_hour(common_sense, left):
    game = game_of(MAE, common_sense=common_sense)
    game.update("Mae", add_conditions=["prone"])
    game.call("roll_d20", actor="Mae", roll="rest", hours=1)
    assert "lasts an hour" in game.text
    assert game.conditions("Mae") == left


def test_a_die_spent_on_a_success_says_how_to_keep_it_for_the_next_roll():
    game = game_of(MAE)
    game.play("roll_d20", {20: [15]}, **skill("spot", "Mae"))
    game.play("spend_rescue_dice", {4: [2]}, actor="Mae")
    assert "`when` next" in game.text


@pytest.mark.parametrize(
    ("written", "profession"),
    [
        ("Professor für Volkskunde", "professor"),
        ("Heizer und Kirmesboxer", "mechanic"),
        ("Kirmesboxer", "athlete"),
    ],
)
def test_trades(written, profession):
    assert everyday.profession(written) == profession


@pytest.mark.parametrize(
    ("call", "rolled"),
    [({"roll": "Beruhigen"}, "diplomacy"), ({"roll": "skill", "name": "Sprengstoff"}, "demolitions")],
)
def test_uses_of_skills(call, rolled):
    result = game_of(MAE).play("roll_d20", {20: [15]}, actor="Mae", dc=10, **call)
    assert result["rolls"][0]["for"] == rolled


@pytest.mark.parametrize("part", ["Kinn", "Mund", "mouth"])
def test_the_face_is_part_of_the_head(part):
    game = game_of()
    game.play("roll_d20", {20: [20], 10: [1], 8: [1]}, on_20=part, **MAE_ATTACKS)
    assert game.conditions("Brute") == ["head wound"]


@pytest.mark.parametrize("spends", [[], ["ether pad"]])
@pytest.mark.parametrize(("save", "conditions"), [(2, ["asleep", "prone"]), (19, [])])
def test_a_sedative_costs_one_dose_and_a_save_averts_all_of_it(spends, save, conditions):
    game = game_of(but(MAE, gear=[{"name": "ether pad", "count": 3}]), BRUTE)
    game.play(
        "roll_d20", {20: [15, save]}, weapon="ether pad", spends=spends, on_success="prone", **MAE_ATTACKS
    )
    assert (game["Mae"]["gear"][0]["count"], sorted(game.conditions("Brute"))) == (2, conditions)


def test_one_effect_may_be_ended_by_two_of_its_names():
    game = game_of(MAE, IVO)
    deaf = {"kind": "ongoing", "value": -4, "until": "wax out"}
    game.call(
        "update_character", name="Mae, Ivo", reason="wax in", add_conditions=["wax in"], modifiers=[deaf]
    )
    assert "end[1]" in game.refused("update_character", name="Mae", reason="-", end=["wax in", "hiccups"])
    game.update("Mae, Ivo", end=["wax in", "wax out"])
    assert not any(game.conditions(name) or game[name].get("modifiers") for name in ("Mae", "Ivo"))


def test_a_draw_and_an_attack_after_a_move_are_refused_as_two_actions():
    game = fight_of(but(MAE, gear=["club", "knife"]), BRUTE)
    game.play("roll_d20", MISS, weapon="club", **MAE_ATTACKS)
    game.play("roll_d20", MISS, **BRUTE_ATTACKS)
    game.call("roll_d20", actor="Mae", roll="move")
    refusal = game.refused("roll_d20", weapon="knife", **MAE_ATTACKS)
    assert "takes two" in refusal
    assert "no action left" not in refusal


def test_the_tables_own_book_takes_the_minutes_given():
    game = game_of(MAE)
    result = game.play("roll_d20", {100: [1]}, actor="Mae", roll="study", name="log", loss="0/1", minutes=180)
    assert result["time"]
    assert "no time passes" not in game.text


@pytest.mark.parametrize(
    ("line", "common_sense", "tags"),
    [
        ("Thing, monster, hp 18", True, ["monster"]),
        ("Thing, monster, hp 18, ac 12", True, ["monster"]),
        ("Thing, monster, hp 18, tags slimy", True, ["slimy", "monster"]),
        ("Thing, npc, hp 18", True, []),
        ("Thing, monster, hp 18", False, []),
    ],
)
def test_a_line_that_says_monster_makes_one(line, common_sense, tags):
    game = game_of(MAE, common_sense=common_sense)
    game.call("add_characters", characters=[line])
    assert (game["Thing"]["kind"], game["Thing"].get("tags", [])) == ("npc", tags)
