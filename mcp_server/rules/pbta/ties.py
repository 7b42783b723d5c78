"""Numbers that one character keeps for another, such as Strings, Hx or Influence."""

import re

from mcp_server.kit import Character, Handle, Refusal, Table, fold, msg, public
from mcp_server.rules.pbta import library
from mcp_server.rules.pbta.library import RULES, tie_key, track_of
from mcp_server.rules.pbta.sheet import sheet_of, ties_of

LONGEST_NAME = 80
_GAP = re.compile(r"[ _:(]+")
_LINK = re.compile(r"^(?:on|with|over|to|for|auf|mit|über|zu|bei|für)[ _]+", re.IGNORECASE)


def key_for(table: Table, holder: Character, track: str, person: str) -> str:
    """The person needs no sheet."""
    names = table.roster.vocabulary
    name = table.character(person).name if names.matches(person) else person[:LONGEST_NAME]
    if name == holder.name:
        raise whom(table, track)
    kept = (
        key for key in ties_of(holder) if fold(key) in (fold(tie_key(track, each)) for each in (name, person))
    )
    return next(kept, tie_key(track, name))


def named(table: Table, holder: Character, text: str) -> str | None:
    """Reads "strings on Bo", "Hx with Bo" and "strings (Bo)". None if it begins with no such track."""
    known = library.of(table).ties
    if track := known.find(text):
        raise whom(table, track)
    for gap in _GAP.finditer(text):
        if track := known.find(text[: gap.start()]):
            person = text[gap.end() :].removesuffix(")" if "(" in gap[0] else "")
            return key_for(table, holder, track, _LINK.sub("", person))
    return None


def whom(table: Table, track: str) -> Refusal:
    return Refusal(msg("pbta-tie-with-whom", track=Handle(library.of(table).called(track)), id=public(track)))


def rename(table: Table, old: str, new: str) -> None:
    for holder in table.everyone() if library.of(table).ties.ids else ():
        for key in ties_of(holder) if holder.rules == RULES else ():
            if key == tie_key(track_of(key), old):
                tracks = sheet_of(holder).tracks
                tracks[tie_key(track_of(key), new)] = tracks.pop(key)
