"""What the card in a chat draws. The narrator may be the GM, but whoever reads the chat is a player."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from mcp_server.kernel import Refusal
from mcp_server.kernel.campaign import ROSTER, read_roster
from mcp_server.page.actions import first_entry
from mcp_server.page.decisions import chances, decisions
from mcp_server.page.entries import shown_entry
from mcp_server.page.person import Person
from mcp_server.page.scene import scene
from mcp_server.referee import Referee, Response, Seat
from mcp_server.referee.entries import Record
from mcp_server.referee.repeats import last_played
from mcp_server.referee.undone import UndoneEntries
from mcp_server.store import Entry, Journal
from mcp_server.words import Fields, Reader

MOST_ENTRIES_OF_AN_ACTION = 60


def _person(referee: Referee, journal: Journal, caller: Seat) -> Person:
    players = Seat(
        caller.owner, "player", journal.name, frozenset(read_roster(journal.entity(ROSTER)).players)
    )
    return Person.at(journal, referee.rulebook_of(journal), players if caller.is_gm else caller)


def of_action(referee: Referee, caller: Seat, response: Response, number: int | None = None) -> Fields | None:
    """The action that an entry belongs to, as it stands now. By default, the response's own entry."""
    with referee.store.read(caller.owner, response.data["campaign"], recalling=True) as journal:
        person, entry = _person(referee, journal, caller), journal.entry(number or response.data["entry"])
        if entry is None:
            return None
        parts = _entries_of_its_action(journal, entry)
        latest, action = parts[-1].number, person.table.open_action
        still_asks = action.question is not None and any(step.entry == latest for step in action.steps)
        is_past = latest < journal.head and last_played(journal) > latest and not still_asks
        undone = UndoneEntries(journal) if journal.head > entry.number else ()
        # Of an action that was taken back in part, the rest stands.
        standing = [part for part in parts if part.number not in undone]
        shown = [shown_entry(person, part) for part in reversed(standing or parts)]
        return {
            "campaign": journal.name,
            "language": response.language,
            "seen": latest if is_past else journal.head,
            "entry": shown[0] if standing else shown[0] | {"undone": True},
            "earlier": shown[1:],
            "is_past": is_past,
            "has_scene": person.table.scene.rules is not None,
            **({} if is_past else decisions(person, only_urgent=True)),
        }


def _entries_of_its_action(journal: Journal, entry: Entry) -> list[Entry]:
    def first(each: Entry) -> int:
        return first_entry(journal, each.number, Record.model_validate_json(each.body))

    began = first(entry)
    if began == entry.number == journal.head:
        return [entry]
    near = islice(journal.entries(after=began - 1), MOST_ENTRIES_OF_AN_ACTION)
    parts = [each for each in near if first(each) == began]
    return parts if parts[-1].number >= entry.number else [*parts, entry]


def of_scene(referee: Referee, caller: Seat, response: Response) -> Fields:
    """A card of release 1.0 knows by `last_played` that it is past."""
    with referee.store.read(caller.owner, response.data["campaign"]) as journal:
        return {"scene": scene(_person(referee, journal, caller)), "last_played": last_played(journal)}


def of_odds(referee: Referee, caller: Seat, response: Response, answer: Mapping[str, Any]) -> Fields:
    """Those of an answer, asked again for a player: the GM's may come from an NPC's sheet."""
    with referee.store.read(caller.owner, response.data["campaign"]) as journal:
        seat = _person(referee, journal, caller).viewer.seat
    try:
        result = referee.call("choose", {**answer, "odds_only": True}, seat=seat, person=True).data
    except Refusal as refusal:
        return {"tell": [str(refusal)]}
    return chances(Reader(response.language), result)
