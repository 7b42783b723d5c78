"""The book's monsters, kept in data/monsters/ with one file for each of its settings."""

from pydantic import Field, PositiveInt, field_validator

from mcp_server.kit import Term, fold, in_language, parse, term
from mcp_server.rules.common.catalogue import Catalogue, Entry, Texts
from mcp_server.rules.dungeon_world.content.library import DATA
from mcp_server.rules.dungeon_world.monsters.monster import Monster
from mcp_server.rules.dungeon_world.monsters.tags import known_tag

_NUMBERS = {"horde": "1d6+4", "group": "1d4+2"}


class ListedMonster(Entry):
    """The plurals are among its other names."""

    hp: PositiveInt | None = None
    armor: int = Field(default=0, ge=0)
    damage: str | None = None
    attack_tags: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    attack: Texts = ()
    qualities: tuple[Texts, ...] = ()
    instinct: Texts = Field(min_length=1)
    moves: tuple[Texts, ...] = Field(min_length=1)

    @field_validator("damage")
    @classmethod
    def _canonical_dice(cls, damage: str) -> str:
        return str(parse(damage))

    @field_validator("tags", "attack_tags")
    @classmethod
    def _known_tags(cls, tags: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := [tag for tag in tags if not known_tag(tag)]:
            raise ValueError(f"not in monster_tags.toml: {unknown}")
        return tags


ROSTER = Catalogue("opponent", ListedMonster, *sorted((DATA / "monsters").glob("*.toml")), spelt_umlauts=True)


def find_monster(name: str, language: str = "en") -> Monster | None:
    """The monster of exactly this name, singular or plural, in either language. Never a near match."""
    key = ROSTER.find(name)
    return _written_in(language, key) if key else None


def _written_in(language: str, key: str) -> Monster:
    entry = ROSTER[key]
    return Monster(
        **entry.model_dump(include={"hp", "armor", "damage", "attack_tags", "tags"}),
        id=key,
        name=in_language(entry.name, language),
        attack=in_language(entry.attack, language),
        qualities=tuple(in_language(quality, language) for quality in entry.qualities),
        instinct=in_language(entry.instinct, language),
        moves=tuple(in_language(move, language) for move in entry.moves),
    )


def setting_of(key: str) -> str:
    return ROSTER.file_of(key).stem


def habitats(language: str) -> dict[Term, list[tuple[str, str]]]:
    """By setting: each monster that can be fought, with dice for how many there are."""
    found: dict[Term, list[tuple[str, str]]] = {}
    for key, entry in ROSTER.items():
        number = next((dice for tag, dice in _NUMBERS.items() if tag in entry.tags), "1")
        if entry.hp:
            found.setdefault(term("dw_setting", setting_of(key)), []).append(
                (in_language(entry.name, language), number)
            )
    return found


def monster_names(language: str = "en", setting: str | None = None) -> list[str]:
    keys = (key for key in ROSTER if setting in (None, setting_of(key)))
    return sorted((in_language(ROSTER.names_of(key), language) for key in keys), key=fold)
