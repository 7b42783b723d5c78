"""Hirelings as narrators write them: in a line, paid by mistake, and given a job on the road."""

import pytest

from tests.dungeon_world.adventurers import FULL, Party, hero

TRACKER = {"name": "Nan", "follows": "Ada", "tags": ["tracker 2", "loyalty 2"]}
JOURNEY = {"actor": "party", "move": "travel"}


def party(*more, **settings):
    return Party(hero(coins=50), hero("thief", "Bo"), *more, rules=["dungeon_world"], **settings)


@pytest.mark.parametrize(
    ("entry", "leader", "skills", "cost"),
    [
        ("Nan, hireling, tracker, cost: a tenth of the loot", "Ada", "tracker 1", "a tenth of the loot"),
        ("Nan, Mietling, Träger, Lohn 2 Münzen am Tag", "Ada", None, "2 Münzen am Tag"),
        ("Nan, Mietling", "Ada", None, "money"),
        ("Nan (hireling, warrior 2)", "Ada", "warrior 2", "money"),
        ("Nan, npc, hireling tracker 2, cost 3 coins a day", "Ada", "tracker 2", "3 coins a day"),
        ("Nan, hireling: burglar 2", "Ada", "burglar 2", "money"),
        ("Nan, hireling, priest", "Ada", "priest 1", "money"),
        ("Nan, Mietling, Krieger", "Ada", "warrior 1", "money"),
        ("Nan, hireling, follows Bo", "Bo", None, "money"),
        ("Nan, Mietling von Bo, Preis: Ruhm", "Bo", None, "glory"),
        ({"name": "Nan", "tags": ["hireling", "adept 1"]}, "Ada", "adept 1", "money"),
        ({"name": "Nan", "picks": ["hireling", "adept 1"]}, "Ada", "adept 1", "money"),
    ],
)
def test_whoever_is_called_a_hireling_is_one(entry, leader, skills, cost):
    game = party()
    game.add(entry)
    assert ("No leader was named" in game.text) == (leader == "Ada")
    nan = game["Nan"]
    assert (nan["kind"], nan["hp"], nan["side"], nan["follows"]) == ("npc", 6, "party", leader)
    assert (nan.get("hireling_skills"), nan["works_for"]) == (skills, cost)


def test_a_hireling_may_come_with_the_party():
    game = Party("Ada, fighter", "Nan, hireling, tracker 2", rules=["dungeon_world"])
    assert game["Nan"]["follows"] == "Ada"


@pytest.mark.parametrize(
    "line", ["Nan, hireling, foe", "Nan, hireling of the Baron", "Nan, hireling, like a Bandit"]
)
def test_the_hireling_of_another_side_follows_no_player(line):
    game = party()
    game.add(line)
    assert "`set` the field follows" in game.text
    assert game["Nan"]["kind"] == "npc" and "follows" not in game["Nan"]


def test_a_player_character_may_be_a_hireling_by_trade():
    game = party("Cy, pc, hireling")
    old = party({"name": "Cy", "tags": ["hireling"]}, options={"common_sense": False})
    assert game["Cy"]["kind"] == old["Cy"]["kind"] == "pc"


def test_a_share_of_the_loot_is_met_with_coins():
    game = party("Nan, hireling, cost: a tenth of the loot")
    game.update("Ada", remove_gear=["5 coins"], give_to="Nan")
    assert game["Nan"]["paid_on_day"] == 1


@pytest.mark.parametrize(("sessions", "loyalty"), [(0, 2), (1, 2), (2, 1)])
def test_a_payment_that_is_taken_back_leaves_the_cost_as_it_stood(sessions, loyalty):
    game = party(TRACKER)
    game.set("Nan", paid="yes")
    game.call("advance", days=1)
    for _ in range(sessions):
        game.move("end_of_session", actor="party", choices=["none"])
    game.update("Ada", remove_gear=["13 coins"], give_to="Nan")
    assert "paid to no" in game.text
    game.set("Nan", paid="no")
    assert (game["Nan"]["paid_on_day"], game["Nan"]["coins"]) == (1, 13)
    assert game.bonus("order_hirelings") == loyalty
    game.set("Nan", paid="overdue")
    assert game.bonus("order_hirelings") == 1


def test_a_tracker_as_trailblazer_guides_a_short_way_and_is_refused_a_long_one_with_the_reason():
    game, jobs = party(TRACKER), ["trailblazer: Nan", "scout: Ada", "quartermaster: Bo"]
    refusal = game.refused("trigger_move", **JOURNEY, amount=2, choices=jobs)
    assert "under 2 rations" in refusal and "Give the job to a player character" in refusal
    assert game.call("trigger_move", **JOURNEY, amount=1, choices=jobs)["outcome"] == "full"


def test_a_job_without_a_roll_says_why():
    game = Party(hero("ranger", race="elf"), hero("thief", "Bo"))
    jobs = ["scout: Ada", "quartermaster: Bo"]
    game.play("trigger_move", {6: FULL}, **JOURNEY, amount=1, choices=jobs, situation=["wilderness"])
    assert "Ada succeeds without a roll as: Scout" in game.text
    assert "nobody takes counts as a miss: Trailblazer" in game.text
