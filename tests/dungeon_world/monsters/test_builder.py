import pytest

from mcp_server.kernel import Refusal
from mcp_server.rules.dungeon_world.monsters import build_monster, has_builder_tags


@pytest.mark.parametrize(
    ("tags", "damage", "hp", "armor"),
    [
        (["horde"], "1d6", 3, 0),
        (["group", "small", "hide"], "1d8", 6, 1),
        (["solitary", "large", "mail"], "1d10+1", 16, 2),
        (["solitary", "huge", "plate"], "1d10+3", 20, 3),
        (["horde", "tiny", "magic armor"], "1d6-2", 3, 4),
        (["group", "strong", "vicious"], "1d8+4", 6, 0),
        (["group", "divine"], "1d8+2", 8, 0),
        (["group", "enduring", "undead"], "1d8", 14, 0),
        (["group", "scales", "cautious", "skilled defense", "amorphous"], "1d8", 9, 5),
        (["group", "large", "skilled offense"], "b[2d8]+1", 10, 0),
        (["group", "peaceful"], "w[2d8]", 6, 0),
        (["group", "peaceful", "skilled offense"], "1d8", 6, 0),
        (["solitary", "ancient"], "1d12", 12, 0),
        (["solitary", "devious"], "1d8", 12, 0),
        (["horde", "devious", "weak weapons"], "1d4", 3, 0),
        (["horde", "leather", "plate"], "1d6", 3, 3),
        (["horde", "2 Armour", "+1 armor", "+2 damage", "+4 HP"], "1d6+2", 7, 3),
        (["horde", "-9 hp"], "1d6", 1, 0),
        (["group", "forceful", "messy"], "1d8", 6, 0),
        (["Einzelgänger", "GROSS", "Schuppen"], "1d10+1", 16, 2),
        (["Solitary, Large", "groß"], "1d10+1", 16, 0),
    ],
)
def test_tags_give_the_numbers(tags, damage, hp, armor):
    monster = build_monster("Bog Thing", tags)
    assert (monster.damage, monster.hp, monster.armor) == (damage, hp, armor)


@pytest.mark.parametrize(
    ("size", "ranges"),
    [([], ("close",)), (["tiny"], ("hand",)), (["large"], ("close", "reach")), (["huge"], ("reach",))],
)
def test_size_gives_the_ranges(size, ranges):
    assert build_monster("Bog Thing", ["group", *size]).attack_tags == ranges


def test_piercing_adds_up_to_one_tag():
    monster = build_monster("Bog Thing", ["group", "deft", "tears metal", "1 piercing"])
    assert monster.attack_tags == ("5 piercing", "close", "messy")


def test_an_unknown_tag_is_kept():
    assert build_monster("Bog Thing", ["Gruppe", "Smells of Peat"]).tags == ("group", "smells of peat")


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        (["large"], "horde, group or solitary"),
        (["horde", "solitary"], "both horde and solitary"),
        (["horde", "tiny", "huge"], "both tiny and huge"),
        (["horde"] * 51, "at most 50"),
    ],
)
def test_missing_or_clashing_tags_are_refused(tags, message):
    with pytest.raises(Refusal, match=message):
        build_monster("Bog Thing", tags)


def test_only_an_organization_calls_for_the_builder():
    assert has_builder_tags(["slimy", "Gruppe"])
    assert not has_builder_tags(["slimy", "large"])
