"""Calls as narrators write them, which have one plain meaning."""

import pytest

from tests.dungeon_world.adventurers import BLADE, FULL, OGRE, PARTIAL, Party, equipped, hero

RATIONS = {"name": "Dungeon Rations"}


def party(**more):
    return Party(hero(**more), OGRE)


@pytest.mark.parametrize("said", ["stun", "just knock him out", "nur bewusstlos schlagen", "Betäubung"])
def test_a_blow_to_knock_out_costs_the_foe_no_hit_points_but_its_answer_hurts(said):
    game = party()
    game.move("hack_and_slash", PARTIAL, {10: [9], 12: [3]}, target="Ogre", situation=[said])
    assert (game.lost("Ogre"), game.conditions("Ogre"), game.lost("Ada")) == (0, ["staggered"], 3)
    assert "Only noted" not in game.text


@pytest.mark.parametrize(
    ("written", "field", "count"),
    [
        ("5 rations", "rations", 5),
        ("7 Rationen", "rations", 7),
        ("rations", "rations", 5),
        ("2 dungeon rations", "rations", 10),
        ("3 Bolzen", "ammo", 3),
        ("arrows", "ammo", 3),
    ],
)
def test_rations_and_arrows_are_counted_singly_and_packs_by_their_name(written, field, count):
    game = party()
    game.update("Ada", add_gear=[written])
    assert game["Ada"][field] == count


def test_supplies_are_taken_from_all_packs():
    game = party(gear=["Rationen", "Verliesrationen", "Bundle of Arrows"])
    assert "only 10" in game.refused("update_character", name="Ada", reason="x", remove_gear=["11 rations"])
    game.update("Ada", remove_gear=["6 Rationen", "1 ammo"])
    assert (game["Ada"]["rations"], game["Ada"]["ammo"]) == (4, 2)


def test_a_line_takes_gear_without_its_key_and_by_everyday_names():
    game = Party(rules=["dungeon_world"])
    assert "Rescue dice are off" in game.text
    game.add("Ada, thief, Holzpferd, Streithammer, Schild, str 16")
    assert list(game.gear())[:3] == ["Holzpferd", "Streithammer", "Schild"]
    game.add("Zoe, thief, gear Holzpferd, Streithammer, Schild, str 16")
    assert "lacks: Dungeon Rations, 10 coins" in game.text
    assert list(game.gear("Zoe")) == ["Holzpferd", "Streithammer", "Schild"]
    assert game["Zoe"]["weight"] == 3
    game.add("Bo, thief, brave")
    assert game["Bo"]["tags"] == ["brave"]


@pytest.mark.parametrize("how", [{"situation": ["Bücherbeutel"]}, {"weapon": "Bücherbeutel"}])
def test_the_books_help_wherever_they_are_named(how):
    game = party(gear=["Bücherbeutel"])
    assert (game.bonus("spout_lore", **how), game.bonus("spout_lore")) == (1, 0)


def test_a_debility_has_everyday_names():
    game = party()
    game.update("Ada", add_conditions=["zittrig"])
    assert game.bonus(stat="dex") == -1


def test_a_shot_at_a_thing_costs_its_ammo_and_hurts_nobody():
    game = party(gear=["bow", "arrows"])
    game.move("volley", PARTIAL, {10: [4]}, target="the bell", choices=["ammo"])
    assert (game["Ada"]["ammo"], game.lost("Ogre")) == (2, 0)
    assert "taken as a thing" in game.text


def test_a_spell_may_be_aimed_at_a_thing():
    game = Party(equipped("wizard"), OGRE)
    game.move("cast_a_spell", FULL, {4: [1, 2]}, spell="magic missile", target="crown")
    assert "taken as a thing" in game.text
    assert game.lost("Ogre") == 0


@pytest.mark.parametrize("target", ["Orge", "goblin", "the big ogre", "Guard 2"])
def test_what_may_be_a_creature_is_no_thing(target):
    game = party(gear=["bow", "arrows"])
    assert "Unknown" in game.refused("trigger_move", actor="Ada", move="volley", target=target)


def test_a_camp_on_the_way_heals_and_takes_neither_time_nor_food():
    game = party(gear=[RATIONS])
    game.hurt("Ada", 4)
    game.move("make_camp", situation=["unterwegs"])
    assert (game.lost("Ada"), game["Ada"]["rations"]) == (0, 5)
    assert "Day" not in game.text


def test_supply_quotes_prices_even_to_an_empty_purse():
    wares = ["healing potion", "2 dungeon rations", "bag of flour"]
    game = party()
    game.call("trigger_move", actor="Ada", move="supply", choices=wares, odds_only=True)
    assert "57 in all" in game.text
    assert game.gear() == {"blade": 1}


@pytest.mark.parametrize(
    ("ware", "price", "gained"),
    [
        ("10 rations", 6, {"Dungeon Rations": 2}),
        ("3 torches", 3, {"torches": 3}),
        ("map for 12 coins", 12, {"map": 1}),
        ("2 Karten für 7 Münzen", 7, {"Karten": 2}),
        ("adventurng gear", 20, {"Adventuring Gear": 1}),
    ],
)
def test_wares_as_they_are_written(ware, price, gained):
    game = party(coins=100)
    game.move("supply", choices=[ware])
    assert (100 - game["Ada"]["coins"], game.gear()) == (price, {"blade": 1} | gained)


def test_a_substitute_stands_only_for_what_was_scarce():
    game = party(coins=100, gear=[BLADE])
    game.call("note", kind="place", about="Fen", text="Wet.", tags=["village", "here"])
    game.move("supply", PARTIAL, choices=["healing potion", "2 dungeon rations", "similar"])
    assert (game["Ada"]["coins"], game.gear()) == (44, {"blade": 1, "Dungeon Rations": 2})


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("bewusstlos schlagen", "costs no HP"),
        ("null Trefferpunkte", "Last Breath"),
        ("Schwächen", "Shaky DEX"),
    ],
)
def test_rules_are_found_by_what_a_table_calls_them(query, told):
    game = party()
    game.call("look_up", query=query)
    assert told in game.text


def test_a_new_sheet_names_the_picks_that_were_passed_over():
    game = Party(equipped("fighter"), equipped("ranger", "Bo"))
    assert "hammer" in game.text
    assert "follows Bo" in game.text


def test_a_count_needs_no_plural_but_a_measure_is_no_count():
    game = party()
    game.update("Ada", add_gear=["2 poppy tincture", "10 chalk", "10 foot pole"])
    game.update("Ada", remove_gear=["3 chalk"])
    assert game.gear() == {"blade": 1, "poppy tincture": 2, "chalk": 7, "10 foot pole": 1}


def test_melee_with_a_thing_is_refused_with_a_way_on():
    assert "deal_damage" in party().refused("trigger_move", actor="Ada", move="hack_and_slash", target="rope")
