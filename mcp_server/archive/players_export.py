"""The players' export: sealed chapters to check, and of the running one the log and the hashes."""

from collections.abc import Iterator

from mcp_server.archive.archive_file import BLANK, ArchivedEntry, ArchiveHeader, archive_header, archived
from mcp_server.archive.journal_parts import record_of, settings_after
from mcp_server.archive.secret_story import Veil, as_text
from mcp_server.parsing import load_json
from mcp_server.referee.entries import Record
from mcp_server.referee.seats import LOCAL_OWNER, Seat
from mcp_server.referee.visibility import Viewer
from mcp_server.store import Entry, Journal

_SPECTATOR = Seat(LOCAL_OWNER, "spectator")


def players_header(journal: Journal) -> ArchiveHeader:
    header, settings = archive_header(journal), settings_after(journal, journal.head)
    header.players, header.seeds = True, header.seeds[: settings.chapter - (not settings.ended)]
    return header


def for_players(journal: Journal, *, spoilers: bool = False) -> Iterator[ArchivedEntry]:
    """With `spoilers`, every entry as it is: none holds an unrevealed seed."""
    sealed_at, spectator = settings_after(journal, journal.head).sealed_at, Viewer.of(journal, _SPECTATOR)
    veil = Veil()
    for entry in archived(journal):
        # A fingerprint is a bare hash of a call's arguments, against which a secret could be guessed.
        entry.fingerprint = None
        if spoilers:
            yield entry
            continue
        record = record_of(journal, entry.entry, entry.body or "")
        if entry.entry > sealed_at:
            line = spectator.log_line(Entry(entry.entry, entry.hash, entry.body or ""))
            del line["entry"]
            yield ArchivedEntry(entry=entry.entry, hash=entry.hash, log=line, told=entry.told)
        else:
            yield _without_secrets(journal, entry, record, veil)


def _without_secrets(journal: Journal, entry: ArchivedEntry, record: Record, veil: Veil) -> ArchivedEntry:
    stored = load_json(entry.body or "")
    body, changes = veil.over(stored, entry.changes)
    # Release 1.0 quoted the log line of each entry that it undid.
    for line in body["result"].get("undone", ()) if record.is_worded and record.result else ():
        if _wrote_a_secret_note(journal, line["entry"]):
            line["text"] = f"note: {BLANK}"
    if body == stored and changes == entry.changes:
        return entry
    blanked = {"body": as_text(body | {"left_out": BLANK}), "changes": changes, "blanked": True}
    return entry.model_copy(update=blanked)


def _wrote_a_secret_note(journal: Journal, number: int) -> bool:
    entry = journal.entry(number)
    if entry is None:
        return True
    record = record_of(journal, number, entry.body)
    return record.tool == "note" and bool(record.arguments.get("secret"))
