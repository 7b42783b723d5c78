"""Where the story stands: the date, the clocks, and what was noted, as far as the seat may know it."""

from itertools import islice

from mcp_server.page.person import Person
from mcp_server.rules.common.sheets import without_empties
from mcp_server.story import clocks, notes
from mcp_server.story.calendar import date, day_of, told
from mcp_server.story.notes import Note
from mcp_server.words import Fields

MOST_THREADS = 60
NOTES_PER_SUBJECT = 3


def story(person: Person) -> Fields:
    table = person.table
    kept, day = notes.story(table), day_of(table.scene.clock)
    running = (person.reader.field(clock.shown(day)) for clock in clocks.running(table))
    return without_empties(
        {
            "date": person.words(told(date(table.scene.clock))),
            "clocks": list(filter(None, running)),
            "summary": _newest(person, kept.summaries, 1),
            "threads": _newest(person, kept.threads, MOST_THREADS),
            "people": _subjects(person, "person"),
            "places": _subjects(person, "place"),
        }
    )


def may_read(person: Person, note: Note) -> bool:
    return person.reader.sees_secrets or not note.secret


def _newest(person: Person, ids: list[int], most: int) -> list[Fields]:
    known = (note for note in notes.read(person.table, reversed(ids)) if may_read(person, note))
    return [_topic(note.about, [note]) for note in islice(known, most)]


def _subjects(person: Person, kind: str) -> list[Fields]:
    """Those noted last come first."""
    table, secrets = person.table, person.reader.sees_secrets
    lists = notes.lately_known(table, kind, secrets=secrets)
    names = dict.fromkeys(name for each in lists for name in reversed(each.names.values()))
    return [_topic(name, notes.gathered(table, name, NOTES_PER_SUBJECT, secrets=secrets)) for name in names]


def _topic(name: str | None, known: list[Note]) -> Fields:
    lines = [
        without_empties({"text": note.text != name and note.text, "secret": note.secret}) for note in known
    ]
    return without_empties({"name": name, "notes": list(filter(None, lines))})
