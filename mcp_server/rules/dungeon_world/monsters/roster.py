"""The book's monsters, kept in settings/ with one file for each of its chapters."""

import tomllib
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, field_validator

from mcp_server.dice import parse
from mcp_server.kernel.names import fold, words
from mcp_server.language import current_language
from mcp_server.rules.dungeon_world.monsters.model import Monster, spellings
from mcp_server.rules.dungeon_world.monsters.tags import any_tag, known_tag


class _Text(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    plural: str
    aliases: tuple[str, ...] = ()
    attack: str = ""
    qualities: tuple[str, ...] = ()
    instinct: str = Field(min_length=1)
    moves: tuple[str, ...] = Field(min_length=1)


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    setting: str
    hp: PositiveInt | None = None
    armor: int = Field(default=0, ge=0)
    damage: str | None = None
    attack_tags: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    en: _Text
    de: _Text

    @field_validator("damage")
    @classmethod
    def _canonical_dice(cls, damage: str) -> str:
        return str(parse(damage))

    @field_validator("tags", "attack_tags")
    @classmethod
    def _known_tags(cls, tags: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := [tag for tag in tags if not known_tag(tag)]:
            raise ValueError(f"not in tags.toml: {unknown}")
        return tags

    @property
    def names(self) -> list[str]:
        return [name for text in (self.en, self.de) for name in (text.name, text.plural, *text.aliases)]

    @property
    def text(self) -> _Text:
        return self.de if current_language() == "de" else self.en

    def monster(self) -> Monster:
        return Monster(
            **self.model_dump(exclude={"setting", "en", "de"}),
            **self.text.model_dump(exclude={"plural", "aliases"}),
        )


def find_monster(name: str) -> Monster | None:
    """The monster of exactly this name, singular or plural, in either language. Never a near match."""
    entry = _entries_by_name().get(fold(name))
    return entry.monster() if entry else None


def monster_names() -> list[str]:
    return sorted((entry.text.name for entry in _entries()), key=fold)


def names_by_setting() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for entry in _entries():
        found.setdefault(entry.setting, []).append(entry.text.name)
    return {setting: sorted(names, key=fold) for setting, names in found.items()}


def search_monsters(query: str) -> list[Monster]:
    """The monster of that name, then those with the query in their name, then by tag or setting."""
    asked = words(query)
    exact = _entries_by_name().get(fold(query))
    ranked = []
    for entry in _entries():
        names, labels = _search_terms()[entry.id]
        if entry is exact:
            ranked.append((0, entry))
        elif all(_in_name(word, names) for word in asked):
            ranked.append((1, entry))
        elif all(word in labels or _in_name(word, names) for word in asked):
            ranked.append((2, entry))
    return [entry.monster() for _, entry in sorted(ranked, key=lambda pair: (pair[0], pair[1].id))]


def _in_name(word: str, names: set[str]) -> bool:
    """Names are often compounds, so "wolf" finds the werewolf; but "ant" must not find the manticore."""
    if len(word) < 3:
        return word in names
    return any(name.startswith(word) or name.endswith(word) or f"{name}s" == word for name in names)


@cache
def _entries() -> list[_Entry]:
    return [
        _Entry(id=monster_id, setting=path.stem, **entry)
        for path in sorted(Path(__file__).with_name("settings").glob("*.toml"))
        for monster_id, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
    ]


@cache
def _entries_by_name() -> dict[str, _Entry]:
    return {key: entry for entry in _entries() for name in entry.names for key in spellings(name)}


@cache
def _search_terms() -> dict[str, tuple[set[str], set[str]]]:
    terms = {}
    for entry in _entries():
        labels = [name for tag in map(any_tag, entry.tags) for name in tag.names]
        terms[entry.id] = (
            set(words(" ".join(entry.names))),
            set(words(" ".join((entry.setting, *labels)))),
        )
    return terms
