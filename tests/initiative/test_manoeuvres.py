"""Each manoeuvre's success, failure and refusal. Both runners have speed 5 and every value at 10."""

import pytest

from tests.initiative.figures import CUDGEL, TO_THE_LETTER, chase, do, figure, missile, runner, scene, where

GOOD, BAD, FUMBLE = 10, 11, 20


def refused(game, actor, action, **more):
    return game.refused("resolve_action", actor=actor, action=action, **more)


def kinds(game):
    return [(feature["kind"], feature["at"]) for feature in scene(game)["track"]["features"]]


@pytest.mark.parametrize(
    ("action", "feature", "d20", "at", "ip"),
    [
        ("sprint", None, GOOD, 16, 6), ("sprint", None, 4, 18, 6), ("sprint", None, BAD, 15, 6),
        ("jump", "ditch 12", GOOD, 15, 6),
        ("jump", "hurdle 15", GOOD, 16, 6), ("jump", "ditch 12", BAD, 10, 6),
        ("climb", "wall 12", GOOD, 14, 12), ("climb", "slope 12", BAD, 12, 12),
        ("duck_under", "barrier 12", GOOD, 15, 6), ("duck_under", "barrier 12", FUMBLE, 10, 6),
        ("balance", "narrow 12", GOOD, 15, 6), ("balance", "narrow 12", BAD, 10, 6),
        ("weave", "crowd 12", GOOD, 15, 6), ("weave", "crowd 12", BAD, 13, 6),
        ("change_level", "way_up 12", GOOD, 15, 6),
        ("throw_obstacle", "loose 12", BAD, 10, 3),
        ("blend_in", "crowd 12", BAD, 10, 6),
        ("hide", "cover 8", BAD, 10, 6),
        ("disguise", "cover 8", BAD, 10, 3),
    ],
)  # fmt: skip
@pytest.mark.rule("sprint", "jump", "climb", "duck_under", "balance", "weave")
def test_a_manoeuvre_covers_its_ground_in_its_time(action, feature, d20, at, ip):
    game = chase(features=[feature])
    assert do(game, "Hare", action, d20)["outcome"] == ("success" if d20 <= GOOD else "failure")
    assert (where(game, "Hare"), runner(game, "Hare")["state"], game["Hound"]["counter"]) == (
        (at, ip),
        "running",
        100,
    )


@pytest.mark.parametrize(
    ("action", "setup", "needs"),
    [
        ("sprint", {"features": ["wall 10"]}, "get past the wall"),
        ("jump", {"features": ["ditch 16"]}, "within 5 m: ditch / hurdle"),
        ("jump", {"features": ["wall 11", "ditch 12"]}, "ditch / hurdle"),
        ("climb", {"features": ["ditch 12"]}, "wall / slope"),
        ("change_level", {}, "way up"),
        ("change_level", {"features": ["way_up 12"], "hare": {"tags": ["earthbound"]}}, "earthbound"),
        ("duck_under", {}, "barrier"),
        ("balance", {}, "narrow"),
        ("weave", {}, "crowd"),
        ("throw_obstacle", {}, "loose"),
        ("blend_in", {}, "crowd"),
        ("hide", {"lead": 20}, "cover"),
        ("hide", {"lead": 9, "features": ["cover 8"]}, "lead of 10 m"),
        ("hide", {"features": ["cover 12"]}, "in sight"),
        ("shake_off", {"lead": 14}, "lead of 15 m"),
        ("disguise", {"lead": 14}, "in sight"),
        ("read_trail", {}, "Only a pursuer"),
        ("wear_down", {}, "Only a pursuer"),
        ("shortcut", {"first": "Hound"}, "Only a quarry"),
        ("feint_direction", {"first": "Hound"}, "Only a quarry"),
        ("cut_off", {"first": "Hound"}, "side route"),
        ("cut_off", {"first": "Hound", "lead": 21, "features": ["side_route 8"]}, "at most 20 m"),
        ("call_reinforcements", {"first": "Hound", "setting": "wild"}, "earshot"),
    ],
)
def test_a_manoeuvre_is_refused_with_what_it_needs_and_what_is_open(action, setup, needs):
    game = chase(**setup, options=TO_THE_LETTER)
    objection, _, others = refused(game, setup.get("first", "Hare"), action).partition("Open: ")
    assert needs in objection and others and action not in others


def test_a_ruling_passes_a_missing_feature_but_not_the_wrong_role():
    game = chase()
    assert "Only a pursuer" in refused(game, "Hare", "read_trail", ruling="why not")
    assert do(game, "Hare", "jump", GOOD, ruling="a cart rolls out")["outcome"] == "success"


@pytest.mark.parametrize(
    ("action", "setup", "situation", "against", "helping"),
    [
        ("sprint", {"hare": {"armor": 3}}, "", 1, 0),
        ("sprint", {"features": ["rough 5"]}, "", 1, 0),
        ("duck_under", {"features": ["barrier 12"], "hare": {"armor": 3}}, "", 2, 0),
        ("weave", {"features": ["crowd 12"]}, "shout", 0, 1),
        ("blend_in", {"features": ["crowd 12"], "hare": {"tags": ["striking: scar"]}}, "striking: hat", 2, 0),
        ("shortcut", {}, "", 2, 0),
        ("shortcut", {}, "local", 0, 2),
        ("shortcut", {"hare": {"tags": ["local"]}}, "", 0, 2),
    ],
)
def test_circumstances_help_or_hinder(action, setup, situation, against, helping):
    result = do(chase(**setup), "Hare", action, 5, d6=[1] * (against + helping), situation=situation)
    assert result["rolls"][0]["total"] == 5 + against - helping


@pytest.mark.parametrize(
    ("action", "feature"), [("jump", "ditch 12"), ("climb", "wall 12"), ("balance", "narrow 12")]
)
@pytest.mark.rule("jump")
def test_a_fumble_at_an_obstacle_falls_for_a_d6(action, feature):
    game = chase(features=[feature], hare={"armor": 2})
    do(game, "Hare", action, FUMBLE, d6=[4])
    assert game["Hare"]["hp"] == 26


def test_a_manoeuvre_can_be_hurried():
    game = chase()
    do(game, "Hare", "sprint", 7, d6=[1, 1, 1], combat_dice={"yellow": 3})
    assert where(game, "Hare") == (16, 3)


def test_a_runner_stops_at_an_obstacle():
    game = chase(features=["wall 13"])
    do(game, "Hare", "sprint", 1)
    assert game["Hare"]["position"] == 13


@pytest.mark.rule("balance")
def test_attacks_on_a_balancing_runner_have_two_advantages():
    game = chase(features=["narrow 12"], later=1, hare={"reaction": "none"}, hound={"gear": [missile("bow")]})
    do(game, "Hare", "balance", GOOD)
    assert game.play("resolve_action", {20: [19], 6: [3, 4], 10: [1]}, actor="Hound")["outcome"] == "hit"


@pytest.mark.rule("weave")
def test_a_failed_weave_hinders_pursuers_at_that_spot():
    game = chase(lead=4, features=["crowd 5"], later=1)
    do(game, "Hare", "weave", BAD)
    assert do(game, "Hound", "weave", GOOD, d6=[1])["outcome"] == "failure"


@pytest.mark.rule("change_level")
def test_the_upper_level_leads_over_obstacles_and_out_of_reach():
    game = chase(lead=2, features=["way_up 2", "wall 10"], later=1, hound={"speed": 9})
    do(game, "Hare", "change_level", GOOD)
    do(game, "Hound", "sprint", BAD)
    do(game, "Hare", "sprint", BAD)
    assert (game["Hare"]["position"], runner(game, "Hare")["level"], runner(game, "Hare")["state"]) == (
        12,
        1,
        "running",
    )


def test_a_pursuer_who_follows_to_the_upper_level_catches_there():
    game = chase(lead=3, features=["way_up 3"], later=1, hound={"speed": 9})
    do(game, "Hare", "change_level", GOOD)
    do(game, "Hound", "change_level", GOOD)
    assert runner(game, "Hare")["state"] == "caught"


@pytest.mark.rule("change_level")
def test_a_failed_change_of_level_falls_and_loses_the_lead():
    game = chase(lead=16, features=["way_up 17"])
    do(game, "Hare", "change_level", BAD, d6=[3])
    assert (game["Hare"]["hp"], where(game, "Hare")) == (27, (16, 18))  # 15 m at 5 m in 6 IP.


@pytest.mark.parametrize(("dodge", "ip"), [(12, 7), (13, 13)])
@pytest.mark.rule("throw_obstacle")
def test_a_pursuer_who_gets_to_thrown_debris_dodges_or_loses_6_ip(dodge, ip):
    game = chase(lead=5, features=["loose 5"], later=1)
    do(game, "Hare", "throw_obstacle", GOOD)
    assert kinds(game) == [("debris", 5)]
    do(game, "Hound", "sprint", BAD, dodge)
    assert (game["Hound"]["counter"], kinds(game)) == (ip, [])


def test_a_pursuer_who_does_not_get_to_the_debris_rolls_no_dodge():
    game = chase(later=1)
    do(game, "Hare", "throw_obstacle", GOOD, situation="loose")
    do(game, "Hound", "sprint", BAD)
    assert kinds(game) == [("debris", 10)]


@pytest.mark.rule("blend_in")
def test_blending_in_begins_a_search():
    game = chase(features=["crowd 12"], later=6)
    do(game, "Hare", "blend_in", GOOD)
    assert runner(game, "Hare")["state"] == "search"
    assert "read_trail" in refused(game, "Hound", "wear_down")


@pytest.mark.rule("hide")
def test_hiding_begins_a_search_and_the_pursuer_runs_past():
    game = chase(features=["cover 8"], later=6)
    do(game, "Hare", "hide", GOOD)
    assert (runner(game, "Hare")["state"], where(game, "Hound")) == ("search", (15, 24))


def test_a_quarry_that_was_seen_cannot_hide_again_on_the_same_spot():
    game = chase(features=["cover 8"])
    do(game, "Hare", "hide", BAD)
    assert "was seen here" in refused(game, "Hare", "hide")


@pytest.mark.rule("shortcut")
def test_a_shortcut_covers_twice_the_speed_round_any_obstacle():
    game = chase(features=["wall 12"])
    do(game, "Hare", "shortcut", 8, d6=[1, 1])
    assert where(game, "Hare") == (20, 6)


@pytest.mark.rule("shortcut")
def test_a_critical_shortcut_escapes():
    game = chase()
    do(game, "Hare", "shortcut", 1, d6=[6, 6])
    assert runner(game, "Hare")["state"] == "escaped"


@pytest.mark.rule("shortcut")
def test_a_dead_end_lets_the_pursuer_come_within_reach():
    game = chase(lead=11, later=0)
    do(game, "Hare", "shortcut", 9, d6=[1, 1])
    assert where(game, "Hare") == (11, 12)
    do(game, "Hound", "sprint", BAD)
    do(game, "Hound", "sprint", BAD)
    assert runner(game, "Hare")["state"] == "caught"


@pytest.mark.parametrize(("mine", "theirs", "lost"), [(7, 8, 6), (8, 10, 0), (10, 7, 0), (BAD, BAD, 0)])
@pytest.mark.rule("feint_direction")
def test_a_feint_costs_the_pursuer_6_ip_only_if_it_has_more_degrees(mine, theirs, lost):
    game = chase()
    assert do(game, "Hare", "feint_direction", mine, theirs)["outcome"] == ("success" if lost else "failure")
    assert (where(game, "Hare"), game["Hound"]["counter"]) == ((13, 6), 100 + lost)


@pytest.mark.parametrize(("d20", "state", "at"), [(GOOD, "escaped", 20), (BAD, "running", 20)])
@pytest.mark.rule("shake_off")
def test_shaking_off_takes_a_round(d20, state, at):
    game = chase(lead=15)
    do(game, "Hare", "shake_off", d20)
    assert (runner(game, "Hare")["state"], where(game, "Hare")) == (state, (at, 12))


@pytest.mark.rule("disguise")
def test_a_disguise_costs_pursuers_3_ip_and_helps_the_next_blending_in():
    game = chase(lead=15, features=["crowd 17"])
    do(game, "Hare", "disguise", GOOD)
    assert game["Hound"]["counter"] == 103
    assert do(game, "Hare", "blend_in", 13, d6=[1, 1])["outcome"] == "failure"
    do(game, "Hare", "blend_in", BAD)


@pytest.mark.parametrize(("d20", "at"), [(GOOD, 10), (BAD, 0)])
@pytest.mark.rule("read_trail")
def test_reading_the_trail_makes_up_ground_in_half_a_round(d20, at):
    game = chase(lead=20, first="Hound")
    do(game, "Hound", "read_trail", d20)
    assert where(game, "Hound") == (at, 6)


@pytest.mark.rule("read_trail")
def test_reading_the_trail_may_prepare_a_cut_off_instead():
    game = chase(lead=20, features=["side_route 18"], first="Hound")
    do(game, "Hound", "read_trail", GOOD)
    game.call("choose", choices=["cut_off"])
    assert do(game, "Hound", "cut_off", GOOD, BAD)["outcome"] == "success"


@pytest.mark.parametrize(
    ("mine", "theirs", "state", "ip"),
    [(8, BAD, "caught", 12), (9, GOOD, "running", 24), (9, BAD, "running", 12)],
)
@pytest.mark.rule("cut_off")
def test_cutting_off_catches_or_costs_another_round_and_a_tie_changes_nothing(mine, theirs, state, ip):
    game = chase(features=["side_route 8"], first="Hound")
    do(game, "Hound", "cut_off", mine, theirs, d6=[1, 1])
    assert (runner(game, "Hare")["state"], game["Hound"]["counter"]) == (state, ip)


@pytest.mark.parametrize(("d20", "features"), [(GOOD, [("blockade", 25)]), (BAD, [])])
@pytest.mark.rule("call_reinforcements")
def test_reinforcements_put_up_a_blockade_ahead(d20, features):
    game = chase(first="Hound")
    do(game, "Hound", "call_reinforcements", d20)
    assert (kinds(game), where(game, "Hound")) == (features, (0, 12))


def test_a_blockade_stops_the_quarry_until_it_is_passed():
    game = chase(first="Hound", later=13)
    do(game, "Hound", "call_reinforcements", GOOD)
    do(game, "Hound", "wait", seconds=9)
    do(game, "Hare", "sprint", 1)
    do(game, "Hare", "sprint", 1)
    assert "blockade" in refused(game, "Hare", "sprint")
    do(game, "Hare", "duck_under", GOOD)
    assert game["Hare"]["position"] == 30


@pytest.mark.rule("call_reinforcements")
def test_a_named_ally_joins_the_pursuit_even_in_the_wild():
    game = chase(lead=30, first="Hound", setting="wild")
    game.add(figure("Warden", gear=[CUDGEL]))
    do(game, "Hound", "call_reinforcements", GOOD, target="Warden", situation="allies")
    assert runner(game, "Warden") == {"name": "Warden", "role": "pursuer", "at": 20, "state": "running"}


@pytest.mark.parametrize(
    ("mine", "theirs", "tired"), [(GOOD, BAD, [1, None]), (BAD, GOOD, [None, 1]), (BAD, BAD, [None, None])]
)
@pytest.mark.rule("wear_down")
def test_wearing_down_tires_whoever_loses(mine, theirs, tired):
    game = chase(lead=20, first="Hound")
    do(game, "Hound", "wear_down", mine, theirs)
    assert ([game[name].get("fatigue") for name in ("Hare", "Hound")], where(game, "Hound")) == (
        tired,
        (9, 12),
    )


@pytest.mark.rule("wear_down")
def test_wearing_down_is_easier_against_the_wounded_the_tired_and_after_three_rounds():
    game = chase(lead=20, first="Hound")
    do(game, "Hound", "wear_down", GOOD, BAD)
    game.call("apply_damage", target="Hare", amount="1")
    do(game, "Hound", "wait", seconds=6)
    assert do(game, "Hound", "wear_down", 13, GOOD, d6=[1, 1, 1, 1])["outcome"] == "success"
    assert game.asked == [[20, 6, 6, 6], [20, 6]]
