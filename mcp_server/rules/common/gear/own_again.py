"""Adding by its bare name what a sheet has already: the very thing, or one more like it."""

from mcp_server.kernel import Item, Table
from mcp_server.kernel.commands import GearEntry
from mcp_server.rules.common.gear import holding, supplies
from mcp_server.rules.common.gear.inventory import Inventory
from mcp_server.rules.common.gear.new_items import as_counted
from mcp_server.rules.common.gear.tags import DROPPED, has, is_dropped
from mcp_server.words import msg


def still_wanted(table: Table, own: Inventory, entry: GearEntry) -> GearEntry | None:
    """Picks up what lies under this name, and gives what the entry asks for beyond that."""
    owner, counted = own.owner, as_counted(table, entry)
    alike = [item for item in own.alike(counted.name) if holding.is_called(item, counted.name)]
    if lying := list(filter(is_dropped, alike))[: counted.count]:
        missing = counted.count - sum(item.count for item in lying)
        for item in lying:
            holding.pick_up(owner, item)
        holding.tell_picked_up(table, owner, lying)
        return counted.model_copy(update={"name": lying[0].name, "count": missing}) if missing > 0 else None
    if unique := next((item for item in alike if has(item, "signature")), None):
        table.advise(msg("carries-it-already", name=owner, item=unique))
        return None
    return entry


def like(carried: Item, count: int) -> Item:
    """Unopened, and in hand."""
    more = carried.model_copy(update={"count": count}, deep=True)
    for state in (DROPPED, supplies.kind_in(carried)):
        more.figures.pop(state, None)
    return more
