import pytest

from mcp_server.referee import Referee, open_store
from tests.game import Game

MAE = {"name": "Mae", "kind": "pc", "hp": 12, "coins": 30, "gear": ["knife", "fire axe", "silver locket"]}
THUG = {"name": "Thug", "kind": "npc", "hp": 30, "gear": ["revolver"]}


def game_of(rules, *characters, **options):
    return Game(*(characters or (MAE, THUG)), rules=[rules], options=options)


def gear(game, name):
    return {item["name"]: item.get("count", 1) for item in game[name].get("gear", ())}


@pytest.mark.parametrize("rules", ["d20", "initiative"])
@pytest.mark.parametrize(
    ("written", "coins"),
    [("1 silver", 1), ("1 coins", 1), ("1 Taler", 1),
     ("10 silver", 10), ("2 coppers", 2), ("10 Mark", 10), ("$5", 5), ("3 Silberstücke", 3),
     ("zehn Mark", 10), ("a dollar", 1), ("7 €", 7), ("5 pounds", 5), ("two coins", 2),
     ("1 silver", 1), ("1 coins", 1), ("1 Taler", 1)],
)  # fmt: skip
def test_money_by_any_name_is_gained_paid_and_given(rules, written, coins):
    game = game_of(rules)
    game.update("Mae", add_gear=[written])
    assert game["Mae"]["coins"] == 30 + coins
    game.update("Mae", remove_gear=[written])
    game.update("Mae", remove_gear=[written], give_to="Thug")
    assert (game["Mae"]["coins"], game["Thug"]["coins"]) == (30 - coins, coins)
    assert list(gear(game, "Mae")) == MAE["gear"]


def test_a_new_sheet_reads_sums_and_counts_among_its_gear():
    game = game_of(
        "d20", {"name": "Ruth", "gear": ["$1,200", {"name": "5 Veronal"}, "10 foot pole", "a crown"]}
    )
    assert game["Ruth"]["coins"] == 1200
    assert gear(game, "Ruth") == {"Veronal": 5, "10 foot pole": 1, "a crown": 1}
    game.update("Ruth", remove_gear=["two Veronal"])
    assert gear(game, "Ruth")["Veronal"] == 3


def test_small_coins_are_said_to_count_one_for_one_and_nobody_overpays():
    game = game_of("initiative")
    assert "counts as 2 in coins" in game.update("Mae", remove_gear=["2 coppers"])["next"]
    assert "28" in game.refused("update_character", name="Mae", reason="x", remove_gear=["$29"])


def test_a_campaign_from_release_one_has_common_sense_once_it_is_set():
    referee = Referee(open_store(":memory:"))
    referee.begun_under = 1
    referee.call("open_campaign", {"campaign": "old", "rules": ["d20"]})
    sheets = []
    for name in ("Ann", "Bea"):
        referee.call("add_characters", {"characters": [{"name": name, "gear": ["Luger", "$5"]}]})
        sheets += referee.call("get_state", {"name": name}).data["characters"]
        referee.call("open_campaign", {"campaign": "old", "options": {"common_sense": True}})
    assert [(each.get("coins"), "weapons" in each["d20"]) for each in sheets] == [(None, False), (5, True)]


@pytest.mark.parametrize("back", [{"name": "market woman", "remove_gear": ["pike"], "give_to": "Mae"},
                                  {"name": "Mae", "add_gear": ["pike"]}])  # fmt: skip
def test_what_was_left_with_a_bystander_comes_back_as_it_was(back):
    game = game_of(
        "initiative", {"name": "Mae", "gear": [{"name": "pike", "damage": "3d6", "tags": ["reach"]}]}
    )
    before = game["Mae"]["gear"]
    game.update("Mae", remove_gear=["pike"], give_to="the market woman")
    assert not gear(game, "Mae")
    game.call("update_character", reason="x", **back)
    assert game["Mae"]["gear"] == before


def fight(rules, weapons, **options):
    game = Game(MAE | {"gear": weapons}, THUG, rules=[rules], table_dice="off", options=options)
    order = [{"name": "Mae"}, {"name": "Thug", "surprised": True}]
    game.call("set_scene", scene="fight", participants=order)
    return game


def attack(game, rules, **more):
    tool, deed = ("roll_d20", "roll") if rules == "d20" else ("resolve_action", "action")
    return game.call(tool, actor="Mae", target="Thug", ruling="now", **{deed: "attack"} | more)


@pytest.mark.parametrize(("rules", "best"), [("d20", "fire axe"), ("initiative", "halberd")])
@pytest.mark.parametrize("is_on", [True, False])
def test_the_harder_weapon_is_used_when_none_is_named(rules, best, is_on):
    game = fight(rules, ["knife", best], common_sense=is_on)
    attack(game, rules)
    assert f"attack {best if is_on else 'knife'}" in game.text


@pytest.mark.parametrize("rules", ["d20", "initiative"])
def test_a_modifier_for_one_weapon_reaches_only_that(rules):
    game = fight(rules, ["knife", "club"])

    def odds():
        return [attack(game, rules, weapon=name, odds_only=True)["odds"] for name in ("knife", "club")]

    knife, club = odds()
    game.update("Mae", modifiers=[{"kind": "ongoing", "value": 2, "move": "club"}])
    assert odds()[0] == knife and odds()[1] != club
    game.update("Mae", end=["club"])
    assert odds() == [knife, club]


def test_a_thrown_thing_is_said_to_be_picked_up_after_the_fight():
    game = fight("initiative", ["javelin", "club"])
    attack(game, "initiative", action="throw", weapon="javelin")
    game.call("set_scene", scene="free")
    assert "Mae picks up again: javelin." in game.text


@pytest.mark.parametrize(
    ("rules", "tool", "deed"), [("d20", "roll_d20", "roll"), ("initiative", "resolve_action", "action")]
)
def test_the_weapon_of_one_who_gave_up_can_be_picked_up(rules, tool, deed):
    game = fight(rules, ["club"])
    call = {"actor": "Mae", deed: "pick_up", "weapon": "revolver"}
    game.refused(tool, **call)
    game.update("Thug", add_conditions=["surrendered"])
    game.call("set_scene", scene="free")
    game.call(tool, **call)
    assert "revolver" in gear(game, "Mae") and not gear(game, "Thug")
