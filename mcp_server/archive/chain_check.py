"""Whether every entry is there and has the bytes that its hash was made from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mcp_server.archive.archive_file import BLANK, ArchivedEntry, ArchiveHeader
from mcp_server.archive.findings import Verdict
from mcp_server.archive.secret_story import STORY_TOOLS
from mcp_server.parsing import load_json
from mcp_server.store import GENESIS, chain_hash

NOT_SEALED = "only the hash is given until the chapter is sealed"
BLANKED = "a secret is blanked, so the hash is taken on trust"


class ChainCheck:
    def __init__(self, header: ArchiveHeader, verdict: Verdict) -> None:
        self._header, self._verdict = header, verdict
        self.head, self.head_hash = 0, GENESIS
        self._withholding = False

    def take(self, entry: ArchivedEntry) -> None:
        number, verdict = entry.entry, self._verdict
        if number > self.head + 1:
            verdict.fault(_missing(self.head + 1, number - 1))
        elif number <= self.head:
            verdict.fault(f"Entry {number} stands after entry {self.head}.")
        elif entry.body is None and self._header.players:
            self._withholding = True
            verdict.unchecked[NOT_SEALED] += 1
        elif entry.body is None or self._withholding:
            verdict.fault(f"The text of entry {number - (entry.body is not None)} is missing.")
            self._withholding = False
        elif entry.blanked and self._header.players and _has_a_blank(entry):
            verdict.unchecked[BLANKED] += 1
        elif entry.hash != chain_hash(self.head_hash, number, entry.body, entry.changes):
            verdict.fault(f"Entry {number} does not match its hash: it was changed after it was written.")
        else:
            verdict.checked += 1
        # Going on from the stated hash keeps one changed byte from failing every later entry.
        self.head, self.head_hash = number, entry.hash

    def finish(self) -> None:
        header = self._header
        if self.head < header.entries:
            self._verdict.fault(_missing(self.head + 1, header.entries))
        elif (self.head, self.head_hash) != (header.entries, header.hash):
            self._verdict.fault(f"The last entry, {self.head}, is not the one that the record ends on.")


def _missing(first: int, last: int) -> str:
    return f"Entry {first} is missing." if first == last else f"Entries {first} to {last} are missing."


def _has_a_blank(entry: ArchivedEntry) -> bool:
    return any(BLANK in (text or "") for text in (entry.body, *entry.changes.values()))


@dataclass(frozen=True)
class Kept:
    """What someone kept of the game before. Nothing else shows a rebuilt chain."""

    earlier: Iterable[ArchivedEntry] | None = None
    noted_hash: str | None = None
    by_calls: bool = False
    """The entries were written anew, so they can agree with earlier ones only in their calls and dice."""

    def holding(self, entries: Iterable[ArchivedEntry], verdict: Verdict) -> Iterator[ArchivedEntry]:
        """Passes the entries on, and holds them to what was kept."""
        known, agrees, found = iter(self.earlier or ()), True, not self.noted_hash
        for entry in entries:
            if agrees and (old := next(known, None)) and not self._is_same(old, entry):
                verdict.fault(
                    f"From entry {old.entry} on, this is not the game that the earlier export holds."
                )
                agrees = False
            found = found or entry.hash.startswith(self.noted_hash or "")
            yield entry
        if agrees and (old := next(known, None)):
            verdict.fault(f"The earlier export has an entry {old.entry}, which is missing here.")
        if not found:
            verdict.fault("No entry has the hash that was noted: entries were dropped or written anew since.")

    def _is_same(self, old: ArchivedEntry, entry: ArchivedEntry) -> bool:
        if not self.by_calls:
            return (old.entry, old.hash) == (entry.entry, entry.hash)
        return old.entry == entry.entry and (old.body is None or _deed(old, old) == _deed(entry, old))


def _deed(entry: ArchivedEntry, as_far_as: ArchivedEntry) -> object:
    try:
        body = load_json(entry.body or "")
        # Answers were once stored as they were typed; the dice that follow show what they meant.
        arguments = {key: value for key, value in body.get("arguments", {}).items() if key != "choices"}
        if as_far_as.blanked and body.get("tool") in STORY_TOOLS:
            arguments = {}
        return body.get("tool"), arguments, body.get("dice")
    except (ValueError, AttributeError):
        return None
