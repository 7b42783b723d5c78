"""Archives: a header, then each entry of the journal as it is stored."""

from collections.abc import Iterable, Iterator
from itertools import count, takewhile
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from mcp_server.archive.json_lines import ARCHIVE, BadFile, as_line, as_model, check_version, objects
from mcp_server.archive.told_story import Line, Retelling
from mcp_server.referee.chapters import seed_name
from mcp_server.store import Entry, Journal
from mcp_server.store.text import MAX_NAME_BYTES, storable
from mcp_server.words import Fields

VERSION = 2
BLANK = "(secret)"
"""Stands for a secret's words in the players' export."""


def _storable(text: str) -> str:
    if not storable(text):
        raise ValueError("no journal holds a NUL or half of a surrogate pair")
    return text


def _short(text: str) -> str:
    if len(text.encode()) > MAX_NAME_BYTES:
        raise ValueError(f"no key is longer than {MAX_NAME_BYTES} bytes")
    return text


Storable = Annotated[str, AfterValidator(_storable)]
Key = Annotated[Storable, AfterValidator(_short)]


class Exact(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    def written(self) -> str:
        return as_line(self.model_dump(exclude_defaults=True))


class ArchiveHeader(Exact):
    format: str
    version: int = Field(ge=1)
    campaign: str
    entries: int = Field(ge=0)
    hash: str
    seeds: list[Storable]
    """By chapter. The players' export has only the revealed ones."""
    players: bool = False


class ArchivedEntry(Exact):
    entry: int
    hash: str
    body: Storable | None = None
    """None where the players' export gives only the hash."""
    changes: dict[Key, Storable | None] = Field(default_factory=dict)
    fingerprint: Key | None = None
    blanked: bool = False
    """A secret was taken out, so the hash is not that of this text."""
    log: Fields | None = None
    """In place of a body: the entry's line in a spectator's log, which no hash covers."""
    told: list[Line] = Field(default_factory=list)
    """What was said at the table after it, which no hash covers either."""


def archive_header(journal: Journal) -> ArchiveHeader:
    seeds = takewhile(bool, (journal.secret(seed_name(chapter)) or "" for chapter in count(1)))
    return ArchiveHeader(
        format=ARCHIVE,
        version=VERSION,
        campaign=journal.name,
        entries=journal.head,
        hash=journal.head_hash,
        seeds=list(seeds),
    )


def as_archived(entry: Entry, story: Retelling | None = None) -> ArchivedEntry:
    return ArchivedEntry.model_construct(
        entry=entry.number,
        hash=entry.hash,
        body=entry.body,
        changes=entry.changes,
        fingerprint=entry.fingerprint,
        told=story.up_to(entry.number) if story else [],
    )


def archived(journal: Journal) -> Iterator[ArchivedEntry]:
    story = Retelling(journal)
    return (as_archived(entry, story) for entry in journal.entries(with_changes=True))


def read_archive(text: Iterable[str]) -> tuple[ArchiveHeader, Iterator[ArchivedEntry]]:
    lines = objects(text)
    number, first = next(lines, (1, {}))
    if first.get("format") != ARCHIVE:
        raise BadFile("This is no archive. `rulekeeper export --archive` writes one.")
    if isinstance(first.get("version"), int):
        check_version(first["version"], VERSION)
    entries = (as_model(ArchivedEntry, number, fields) for number, fields in lines)
    return as_model(ArchiveHeader, number, first), entries
