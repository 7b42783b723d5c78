"""Gear from a pack, or under an everyday name. Its figures are written onto an item when it is gained."""

from mcp_server.caching import cached
from mcp_server.kit import Character, Item, Table, in_language, words
from mcp_server.rules.common.gear.consumables import Consumables
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.catalogue import OWN_GEAR, WEAPONS

BASE_DAMAGE = "base_damage"
"""The figure for an item's dice before Strength."""
COUNTS_AS = "counts_as"
"""The figure for the listed weapon whose rules an item has."""


def complete(table: Table, item: Item) -> None:
    if entry := OWN_GEAR.of(table).named(item.name):
        item.tags = list(dict.fromkeys([*item.tags, *entry.tags]))
        item.range = item.range or entry.range
        if entry.damage and not item.damage:
            item.figures[BASE_DAMAGE] = entry.damage
        if entry.critical:
            item.figures.setdefault("critical", entry.critical)
    elif everyday.is_read(table) and not (item.damage or listed_weapon(item.name)):
        _liken(table, item)


def _liken(table: Table, item: Item) -> None:
    """By its name, or by a tag such as "rifle"."""
    if key := everyday.weapon(item.name) or next(filter(None, map(WEAPONS.find, item.tags)), None):
        item.figures[COUNTS_AS] = name = in_language(WEAPONS.names_of(key), table.settings.language)
        # Shots are counted by the shared rules, which know a gun by its name or a tag.
        if "firearm" in WEAPONS[key].tags and not listed_as("firearm", item.name):
            item.tags = list(dict.fromkeys([*item.tags, name]))


@cached()
def listed_weapon(name: str) -> str | None:
    """ "rusty knife" and ".38 revolver" are weapons; "rifle bullets" are not."""
    parts = words(name)
    return next(filter(None, (WEAPONS.find(" ".join(parts[at:])) for at in range(len(parts)))), None)


class D20Belongings(Consumables):
    def complete(self, table: Table, character: Character, item: Item) -> None:
        complete(table, item)
