"""Gear that is dropped, thrown or knocked away. It stays on its owner's sheet until it is picked up."""

from mcp_server.kernel import Character, Item
from mcp_server.rules.common.gear.tags import DROPPED, is_dropped


def drop(character: Character, item: Item) -> Item:
    """One of a stack. Returns the one that now lies on the ground."""
    if item.count > 1:
        item.count -= 1
        character.gear.append(item := item.model_copy(update={"count": 1}, deep=True))
    item.figures[DROPPED] = True
    return item


def pick_up(character: Character, item: Item, owner: Character | None = None) -> None:
    if owner and owner is not character:
        owner.gear = [kept for kept in owner.gear if kept is not item]
        character.gear.append(item)
    del item.figures[DROPPED]
    same = (i for i in character.gear if i is not item and i.model_copy(update={"count": item.count}) == item)
    if stack := next(same, None):
        stack.count += item.count
        character.gear = [kept for kept in character.gear if kept is not item]


def gather(character: Character) -> None:
    """After a fight."""
    for item in [item for item in character.gear if is_dropped(item)]:
        pick_up(character, item)
