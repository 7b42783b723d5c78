"""Undoing what a chat or a word processor does to TOML. Every line keeps its number, for refusals."""

import re
import textwrap
from collections.abc import Iterator

from mcp_server.parsing import TOML_STRING

_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_UNSEEN = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"
_PLAIN_SPACES = str.maketrans(dict.fromkeys(_SPACES, " "))
_DOUBLE, _SINGLE = "“”„‟«»", "‘’‚‛"

_FENCE = re.compile(r"\s*+(`{3,}+|~{3,}+)\s*+([\w+-]*+)[^`]*+")
_TOML_LABELS = ("", "toml", "ini", "text", "txt", "plaintext")
_STATEMENT = re.compile(
    rf"""\s*+(?:\[[^()]*+$|(?:[\w-]++|["'{_DOUBLE}][^="'{_DOUBLE}]*+.)\s*+(?:=|\.\S[^=]*+=))"""
)
_SENTENCE = re.compile(r"\s*+(?:(?![\w-]++:\s++\S)[^=\[{]*+(?<=[.!?:*])|toml|copy(?: code)?|edit)", re.I)
_QUOTED_LINE = re.compile(r"^ *> ?", re.MULTILINE)

# A typographic quote closes a string only where TOML could go on after one.
_GOES_ON = rf"""(?=[ ]*+(?:$|[\]}}#=]|,[ ]*+(?:$|[#\[\]{{"'{_DOUBLE}{_SINGLE}]|[\w-]++[ ]*+=)))"""
_TOKEN = re.compile(
    rf"""[{_DOUBLE}"]{{3}}(?<!"{{3}})(?P<long>[\s\S]*?)(?:[{_DOUBLE}"]{{3}}(?![{_DOUBLE}"])|\Z)"""
    rf"""|(?:[{_DOUBLE}]|"(?=[^"\n]*+$))(?P<double>(?:[^\\\n]|\\.?)*?)(?:[{_DOUBLE}"]{_GOES_ON}|(?P<open>$))"""
    rf"""|[{_SINGLE}](?P<single>.*?)(?:[{_SINGLE}']{_GOES_ON}|(?P<open_single>$))"""
    rf"""|{TOML_STRING}|#.*|(?P<minus>[−–])|(?P<unseen>[{_UNSEEN}]|\\(?=[_\[\]]))""",
    re.MULTILINE,
)
_LAYOUT = re.compile(rf"{TOML_STRING}|#.*|[{{}}\r\n]")
_LAST_COMMA = re.compile(rf"{TOML_STRING}|#.*|,(?=[ \t]*+\}})")


def readings(text: str) -> Iterator[str]:
    """The text as it is, and then with more and more undone. The first that parses is the one meant."""
    yield text
    yield from _with_tables_on_one_line(text)
    lines = re.split(r"\r{0,2}\n|\r", text.strip(_UNSEEN))
    if all(_QUOTED_LINE.match(line) for line in lines if line.strip()):
        lines = [_QUOTED_LINE.sub("", line) for line in lines]
    yield (bare := textwrap.dedent("\n".join(_unwrapped(lines))))
    yield (typed := _TOKEN.sub(_as_typed, textwrap.dedent(bare.translate(_PLAIN_SPACES))))
    yield from _with_tables_on_one_line(typed)


def _with_tables_on_one_line(text: str) -> Iterator[str]:
    """TOML 1.1 lets {…} span lines and end in a comma. Its line breaks move to the end of its last line."""
    depth = breaks = 0

    def joined(token: re.Match[str]) -> str:
        nonlocal depth, breaks
        found = token[0]
        depth += (found == "{") - (found == "}")
        if found == "\n":
            found, breaks = (" ", breaks + 1) if depth else ("\n" * (breaks + 1), 0)
        return "" if depth and found[0] in "#\r" else found

    flat = _LAST_COMMA.sub(lambda token: "" if token[0] == "," else token[0], _LAYOUT.sub(joined, text))
    if flat != text and not depth:
        yield flat


def fenced(text: str) -> str:
    """What the first code fence holds, in whatever language; without one, the text."""
    lines = text.split("\n")
    fences = [number for number, line in enumerate(lines) if _FENCE.fullmatch(line)]
    return "\n".join(lines[fences[0] + 1 : fences[1] if fences[1:] else None]) if fences else text


def _unwrapped(lines: list[str]) -> list[str]:
    kept, fence, label, in_string, has_fences = [], "", "", False, False
    for line in lines:
        found = None if in_string else _FENCE.fullmatch(line)
        if found and (not fence or found[1].startswith(fence)):
            fence, label, has_fences = "" if fence else found[1], found[2].lower(), True
            kept.append("")
            continue
        # What looks like TOML is never dropped: a fence may have been copied only in part.
        is_toml = in_string or (fence and label in _TOML_LABELS) or _STATEMENT.match(line)
        kept.append(line if is_toml else "")
        in_string ^= bool(is_toml) and line.count('"""') % 2 == 1
    if fence and not any(map(_STATEMENT.match, kept[_last_fence(lines) :])):
        # Only the closing fence was copied.
        return _without_talk(lines[: _last_fence(lines)])
    return kept if has_fences else _without_talk(lines)


def _last_fence(lines: list[str]) -> int:
    return max(number for number, line in enumerate(lines) if _FENCE.fullmatch(line))


def _without_talk(lines: list[str]) -> list[str]:
    """Without a fence, only whole sentences go: those before the pack, and after it past a blank line."""
    is_talk = [not line.strip() or bool(_SENTENCE.fullmatch(line.rstrip())) for line in lines]
    if all(is_talk):
        return lines
    first, end = is_talk.index(False), len(lines) - is_talk[::-1].index(False)
    while end < len(lines) and lines[end].strip():
        end += 1
    return [""] * first + lines[first:end]


def _as_typed(token: re.Match[str]) -> str:
    if token["open"] is not None or token["open_single"] is not None:
        return token[0]
    if token["long"] is not None:
        return f'"""{token["long"]}"""'
    if token["double"] is not None:
        return '"' + re.sub(r'\\.|"', _escaped_quote, token["double"]) + '"'
    if token["single"] is not None:
        return '"' + re.sub(r'[\\"]', r"\\\g<0>", token["single"]) + '"'
    return "-" if token["minus"] else "" if token["unseen"] else token[0]


def _escaped_quote(found: re.Match[str]) -> str:
    return '\\"' if found[0][-1] in f'"{_DOUBLE}' else found[0]
