"""The GM's secret notes, clocks and places: taking them out for players, and checking a game without them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from mcp_server.archive.archive_file import BLANK
from mcp_server.kernel.open_action import OPEN_ACTION
from mcp_server.kernel.state import Changes
from mcp_server.parsing import load_json
from mcp_server.words import Fields

STORY_TOOLS = ("note", "tick_clock")

_INDEX = re.compile(r"(about|called|lately):")
_MAP = re.compile(r"\w+:steadings$")
_STORY = re.compile(rf"{_INDEX.pattern}|{_MAP.pattern}|note:|(notebook|story|whereabouts|clocks)$")
_STILL_TO_COME = ("steps", "front", "details")
_HARMLESS_ARGUMENTS = ("kind",)


def is_story(key: str) -> bool:
    return bool(_STORY.match(key))


def is_a_map(key: str) -> bool:
    """The one part of the story that rules read: what is for sale depends on it."""
    return bool(_MAP.match(key))


def as_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Veil:
    """Give it a journal's entries in their order, since it learns from each what is secret."""

    def __init__(self) -> None:
        self._names: set[str] = set()
        self._hidden_indexes: set[str] = set()
        self._holding_secrets: set[str] = set()

    def over(self, body: Fields, changes: Changes) -> tuple[Fields, Changes]:
        is_a_story_call = body["tool"] in STORY_TOOLS
        held_secrets = self._holding_secrets & changes.keys()
        veiled = {key: self._entity(key, text) for key, text in changes.items()}
        holding = {key for key in changes if veiled[key] != changes[key]}
        self._holding_secrets = (self._holding_secrets - held_secrets) | holding
        body = body | {"result": _result(body["result"])} if "result" in body else body
        if is_a_story_call and (held_secrets or holding or body.get("arguments", {}).get("secret")):
            # An index has the name in its key, and from now on in its lists.
            self._hidden_indexes |= set(filter(_INDEX.match, changes))
            body = _bare_call(body)
        return self._without_hints(body), {k: v for k, v in veiled.items() if k not in self._hidden_indexes}

    def _entity(self, key: str, text: str | None) -> str | None:
        if text is None or not (is_story(key) or key == OPEN_ACTION):
            return text
        stored = load_json(text)
        if key == OPEN_ACTION:
            base = {each: self._entity(each, inner) for each, inner in stored.get("base", {}).items()}
            veiled = self._without_hints(stored | ({"base": base} if base else {}))
        elif key.startswith("note:"):
            veiled = self._note(stored)
        else:
            veiled = self._open_part(stored)
        return text if veiled == stored else as_text(veiled)

    def _note(self, note: Fields) -> Fields:
        if not note.get("secret"):
            return note
        if note.get("kind") == "thread" and "about" in note:
            self._names.add(note["about"])
        return note | dict.fromkeys(note.keys() & {"text", "about"}, BLANK)

    def _open_part(self, value: Any) -> Any:
        if isinstance(value, dict):
            self._names.update(filter(None, [value.get("front")]))
            return {key: self._open_part(inner) for key, inner in value.items() if key not in _STILL_TO_COME}
        if not isinstance(value, list):
            return value
        for secret in filter(_is_marked, value):
            self._names.update(filter(None, (secret.get(key) for key in ("name", "front", "text"))))
        return [self._open_part(inner) for inner in value if not _is_marked(inner)]

    def _without_hints(self, holder: Fields) -> Fields:
        """Events for the GM that name a secret, such as the advice to tick a clock."""
        if not (self._names and "events" in holder):
            return holder
        return holder | {"events": [event for event in holder["events"] if not self._hints(event)]}

    def _hints(self, event: Fields) -> bool:
        texts = (part for part in _parts(event) if isinstance(part, str))
        return _is_for_the_gm(event) and any(name in text for text in texts for name in self._names)


def _parts(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _parts(inner)


def _is_marked(value: Any) -> bool:
    return isinstance(value, dict) and value.get("secret") is True


def _is_wrapped(value: Any) -> bool:
    return isinstance(value, dict) and value.get("$") == "secret"


def _is_for_the_gm(value: Fields) -> bool:
    return value.get("kind") == "advice" or any(map(_is_wrapped, _parts(value)))


def _result(result: Fields) -> Fields:
    clocks = [
        {key: value for key, value in clock.items() if not _is_wrapped(value)}
        for clock in result.get("clocks", ())
        if not _is_wrapped(clock)
    ]
    return dict(_blank_notes(result | ({"clocks": clocks} if "clocks" in result else {})))


def _blank_notes(value: Any) -> Any:
    if isinstance(value, list):
        return [_blank_notes(inner) for inner in value]
    if not isinstance(value, dict):
        return value
    if _is_marked(value) and "text" in value:
        return {"text": BLANK, "secret": True}
    return {key: _blank_notes(inner) for key, inner in value.items()}


def _bare_call(body: Fields) -> Fields:
    """What players saw of it is in its deed, its result and the entities."""
    arguments = {
        key: BLANK if isinstance(value, str | list) and key not in _HARMLESS_ARGUMENTS else value
        for key, value in body.get("arguments", {}).items()
    }
    result = {key: value for key, value in body.get("result", {}).items() if key in ("note", "clocks")}
    deed = {} if _is_for_the_gm(body.get("deed", {})) else body.get("deed", {})
    return body | {"arguments": arguments, "result": result, "events": [], "deed": deed}


def with_the_recorded_story(made: Changes, recorded: Changes) -> Changes:
    """What a rule made of a story with holes says nothing, so it gives way to what is recorded."""
    changes = {key: text for key, text in made.items() if not is_story(key)}
    changes |= {key: text for key, text in recorded.items() if is_story(key)}
    if (ours := made.get(OPEN_ACTION)) and (theirs := recorded.get(OPEN_ACTION)):
        action = load_json(ours)
        base = with_the_recorded_story(action.get("base", {}), load_json(theirs).get("base", {}))
        changes[OPEN_ACTION] = as_text(action | {"base": base})
    return changes
