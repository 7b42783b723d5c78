"""An item as a call describes it, which may be a sum of money or have a count in its name."""

from mcp_server.kernel import Item, Table
from mcp_server.kernel.commands import GearEntry
from mcp_server.rules.common.counted_names import counted_item
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear import money

MOST_ITEMS = 200


def new_item(entry: GearEntry) -> Item:
    if entry.is_bare:
        return Item(name=entry.name, count=entry.count)
    given = entry.given()
    shared = {key: given.pop(key) for key in GearEntry.model_fields if key in given}
    return Item(**shared, figures=given)


def everyday_sum(table: Table, entry: GearEntry) -> int | None:
    coins = money.sum_of(entry)
    if not (coins and options.is_on(table, "common_sense")):
        return None
    money.tell_the_rate(table, entry.name, coins)
    return coins


def as_counted(table: Table, entry: GearEntry) -> GearEntry:
    """With a count that stands in its name."""
    counted = counted_item(entry.name)
    if not (counted and entry.count == 1 and options.is_on(table, "common_sense")):
        return entry
    return entry.model_copy(update={"count": counted[0], "name": counted[1]})
