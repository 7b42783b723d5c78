"""What a seat may see. `Viewer.shown` is the one exit: secrets stay in, as does an unlisted field."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from mcp_server.kernel.campaign import SETTINGS, read_settings
from mcp_server.kernel.open_action import Question, Roll
from mcp_server.referee import breaking_off, log, old_sentences
from mcp_server.referee.entries import Facts, Record
from mcp_server.referee.seats import Seat
from mcp_server.referee.structured import Shown, pending, worded
from mcp_server.referee.undone import UndoneEntries
from mcp_server.store import Entry, Journal, StoreError
from mcp_server.words import Fields, Reader, msg

MOST_MISSED = 5

_OPEN_FIELDS = frozenset(
    {
        *("outcome", "changes", "characters", "scene", "facts", "house_rules", "rescue", "odds"),
        *("time", "clocks", "found", "also", "undone", "rules", "language", "options"),
        *("chapter", "seed_hash", "seed_chosen", "revealed_seed", "ended", "strict"),
    }
)
_WHILE_CONCEALED = frozenset({"changes", "odds"})


@dataclass(frozen=True)
class Viewer:
    """A seat that reads a campaign."""

    journal: Journal
    seat: Seat
    reader: Reader

    @classmethod
    def of(cls, journal: Journal, seat: Seat, *, person: bool = False, strict: bool = False) -> "Viewer":
        """A `person` makes no calls, so gets no ids and no advice, even at the GM's seat."""
        stored = journal.entity(SETTINGS)
        narrates = seat.is_gm and not person
        language = read_settings(stored).language if stored else "en"
        return cls(
            journal,
            seat.as_of(journal),
            Reader(language, seat.is_gm, narrates, narrates and not strict, not person),
        )

    def speaking(self, language: str) -> "Viewer":
        return replace(self, reader=replace(self.reader, language=language))

    def shown(self, facts: Facts, number: int | None = None) -> Shown:
        """`number` is the entry that holds them, if they are stored."""
        try:
            return self._shown(facts, number)
        except StoreError:
            raise
        except Exception as error:
            if not (isinstance(facts, Record) and (facts.dice or facts.rolls)):
                raise
            # Failing would take back the entry, and so give a free look at its dice.
            breaking_off.report(error)
            return Shown({"tell": [self.reader.as_caller().words(msg("not-worded"))]})

    def _shown(self, facts: Facts, number: int | None) -> Shown:
        at = number or self.journal.head
        hidden = (
            isinstance(facts, Record)
            and facts.conceals
            and not self.seat.made(self.journal, facts.concealed_by, at)
        )
        if isinstance(facts, Record) and facts.is_worded:
            shown = old_sentences.shown(self.journal, self.seat, self.reader, facts, number, hidden=hidden)
        else:
            shown = worded(self._open_part(facts, hidden, number), self.reader)
        if "undone" in shown.result:
            entries = filter(None, (self.journal.entry(each["entry"]) for each in shown.result["undone"]))
            shown.result["undone"] = [self.log_line(entry) for entry in entries]
        return shown

    def _open_part(self, facts: Facts, hidden: bool, number: int | None) -> Facts:
        if self.seat.is_gm and not hidden:
            return facts
        fields = _WHILE_CONCEALED if hidden else _OPEN_FIELDS
        question = facts.question
        return Facts(
            deed=facts.deed,
            result={key: value for key, value in facts.result.items() if key in fields},
            rolls=[roll for roll in facts.rolls if not (hidden and question and roll.key in question.hides)],
            events=[event for event in facts.events if not hidden or event.kind == "fact"],
            question=question and self.question(question, number),
        )

    def question(self, question: Question, number: int | None = None) -> Question:
        """Of one that is not for this seat to read, only who must answer."""
        is_own = self.seat.is_gm or question.actor_id in self.seat.plays(self.journal, number)
        # Which dice are in the hand would tell a defender the combat dice that were chosen.
        if is_own or (question.is_open and not question.dice):
            return question
        ask = msg("dice-in-hand") if question.is_open else msg("gm-decides")
        return Question(
            ask=ask, **question.model_dump(include={"key", "step", "name", "id", "actor_id", "actor"})
        )

    def pending(self, question: Question) -> Fields:
        return pending(self.question(question), self.reader)

    def log_line(
        self,
        entry: Entry,
        hindsight: log.Hindsight | None = None,
        *,
        undone: bool = False,
        longest: int = log.LONGEST_LINE,
    ) -> Fields:
        record = Record.model_validate_json(entry.body)
        shown = self.shown(record, entry.number)
        if hindsight and not undone:
            shown = hindsight.amended(entry.number, record, shown, self.reader)
        line = log.line(entry.number, record, shown, self.reader, undone=undone, longest=longest)
        if self.reader.advised and not self.seat.made(self.journal, record.seat, entry.number) and not undone:
            # The result went to a player, but what the rules had to say is for the GM.
            line |= log.advice(shown)
        return line

    def brief_log_line(self, entry: Entry, hindsight: log.Hindsight, longest: int) -> Fields:
        record = Record.model_validate_json(entry.body)
        shown = hindsight.amended(entry.number, record, self.shown(record, entry.number), self.reader)
        return log.brief_line(entry.number, record, shown, self.reader, longest)

    def missed(self, seen: int | None) -> Fields:
        """The latest lines of the log after an entry, as a result's field."""
        if seen is None or seen >= self.journal.head:
            return {}
        undone, hindsight = UndoneEntries(self.journal), log.Hindsight()
        latest = islice(self.journal.entries(after=seen, newest_first=True), MOST_MISSED)
        return {
            "missed": [self.log_line(entry, hindsight, undone=entry.number in undone) for entry in latest][
                ::-1
            ]
        }


class EntryView(NamedTuple):
    event: Fields
    rolls: list[Roll]
    """An NPC's check has its faces and their bare sum; any other roll of an NPC has only its total."""
    result: Fields


def view_entry(journal: Journal, seat: Seat, entry: Entry, *, longest: int = log.LONGEST_LINE) -> EntryView:
    """All that a seat may see of one entry. Only `undone` in its event ever changes."""
    viewer, record = Viewer.of(journal, seat), Record.model_validate_json(entry.body)
    shown, undone = viewer.shown(record, entry.number), entry.number in UndoneEntries(journal)
    line = log.line(entry.number, record, shown, viewer.reader, undone=undone, longest=longest)
    return EntryView(line, shown.rolls, shown.result)
