"""Game content as TOML: its models, the files that ship with a rule set, and overriding their numbers."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict

from mcp_server.words import Fields


class Content(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@cache
def read_data(path: Path) -> Fields:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def merged(defaults: Mapping[str, Any], overrides: Mapping[str, Any]) -> Fields:
    both = {**defaults, **overrides}
    for key, value in overrides.items():
        if isinstance(value, dict) and isinstance(defaults.get(key), dict):
            both[key] = merged(defaults[key], value)
    return both


def by_path(numbers: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, object]]:
    """Nested tables as pairs such as ("chase.catch", 2)."""
    for key, value in numbers.items():
        if isinstance(value, dict):
            yield from by_path(value, f"{above}{key}.")
        else:
            yield above + key, value


class Numbers(Content):
    """The figures of our own rulings. A table overrides them under `[<rules>.numbers]` in a content pack."""

    rules: ClassVar[str]
    file: ClassVar[Path]

    @classmethod
    def with_overrides(cls, overrides: Mapping[str, Any]) -> Self:
        return cls.model_validate(merged(read_data(cls.file), overrides))
