"""The fighter's signature weapon: an item whose tags follow from its owner's picks."""

from mcp_server.kit import Character, Table
from mcp_server.rules.common.gear.tags import DISTANT_RANGES, MELEE_RANGES, has, traits
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.sheet import sheet_of

MOVE = ITEM = "signature_weapon"
BARE_TAGS = ("signature", "2 weight")


def hand_out(table: Table, character: Character) -> None:
    if not any(has(item, "signature") for item in character.gear):
        gear.give(table, character, ITEM)


def reforge(table: Table, character: Character) -> None:
    """Give it the tags of the options that its owner has picked, and keep those that the table added."""
    sheet = sheet_of(character)
    tags = [*BARE_TAGS]
    for key, picks in sheet.picks.items():
        options = library.move(table, key, sheet.class_id).options
        tags += [tag for pick in picks if pick in options for tag in options[pick].tags]
    numbers = traits(tags).numbers
    summed = [
        f"{numbers[name]:{sign}} {name}"
        for name, sign in (("damage", "+"), ("piercing", ""), ("weight", ""))
        if numbers[name]
    ]
    plain = [tag for tag in dict.fromkeys(tags) if not traits([tag]).numbers]
    replaced = {*plain, *MELEE_RANGES, *DISTANT_RANGES}
    for item in character.gear:
        if has(item, "signature") and len(tags) > len(BARE_TAGS):
            added = [tag for tag in item.tags if tag not in replaced and not traits([tag]).numbers]
            item.tags = [*plain, *summed, *added]
