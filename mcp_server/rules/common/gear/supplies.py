"""What runs out: ammunition, uses, food and coins."""

import re
from collections.abc import Sequence
from typing import Literal

from mcp_server.kernel import Character, Item
from mcp_server.kernel.names import words
from mcp_server.kernel.protocols import Purse
from mcp_server.rules.common.gear.tags import has, measure, measured

Supply = Literal["uses", "ammo"]

_RATIONS = frozenset({"ration", "rations", "rationen"})
_BY_THE_DAY = re.compile(r"days?'?(?: worth)? of \w|Tage? \w")


def stow(character: Character, item: Item, *, with_opened: bool = False) -> None:
    """Onto a stack of the very same, or `with_opened` onto any that has the same name and tags."""
    stow_all(character, [item], with_opened=with_opened)


def stow_all(character: Character, items: Sequence[Item], *, with_opened: bool = False) -> None:
    stacks: dict[str, list[Item]] = {item.name: [] for item in items}
    for stack in character.gear if items else ():
        if stack.name in stacks:
            stacks[stack.name].append(stack)
    for item in items:
        for stack in stacks[item.name]:
            if stack.tags == item.tags and (with_opened or vars(stack) | {"count": item.count} == vars(item)):
                stack.count += item.count
                break
        else:
            stacks[item.name].append(item)
            character.gear.append(item)


def left(item: Item, supply: Supply) -> int:
    """In a whole stack. A figure says what remains in the one that has been opened."""
    each = measure(item, supply)
    if supply == "uses" and not each and is_food(item):
        return item.count
    return (item.count - 1) * each + int(item.figures.get(supply, each))


def kind_in(item: Item) -> Supply:
    return "ammo" if measure(item, "ammo") > 0 else "uses"


def fill_to(item: Item, supply: Supply, total: int) -> None:
    each = measure(item, supply) or 1
    whole, opened = divmod(total, each)
    item.count = whole + bool(opened)
    item.figures.pop(supply, None)
    if opened:
        item.figures[supply] = opened


def stow_portions(character: Character, pack: Item) -> None:
    own = next((item for item in character.gear if (item.name, item.tags) == (pack.name, pack.tags)), None)
    if own:
        fill_to(own, kind_in(own), left(own, kind_in(own)) + left(pack, kind_in(pack)))
    else:
        character.gear.append(pack)


def expend(character: Character, item: Item, supply: Supply = "uses") -> None:
    each = measure(item, supply) or 1
    remaining = int(item.figures.pop(supply, each)) - 1
    # An empty quiver stays, so that its owner is known to be out of ammo.
    if remaining > 0 or (supply == "ammo" and item.count == 1):
        item.figures[supply] = remaining
    else:
        character.take_away(item)


def ammo(character: Character) -> int | None:
    """None for someone who does not count ammo."""
    carried = quivers(character)
    return sum(left(item, "ammo") for item in carried) if carried else None


def quivers(character: Character) -> list[Item]:
    return [item for item in measured(character.gear, "ammo") if measure(item, "ammo") > 0]


def spend_ammo(character: Character, count: int) -> None:
    for _ in range(min(count, ammo(character) or 0)):
        expend(character, next(item for item in character.gear if left(item, "ammo") > 0), "ammo")


def food(character: Character) -> list[Item]:
    return list(filter(is_food, character.gear))


def is_food(item: Item) -> bool:
    return has(item, "ration") or not _RATIONS.isdisjoint(words(item.name))


def use_up_days(character: Character, days: int) -> None:
    """Of what is counted by the day, such as "8 days of water"."""
    for item in character.gear if days else ():
        if _BY_THE_DAY.match(item.name):
            character.take_away(item, min(days, item.count))


def coins_in(purses: Sequence[Purse]) -> int:
    return sum(purse.coins for purse in purses)


def pay(purses: Sequence[Purse], price: int) -> None:
    """The first pays what it can, then the next."""
    for purse in purses:
        paid = min(price, purse.coins)
        purse.coins, price = purse.coins - paid, price - paid
