"""Foundry's values, whatever a file makes of them: YAML gives only text, and any field may be missing."""

import re
from typing import Any

from mcp_server.kit import fold, slug
from mcp_server.rules.pbta.format import NO_TRACKS

LONGEST_NAME = 60
LONGEST_ID = 80

_NOTHING = ("null", "~")


def at(tree: object, *path: str) -> Any:
    for key in path:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def entries(tree: object) -> dict[str, Any]:
    """Foundry stores a list as an array or as an object with numbered keys."""
    if isinstance(tree, list):
        return {str(index): value for index, value in enumerate(tree)}
    return {str(key): value for key, value in tree.items()} if isinstance(tree, dict) else {}


def text(value: object) -> str:
    return value.strip() if isinstance(value, str) and value not in _NOTHING else ""


def number(value: object) -> int | None:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    found = re.fullmatch(r"([-+]?[0-9]{1,4})(?:\.0)?", str(value).strip().replace("−", "-"))
    return int(found[1]) if found else None


def is_set(value: object) -> bool:
    return value is True or text(value).lower() == "true"


def identifier(key: str) -> str:
    return entry_id(re.sub("(?<=[a-z])(?=[A-Z])", " ", _printable(key))) or "unnamed"


def entry_id(name: str) -> str:
    """A pack's keys are made into slugs again, which takes off one article each time."""
    while (key := slug(name)) != name:
        name = key
    # Some letters fold to many. The end may be what tells namesakes apart.
    return key if len(key) <= LONGEST_ID else entry_id(key[: LONGEST_ID - 10] + key[-10:])


def stat_id(key: str) -> str:
    """Foundry drops all but letters and digits from a stat's key, and its moves name what is left."""
    name = fold(_printable(key))[:LONGEST_NAME]
    return f"{name}_stat" if name in NO_TRACKS else name


def _printable(key: str) -> str:
    return "".join(filter(str.isprintable, key[:LONGEST_NAME]))
