"""The languages that settings are written in, each as strict as the clients that read it."""

import json
import tomllib
from collections.abc import Callable, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError
from tomlkit.items import InlineTable

from mcp_server.cli.clients import jsonc
from mcp_server.parsing import load_toml

MOST_TOML_CHARACTERS = 1_000_000
_PASTED = {"`": "a Markdown fence", "\u00a0": "a non-breaking space"} | dict.fromkeys(
    "“”„‘’", "a curly quote"
)


class Invalid(ValueError):
    """Its text continues a sentence whose subject is the file."""


def _invalid(language: str, text: str, line: int, column: int, reason: str) -> Invalid:
    """The line itself is not repeated, since it may hold a key."""
    found = "".join(text.split("\n")[line - 1 : line])[column - 1 : column]
    cause = f"there is {_PASTED[found]}" if found in _PASTED else reason
    return Invalid(f"is not valid {language} at line {line}, column {column}: {cause}")


@dataclass(frozen=True)
class Json:
    comments: bool = False
    trailing_commas: bool = False
    byte_order_mark: bool = False

    def loads(self, text: str) -> Any:
        try:
            return jsonc.loads(text)
        except json.JSONDecodeError as error:
            raise _invalid("JSON", text, error.lineno, error.colno, error.msg) from error

    def dumps(self, content: dict[str, Any]) -> str:
        return json.dumps(content, indent=2) + "\n"

    def unreadable(self, text: str) -> str | None:
        """What the text has that we forgive and the client does not."""
        if self._readable(text) == text:
            return None
        return "trailing commas or non-breaking spaces" if self.comments else "comments or trailing commas"

    def with_entry(self, text: str, section: str, name: str, entry: dict[str, Any]) -> str:
        return jsonc.with_value(self._readable(text), (section, name), entry)

    def _readable(self, text: str) -> str:
        if self.trailing_commas or jsonc.plain(text) == text:
            return text
        return jsonc.plain_but_for_comments(text) if self.comments else self.dumps(jsonc.loads(text))


@dataclass(frozen=True)
class Toml:
    byte_order_mark: ClassVar[bool] = True

    def loads(self, text: str) -> Any:
        if len(text) > MOST_TOML_CHARACTERS:
            raise Invalid(f"is longer than {MOST_TOML_CHARACTERS:,} characters")
        lines = text.replace("\r\n", "\n")
        try:
            return _reader_of(lines)(lines)
        except ParseError as error:
            reason = str(error).rpartition(" at line ")[0]
            raise _invalid("TOML", lines, error.line, error.col + 1, reason) from error
        except TOMLKitError as error:
            raise Invalid(f"is not valid TOML: {str(error).rstrip('.')}") from error

    def dumps(self, content: dict[str, Any]) -> str:
        return tomlkit.dumps(content)

    def unreadable(self, text: str) -> None:
        return None

    def with_entry(self, text: str, section: str, name: str, entry: dict[str, Any]) -> str:
        """Tables can be spread over a file in many ways, so an edit counts only if it reads back right."""
        read = _reader_of(text)
        content = read(text)
        servers = content.get(section) or {}
        wanted = content | {section: servers | {name: entry}}
        lines = text.replace("\r\n", "\n")
        appended = f"{lines.rstrip()}\n\n".lstrip() + self.dumps({section: {name: entry}})
        edits: list[Callable[[], str]] = [lambda: appended, lambda: _edited(lines, content, wanted)]
        for edit in edits:
            with suppress(TOMLKitError, ValueError):
                if repr(_sorted(read(edited := edit()))) == repr(_sorted(wanted)):
                    return edited.replace("\n", "\r\n") if "\r\n" in text else edited
        raise Invalid(f"has [{section}] in a form that cannot be changed safely")


def _reader_of(text: str) -> Callable[[str], dict[str, Any]]:
    """Python's own where it will do, as a second opinion on edits. Codex also reads TOML 1.1."""
    try:
        load_toml(text)
    except tomllib.TOMLDecodeError:
        return lambda newer: tomlkit.parse(newer).unwrap()
    return load_toml


def _sorted(value: Any) -> Any:
    """For comparing by `repr`, since TOML's nan is not equal to itself."""
    return {key: _sorted(value[key]) for key in sorted(value)} if isinstance(value, dict) else value


def _edited(text: str, content: dict[str, Any], wanted: dict[str, Any]) -> str:
    document = tomlkit.parse(text)
    _change(document, content, wanted)
    return document.as_string()


def _change(table: MutableMapping[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    """Key by key, so that the comments between them stay."""
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            _change(table[key], old[key], value)
        elif key not in old or repr(old[key]) != repr(value):
            table[key] = _inline(value) if isinstance(value, dict) else value
    for key in old.keys() - new.keys():
        del table[key]


def _inline(values: dict[str, Any]) -> InlineTable:
    table = tomlkit.inline_table()
    table.update({key: _inline(each) if isinstance(each, dict) else each for key, each in values.items()})
    return table
