"""Characters and items by some of their words, and sheets whose line says what they are."""

import pytest

from tests.game import Game

CAST = ["Father Ignacy Bor", "Cal Tolliver", "Johanna", "Dünenwärter Sakuth"]


def gear(game, name):
    return {item["name"]: item.get("count", 1) for item in game[name].get("gear", ())}


@pytest.mark.parametrize(
    ("said", "meant"),
    [("Father Bor", CAST[0]), ("Mr. Tolliver", CAST[1]), ("Tolliver Cal", CAST[1]), ("der Wärter", CAST[3])],
)
def test_a_character_by_some_of_its_words(said, meant):
    assert list(Game(*CAST, rules=["d20"]).update(said, add_gear=["map"])["changes"]) == [meant]


@pytest.mark.parametrize("said", ["Father Brown", "Anna", "Mr. Smith"])
def test_other_words_name_another_person(said):
    game = Game(*CAST, rules=["d20"])
    assert "Unknown character" in game.refused("update_character", name=said, reason="-", add_gear=["map"])


def test_a_numbered_group_by_its_last_word():
    game = Game("Mae", "2 Hollow Walkers", rules=["d20"])
    assert list(game.update("Walker 2", add_gear=["scarf"])["changes"]) == ["Hollow Walker 2"]
    assert len(game.update("the walkers", add_conditions=["prone"])["changes"]) == 2


@pytest.mark.parametrize(
    ("carried", "lost", "left"),
    [
        ("3 jars of summer", "1 jar of summer", 2), ("2 throwing knives", "throwing knife", 1),
        ("2 Eichenstab", "Stab", 1), ("2 old brass keys", "old key", 1),
    ],
)  # fmt: skip
def test_an_item_by_some_of_its_words_in_either_number(carried, lost, left):
    game = Game({"name": "Mae", "gear": [carried]}, rules=["d20"])
    game.update("Mae", remove_gear=[lost])
    assert list(gear(game, "Mae").values()) == [left]


@pytest.mark.parametrize(("carried", "said"), [("bowstring", "ring"), ("10 foot pole", "$10")])
def test_a_mere_piece_of_a_name_takes_no_item(carried, said):
    game = Game({"name": "Mae", "gear": [carried]}, rules=["d20"])
    game.refused("update_character", name="Mae", reason="-", remove_gear=[said])
    assert gear(game, "Mae") == {carried: 1}


def test_one_more_joins_the_stack_that_is_in_the_plural():
    game = Game({"name": "Mae", "gear": ["3 jars of honey"]}, rules=["d20"])
    game.update("Mae", add_gear=["jar of honey"])
    assert gear(game, "Mae") == {"jars of honey": 4}


@pytest.mark.parametrize(
    "line",
    ["Dutch, Hollow Walker", "Dutch (Hollow Walker)", "Dutch, npc, a hollow walker", "Dutch: Hollow Walker"],
)
def test_a_ready_opponent_beside_a_name_is_its_template(line):
    game = Game("Mae", rules=["d20"])
    game.add(line)
    assert (game["Dutch"]["name"], game["Dutch"]["kind"], game["Dutch"]["hp"]) == ("Dutch", "npc", 16)


@pytest.mark.parametrize("lines", [["Ada, bandit"], ["Bo", "Ada, pc, bandit"]])
def test_one_of_the_party_may_have_an_opponents_trade(lines):
    game = Game(*lines, rules=["initiative"])
    assert (game["Ada"]["name"], game["Ada"]["kind"], game["Ada"]["tags"]) == ("Ada", "pc", ["bandit"])


@pytest.mark.parametrize("name", ["Smith, Jr.", "Vex, the Bold"])
def test_a_name_may_have_a_comma(name):
    assert Game(name, rules=["d20"])[name]["name"] == name


@pytest.mark.parametrize(
    "trades", ["priest and amateur astronomer", "priest, astronomer", "priest and dowser and chemist"]
)
def test_a_second_trade_brings_its_best_skill(trades):
    game = Game(f"Bor, {trades}, gear telescope", rules=["d20"])
    skills = game["Bor"]["d20"]["skills"]
    assert (skills["heal"], skills["knowledge"]) == (4 + 2, 4 + 1)  # A priest has WIS 15 and INT 13.


def test_an_investigator_has_pocket_money_unless_a_sum_is_given():
    game = Game("Mae, doctor", "Cal, pilot and mechanic, gear 7 dollars", rules=["d20"])
    assert (game["Mae"]["coins"], game["Cal"]["coins"]) == (20, 7)
    assert {"pilot", "repair"} <= game["Cal"]["d20"]["skills"].keys()


def test_several_receivers_split_a_stack():
    game = Game({"name": "Mae", "gear": ["5 flares", "map"]}, "Bo", "Cy", rules=["d20"])
    game.update("Mae", remove_gear=["5 flares", "map"], give_to="Bo, Cy")
    assert (gear(game, "Bo"), gear(game, "Cy")) == ({"flares": 3, "map": 1}, {"flares": 2})


def test_several_receivers_split_the_portions_of_a_pack():
    game = Game({"name": "Ada", "class": "fighter"}, "Bo", "Cy")
    game.update("Ada", remove_gear=["4 rations"], give_to="Bo, Cy")
    assert (game["Bo"]["rations"], game["Cy"]["rations"]) == (2, 2)


def test_a_list_that_is_written_in_set_is_added_to():
    game = Game({"name": "Ada", "class": "fighter"}, {"name": "Bo", "class": "thief"})
    game.update("Ada", set=["bonds=Bo: owes me", "conditions=weak"])
    assert "owes me" in str(game["Ada"]["bonds"]) and game.conditions("Ada") == ["weak"]


def test_a_flask_lasts_five_draughts():
    game = Game({"name": "Cal", "gear": ["flask of rye"]}, rules=["d20"])
    kept = []
    for _ in range(5):
        game.update("Cal", use="rye")
        kept.append(bool(gear(game, "Cal")))
    assert kept == [True, True, True, True, False]


def hurt(name, hp, *items):
    return {"name": name, "hp": hp, "max_hp": 9, "gear": list(items)}


def test_a_dressing_goes_to_the_patient_in_the_reason():
    game = Game(hurt("Bor", 1, "first aid kit"), hurt("Cal", -1), rules=["d20"])
    game.call("update_character", name="Bor", reason="dresses Cal's wounds", use="first aid kit")
    assert (game["Bor"]["hp"], game["Cal"]["hp"]) == (1, 3)


def test_between_two_who_are_hurt_and_up_the_patient_must_be_named():
    game = Game(hurt("Bor", 1, "bandages"), hurt("Cal", 2), rules=["d20"])
    call = {"name": "Bor", "reason": "Cal helps", "use": "bandages"}
    assert "give_to" in game.refused("update_character", **call)
    game.call("update_character", **call, give_to="Bor")
    assert (game["Bor"]["hp"], game["Cal"]["hp"]) == (5, 2)


def test_each_patient_takes_a_dose():
    game = Game(hurt("Bor", 1, "2 bandages"), hurt("Cal", 2), hurt("Mae", 3), rules=["d20"])
    assert "only 2" in game.refused(
        "update_character", name="Bor", reason="-", use="bandages", give_to="party"
    )
    game.update("Bor", use="bandages", give_to="Cal, Mae")
    assert (game["Cal"]["hp"], game["Mae"]["hp"], gear(game, "Bor")) == (6, 7, {})


def test_what_is_counted_in_days_runs_out_with_them():
    game = Game({"name": "Mae", "gear": ["8 days of water", "Tagebuch"]}, rules=["d20"])
    game.call("advance", days=3)
    assert gear(game, "Mae") == {"days of water": 5, "Tagebuch": 1}


@pytest.mark.parametrize(
    ("item", "kept"), [("storm lantern", True), ("box of matches", True), ("lamp oil", False)]
)
def test_a_tool_or_a_supply_outlasts_one_use(item, kept):
    game = Game({"name": "Mae", "gear": [item]}, rules=["d20"])
    game.update("Mae", use=item)
    assert (item in gear(game, "Mae")) == kept


def test_a_captive_is_looted_without_a_list():
    game = Game("Mae", "cultist", rules=["d20"])
    game.update("cultist", add_conditions=["tied up"])
    game.update("cultist", give_to="Mae")
    assert gear(game, "Mae") == {"knife": 1}


@pytest.mark.parametrize(
    ("said", "candles", "coins"),
    [
        ("all candles", 0, 9),
        ("half of the candles", 2, 9),
        ("die Hälfte der Münzen", 5, 4),
        ("all her money", 5, 0),
    ],
)
def test_all_or_half_of_something(said, candles, coins):
    game = Game({"name": "Mae", "gear": ["5 candles"], "coins": 9}, rules=["d20"])
    game.update("Mae", remove_gear=[said])
    assert (gear(game, "Mae").get("candles", 0), game["Mae"].get("coins", 0)) == (candles, coins)
