"""The `remove_gear` of `update_character`: which item is meant, and how much of it."""

import re
from contextlib import suppress

from mcp_server.caching import cached
from mcp_server.kernel import Character, Item, Refusal, Table, fold
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.commands import UpdateCharacter
from mcp_server.kernel.corrections import Correction
from mcp_server.rules.common.counted_names import split_count
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear import money, supplies
from mcp_server.rules.common.gear.coins import coins_of, set_coins
from mcp_server.rules.common.gear.inventory import Inventory
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.tags import DROPPED, measure
from mcp_server.rules.common.goods import Goods, means
from mcp_server.rules.common.once import once_a_call
from mcp_server.words import glossary, msg

_SHARE = re.compile(
    r"(all|alle|half|(?:die )?Hälfte) (?:of )?(?:(?:the|his|her|their|my|der|des|seiner?|ihrer?) )?(.+)",
    re.IGNORECASE,
)
_CONTAINERS = ("quiver", "kocher")
_ONE_COIN = ("coin", "munze")


def lose(table: Table, own: Inventory, written: str) -> Goods:
    character = own.owner
    try:
        return lose_some(table, own, *count_and_name(own, written))
    except Refusal:
        if share := _SHARE.fullmatch(written):
            return _lose_a_share(table, own, share[2], halved=fold(share[1]) in ("half", "halfte"))
        count, name = money.spelt_count(written)
        if (coins := money.sum_in(written)) and not character.carried().find(name.removesuffix("s")):
            money.tell_the_rate(table, written, coins)
            return _pay(table, character, coins)
        if count is None or written[0].isdigit():
            raise
    return lose_some(table, own, count, name)


def _lose_a_share(table: Table, own: Inventory, name: str, *, halved: bool) -> Goods:
    """Half is rounded up."""
    character = own.owner
    if money.sum_in(f"2 {name}") and not character.carried().find(name):
        name, whole = "coins", coins_of(table, character)
    else:
        item = _meant(table, own, name)
        if halved and item.count == 1:
            raise Refusal(msg("has-only", name=character, count=character.own(1), item=item))
        name, whole = item.name, item.count
        if not halved:  # A number might count the portions of a pack.
            character.gear = [each for each in character.gear if each is not item]
            item.figures.pop(DROPPED, None)
            return Goods([item])
    return lose_some(table, own, (whole + 1) // 2 if halved else whole, name)


def _pays_in_coins(table: Table, character: Character, currency: str) -> bool:
    """ "1 silver" is not the silver dagger."""
    is_an_item = any(map(character.carried().find, (currency, currency.removesuffix("s"))))
    return not is_an_item and options.is_on(table, "common_sense")


def _pay(table: Table, character: Character, coins: int) -> Goods:
    if coins > (has := coins_of(table, character)):
        raise Refusal(msg("has-only-coins", name=character, count=character.own(has)))
    set_coins(table, character, has - coins)
    return Goods(coins=coins)


def count_and_name(own: Inventory, written: str) -> tuple[int | None, str]:
    """The number in "10 foot pole" is no count for someone who carries one."""
    if own.find(written):
        return None, written
    count, name = split_count(written, digits=9, from_zero=True)
    return (count, name) if means("coins", name) else split_count(written, digits=6, from_zero=True)


def lose_some(table: Table, own: Inventory, count: int | None, name: str) -> Goods:
    """Without a count: one item, or all the coins."""
    character = own.owner
    coins = money.sum_in(f"{count} {name}") if count and not means("coins", name) else None
    if coins and _pays_in_coins(table, character, name):
        money.tell_the_rate(table, name, coins)
        return _pay(table, character, coins)
    if (wealth := _lose_wealth(table, character, count, name)) is not None:
        return wealth
    if count and (drawn := _draw_from_all_packs(table, own, count, name)):
        return drawn
    item = _meant(table, own, name)
    lost = item.another()
    lost.figures.pop(DROPPED, None)
    if count is not None and table.rules_of(character).gear.lose_portions(table, character, item, count):
        return _portions(lost, count)
    in_shots = _counts_shots(count, name, item)
    has = supplies.left(item, "ammo") if in_shots else item.count
    if (count or 0) > has:
        raise Refusal(msg("has-only", name=character, count=character.own(has), item=item))
    if in_shots:
        for _ in range(count or 0):
            supplies.expend(character, item, "ammo")
        return _portions(lost, count or 0)
    lost.count = 1 if count is None else count
    if lost.count < item.count:
        # The owner keeps the one that is opened.
        lost.figures.pop(supplies.kind_in(lost), None)
    own.take_away(item, lost.count)
    return Goods([lost] if lost.count else [])


def _draw_from_all_packs(table: Table, own: Inventory, count: int, name: str) -> Goods | None:
    """ "6 rations" or "1 ammo", as a sheet sums them up, where no one item of that name has as many."""
    character, supply = own.owner, _supply_called(name)
    if supply is None:
        return None
    packs = supplies.quivers(character) if supply == "ammo" else supplies.food(character)
    with suppress(Refusal):
        named = _meant(table, own, name)
        if count <= max(named.count, supplies.left(named, supply)) or named not in packs:
            return None
    if not packs:
        return None
    if count > (has := sum(supplies.left(pack, supply) for pack in packs)):
        raise Refusal(msg("has-only", name=character, count=character.own(has), item=character.own(name)))
    drawn = Goods()
    for pack in packs:
        taken = min(count, supplies.left(pack, supply))
        drawn, count = drawn + _portions(pack.model_copy(deep=True), taken), count - taken
        for _ in range(taken):
            supplies.expend(character, pack, supply)
    return drawn


@cached()
def _supply_called(name: str) -> supplies.Supply | None:
    if fold(name) in map(fold, glossary("gear_measure")["ammo"]):
        return "ammo"
    return "uses" if fold(name) in map(fold, glossary("gear_tag")["ration"]) else None


def _portions(pack: Item, count: int) -> Goods:
    supplies.fill_to(pack, supplies.kind_in(pack), count)
    return Goods(portions=[pack] if count else [])


def _lose_wealth(table: Table, character: Character, count: int | None, name: str) -> Goods | None:
    """Coins, or everything. An item that has such a name comes first."""
    is_all, is_money = count is None and means("everything", name), means("coins", name)
    if not (is_all or is_money):
        return None
    carried, has = character.carried(), coins_of(table, character)
    if carried.find(name) or (is_money and _names_an_item(table, character, count, name)):
        return None
    if count is None and fold(name) in _ONE_COIN:
        count = 1
    elif count is None and is_money and has and character.is_open:
        table.say(msg("whole-purse", name=character, count=character.own(has)))
    lost = _pay(table, character, has if count is None else count)
    if is_all:
        lost.items, character.gear = character.gear, []
        for item in lost.items:
            item.figures.pop(DROPPED, None)
    return lost


def _names_an_item(table: Table, character: Character, count: int | None, name: str) -> bool:
    """Whether a word for money is short for something carried, as "gold" is for a gold ring."""
    carried = character.carried()
    found = carried.matches(name)
    if found and (not coins_of(table, character) or (count is None and fold(name) in _ONE_COIN)):
        return True
    if options.is_on(table, "common_sense"):
        return False
    # Release 1.0 took only items, never from the purse.
    found = found or carried.matches(name.removesuffix("s"))
    return len(found) == 1 and (count or 1) <= character.gear[int(found[0])].count


def _meant(table: Table, own: Inventory, name: str) -> Item:
    if item := own.find(name):
        return item
    character = own.owner
    carried = character.carried()
    if found := carried.matches(name):
        return character.gear[int(found[0])] if len(found) == 1 else character.item(name)
    if carried.matches(one := name.removesuffix("s")):
        return character.item(one)
    return _under_another_name(table, character, name) or character.item(name)


def _under_another_name(table: Table, character: Character, name: str) -> Item | None:
    """Such as in the other language."""
    if kind := _kind_of_shot(name):
        alike = [item for item in character.gear if listed_as("ammunition", item.name) == kind]
    else:
        names = _synonyms(table).get(fold(name), ())
        alike = [item for item in character.gear if fold(item.name) in names]
    return alike[0] if len({fold(item.name) for item in alike}) == 1 else None


@once_a_call
def _synonyms(table: Table) -> dict[str, set[str]]:
    """By folded name. Making every topic takes milliseconds."""
    found: dict[str, set[str]] = {}
    for topic in (topic for rules in table.rules_in_use() for topic in rules.book.topics(table)):
        names = set(map(fold, topic.aliases))
        for name in names:
            found.setdefault(name, set()).update(names)
    return found


def _kind_of_shot(name: str) -> str | None:
    kinds = (kind for kind, names in glossary("ammunition").items() if fold(name) in map(fold, names))
    return None if fold(name) in _CONTAINERS else next(kinds, None)


def _counts_shots(count: int | None, name: str, item: Item) -> bool:
    """ "1 arrow" is one out of a bundle."""
    return bool(count and measure(item, "ammo") > 0 and _kind_of_shot(name))


def _took_a_bundle_for_a_shot(table: Table, tool: str, command: Command) -> bool:
    if not (isinstance(command, UpdateCharacter) and command.remove_gear):
        return False
    losses = (
        (each, *count_and_name(each, written))
        for each in map(Inventory, table.several(command.name))
        for written in command.remove_gear
    )
    try:
        return any(_counts_shots(count, name, _meant(table, each, name)) for each, count, name in losses)
    except Refusal:
        return False


SINGLE_SHOTS = Correction("single_shots", 2, _took_a_bundle_for_a_shot)
