"""What a campaign keeps besides its characters."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from pydantic import Field

from mcp_server.caching import MEGABYTE, cached
from mcp_server.kernel.names import Vocabulary
from mcp_server.kernel.stored import Stored, WithBlocks
from mcp_server.words import Fields

SETTINGS, ROSTER, SCENE, UNDONE = "settings", "roster", "scene", "undone"

DERIVED_BYTES = 10_000
"""Roughly what `Settings.derived` grows to."""

FREE = "free"
"""The kind of scene that no rule set runs."""


def character_key(character_id: str) -> str:
    return f"character:{character_id}"


class Scene(WithBlocks):
    kind: str = FREE
    rules: str | None = None
    participants: list[str] = Field(default_factory=list)
    """Character ids, in the order in which they joined."""
    clock: int = 0
    """Game seconds since the campaign began."""


class Settings(Stored):
    """Parsed once and shared between calls: change a copy."""

    rules: list[str]
    packages: dict[str, str] = Field(default_factory=dict)
    """By rule set, for those that are plug-ins: what to install."""
    language: str = "en"
    options: Fields = Field(default_factory=dict)
    numbers: dict[str, Fields] = Field(default_factory=dict)
    """The table's overrides of each rule set's numbers."""
    chapter: int = 1
    seed_hash: str = ""
    seed_chosen: bool = False
    sealed_at: int = 0
    """The entry that last revealed a seed."""
    ended: bool = False
    begun_under: int = 1
    """The rules version that made the campaign. Behaviour added after it is off until the GM sets it."""

    @cached_property
    def derived(self) -> dict[type, Any]:
        """Typed views of `options` and `numbers`, kept because every call reads them."""
        return {}


class Roster(Stored):
    """Who exists, so that a name is found without loading any sheet. Shared like `Settings`."""

    names: dict[str, str] = Field(default_factory=dict)
    players: list[str] = Field(default_factory=list)
    """The player characters."""
    ever_added: int = 0
    leaders: dict[str, str] = Field(default_factory=dict)
    """By follower."""

    @property
    def next_id(self) -> str:
        return f"c{self.ever_added + 1}"

    def has_given_out(self, character_id: str) -> bool:
        number = character_id.removeprefix("c")
        return number.isdecimal() and int(number) <= self.ever_added

    @cached_property
    def open(self) -> frozenset[str]:
        """Those whose sheets players see."""
        return frozenset([*self.players, *self.leaders])

    def played_with(self, ids: Collection[str]) -> list[str]:
        """The player characters among these, and then their followers."""
        own = [key for key in self.players if key in ids]
        return own + [follower for follower, leader in self.leaders.items() if leader in own]

    @cached_property
    def ids(self) -> dict[str, str]:
        """By the name exactly as it is written, which is how most calls give it."""
        return {name: key for key, name in self.names.items()}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        names = {key: [name] for key, name in self.names.items()}
        return Vocabulary("character", names, ids_are_names=False, are_made_up=True)


class Undone(Stored):
    entries: list[int] = Field(default_factory=list)


@cached(4 * MEGABYTE, result_bytes=lambda _: DERIVED_BYTES)
def read_settings(stored: str) -> Settings:
    return Settings.model_validate_json(stored)


@cached(6 * MEGABYTE, per_character=30)
def read_roster(stored: str | None) -> Roster:
    return Roster.model_validate_json(stored or "{}")
