"""The shared tools take what a narrator plainly means."""

import pytest

from mcp_server.dice import parse
from tests.game import Game


@pytest.mark.parametrize(
    "name", ["Goblin 1", "Goblin #2", "goblin A", "Goblin Nr. 3", "Goblin II", "second goblin", "Goblin (2)"]
)
def test_a_numbered_opponent_keeps_its_name_and_gets_the_ready_sheet(name):
    game = Game(name)
    assert (game[name]["name"], game[name]["kind"], game[name]["hp"]) == (name, "npc", 3)


@pytest.mark.parametrize(
    "new", ["Player 1", "Three Fingers", "Smith, Jr.", {"name": "Goblin 1", "kind": "pc"}]
)
def test_other_names_with_a_number_stay_player_characters(new):
    assert [each["kind"] for each in Game().add(new)["characters"]] == ["pc"]


@pytest.mark.parametrize(
    "name",
    ["three goblins", "drei Goblins", "goblin x3", "Goblins (3)", "Goblins 1-3", "3xGoblin", "Goblin (3×)"],
)
def test_a_count_may_be_a_word_or_stand_behind(name):
    assert Game().add(name)["characters"][0]["name"] == "Goblin 1, Goblin 2, Goblin 3"


@pytest.mark.parametrize(
    ("name", "count"), [("1d4 goblins", 3), ("W4+1 Goblins", 4), ("1d4-3 goblins", 1), ("2-5 goblins", 4)]
)
def test_a_rolled_number_is_at_least_one(name, count):
    [added] = Game().play("add_characters", {4: [3]}, characters=[name])["characters"]
    assert (added["name"].count("Goblin"), added["kind"], added["hp"]) == (count, "npc", 3)


def test_all_entries_are_checked_before_a_number_is_rolled_and_all_faults_are_named():
    characters = [
        "1d4 goblins",
        {"name": "Bo", "class": "bard", "picks": ["moonwalk"]},
        {"name": "Ada", "hp": 9, "max_hp": 3, "template": "unicycle"},
    ]
    refusal = Game("Ada", table_dice="off").refused("add_characters", characters=characters)
    named = ["`characters[1]`", "moonwalk", "`characters[2].name`", "`characters[2].hp`", "unicycle"]
    assert [each for each in named if each not in refusal] == []


@pytest.mark.parametrize("rules", [["d20"], ["initiative"], ["dungeon_world"], ["d20", "dungeon_world"]])
def test_coins_belong_to_every_rule_set_and_choose_none(rules):
    game = Game({"name": "Mae", "coins": 20}, rules=rules)
    game.update("Mae", set=[{"field": "Münzen", "value": "-5"}])
    assert (game["Mae"]["rules"], game["Mae"]["coins"]) == (rules[0], 15)


def test_damage_that_can_only_come_to_nothing_is_rolled_but_a_negative_amount_is_refused():
    game = Game({"name": "Ghoul", "kind": "npc", "hp": 20})
    game.play("apply_damage", {2: [2]}, target="Ghoul", amount="1d2-5")
    assert game["Ghoul"]["hp"] == 20
    assert all(
        "heal=true" in game.refused("apply_damage", target="Ghoul", amount=each) for each in ("-4", "-d6")
    )


@pytest.mark.parametrize(("text", "faces", "total"), [("d66", [3, 5], 35), ("1W666+1", [6, 1, 2], 613)])
def test_digit_dice_are_read_as_digits(text, faces, total):
    dice = parse(text)
    assert (dice.total(faces), parse(str(dice))) == (total, dice)


@pytest.mark.parametrize(
    ("name", "added"),
    [
        ("a pair of goblins and an ogre", ["Goblin 1, Goblin 2", "an ogre"]),
        ("Goblin 1, Goblin 2", ["Goblin 1", "Goblin 2"]),
    ],
)
def test_a_list_of_ready_opponents_in_one_name_adds_each(name, added):
    sheets = Game().add(name)["characters"]
    assert [(each["name"], each["kind"]) for each in sheets] == [(each, "npc") for each in added]


def test_a_rolled_group_is_described_once():
    game = Game()
    assert len(game.play("add_characters", {4: [4]}, characters=["1d4 goblins"])["tell"]) == 1


@pytest.mark.parametrize("rules", ["d20", "dungeon_world"])
def test_coins_given_as_gear_go_into_the_purse_and_out_of_it(rules):
    game = Game("Mae", rules=[rules])
    game.update("Mae", add_gear=["20 coins", {"name": "Münzen", "count": 5}, "gold ring"])
    game.update("Mae", remove_gear=["7 coins"])
    assert (game["Mae"]["coins"], [item["name"] for item in game["Mae"]["gear"]]) == (18, ["gold ring"])
    assert "18" in game.refused("update_character", name="Mae", reason="pays", remove_gear=["19 coins"])


@pytest.mark.parametrize(("written", "left"), [("coins", 0), ("Geld", 0), ("coin", 19), ("Münze", 19)])
def test_money_without_a_number_is_the_whole_purse_and_the_result_says_so(written, left):
    game = Game({"name": "Mae", "class": "thief", "coins": 20})
    game.update("Mae", remove_gear=[written])
    assert game["Mae"].get("coins", 0) == left
    assert ("all the money that Mae had: 20" in game.text) == (left == 0)


@pytest.mark.parametrize(
    ("common_sense", "written", "coins", "kept"),
    [
        (True, "coin", 20, ["gold ring"]),
        (False, "gold", 20, ["lucky coin"]),
        (False, "1 coin", 20, ["gold ring"]),
        (False, "5 coins", 15, ["gold ring", "lucky coin"]),
    ],
)
def test_a_word_for_money_may_be_short_for_an_item(common_sense, written, coins, kept):
    mae = {"name": "Mae", "class": "thief", "coins": 20, "gear": ["gold ring", "lucky coin"]}
    game = Game(mae, options={"common_sense": common_sense})
    game.update("Mae", remove_gear=[written])
    assert (game["Mae"]["coins"], [item["name"] for item in game["Mae"]["gear"]]) == (coins, kept)


@pytest.mark.parametrize("in_advance", [True, False])
def test_an_option_is_found_by_words_of_its_text(in_advance):
    game = Game({"name": "Bo", "class": "bard"}, {"name": "Di", "class": "druid"})
    choices = {"choices": ["+1d4 damage"]}
    song = {"actor": "Bo", "move": "arcane_art", "target": "Di"}
    game.play("trigger_move", {6: [6, 6]}, **song, **(choices if in_advance else {}))
    if not in_advance:
        game.play("choose", {6: [6, 6]}, **choices)
    assert "1d4" in str(game["Di"])


def test_a_name_that_begins_like_a_die_stays_a_name():
    game = Game({"name": "D6 Sentry", "kind": "npc", "hp": 9, "damage": "d6"})
    assert game["D6 Sentry"]["hp"] == 9
