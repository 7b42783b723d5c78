"""Where the pages and the narrator meet: the story, and what the narrator is doing."""

import secrets
import threading
from collections.abc import Callable
from itertools import islice, takewhile
from typing import Literal

from starlette.exceptions import HTTPException

from mcp_server.archive import told_story
from mcp_server.archive.told_story import Line
from mcp_server.kernel.campaign import ROSTER, read_roster
from mcp_server.lines import one_line
from mcp_server.referee import Seat
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.referee.visibility import Viewer
from mcp_server.store import Journal, Store
from mcp_server.words import Fields, Message, msg, public

LONGEST_WORDS = 1000
MOST_UNANSWERED = 10
LINES_A_PAGE = 30

Status = Literal["listening", "writing", "failed"]


class Room:
    def __init__(self, store: Store, campaign: str, censor: Callable[[str], str] = str) -> None:
        """`censor` takes out of a player's words what must never be stored."""
        self._store, self.campaign, self._censor = store, campaign, censor
        self.stirred = threading.Event()
        """Set when a player has said something."""
        self._status: Status = "listening"
        self.version = ""
        """Another whenever a page has something new to show."""
        self._change()

    def set_status(self, status: Status) -> None:
        self._status = status
        self._change()

    def tell(self, text: str, *, answers: int, entry: int, after_refusal: bool = False) -> None:
        with self._store.write(LOCAL_OWNER, self.campaign) as journal:
            told_story.add(
                journal,
                Line(kind="narrator", text=text, answers=answers, entry=entry, after_refusal=after_refusal),
            )
        self._change()

    def say(self, seat: Seat, text: str | None, identity: str) -> int:
        """The number of the line. No text asks the narrator to go on. Raises `HTTPException`."""
        with self._store.write(LOCAL_OWNER, self.campaign) as journal:
            names, ids = read_roster(journal.entity(ROSTER)).names, seat.plays(journal)
            line = Line(
                kind="go_on" if text is None else "words",
                text=self._censor(_as_plain_text(text or "")),
                speaker=names[ids[0]] if ids and not seat.stands_in else "",
                character_ids=tuple(ids),
                entry=journal.head,
            )
            if number := told_story.number_of(journal, line, identity):
                return number
            latest = next(told_story.newest_first(journal), None)
            if latest and latest.kind == line.kind == "go_on" and self._status != "failed":
                return latest.number
            if objection := _objection(journal, seat, line, text):
                raise HTTPException(422, Viewer.of(journal, seat, person=True).reader.words(objection))
            number = told_story.add(journal, line, identity)
        self._change()
        self.stirred.set()
        return number

    def view(self, seat: Seat, *, before: int | None = None) -> Fields:
        """The latest lines, oldest first."""
        version, status = self.version, self._status
        with self._store.read(LOCAL_OWNER, self.campaign) as journal:
            lines = list(islice(told_story.newest_first(journal, before=before), LINES_A_PAGE))[::-1]
            return {
                "version": version,
                "status": status,
                "language": Viewer.of(journal, seat).reader.language,
                "may_speak": bool(seat.plays(journal)) or _has_no_party(journal),
                "may_write": not seat.stands_in,
                "longest": LONGEST_WORDS,
                "lines": [
                    {"number": line.number, "kind": line.kind, "speaker": line.speaker, "text": line.text}
                    | ({"after_refusal": True} if line.after_refusal else {})
                    for line in lines
                    if line.kind != "go_on"
                ],
                "first": lines[0].number if lines else 1,
            }

    def _change(self) -> None:
        self.version = secrets.token_hex(8)


def _as_plain_text(text: str) -> str:
    return "\n".join(one_line(" ".join(line.split())) for line in text.splitlines() if line.strip())


def _has_no_party(journal: Journal) -> bool:
    """Until then there is only the spectator's link, and someone must say who is to be played."""
    return not read_roster(journal.entity(ROSTER)).players


def _objection(journal: Journal, seat: Seat, line: Line, written: str | None) -> Message | None:
    if not (line.character_ids or _has_no_party(journal)):
        return msg("narration-only-players")
    if written is None:
        return None
    if seat.stands_in:
        return msg("narration-no-words-of-a-stand-in")
    if not line.text:
        return msg("narration-no-words")
    if len(written) > LONGEST_WORDS:
        return msg("narration-too-long", limit=public(LONGEST_WORDS))
    waiting = takewhile(lambda each: each.kind != "narrator", told_story.newest_first(journal))
    own = sum(each.kind == "words" and each.character_ids == line.character_ids for each in waiting)
    return msg("narration-too-many") if own >= MOST_UNANSWERED else None
