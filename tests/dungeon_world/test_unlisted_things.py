"""Weapons, attempts and picks that no list has, and calls about several at once."""

import pytest

from tests.dungeon_world.adventurers import FULL, OGRE, PARTIAL, Party, equipped, hero
from tests.game import Game

KEEN = {"name": "dagger", "tags": ["hand", "+1 damage"]}


def strike(game, weapon, move="hack_and_slash"):
    choices = ["avoid_attack"] * (move == "hack_and_slash")
    game.move(move, FULL, {10: [4]}, target="Ogre", weapon=weapon, choices=choices)


def tags_of(game, name):
    return next(item["tags"] for item in game["Ada"]["gear"] if item["name"] == name)


@pytest.mark.parametrize("move", ["hack_and_slash", "volley"])
@pytest.mark.parametrize("weapon", ["talons", "Stachel des Skorpions", "improvisiert", "a loose brick"])
def test_an_improvised_weapon_deals_the_bare_die_and_is_not_kept(weapon, move):
    game = Party(hero(gear=[KEEN]), OGRE)
    strike(game, weapon, move)
    assert game.lost("Ogre") == 4 and "Improvised" in game.text
    game.call("set_scene", scene="free")
    assert game.gear() == {"dagger": 1}


def test_improvising_is_told_with_the_question():
    game = Party(hero(), OGRE)
    game.move("hack_and_slash", FULL, target="Ogre", weapon="oar")
    assert "Improvised: oar" in game.text


def test_a_described_weapon_is_the_carried_one():
    game = Party(hero(gear=[KEEN]), OGRE)
    strike(game, "my trusty old dagger")
    assert game.lost("Ogre") == 5


@pytest.mark.parametrize("weapon", ["halberd", "rusty sword", "daggre", "pistol", "Magic Missile"])
def test_real_gear_that_is_not_carried_is_refused(weapon):
    game = Party(hero(gear=[KEEN]), OGRE)
    said = game.refused("trigger_move", actor="Ada", move="hack_and_slash", target="Ogre", weapon=weapon)
    assert "add_gear" in said


def test_a_ruling_hurls_a_melee_weapon():
    game = Party(hero(gear=["halberd"]), OGRE)
    game.move("volley", target="Ogre", weapon="halberd")
    assert "ruling" in game.text
    game.move("volley", FULL, {10: [4]}, target="Ogre", weapon="halberd", ruling="desperate")
    assert (game.lost("Ogre"), game.gear()) == (5, {})


@pytest.mark.parametrize(
    ("move", "more", "total"), [("forage", {}, 10), ("schwimmen", {}, 8), ("forage", {"stat": "dex"}, 8)]
)
def test_an_attempt_without_a_move_defies_danger(move, more, total):
    game = Party(hero(scores=hero()["scores"] | {"wis": 16}))
    assert game.move(move, PARTIAL, **more)["rolls"][0]["total"] == total
    assert "no move of its own" in game.text


def test_a_quests_boons_may_be_described():
    game = Party(hero("paladin"))
    result = game.move("quest", choices=["unwavering sense of direction", "a mark of divine authority"])
    assert "pending" not in result and "knows the way" in game.text and "holy sign" in game.text


def test_gear_among_the_picks_joins_the_kit_once():
    game = Party(equipped("thief", picks=["Schuppenpanzer", "Rapier", "Heiltrank"]))
    gear = game.gear()
    assert (gear["Rapier"], gear["Healing Potion"], game["Ada"]["armor"]) == (1, 1, 2)
    assert "Leather Armor" not in gear


@pytest.mark.parametrize("field", ["picks", "land"])
def test_a_druids_land_can_be_changed(field):
    game = Party(hero("druid"))
    game.set("Ada", **{field: "Gebirge"})
    assert game["Ada"]["picks"] == ["mountains"]
    assert "desert" in game.refused("update_character", name="Ada", reason="x", set=[f"{field}=moon"])


def test_changed_picks_reforge_the_weapon_and_swap_the_poison():
    game = Party(equipped("fighter", picks=["huge", "sharp", "axe"]), equipped("thief", "Bo"))
    game.set("Ada", picks="spear, sharp, serrated")
    tags = set(tags_of(game, "Signature Weapon"))
    assert {"spear", "+1 damage", "2 piercing"} <= tags and not tags & {"axe", "messy"}
    game.set("Bo", picks="bloodweed")
    assert game.gear("Bo")["Bloodweed"] == 3 and "Oil of Tagit" not in game.gear("Bo")


def test_a_weapon_is_renamed_and_keeps_its_tags():
    game = Party(hero(gear=[KEEN]))
    game.set("Ada", dagger="Widerrede")
    assert tags_of(game, "Widerrede") == KEEN["tags"]
    assert game.refused("update_character", name="Ada", reason="x", set=["Widerrede=2"])


def test_german_tags_for_a_signature_and_a_price_count():
    game = Party(
        hero(gear=[{"name": "Beil", "tags": ["Leibwaffe"]}, {"name": "Urne", "tags": ["200 Münzen"]}])
    )
    game.update("Ada", remove_gear=["Urne"], give_to="market")
    assert ("signature" in tags_of(game, "Beil"), game["Ada"]["coins"]) == (True, 200)


def test_each_patient_takes_a_dose_and_a_condition_ends_for_those_who_have_it():
    game = Party(equipped("thief"), OGRE, OGRE | {"name": "Troll"}, OGRE | {"name": "Giant"})
    game.update("Ada", use="Oil of Tagit", use_on="Ogre, Troll")
    assert game.gear()["Oil of Tagit"] == 1 and game.conditions("Ogre") == game.conditions("Troll") != []
    again = {"name": "Ada", "reason": "x", "use": "Oil of Tagit", "use_on": "Ogre, Giant"}
    assert "1 left" in game.refused("update_character", **again)
    game.update("Giant, Ogre, Troll", end=["Tagitschlaf"])
    assert game.conditions("Ogre") == game.conditions("Troll") == []
    assert game.refused("update_character", name="Giant, Ogre", reason="x", end=["Tagitschlaf"])


def test_a_studied_animal_is_kept_and_recalled():
    game = Party(hero("druid"))
    game.move("studied_essence", target="pony")
    game.move("shapeshifter", FULL)
    assert "studied: pony" in game.text and game["Ada"]["studied"] == ["pony"]


def test_treasure_without_a_target_is_the_latest_foes():
    game = Party(hero(), "Goblin", OGRE)
    game.play("roll_table", {12: [5]}, table="treasure")
    assert "Treasure (Ogre)" in game.text


def test_a_line_takes_lists_in_brackets_and_a_hirelings_terms():
    game = Party(
        hero(),
        "Vashti, npc, gear [healing potion; sabre], hp 12",
        "Hob, npc, follows Ada, protector 1, tracker 2, loyalty +1, cost: glory",
    )
    assert (game.gear("Vashti"), game["Vashti"]["hp"]) == ({"healing potion": 1, "sabre": 1}, 12)
    assert (game["Hob"]["loyalty"], game["Hob"]["works_for"]) == (1, "glory")
    assert "tracker 2" in str(game["Hob"]["hireling_skills"])


def test_backstabs_answer_names_the_ally_who_gets_the_advantage():
    game = Party(hero("thief"), hero(name="Bo"), OGRE, "Goblin")
    game.move("backstab", FULL, target="Ogre")
    assert "no ally" in game.refused("choose", choices=["stay_clear", "advantage"], target="Goblin")
    game.choose("damage", "advantage", dice={8: [3], 6: [2]}, target="Bo")
    assert (game.lost("Ogre"), game.lost("Bo")) == (5, 0)
    assert [game.bonus("hack_and_slash", actor=each, target="Ogre") for each in ("Ada", "Bo")] == [0, 1]


@pytest.mark.parametrize("common_sense", [True, False])
def test_a_signature_weapon_that_was_put_down_comes_back_as_it_was(common_sense):
    tags = ["signature", "close", "+1 damage"]
    game = Party(hero(gear=[{"name": "Objection", "tags": tags}]), OGRE)
    game.call("open_campaign", options={"common_sense": common_sense})
    game.update("Ada", remove_gear=["Objection"])
    game.update("Ada", add_gear=["Objection"])
    strike(game, "Objection")
    assert game.lost("Ogre") == 4 + common_sense


@pytest.mark.parametrize("word", ["forward", "-2 forward", "Voraus"])
def test_a_modifier_ends_by_the_words_that_showed_it(word):
    game = Party(hero())
    game.update("Ada", modifiers=[{"kind": "forward", "value": -2}, {"kind": "ongoing", "value": 1}])
    game.update("Ada", end=[word])
    assert game.bonus() == 1


def test_of_two_forwards_the_value_must_tell_which_ends():
    game = Party(hero())
    game.update("Ada", modifiers=[{"kind": "forward", "value": value} for value in (-2, 1)])
    assert game.refused("update_character", name="Ada", reason="x", end=["forward"])
    game.update("Ada", end=["-2 forward"])
    assert game.bonus() == 1


def test_the_treasure_of_a_foe_on_its_feet_is_taken_as_the_result_says():
    game = Party(hero(), OGRE)
    game.play("roll_table", {12: [6]}, table="treasure", target="Ogre")
    assert "the finds in `remove_gear`" in game.text


def test_new_picks_are_told_once_they_all_stand():
    game = Party(equipped("fighter"))
    game.set("Ada", picks="huge, spikes")
    assert game.text.count("Now picked") == 1 and "Huge, Hooks and Spikes" in game.text


@pytest.mark.parametrize(("of", "move"), [("cleric", "commune"), ("wizard", "prepare_spells")])
def test_setting_spells_points_to_the_move_that_prepares_them(of, move):
    game = Party(hero(of))
    assert move in game.refused("update_character", name="Ada", reason="x", set=["prepared=Light"])


def test_a_called_shot_at_the_wings_slows_the_foe():
    game = Party(equipped("ranger", race="elf"), OGRE)
    game.move("called_shot", PARTIAL, target="Ogre", choices=["Flügel"])
    assert game.conditions("Ogre") == ["hobbled"]


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("Her hammer is called Objection.", 5),
        ("Ihr Kriegshammer heißt „Objection“.", 5),
        ("Her goat is called Objection.", 4),
    ],
)
def test_a_note_names_the_signature_weapon(text, lost):
    game = Party(hero(gear=[KEEN | {"tags": ["signature", *KEEN["tags"]]}]), OGRE)
    game.call("note", kind="person", about="Ada", text=text)
    strike(game, "Objection")
    assert game.lost("Ogre") == lost


def test_gear_of_ones_own_comes_back_with_its_tags_and_listed_gear_comes_new():
    game = Party(hero(gear=[KEEN | {"name": "Grudge"}, KEEN]))
    game.update("Ada", remove_gear=["Grudge", "dagger"])
    game.update("Ada", add_gear=["Grudge", "dagger"])
    assert "Grudge: the one that was removed" in game.text
    assert tags_of(game, "Grudge") == KEEN["tags"] and "+1 damage" not in tags_of(game, "dagger")


@pytest.mark.parametrize(
    ("own", "count", "new", "gear"),
    [
        ("Marderfelle", 2, "Marderfell", {"Marderfelle": 3}),
        ("glasses", 1, "glass", {"glasses": 1, "glass": 1}),
    ],
)
def test_one_more_joins_the_stack_with_the_plural_name(own, count, new, gear):
    game = Party(hero(gear=[{"name": own, "count": count}]))
    game.update("Ada", add_gear=[new])
    assert game.gear() == gear


def test_an_arrow_joins_the_arrows_and_a_shot_takes_one():
    archer = {"name": "Nele", "gear": ["Kurzbogen", {"name": "Pfeile", "count": 4}]}
    game = Game(archer, "Wolf", rules=["initiative"])
    game.call("open_campaign", options={"common_sense": True, "count_ammo": True})
    game.update("Nele", add_gear=["Pfeil"])
    assert "Pfeile 4→5" in game.text
    game.play("resolve_action", {20: [20]}, actor="Nele", action="attack", target="Wolf", weapon="Kurzbogen")
    assert "gear lost 1× Pfeile" in game.text


@pytest.mark.parametrize(("paid", "left"), [("sixpence", 14), ("a sixpence", 14), ("2 sixpences", 8)])
def test_sixpence_is_six_coins(paid, left):
    game = Party(hero(coins=20))
    game.update("Ada", remove_gear=[paid])
    assert game["Ada"]["coins"] == left


def test_treasure_without_a_target_is_not_put_on_a_living_foe():
    game = Party(hero(), OGRE)
    result = game.play("roll_table", {12: [6]}, table="treasure")
    assert not result.get("changes") and "`add_gear`" in game.text


@pytest.mark.parametrize(
    ("many", "one"),
    [
        ("Raureifharpyien", "Raureifharpyie"),
        ("Eiswölfe", "Eiswolf"),
        ("Floßknechte", "Floßknecht"),
        ("Flusspiraten", "Flusspirat"),
    ],
)
def test_each_of_a_german_group_is_named_in_the_singular(many, one):
    game = Party(hero(), f"3 {many}", language="de")
    assert game[f"{one} 3"]["name"] == f"{one} 3"
    game.hurt(many, "1")
    assert game.lost(f"{one} 1") == game.lost(f"{one} 3") == 1


def test_an_unknown_option_is_answered_with_the_german_names():
    game = Party(equipped("ranger", race="elf"), OGRE, language="de")
    said = game.refused("trigger_move", actor="Ada", move="called_shot", target="Ogre", choices=["Xyz"])
    assert "head (Kopf)" in said


def test_the_hint_to_defend_says_that_an_opening_needs_an_ally():
    game = Party(hero(), hero(name="Bo"), hero(name="Cy"), OGRE)
    game.move("defend", FULL)
    game.hurt("Ada", "3", source="Ogre")
    assert "with an ally in `target`" in game.text


def test_a_state_without_rules_is_said_to_need_no_call():
    game = Party(hero())
    game.update("Ada", add_conditions=["grabbed"])
    assert "simply be told" in game.text
    game.update("Ada", add_conditions=["weak"])
    assert "simply be told" not in game.text
