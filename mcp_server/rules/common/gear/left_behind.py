"""Items that were given to someone without a sheet, so that they come back with their tags."""

from pydantic import Field

from mcp_server.kernel import Item, Stored, Table
from mcp_server.kernel.commands import GearEntry
from mcp_server.kernel.names import fold_name, words
from mcp_server.rules.common.gear.tags import has
from mcp_server.words import msg, public

KEY = "left_behind"
MOST_REMEMBERED = 30
NOBODY = ""
"""The keeper of what was only put down."""


class Kept(Stored):
    keeper: str
    item: Item


class LeftBehind(Stored):
    kept: list[Kept] = Field(default_factory=list)
    """The newest last."""


def leave(table: Table, keeper: str, items: list[Item]) -> None:
    if items:
        left = table.entity(KEY, LeftBehind)
        kept = [*left.kept, *(Kept(keeper=keeper, item=item) for item in items)]
        # What was only put down is forgotten first, and then the oldest.
        by_worth = sorted(range(len(kept)), key=lambda at: not _is_only_put_down(kept[at]))
        left.kept = [kept[at] for at in sorted(by_worth[-MOST_REMEMBERED:])]


def _is_only_put_down(kept: Kept) -> bool:
    """There is only one signature weapon, so its name can mean no other."""
    return kept.keeper == NOBODY and not has(kept.item, "signature")


def is_described(item: Item) -> bool:
    return bool(item.tags or item.damage)


def take_back(table: Table, keeper: str | None, entry: GearEntry, *, put_down: bool = False) -> Item | None:
    """From anyone, without a `keeper`. An entry that brings tags or figures of its own is another thing."""
    if not (table.drafts.text(KEY) and entry.is_bare):
        return None
    left, name = table.entity(KEY, LeftBehind), fold_name(entry.name)
    for each in [each for each in reversed(left.kept) if fold_name(each.item.name) == name]:
        if _is_only_put_down(each) != put_down:
            continue
        is_theirs = keeper is None or not set(words(keeper)).isdisjoint(words(each.keeper))
        if is_theirs and entry.count <= each.item.count:
            if put_down:
                table.advise(msg("back-as-it-was", item=each.item))
            elif keeper is None and each.keeper != NOBODY:
                table.advise(msg("back-from-its-keeper", item=each.item, name=public(each.keeper)))
            each.item.count -= entry.count
            left.kept = [other for other in left.kept if other.item.count]
            return each.item.model_copy(update={"count": entry.count}, deep=True)
    return None
