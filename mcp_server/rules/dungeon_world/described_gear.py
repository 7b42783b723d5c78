"""Gear that the catalogue has under no such name, but whose name says what it is."""

import re
from functools import cache

from mcp_server.caching import cached
from mcp_server.kit import Item, Table, fold, glossary, msg, public, words
from mcp_server.rules.common.counted_names import split_count
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.tags import is_a_known_tag, traits
from mcp_server.rules.common.once import once_a_call
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Gear

PACKS = {"food": "dungeon_rations", "ammo": "bundle_of_arrows"}
MOST_WORDS = 6
_BRACKETED = re.compile(r"([^()]+?) ?\(([^()]+)\)")
_AFTER_THE_NOUN = re.compile(
    r" (?:of|with|from|for|mit|aus|von|vom|für|des|der|called|named|namens|genannt) |[(,+]", re.IGNORECASE
)
_NUMBER = re.compile(r"\b[1-9]\d{0,2}\b")


def complete(table: Table, item: Item) -> None:
    """For an item that came without tags."""
    if _is_useless(item.name):
        return
    bracketed = _BRACKETED.fullmatch(item.name)
    aside = [part.strip() for part in bracketed[2].split(",")] if bracketed else []
    stated = list(filter(is_a_known_tag, aside))
    if not traits(stated).numbers and (portions := portions_in(item.name, item.count)):
        item.name = bracketed[1] if bracketed and _NUMBER.search(bracketed[2]) else item.name
        item.tags = list(library.gear(table)[portions[0]].tags)
        supplies.fill_to(item, supplies.kind_in(item), portions[1])
        return
    if bracketed and stated == aside:
        item.name = bracketed[1]
    entry = _listed_noun(table, item.name)
    item.tags = list(dict.fromkeys([*(_tags_beside(entry, stated) if entry else ()), *stated]))
    if entry:
        table.advise(msg("dw-gear-counts-as", said=public(item.name), item=terms.of("gear", entry)))


def complete_tagged(table: Table, item: Item) -> None:
    """A tag such as "3 rations" counts meals, and a remedy heals whatever else is said of it."""
    for tag in item.tags:
        if meals := meals_in(tag):
            item.tags = [*(each for each in item.tags if each != tag), "ration", f"{meals} uses"]
            break
    entry, given = library.gear_named(table, item.name), traits(item.tags).numbers
    if entry and traits(entry.tags).numbers["heal"] and not given["heal"]:
        item.tags = list(dict.fromkeys([*item.tags, *_tags_beside(entry, item.tags)]))


def meals_in(tag: str) -> int | None:
    count, name = split_count(tag)
    return count if fold(name) in _spellings("food") else None


@cached()
def portions_in(name: str, count: int) -> tuple[str, int] | None:
    """The catalogue's pack and so many portions, in "food for 4 days" or "quiver with 6 arrows"."""
    kind = next((key for key in PACKS if not set(words(name)).isdisjoint(_spellings(key))), None)
    number = _NUMBER.search(name)
    if kind is None or not (number or count > 1):
        return None
    return PACKS[kind], count * int(number[0] if number else 1)


def _tags_beside(entry: Gear, stated: list[str]) -> list[str]:
    """Those of the catalogue that give no figure which was stated."""
    measured = traits(stated).numbers.keys()
    return [tag for tag in entry.tags if measured.isdisjoint(traits([tag]).numbers)]


@cache
def _spellings(key: str) -> tuple[str, ...]:
    return tuple(map(fold, glossary("dw_describing")[key]))


@cached()
def _is_useless(name: str) -> bool:
    stems = {word.removesuffix(end) for word in words(name) for end in ("", "e", "er", "es", "en")}
    return not stems.isdisjoint(_spellings("useless")) or fold(name).startswith("spielzeug")


@cached()
def _nouns(name: str) -> tuple[str, ...]:
    said = words(_AFTER_THE_NOUN.split(name)[0] or name)[-MOST_WORDS:]
    nouns = [" ".join(said[at:]) for at in range(len(said))]
    nouns += [ending for ending in _spellings("ending") if said[-1].endswith(ending)]
    return tuple(noun for noun in nouns if noun not in _spellings("doubtful"))


@once_a_call
def _listed_noun(table: Table, name: str) -> Gear | None:
    """The dagger in "rusty dagger of the duke" or "Silberdolch", if it is gear that does something."""
    entry = next(filter(None, (library.gear_named(table, noun) for noun in _nouns(name))), None)
    if entry is None or entry.coins is None:
        return None
    read = traits(entry.tags)
    return entry if read.is_melee or read.is_ranged or set(read.numbers) - {"weight"} else None
