"""Where a person and not the rules or the seed decided. None of it is a fault, and players get to see all."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mcp_server.kernel.events import Deed
from mcp_server.referee.entries import Record
from mcp_server.referee.log import clipped
from mcp_server.referee.old_sentences import deed_of
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.text import Writer
from mcp_server.words import Fields, Reader

KINDS = ("ruling", "undo", "bonus", "sheet edit", "damage", "healing", "by hand", "seen before", "settings")
LONGEST_VALUE = 300

_READER = Reader(sees_secrets=True, advised=True)
_plain = Writer(_READER).plain


class Intervention(NamedTuple):
    entry: int
    kind: str
    text: str


def interventions(
    rulebook: Rulebook, number: int, record: Record, undone: Sequence[int], names: Mapping[str, str]
) -> Iterator[Intervention]:
    """`undone` are the entries that this one takes back, and `names` those of the characters by id."""
    for kind, text in (*_of_the_call(rulebook, number, record, undone), *_of_the_dice(record, names)):
        yield Intervention(number, kind, text)


def _of_the_call(
    rulebook: Rulebook, number: int, record: Record, undone: Sequence[int]
) -> Iterator[tuple[str, str]]:
    tool, given = record.tool, record.arguments
    deed = _title(record)
    because = f": {given['reason']}" if given.get("reason") else ""
    if record.broke_off:
        yield "undo", f"{deed} broke off after its dice, and nothing was applied"
    if record.seat and record.seat.stands_in:
        yield "ruling", f"{deed}: pressed by a stand-in"
    if given.get("ruling"):
        yield "ruling", f"{deed}: {given['ruling']}"
    for field in (
        getattr(rulebook.command_model(tool), "makes_up_rules", ()) if tool in rulebook.tools else ()
    ):
        if given.get(field):
            yield "settings", f"{deed}: {clipped(str(given[field]), LONGEST_VALUE)}"
    if bonus := given.get("bonus"):
        yield "bonus", f"{f'{bonus:+}' if isinstance(bonus, int) else bonus} on {deed}{because}"
    if tool == "undo":
        yield "undo", f"of {'entry' if len(undone) == 1 else 'entries'} {_plain(list(undone))}{because}"
    elif tool == "update_character":
        yield "sheet edit", _listed(given) + because
    elif tool == "apply_damage":
        yield "healing" if given.get("heal") else "damage", _listed(given) + because
    elif tool == "open_campaign" and (given if number > 1 else given.keys() & {"options", "content"}):
        yield "settings", _listed(given | ({"content": "pack"} if "content" in given else {}))


def _title(record: Record) -> str:
    try:
        deed = deed_of(record, whole=False) if record.is_worded else record.deed or Deed()
        what = _READER.words(deed.what) or ""
        parts = [record.tool, deed.actor, None if what in record.tool.split("_") else what, deed.target]
        return " ".join(filter(None, parts))
    except (ValueError, LookupError, TypeError):
        return record.tool  # The check of the rules says what is wrong with such an entry.


def _of_the_dice(record: Record, names: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for throw in record.dice:
        if throw.count is None or throw.seen_before:
            faces = f"sum {sum(throw.faces)}" if throw.total_only else _plain(throw.faces)
            dice = " ".join(f"d{sides}" for sides in throw.sides)
            kind = "by hand" if throw.count is None else "seen before"
            yield kind, f"{names.get(throw.actor_id, throw.actor_id)}, {throw.kind} ({dice}): {faces}"


def _listed(given: Fields) -> str:
    shown = {key: value for key, value in given.items() if key not in ("reason", "ruling", "seen", "heal")}
    return "; ".join(f"{key} {clipped(_plain(value), LONGEST_VALUE)}" for key, value in shown.items())
