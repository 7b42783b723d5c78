"""Bystanders, burdens, everyday conditions and loose orders, as they come up under `common_sense`."""

import pytest

from tests.game import Game
from tests.initiative.figures import ATTACK, RUUN, TO_THE_LETTER, chase, do, fight, figure, scene, thug, where

PIP = figure("Pip", tags=["noncombatant"]) | {"side": "party"}
OTT = figure("Ott") | {"side": "party"}


def sheet(new, **settings):
    return Game({"name": "Ann"} | new, rules=["initiative"], **settings)["Ann"]


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("Eichenstab", "1d6"),
        ("Kampfstab aus Eiche", "1d6"),
        ("sword of the dawn", "1d8+1"),
        ("Holzkeule", "1d6"),
    ],
)
def test_a_weapon_is_known_by_the_head_of_its_name(name, damage):
    assert sheet({"gear": [{"name": name}]})["gear"][0]["damage"] == damage


@pytest.mark.parametrize(
    ("name", "armor"),
    [("quilted coat", 1), ("Kettenweste", 2), ("bone armor", 1), ("wool coat", 0), ("Kletterausrüstung", 0)],
)
def test_what_is_worn_protects_by_its_material(name, armor):
    assert sheet({"gear": [{"name": name}]})["armor"] == armor


def test_scores_reach_the_skills():
    new = {"scores": {"str": 17, "dex": 8, "con": 14, "wis": 12}}
    skills = ("athletics", "agility", "stealth", "wits", "toughness")
    assert [sheet(new)["initiative"][skill] for skill in skills] == [13, 9, 9, 11, 12]
    assert sheet(new, options=TO_THE_LETTER)["initiative"]["athletics"] == 10


def test_a_ready_opponent_with_another_weapon_keeps_its_armor():
    assert sheet({"template": "Soldier", "gear": ["sabre"]})["armor"] == 2
    assert sheet({"template": "Soldier", "gear": ["leather armor"]})["armor"] == 1


@pytest.mark.parametrize("new", [{"template": "horse"}, {"tags": ["animal"]}, {"tags": ["noncombatant"]}])
def test_beasts_and_bystanders_get_no_sword(new):
    assert "sword" not in str(sheet({"kind": "npc"} | new))


def test_nobody_waits_for_a_noncombatant_who_may_still_be_called_on():
    game = fight((PIP, 1, 0), (RUUN, 3, 0), (thug(), 9, 4))
    assert scene(game)["up"] == "Ruun"
    do(game, "Pip", "move", metres=-2)
    assert where(game, "Pip") == (-2, 9)
    assert "Ruun's turn" in game.refused("resolve_action", actor="Pip", action="move")
    assert scene(fight((PIP, 1), (RUUN, 3), (thug(), 9), options=TO_THE_LETTER))["up"] == "Pip"


def test_foes_go_for_fighters_before_noncombatants():
    game = fight((thug(), 1, 0), (PIP, 1, 1), (RUUN, 3, -9))
    game.call("advance", npc_turns=True)
    assert where(game, "Thug")[0] == -5


def test_a_noncombatant_strikes_no_blow_under_d20():
    npc = {"kind": "npc", "hp": 8, "damage": "1d4", "tags": ["noncombatant"], "name": "Pip"}
    game = Game({"name": "Ann", "kind": "pc", "hp": 9}, npc, rules=["d20"])
    game.play("set_scene", {20: [1, 20]}, scene="fight")
    assert not game.play("advance", {}, npc_turns=True).get("rolls")


@pytest.mark.parametrize(("name", "condition"), [("Ruun", "trägt Ott"), ("Ott", "carried by Ruun")])
def test_whoever_is_carried_goes_along_and_hinders(name, condition):
    game = fight((OTT, 2, 0), (RUUN, 3, 0), (thug(), 30, 5))
    game.update(name, add_conditions=[condition])
    assert "noted" not in game.text
    do(game, "Ruun", "move", metres=4)
    assert where(game, "Ott")[0] == 4
    assert do(game, "Ruun", "attack", 15, d6=[1])["outcome"] == "miss"
    game.update(name, end=[condition])
    assert scene(game)["up"] == "Ott"


@pytest.mark.parametrize(
    ("condition", "dice"), [("geblendet", 3), ("netted", 2), ("erschöpft", 1), ("lame", 0)]
)
def test_everyday_conditions_hinder_an_attack(condition, dice):
    game = fight((RUUN, 1), (thug(), 9), rules=["initiative"])
    game.update("Ruun", add_conditions=[condition])
    assert "noted" not in game.text
    do(game, "Ruun", "attack", 20, d6=[1] * dice)


def test_someone_tied_up_has_no_turn_and_has_lost():
    game = fight((thug(), 1), (RUUN, 9))
    game.update("Thug", add_conditions=["gefesselt"])
    assert "One side is left" in game.text
    assert "helpless" in game.refused("resolve_action", actor="Thug", target="Ruun")


def test_a_day_ends_exhaustion():
    game = Game(RUUN, rules=["initiative"])
    game.update("Ruun", add_conditions=["exhausted"])
    game.call("advance", hours=10)
    assert game.conditions("Ruun") == ["exhausted"]
    game.call("advance", days=1)
    assert game.conditions("Ruun") == []


def test_a_spear_is_thrust_after_a_step_and_thrown_only_from_afar():
    spearman = figure("Ruun", "pc", ["spear"])
    game = fight((spearman, 1, 0), (thug(), 9, 2))
    do(game, "Ruun", "attack", 20)
    assert where(game, "Ruun") == (1, 8)
    game = fight((spearman, 1, 0), (thug(), 9, 8))
    do(game, "Ruun", "attack", 20)
    assert "0 left" in game.text


def test_a_long_way_to_a_blow_is_weighed_but_not_taken_unasked():
    game = fight((RUUN, 1, 0), (thug(), 9, 5))
    assert "4 m out of reach" in game.refused("resolve_action", **ATTACK)
    assert game.call("resolve_action", **ATTACK, odds_only=True)["odds"]


def test_a_flight_that_is_too_long_goes_as_far_as_it_can():
    game = fight((RUUN, 1, 0), (thug(), 9, 1))
    do(game, "Ruun", "flee", metres=6)
    assert where(game, "Ruun") == (-5, 7)
    assert "no farther than 5 m" in game.text


def test_a_guard_stops_at_the_ward_and_takes_even_a_miss():
    game = fight((RUUN, 1, 0), (thug(), 2, 3), (OTT, 9, 2))
    do(game, "Ruun", "shield", target="Ott", metres=4)
    assert "1 m for Ruun" in game.text
    do(game, "Thug", "attack", 20, target="Ott")
    assert "Ruun takes the attack for Ott" in game.text


def test_a_lame_friend_does_not_resist_treatment():
    game = Game(RUUN, OTT)
    game.update("Ott", add_conditions=["lame"])
    assert do(game, "Ruun", "wits", 5, target="Ott")["outcome"] == "success"


@pytest.mark.parametrize(
    ("more", "reached"), [({}, (14, 12)), ({"ruling": "It is a low one"}, (15, 6))], ids=["climbed", "ruled"]
)
def test_a_leap_at_a_wall_gets_over_it(more, reached):
    game = chase(features=["wall 12"], later=12)
    do(game, "Hare", "jump", 5, **more)
    assert where(game, "Hare") == reached


def test_a_sprint_from_the_foot_of_a_wall_climbs_it():
    game = chase(features=["wall 10"], later=12)
    do(game, "Hare", "sprint", 5)
    assert where(game, "Hare") == (12, 12)


@pytest.mark.parametrize("action", ["hindurchducken", "duck beneath the stall", "über den Zaun springen"])
def test_a_manoeuvre_is_found_in_a_phrase(action):
    game = chase(later=6)
    do(game, "Hare", action, 5)
    assert where(game, "Hare") == (15, 6)


@pytest.mark.parametrize("action", ["jump and stab", "throw sand", "climb or hide"])
def test_no_blow_and_no_choice_is_guessed_from_a_phrase(action):
    assert "Unknown action" in chase().refused("resolve_action", actor="Hare", action=action)


def test_spilt_lye_is_gone_after_the_fight_and_a_thrown_knife_is_back():
    game = fight((figure("Ruun", "pc", ["Seifenlauge", "knife"]), 1), (thug(), 90))
    do(game, "Ruun", "throw", 20, weapon="Seifenlauge")
    do(game, "Ruun", "throw", 20, weapon="knife")
    game.call("set_scene", scene="free")
    assert [item["name"] for item in game["Ruun"]["gear"]] == ["knife"]


@pytest.mark.parametrize("read", [{}, {"show": "log"}])
def test_the_log_says_what_became_of_a_rescued_miss(read):
    game = fight((RUUN, 1), (thug(), 90), options={"rescue_dice": True})
    do(game, "Ruun", "attack", 16)
    do(game, "Ruun", "attack", 16)
    game.play("spend_rescue_dice", {4: [3], 8: [2]}, actor="Ruun")
    game.call("get_state", **read)
    assert game.text.count("miss → hit") == 1
    game.call("undo", reason="test")
    game.call("get_state", **read)
    assert "miss →" not in game.text


def test_aiming_helps_the_next_attack_only():
    game = fight((RUUN, 1), (thug(), 90))
    do(game, "Ruun", "aim")
    assert game["Ruun"]["counter"] == 5
    do(game, "Ruun", "attack", 20, d6=[1])
    do(game, "Ruun", "attack", 20)


@pytest.mark.parametrize("action", ["carry", "pick_up"])
def test_a_friend_is_taken_up_and_put_down(action):
    game = fight((RUUN, 1, 0), (OTT, 80, 2), (thug(), 90, 9))
    do(game, "Ruun", action, target="Ott")
    do(game, "Ruun", "move", metres=-4)
    do(game, "Ruun", "put down")
    do(game, "Ruun", "move", metres=-4)
    assert (where(game, "Ott")[0], where(game, "Ruun")) == (-3, (-7, 1 + 8 + 6 + 4 + 6))


def test_a_foe_who_fights_on_is_not_carried_off():
    game = fight((RUUN, 1), (thug(), 90))
    assert "grapple" in game.refused("resolve_action", actor="Ruun", action="carry", target="Thug")


def test_only_the_overcome_are_tied_up():
    game = fight((RUUN, 1), (thug(), 90))
    assert "grapple" in game.refused("resolve_action", actor="Ruun", action="tie up", target="Thug")
    do(game, "Ruun", "grapple", 1, 20)
    do(game, "Ruun", "tie up", target="Thug")
    assert (game.conditions("Thug"), game.conditions("Ruun")) == (["tied up"], [])


def test_a_rider_mounts_and_dismounts_in_a_fight():
    game = fight((RUUN, 1, 0), (thug(), 90, 50))
    do(game, "Ruun", "mount")
    do(game, "Ruun", "move")
    do(game, "Ruun", "dismount")
    do(game, "Ruun", "move")
    assert where(game, "Ruun") == (10 + 5, 1 + 8 + 6 + 4 + 6)


def test_a_thing_is_attacked_without_a_fight_but_a_stranger_is_not():
    game = Game(RUUN, rules=["initiative"])
    hit = game.play("resolve_action", {20: [5], 8: [6]}, actor="Ruun", target="the cellar door")
    assert (hit["outcome"], hit["rolls"][-1]["total"], scene(game)["kind"]) == ("hit", 6, "free")
    assert "Unknown" in game.refused("resolve_action", actor="Ruun", target="innkeeper")


def test_what_is_thrown_to_a_friend_is_caught():
    game = fight((RUUN, 1), (OTT, 80), (thug(), 90))
    do(game, "Ruun", "throw", 5, target="Ott", weapon="cleaver")
    assert ([item["name"] for item in game["Ott"]["gear"]], game["Ott"]["hp"]) == (["cleaver"], 30)
    assert not game["Ruun"].get("gear")


@pytest.mark.parametrize("call", [{"action": "kick"}, {"weapon": "elbow"}, {"weapon": "bar stool"}])
def test_a_brawl_needs_nothing_on_the_sheet(call):
    game = fight((RUUN, 1), (thug(), 90))
    game.play("resolve_action", {20: [5], 4: [3]}, **ATTACK | call)
    assert game["Thug"]["hp"] == 27


def test_a_group_sneaks_past_the_most_watchful_of_another():
    game = Game(RUUN, figure("Cirr", "pc"), thug(name="Thug 1"), thug(name="Thug 2", wits=15))
    do(game, "party", "stealth", 1, 20, 1, 20, target="thugs")
    assert "Thug 2 check" in game.text
    assert "Thug 1 check" not in game.text


def test_an_unknown_situation_needs_its_bonus():
    game = fight((RUUN, 1), (thug(), 90))
    assert "`bonus`" in game.refused("resolve_action", **ATTACK, situation=["flanking"])
    do(game, "Ruun", "attack", 20, d6=[1], situation=["flanking"], bonus=1, reason="from behind")


def test_a_track_is_sketched_in_everyday_words():
    game = chase(features=["fruit cart 20", "Kirchentreppe 30", "river 40"], setting="rooftops")
    assert [each["kind"] for each in scene(game)["track"]["features"]] == ["hurdle", "way_up", "ditch"]


def test_nobody_stays_prone_after_the_fight():
    game = fight((RUUN, 1), (thug(), 90))
    do(game, "Ruun", "drop prone")
    assert game.conditions("Ruun") == ["prone"]
    game.call("set_scene", scene="free")
    assert game.conditions("Ruun") == []


@pytest.mark.parametrize(("value", "hp"), [("toughness", 27), ("agility", 29)])
def test_armor_is_no_help_against_what_toughness_resists(value, hp):
    game = Game(RUUN | {"armor": 2}, rules=["initiative"])
    do(game, "Ruun", value, 20, on_failure="3")
    assert game["Ruun"]["hp"] == hp


def test_a_rescue_die_on_the_damage_taken_heals_it():
    game = fight((thug(), 1), (RUUN, 90), options={"rescue_dice": True})
    game.play("resolve_action", {20: [5], 10: [7]}, actor="Thug")
    game.play("spend_rescue_dice", {4: [3]}, actor="Ruun", roll="damage")
    assert game["Ruun"]["hp"] == 26


@pytest.mark.parametrize(("query", "delay"), [("tie_up", 24), ("carry", 8), ("drop prone", 2)])
def test_a_small_deed_is_looked_up_with_its_delay(query, delay):
    game = Game(RUUN, rules=["initiative"])
    game.call("look_up", query=query)
    assert f"({delay} IP)" in game.text
