"""`get_state`: sheets, the scene, the clocks, the log and the notes."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from mcp_server.kernel import Refusal, Table, fold
from mcp_server.kernel.campaign import UNDONE
from mcp_server.kernel.names import words
from mcp_server.kernel.reads import Reads
from mcp_server.referee.accounting import Account
from mcp_server.referee.arguments import GetState
from mcp_server.referee.entries import Facts, tool_of
from mcp_server.referee.log import Hindsight, clipped
from mcp_server.referee.recapping import character_line, recap
from mcp_server.referee.results import whose_move
from mcp_server.referee.structured import in_order
from mcp_server.referee.undone import UndoneEntries
from mcp_server.referee.visibility import Viewer
from mcp_server.rules.common.scene_setting import describe_scene
from mcp_server.rules.common.sheets import sheet, without_empties
from mcp_server.store import Journal
from mcp_server.story import clocks, search
from mcp_server.story.calendar import date, day_of
from mcp_server.story.notes import Note, facts_about, gathered, newest_notes, subjects_called
from mcp_server.words import Fields, Joined, msg, public

PAGE = 20
BEST_NOTES = 8
LONGEST_LOG_LINE = 400
LOG_SEARCHED_WITH_NOTES = 60

_INDEXES = search.Indexes()


def get_state(viewer: Viewer, table: Table, command: GetState) -> Fields:
    reads = Reads(command)
    with reads:
        found = _asked_for(viewer, table, command)
    if not (idle := Account(command, reads.unread()).events()):
        return found
    return in_order(
        found | {"tell": [*found.get("tell", ()), *(viewer.reader.words(each.what) for each in idle)]}
    )


def _asked_for(viewer: Viewer, table: Table, command: GetState) -> Fields:
    if command.name:
        return _named(viewer, table, command.name)
    if command.show == "scene":
        present = [
            character_line(table, table.by_id(key)) for key in table.scene.participants or table.roster.names
        ]
        return _seen(viewer, {"scene": describe_scene(table), "characters": present}, whose_move(table))
    if command.show == "clocks":
        return _clocks(viewer, table)
    if command.show == "recap" and not (command.query or command.before):
        return recap(viewer, table, with_the_game=True)
    found: Fields = {}
    if command.show == "recap" and command.query and not command.before:
        found = _best(viewer, table, command.query) | _log(viewer, command, LOG_SEARCHED_WITH_NOTES)
    elif command.show == "facts" or (command.show == "recap" and command.query):
        found = _facts(viewer, table, command) | ({} if command.show == "facts" else _log(viewer, command))
    else:
        found = _log(viewer, command)
    if found.keys() - {"next"}:
        return found
    if command.query and not command.before and command.show != "log":
        return _near(viewer, table, command.query, found)
    return {"tell": [viewer.reader.words(msg("nothing-found"))]} | found


def _near(viewer: Viewer, table: Table, query: str, found: Fields) -> Fields:
    """Notes in other words, or else what the newest are about."""
    reader = viewer.reader
    with _index(viewer.journal, table) as index:
        akin = _listed(viewer, search.akin(table, index, query, secrets=reader.sees_secrets), BEST_NOTES)
    if akin:
        return in_order(found | {"facts": akin, "tell": [reader.words(msg("found-in-other-words"))]})
    notes = (note for note in newest_notes(table) if reader.sees_secrets or not note.secret)
    subjects = list(dict.fromkeys(note.about for note in islice(notes, PAGE) if note.about))[:BEST_NOTES]
    near = msg("newest-notes-are-about", names=public(subjects)) if subjects else None
    advice = reader.as_caller().words(Joined([near, found.get("next")], " "))
    return without_empties({"tell": [reader.words(msg("nothing-found"))], "next": advice})


def _named(viewer: Viewer, table: Table, name: str) -> Fields:
    """Sheets, or else the notes about someone or something that has none."""
    try:
        characters = table.several(name)
    except Refusal:
        subjects = [] if table.roster.vocabulary.matches(name) else subjects_called(table, name)
        secrets = viewer.reader.sees_secrets
        notes = (note for each in subjects for note in gathered(table, each, BEST_NOTES, secrets=secrets))
        if not (known := _listed(viewer, notes, PAGE)):
            raise
        return in_order(
            {"facts": known, "tell": [viewer.reader.words(msg("no-sheet-but-notes", name=public(name)))]}
        )
    facts = facts_about(table, [character.name for character in characters])
    return _seen(viewer, {"characters": [sheet(table, each) for each in characters], "facts": facts})


def _seen(viewer: Viewer, fields: Fields, more: Facts | None = None) -> Fields:
    return viewer.shown((more or Facts()).model_copy(update={"result": fields})).result


def _clocks(viewer: Viewer, table: Table) -> Fields:
    now = table.scene.clock
    seen = _seen(
        viewer,
        {"time": date(now), "clocks": [clock.shown(day_of(now)) for clock in clocks.all_clocks(table)]},
    )
    return seen if "clocks" in seen else seen | {"tell": [viewer.reader.words(msg("no-clocks"))]}


@contextmanager
def _index(journal: Journal, table: Table) -> Iterator[search.Index]:
    """The one that this process keeps, if the journal has only grown since. An undo frees notes' ids."""
    first = journal.entry(1)
    with _INDEXES.of((journal.name, first and first.hash, journal.entity(UNDONE))) as index:
        if index.as_of and not ((entry := journal.entry(index.as_of[0])) and entry.hash == index.as_of[1]):
            index.clear()
        index.catch_up(table)
        index.as_of = journal.head, journal.head_hash
        yield index


def _listed(viewer: Viewer, notes: Iterable[Note], most: int) -> list[Fields]:
    found: list[Fields] = _seen(viewer, {"facts": [note.shown() for note in islice(notes, most)]}).get(
        "facts", []
    )
    return found


def _best(viewer: Viewer, table: Table, query: str) -> Fields:
    with _index(viewer.journal, table) as index:
        best = search.ranked(table, index, query, secrets=viewer.reader.sees_secrets)
        return without_empties({"facts": _listed(viewer, best, BEST_NOTES)})


def _facts(viewer: Viewer, table: Table, command: GetState) -> Fields:
    """Secret notes are passed over before paging, or a short page would tell that they match."""
    secrets, query = viewer.reader.sees_secrets, command.query
    if not query:
        known = (note for note in newest_notes(table, command.before) if secrets or not note.secret)
        return _page(viewer, "facts", _listed(viewer, known, PAGE + 1), "id")
    with _index(viewer.journal, table) as index:
        found = _listed(
            viewer,
            search.with_every_word(table, index, query, secrets=secrets, before=command.before),
            PAGE + 1,
        )
        if command.before or len(found) > PAGE:
            return _page(viewer, "facts", found, "id")
        # All on one page, so the order is free: the best first.
        ids, best = {note["id"] for note in found}, search.ranked(table, index, query, secrets=secrets)
        best = (note for note in best if not ids or note.id in ids)
        return without_empties({"facts": _listed(viewer, best, len(ids) or BEST_NOTES)})


def _page(viewer: Viewer, key: str, entries: list[Fields], number_field: str) -> Fields:
    page = entries[:PAGE]
    more = msg("more-before", number=public(page[-1][number_field])) if len(entries) > PAGE else None
    return without_empties({key: page[::-1], "next": viewer.reader.as_caller().words(more)})


def _log(viewer: Viewer, command: GetState, most_searched: int | None = None) -> Fields:
    """The search is through the seat's own lines, so that it cannot match what is hidden."""
    journal, hindsight, lines = viewer.journal, Hindsight(), []
    undone, wanted = UndoneEntries(journal), words(command.query) if command.query else ()
    for entry in islice(journal.entries(before=command.before, newest_first=True), most_searched):
        if most_searched and tool_of(entry.body) == "note":
            continue
        line = viewer.log_line(entry, hindsight, undone=entry.number in undone, longest=sys.maxsize)
        marks = (f"{key} {value}" for key, value in line.items() if key not in ("entry", "text"))
        text = fold(" ".join([line["text"], *marks]))
        if all(word in text for word in wanted):
            lines.append(
                {k: clipped(v, LONGEST_LOG_LINE) if isinstance(v, str) else v for k, v in line.items()}
            )
        if len(lines) > PAGE:
            break
    page = _page(viewer, "log", lines, "entry")
    if most_searched and journal.head > most_searched and "next" not in page:
        older = msg("older-log-unsearched", number=public(journal.head - most_searched + 1))
        page |= without_empties({"next": viewer.reader.as_caller().words(older)})
    return page
