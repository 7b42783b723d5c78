import tomllib

import pytest

from mcp_server.rules.dungeon_world.content.library import DATA
from mcp_server.rules.dungeon_world.monsters import find_monster, monster_names


@pytest.mark.parametrize(
    ("name", "damage", "hp", "armor", "tag"),
    [
        ("Goblin", "1d6", 3, 1, "reach"),
        ("Goblin Orkaster", "1d10+1", 12, 0, "ignores armor"),
        ("Dragon", "b[2d12]+5", 16, 5, "4 piercing"),
        ("Apocalypse Dragon", "b[2d12]+9", 26, 5, "4 piercing"),
    ],
)
def test_a_monster_has_the_numbers_of_the_book(name, damage, hp, armor, tag):
    monster = find_monster(name)
    assert (monster.damage, monster.hp, monster.armor) == (damage, hp, armor)
    assert tag in monster.attack_tags


def test_the_tarrasque_has_neither_hp_nor_damage():
    tarrasque = find_monster("The Tarrasque")
    assert (tarrasque.hp, tarrasque.damage) == (None, None)


@pytest.mark.parametrize(
    ("name", "monster"),
    [
        ("goblins", "goblin"),
        (" the GHOUL ", "ghoul"),
        ("lizardmen", "lizardman"),
        ("hellhounds", "hell_hound"),
        ("will o' the wisp", "will_o_wisp"),
        ("Werwölfe", "werewolf"),
        ("werwoelfe", "werewolf"),
        ("die Höhlenratten", "cave_rat"),
        ("orc_one_eye", "orc_one_eye"),
    ],
)
def test_a_name_is_found_however_it_is_typed(name, monster):
    assert find_monster(name).id == monster


@pytest.mark.parametrize("name", ["", "gob", "goblin king", "orc", "wolf", "goblni", "Goblin 2"])
def test_a_near_name_is_never_guessed(name):
    assert find_monster(name) is None


def test_every_name_and_plural_leads_to_its_own_monster():
    files = (DATA / "monsters").glob("*.toml")
    entries = [item for path in files for item in tomllib.loads(path.read_text(encoding="utf-8")).items()]
    assert len(entries) == len(monster_names()) == 154
    for monster_id, entry in entries:
        assert {find_monster(name).id for name in [monster_id, *entry["name"]]} == {monster_id}


def test_german_changes_the_text_of_every_monster_and_nothing_else():
    for name in monster_names():
        english, german = find_monster(name), find_monster(name, "de")
        assert german.instinct != english.instinct
        assert (len(german.moves), len(german.qualities)) == (len(english.moves), len(english.qualities))
        assert bool(german.attack) == bool(english.attack) == bool(english.damage)
        assert (german.id, german.tags, german.hp) == (english.id, english.tags, english.hp)


def test_names_are_listed_in_either_language():
    assert "Eulenbär" in monster_names("de")
    assert "Owlbear" in monster_names()
