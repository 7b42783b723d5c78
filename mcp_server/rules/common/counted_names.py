"""A name with a count before it: "3 goblins", "3x rope", "3× rope"."""

import re

from mcp_server.words import Joined, Phrase

_COUNTED = re.compile(r"(\d+)(?: ?[x×])? (.+)")
_COUNTED_ITEM = re.compile(r"([1-9]\d{0,3})(?: ?[x×] (.+)| ([^\W\d]{3}.*))")
_MEASURES = frozenset({
    "foot", "feet", "inch", "yard", "yards", "metres", "meters", "meter", "metre", "fuß", "zoll", "schritt",
    "gauge", "caliber", "calibre", "kaliber", "pound", "pfund", "gallon", "liter", "litre", "handed", "shot",
})  # fmt: skip


def split_count(written: str, *, digits: int | None = 4, from_zero: bool = False) -> tuple[int | None, str]:
    """The count, if there is one, and the name. A number with more digits belongs to the name."""
    found = _COUNTED.fullmatch(written)
    if not found or (digits and len(found[1]) > digits) or not (from_zero or found[1][0] in "123456789"):
        return None, written
    return int(found[1]), found[2]


def counted_item(written: str) -> tuple[int, str] | None:
    """ "2 knives", but not "10 foot pole"."""
    found = _COUNTED_ITEM.fullmatch(written)
    if found and _MEASURES.isdisjoint((found[3] or "").lower().split()[:1]):
        return int(found[1]), found[2] or found[3]
    return None


def with_count(count: int, name: Phrase) -> Phrase:
    if count == 1:
        return name
    return f"{count}× {name}" if isinstance(name, str) else Joined([f"{count}×", name], " ")
