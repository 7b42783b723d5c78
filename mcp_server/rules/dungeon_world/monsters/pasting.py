"""A pasted monster, whether it is print, plain JSON or a Foundry actor."""

import re
from contextlib import suppress
from dataclasses import replace

from mcp_server.kit import Refusal
from mcp_server.rules.common.pasted.documents import Tree, read_document
from mcp_server.rules.common.pasted.marks import kind_id
from mcp_server.rules.dungeon_world.monsters.foundry import read_actor
from mcp_server.rules.dungeon_world.monsters.monster import Reading
from mcp_server.rules.dungeon_world.monsters.print_layout import ARMOR, HP, LABELS
from mcp_server.rules.dungeon_world.monsters.stat_block import read_printed

_KNOWN_KEY = re.compile("|".join((HP, ARMOR, *LABELS.values())), re.IGNORECASE)


def read_pasted(text: str) -> Reading:
    if kind_id(text) == "foundry_actor":
        return read_actor(read_document(text))
    document = None
    if re.match(r"\s*(?:```\w*\s*)?\{", text):
        with suppress(Refusal):
            document = read_document(text)
    if not isinstance(document, dict):
        return read_printed(text)
    lines = [_line(key.replace("_", " "), value) for key, value in document.items() if value]
    return replace(read_printed("\n".join(lines)), is_plain=False)


def _line(key: str, value: Tree) -> str:
    return f"{key}: {_flat(value)}" if _KNOWN_KEY.fullmatch(key) else f"Description: {key} {_flat(value)}"


def _flat(value: Tree) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_flat(part)}" for key, part in value.items())
    return "; ".join(map(_flat, value)) if isinstance(value, list) else str(value)
