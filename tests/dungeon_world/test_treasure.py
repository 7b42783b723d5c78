import pytest

from mcp_server.referee import Seat
from tests.dungeon_world.adventurers import Party, hero

PLAYER = Seat("local", "player", "test", {"c1"})


def lair(*tags, damage="d12+3", **settings):
    game = Party(hero(), {"name": "Grub", "hp": 1, "armor": 0, "damage": damage, "tags": tags}, **settings)
    game.hurt("Grub", 5)
    return game


def search(game, dice, target="Grub"):
    return game.all_thrown("roll_table", dice, table="treasure", target=target)


@pytest.mark.parametrize(
    ("row", "dice", "coins", "worth"),
    [
        (1, {8: [3, 4]}, 7, None),
        (2, {}, 0, None),
        (3, {10: [1, 2, 3, 4]}, 10, None),
        (4, {10: [3, 4]}, 0, 70),
        (5, {}, 0, None),
        (6, {}, 0, None),
        (7, {4: [3]}, 300, None),
        (8, {6: [3, 4]}, 0, 700),
        (9, {6: [1, 2, 3]}, 0, 600),
        (10, {}, 0, None),
        (11, {4: [2, 3]}, 500, None),
        (12, {4: [1, 2, 3]}, 0, 600),
        (13, {4: [1, 2, 3, 4]}, 0, 1000),
        (14, {4: [1, 1, 2, 3, 4]}, 0, 1100),
        (18, {10: [2, 3], 6: [1, 4]}, 2000, 500),
        (20, {10: [2, 3], 6: [1, 4]}, 2000, 500),
    ],
)
def test_each_row_rolls_its_own_dice(row, dice, coins, worth):
    game = lair(damage="d20")
    search(game, {20: [row]} | dice)
    assert game["Grub"].get("coins", 0) == coins
    assert (f"worth {worth} coins" in game.text) == bool(worth)
    assert sum(game.gear("Grub").values()) == (30 if row >= 18 else not coins)


def test_three_rows_give_something_and_another_roll():
    game = lair(damage="d20")
    search(game, {20: [15, 16, 17, 1], 8: [1, 1]})
    assert (len(game.gear("Grub")), game["Grub"]["coins"]) == (3, 2)


def test_a_hoarder_takes_the_better_die_and_an_ancient_lord_adds_two_d4():
    game = lair("hoarder", "ancient", "lord")
    search(game, {12: [2, 5], 4: [1, 1, 3]})
    assert game["Grub"]["coins"] == 300


def test_four_tags_add_a_find_each_and_the_call_may_name_them():
    game = lair("magical", "divine")
    search(game, {12: [1], 8: [1, 1]}, "Grub, planar, far from home")
    assert len(game.gear("Grub")) == 4


def test_one_call_loots_it_and_the_market_pays_its_worth():
    game = lair()
    search(game, {12: [4], 10: [3, 4]})
    game.update("Grub", give_to="Ada")
    before = game["Ada"].get("coins", 0)
    game.update("Ada", give_to="market", remove_gear=["gem"])
    assert game["Ada"]["coins"] == before + 70


def test_a_second_roll_shows_to_players_and_undo_takes_it_back():
    game = lair(table_dice="off")
    game.call("roll_table", table="treasure", target="Grub")
    once = game["Grub"]
    game.call("roll_table", table="treasure", target="Grub")
    assert "number 2" in game.referee.call("get_state", {"show": "log"}, seat=PLAYER).text
    game.call("undo", reason="test")
    assert game["Grub"] == once


def test_players_learn_neither_the_die_nor_what_a_living_monster_has():
    game = Party(hero(), {"name": "Grub", "hp": 9, "damage": "d12", "tags": ["divine"]}, table_dice="off")
    game.call("roll_table", table="treasure", target="Grub")
    log = game.referee.call("get_state", {"show": "log"}, seat=PLAYER).text
    assert "d12" not in log and "god" not in log


def test_a_ready_opponent_a_group_or_a_die_will_do():
    game = Party(hero(), "2 goblins", language="de")
    search(game, {8: [1, 2, 3]}, "W8")
    assert "5 Münzen" in game.text
    search(game, {8: [2]}, "Ankheg")
    search(game, {6: [1], 8: [1, 1]}, "goblins")
    assert game["Goblin 1"]["coins"] == 2


@pytest.mark.parametrize("target", ["party", "Nobody", "lord"])
def test_treasure_needs_a_monster_or_a_die(target):
    assert "`target`" in lair().refused("roll_table", table="treasure", target=target)


def test_treasure_needs_a_target_where_there_is_no_foe():
    assert "`target`" in Party(hero()).refused("roll_table", table="treasure")
