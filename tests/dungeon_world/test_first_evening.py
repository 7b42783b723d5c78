"""What narrators write while they make the party, equip it and set out."""

import pytest

from tests.dungeon_world.adventurers import FULL, OGRE, PARTIAL, Party, equipped, hero


def party(*characters, **settings):
    return Party(*characters, rules=["dungeon_world"], **settings)


def test_a_weapon_named_in_a_line_replaces_only_the_kit_s_weapon_for_that_use():
    game = party("Ada, thief, short sword, lockpicks", "Bo, Waldläuferin, Jagdbogen")
    assert {"short sword", "lockpicks", "Throwing Dagger", "Oil of Tagit"} <= set(game.gear())
    assert "Rapier" not in game.gear() and "Hunter's Bow" not in game.gear("Bo")
    assert [game["Ada"][key] for key in ("armor", "rations", "coins")] == [1, 5, 10]
    assert game["Bo"]["ammo"] == 6 and "Short Sword" in game.gear("Bo")


def test_armor_named_in_a_line_replaces_the_kit_s():
    game = party("Ada, fighter, scale armor")
    assert "Chainmail" not in game.gear() and "Signature Weapon" in game.gear()


def test_without_common_sense_any_gear_replaces_the_kit():
    game = party("Ada, fighter, warhammer", options={"common_sense": False})
    assert game.gear() == {"warhammer": 1}


def test_the_weapon_in_a_fighter_s_line_is_the_signature_weapon():
    game = party("Ada, dwarf, fighter, str 10, warhammer", OGRE)
    assert "Signature Weapon" not in game.gear() and "hammer" in game["Ada"]["picks"]
    game.set("Ada", picks="spikes, well_crafted")
    game.move("hack_and_slash", FULL, {10: [4]}, target="Ogre", weapon="warhammer", choices=["avoid_attack"])
    assert game.lost("Ogre") == 4 + 1


def test_picks_that_reach_no_weapon_say_so():
    game = party(hero())
    game.set("Ada", picks="spikes")
    assert "tag signature" in game.text


@pytest.mark.parametrize("animal", ["Tiergefährte Wölfin Motte", "animal companion wolf named Motte"])
def test_a_companion_after_the_bow_is_no_item(animal):
    game = party(f"Ada, ranger, Jagdbogen, {animal}")
    assert animal not in game.gear()
    game.add("Motte, follows Ada")
    assert game["Motte"]["species"] == "wolf"


@pytest.mark.parametrize("field", ["picks", "spellbook", "Zauberbuch"])
def test_a_wizard_s_spells_can_be_picked_anew(field):
    game = party(hero("wizard", race="human", picks=["magic_missile", "charm_person", "invisibility"]))
    game.set("Ada", **{field: "Magisches Geschoss, Magie entdecken, Unsichtbarkeit, Licht"})
    assert "Detect Magic in place of Charm Person" in game.text
    assert "charm_person" not in game["Ada"]["prepared"]
    game.refused("trigger_move", actor="Ada", move="prepare_spells", choices=["charm_person"])
    game.refused("update_character", name="Ada", reason="test", set=["picks=fireball"])


def test_all_that_was_chosen_for_a_sheet_may_be_picked_again():
    game = party(equipped("cleric", race="human"))
    game.set("Ada", picks="human, good, underworld, magic_missile")
    game.set("Ada", picks="invisibility")
    game.move("commune", choices=["invisibility"])
    assert "invisibility" in game["Ada"]["prepared"]


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("control", "Who is in charge?"),
        ("Who is really in control?", "Who is in charge?"),
        ("What happened?", "What went on here?"),
        ("Was ist hier wertvoll?", "What can I use?"),
    ],
)
def test_a_question_picked_before_the_roll_is_asked(said, asked):
    game = party(hero())
    game.move("discern_realities", FULL, choices=[said])
    assert f"Ada asks: {asked}" in game.text and "picks 2" in game.text
    asking = {"actor": "Ada", "move": "discern_realities"}
    assert "only 2 more" in game.refused("choose", **asking, choices=["future", "threat", "disguise"])


def test_more_questions_than_the_roll_buys_are_left_to_be_picked():
    game = party(hero())
    game.move("discern_realities", PARTIAL, choices=["past", "threat"])
    assert "picks 1" in game.text and "asks" not in game.text


@pytest.mark.parametrize(
    ("ware", "rations"), [("five rations", 5), ("sechs Rationen", 10), ("6 rations", 10)]
)
def test_rations_are_counted_in_words_and_sold_in_packs(ware, rations):
    game = party(hero(coins=20))
    game.move("supply", choices=[ware])
    assert ("whole packs" in game.text) == (rations == 10)
    assert (game["Ada"]["rations"], game["Ada"]["coins"]) == (rations, 20 - 3 * rations // 5)


@pytest.mark.parametrize(("purses", "left"), [((50, 50, 50), [16, 17, 17]), ((60, 10, 60), [15, 0, 15])])
def test_a_feast_is_paid_in_even_shares(purses, left):
    names = ("Ada", "Bo", "Cy")
    game = party(*(hero(name=name, coins=coins) for name, coins in zip(names, purses, strict=True)))
    game.move("carouse", PARTIAL, actor="party", choices=["friend"])
    assert sorted(game[name].get("coins", 0) for name in names) == sorted(left)


def test_a_spell_for_an_ally_that_is_cast_on_a_thing_says_so():
    game = party(hero("wizard", picks=["invisibility"]))
    game.move("cast", FULL, spell="invisibility", target="oar")
    assert '"oar" is no character' in game.text


def test_aid_says_when_it_went_to_the_roll_already_made():
    game = party(hero(), hero(name="Bo"))
    game.move("parley", PARTIAL)
    game.move("aid", FULL, actor="Bo", target="Ada")
    assert "roll already made" in game.text


@pytest.mark.parametrize("query", ["travel", "reisen"])
def test_safe_travel_can_be_looked_up(query):
    assert "no roll" in party().call("look_up", query=query)["found"][0]["text"]
