"""One pass over a journal that checks its chain, dice and rules, in time linear and memory flat."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from pydantic import ValidationError

from mcp_server.archive.archive_file import ArchivedEntry, ArchiveHeader
from mcp_server.archive.chain_check import NOT_SEALED, ChainCheck, Kept
from mcp_server.archive.dice_check import DiceCheck, SeedCheck, is_possible
from mcp_server.archive.findings import Findings, Luck
from mcp_server.archive.interventions import Intervention, interventions
from mcp_server.archive.json_lines import BadFile
from mcp_server.archive.rules_check import RulesCheck
from mcp_server.kernel import Stored
from mcp_server.kernel.campaign import ROSTER, SETTINGS, UNDONE, Roster, Settings, Undone
from mcp_server.kernel.open_action import Throw
from mcp_server.referee.entries import Record
from mcp_server.referee.shelf import INSTALLED, Shelf
from mcp_server.store import Journal, open_scratch_store

AFTER_A_GAP = "an earlier entry is missing"

Notice = Callable[[Intervention], None]
S = TypeVar("S", bound=Stored)


def verify(
    header: ArchiveHeader,
    entries: Iterable[ArchivedEntry],
    notice: Notice = lambda intervention: None,
    kept: Kept | None = None,
    *,
    with_rules: bool = True,
    findings: Findings | None = None,
    shelf: Shelf = INSTALLED,
) -> Findings:
    """`notice` is told of each ruling and the like as it is met."""
    findings = findings or Findings(header.campaign)
    entries = kept.holding(entries, findings.chain) if kept else entries
    with open_scratch_store() as store, store.write("verify", "verify", create=True) as scratch:
        checking = _Pass(header, findings, scratch, notice, shelf, with_rules)
        try:
            for entry in entries:
                checking.take(entry)
        except BadFile as error:
            findings.chain.fault(f"{error} Nothing after it was checked.")
        else:
            checking.finish()
    return findings


class _Pass:
    def __init__(
        self,
        header: ArchiveHeader,
        findings: Findings,
        scratch: Journal,
        notice: Notice,
        shelf: Shelf,
        with_rules: bool,
    ) -> None:
        self._findings, self._scratch, self._notice = findings, scratch, notice
        self._shelf = shelf
        self._in_use: list[str] = []
        self._rules = RulesCheck(scratch, shelf, findings) if with_rules else None
        self._chain, self._seeds = ChainCheck(header, findings.chain), SeedCheck(header, findings)
        self._dice = DiceCheck(self._seeds, findings)
        self._names: dict[str, str] = {}
        self._undone: set[int] = set()
        self._luck: dict[tuple[str, bool], Luck] = {}
        self._unbroken, self._is_for_players = True, header.players
        self._withheld = False

    def take(self, entry: ArchivedEntry) -> None:
        self._chain.take(entry)
        self._findings.entries, self._findings.head_hash = entry.entry, entry.hash
        self._unbroken &= entry.entry == self._scratch.head + 1
        if entry.body is None:
            self._withheld = True
            self._findings.rules.unchecked[NOT_SEALED] += 1
            return
        if record := self._read(entry.entry, Record, entry.body):
            self._check(entry, record)
        if self._unbroken:
            self._scratch.append(entry.body, entry.changes)

    def finish(self) -> None:
        self._chain.finish()
        self._seeds.finish()
        chapters = self._findings.chapters
        if self._withheld and chapters and self._scratch.head > chapters[-1].began:
            self._findings.chain.fault(f"The text of entry {self._scratch.head + 1} is missing.")
        for (actor_id, _), luck in self._luck.items():
            luck.name = self._names.get(actor_id, actor_id)
        standing = (luck for luck in self._luck.values() if luck.dice > 0 and luck.variance > 0)
        self._findings.luck = sorted(standing, key=lambda luck: (luck.name, luck.by_hand))

    def _check(self, entry: ArchivedEntry, record: Record) -> None:
        number, changes = entry.entry, entry.changes
        self._findings.strict += record.strict
        if roster := self._read(number, Roster, changes.get(ROSTER)):
            self._names |= roster.names
        for throw in record.dice:
            self._dice.take(number, throw)
            self._count_luck(throw, 1)
        if settings := self._read(number, Settings, changes.get(SETTINGS)):
            self._seeds.take(number, record, settings)
            self._in_use = settings.rules
        undone = self._read(number, Undone, changes.get(UNDONE)) if record.tool == "undo" else None
        taken_back = sorted(set(undone.entries) - self._undone) if undone else []
        self._take_back(taken_back)
        rulebook = self._shelf.at_hand(self._in_use)
        for intervention in interventions(rulebook, number, record, taken_back, self._names):
            self._notice(intervention)
        if not self._unbroken:
            self._findings.rules.unchecked[AFTER_A_GAP] += 1
        elif self._rules:
            self._rules.take(record, changes, blanked=entry.blanked and self._is_for_players)

    def _take_back(self, numbers: list[int]) -> None:
        self._undone.update(numbers)
        for number in numbers:
            entry = self._scratch.entry(number)
            if entry is None and not self._unbroken:
                self._dice.lose_count()
            elif entry and (record := self._read(number, Record, entry.body)):
                self._dice.take_back(record.dice)
                for throw in record.dice:
                    self._count_luck(throw, -1)

    def _count_luck(self, throw: Throw, times: int) -> None:
        by_hand = throw.count is None
        luck = self._luck.setdefault((throw.actor_id, by_hand), Luck(throw.actor_id, by_hand))
        for sides, face in zip(throw.sides, throw.faces, strict=True) if is_possible(throw) else ():
            if sides > 1:
                luck.count(sides, face, times)

    def _read(self, number: int, model: type[S], text: str | None) -> S | None:
        try:
            return None if text is None else model.model_validate_json(text)
        except ValidationError:
            self._findings.rules.fault(f"Entry {number} holds text that cannot be read.")
            return None
