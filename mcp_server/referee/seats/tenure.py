"""When a character's id fell vacant. Undoing `add_characters` frees ids, and the next newcomers get them."""

from mcp_server.kernel import Stored
from mcp_server.kernel.campaign import ROSTER, UNDONE, read_roster
from mcp_server.referee.undone import UndoneEntries
from mcp_server.store import Journal

UNDATED = 0
"""Release 1.0 did not note at which entry it gave out a token or a link."""


class _Caller(Stored):
    token: int | None = None


class _Entry(Stored):
    rules_version: int
    tool: str
    seat: _Caller = _Caller()


def vacancies(journal: Journal, character_id: str, after: int = 0) -> list[int]:
    """The undos that freed this id, oldest first."""
    if journal.entity(UNDONE) is None:
        return []
    undos = set(journal.entries_changing(ROSTER, after)) & set(journal.entries_changing(UNDONE, after))

    def is_taken(before: int) -> bool:
        return read_roster(journal.entity_before(ROSTER, before)).has_given_out(character_id)

    return [undo for undo in sorted(undos) if is_taken(undo) and not is_taken(undo + 1)]


def has_lost(journal: Journal, character_id: str, since: int, token: int | None = None) -> bool:
    """Whether the character who had this id at entry `since` is gone for good."""
    undos = vacancies(journal, character_id, since)
    return any(since != UNDATED or _is_older_than(journal, undo, token) for undo in undos)


def _is_older_than(journal: Journal, undo: int, token: int | None) -> bool:
    """An undated seat predates every undo of a later release, and those that took back its own calls."""
    undone = UndoneEntries(journal)
    for stored in journal.entries(before=undo + 1, newest_first=True):
        entry = _Entry.model_validate_json(stored.body)
        if entry.rules_version > 1 or (token is not None and entry.seat.token == token):
            return True
        if entry.tool != "undo" and stored.number not in undone:
            break
    return False
