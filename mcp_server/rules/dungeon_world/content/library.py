"""Finding content by id or name. The table's own comes first; the book's files load only as needed."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

from pydantic import Field

from mcp_server.caching import MEGABYTE, cached
from mcp_server.kit import Fields, Stored, Table, Vocabulary, glossary, read_data, words
from mcp_server.rules.common.catalogue import Catalogue
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.moves.texts import term_for
from mcp_server.rules.dungeon_world.content.format import (
    Affliction,
    Book,
    CharacterClass,
    Gear,
    Move,
    Perk,
    Spell,
)

DATA = Path(__file__).parents[1] / "data"
CATALOGUE_BYTES = 100_000
"""Roughly what the index of the book's own gear takes."""
OWN_CONTENT = "dungeon_world:content"
CORE_CLASSES = ("bard", "cleric", "druid", "fighter", "paladin", "ranger", "thief", "wizard")
LATER_CLASSES = ("barbarian", "immolator")
"""Packs were written without them, so they give way to a table's own classes and moves."""
CLASSES = (*CORE_CLASSES, *LATER_CLASSES)
_GEAR = Catalogue("item", Gear, DATA / "gear.toml", DATA / "magic_items.toml", section="gear", plural_s=True)
_CONTAINERS = Vocabulary("item", glossary("dw_container"), ids_are_names=False)
_ALSO_CALLED = Vocabulary("item", glossary("dw_also_called"), ids_are_names=False)


class OwnContent(Stored):
    """What the table has added, as it was written."""

    book: dict[str, Fields] = Field(default_factory=dict)


class Named(Protocol):
    @property
    def name(self) -> tuple[str, ...]: ...


def names(what: str, entries: Mapping[str, Named]) -> Vocabulary:
    return _vocabulary(what, tuple((key, entry.name) for key, entry in entries.items()))


@cached(4 * MEGABYTE)
def _vocabulary(what: str, entries: tuple[tuple[str, tuple[str, ...]], ...]) -> Vocabulary:
    named = dict(entries)
    return Vocabulary(what, named, terms=lambda key: term_for(key, named[key]))


@cache
def book(file: str) -> Book:
    return Book.model_validate(read_data(DATA / f"{file}.toml"))


@cached(16 * MEGABYTE, per_character=40)
def _own_book(stored: str) -> Book:
    return Book.model_validate(OwnContent.model_validate_json(stored).book)


def _own_text(table: Table) -> str:
    return table.drafts.text(OWN_CONTENT) or "{}"


def own(table: Table) -> Book:
    return _own_book(_own_text(table))


def keep(table: Table, added: Mapping[str, Fields]) -> None:
    kept = OwnContent.model_validate_json(_own_text(table))
    for kind, entries in added.items():
        kept.book[kind] = kept.book.get(kind, {}) | entries
    table.drafts.replace(OWN_CONTENT, kept.dump())


def _books(table_book: Book, first_class: str | None = None) -> Iterator[Book]:
    yield table_book
    yield book("moves")
    if first_class in CLASSES:
        yield book(f"classes/{first_class}")
    yield book("shared_moves")
    yield from (book(f"classes/{name}") for name in CLASSES)
    yield book("magic_items")
    yield book("hirelings")


def move(table: Table, move_id: str, class_id: str | None = None) -> Move:
    return _moves(_own_text(table), (move_id,), class_id)[move_id]


def moves(table: Table, ids: Iterable[str], class_id: str | None = None) -> dict[str, Move]:
    """`class_id` only says where to look first."""
    return dict(_moves(_own_text(table), tuple(ids), class_id))


def perks(
    table: Table, ids: Iterable[str], class_id: str | None, picks: Mapping[str, Sequence[str]]
) -> tuple[tuple[str, Perk], ...]:
    """Those of these moves and of the options picked for them, each with its move's id."""
    return _perks(
        _own_text(table), tuple(ids), class_id, tuple(zip(picks, map(tuple, picks.values()), strict=True))
    )


@cached(4 * MEGABYTE, per_character=4)
def _perks(
    own_text: str, ids: tuple[str, ...], class_id: str | None, picks: tuple[tuple[str, tuple[str, ...]], ...]
) -> tuple[tuple[str, Perk], ...]:
    found = []
    for key, move in _moves(own_text, ids, class_id).items():
        options = (move.options[pick] for pick in dict(picks).get(key, ()) if pick in move.options)
        found += [(key, perk) for perk in move.perks]
        found += [(key, perk) for option in options for perk in option.perks]
    return tuple(found)


def find_move(table: Table, key: str) -> Move | None:
    """The move or spell of this id, if there is one."""
    return _find_move(_own_text(table), key, None)


@cached(4 * MEGABYTE, per_character=4)
def _moves(own_text: str, ids: tuple[str, ...], class_id: str | None) -> dict[str, Move]:
    return {key: _find_move(own_text, key, class_id) or book("spells").spells[key] for key in ids}


@cached(16 * MEGABYTE, per_character=2)
def _find_move(own_text: str, key: str, class_id: str | None) -> Move | None:
    table_book = _own_book(own_text)
    found = next((each.moves[key] for each in _books(table_book, class_id) if key in each.moves), None)
    return found or table_book.spells.get(key) or book("spells").spells.get(key)


def all_moves(table: Table) -> dict[str, Move]:
    return {key: entry for each in _books(own(table)) for key, entry in each.moves.items()} | own(table).moves


def common_moves(table: Table) -> dict[str, Move]:
    """The moves that anyone may make: the basic and special ones, and the table's own outside any class."""
    return _common_moves(_own_text(table))


@cached(4 * MEGABYTE, per_character=4, result_bytes=sys.getsizeof)
def _common_moves(own_text: str) -> dict[str, Move]:
    table_book = _own_book(own_text)
    of_classes = {key for each in table_book.classes.values() for key in each.moves}
    added = {key: entry for key, entry in table_book.moves.items() if key not in of_classes}
    if added:
        taken = {key for name in CORE_CLASSES for key in book(f"classes/{name}").classes[name].moves}
        added = {key: entry for key, entry in added.items() if key not in taken}
    return book("moves").moves | added


def character_class(table: Table, class_id: str) -> CharacterClass:
    return own(table).classes.get(class_id) or book(f"classes/{class_id}").classes[class_id]


def all_classes(table: Table) -> dict[str, CharacterClass]:
    added = own(table).classes
    known = names("class", added)
    later = [key for key in LATER_CLASSES if not any(map(known.find, character_class(table, key).name))]
    return {key: character_class(table, key) for key in (*CORE_CLASSES, *added, *later)}


def class_named(table: Table, name: str) -> str:
    return name if name in CORE_CLASSES else names("class", all_classes(table)).resolve(name)


def spells(table: Table) -> dict[str, Spell]:
    return book("spells").spells | own(table).spells


def gear(table: Table) -> Catalogue[Gear]:
    return _gear(_own_text(table))


@cached(8 * MEGABYTE, per_character=40, result_bytes=lambda _: CATALOGUE_BYTES)
def _gear(own_text: str) -> Catalogue[Gear]:
    return _GEAR.with_own(_own_book(own_text).gear)


def gear_named(table: Table, name: str) -> Gear | None:
    found = gear(table).named(name) or gear(table).get(also_called(name) or "")
    if found or not (contents := _contents(name)):
        return found
    return gear_named(table, contents) if is_on(table, "common_sense") else None


@cached()
def _contents(name: str) -> str:
    """The arrows in "a quiver of arrows" or "Bündel Pfeile"."""
    first, *rest = words(name)[:6]
    if not _CONTAINERS.find(first):
        return ""
    return " ".join(word for word in rest if word not in ("of", "with", "full", "mit", "voll", "voller"))


@cached()
def also_called(name: str) -> str | None:
    """The id of the gear for which this is an everyday name."""
    return _ALSO_CALLED.find(name) or _ALSO_CALLED.find(name.removesuffix("s"))


def powers(table: Table, names: Iterable[str], class_id: str | None) -> tuple[tuple[str, Gear], ...]:
    """Of the items so called, those that do more for this class than their tags say."""
    return _powers(_own_text(table), tuple(names), class_id)


@cached(4 * MEGABYTE, per_character=4)
def _powers(own_text: str, names: tuple[str, ...], class_id: str | None) -> tuple[tuple[str, Gear], ...]:
    known = _gear(own_text)
    found = {key: known[key] for key in map(known.find, names) if key}
    return tuple(
        (key, each)
        for key, each in found.items()
        if (each.perks or each.wielded or each.lends_class_moves) and each.only_for in (None, class_id)
    )


def conditions(table: Table) -> dict[str, Affliction]:
    return book("moves").conditions | own(table).conditions
