from itertools import product

import pytest

from tests.dungeon_world.adventurers import Party, hero, options
from tests.sweeps import sampled

CLASSES = {  # Base hit points, damage die, base load.
    "bard": (6, 6, 9), "cleric": (8, 6, 10), "druid": (6, 6, 6), "fighter": (10, 10, 12),
    "paladin": (10, 10, 12), "ranger": (8, 8, 11), "thief": (6, 8, 9), "wizard": (4, 4, 7),
    "barbarian": (8, 10, 8), "immolator": (4, 8, 9),
}  # fmt: skip
MODIFIERS = {8: -1, 9: 0, 12: 0, 13: 1, 15: 1, 16: 2}


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_alone_gives_a_legal_equipped_character(name):
    game, (hp, die, load) = Party({"name": "Ada", "class": name}), CLASSES[name]
    assert "Chosen for Ada" in game.text
    ada = game["Ada"]
    assert sorted(ada["scores"].values()) == [8, 9, 12, 13, 15, 16]
    assert (ada["hp"], ada["damage"]) == (hp + ada["scores"]["con"], f"1d{die}")
    assert 0 < ada["weight"] <= ada["load"] == load + MODIFIERS[ada["scores"]["str"]]
    assert all("tags" in item for item in ada["gear"])


@pytest.mark.parametrize("career", sampled(product(CLASSES, [0, -1]), one_in=3), ids=str)
def test_every_class_goes_from_level_1_to_10_on_108_xp(career):
    name, end = career
    game = Party({"name": "Ada", "class": name})
    for level in range(2, 11):
        while game["Ada"]["xp"] < level + 6:
            game.move("end_of_session", choices=["discovery", "enemy", "treasure", "alignment"])
        result = game.move("level_up")
        while "pending" in result:
            count = result["pending"].get("pick", 1)
            result = game.choose(*(options(result)[-count:] if end else options(result)[:count]))
        assert game["Ada"]["level"] == level
    ada = game["Ada"]
    assert (ada["xp"], sum(ada["scores"].values())) == (0, 73 + 9)
    assert max(ada["scores"].values()) <= 18 and ada["max_hp"] == CLASSES[name][0] + ada["scores"]["con"]
    assert ada["rescue_dice"] == [10] * 6
    assert game.move("level_up")["outcome"] == "not_triggered"
    if name == "wizard":
        assert len(ada["spellbook"]) == 3 + 9


def test_picks_decide_alignment_moves_and_the_signature_weapon():
    game = Party(
        {
            "name": "Ada",
            "class": "Kämpfer",
            "level": 2,
            "alignment": "böse",
            "picks": ["spikes", "serrated", "reach", "iron hide"],
        }
    )
    ada = game["Ada"]
    assert ada["gear"][0]["tags"] == ["signature", "sword", "reach", "+2 damage", "3 weight"]
    assert ada["alignment"].startswith("evil") and "iron_hide" in ada["moves"]


@pytest.mark.parametrize(
    ("sheet", "hint"),
    [
        ({"class": "ninja"}, "wizard"),
        ({"class": "bard", "picks": ["merciless"]}, "merciless"),
        ({"picks": ["good"]}, "class"),
    ],
)
def test_an_impossible_sheet_is_refused(sheet, hint):
    assert hint in Party().refused("add_characters", characters=[{"name": "Ada"} | sheet])


def test_given_gear_is_all_the_gear():
    assert Party(hero("thief")).gear() == {"blade": 1}


def test_moves_that_are_pure_fiction_stand_as_reminders():
    ada = Party(hero("thief"))["Ada"]
    assert "backstab" in ada["moves"] and ada["reminders"][0].startswith("flexible_morals: ")


@pytest.mark.parametrize("sheet", [{"name": "Ada"}, {"name": "Ada", "hp": 9}])
def test_a_bare_sheet_can_fight(sheet):
    game = Party(sheet, {"name": "Thing", "kind": "npc", "hp": 9})
    game.move("hack_and_slash", [4, 4], {6: [5, 2]})
    assert (game.lost("Thing"), game.lost("Ada")) == (5, 2)


def test_three_goblins_are_one_entry():
    goblin = Party("3 goblins")["Goblin 3"]
    assert (goblin["hp"], goblin["armor"], goblin["damage"]) == (3, 1, "1d6") and goblin["instinct"]


def test_a_monster_is_built_from_its_tags():
    thing = Party({"name": "Bog Thing", "tags": ["solitary", "large"]})["Bog Thing"]
    assert (thing["kind"], thing["hp"], thing["damage"]) == ("npc", 16, "1d10+1")


def test_a_pasted_stat_block_fights_with_its_tags():
    block = "Mire Hag  Solitary, Magical\nClaws (d8+1 damage, 2 piercing)  14 HP  1 Armor\nClose"
    game = Party(hero(armor=3), {"name": "Granny", "stat_block": block})
    game.all_thrown("apply_damage", {8: [4]}, target="Ada", source="Granny")
    assert (game["Granny"]["hp"], game.lost("Ada")) == (14, 4)


def test_given_damage_replaces_the_rosters_attack_with_its_tags():
    game = Party(hero(armor=3), {"name": "Dragon", "damage": "d6"})
    game.all_thrown("apply_damage", {6: [5]}, target="Ada", source="Dragon")
    assert (game["Dragon"]["hp"], game.lost("Ada")) == (16, 2)


@pytest.mark.parametrize(
    ("query", "part"),
    [
        ("Salve", "less_damage"),
        ("druid", "barkskin"),
        ("Feuerball", "2d6"),
        ("halberd", "9 coins"),
        ("Drache", "16 HP"),
        ("moves", "parley"),
    ],
)
def test_look_up_explains_each_kind_of_thing(query, part):
    assert part in Party(rules=["dungeon_world"]).call("look_up", query=query)["found"][0]["text"]


def test_a_spell_picked_for_a_new_wizard_is_in_the_book_and_prepared():
    wren = Party({"name": "Wren", "class": "wizard", "level": 3, "picks": ["fireball"]})["Wren"]
    assert "fireball" in wren["spellbook"] and "fireball" in wren["prepared"]


@pytest.mark.parametrize("weapon", ["sword", "Axt", "signature"])
def test_a_signature_weapon_answers_to_its_kind(weapon):
    game = Party({"name": "Ada", "class": "fighter"}, "Ogre")
    assert game.move("deal_damage", (), {10: [4]}, weapon=weapon)["rolls"][0]["total"] == 5


def test_gear_may_be_counted_in_its_name():
    game = Party(hero())
    game.update("Ada", add_gear=["2 dungeon rations"])
    assert game["Ada"]["rations"] == 10


def test_an_unknown_bare_name_is_told_how_to_become_a_foe():
    assert "kind=npc" in Party("Old Gristle").text


def test_a_new_wizard_is_told_of_the_spell_that_stays_unprepared():
    game = Party(hero("wizard", picks=["magic missile", "charm person", "invisibility"]))
    assert "unprepared (at most 2 spell levels): invisibility" in game.text


def test_a_new_monster_comes_with_its_moves():
    game = Party("goblin")
    told = game.text
    assert all(move in told for move in game["Goblin"]["moves"]) and "Moves:" in told


def test_the_roster_is_listed_by_setting():
    listed = Party().call("look_up", query="monsters")["found"][0]["text"]
    assert "Skeleton" in listed.partition("undead:")[2].partition(".")[0]
