"""Keeping somebody's text on its own line, where it steers no terminal and cannot pass for the referee's."""

import re
import unicodedata

_DIRECTION_OVERRIDES = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, *range(0xD800, 0xE000))
_ESCAPES = {code: ascii(chr(code))[1:-1] for code in (*_CONTROLS, *_DIRECTION_OVERRIDES)}

# A question, a line of the log, and a heading. Any word may stand in the first, since letters have doubles.
_MARKS = re.compile(r"(?i:pending|offen\b)|[^\W\da-z]{5,7} \w*\d\S*,|\d+\.\s|\[")
_MAY_OPEN = frozenset("\"'`„“‚‘«»(.+")
_SURELY_PLAIN = re.compile(r"(?![Pp][Ee][Nn]|[Oo][Ff])[A-Za-z][a-z]{2}")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"


def one_line(text: str) -> str:
    """Line breaks and control characters are spelt out, as `\\n` or `\\x1b`."""
    return text if text.isprintable() else text.translate(_ESCAPES)


def unmarked(text: str) -> str:
    """One line, in quotes if it begins like one of those that only the referee writes."""
    line = one_line(text)
    return line if _SURELY_PLAIN.match(line) or not _looks_marked(line) else f'"{line}"'


def _looks_marked(line: str) -> bool:
    seen = _NOT_ASCII.sub(_if_seen, unicodedata.normalize("NFKC", line[:200])).lstrip()
    if not seen:
        return bool(line)
    # Advice begins with an arrow, of which Unicode has hundreds.
    return bool(_MARKS.match(seen)) or not (seen[0].isalnum() or seen[0] in _MAY_OPEN)


def _if_seen(found: re.Match[str]) -> str:
    letter = found[0]
    return "" if letter in _BLANK_LETTERS or unicodedata.category(letter) in ("Cf", "Mn", "Me") else letter
