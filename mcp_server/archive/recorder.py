"""Writing a transcript while the game is played."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from mcp_server.archive.journal_parts import seed_of, settings_after
from mcp_server.archive.json_lines import BadFile
from mcp_server.archive.transcript import Call, Event, Header, NextSeed, Talk, read_transcript
from mcp_server.archive.transcript_export import as_calls
from mcp_server.atomic import replacing
from mcp_server.referee.gate import Referee
from mcp_server.referee.response import Response
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.referee.which_campaign import naming_it
from mcp_server.store import Journal

Caller = Callable[[str, Mapping[str, Any]], Response | str]
"""Makes a call and gives its response, or the message of its refusal."""


class Recorder:
    """Appends to a new or existing transcript, which holds seeds and so is the GM's alone.

    What a campaign went through unrecorded is filled in from its journal, so the file always replays.
    Raises `BadFile` if the file is something else, and `OSError` if it cannot be written.
    """

    def __init__(self, path: Path, referee: Referee, *, owner: str = LOCAL_OWNER, **about: Any) -> None:
        """`about` goes into a new file's header, e.g. `title="…"`."""
        self._path, self._store, self._owner = path, referee.store, owner
        self._strict, self._tied = referee.strict, referee.campaign
        self._seeds: set[str | None] = set()
        self._recorded: dict[str, int] = {}
        self._header = Header(rules=list(referee.rules), **about)
        self._header.claim_present_versions(referee.begun_under)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        if path.stat().st_size:
            self._resume()
        else:
            self._write(self._header.written())

    def say(self, speaker: str, text: str) -> None:
        self._append([Talk(speaker=speaker, text=text)])

    def call(self, caller: Caller, tool: str, arguments: Mapping[str, Any]) -> Response | str:
        """Make the call through `caller`, such as `Dispatcher.call`, and record it."""
        heads = {info.name: info.entries for info in self._store.campaigns(self._owner)}
        if self._tied:
            # A replay has no tie, so its calls must name the campaign.
            if (named := naming_it(self._tied, tool, arguments, list(heads))) is None:
                return caller(tool, arguments)
            arguments = named
        self._check_is_this_game(heads)
        answer = caller(tool, arguments)
        line = Call(tool=tool, arguments=dict(arguments), strict=self._strict or None)
        if isinstance(answer, str):
            line.error, name = answer, line.campaign_among(list(heads))
        else:
            line.result, name = answer.data, answer.data.get("campaign")
        earlier: list[Event] = []
        if name is not None:
            with self._store.read(self._owner, name) as journal:
                earlier = self._lead_up(journal, heads.get(name, 0))
        self._append([*earlier, line])
        return answer

    def catch_up(self, campaign: str) -> None:
        """Record what other seats have done since the last call."""
        with self._store.read(self._owner, campaign) as journal:
            self._append(self._lead_up(journal, journal.head))

    def _check_is_this_game(self, heads: Mapping[str, int]) -> None:
        for name, entry in self._recorded.items():
            if heads.get(name, 0) >= entry:
                with self._store.read(self._owner, name) as journal:
                    if seed_of(journal, 1) in self._seeds:
                        continue
            raise BadFile(
                f"It records a game of {name!r} that this store does not hold. Record to a new file."
            )

    def _lead_up(self, journal: Journal, head_before: int) -> list[Event]:
        """What must stand before the call for it to replay: unrecorded entries, and the seeds it drew."""
        events: list[Event] = []
        if journal.name not in self._recorded:
            events += self._first_seed(journal)
        events += as_calls(journal, after=self._recorded.get(journal.name, 0), before=head_before + 1)
        chapter = settings_after(journal, journal.head).chapter
        if head_before and chapter > settings_after(journal, head_before).chapter:
            events.append(NextSeed(seed=seed_of(journal, chapter)))
        self._recorded[journal.name] = journal.head
        return events

    def _first_seed(self, journal: Journal) -> list[Event]:
        seed = seed_of(journal, 1)
        self._seeds.add(seed)
        if self._header.seed is not None:
            return [NextSeed(seed=seed)]
        self._header.seed = seed
        self._header.claim_present_versions(settings_after(journal, 1).begun_under)
        self._rewrite_header()
        return []

    def _resume(self) -> None:
        try:
            with self._path.open(encoding="utf-8-sig") as file:
                self._header, events = read_transcript(file)
                self._seeds.add(self._header.seed)
                for _, event in events:
                    if isinstance(event, NextSeed):
                        self._seeds.add(event.seed)
                    result = (event.result if isinstance(event, Call) else None) or {}
                    name, entry = result.get("campaign"), result.get("entry")
                    if isinstance(name, str) and isinstance(entry, int):
                        self._recorded[name] = max(entry, self._recorded.get(name, 0))
        except UnicodeDecodeError:
            raise BadFile("The file is not UTF-8 text. Save it as UTF-8, or record to a new one.") from None
        # An export's head would no longer be the last entry.
        if self._header.hash or not self._path.read_bytes().endswith(b"\n"):
            self._header.entries = self._header.hash = None
            self._rewrite_header()

    def _rewrite_header(self) -> None:
        _, _, rest = self._path.read_text(encoding="utf-8-sig").strip().partition("\n")
        with replacing(self._path) as file:
            file.write(self._header.written() + (rest and rest + "\n"))

    def _append(self, events: Sequence[Event]) -> None:
        self._write("".join(event.written() for event in events))

    def _write(self, text: str) -> None:
        with self._path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(text)
