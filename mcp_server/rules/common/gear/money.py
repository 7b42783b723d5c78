"""Sums as people write them: "10 silver", "$5", "zwei Mark". A sheet has one kind of money."""

import re
from functools import cache

from mcp_server.caching import cached
from mcp_server.kernel import Table, Vocabulary, fold
from mcp_server.kernel.commands import GearEntry
from mcp_server.rules.common.counted_names import split_count
from mcp_server.words import glossary, msg, public

_SIGNED = re.compile(r"[$£€¥] ?(\d{1,9})|(\d{1,9}) ?[$£€¥]")
_THOUSANDS = re.compile(r"(?<=\d)[,.](?=\d{3}(?!\d))")
_ONE = frozenset({"a", "an", "one", "ein", "eine", "einen"})
_PENCE = {"twopence": 2, "tuppence": 2, "threepence": 3, "fourpence": 4, "sixpence": 6}
_NUMBERS = Vocabulary.of("number")


@cache
def _currencies() -> frozenset[str]:
    endings = ["", "s", *glossary("goods")["piece"]]
    names = (fold(name + ending) for name in glossary("goods")["currency"] for ending in endings)
    return frozenset([*names, *map(fold, glossary("goods")["coins"])])


def spelt_count(written: str) -> tuple[int | None, str]:
    """A count in digits or as a word, and the rest."""
    first, _, rest = written.partition(" ")
    number = "1" if fold(first) in _ONE else _NUMBERS.find(first)
    return (int(number), rest) if number and rest else split_count(written, digits=9)


@cached()
def sum_in(written: str) -> int | None:
    plain = _THOUSANDS.sub("", written)
    if signed := _SIGNED.fullmatch(plain):
        return int(signed[1] or signed[2])
    count, name = spelt_count(plain)
    if pence := _PENCE.get(fold(name).removesuffix("s")):
        return (count or 1) * pence
    # "A crown" is more often worn than spent.
    is_worn = count == 1 and fold(name) in ("crown", "krone")
    return count if fold(name) in _currencies() and not is_worn else None


def sum_of(entry: GearEntry) -> int | None:
    """None for an entry with tags or figures, which is a thing."""
    if not entry.is_bare:
        return None
    each = sum_in(entry.name)
    return each * entry.count if each else sum_in(f"{entry.count} {entry.name}") if entry.count > 1 else None


def tell_the_rate(table: Table, written: str, coins: int) -> None:
    """Only for a coin that has a larger one beside it, where one for one may not be what is meant."""
    small = ("silver", "silber", "copper", "kupfer", "penn", "pence", "pfennig", "cent", "groschen", "heller")
    if any(word in fold(written) for word in small):
        table.advise(msg("counts-as-coins", written=public(written), count=public(coins)))
