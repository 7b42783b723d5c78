"""What the ids on a sheet and in content are called."""

from mcp_server.kit import Phrase, Table, Term, glossary, term
from mcp_server.rules.common.gear.tags import tag_name
from mcp_server.rules.common.moves.texts import term_for
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.format import Move
from mcp_server.rules.dungeon_world.content.texts import worded


def of(key: str, entry: library.Named | None) -> Term:
    """A move, spell, class, item, condition or option."""
    return term_for(key, entry.name if entry else ())


def move(table: Table, move_id: str) -> Term:
    """A move or a spell."""
    return of(move_id, library.find_move(table, move_id))


def character_class(table: Table, class_id: str) -> Term:
    return of(class_id, library.character_class(table, class_id))


def item(table: Table, item_id: str) -> Term:
    return of(item_id, library.gear(table).get(item_id))


def condition(table: Table, name: str) -> Term:
    """An ongoing spell is a condition on whoever bears it."""
    return of(name, library.conditions(table).get(name) or library.spells(table).get(name))


def source(table: Table, key: str) -> Term | None:
    """Whatever content gave a bonus, hold or a condition; None for a table's own words."""
    entry = (
        library.conditions(table).get(key) or library.find_move(table, key) or library.gear(table).get(key)
    )
    return of(key, entry) if entry else None


def stored(table: Table, key: str) -> Term | None:
    """An id that a modifier or a condition holds."""
    if key in glossary("dw_stat"):
        return stat(key)
    return source(table, key) or (situation(key) if key in glossary("dw_situation") else None)


def stat(key: str) -> Term:
    """As the rules abbreviate it."""
    return term("dw_stat", key)


def race(key: str) -> Term:
    return term("dw_race", key)


def alignment(key: str) -> Term:
    return term("dw_alignment", key)


def situation(key: str) -> Term:
    return term("dw_situation", key)


def tag(text: str) -> Term:
    """One of an item or an attack, such as "2 piercing"."""
    return Term(text, called=tag_name(text))


def gist(entry: Move) -> Phrase:
    """What a move or spell is about, in a line."""
    return worded(entry.text or entry.trigger)
