"""What a seat's page is sent: the party, the scene, what the game waits for, and the log."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from mcp_server.page.decisions import decisions
from mcp_server.page.entries import shown_entry
from mcp_server.page.party import party
from mcp_server.page.person import Person
from mcp_server.page.scene import scene
from mcp_server.page.sheet import sheets
from mcp_server.page.story import story
from mcp_server.referee import Referee, Seat
from mcp_server.referee.seats.rights import playing
from mcp_server.referee.undone import UndoneEntries
from mcp_server.referee.which_rules import lacking
from mcp_server.store import Journal, NoSuchCampaign, Store
from mcp_server.words import Fields

LOG_PAGE = 30


def last_played(store: Store, owner: str) -> str | None:
    latest = max(store.campaigns(owner), key=lambda info: info.updated, default=None)
    return latest.name if latest else None


@contextmanager
def _journal_of(store: Store, seat: Seat) -> Iterator[Journal]:
    """A seat that reaches several campaigns follows the one that was played last."""
    name = seat.campaign or last_played(store, seat.owner)
    if name is None:
        raise NoSuchCampaign("There is no campaign yet.")
    with store.read(seat.owner, name) as journal:
        yield journal


def _version(number: int, digest: str) -> str:
    return f"{number}-{digest[:16]}"


def version(store: Store, seat: Seat) -> str:
    with _journal_of(store, seat) as journal:
        return _version(journal.head, journal.head_hash)


def _log(person: Person, *, after: int = 0, before: int | None = None) -> list[Fields]:
    entries = person.viewer.journal.entries(after=after, before=before, newest_first=True)
    return [shown_entry(person, entry) for entry in islice(entries, LOG_PAGE)]


def earlier_log(referee: Referee, seat: Seat, before: int) -> Fields:
    with _journal_of(referee.store, seat) as journal:
        return {"log": _log(Person.at(journal, referee.rulebook_of(journal), seat), before=before)}


def playing_tools(referee: Referee, seat: Seat) -> list[str]:
    with suppress(NoSuchCampaign), _journal_of(referee.store, seat) as journal:
        return playing(referee.rulebook_of(journal))
    return playing(referee.rulebook)


def _last_known(journal: Journal, known: str) -> int:
    """The entry up to which the page has this very log, or 0 if it must begin anew."""
    digits = known.partition("-")[0]
    entry = journal.entry(int(digits)) if digits.isdecimal() and len(digits) < 12 else None
    continues = (
        entry and _version(entry.number, entry.hash) == known and journal.head - entry.number <= LOG_PAGE
    )
    return entry.number if entry and continues else 0


def snapshot(referee: Referee, seat: Seat, known: str) -> Fields:
    """`known` is the version that the page has. If it can, the log carries on from there."""
    with _journal_of(referee.store, seat) as journal:
        current = _version(journal.head, journal.head_hash)
        if current == known:
            return {"version": current}
        person, after = Person.at(journal, referee.rulebook_of(journal), seat), _last_known(journal, known)
        missing = lacking(referee.shelf, journal)
        return {
            "version": current,
            "entry": journal.head,
            "campaign": journal.name,
            "language": person.reader.language,
            "role": seat.role,
            "stands_in": seat.stands_in,
            "mine": [person.table.roster.names[key] for key in person.characters],
            "party": party(person),
            "scene": scene(person),
            "sheets": sheets(person),
            "story": story(person),
            **({"notice": person.words(missing)} if missing else decisions(person)),
            "log": _log(person, after=after),
            "continues": bool(after),
            "undone": UndoneEntries(journal).all(journal.head),
        }
