"""JSON with comments and trailing commas, edited in place so that the rest stays as its owner wrote it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mcp_server.parsing import load_json

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\r\n]*|/\*.*?\*/|[\u00a0\ufeff])|/\*.*", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[}}\]])")
_BETWEEN_TOKENS = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


def _blank(found: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", found[0]) if found[1] else found[0]


def plain(text: str) -> str:
    """Strict JSON in which every value keeps its offset, line and column."""
    return _TRAILING_COMMA.sub(_blank, _COMMENT.sub(_blank, text))


def plain_but_for_comments(text: str) -> str:
    bare = _COMMENT.sub(_blank, text)
    commas = {found.start() for found in _TRAILING_COMMA.finditer(bare) if found[1]}
    kept = "".join(letter for at, letter in enumerate(text) if at not in commas)
    return _COMMENT.sub(lambda found: found[0] if found[0][0] in '"/' else " ", kept)


def loads(text: str) -> Any:
    strict = plain(text)
    return load_json(strict) if strict.strip() else {}


@dataclass(frozen=True)
class _Member:
    key: str
    start: int
    value_start: int
    end: int


def _next_token(strict: str, at: int) -> int:
    between = _BETWEEN_TOKENS.match(strict, at)
    return between.end() if between else at


def _members(strict: str, opening: int) -> Iterator[_Member]:
    at = _next_token(strict, opening + 1)
    while strict[at] != "}":
        key, after_key = _DECODER.raw_decode(strict, at)
        value_start = _next_token(strict, after_key)
        _, end = _DECODER.raw_decode(strict, value_start)
        yield _Member(key, at, value_start, end)
        at = _next_token(strict, end)


def with_value(text: str, keys: Sequence[str], value: Any) -> str:
    """`text`, which holds an object or nothing, with `value` at the path `keys`."""
    newline = "\r\n" if "\r\n" in text else "\n"
    if not plain(text).strip():
        text = (text.rstrip() + newline).lstrip() + "{}" + newline
    strict = plain(text)
    indented = re.match(r'\s*\{\s*\n([ \t]+)"', strict)
    step = indented[1] if indented else "  "

    def written(depth: int) -> str:
        nested = value
        for key in reversed(keys[depth:]):
            nested = {key: nested}
        return json.dumps(nested, indent=step).replace("\n", newline + step * depth)

    opening = strict.index("{")
    for depth, key in enumerate(keys, 1):
        members = list(_members(strict, opening))
        # Of two members with one name, parsers keep the last.
        member = {each.key: each for each in members}.get(key)
        if member is None:
            break
        if depth == len(keys) or strict[member.value_start] != "{":
            return text[: member.value_start] + written(depth) + text[member.end :]
        opening = member.value_start

    # In front of the others, so that no comma or comment of theirs has to move.
    added = f"{newline}{step * depth}{json.dumps(key)}: {written(depth)}"
    rest = text[opening + 1 :]
    if members:
        added += ","
    elif rest.startswith("}"):
        added += newline + step * (depth - 1)
    return text[: opening + 1] + added + rest
