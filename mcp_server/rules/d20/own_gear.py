"""Gear from a content pack. Its figures are written onto an item when it is gained."""

from mcp_server.kit import Character, Item, Table
from mcp_server.rules.common.gear.consumables import Consumables
from mcp_server.rules.d20.catalogue import OWN_GEAR

BASE_DAMAGE = "base_damage"
"""The figure for an item's dice before Strength."""


def complete(table: Table, item: Item) -> None:
    if entry := OWN_GEAR.of(table).named(item.name):
        item.tags = list(dict.fromkeys([*item.tags, *entry.tags]))
        item.range = item.range or entry.range
        if entry.damage and not item.damage:
            item.figures[BASE_DAMAGE] = entry.damage
        if entry.critical:
            item.figures.setdefault("critical", entry.critical)


class D20Belongings(Consumables):
    def complete(self, table: Table, character: Character, item: Item) -> None:
        complete(table, item)
