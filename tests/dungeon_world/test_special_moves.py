import pytest

from tests.dungeon_world.adventurers import FULL, MISS, PARTIAL, Party, hero, options

FED = {"gear": ["rations"]}
JOBS = ["trailblazer: Ada", "scout: Bo", "Cy: quartermaster"]


def carrying(weight):
    return hero(gear=[{"name": "anvil", "tags": [f"{weight - 1} weight"]}, "dagger"])


@pytest.mark.parametrize(("weight", "bonus"), [(12, 0), (13, -1), (14, -1)])
def test_weight_just_over_the_load_costs_one(weight, bonus):
    assert Party(carrying(weight)).bonus() == bonus


def test_a_hundred_coins_weigh_one():
    assert Party(carrying(12) | {"coins": 100}).bonus() == -1


def test_the_overloaded_drop_something_and_roll_at_minus_one():
    game = Party(carrying(15))
    assert options(game.move("parley")) == ["anvil", "dagger", "fail"]
    assert game.choose("dagger", dice={6: FULL})["outcome"] == "partial"
    assert list(game.gear()) == ["anvil"]


def test_the_overloaded_may_fail_without_a_roll():
    game = Party(carrying(15))
    game.move("parley")
    assert game.choose("fail")["outcome"] == "miss"


def test_camp_feeds_and_heals_the_whole_party_in_one_call():
    game = Party(hero(hp=1, max_hp=21, **FED), hero(name="Bo", hp=15, max_hp=20))
    game.move("make_camp", actor="party")
    assert (game["Ada"]["hp"], game["Bo"]["hp"], game["Ada"]["rations"]) == (12, 20, 3)


@pytest.mark.parametrize(
    ("gear", "situation", "hp", "rations"),
    [([], [], 11, None), (["rations"], ["inn"], 11, 5), (["rations"], ["interrupted"], 1, 4)],
)
def test_camp_costs_a_ration_and_heals_those_who_sleep(gear, situation, hp, rations):
    game = Party(hero(hp=1, max_hp=20, gear=gear))
    game.move("make_camp", situation=situation)
    assert (game["Ada"]["hp"], game["Ada"].get("rations")) == (hp, rations)


@pytest.mark.parametrize(("faces", "bonus"), [(FULL, 1), (PARTIAL, 0), (MISS, 0)])
def test_a_good_watch_gives_the_camp_a_forward(faces, bonus):
    game = Party(hero(), hero(name="Bo"))
    game.move("take_watch", faces)
    assert (game.bonus(), game.bonus(actor="Bo")) == (bonus, bonus)


@pytest.mark.parametrize(
    ("quartermaster", "rations", "xp", "outcome"),
    [(FULL, 3, 0, "partial"), (PARTIAL, 2, 0, "partial"), (MISS, 2, 1, "miss")],
)
def test_a_journey_rolls_each_job_and_eats_the_rations(quartermaster, rations, xp, outcome):
    game = Party(*(hero(name=name, **FED) for name in ("Ada", "Bo", "Cy")))
    result = game.move("journey", FULL + PARTIAL + quartermaster, actor="party", choices=JOBS, amount=3)
    assert (game["Bo"]["rations"], game["Cy"]["xp"], result["outcome"]) == (rations, xp, outcome)
    assert "trailblazer saves 18 hours" in game.text


def test_an_empty_job_fails_and_nobody_takes_two():
    game = Party(hero(**FED))
    assert "jobs" in game.refused(
        "trigger_move", actor="Ada", move="journey", amount=1, choices=["scout: Ada", "trailblazer: Ada"]
    )
    game.move("journey", FULL, choices=["scout: Ada"], amount=1)
    assert "Trailblazer, Quartermaster" in game.text and game["Ada"]["xp"] == 0


def test_the_end_of_a_session_gives_at_most_five_xp_and_resolves_the_bond():
    game = Party(hero(bonds=["Bo: owes me", "Cy: scares me"]), hero(name="Bo"))
    reasons = ["discovery", "enemy", "treasure", "enemy", "alignment: Ada", "bond: Ada with Bo"]
    game.move("end_of_session", actor="party", choices=reasons)
    assert (game["Ada"]["xp"], game["Bo"]["xp"], game["Ada"]["bonds"]) == (5, 3, ["Cy: scares me"])


def test_a_level_costs_level_plus_seven_and_brings_a_move_and_a_point():
    game = Party(hero())
    game.set("Ada", xp=7)
    assert game.move("level_up")["outcome"] == "not_triggered"
    game.set("Ada", xp=9)
    game.move("level_up", choices=["Iron Hide"], stat="con")
    ada = game["Ada"]
    assert (ada["level"], ada["xp"], ada["armor"], ada["hp"], ada["max_hp"]) == (2, 1, 1, 21, 21)


def test_a_move_above_ones_level_is_refused():
    game = Party(hero())
    game.set("Ada", xp=8)
    assert "merciless" in game.refused(
        "trigger_move", actor="Ada", move="level_up", choices=["superior_warrior"]
    )


def test_a_level_set_by_hand_owes_its_advance():
    game = Party(hero())
    game.update("Ada", level=2)
    game.move("level_up", choices=["merciless"], stat="str")
    assert (game["Ada"]["level"], game["Ada"]["scores"]["str"]) == (2, 11)


@pytest.mark.parametrize(("faces", "picks"), [([4, 4], 3), ([3, 3], 1), ([1, 1], 1)])
def test_carousing_costs_its_coins_and_each_extra_hundred_helps(faces, picks):
    game = Party(hero(coins=350))
    assert game.move("carouse", faces, amount=300)["pending"].get("pick", 1) == picks
    game.choose(*["friend", "rumor", "information"][:picks])
    assert game["Ada"]["coins"] == 50


def test_nobody_carouses_or_buys_on_credit():
    game = Party(hero(coins=99))
    assert "100" in game.refused("trigger_move", actor="Ada", move="carouse")
    assert "350" in game.refused("trigger_move", actor="Ada", move="supply", choices=["plate"])


def test_common_goods_are_bought_at_list_price_without_a_roll():
    game = Party(hero(coins=150))
    game.move("supply", choices=["2 healing potions", "Schild", "peasant_inn"])
    assert (game["Ada"]["coins"], game.gear()) == (
        150 - 100 - 15 - 4,
        {"blade": 1, "Healing Potion": 2, "Shield": 1},
    )


@pytest.mark.parametrize(
    ("faces", "choice", "coins", "bought"),
    [
        (FULL, [], 50, True),
        (PARTIAL, ["pay_more"], 30, True),
        (PARTIAL, ["similar"], 50, False),
        (PARTIAL, ["leave"], 90, False),
        (MISS, [], 90, False),
    ],
)
def test_rare_goods_take_a_roll(faces, choice, coins, bought):
    game = Party(hero(coins=90))
    game.move("supply", faces, choices=["moon salt", *choice], amount=40, situation=["rare"])
    assert (game["Ada"]["coins"], "moon salt" in game.gear()) == (coins, bought)


@pytest.mark.parametrize(
    ("days", "situation", "left"), [(1, [], 2), (3, [], 1), (4, [], 1), (4, ["healer"], 0)]
)
def test_recovery_heals_fully_and_cures_debilities_by_the_days(days, situation, left):
    game = Party(hero(hp=1, max_hp=20))
    game.update("Ada", add_conditions=["weak", "sick"])
    game.move("recover", amount=days, situation=situation, choices=["sick"])
    assert (game["Ada"]["hp"], game.conditions("Ada")) == (20, ["weak", "sick"][:left])


def test_each_offer_helps_recruiting():
    assert Party(hero()).bonus("recruit", situation=["generous pay", "goal", "share", "reputation"]) == 4


@pytest.mark.parametrize("faces", [PARTIAL, MISS])
def test_turning_applicants_away_hinders_the_next_recruiting_only(faces):
    game = Party(hero())
    game.move("recruit", faces, choices=["turn_away"])
    assert (game.bonus("recruit"), game.bonus()) == (-1, 0)


def test_the_gm_picks_the_complication_of_outstanding_warrants():
    result = Party(hero()).move("outstanding_warrants", PARTIAL)
    assert "actor" not in result["pending"] and options(result) == ["warrant", "bounty", "dear_one"]


@pytest.mark.parametrize(("days", "preparation"), [(7, 1), (14, 1), (30, 3)])
def test_bolstering_gives_preparation_by_the_time_spent(days, preparation):
    game = Party(hero())
    game.move("bolster", amount=days)
    assert game["Ada"]["preparation"] == preparation


def test_one_preparation_is_spent_before_or_after_a_roll():
    game = Party(hero())
    game.move("bolster", amount=30)
    assert game.move("parley", [3, 3], choices=["preparation"])["outcome"] == "partial"
    assert "bolster" in game.move("parley", [3, 3])["next"]
    game.choose(actor="Ada", move="bolster")
    assert (game["Ada"]["preparation"], game["Ada"]["xp"]) == (1, 0)
    assert "only one" in game.refused("choose", actor="Ada", move="bolster")


def test_companions_named_as_the_target_share_the_camp():
    game = Party(hero(**FED), hero(name="Bo", hp=1, max_hp=20))
    game.move("make_camp", target="party")
    assert (game["Bo"]["hp"], game["Ada"]["rations"]) == (11, 3)


def test_a_fight_has_no_turns_but_counts_down_a_condition_timed_in_rounds():
    game = Party(hero())
    game.call("set_scene", scene="fight")
    game.update("Ada", add_conditions=[{"name": "blinded", "rounds": 2}])
    assert "no turns" in game.refused("advance", npc_turns=True)
    for left in (["blinded"], []):
        game.call("advance", rounds=1)
        assert game.conditions("Ada") == left


def test_rations_are_known_by_their_name_too():
    game = Party(hero(gear=[{"name": "trail rations", "tags": ["3 uses"]}]))
    game.move("make_camp")
    assert game["Ada"]["rations"] == 2


def test_camp_recalls_the_watch_and_the_spells():
    game = Party(hero("cleric"))
    hint = game.move("make_camp")["next"]
    assert "take_watch" in hint and "commune" in hint


def test_a_journey_without_jobs_asks_who_takes_which():
    game = Party(hero(**FED), hero(name="Bo", **FED))
    assert "scout: Bo" in options(game.move("journey", actor="party", amount=2))
    assert "only one" in game.refused("choose", choices=["scout: Bo", "scout: Ada"])
    assert "so many" in game.refused("choose", choices=["scout: Bo", "trailblazer: Bo"])
    result = game.choose("scout: Bo", "Ada: quartermaster", dice={6: PARTIAL + FULL})
    assert (result["rolls"][-1]["for"], game["Bo"]["rations"]) == ("quartermaster", 4)


def test_the_end_of_a_session_without_choices_asks_what_was_earned():
    game = Party(hero(bonds=["Bo: owes me"]), hero(name="Bo"))
    assert options(game.move("end_of_session", actor="party")) == [
        *("discovery", "enemy", "treasure"),
        *("alignment: Ada", "bond: Ada with Bo", "alignment: Bo", "none"),
    ]
    game.choose("enemy", "bond: Ada with Bo", "alignment: Ada")
    assert (game["Ada"]["xp"], game["Bo"]["xp"]) == (3, 1)
