"""An exported transcript carries its journal, so it is verified and imported as an archive is.

What its lines show a reader is held to the entries that they carry.
"""

import json
from collections.abc import Callable, Iterator
from itertools import chain

from pydantic import ValidationError

from mcp_server.archive import mechanics
from mcp_server.archive.archive_file import VERSION, ArchivedEntry, ArchiveHeader
from mcp_server.archive.differences import ABSENT, Difference, first_difference
from mcp_server.archive.json_lines import ARCHIVE, BadFile
from mcp_server.archive.transcript import Call, Events, Header, NextSeed
from mcp_server.referee.chapters import SEAL
from mcp_server.referee.entries import Record
from mcp_server.referee.seats import Grant

Objection = Callable[[int, Call, Difference], None]


def first_stored_call(header: Header, events: Events) -> tuple[Call | None, Events]:
    """The first call if the transcript is an export with its journal; and all the events again."""
    events, start = iter(events), []
    for numbered in events:
        start.append(numbered)
        if isinstance(call := numbered[1], Call):
            return (call if call.stored and header.hash else None), chain(start, events)
    return None, start


def as_archive(
    header: Header, first: Call, events: Events, object_to: Objection
) -> tuple[ArchiveHeader, Iterator[ArchivedEntry]]:
    """The archive's header gains each seed just before the entry that commits to it."""
    archive = ArchiveHeader(
        format=ARCHIVE,
        version=VERSION,
        campaign=str(first.arguments.get("campaign", "")),
        entries=max(header.entries or 0, 0),
        hash=header.hash or "",
        seeds=[],
    )
    return archive, _entries(archive, header.seed, events, object_to)


def _entries(
    archive: ArchiveHeader, seed: str | None, events: Events, object_to: Objection
) -> Iterator[ArchivedEntry]:
    for number, event in events:
        if isinstance(event, NextSeed):
            seed = event.seed
        elif isinstance(event, Call):
            if event.stored is None or event.stored.body is None:
                raise BadFile(f"Line {number} is a call that the exported journal does not hold.")
            arguments = dict(event.arguments)
            if event.tool == "open_campaign" and (not archive.seeds or arguments.get("chapter") == SEAL):
                chosen = arguments.pop("seed", None)
                # Two seeds for one chapter cannot both be the one committed to.
                archive.seeds.append(str(chosen or seed) if not (chosen and seed) or chosen == seed else "")
                seed = None
            shown = event.model_copy(update={"arguments": arguments})
            if difference := _difference(shown, event.stored, archive.campaign):
                object_to(number, event, difference)
            yield event.stored


def _difference(call: Call, entry: ArchivedEntry, campaign: str) -> Difference | None:
    try:
        record = Record.model_validate_json(entry.body or "")
    except ValidationError:
        return None  # Whoever reads the entry says so.
    shown = _call_of(call.tool, call.arguments, call.seat, bool(call.strict))
    stored = _call_of(record.tool, {"campaign": campaign} | record.arguments, record.seat, record.strict)
    if difference := first_difference("call", shown, stored):
        return difference
    if call.error is not None or call.result is None:
        return Difference("result", ABSENT, "a result")
    try:
        result = mechanics.as_result(json.loads(record.dump()))
    except (AttributeError, KeyError, TypeError):
        return Difference("result", "a result", ABSENT)
    return mechanics.result_difference(
        "result", call.result, {"campaign": campaign, "entry": entry.entry} | result
    )


def _call_of(tool: str, arguments: object, seat: Grant | None, strict: bool) -> dict[str, object]:
    who = (seat or Grant(role="gm")).model_dump(mode="json")
    return {"tool": tool, "arguments": arguments, "seat": who, "strict": strict}
