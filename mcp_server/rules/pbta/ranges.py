"""Ranges of totals as games print them: "6-", "7-9", "10+"."""

import re
from typing import NamedTuple

_RANGE = re.compile(r"(?P<low>-?\d{1,3})(?:(?P<up>\+)|(?P<down>-)|-(?P<high>-?\d{1,3}))?")
NO_END = 10_000


class Range(NamedTuple):
    low: int
    high: int

    def has(self, total: int) -> bool:
        return self.low <= total <= self.high


def read_range(text: str) -> Range | None:
    found = _RANGE.fullmatch(re.sub("[−–—]", "-", text).replace(" ", ""))
    if not found:
        return None
    number = int(found["low"])
    if found["down"]:
        return Range(-NO_END, number)
    high = NO_END if found["up"] else int(found["high"] or number)
    return Range(number, high) if number <= high else None
