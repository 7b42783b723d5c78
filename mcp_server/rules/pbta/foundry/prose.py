"""Foundry's HTML and links as one line of plain text."""

import html
import re
from collections.abc import Mapping

from mcp_server.rules.common.pasted.marks import BULLET
from mcp_server.rules.pbta.foundry.fields import LONGEST_NAME, text

LONGEST_HTML = 50_000

# Every repetition is possessive and stops at the next opening mark, so no text is read twice.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*+>|\Z)", re.IGNORECASE | re.DOTALL)
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)[^<>]*+>")
_LINK = re.compile(r"@[A-Z][A-Za-z]{1,20}\[([^\[\]]*+)\](?:\{([^{}]*+)\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/[a-z]++ )?([^\[\]#]*+)(?:#[^\[\]]*+)?\]\](?:\{([^{}]*+)\})?")
_ENTITY = re.compile(r"&#?\w{1,10};")
_JOINERS = "\u200c\u200d"
_DOCUMENT_ID = re.compile(r"[A-Za-z0-9]{16}")
_BLOCKS = frozenset(
    {"p", "div", "br", "ul", "ol", "tr", "td", "th", "hr", "section", "blockquote", "dd", "dt"}
)


def prose(value: object, names: Mapping[str, str] | None = None) -> str:
    """`names` has the documents' names by id, for links that have no label."""
    written = _TAG.sub(_gap, _UNSEEN.sub(" ", text(value)[:LONGEST_HTML]))
    written = _LINK.sub(lambda link: link[2] or _linked_name(link[1], names or {}), written)
    written = _INLINE_ROLL.sub(lambda roll: roll[2] or roll[1].strip(), written)
    written = " ".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), written).split())
    return (
        written if written.isprintable() else "".join(c for c in written if c.isprintable() or c in _JOINERS)
    )


def name_in(value: object, longest: int = LONGEST_NAME) -> str:
    return shortened(prose(value), longest)


def linked_id(uuid: str) -> str:
    return uuid.partition("#")[0].rpartition(".")[2]


def shortened(line: str, longest: int) -> str:
    return line if len(line) <= longest else line[: longest - 1].rsplit(" ", 1)[0] + "…"


def _gap(tag: re.Match[str]) -> str:
    closes, name = tag[1], tag[2].lower()
    if name == "li":
        return " " if closes else f" {BULLET} "
    return " " if name in _BLOCKS or re.fullmatch("h[1-6]", name) else ""


def _linked_name(uuid: str, names: Mapping[str, str]) -> str:
    """An old link may hold a name in place of the id."""
    target = linked_id(uuid)
    return names.get(target) or ("" if _DOCUMENT_ID.fullmatch(target) else target)
