"""JSON Lines, read one line at a time."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from mcp_server.parsing import TooMuch, load_json
from mcp_server.words import Fields

TRANSCRIPT, ARCHIVE = "rulekeeper-transcript", "rulekeeper-archive"

Numbered = tuple[int, Fields]
M = TypeVar("M", bound=BaseModel)

# JSON allows these bare, but editors break lines at some, terminals obey others, and UTF-8 has no surrogates.
_UNSAFE = (*range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A), *range(0xD800, 0xE000))
_ESCAPES = {code: f"\\u{code:04x}" for code in _UNSAFE}
_ENCODER = json.JSONEncoder(ensure_ascii=False)


class BadFile(Exception):
    """The file cannot be used. The message names the line and never quotes a value, which could be a seed."""


def as_line(fields: Mapping[str, object]) -> str:
    text = _ENCODER.encode(fields)
    is_safe = "\x7f" not in text if text.isascii() else text.isprintable()
    return (text if is_safe else text.translate(_ESCAPES)) + "\n"


def parse_line(number: int, line: str) -> Fields:
    try:
        fields = load_json(line)
    except json.JSONDecodeError as error:
        raise BadFile(
            f"Line {number} is not JSON ({error.msg}: column {error.pos + 1}). "
            "Each line holds one whole object."
        ) from None
    except TooMuch as error:
        raise BadFile(f"Line {number} {error.fault}.") from None
    if not isinstance(fields, dict):
        raise BadFile(f"Line {number} is not a JSON object. Each line holds one whole object.")
    return fields


def filled_lines(text: Iterable[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text, 1):
        # Joined files carry a byte order mark in the middle, and DOS tools end one with Ctrl-Z.
        if stripped := line.strip().strip("\ufeff\x1a"):
            yield number, stripped


def objects(text: Iterable[str]) -> Iterator[Numbered]:
    return ((number, parse_line(number, line)) for number, line in filled_lines(text))


def as_model(model: type[M], number: int, fields: Mapping[str, object]) -> M:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])[:40] if problem["loc"] else "the line"
        raise BadFile(f"Line {number}, `{name}`: {problem['msg']}.") from None


def check_version(version: int, newest: int) -> None:
    if version > newest:
        raise BadFile(
            f"The file has format version {version}; this release reads up to {newest}. Upgrade Rulekeeper."
        )


def format_of(text: Iterable[str]) -> tuple[str | None, Iterator[str]]:
    """`TRANSCRIPT`, `ARCHIVE` or None, by the first line; and all the lines again."""
    lines, start = iter(text), []
    for line in lines:
        start.append(line)
        if filled := next(filled_lines([line]), None):
            return _format_named(len(start), filled[1]), chain(start, lines)
    raise BadFile("The file is empty.")


def _format_named(number: int, line: str) -> str | None:
    try:
        fields = parse_line(number, line)
    except BadFile:
        if TRANSCRIPT in line or ARCHIVE in line:
            raise
        return None
    return ARCHIVE if fields.get("format") == ARCHIVE else TRANSCRIPT if is_header(fields) else None


def is_header(fields: Mapping[str, object]) -> bool:
    """Whether a line begins a transcript. One that was typed may give no more than its seed."""
    if "format" in fields:
        return bool(fields["format"] == TRANSCRIPT)
    return "seed" in fields and not fields.keys() & {"tool", "messages", "input"}
