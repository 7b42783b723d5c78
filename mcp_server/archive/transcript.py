"""Transcripts: a header, then calls with their results, seeds of later chapters, and table talk."""

from collections.abc import Iterable, Iterator, Sequence

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_serializer

from mcp_server.archive.archive_file import ArchivedEntry
from mcp_server.archive.differences import Difference
from mcp_server.archive.json_lines import (
    TRANSCRIPT,
    BadFile,
    as_line,
    as_model,
    check_version,
    is_header,
    objects,
)
from mcp_server.archive.versions import Versions, present, stated
from mcp_server.referee.entries import RULES_VERSION, Record
from mcp_server.referee.seats import Grant
from mcp_server.referee.which_campaign import as_stored
from mcp_server.rules.registry import DEFAULT
from mcp_server.words import Fields

VERSION = 2


class Line(BaseModel):
    """Fields that this release does not know are kept, so a table may annotate its transcripts."""

    model_config = ConfigDict(extra="allow", defer_build=True, coerce_numbers_to_str=True)

    def written(self) -> str:
        return as_line(self.model_dump(exclude_none=True))


class Header(Line):
    format: str = TRANSCRIPT
    version: int = Field(VERSION, ge=1)
    seed: str | None = None
    rules: list[str] | None = None
    """The server's `--rules`; the default rules if left out."""
    packages: dict[str, str] | None = None
    """By rule set, where the campaign's plug-ins came from."""
    rules_version: int | None = None
    """With `versions`, those of the rules that gave the first result. Left out, they are release 1.0's."""
    versions: dict[str, int] | None = None
    begun_under: int | None = None
    """The rules version whose defaults the campaign has, if that is not `rules_version`."""
    entries: int | None = None
    """With `hash`, the head of the journal from which the transcript was exported."""
    hash: str | None = None

    @property
    def first_version(self) -> int:
        return self.begun_under or self.rules_version or 1

    @property
    def stated_versions(self) -> Versions:
        return stated(self.rules_version or 1, self.versions or {}, self.rules or DEFAULT)

    @property
    def _all_rules(self) -> list[str]:
        return [*DEFAULT, *(key for key in self.rules or () if key not in DEFAULT and present(key))]

    def versions_of(self, call: "Call") -> Versions:
        """An exported call names its own."""
        try:
            record = Record.model_validate_json(call.stored.body or "") if call.stored else None
        except ValidationError:
            record = None
        return (
            stated(record.rules_version, record.versions, self._all_rules) if record else self.stated_versions
        )

    def claim_present_versions(self, begun_under: int) -> None:
        self.version, self.rules_version = VERSION, RULES_VERSION
        self.versions = {key: present(key) for key in self._all_rules}
        self.begun_under = None if begun_under == RULES_VERSION else begun_under


class Call(Line):
    """Without `result`, `text` or `error`, the call is played and nothing is expected of it."""

    tool: str
    arguments: Fields = Field(default_factory=dict)
    result: Fields | None = None
    text: str | None = None
    """The result as text, where a client kept only that."""
    error: str | None = None
    """The message of a refusal. An empty one stands for any."""
    seat: Grant | None = None
    """Who called, on a hosted server. Then `result` is the journal's, before anything was hidden."""
    strict: bool | None = None
    stored: ArchivedEntry | None = None
    """In an export: the call's entry of the journal, as an archive has it."""

    @field_serializer("stored")
    def _briefly(self, stored: ArchivedEntry | None) -> Fields | None:
        return stored.model_dump(exclude_defaults=True) if stored else None

    def campaign_among(self, existing: Sequence[str]) -> str | None:
        if written := self.arguments.get("campaign"):
            return as_stored(str(written), existing)
        return existing[0] if len(existing) == 1 else None

    def objection(self, line: int, difference: Difference) -> str:
        return f"Line {line} ({self.tool[:40]}): {difference}."

    @property
    def expects(self) -> bool:
        return (self.result, self.text, self.error) != (None, None, None)


class NextSeed(Line):
    """The seed of the chapter or campaign that begins next."""

    model_config = ConfigDict(extra="forbid")

    seed: str


class Talk(Line):
    speaker: str | None = None
    text: str


Event = Call | NextSeed | Talk
Events = Iterable[tuple[int, Event]]
"""Each with the number of its line."""


def read_transcript(text: Iterable[str]) -> tuple[Header, Iterator[tuple[int, Event]]]:
    """The header, and each further line with its number, read as it is asked for."""
    lines = objects(text)
    number, first = next(lines, (0, None))
    if first is None:
        raise BadFile("The file is empty.")
    if not is_header(first):
        raise BadFile(
            f"Line {number} is no transcript header. Begin with {Header(seed='…').written().strip()}"
        )
    header = as_model(Header, number, first)
    check_version(header.version, VERSION)
    return header, ((number, _event(number, fields)) for number, fields in lines)


def _event(number: int, fields: Fields) -> Event:
    if "tool" in fields:
        return as_model(Call, number, {key: value for key, value in fields.items() if value is not None})
    if is_header(fields) and len(fields) > 1:
        raise BadFile(f"Line {number} is a second header. Keep each transcript in a file of its own.")
    if "seed" in fields:
        return as_model(NextSeed, number, fields)
    if "text" in fields and not fields.keys() & {"arguments", "result", "error"}:
        return as_model(Talk, number, fields)
    raise BadFile(f"Line {number} is no call (`tool`), table talk (`text`) or `seed`.")
