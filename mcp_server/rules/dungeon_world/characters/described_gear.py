"""Gear that the catalogue has under no such name, but whose name says what it is."""

import re

from mcp_server.kit import Item, Table, fold, glossary, msg, public, words
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.tags import is_a_known_tag, traits
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Gear

PACKS = {"food": "dungeon_rations", "ammo": "bundle_of_arrows"}
MOST_WORDS = 6
_BRACKETED = re.compile(r"([^()]+?) ?\(([^()]+)\)")
_AFTER_THE_NOUN = re.compile(r" (?:of|with|from|for|mit|aus|von|vom|für|des|der) |[(,]", re.IGNORECASE)
_NUMBER = re.compile(r"\b[1-9]\d{0,2}\b")


def complete(table: Table, item: Item) -> None:
    bracketed = _BRACKETED.fullmatch(item.name)
    aside = [part.strip() for part in bracketed[2].split(",")] if bracketed else []
    stated = list(filter(is_a_known_tag, aside))
    if _is_useless(item.name):
        return
    if not any(traits(stated).numbers.values()) and _fill_with_portions(table, item):
        item.name = bracketed[1] if bracketed and _NUMBER.search(bracketed[2]) else item.name
        return
    if entry := _listed_noun(table, item.name):
        measured = traits(stated).numbers
        kept = [tag for tag in entry.tags if measured.keys().isdisjoint(traits([tag]).numbers)]
        item.tags = kept
    if bracketed and stated:
        item.name = bracketed[1] if stated == aside else item.name
        item.tags = list(dict.fromkeys([*item.tags, *stated]))
    if entry:
        table.advise(msg("dw-gear-counts-as", said=public(item.name), item=terms.of("gear", entry)))


def _spellings(key: str) -> tuple[str, ...]:
    return tuple(map(fold, glossary("dw_describing")[key]))


def _is_useless(name: str) -> bool:
    stems = {word.removesuffix(end) for word in words(name) for end in ("", "e", "er", "es", "en")}
    return not stems.isdisjoint(_spellings("useless")) or fold(name).startswith("spielzeug")


def _fill_with_portions(table: Table, item: Item) -> bool:
    """As in "dumplings (3 rations)", "food for 4 days" or "quiver with 6 arrows"."""
    kind = next((key for key in PACKS if not set(words(item.name)).isdisjoint(_spellings(key))), None)
    number = _NUMBER.search(item.name)
    if kind is None or not (number or item.count > 1):
        return False
    item.tags = list(library.gear(table)[PACKS[kind]].tags)
    supplies.fill_to(item, supplies.kind_in(item), item.count * int(number[0] if number else 1))
    return True


def _listed_noun(table: Table, name: str) -> Gear | None:
    """The dagger in "rusty dagger of the duke" or "Silberdolch", if it is gear that does something."""
    said = words(_AFTER_THE_NOUN.split(name)[0])[-MOST_WORDS:]
    nouns = [" ".join(said[at:]) for at in range(len(said))]
    nouns += [ending for ending in _spellings("ending") if said[-1].endswith(ending)]
    listed = (library.gear_named(table, noun) for noun in nouns if noun not in _spellings("doubtful"))
    entry = next(filter(None, listed), None)
    if entry is None or entry.coins is None:
        return None
    read = traits(entry.tags)
    return entry if read.is_melee or read.is_ranged or set(read.numbers) - {"weight"} else None
