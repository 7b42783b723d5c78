"""Strips a pasted block of its print layout.

What remains is one item to a line: a bullet is "•", columns are parted by tabs, and a label starts a line.
"""

import re

from mcp_server.rules.common.pasted.marks import BULLET, plain_text

HP = r"(?:hp|hit ?points?|health|tp|lp|trefferpunkte?|lebenspunkte?)"
ARMOR = r"(?:armou?r|rüstung|ruestung)"
LABELS = {
    "instinct": r"instinct|instinkt|trieb",
    "qualities": r"(?:special )?qualit(?:ies|y)|(?:besondere|spezielle) (?:eigenschaft|qualität)(?:en)?"
    r"|besonderheit(?:en)?",
    "moves": r"(?:monster )?moves|(?:monster|spiel)?züge|aktionen",
    "tags": r"(?:attack |weapon |monster )?tags|range|size|organi[sz]ation|eigenschaften"
    r"|schlagw(?:orte|örter)|größe",
    "attack": r"attack|weapon|angriff|waffe",
    "damage": r"damage|dmg|schaden",
    "name": r"name|monster",
    "description": r"description|beschreibung",
}
ASIDE = "\x01"
"""Starts a line that is only noted. No pasted text has it, since it cannot be printed."""
_ANY_LABEL = "|".join(LABELS.values())

_RULE = re.compile(r"[-:|+=— \t]+")
_HEADING = re.compile(rf"(?:{HP}|{ARMOR}|{_ANY_LABEL}):?", re.IGNORECASE)
_LONE_STAT = re.compile(rf"^({HP}|{ARMOR}):?\n{{1,2}}(?=[0-9]+$)", re.IGNORECASE | re.MULTILINE)
_WRAPPED_BRACKET = re.compile(r"\([^()]{1,120}\)")
_INLINE_ITEM = re.compile(
    rf"(?={BULLET})|\b(?=(?i:{LABELS['instinct']}) ?:|Instinct [Tt]o )"
    rf"|(?<![Ss]pecial )(?<!SPECIAL )\b(?=(?i:special qualities) ?:|[A-ZÄÖÜ])(?=(?i:{_ANY_LABEL}) ?:)"
)


def plain_lines(text: str) -> list[str]:
    text = plain_text(text)
    text = "\n".join(_without_tables([line.strip() for line in text.split("\n")]))
    text = _LONE_STAT.sub(r"\1: ", text)
    text = _WRAPPED_BRACKET.sub(lambda bracket: " ".join(bracket[0].split()), text)
    return [item for line in text.split("\n") for item in _items(line)]


def _items(line: str) -> list[str]:
    """A line cut before each label and bullet."""
    if line.startswith(ASIDE):
        return [line]
    items: list[str] = []
    for piece in filter(None, (piece.strip() for piece in _INLINE_ITEM.split(line))):
        # A label of two words must stay whole.
        if items and _HEADING.fullmatch(f"{items[-1]} {piece.partition(':')[0]}"):
            items[-1] += f" {piece}"
        elif piece != BULLET:
            items.append(piece)
    return items or [""]


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"[|\t]", line.removeprefix("|").removesuffix("|"))]


def has_other_columns(line: str) -> bool:
    """Whether it is a row of headings of which some, such as a price, are not ours."""
    cells = _cells(line.strip())
    known = sum(bool(_HEADING.fullmatch(cell)) for cell in cells)
    return 2 <= known < len(cells) and not re.search("[0-9]", line)


def _label(heading: str, *, is_first: bool) -> str:
    if _HEADING.fullmatch(heading):
        return heading.rstrip(":")
    return "Name" if is_first else f"{ASIDE}{heading.rstrip(':')}"


def _without_tables(lines: list[str]) -> list[str]:
    """Rows become tabbed lines; under a row of headings, each cell becomes a labelled line."""
    plain: list[str] = []
    headings: list[str] = []
    for line in lines:
        if _RULE.fullmatch(line):
            continue
        cells = _cells(line)
        if len(cells) > 1 and all(map(_HEADING.fullmatch, cells)):
            headings = [cell.rstrip(":") for cell in cells]
        elif has_other_columns(line):
            headings = [_label(cell, is_first=not at) for at, cell in enumerate(cells)]
        elif 1 < len(cells) <= len(headings) and not _HEADING.fullmatch(cells[0]):
            plain += [f"{heading}: {cell}" for heading, cell in zip(headings, cells, strict=False) if cell]
        elif len(cells) == 2 and _HEADING.fullmatch(cells[0]):
            plain.append(f"{cells[0].rstrip(':')}: {cells[1]}")
        else:
            headings = []
            plain.append("\t".join(filter(None, cells)))
    return plain
