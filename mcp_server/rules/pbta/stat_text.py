"""Stats as people write them: "cool +2, edge -1", "Cool=2; +1 Hot", "luck 0/7"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mcp_server.kit import Refusal, msg, public

_NAME = r"(?P<name>[^\W\d_](?:[^\d:=+]{0,38}?[^\W\d_])??)"
_NUMBER = r"(?P<sign>[-+]?) ?(?P<value>\d{1,6})(?: ?/ ?(?P<size>\d{1,6}))?"
_NAME_FIRST = re.compile(rf" ?{_NAME} ?[:=]? ?{_NUMBER}\.?")
_NUMBER_FIRST = re.compile(rf"{_NUMBER} {_NAME}")


class Written(NamedTuple):
    name: str
    value: int
    size: int | None


def _plain(text: str) -> str:
    return " ".join(re.sub(r'[{}"()±]', "", re.sub("[−–]", "-", text)).split())


def as_text(given: object) -> str:
    if isinstance(given, dict):
        return ", ".join(f"{name} {value}" for name, value in given.items())
    return ", ".join(map(str, given)) if isinstance(given, list) else str(given)


def name_in(text: str) -> str | None:
    """If the text is one stat with its value."""
    found = _NAME_FIRST.fullmatch(_plain(text))
    return found["name"] if found else None


def read(text: str) -> Iterator[Written]:
    for part in filter(None, map(_plain, re.split("[,;]", text))):
        at = 0
        while at < len(part):
            found = _NAME_FIRST.match(part, at) or _NUMBER_FIRST.fullmatch(part, at)
            if not found:
                raise Refusal(msg("pbta-bad-stats", text=public(part[:80])))
            size, at = int(found["size"]) if found["size"] else None, found.end()
            yield Written(found["name"], int(found["sign"] + found["value"]), size)
