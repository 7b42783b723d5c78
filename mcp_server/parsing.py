"""JSON and TOML from outside. Depth and size are checked first, in one pass that keeps nothing."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any, Literal

MOST_DEPTH = 100
MOST_VALUES = 1_000_000
# The memory that tomllib needs grows with the square of a key's parts.
MOST_KEY_PARTS = 16
MOST_DOTS = 30_000
MOST_DIGITS = 1000

Bound = Literal["depth", "values", "parts", "dots", "digits"]
_PAST: dict[Bound, tuple[int, str]] = {
    "depth": (MOST_DEPTH, "is nested too deeply (more than {} levels)"),
    "values": (MOST_VALUES, "holds more than {:,} values"),
    "parts": (MOST_KEY_PARTS, "has a key of more than {} parts"),
    "dots": (MOST_DOTS, "has more than {:,} dots in its keys"),
    "digits": (MOST_DIGITS, "holds too long a number (more than {:,} digits)"),
}

TOML_STRING = "|".join(
    (
        r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}',
        r"'''(?:[^']++|'(?!''))*+'{0,5}",
        r'"(?:[^"\\\n]++|\\.)*+"?',
        r"'[^'\n]*+'?",
    )
)
_TOML_TOKEN = re.compile(rf"{TOML_STRING}|#.*|[\w+-]+|[\[\]{{}}.,=\n]")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]|[0-9]+', re.DOTALL)


class TooMuch(ValueError):
    """`fault` continues a sentence whose subject is the text."""

    def __init__(self, bound: Bound, text: str, position: int) -> None:
        self.bound, (self.limit, fault) = bound, _PAST[bound]
        self.fault, self.line = fault.format(self.limit), text.count("\n", 0, position) + 1
        super().__init__(f"line {self.line} {self.fault}")


def load_json(text: str, *, strict: bool = True) -> Any:
    """Raises `TooMuch` or `json.JSONDecodeError`, which are both a `ValueError`."""
    check_json(text)
    return json.loads(text, strict=strict)


def load_toml(text: str) -> dict[str, Any]:
    """Raises `TooMuch` or `tomllib.TOMLDecodeError`, which are both a `ValueError`."""
    for _ in toml_statements(text):
        pass
    return tomllib.loads(text)


def check_json(text: str) -> None:
    """The text may be a run of documents."""
    if len(text) <= MOST_DIGITS and text.count("[") + text.count("{") <= MOST_DEPTH:
        return
    depth = values = 0
    for token in _JSON_TOKEN.finditer(text):
        start = token.start()
        mark = text[start]
        if mark in "[{,":
            depth, values = depth + (mark != ","), values + 1
            if depth > MOST_DEPTH or values > MOST_VALUES:
                raise TooMuch("depth" if depth > MOST_DEPTH else "values", text, start)
        elif mark in "]}":
            depth = max(depth - 1, 0)
            values = values if depth else 0
        elif mark != '"' and token.end() - start > MOST_DIGITS:
            raise TooMuch("digits", text, start)


def is_too_deep(value: object, room: int = MOST_DEPTH) -> bool:
    """For what another program has parsed, such as a call's arguments."""
    if not isinstance(value, (dict, list, tuple)):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not room or any(is_too_deep(each, room - 1) for each in inner if type(each) not in (str, int))


def toml_statements(text: str) -> Iterator[tuple[int, int]]:
    """Where each header, or key with its value, starts and ends. Raises `TooMuch`."""
    depth = dots = in_key = 0
    start = None
    for token in _TOML_TOKEN.finditer(text):
        at = token.start()
        mark = text[at]
        if start is None and mark not in "#\n":
            start = at
        if mark == ".":
            dots, in_key = dots + 1, in_key + 1
            if in_key >= MOST_KEY_PARTS or dots > MOST_DOTS:
                raise TooMuch("dots" if dots > MOST_DOTS else "parts", text, at)
        elif mark in "[]{},=\n":
            depth, in_key = max(depth + (mark in "[{") - (mark in "]}"), 0), 0
            if depth > MOST_DEPTH:
                raise TooMuch("depth", text, at)
            if mark == "\n" and not depth and start is not None:
                yield start, at + 1
                start = None
        elif mark in "0123456789+-" and token.end() - at > MOST_DIGITS:
            raise TooMuch("digits", text, at)
    if start is not None:
        yield start, len(text)
