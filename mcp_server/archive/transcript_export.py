"""A campaign's journal as the calls that would play it again."""

from collections.abc import Iterator

from mcp_server.archive.archive_file import as_archived
from mcp_server.archive.journal_parts import WholeResults, record_of, seed_of, settings_after
from mcp_server.archive.told_story import Retelling
from mcp_server.archive.transcript import Call, Event, Header, NextSeed, Talk
from mcp_server.referee.chapters import SEAL
from mcp_server.referee.seats import Grant
from mcp_server.store import Journal


def header_for(journal: Journal) -> Header:
    settings, entry = settings_after(journal, 1), journal.entry(1)
    first = record_of(journal, 1, entry.body if entry else "")
    return Header(
        seed=seed_of(journal, 1),
        rules=settings.rules,
        packages=settings_after(journal, journal.head).packages or None,
        rules_version=first.rules_version,
        versions=first.versions or None,
        begun_under=None if settings.begun_under == first.rules_version else settings.begun_under,
        entries=journal.head,
        hash=journal.head_hash,
    )


def with_the_story(journal: Journal) -> Iterator[Event]:
    """Each call, and then what was said at the table."""
    story = Retelling(journal)
    for event in as_calls(journal):
        if not (isinstance(event, Call) and event.stored):
            yield event
            continue
        told = event.stored.told = story.up_to(event.stored.entry)
        yield event
        for line in (line for line in told if line.text):
            yield Talk(speaker="gm" if line.kind == "narrator" else line.speaker or "player", text=line.text)


def as_calls(journal: Journal, *, after: int = 0, before: int | None = None) -> Iterator[Call | NextSeed]:
    results, seated = WholeResults(journal, after), False
    for entry in journal.entries(after=after, before=before, with_changes=True):
        record = record_of(journal, entry.number, entry.body)
        arguments = {"campaign": journal.name} | record.arguments
        if record.tool == "open_campaign" and (entry.number == 1 or arguments.get("chapter") == SEAL):
            settings = settings_after(journal, entry.number)
            seed = seed_of(journal, settings.chapter)
            if settings.seed_chosen:
                arguments["seed"] = seed
            elif entry.number > 1:
                yield NextSeed(seed=seed)
        # Once players have seats, even the GM is not shown everything.
        seated |= record.seat is not None
        yield Call(
            tool=record.tool,
            arguments=arguments,
            result=results.of(entry.number, record),
            seat=record.seat or (Grant(role="gm") if seated else None),
            strict=record.strict or None,
            stored=as_archived(entry),
        )
