"""A journal entry in the form that the page draws. All of it comes out of the seat's viewer."""

from typing import Any

from mcp_server.kernel.events import Deed
from mcp_server.kernel.open_action import Roll
from mcp_server.page.actions import first_entry, left_open
from mcp_server.page.person import Person, capital, dotted, verdict
from mcp_server.page.story import may_read
from mcp_server.referee import log
from mcp_server.referee.entries import Record
from mcp_server.referee.structured import Shown
from mcp_server.referee.text import Writer
from mcp_server.rules.common.sheets import without_empties
from mcp_server.store import Entry
from mcp_server.story.calendar import told
from mcp_server.story.notes import Note, note_key
from mcp_server.words import Fields, Handle, Joined, Message, Phrase, Secret, Term, glossary, msg, public
from mcp_server.words.glossary import kind_naming

LONGEST_MARK = 2000

_DRAWN = {"key", "actor", "name", "sides", "faces", "colours", "outcome", "by_hand", "seen_before"}
_OF_THE_WHOLE = ("actor", "target", "deed", "outcome", "verdict", "rolls", "tell", "places")


def shown_entry(person: Person, entry: Entry) -> Fields:
    record = Record.model_validate_json(entry.body)
    first = first_entry(person.viewer.journal, entry.number, record)
    joined = {"began": first != entry.number and first, "whole": _whole(person, entry.number, record, first)}
    return _drawn(person, entry.number, record) | without_empties(joined)


def _whole(person: Person, number: int, record: Record, first: int) -> Fields | None:
    """A boost or a reaction plays the action anew, so what its earlier entries told may no longer hold."""
    journal = person.viewer.journal
    action = None if first == number or record.is_worded else left_open(journal, number, record)
    if not (action and len(action.steps) > 1 and (opening := journal.entry(first))):
        return None
    began = Record.model_validate_json(opening.body)
    if began.is_worded:
        return None
    # Another's roll, such as for aid, has an outcome that is not the action's.
    is_its_own = not any(roll.outcome and roll.actor != (began.deed or Deed()).actor for roll in record.rolls)
    result = {key: value for key, value in record.result.items() if key != "outcome" or is_its_own}
    own = {"tool": began.tool, "deed": began.deed, "began": None, "result": result}
    drawn = _drawn(
        person, number, record.model_copy(update=own | {"rolls": action.rolls, "events": action.events})
    )
    return {key: drawn.get(key) for key in _OF_THE_WHOLE}


def _drawn(person: Person, number: int, record: Record) -> Fields:
    reader, shown = person.reader, person.viewer.shown(record, number)
    marks = log.line(number, record, shown, reader, undone=False, longest=LONGEST_MARK)
    result, outcome = shown.result, shown.result.get("outcome", "done")
    tool, deed = _tool_and_deed(person, record, shown)
    title = _old_title(person, deed.what) if record.is_worded else person.words(deed.what)
    settings = [person.words(line) for line in _settings(person, result)]
    is_a_throw = record.question and record.question.dice
    pending = not is_a_throw and result.get("pending")
    is_ours = person.table.roster.ids.get(deed.actor or "") in person.table.roster.open
    return without_empties(
        {
            "entry": number,
            "tool": record.tool,
            "actor": deed.actor,
            "target": deed.target,
            "deed": capital(title or _untitled(person, tool, shown)),
            "answer": capital(person.words(deed.answer)),
            "outcome": result.get("outcome"),
            "verdict": outcome != "done" and verdict(reader, outcome, is_ours=is_ours),
            "rolls": [
                _roll(person, roll, _caption(person, roll, record, shown, deed)) for roll in shown.rolls
            ],
            "tell": [*map(person.with_own_dice, result.get("tell", ())), *_times(person, result), *settings],
            "places": shown.places,
            "changes": _changes(person, result.get("changes", {})),
            "reason": log.reason(record, reader),
            "asks": pending
            and "dice" not in pending
            and pending.get("actor", person.words(msg("gm-phrase"))),
            **_notes(person, record),
            "concealed": record.conceals,
            "secret": _is_about_a_secret(record),
            "by_stand_in": record.seat and record.seat.stands_in,
            **{mark: marks.get(mark) for mark in ("ruling", "bonus", "by_hand")},
        }
    )


def _is_about_a_secret(record: Record) -> bool:
    is_hidden = record.arguments.get("secret") or (record.deed and isinstance(record.deed.what, Secret))
    return record.tool in ("note", "tick_clock") and bool(is_hidden)


def _tool_and_deed(person: Person, record: Record, shown: Shown) -> tuple[str, Deed]:
    """An answer that names no deed goes by that of the call that asked."""
    has_title = shown.deed.what and not record.is_worded
    asking = None if has_title or not record.began else person.viewer.journal.entry(record.began)
    if asking is None:
        return record.tool, shown.deed
    first = Record.model_validate_json(asking.body)
    deed = person.viewer.shown(first, asking.number).deed
    return first.tool, deed.model_copy(update={"answer": shown.deed.answer})


def _old_title(person: Person, what: Phrase) -> str:
    """Release 1.0 has only the call's bare arguments for a title."""
    if isinstance(what, Joined):
        return dotted(_old_title(person, part) for part in what.parts)
    if not isinstance(what, Term):
        return person.words(what)
    name = person.name(what.kind, what.id)
    return person.name(kind_naming(what.id) or what.kind, what.id) if name == what.id else name


def _untitled(person: Person, tool: str, shown: Shown) -> str:
    if undone := shown.result.get("undone"):
        entries = public([f"#{line['entry']}" for line in undone])
        return person.words(msg("page-taking-back-phrase", entries=entries))
    actors = list(dict.fromkeys(roll.actor for roll in shown.rolls if roll.actor))
    if tool == "advance" and actors:
        return person.words(msg("page-turns-phrase", names=public(actors), count=public(len(actors))))
    return person.name("tool", tool)


def _caption(person: Person, roll: Roll, record: Record, shown: Shown, deed: Deed) -> str:
    """Of the one roll that the title stands for, only what the title leaves out."""
    if (
        deed.what
        and not record.is_worded
        and [roll] == [each for each in shown.rolls if each.main and each.actor == deed.actor]
    ):
        label = next(each.label for each in record.rolls if each.key == roll.key)
        parts, separator = (label.parts, label.separator) if isinstance(label, Joined) else ([label], "")
        said = {deed.target, *_subjects(deed.what)}
        rest = Joined([part for part in parts if set(_subjects(part)) - said], separator)
        return capital(person.words(rest).removesuffix(" →"))
    label = roll.label and person.name("roll", str(roll.label))
    return dotted([roll.actor, capital(person.name("roll", roll.name)), label])


def _subjects(phrase: object) -> list[object]:
    """The ids and names that a phrase is made of."""
    match phrase:
        case Term(key) | Handle(Term(key)):
            return [key]
        case Joined(parts) | (list() as parts):
            return [each for part in parts for each in _subjects(part)]
        case Message(key, values):
            return _subjects(list(values.values())) or [key]
        case Secret():
            # Whether it is left out must not depend on its value.
            return [Secret]
    return [phrase]


def _roll(person: Person, roll: Roll, caption: str) -> Fields:
    """Of an NPC's check the viewer leaves only the faces, and of its other rolls only the total."""
    is_bare = roll.secret and not person.reader.sees_secrets
    # Armor can take more off a blow than was rolled.
    total = max(0, roll.total) if roll.name == "damage" else roll.total
    is_ours = roll.actor_id is None or roll.actor_id in person.table.roster.open
    return without_empties(
        roll.model_dump(include=_DRAWN)
        | {
            "caption": caption,
            "colour_names": {colour: person.name("colour", colour) for colour in roll.colours},
            "total": None if is_bare and roll.outcome else total,
            "math": not is_bare and person.with_own_dice(roll.math),
            "verdict": roll.outcome and verdict(person.reader, roll.outcome, is_ours=is_ours),
        }
    )


def _changes(person: Person, changes: dict[str, Fields]) -> dict[str, list[Fields]]:
    return {
        name: [each for field, change in fields.items() for each in _change(person, field, change)]
        for name, fields in changes.items()
    }


def _change(person: Person, field: str, change: Any) -> list[Fields]:
    """With its two ends, by which the page adds up the entries of one action."""
    name = person.name("field", field)
    if isinstance(change, dict):
        gained, lost = (
            [person.value(field, each) for each in change.get(way, ())] for way in ("gained", "lost")
        )
        return [
            *(
                {"what": f"{name} {each}", "after": each, "text": _gained(person, name, each)}
                for each in gained
            ),
            *({"what": f"{name} {each}", "before": each, "text": _lost(person, name, each)} for each in lost),
        ]
    before, after = (None if each is None else person.value(field, each) for each in change)
    if after is None:
        text = _lost(person, name, before or "")
    else:
        text = f"{name} {after}" if before is None else f"{name} {before} → {after}"
    return [without_empties({"what": name, "before": before, "after": after, "text": text})]


def _gained(person: Person, field: str, what: str) -> str:
    return person.words(msg("page-gained-phrase", field=public(field), what=public(what)))


def _lost(person: Person, field: str, what: str) -> str:
    return person.words(msg("page-lost-phrase", field=public(field), what=public(what)))


def _times(person: Person, result: Fields) -> list[str]:
    clocks = [capital(Writer(person.reader).clock(clock)) for clock in result.get("clocks", ())]
    return [*clocks, *([person.words(told(result["time"]))] if "time" in result else [])]


def _notes(person: Person, record: Record) -> Fields:
    """The note that the entry wrote and the one that it struck, so that the log can mark the latter."""
    if record.tool != "note":
        return {}
    written, replaced = (
        Note.model_validate_json(person.table.drafts.text(note_key(number or 0)) or "{}")
        for number in (record.result.get("note"), record.arguments.get("replaces"))
    )
    return without_empties(
        {
            "note": (may_read(person, written) and written.id) or None,
            "strikes": (replaced.struck or replaced.earlier) and may_read(person, replaced) and replaced.id,
        }
    )


def _option_name(person: Person, key: str) -> str:
    return person.name("page_option" if key in glossary("page_option") else "field", key)


def _settings(person: Person, result: Fields) -> list[Phrase]:
    """Those that bear on how far the dice can be trusted."""
    lines: list[Phrase] = []
    if "options" in result:
        options = [
            f"{_option_name(person, key)}: {person.name('page_setting', str(value).lower())}"
            for key, value in result["options"].items()
        ]
        lines.append(msg("page-options", options=Joined(options, "; ")))
    if "revealed_seed" in result:
        lines.append(msg("page-seed-revealed", seed=public(result["revealed_seed"])))
    if result.get("seed_chosen"):
        lines.append(msg("page-seed-chosen"))
    elif "seed_hash" in result:
        lines.append(msg("page-seed-hash", digest=public(result["seed_hash"])))
    return lines
