"""What a sheet gains or loses: items, portions of a pack, and coins."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import zip_longest

from mcp_server.kernel import Character, Item, Refusal, Table, fold
from mcp_server.kernel.commands import GearEntry
from mcp_server.kernel.names import fold_name, singulars, words
from mcp_server.rules.common.counted_names import split_count, with_count
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear import money, supplies
from mcp_server.rules.common.gear.coins import MOST_COINS, coins_of, set_coins
from mcp_server.rules.common.gear.inventory import Inventory
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.new_items import MOST_ITEMS, as_counted, everyday_sum, new_item
from mcp_server.rules.common.gear.tags import measure
from mcp_server.words import Joined, Phrase, glossary, msg, public


@dataclass
class Goods:
    items: list[Item] = field(default_factory=list)
    portions: list[Item] = field(default_factory=list)
    """Taken out of a pack. They join the receiver's opened one."""
    coins: int = 0

    def __bool__(self) -> bool:
        return bool(self.items or self.portions or self.coins)

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(self.items + other.items, self.portions + other.portions, self.coins + other.coins)

    def take(self, other: "Goods") -> None:
        """As `+=`, without copying what it has."""
        self.items += other.items
        self.portions += other.portions
        self.coins += other.coins

    def share(self, place: int, among: int) -> "Goods":
        """Coins, stacks and portions are split, with the odd ones for those who come first."""

        def part_of(whole: int) -> int:
            return whole // among + (place < whole % among)

        share = Goods(coins=part_of(self.coins))
        for item in self.items:
            if count := part_of(item.count):
                share.items.append(part := item.model_copy(update={"count": count}, deep=True))
                if place:  # Only one of a stack is opened.
                    part.figures.pop(supplies.kind_in(part), None)
        for pack in self.portions:
            if count := part_of(supplies.left(pack, supplies.kind_in(pack))):
                share.portions.append(part := pack.model_copy(deep=True))
                supplies.fill_to(part, supplies.kind_in(part), count)
        return share

    def listed(self) -> Phrase:
        counts: Counter[str] = Counter()
        for item in self.items:
            counts[item.name] += item.count
        named: list[Phrase | None] = [with_count(count, name) for name, count in counts.items()]
        named += [
            with_count(supplies.left(pack, supplies.kind_in(pack)), pack.name) for pack in self.portions
        ]
        return Joined([*named, msg("coins-phrase", count=public(self.coins)) if self.coins else None])


def means(key: str, written: str) -> bool:
    return fold_name(written) in _spellings(key)


@cache
def _spellings(key: str) -> frozenset[str]:
    return frozenset(map(fold, glossary("goods")[key]))


def coins_named(entry: GearEntry) -> int | None:
    """The sum in "12 coins"."""
    count, name = split_count(entry.name, digits=9)
    is_a_sum = means("coins", name) and entry.is_bare and (count or entry.count > 1)
    return (count or 1) * entry.count if is_a_sum else None


class Wanted:
    """An entry of a call, read once however many characters get it."""

    def __init__(self, table: Table, entry: GearEntry) -> None:
        self.entry, self._table = entry, table
        self._coins, self._sum = coins_named(entry), money.sum_of(entry)
        self._joins_a_stack = entry.is_bare and options.is_on(table, "common_sense")

    @cached_property
    def _item(self) -> Item:
        return new_item(as_counted(self._table, self.entry))

    def made_for(self, receiver: Inventory) -> Goods:
        """Out of nothing, filled in from the receiver's catalogue. Money may be among their gear."""
        table, entry = self._table, self.entry
        if self._coins and not receiver.find(split_count(entry.name, digits=9)[1]):
            return Goods(coins=self._coins)
        if self._sum and not receiver.find(entry.name) and (coins := everyday_sum(table, entry)):
            return Goods(coins=coins)
        item = self._item.another()
        if self._joins_a_stack and (name := _name_of_its_stack(receiver, item)) != item.name:
            item.name = name
        table.rules_of(receiver.owner).gear.complete(table, receiver.owner, item)
        return Goods([item])


def _name_of_its_stack(receiver: Inventory, new: Item) -> str:
    """One "Pfeil" joins the "Pfeile", but a "glass" is not one of a pair of "glasses"."""
    alike = receiver.alike(new.name)
    if not alike or receiver.find(new.name):
        return new.name
    for own in alike:
        one, many = sorted((own, new), key=lambda item: len(item.name))
        is_plural = _is_plural_of(many.name, one.name)
        is_a_pack = measure(own, "ammo") or measure(own, "uses")
        if is_plural and not is_a_pack and (many.count > 1 or listed_as("ammunition", one.name)):
            return own.name
    return new.name


def _is_plural_of(many: str, one: str) -> bool:
    """Also within a name, as in "jars of honey"."""
    pairs = zip_longest(words(many), words(one), fillvalue="")
    return all(single == plural or single in singulars(plural) for plural, single in pairs)


def put(table: Table, receiver: Character, goods: Goods) -> None:
    supplies.stow_all(receiver, goods.items)
    for pack in goods.portions:
        supplies.stow_portions(receiver, pack)
    if len(receiver.gear) > MOST_ITEMS:
        raise Refusal(msg("too-many-items", limit=public(MOST_ITEMS)))
    if goods.coins:
        if (coins := coins_of(table, receiver) + goods.coins) > MOST_COINS:
            raise Refusal(msg("too-many-coins", limit=public(MOST_COINS)))
        set_coins(table, receiver, coins)
