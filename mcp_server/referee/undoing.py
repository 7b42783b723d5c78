"""`undo`: a new entry that puts back what earlier ones changed. The log keeps them all."""

from mcp_server.kernel import Refusal
from mcp_server.kernel.arguments import Options
from mcp_server.kernel.dice_cup import COUNTERS, Counters
from mcp_server.kernel.state import Changes, Overlay
from mcp_server.referee.arguments import Undo
from mcp_server.referee.engine import look_at
from mcp_server.referee.entries import Record
from mcp_server.referee.frozen_settings import freeze_reopened
from mcp_server.referee.performed import Performed
from mcp_server.referee.results import changes_between, whose_move
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.undone import UndoneEntries
from mcp_server.rules.common.sheets import without_empties
from mcp_server.rules.common.updating import is_an_edit
from mcp_server.store import Journal
from mcp_server.words import Fields, msg, public

MOST_ENTRIES = 200
MOST_LISTED = 8
NEVER_UNDONE = ("undo", "open_campaign")


def undo(journal: Journal, rulebook: Rulebook, command: Undo) -> Performed:
    table = look_at(journal, rulebook)
    mode = table.options(Options).undo
    if mode == "off":
        raise Refusal(msg("undo-off"))
    undone = UndoneEntries(journal)
    records = _last_action(journal, undone) if command.to is None else _since(journal, command.to, undone)
    if not records:
        raise Refusal(msg("nothing-to-undo"))
    if min(records) < (sealed := table.settings.sealed_at):
        raise Refusal(msg("undo-past-seal", entry=public(sealed)))
    if mode == "no_dice" and any(record.dice for record in records.values()):
        raise Refusal(msg("undo-no-dice"))

    changes: Changes = {}
    for number in sorted(records):
        entry = journal.entry(number, with_changes=True)
        for key in entry.changes.keys() - changes.keys() if entry else ():
            changes[key] = journal.entity_before(key, number)
            if key.startswith(COUNTERS):
                changes[key] = _rewound(journal.entity(key), changes[key])
    freeze_reopened(journal, changes, min(records))
    changes = dict(sorted(changes.items()))
    changes |= undone.changes_adding(records)

    edited = any(is_an_edit(record.tool, record.arguments) for record in records.values())
    after = look_at(Overlay(journal, changes), rulebook)
    facts, listed = whose_move(after), [{"entry": number} for number in sorted(records)[-MOST_LISTED:]]
    facts.result = without_empties(
        {"undone": listed, "changes": changes_between(table, after, changes, edited=edited)}
    )
    return Performed(facts, changes)


def _since(journal: Journal, kept: int, undone: UndoneEntries) -> dict[int, Record]:
    if journal.head - kept > MOST_ENTRIES:
        raise Refusal(msg("undo-too-far", limit=public(MOST_ENTRIES)))
    live = (entry for entry in journal.entries(after=kept) if entry.number not in undone)
    records = {entry.number: Record.model_validate_json(entry.body) for entry in live}
    return {number: record for number, record in records.items() if record.tool not in NEVER_UNDONE}


def _last_action(journal: Journal, undone: UndoneEntries) -> dict[int, Record]:
    """The last call, and if that was an answer everything back to the call that asked, notes aside."""
    number = journal.head
    while number > 0:
        if number in undone:
            number -= 1
        elif (record := _record(journal, number)).tool in NEVER_UNDONE:
            # An undo left nothing standing between itself and the latest entry that it took back.
            number = min([number, *(each["entry"] for each in record.result.get("undone", ())[-1:])]) - 1
        elif record.began is None:
            return {number: record}
        else:
            first = _set_off_by(journal, number, undone)
            return {n: r for n, r in _since(journal, first - 1, undone).items() if r.tool != "note"}
    return {}


def _set_off_by(journal: Journal, last: int, undone: UndoneEntries) -> int:
    """The entry that began what an answer finishes. Thrown faces belong to the call that needed them."""
    while (record := _record(journal, last)).began is not None:
        earlier = (_record(journal, n) for n in range(last - 1, record.began - 1, -1) if n not in undone)
        asked = next(filter(None, map(_asked, earlier)), {})
        if not asked.get("dice") or (asked_at := int(asked["id"].removeprefix("q"))) >= last:
            return record.began
        last = asked_at
    return last


def _asked(record: Record) -> Fields | None:
    """Release 1.0 kept the question in the result."""
    question = record.question
    return {"id": question.id, "dice": question.dice} if question else record.result.get("pending")


def _record(journal: Journal, number: int) -> Record:
    entry = journal.entry(number)
    assert entry is not None
    return Record.model_validate_json(entry.body)


def _rewound(now: str | None, then: str | None) -> str:
    """The counters as they were, remembering how far they had come."""
    latest, counters = (Counters.model_validate_json(text or "{}") for text in (now, then))
    counters.shown = latest.shown | {
        kind: max(n, latest.shown.get(kind, 0)) for kind, n in latest.rolled.items()
    }
    return counters.dump()
