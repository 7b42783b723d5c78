import pytest

from mcp_server.referee import Seat
from tests.cast import BRYN, NELL, SEFA
from tests.game import Game

ADA = BRYN | {"name": "Ada", "coins": 30, "gear": ["short sword", "dungeon rations", "bundle of arrows"]}
BO = BRYN | {"name": "Bo", "coins": 1, "gear": ["dungeon rations"]}
THUG = {"name": "2 thugs", "hp": 4, "damage": "d6", "armor": 0, "coins": 4, "gear": ["club"]}


def gear(game, name):
    return {item["name"].lower(): item.get("count", 1) for item in game[name].get("gear", ())}


def coins(game, *names):
    return [game[name].get("coins", 0) for name in names]


@pytest.mark.parametrize("giver", [BRYN, SEFA, NELL], ids=["dungeon_world", "initiative", "d20"])
def test_an_item_changes_hands_with_its_figures(giver):
    game = Game(giver | {"coins": 9}, giver | {"name": "Twin", "gear": ["chalk"], "coins": 1})
    item = game[giver["name"]]["gear"][0]
    game.update(giver["name"], remove_gear=[item["name"], "4 coins"], give_to="Twin")
    assert item in game["Twin"]["gear"]
    assert gear(game, giver["name"]) == {}
    assert coins(game, giver["name"], "Twin") == [5, 5]


def test_portions_join_the_receivers_pack():
    game = Game(ADA, BO)
    game.update("Ada", remove_gear=["2 rations"], give_to="Bo")
    assert [game[name]["rations"] for name in ("Ada", "Bo")] == [3, 7]


def test_arrows_are_given_one_by_one():
    game = Game(ADA, BO)
    game.update("Ada", remove_gear=["1 arrow"], give_to="Bo")
    assert [game[name]["ammo"] for name in ("Ada", "Bo")] == [2, 1]


def test_a_market_pays_half_the_list_price():
    game = Game(ADA)
    game.update("Ada", remove_gear=["short sword"], give_to="market")
    assert coins(game, "Ada") == [30 + 8 // 2]


def test_a_sale_without_a_list_price_asks_for_one():
    game = Game(NELL)
    sale = {"name": "Nell", "reason": "sale", "remove_gear": ["poker"], "give_to": "Händler"}
    assert "add_gear" in game.refused("update_character", **sale)
    game.call("update_character", **sale, add_gear=["12 gold"])
    assert (gear(game, "Nell"), coins(game, "Nell")) == ({}, [12])


def test_a_noted_person_needs_no_sheet_but_a_misspelt_name_loses_nothing():
    game = Game(ADA)
    gift = {"name": "Ada", "reason": "gift", "remove_gear": ["5 coins"], "give_to": "Marta"}
    assert "market" in game.refused("update_character", **gift | {"give_to": "Ado"})
    game.call("note", kind="person", about="Old Marta", text="Keeps the inn.")
    game.call("update_character", **gift)
    assert coins(game, "Ada") == [25]


def test_a_player_cannot_pay_what_they_lack_and_nothing_moves():
    game = Game(ADA, BO)
    swap = {"name": "Ada", "reason": "swap", "remove_gear": ["short sword"], "give_to": "Bo"}
    assert "Bo has only 1" in game.refused("update_character", **swap, add_gear=["2 coins"])
    assert "short sword" in gear(game, "Ada")
    game.call("update_character", **swap, add_gear=["1 coin"])
    assert coins(game, "Ada", "Bo") == [31, 0]


def test_an_npc_sells_from_stock_that_is_not_on_its_sheet():
    game = Game(ADA, THUG)
    game.update("Ada", remove_gear=["3 coins"], add_gear=["club", "a map"], give_to="Thug 1")
    assert {"club", "a map"} <= gear(game, "Ada").keys()
    assert (gear(game, "Thug 1"), coins(game, "Thug 1")) == ({}, [7])


@pytest.mark.parametrize("name", ["thugs", "dead"])
def test_the_fallen_are_looted_and_the_party_splits_the_coins(name):
    game = Game(ADA, BO, THUG | {"coins": 5})
    assert "remove_gear" in game.refused("update_character", name="thugs", reason="x", give_to="Ada")
    game.call("apply_damage", target="thugs", amount="9")
    game.update(name, give_to="party", remove=True)
    assert sum(coins(game, "Ada", "Bo")) == 41
    assert coins(game, "Ada", "Bo") == [35, 6]
    assert gear(game, "Ada")["club"] == 2
    assert "Thug 1" in game.refused("get_state", name="Thug 1")


def test_nobody_gives_to_themselves_or_to_the_dead():
    game = Game(ADA, THUG)
    game.call("apply_damage", target="Thug 1", amount="9")
    for receiver, reason in (("Ada", "themselves"), ("Thug 1", "dead")):
        refusal = game.refused(
            "update_character", name="Ada", reason="x", remove_gear=["1 coin"], give_to=receiver
        )
        assert reason in refusal


def test_what_npcs_trade_is_secret():
    game = Game(ADA, THUG)
    game.update("Thug 1", remove_gear=["club"], give_to="Thug 2")
    log = game.referee.call("get_state", {"show": "log"}, seat=Seat("local", "player", "test", {"c1"}))
    assert "club" not in log.text


def test_coins_among_the_gear_go_into_the_purse():
    game = Game(NELL)
    game.update("Nell", add_gear=["12 coins", {"name": "gold", "count": 3}])
    game.update("Nell", remove_gear=["5 Münzen"])
    assert (gear(game, "Nell"), coins(game, "Nell")) == ({"poker": 1}, [10])


def test_supply_sells_too():
    game = Game(ADA | {"gear": ["short sword", "silver censer"]})
    supply = {"actor": "Ada", "move": "supply"}
    assert "`amount`" in game.refused("trigger_move", **supply, choices=["sell silver censer"])
    game.call("trigger_move", **supply, choices=["sell silver censer"], amount=40)
    game.call("trigger_move", **supply, choices=["short sword verkaufen", "dagger"])
    assert (gear(game, "Ada"), coins(game, "Ada")) == ({"dagger": 1}, [30 + 40 + 8 // 2 - 2])
