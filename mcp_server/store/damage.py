"""After a call has failed unexpectedly: finding the stored text that is to blame, if any is."""

from collections.abc import Iterable

from mcp_server.parsing import load_json
from mcp_server.store.chain import GENESIS, chain_hash
from mcp_server.store.errors import DamagedCampaign
from mcp_server.store.journal import Journal

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, ArithmeticError)
"""What code raises when its data has the wrong shape."""

LATEST_ENTRIES_CHECKED = 200
MOST_KEYS_NAMED = 5


def damage_in(journal: Journal, read: Iterable[str], error: Exception) -> DamagedCampaign | None:
    """`journal` is as it was stored. The error's notes may hold the key that could not be read."""
    written = {key: changed[-1] for key in read if (changed := journal.entries_changing(key))}
    blamed = [key for key in getattr(error, "__notes__", ()) if key in written]
    if isinstance(error, ValueError):
        # An imported file may have come with these, under hashes that fit.
        blamed += [key for key in written if not _is_object(journal.entity(key) or "{}")]
    if blamed:
        return _damaged(journal, f"`{blamed[0]}`, as entry {written[blamed[0]]} wrote it, cannot be read")
    latest = range(max(journal.head - LATEST_ENTRIES_CHECKED, 0) + 1, journal.head + 1)
    for number in sorted({*written.values(), *latest}, reverse=True):
        if _is_as_written(journal, number):
            continue
        entry = journal.entry(number)
        keys = [key for key in written if written[key] == number]
        if entry is None or not _is_object(entry.body) or not keys:
            return _damaged(journal, f"entry {number} is no longer as it was written")
        named = " or ".join(f"`{key}`" for key in keys[:MOST_KEYS_NAMED])
        return _damaged(journal, f"{named}, as entry {number} wrote it, cannot be read")
    return None


def _is_as_written(journal: Journal, number: int) -> bool:
    entry, before = journal.entry(number, with_changes=True), journal.entry(number - 1)
    if entry is None or (before is None and number > 1):
        return entry is not None
    return entry.hash == chain_hash(before.hash if before else GENESIS, number, entry.body, entry.changes)


def _is_object(text: str) -> bool:
    try:
        return isinstance(load_json(text), dict)
    except ValueError:
        return False


def _damaged(journal: Journal, fault: str) -> DamagedCampaign:
    return DamagedCampaign(
        f"The campaign {journal.name!r} is damaged: {fault}. Nothing was changed. "
        "`rulekeeper verify` checks the rest. Restore the store from a backup, or import an earlier export."
    )
