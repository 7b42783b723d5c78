"""JSON and YAML as plain trees of text, with their size, depth and aliases bounded before they are built."""

import json
import re
from collections.abc import Iterable

from mcp_server.kernel import Refusal
from mcp_server.words import msg, public

MOST_CHARACTERS = 100_000
MOST_DEPTH = 20
MOST_VALUES = 10_000

Tree = str | list["Tree"] | dict[str, "Tree"] | bool | None

_FENCE = re.compile(r"^ {0,3}```.*$", re.MULTILINE)
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{},]')
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"), "") | dict.fromkeys(map(ord, "\xa0\u202f"), " ")


def read_document(text: str) -> Tree:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(msg("pasted-too-long", limit=public(MOST_CHARACTERS)))
    text = text.translate(_INVISIBLE)
    # A chat has words around its fence.
    parts = _FENCE.split(text)
    text = parts[1] if len(parts) == 3 else text
    return _json(text) if text.lstrip().startswith(("{", "[")) else read_yaml(text)


def _json(text: str) -> Tree:
    depth = 0
    for count, token in enumerate(_JSON_TOKEN.finditer(text)):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MOST_DEPTH or count > 3 * MOST_VALUES:
            raise Refusal(msg("pasted-too-tangled"))
    try:
        tree: Tree = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal(msg("pasted-broken", line=public(error.lineno))) from error
    return tree


def read_yaml(text: str, most_characters: int = MOST_CHARACTERS, *, compiled: bool = False) -> Tree:
    """The `compiled` parser is for many files: it is much quicker, and reads further ahead."""
    import yaml

    # These loaders know no tags and no types, so they build nothing but text, lists and mappings.
    loader = yaml.CBaseLoader if compiled and yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        _bound_yaml(yaml.parse(text, loader), most_characters)
        tree: Tree = yaml.load(text, loader)
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal(msg("pasted-broken", line=public(mark.line + 1 if mark else 1))) from error
    return tree


def _bound_yaml(events: Iterable[object], most_characters: int) -> None:
    """An alias counts as all that it stands for, in values and in characters."""
    import yaml

    values = characters = 0
    opened: list[tuple[str | None, int, int]] = []
    anchors: dict[str | None, tuple[int, int]] = {}
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = opened.pop()
            anchors[anchor] = values - values_before, characters - characters_before
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = 1, len(event.value)
            values, characters = values + 1, characters + len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            # One that is still open would hold itself.
            more_values, more_characters = anchors.get(event.anchor, (MOST_VALUES, 0))
            values, characters = values + more_values, characters + more_characters
        if len(opened) > MOST_DEPTH or values > MOST_VALUES or characters > most_characters:
            raise Refusal(msg("pasted-too-tangled"))
