"""Roofs, lassos, spells and first aid: deeds that the rules know only in part."""

import pytest

from tests.game import Game
from tests.initiative.figures import RUUN, TO_THE_LETTER, chase, do, fight, figure, runner, scene, thug, where


@pytest.mark.parametrize(
    "said", [{"reason": "Scrambles onto a roof"}, {"reason": "aufs Dach"}, {"target": "roof"}]
)
def test_a_climb_onto_a_roof_changes_the_level(said):
    game = chase(later=6)
    do(game, "Hare", "climb", 5, **said)
    assert where(game, "Hare") == (15, 6)
    assert runner(game, "Hare")["level"] == 1


def test_a_climb_after_someone_aloft_follows_them_up():
    game = chase(later=1)
    do(game, "Hare", "change_level", 5)
    do(game, "Hound", "climb", 5, target="Hare")
    assert "Hound is on the upper level" in game.text


def test_a_wall_ahead_is_climbed_whatever_the_reason_says():
    game = chase(features=["wall 12"], later=12)
    do(game, "Hare", "climb", 5, reason="by a ladder")
    assert where(game, "Hare") == (14, 12)


def test_a_rider_jumps_a_barrier_and_keeps_the_mount():
    game = chase(features=["barrier 12"], hare={"tags": ["mounted"]}, later=6)
    do(game, "Hare", "jump", 5)
    assert where(game, "Hare") == (20, 6)
    assert "mount behind" not in game.text


@pytest.mark.parametrize(("options", "d6", "at"), [(None, (), 0), (TO_THE_LETTER, (1, 1, 1, 1), 5)])
def test_a_trip_that_a_ruling_lets_reach_takes_no_lunge(options, d6, at):
    game = chase(first="Hound", later=1, options=options)
    do(game, "Hound", "trip", 5, 20, d6=d6, target="Hare", ruling="a lasso")
    assert game["Hound"]["position"] == at


@pytest.mark.parametrize(("thrown", "kept"), [("cabbage", ["dagger"]), ("dagger", ["cabbage", "dagger"])])
def test_after_a_chase_only_a_weapon_is_fetched_back(thrown, kept):
    game = chase(lead=4, first="Hound", later=1, hound={"gear": ["cabbage", "dagger"]})
    do(game, "Hound", "throw", 20, target="Hare", weapon=thrown)
    game.call("set_scene", scene="free")
    assert [item["name"] for item in game["Hound"]["gear"]] == kept


def test_an_escape_says_how_it_came_about():
    game = chase(length=14)
    do(game, "Hare", "sprint", 19)
    assert "reaches the end of the track" in game.text
    game = chase(lead=30)
    do(game, "Hare", "shake_off", 2)
    assert "(shake off) now pays off" in game.text


@pytest.mark.parametrize("patient", ["Ruun", "Thug"])
def test_nobody_resists_being_healed(patient):
    game = Game(RUUN | {"hp": 10, "max_hp": 30}, thug() | {"hp": 10, "max_hp": 30}, rules=["initiative"])
    do(game, "Ruun", "wits", 5, d6=[4], target=patient, on_success="heal 1d6")
    assert game[patient]["hp"] == 14


@pytest.mark.parametrize("patients", ["Ruun, Cirr", "Cirr, Ruun", "party"])
def test_one_check_heals_every_patient_named(patients):
    hurt = {"hp": 10, "max_hp": 30}
    game = Game(RUUN | hurt, figure("Cirr", "pc") | hurt, rules=["initiative"])
    do(game, "Ruun", "wits", 5, target=patients, on_success="heal 3")
    assert (game["Ruun"]["hp"], game["Cirr"]["hp"]) == (13, 13)


@pytest.mark.parametrize("timing", [{}, {"seconds": 1}])
@pytest.mark.parametrize(("d20s", "hp"), [((5, 19), 27), ((9, 2), 30)])
def test_several_targets_share_the_fate_of_the_one_who_resists(timing, d20s, hp):
    game = fight((RUUN, 0), (thug(), 50), (thug(name="Brute"), 50))
    do(game, "Ruun", "agility", *d20s, target="Thug, Brute", on_success="3", **timing)
    assert [game[name]["hp"] for name in ("Ruun", "Thug", "Brute")] == [30, hp, hp]


@pytest.mark.parametrize(("mine", "theirs", "hp"), [(2, 9, 30), (8, 2, 27), (19, 19, 27)])
def test_a_cut_off_that_is_only_seen_coming_brings_no_harm(mine, theirs, hp):
    game = chase(features=["side_route 8"], first="Hound")
    result = do(game, "Hound", "cut_off", mine, theirs, d6=[1, 1], on_failure="3")
    assert (result["outcome"], game["Hound"]["hp"]) == ("failure", hp)
    assert ("Only noted: on_failure" in game.text) == (hp == 30)


@pytest.mark.parametrize(("options", "hindering"), [(None, 2), (TO_THE_LETTER, 4)])
def test_only_the_metres_covered_hinder_an_attack(options, hindering):
    game = fight((RUUN, 0, 0), (thug(), 50, 4), options=options)
    do(game, "Ruun", "attack", 19, d6=[1] * hindering, target="Thug", metres=5)
    assert where(game, "Ruun")[0] == 3
    assert game.text.count("3 m") == 1


def test_a_long_action_covers_several_moves():
    game = fight((RUUN, 0, 0), (thug(), 50, 20))
    assert "at most 5 m" in game.refused(
        "resolve_action", actor="Ruun", action="agility", seconds=4, metres=11
    )
    do(game, "Ruun", "stealth", 2, d6=[1, 1, 1], seconds=4, metres=8)
    assert where(game, "Ruun") == (8, 16)


@pytest.mark.parametrize(
    ("options", "d20", "d6", "at"), [(None, 10, (), 4), (None, 11, (), 0), (TO_THE_LETTER, 11, (1, 1, 1), 4)]
)
def test_a_climb_in_a_fight_is_a_check_on_the_move_itself(options, d20, d6, at):
    game = fight((RUUN, 0, 0), (thug(), 50, 20), options=options)
    do(game, "Ruun", "athletics", d20, d6=d6, seconds=2, metres=4)
    assert where(game, "Ruun") == (at, 8)
    assert "did not count" not in game.text


@pytest.mark.parametrize(("mount", "at"), [("Hörnerschlitten", 20), ("dog sled", 20), ("cart horse", 15)])
def test_a_vehicle_is_steered_where_a_horse_is_left_behind(mount, at):
    game = chase(features=["narrow 12"], later=6)
    game.update("Hare", set=[f"mount={mount}"])
    do(game, "Hare", "balance", 5)
    assert where(game, "Hare") == (at, 6)


def test_an_improvised_deed_brings_about_what_the_gm_says():
    game = fight((RUUN, 0), (thug(), 50))
    do(game, "Ruun", "other", target="Thug", seconds=1, on_success="blinded")
    assert "blinded" in str(game["Thug"]["conditions"])


@pytest.mark.parametrize(("action", "d20s"), [("other", ()), ("cast", (5,))])
def test_a_spell_outside_a_fight_takes_its_minutes(action, d20s):
    game = Game(RUUN, rules=["initiative"])
    assert do(game, "Ruun", action, *d20s, weapon="frost", minutes=15)["time"]["at"] == "06:15"


@pytest.mark.parametrize(
    ("call", "way_out"),
    [
        ({"target": "Thug, Brute"}, "apply_damage"),
        ({"action": "shield", "target": "egg"}, "action=wait"),
        ({"action": "cast", "target": "Thug", "weapon": "frost"}, "the tag spell"),
        ({"action": "cast", "weapon": "frost"}, "action=wits"),
    ],
)
def test_a_deed_without_a_rule_is_refused_with_the_way_to_play_it(call, way_out):
    game = fight((RUUN, 0), (thug(), 50), (thug(name="Brute"), 50))
    assert way_out in game.refused("resolve_action", actor="Ruun", **call)


def test_the_gm_corrects_a_counter_but_not_into_the_past():
    game = fight((RUUN, 9), (thug(), 22))
    game.update("Thug", set=["counter=14"])
    assert game["Thug"]["counter"] == 14
    assert "9" in game.refused("update_character", name="Thug", reason="test", set=["counter=8"])


def test_a_bystander_has_one_counter_and_is_shown_as_waiting():
    game = fight((RUUN, 9), (thug(), 22), (figure("Clerk", tags=["noncombatant"]), 5))
    clerk = scene(game)["order"][-1]
    assert (clerk["counter"], clerk["waiting"]) == (game["Clerk"]["counter"], True)


def test_a_surrender_with_a_foe_as_its_target_may_be_a_demand():
    game = fight((RUUN, 0), (thug(), 50))
    assert "action=wits" in game.refused("resolve_action", actor="Ruun", action="surrender", target="Thug")
    do(game, "Ruun", "demand surrender", 2, 20, target="Thug", on_success="surrendered")
    assert (game.conditions("Ruun"), game.conditions("Thug")) == ([], ["surrendered"])


def test_to_the_letter_a_surrender_says_that_its_target_does_not_count():
    game = fight((RUUN, 0), (thug(), 50), options=TO_THE_LETTER)
    do(game, "Ruun", "surrender", target="Thug")
    assert (game.conditions("Ruun"), game.conditions("Thug")) == (["surrendered"], [])
    assert "Only noted: target Thug" in game.text


@pytest.mark.parametrize(
    ("carried", "written"),
    [
        ("dagger", "both daggers"),
        ("daggers", "two daggers"),
        ("Dolch", "beide Dolche"),
        ("Dolch", "beiden Dolchen"),
        ("dagger", "dagger and sword"),
    ],
)
def test_two_weapons_strike_once_with_the_first(carried, written):
    dagger = {"name": carried, "damage": "1d4", "delay": 4}
    game = fight((figure("Ruun", "pc", ["sword", dagger]), 0), (thug(), 50))
    do(game, "Ruun", "attack", 20, target="Thug", weapon=written)
    assert f'"weapon": "{carried}"' in game.text and game["Ruun"]["counter"] == 4


@pytest.mark.parametrize("action", ["attack", "sweep", "charge", "Rundumschlag"])
def test_a_blow_at_two_is_refused_with_the_call_for_one(action):
    game = fight((RUUN, 0), (thug(), 50), (thug(name="Brute"), 50))
    assert "such as Thug" in game.refused("resolve_action", actor="Ruun", action=action, target="Thug, Brute")


@pytest.mark.parametrize(("options", "delay"), [(None, 8), (TO_THE_LETTER, 4)])
def test_a_shot_is_made_with_the_bow_though_a_dagger_is_listed_first(options, delay):
    game = fight((figure("Ruun", "pc", ["dagger", "bow"]), 0), (thug(), 50), options=options)
    do(game, "Ruun", "shoot", 20, target="Thug")
    assert game["Ruun"]["counter"] == delay


def test_a_charge_beyond_the_speed_is_refused_with_the_move_to_make():
    game = fight((RUUN, 0, 0), (thug(), 50, 9))
    assert "action=move" in game.refused("resolve_action", actor="Ruun", action="charge", metres=8)


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("Rundumschlag", "second weapon or target"),
        ("fight defensively", "action=wait"),
        ("actions", "drop_prone"),
    ],
)
def test_look_up_knows_what_has_no_rule_and_lists_the_small_deeds(query, answer):
    game = Game(RUUN, rules=["initiative"])
    game.call("look_up", query=query)
    assert answer in game.text
