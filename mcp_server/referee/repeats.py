"""`seen`: telling a retry from a new call, and a press that comes too late from both."""

import hashlib
import json

from mcp_server.kernel import Refusal, fold
from mcp_server.kernel.arguments import Action
from mcp_server.kernel.campaign import ROSTER, read_roster
from mcp_server.referee.entries import Record
from mcp_server.referee.seats import Seat
from mcp_server.referee.structured import Shown, in_order
from mcp_server.referee.undone import UndoneEntries
from mcp_server.referee.visibility import Viewer
from mcp_server.store import Entry, Journal
from mcp_server.words import msg, public

NOT_PART_OF_A_DEED = ("campaign", "reason", "ruling", "odds_only")
_ENCODER = json.JSONEncoder(sort_keys=True)
PRESS = "press"
"""An argument of the page and the card, in no tool list: the call holds only for the state of `seen`."""


def fingerprint(journal: Journal, seat: Seat, tool: str, command: Action) -> str | None:
    """Equal for two calls of which the second is a retry, or a chat reply generated again."""
    if command.seen is None:
        return None
    if "actor" in command.model_fields_set:
        deed = {key: getattr(command, key, None) for key in ("seen", "actor", "target", *command.deed_fields)}
    else:
        deed = {key: value for key, value in command.given().items() if key not in NOT_PART_OF_A_DEED}
        # Two players who give the same answer are not repeating each other.
        deed["seat"] = sorted(seat.characters)
    deed = {key: value for key, value in deed.items() if value}
    names = read_roster(journal.entity(ROSTER)).vocabulary
    for key in deed.keys() & {"actor", "target", "name", "to", "source"}:
        deed[key] = names.matches(str(deed[key])) or deed[key]
    for key in deed.keys() & set(command.loosely_spelt):
        deed[key] = fold(str(deed[key]))
    return hashlib.sha256(_ENCODER.encode([tool, deed]).encode()).hexdigest()[:32]


def repeated(viewer: Viewer, first: Entry) -> Shown:
    journal, shown = viewer.journal, viewer.shown(Record.model_validate_json(first.body), first.number)
    is_undone, head = first.number in UndoneEntries(journal), public(journal.head)
    notice = msg("repeat-undone", head=head) if is_undone else msg("repeat", head=head)
    told = [viewer.reader.as_caller().words(notice), *shown.result.get("tell", ())]
    marks = {"entry": first.number, "repeat": True, "tell": told} | viewer.missed(first.number)
    return Shown(in_order(shown.result | marks), places=[0, *shown.places])


def last_played(journal: Journal) -> int:
    """The latest entry that could have changed what a button does."""
    entries = journal.entries(newest_first=True)
    return next((each.number for each in entries if Record.model_validate_json(each.body).tool != "note"), 0)


def check_in_time(journal: Journal, command: Action) -> None:
    """An answer that names its question cannot land on another, so it may come after other news."""
    if not vars(command).get("question") and last_played(journal) > (command.seen or 0):
        raise Refusal(msg("press-too-late"))
