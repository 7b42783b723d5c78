"""Hirelings and the animal companion. The expected values are the book's."""

import random

import pytest

from mcp_server.archive.archive_file import archive_header, archived
from mcp_server.archive.verifying import verify
from mcp_server.referee import Refusal
from mcp_server.referee.seats import LOCAL_OWNER
from tests.dungeon_world.adventurers import FULL, OGRE, PARTIAL, Party, hero, options
from tests.dungeon_world.test_offers import PLAYERS, filled, labels, offers, take, wordings
from tests.sweeps import sampled
from tests.words.source import ID_IN_WORDS


def hob(*tags, name="Hob", **more):
    return {"name": name, "follows": "Ada", "tags": list(tags)} | more


def hired(*tags, of="fighter", **settings):
    return Party(hero(of, coins=50), hero("thief", "Bo"), OGRE, hob(*tags, hp=20), **settings)


def with_ash(*tags, **more):
    return Party(hero("ranger", **more), hero("thief", "Bo"), OGRE, hob("wolf", *tags, name="Ash"))


def attack(game, faces=FULL, dice=None, **more):
    game.move("hack_and_slash", faces, dice, target="Ogre", choices=["avoid_attack"], **more)


@pytest.mark.parametrize(
    "given",
    [
        {"tags": ["warrior 2", "loyalty +1", "cost: money"]},
        {"tags": ["Krieger +2", "Loyalität: 1", "Preis: Geld"], "hp": 9},
        {"picks": ["skill: warrior 2", "+1 loyalty"]},
        {"class": "warrior", "tags": ["warrior 2, loyalty 1"]},
        {"template": "warrior 2", "tags": ["hireling", "loyalty 1"]},
    ],
)
def test_plain_words_make_a_hireling(given):
    game = Party(hero())
    game.add({"name": "Hob", "follows": "Ada"} | given)
    assert "Only noted" not in game.text
    sheet = game["Hob"]
    assert (sheet["hireling_skills"], sheet["loyalty"], sheet["works_for"]) == ("warrior 2", 1, "money")


def test_without_a_leader_the_words_are_only_noted_until_there_is_one():
    game = Party(hero())
    game.add({"name": "Hob", "kind": "npc", "tags": ["warrior 2"]})
    assert "Only noted" in game.text and "loyalty" not in game["Hob"]
    game.set("Hob", follows="Ada")
    assert game["Hob"]["hireling_skills"] == "warrior 2"


def test_set_changes_a_hireling_within_bounds():
    game = hired("warrior 2")
    game.set("Hob", warrior=0, priest="+3", loyalty="-1", cost="Fame and Glory")
    sheet = game["Hob"]
    assert (sheet["hireling_skills"], sheet["loyalty"], sheet["works_for"]) == ("priest 3", -1, "glory")
    assert "10" in game.refused("add_characters", characters=[hob("warrior 11", name="Tam")])


def test_an_order_rolls_the_loyalty_on_the_sheet():
    game = hired("loyalty 2")
    assert (game.bonus("order_hirelings"), game.bonus("order_hirelings", amount=1)) == (2, 1)
    game.add(hob("loyalty -1", name="Tam"))
    assert "Hob, Tam" in game.refused("trigger_move", actor="Ada", move="order_hirelings")
    game.update("Tam", modifiers=[{"kind": "forward", "value": -1}])
    assert game.move("order_hirelings", FULL, target="Tam")["rolls"][0]["total"] == 8
    assert game.bonus("order_hirelings", target="Tam") == -1


def test_a_whole_session_without_pay_costs_loyalty_until_coins_change_hands():
    game = hired("loyalty 2")
    for expected in (2, 1):
        game.move("end_of_session", actor="party", choices=["none"])
        assert game.bonus("order_hirelings") == expected
    game.update("Ada", remove_gear=["5 coins"], give_to="Hob")
    assert "cost of Hob is met" in game.text
    assert (game.bonus("order_hirelings"), game["Hob"]["paid_on_day"]) == (2, 1)


def test_coins_do_not_meet_another_cost():
    game = hired("cost: debauchery")
    game.update("Ada", remove_gear=["5 coins"], give_to="Hob")
    assert "paid_on_day" not in game["Hob"]
    game.set("Hob", paid="yes")
    assert game["Hob"]["paid_on_day"] == 1


def test_a_warrior_adds_to_damage_and_takes_the_counterattack():
    game = hired("warrior 2")
    attack(game, PARTIAL, {10: [3], 12: [4]}, allies="Hob")
    assert (game.lost("Ogre"), game.lost("Ada"), game.lost("Hob")) == (5, 0, 4)
    assert "Hob: warrior" in game.text
    game.call("undo", reason="test")
    assert (game.lost("Ogre"), game.lost("Hob")) == (0, 0)


def test_a_protector_is_armor_and_wears_down_until_healed():
    game = hired("protector 3")
    attack(game, PARTIAL, {10: [3], 12: [5]}, allies="Hob")
    assert (game.lost("Ada"), game["Hob"]["hireling_skills"]) == (2, "protector 2/3")
    game.hurt("Ada", 5)
    assert "sentry" in game.text
    game.move("sentry", actor="Hob")
    assert game.lost("Ada") == 2 + 3
    game.move("sentry", actor="Hob")
    game.hurt("Ada", 5)
    assert (game.lost("Ada"), game["Hob"]["hireling_skills"]) == (5 + 4, "protector 0/3")
    game.hurt("Hob", 1, heal=True)
    assert game["Hob"]["hireling_skills"] == "protector 3"


@pytest.mark.parametrize(("faces", "outcome"), [([3, 3], "partial"), ([6, 6], "partial"), ([2, 3], "miss")])
def test_intervening_gives_one_and_rules_out_a_full_success(faces, outcome):
    assert hired("protector 3").move("defy_danger", faces, stat="dex", allies="Hob")["outcome"] == outcome


def test_a_burglar_in_front_helps_against_traps_only():
    game = hired("burglar 2")
    assert (game.bonus(situation=["trap"]), game.bonus(allies="Hob")) == (0, 2)
    game.move("lead_the_way", actor="Hob")
    assert (game.bonus(actor="Bo", situation=["trap"]), game.bonus()) == (2, 0)
    game.hurt("Ada, Hob", "5 trap")
    assert "Only noted" not in game.text
    game.hurt("Bo", 5)
    assert (game.lost("Ada"), game.lost("Hob"), game.lost("Bo")) == (3, 5, 5)


def test_a_priest_gives_first_aid_and_tends_the_camp():
    game = hired("priest 2")
    game.hurt("Ada", 19)
    game.move("first aid", actor="Hob")
    assert (game.lost("Ada"), game.bonus()) == (15, -1)
    game.move("make_camp", actor="party")
    assert game.lost("Ada") == 15 - 10 - 2


def test_a_minstrel_lowers_each_price_unless_away():
    game = hired("minstrel 3")
    game.move("supply", choices=["adventuring gear"])
    assert game["Ada"]["coins"] == 50 - 17
    game.update("Hob", add_conditions=["away"])
    game.move("supply", choices=["adventuring gear"])
    assert game["Ada"]["coins"] == 33 - 20


def test_a_tracker_guides_journeys_shorter_than_the_skill_and_reads_a_trail_in_camp():
    game = hired("tracker 3")
    journey = {"actor": "party", "move": "undertake_a_perilous_journey"}
    assert game.call("trigger_move", **journey, amount=2, allies="Hob")["outcome"] == "full"
    assert game.call("trigger_move", **journey, amount=2, choices=["trailblazer: Hob"])["outcome"] == "full"
    game.move("track", actor="Hob")
    game.move("make_camp", actor="party")
    assert "Hob can follow the trail" in game.text
    assert "pending" in game.call("trigger_move", **journey, amount=3, allies="Hob")


@pytest.mark.parametrize(("skill", "told"), [(2, "reaches further"), (1, "too advanced")])
def test_an_adept_assists_spells_below_the_skill(skill, told):
    game = hired(f"adept {skill}", of="wizard")
    game.move("cast_a_spell", FULL, {4: [1, 1]}, spell="magic missile", target="Ogre", allies="Hob")
    assert told in game.text


def test_help_without_a_fitting_skill_is_only_noted_and_the_dead_give_none():
    game = hired("warrior 2")
    game.move("spout_lore", FULL, allies="Hob")
    assert "Only noted" in game.text
    game.hurt("Hob", 20)
    assert "cannot help" in game.refused("trigger_move", actor="Ada", move="defend", allies="Hob")


def test_recruit_says_how_to_hire():
    game = Party(hero())
    game.move("recruit", FULL)
    assert "village 2–5, town 4–6, keep 5–8, city 6–10" in game.text


@pytest.mark.parametrize(
    ("picks", "given"),
    [
        (["fierce"], {"tags": ["wolf"]}),
        ([], {"class": "wolf", "picks": ["fierce"]}),
        ([], {"template": "wolf", "tags": ["fierce"]}),
        (["animal companion: a fierce wolf named Ash"], {}),
    ],
)
def test_a_rangers_animal_is_the_companion(picks, given):
    game = Party(hero("ranger", picks=picks))
    game.add({"name": "Ash", "follows": "Ada"} | given)
    assert "Strengths: keen senses" in game.text and "Only noted" not in game.text
    ash = game["Ash"]
    assert [ash[key] for key in ("species", "ferocity", "cunning", "armor", "instinct")] == [
        "wolf",
        3,
        1,
        1,
        2,
    ]
    assert [len(ash[key]) for key in ("strengths", "trainings", "weaknesses")] == [3, 1, 2]
    game.call("open_campaign", campaign="test")
    assert "Ash" in game.text and "wolf" in game.text


def test_a_second_animal_is_a_plain_follower():
    game = with_ash()
    game.add(hob("mule", name="Bess"))
    assert "ferocity" not in game["Bess"]


def test_command_reads_the_companions_sheet():
    game = with_ash("fierce")
    game.set("Ash", cunning=2)
    for move in ("hunt_and_track", "discern_realities", "parley"):
        assert (game.bonus(move, allies="Ash"), game.bonus(move)) == (2, 0)
    assert game.bonus("interfere", "Bo", target="Ada", allies="Ash") == 2
    attack(game, PARTIAL, {8: [2], 12: [5]}, allies="Ash", situation=["companion"])
    assert (game.lost("Ogre"), game.lost("Ada")) == (5, 4)
    assert "Ash: ferocity" in game.text and "Ash gives Ada +1 armor" in game.text
    game.hurt("Ash", 20)
    assert game.bonus("parley", situation=["companion"]) == 0


def test_mans_best_friend_takes_the_ferocity_until_a_rest():
    game = with_ash().teach("mans_best_friend", "unnatural_ally")
    assert (game["Ash"]["ferocity"], game["Ash"]["instinct"], len(game["Ash"]["trainings"])) == (4, 2, 2)
    game.hurt("Ada", 5)
    game.choose(actor="Ada", move="mans_best_friend")
    assert (game.lost("Ada"), game["Ash"]["ferocity"]) == (0, 0)
    game.move("make_camp", actor="party")
    assert game["Ash"]["ferocity"] == 4


def test_well_trained_asks_for_a_training():
    game = with_ash()
    game.set("Ada", xp=8)
    assert "guard" in options(game.move("level_up", choices=["well_trained"], stat="str"))
    game.choose("guard")
    assert game["Ash"]["trainings"] == ["hunt", "guard"]


def test_special_trick_needs_the_companion_at_hand():
    game = with_ash(level=2).teach("special_trick, trap_expert")
    game.move("trap_expert", FULL)
    game.update("Ash", add_conditions=["away"])
    assert "Ash" in game.refused("trigger_move", actor="Ada", move="trap_expert")


def test_the_leaders_seat_is_offered_its_followers_and_no_other_seat_commands_them():
    game = hired("warrior 2", "priest 1", table_dice="off")
    assert [label for label in labels(game, "c1", "act") if "First Aid" in label]
    assert not [label for label in labels(game, "c2", "act") if "First Aid" in label]
    assert take(game, "c1", "Order Hirelings", target="Hob")["outcome"]
    for call in (
        {"actor": "Bo", "move": "hack_and_slash", "target": "Ogre", "allies": "Hob"},
        {"actor": "Bo", "move": "order_hirelings", "target": "Hob"},
        {"actor": "Hob", "move": "first_aid"},
    ):
        with pytest.raises(Refusal):
            game.referee.call("trigger_move", call, seat=PLAYERS["c2"])
    game.referee.call("trigger_move", {"actor": "Hob", "move": "first_aid"}, seat=PLAYERS["c1"])


def test_a_dismissed_hirelings_numbers_are_secret():
    game = hired("warrior 2", "loyalty 2")

    def seen():
        return game.referee.call("get_state", {"name": "Hob"}, seat=PLAYERS["c1"]).text

    assert "warrior 2" in seen()
    game.set("Hob", follows="nobody")
    assert "warrior" not in seen() and "loyalty" not in seen()


def test_followers_speak_german():
    game = hired("Krieger 2", "Preis: Ruhm", language="de")
    assert "Fertigkeiten: Krieger 2; Loyalität" in game.text
    attack(game, dice={10: [3]}, allies="Hob")
    assert "Hob: Krieger" in game.text
    game.call("look_up", query="Mietlinge")
    assert "Spielmann" in game.text


@pytest.mark.parametrize("seed", sampled(range(3), one_in=3))
def test_every_offer_with_followers_is_accepted_and_the_game_verifies(seed):
    rng = random.Random(seed)
    skills = ["adept 3", "burglar 2", "minstrel 1", "priest 2", "protector 3", "tracker 4", "warrior 1"]
    cast = [hero("ranger", level=7), OGRE | {"hp": 900}, hob(*skills, hp=30), hob("owl", name="Ash")]
    game, pending = Party(*cast, table_dice="off", seed=str(seed)), None
    for _ in range(50):
        found = offers(game, "c1")
        assert not [text for offer in found for text in wordings(offer) if ID_IN_WORDS.search(text)]
        if pending:
            ids = [option["id"] for option in pending["options"]]
            game.call("choose", choices=rng.sample(ids, pending.get("pick", 1)))
        elif not found or rng.random() < 0.2:
            game.set("Ada", status="ok", hp=15)
            game.call("apply_damage", target="Ada", source="Ogre")
        else:
            offer = rng.choice(rng.choice([[each for each in found if each.kind == "react"], found]) or found)
            game.referee.call(offer.tool, filled(rng, offer), seat=PLAYERS["c1"])
        pending = game.call("get_state").get("pending")
    with game.referee.store.read(LOCAL_OWNER, "test") as journal:
        assert verify(archive_header(journal), archived(journal)).rules.checked == journal.head


def test_a_follower_may_be_named_among_those_who_camp_or_travel():
    game = hired("tracker 3")
    game.hurt("Hob", 15)
    game.move("make_camp", actor="Ada, Hob")
    assert game.lost("Hob") == 5
    assert game.move("undertake_a_perilous_journey", actor="Hob", amount=2)["outcome"] == "full"
    assert "`allies`" in game.refused("trigger_move", actor="Hob", move="hack_and_slash", target="Ogre")
