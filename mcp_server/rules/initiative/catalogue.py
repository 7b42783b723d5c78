"""Ready gear and opponents."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from mcp_server.caching import cached
from mcp_server.kit import DiceText, Item, Name, Table, fold, glossary, in_language, words
from mcp_server.rules.common.catalogue import Catalogue, Entry, listed
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.packs import Shelf
from mcp_server.rules.initiative.arguments import HIGHEST_VALUE
from mcp_server.rules.initiative.names import VALUES
from mcp_server.rules.initiative.rulings import RULES

_DATA = Path(__file__).with_name("data")
_BEFORE_A_DETAIL = re.compile(r" (?:of|with|from|made|aus|mit|von|vom|des|der) | ?[(,]")
_EVERYDAY = ("horse", "mule", "commoner")
"""Opponents whose names release 1.0 took for a sheet of the narrator's own."""


class Gear(Entry):
    tags: tuple[Name, ...] = Field((), max_length=20)
    damage: Annotated[tuple[DiceText, ...], BeforeValidator(listed)] = ()
    """In both languages where the dice come with words."""
    delay: int | None = Field(None, ge=1, le=100)
    range: float | None = Field(None, ge=0.5, le=10_000)

    def complete(self, item: Item, language: str) -> Item:
        """Fill in what the item leaves out."""
        item.damage = item.damage or in_language(self.damage, language) or None
        item.range = item.range or self.range
        item.tags = [*item.tags, *(tag for tag in self.tags if not item.tags or tag == "shield")]
        item.tags = list(dict.fromkeys(item.tags))
        if self.delay:
            item.figures.setdefault("delay", self.delay)
        return item


class Opponent(Entry):
    tags: tuple[Name, ...] = Field((), max_length=20)
    hp: int = Field(ge=1, le=10_000)
    armor: int = Field(0, ge=0, le=100)
    gear: tuple[Name, ...] = Field((), max_length=100)
    values: dict[Annotated[str, VALUES], Annotated[int, Field(ge=1, le=HIGHEST_VALUE)]] = Field(
        default_factory=dict
    )


GEAR = Catalogue("item", Gear, _DATA / "gear.toml", plural_s=True)
OPPONENTS = Catalogue("opponent", Opponent, _DATA / "opponents.toml", plural_s=True)
GEAR_SHELF, OPPONENT_SHELF = Shelf(RULES, "gear", GEAR), Shelf(RULES, "opponents", OPPONENTS)


def weapon_like(table: Table, name: str) -> Gear | None:
    """The ready weapon that a name ends in: a "rusty dagger" is a dagger, a "Jagdbogen" a bow."""
    *before, last = words(name) or [""]
    gear = GEAR_SHELF.of(table)
    for ending in (" ".join([*before[-1:], last]), last):
        if (found := gear.named(ending)) and found.damage:
            return found
    return next((entry for entry in gear.ending_a_compound(last) if entry.damage), None)


@cache
def _longest_first(kind: str) -> list[tuple[str, str]]:
    """The glossary's spellings, each with its id."""
    listed = [(spelling, key) for key, spellings in glossary(kind).items() for spelling in spellings]
    return sorted(listed, key=lambda each: (len(each[0]), each[1]), reverse=True)


@cache
def _ranks_by_words(kind: str) -> dict[tuple[str, ...], int]:
    return {words(spelling): at for at, (spelling, _) in reversed(list(enumerate(_longest_first(kind))))}


@cache
def _german_nouns(kind: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for spelling, key in _longest_first(kind):
        if spelling[0].isupper():
            found.setdefault(fold(spelling), key)
    return found


def also_called(name: str, kind: str = "ini_gear_like") -> str | None:
    """The id of the ready gear that an everyday name means: a "rusty mail shirt" is chain mail."""
    own, ranks = words(name), _ranks_by_words(kind)
    fitting = [ranks[ending] for ending in (own[-1:], own[-2:]) if ending in ranks]
    return _longest_first(kind)[min(fitting)][1] if fitting else None


def gear_like(table: Table, name: str) -> Gear | None:
    key = also_called(name)
    return weapon_like(table, name) or (GEAR_SHELF.of(table)[key] if key else None)


def akin_to(table: Table, name: str) -> Gear | None:
    """The ready gear that comes closest: a harpoon is much like a spear, an "Eichenstab" a staff."""
    head = _BEFORE_A_DETAIL.split(name, maxsplit=1)[0]
    if head != name and (found := gear_like(table, head)):
        return found
    key = also_called(head, "ini_gear_akin") or _armor_by_material(head) or _ending_a_compound(head)
    return GEAR_SHELF.of(table)[key] if key else None


def by_its_size(table: Table, name: str, like: Gear | None) -> Gear | None:
    """A "great axe" or a "Zweihandaxt" has the figures of the two-handed weapon."""
    shelf = GEAR_SHELF.of(table)
    if not any(like is shelf[key] for key in ("sword", "axe", "mace")):
        return like
    head = " " + " ".join(words(_BEFORE_A_DETAIL.split(name, maxsplit=1)[0]))
    sizes = "|".join(" ".join(words(size)) for size in glossary("ini_size")["big"])
    is_big = re.search(rf" (?:{sizes})(?:e[mnrs]? | |\w+$)", head)
    return shelf["greatsword"] if is_big else like


def _ending_a_compound(name: str) -> str | None:
    last, nouns = words(name)[-1], _german_nouns("ini_gear_akin")
    return next((nouns[last[at:]] for at in range(len(last)) if last[at:] in nouns), None)


@cached()
def _armor_by_material(name: str) -> str | None:
    """A "quilted coat" or a "Kettenweste". Armor that names no known material is the lightest."""
    text, worn = fold(name).removesuffix(fold("Ausrüstung")), glossary("ini_worn")
    is_armor, is_clothing = (text.endswith(tuple(map(fold, worn[kind]))) for kind in ("armor", "clothing"))
    materials = glossary("ini_material").items() if is_armor or is_clothing else ()
    made_of = (key for key, spellings in materials if any(fold(each) in text for each in spellings))
    return next(made_of, "leather_armor" if is_armor else None)


def complete_item(table: Table, item: Item) -> Item:
    is_whole = item.damage and "delay" in item.figures and item.tags
    known = None if is_whole else GEAR_SHELF.of(table).named(item.name)
    return known.complete(item, table.settings.language) if known else item


def opponent(table: Table, name: str) -> Opponent | None:
    shelf = OPPONENT_SHELF.of(table)
    key = shelf.find(name)
    is_new = key in _EVERYDAY and shelf[key] is OPPONENTS[key]
    return shelf[key] if key and (not is_new or options.is_on(table, "common_sense")) else None
