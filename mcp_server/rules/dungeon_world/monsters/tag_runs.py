"""Finds where a run of tags starts and ends, as in "Peat Hag Solitary, Large Rusty ladle"."""

import re

from mcp_server.rules.dungeon_world.monsters.tags import known_tag

# How many words into a block its tags can begin.
_OPENING_WORDS = 8


def phrases(text: str) -> list[str]:
    parts = (part.strip(" .:!?–—") for part in re.split(r"[,;\t·/()]|\b(?:and|und)\b", text))
    return [part for part in parts if part.strip(" -")]


def is_tag_line(line: str) -> bool:
    return all(map(known_tag, phrases(line)))


def split_name(cell: str, block: str, *, has_numbers: bool) -> tuple[str, str]:
    """A block's opening as its name and the rest. Either may be empty."""
    first, comma, rest = cell.partition(",")
    words = first.split()
    if not words or known_tag(first):
        return "", cell
    later = re.findall(r"\w+", block.partition(cell)[2].partition("(")[0])[:_OPENING_WORDS]
    starts = [i for i, word in enumerate(words[:_OPENING_WORDS]) if i and _kind(word) == "organization"]
    has_own_tags = "organization" in map(_kind, (*later, *phrases(rest)))
    if starts and not has_own_tags:
        start = starts[-1]
    elif _kind(words[-1]) in ("size", "trait") and not has_own_tags and (comma or not has_numbers):
        start = len(words) - 1
    elif not rest or any(map(known_tag, phrases(rest))) or _kind(rest.strip().partition(" ")[0]):
        start = len(words)
    else:
        return cell, ""
    return " ".join(words[:start]), (" ".join(words[start:]) + comma + rest).strip(", ")


def split_tags(cell: str, *, ends_in_attack: bool) -> list[str]:
    """Cut "Group, Large Bite" after its last tag. An attack such as "Huge fists" stays whole."""
    pieces = [piece.strip() for piece in cell.split(",")]
    in_run = False
    for index, piece in enumerate(pieces):
        words = piece.split()
        if not words or known_tag(piece):
            in_run = True
            continue
        is_attack = ends_in_attack and index == len(pieces) - 1
        size = next((size for size in (2, 1) if known_tag(" ".join(words[:size]))), 0)
        if is_attack and not in_run and _kind(words[0]) != "organization":
            break
        if not is_attack and all(map(known_tag, words)):
            pieces[index], in_run = ", ".join(words), True
        elif is_attack or (size and not words[size][0].islower()):
            tags = ", ".join([*pieces[:index], " ".join(words[:size])])
            return [tags, ", ".join([" ".join(words[size:]), *pieces[index + 1 :]])]
    return [", ".join(pieces)]


def _kind(word: str) -> str | None:
    tag = known_tag(word)
    return tag.kind if tag else None
