"""What the wares of Supply are, and what they cost."""

import difflib
import re
from dataclasses import dataclass

from mcp_server.kit import Joined, Phrase, Refusal, Table, Vocabulary, fold, in_language, msg, public
from mcp_server.rules.common.counted_names import with_count
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.dungeon_world import described_gear, gear
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.format import Gear
from mcp_server.rules.dungeon_world.followers import helping
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.sheet import Rulings, score

CLOSE_SPELLING = 0.9
_PRICED = re.compile(r"(.+?)(?: for | für |[:,] | \(| )(\d{1,7}) (?:coins?|gold|münzen?)\)?", re.IGNORECASE)


@dataclass(frozen=True)
class Ware:
    name: str
    count: int
    own_price: int | None = None
    """For all of them, as in "2 torches for 3 coins"."""

    def __str__(self) -> str:
        return f"{self.count} {self.name}"


def has_own_price(written: str) -> bool:
    return _PRICED.fullmatch(written) is not None


def read(attempt: Attempt, written: str) -> Ware:
    table, priced = attempt.table, _PRICED.fullmatch(written)
    count, name = gear.counted(priced[1] if priced else written)
    if count == 1 and not library.gear_named(table, name):
        count, name = _counted_in_words(table, name) or (count, name)
    entry = library.gear_named(table, name)
    if entry and gear.is_a_portion(name):
        wanted, count = count, _packs_for(entry, count)
        if wanted > 1 and wanted % _pack_size(entry):
            table.advise(msg("dw-sold-in-packs", ware=public(name), count=public(count * _pack_size(entry))))
    elif not (entry or priced or attempt.command.amount):
        bare = name.partition(" (")[0]
        if not listed_as("dw_sundry", name) and (portions := described_gear.portions_in(name, count)):
            name, count = portions[0], _packs_for(library.gear(table)[portions[0]], portions[1])
        else:
            name = bare if library.gear_named(table, bare) else _respelt(table, name)
    return Ware(name, count, int(priced[2]) if priced else None)


def _counted_in_words(table: Table, written: str) -> tuple[int, str] | None:
    """Such as "five rations"."""
    first, _, name = written.partition(" ")
    number = Vocabulary.of("number").find(first)
    is_listed = name and (library.gear_named(table, name) or listed_as("dw_sundry", name))
    return (int(number), name) if number and is_listed and is_on(table, "common_sense") else None


def _pack_size(entry: Gear) -> int:
    numbers = traits(entry.tags).numbers
    return numbers["uses"] or numbers["ammo"] or 1


def _packs_for(entry: Gear, portions: int) -> int:
    return -(-portions // _pack_size(entry))


def _respelt(table: Table, name: str) -> str:
    known = {fold(each): each for each in library.gear(table).names.by_alias()}
    close = difflib.get_close_matches(fold(name), known, n=1, cutoff=CLOSE_SPELLING)
    return known[close[0]] if close else name


def _called(table: Table, ware: Ware) -> str:
    entry = library.gear_named(table, ware.name)
    return (entry and in_language(entry.name, table.settings.language)) or ware.name


def total(attempt: Attempt, wares: list[Ware]) -> int:
    """Says the price of each, where the purse alone would not show it."""
    if attempt.command.amount:
        return max(0, attempt.command.amount - helping.discount(attempt))
    prices = [_price(attempt, ware) for ware in wares]
    if attempt.table.odds_only or len(wares) > 1:
        listed: list[Phrase] = [
            Joined([with_count(ware.count, _called(attempt.table, ware)), str(price)], " ")
            for ware, price in zip(wares, prices, strict=True)
        ]
        attempt.table.tell_cost(msg("dw-prices", wares=public(Joined(listed)), total=public(sum(prices))))
    return sum(prices)


def _price(attempt: Attempt, ware: Ware) -> int:
    table, entry = attempt.table, library.gear_named(attempt.table, ware.name)
    if ware.own_price is not None:
        return max(0, ware.own_price - helping.discount(attempt))
    if entry is None and listed_as("dw_sundry", ware.name):
        each = table.numbers(Rulings).sundry_coins
        table.advise(msg("dw-sundry-price", coins=public(each)))
        return ware.count * each
    if entry is None or entry.coins is None:
        close = library.gear(table).names.suggested(ware.name) if entry is None else None
        raise Refusal(Joined([close, msg("dw-give-price", ware=public(ware.name))], " "))
    haggled = entry.haggle * score(attempt.actor, "cha")
    return ware.count * max(0, entry.coins - haggled - helping.discount(attempt))
