"""Gear that is dropped, thrown or knocked away. It stays on its owner's sheet until it is picked up."""

from mcp_server.kernel import Character, Item, Table
from mcp_server.kernel.names import fold_name, singulars
from mcp_server.rules.common.fights import conditions, options
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.tags import DROPPED, is_dropped
from mcp_server.words import msg, public


def drop(character: Character, item: Item) -> Item:
    """One of a stack. Returns the one that now lies on the ground."""
    if item.count > 1:
        item.count -= 1
        character.gear.append(item := item.model_copy(update={"count": 1}, deep=True))
    item.figures[DROPPED] = True
    return item


def throw(table: Table, character: Character, item: Item) -> Item | None:
    """As `drop`, but None for what breaks or is spilt."""
    if item.damage or not (listed_as("fragile", item.name) and options.is_on(table, "common_sense")):
        return drop(character, item)
    character.take_away(item)
    return None


def pick_up(character: Character, item: Item, owner: Character | None = None) -> None:
    if owner and owner is not character:
        owner.gear = [kept for kept in owner.gear if kept is not item]
        character.gear.append(item)
    item.figures.pop(DROPPED, None)
    same = (i for i in character.gear if i is not item and i.model_copy(update={"count": item.count}) == item)
    if stack := next(same, None):
        stack.count += item.count
        character.gear = [kept for kept in character.gear if kept is not item]


def gather(table: Table, character: Character) -> None:
    """After a fight."""
    lying = [item for item in character.gear if is_dropped(item)]
    for item in lying:
        pick_up(character, item)
    tell_picked_up(table, character, lying)


def tell_picked_up(table: Table, character: Character, lying: list[Item]) -> None:
    if lying and character.is_open:
        names = list(dict.fromkeys(item.name for item in lying))
        table.say(msg("gathers-up", name=character, items=public(names)))


def is_called(item: Item, name: str) -> bool:
    """Also in the plural."""
    own, said = fold_name(item.name), fold_name(name)
    return own == said or own in singulars(said) or said in singulars(own)


def left_by_the_beaten(table: Table, taker: Character, name: str) -> tuple[Character, Item] | None:
    """An item of an NPC who has fallen or given up."""
    for owner in reversed(table.everyone()):
        is_beaten = not owner.is_standing or conditions.has(owner, conditions.SURRENDERED)
        if (
            is_beaten
            and not owner.is_open
            and owner is not taker
            and (found := owner.carried().matches(name))
        ):
            return owner, owner.gear[int(found[0])]
    return None
