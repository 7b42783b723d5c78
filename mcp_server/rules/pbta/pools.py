"""Tracks that the group shares. Every player's sheet has the value, so results and the page show it."""

from collections.abc import Sequence

from mcp_server.kit import Character, Table
from mcp_server.rules.pbta import library
from mcp_server.rules.pbta.library import RULES
from mcp_server.rules.pbta.sheet import sheet_of, value_of


def members(table: Table) -> list[Character]:
    return [each for each in table.players() if each.rules == RULES]


def copy(key: str, source: Character, others: Sequence[Character]) -> None:
    given = sheet_of(source)
    for sheet in (sheet_of(each) for each in others if each is not source):
        for own, theirs in ((sheet.tracks, given.tracks), (sheet.sizes, given.sizes)):
            if key in theirs:
                own[key] = theirs[key]
            else:
                own.pop(key, None)


def join(table: Table, newcomer: Character) -> None:
    if member := next((each for each in members(table) if each.id != newcomer.id), None):
        for key in library.of(table).pools:
            copy(key, member, [newcomer])


def level(table: Table) -> None:
    """A track that a later pack makes shared takes the highest value on any sheet."""
    shelf = library.of(table)
    for key in shelf.pools:
        if group := members(table):
            copy(key, max(group, key=lambda each: value_of(shelf, each, key)), group)
