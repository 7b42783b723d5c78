"""The sheet config that a module's JavaScript spells out. It is read as data, and none of it is run."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from mcp_server.parsing import MOST_DEPTH, load_json

MOST_TOKENS = 200_000

SETS_CONFIG = re.compile(r"^[^\S\n]*+game\.pbta\.sheetConfig\s*+=(?!=)", re.MULTILINE)
_TOKEN = re.compile(
    r"""(?P<comment>//.*+|/\*[\s\S]*?(?:\*/|\Z))"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|`(?:[^`\\]++|\\.)*+`?|-?[\w$.]++|\S"""
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")
_JSON_WORD = re.compile(r"true|false|null|-?(?:0|[1-9][0-9]{0,8})")
_LOCALIZE = ("game.i18n.localize", "(")


def config_in(script: str, localize: Callable[[str], str | None]) -> Any:
    """A value that needs computing becomes null. Raises `ValueError` if the roll does."""
    start = SETS_CONFIG.search(script)
    tokens = _tokens(script, start.end()) if start else iter(())
    if next(tokens, "") != "{":
        raise ValueError("not an object")
    written, opened = ["{"], ["{"]
    key = ""
    value: list[str] = []
    in_code = 0
    for token in tokens:
        if in_code or token == "(" or (value and token in "{["):
            in_code += (token in "({[") - (token in ")}]")
            value.append(token)
        elif token == ":" and opened[-1] == "{" and not key and value:
            key, value = json.dumps(_string(value[0]) or value[0]) + ":", []
        elif token in "{[":
            written += [_comma(written), key, token]
            opened, key = [*opened, token], ""
            if len(opened) > MOST_DEPTH:
                raise ValueError("too deep")
        elif token in ",}]":
            if value and (key or opened[-1] == "["):
                written += [_comma(written), key, _json(value, localize)]
            key, value = "", []
            if token != ",":
                written.append(token)
                opened.pop()
            if not opened:
                break
        else:
            value.append(token)
    config = load_json("".join(written))
    if not (config.get("rollFormula") and config.get("rollResults")):
        raise ValueError("no roll")
    return config


def _tokens(script: str, start: int) -> Iterator[str]:
    for _, token in zip(range(MOST_TOKENS), _TOKEN.finditer(script, start), strict=False):
        if not token["comment"]:
            yield token[0]


def _comma(written: list[str]) -> str:
    return "" if written[-1] in ("{", "[") else ","


def _json(value: list[str], localize: Callable[[str], str | None]) -> str:
    if len(value) == 1:
        return value[0] if _JSON_WORD.fullmatch(value[0]) else json.dumps(_string(value[0]))
    # Formatters put a comma after the last argument.
    if tuple(value[:2]) == _LOCALIZE and value[3:] in ([")"], [",", ")"]):
        return json.dumps(localize(_string(value[2]) or ""))
    return "null"


def _string(token: str) -> str | None:
    if token[0] not in "\"'`" or (token[0] == "`" and "${" in token):
        return None
    return _ESCAPE.sub(_unescaped, token[1:-1])


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else " " if escape[2] in "nrt" else escape[2]
