"""The Fluent messages of one language. Each is parsed on first use, since a call needs only a few."""

import re
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from babel.plural import PluralRule
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType
from fluent.syntax import ast

from mcp_server.caching import cached
from mcp_server.words.files import files_named, roots
from mcp_server.words.phrases import Term
from mcp_server.words.wording import FACT

# Fluent guards against messages that blow up. Ours are trusted, and a list of 100 names is past its bound.
resolver.MAX_PART_LENGTH = 1_000_000

_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n+ .*)*", re.MULTILINE)


class Filling(FluentType):
    """What goes into a blank: a selector sees a value, such as an id, and the reader sees `shown`."""

    shown: str

    def format(self, locale: object) -> str:
        return self.shown


class _Word(Filling, str):  # type: ignore[misc]
    pass


class _Count(Filling, float):
    pass


def _selected_by(value: object, shown: str) -> str | float:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    return value.id if isinstance(value, Term) else shown


def _filling(value: str | float, shown: str) -> Filling:
    made = _Word(value) if isinstance(value, str) else _Count(value)
    made.shown = shown
    return made


def _shown(value: Any) -> str:
    return value.shown if isinstance(value, Filling) else str(value)


def _signed(number: Any) -> str:
    return _shown(number) if _shown(number).startswith("-") else f"+{_shown(number)}"


def _capital(text: Any) -> str:
    return _shown(text)[:1].upper() + _shown(text)[1:]


@dataclass(frozen=True, eq=False)
class Wording:
    pattern: Any
    blanks: frozenset[str]
    selectors: frozenset[str]


class _Bundle(FluentBundle):
    def _get_babel_locale(self) -> Any:
        # Babel's whole locale costs 4 MB, and only its plural rule is needed, which our languages share.
        return SimpleNamespace(plural_form=PluralRule({"one": "i is 1 and v is 0"}))


class Catalogue:
    def __init__(self, language: str, sources: Mapping[str, str]) -> None:
        self.sources = sources
        functions: dict[str, Any] = {"SIGNED": _signed, "CAPITAL": _capital}
        self._bundle = _Bundle([language], functions, use_isolating=False)
        self._parsed: dict[str, dict[str, Wording]] = {}
        self._parsing = threading.RLock()

    def wordings(self, message_id: str) -> Mapping[str, Wording]:
        """Empty for an unknown id, which only a journal from elsewhere can hold."""
        if message_id not in self._parsed and message_id in self.sources:
            with self._parsing:
                self._parsed[message_id] = self._parse(message_id)
        return self._parsed.get(message_id, {})

    def fill(self, wording: Wording, values: Mapping[str, object], shown: Mapping[str, str]) -> str:
        """By blank: the value, which chooses among variants, and the words for it."""
        choosing = [(name, _selected_by(values[name], shown[name])) for name in wording.selectors]
        return self._filled(wording, tuple(shown.items()), tuple(choosing))

    @cached(per_character=4)
    def _filled(
        self,
        wording: Wording,
        shown: tuple[tuple[str, str], ...],
        choosing: tuple[tuple[str, str | float], ...],
    ) -> str:
        """Kept, since a fight says the same few things again and again."""
        blanks: dict[str, Any] = dict(shown)
        blanks |= {name: _filling(value, blanks[name]) for name, value in choosing}
        # Not `format_pattern`, which would write numbers in its own way.
        scope = resolver.ResolverEnvironment(self._bundle, [], resolver.CurrentEnvironment(blanks))
        return str(wording.pattern(scope))

    def _parse(self, message_id: str) -> dict[str, Wording]:
        resource = FluentResource(self.sources[message_id])
        entry = resource.body[0]
        if not isinstance(entry, ast.Message) or len(resource.body) > 1:
            raise ValueError(f"The message {message_id} is not valid Fluent.")
        self._bundle.add_resource(resource)
        compiled = self._bundle.get_message(message_id)
        found = {FACT: self._wording(entry.value, compiled.value)} if entry.value else {}
        return found | {
            each.id.name: self._wording(each.value, compiled.attributes[each.id.name])
            for each in entry.attributes
        }

    def _wording(self, source: ast.Pattern, compiled: Any) -> Wording:
        blanks: set[str] = set()
        selectors: set[str] = set()
        for node in _nodes(source):
            if isinstance(node, ast.VariableReference):
                blanks.add(node.id.name)
            elif isinstance(node, ast.SelectExpression) and isinstance(node.selector, ast.VariableReference):
                selectors.add(node.selector.id.name)
            elif isinstance(node, ast.MessageReference):
                quoted = self.wordings(node.id.name)[node.attribute.name if node.attribute else FACT]
                blanks |= quoted.blanks
                selectors |= quoted.selectors
        return Wording(compiled, frozenset(blanks), frozenset(selectors))


def _nodes(node: object) -> Iterator[object]:
    yield node
    children = (
        node if isinstance(node, list) else vars(node).values() if isinstance(node, ast.BaseNode) else ()
    )
    for child in children:
        yield from _nodes(child)


def read_messages(path: Path) -> list[tuple[str, str]]:
    """Each id with its source."""
    return [(entry[1], entry[0]) for entry in _ENTRY.finditer(path.read_text(encoding="utf-8"))]


def catalogue(language: str) -> Catalogue:
    return _loaded(language, roots())


@cache
def _loaded(language: str, below: tuple[Path, ...]) -> Catalogue:
    # A plug-in need not be translated.
    paths = [*files_named("en.ftl", below[1:]), *files_named(f"{language}.ftl", below)]
    return Catalogue(language, dict(message for path in paths for message in read_messages(path)))
