"""Adding a campaign from an archive or a transcript: all of it, or nothing."""

from collections.abc import Iterable
from typing import NamedTuple, NoReturn

from pydantic import ValidationError

from mcp_server.archive import told_story
from mcp_server.archive.archive_file import ArchivedEntry, ArchiveHeader, archive_header, archived
from mcp_server.archive.chain_check import ChainCheck
from mcp_server.archive.dice_check import SeedCheck
from mcp_server.archive.differences import Difference
from mcp_server.archive.findings import Findings
from mcp_server.archive.json_lines import BadFile
from mcp_server.archive.played_transcript import played_game
from mcp_server.archive.stored_transcript import as_archive, first_stored_call
from mcp_server.archive.transcript import Call, read_transcript
from mcp_server.archive.versions import present, stated, why_too_new
from mcp_server.kernel import Refusal, fold
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.campaign import SETTINGS, Settings
from mcp_server.referee.chapters import seed_name
from mcp_server.referee.entries import Record
from mcp_server.store import Store


def free_name(store: Store, owner: str, written: str, *, replacing: str | None = None) -> str:
    """The name as a narrator's call would give it, unless that could be taken for another campaign's."""
    name = Command.read({"campaign": written}).campaign
    if not name:
        raise Refusal("A campaign needs a name.")
    for other in store.names(owner):
        if other != replacing and fold(other) == fold(name):
            raise _taken(other)
    return name


def _taken(name: str) -> Refusal:
    return Refusal(f"There is already a campaign named {name!r}. Choose another name.")


def import_archive(
    store: Store, owner: str, header: ArchiveHeader, entries: Iterable[ArchivedEntry], name: str | None = None
) -> str:
    """Returns the campaign's name. It is stored whole or not at all."""
    if header.players:
        raise BadFile("This is a players' export, which cannot be played on. Import the GM's --archive.")
    name = free_name(store, owner, name or header.campaign)
    findings = Findings(name)
    chain, seeds = ChainCheck(header, findings.chain), SeedCheck(header, findings)
    with store.write(owner, name, create=True) as journal:
        if journal.head:
            raise _taken(name)
        for entry in entries:
            chain.take(entry)
            _stop_at_a_fault(findings)
            _read_entry(seeds, entry)
            journal.append(entry.body or "", entry.changes, fingerprint=entry.fingerprint)
            for line in entry.told:
                told_story.add(journal, line)
        chain.finish()
        seeds.finish()
        _stop_at_a_fault(findings)
        if not findings.chapters:
            raise BadFile("The archive holds no campaign.")
        for chapter, seed in enumerate(header.seeds, 1):
            journal.put_secret(seed_name(chapter), seed)
    return name


class Imported(NamedTuple):
    name: str
    remarks: list[str]
    """Where a correction changed the course of the game."""


def import_transcript(store: Store, owner: str, text: Iterable[str], name: str | None = None) -> Imported:
    header, lines = read_transcript(text)
    first, events = first_stored_call(header, lines)
    if first:
        return Imported(import_archive(store, owner, *as_archive(header, first, events, _give_up), name), [])
    with played_game(header, events, to_the_end=True) as (game, journal):
        if (played := game.differing) and played.difference:
            if (correction := played.departs_by) is None:
                _give_up(played.line, played.call, played.difference)
            departure = (
                f"The correction `{correction.id}` changes the course of this game. "
                f"{played.call.objection(played.line, played.difference)} "
                "From there on its calls are played by today's rules, so sheets may end up otherwise. "
                "The old release's --archive keeps the game exactly."
            )
            game.remarks.insert(0, departure)
        elif objection := game.chain_objection(journal):
            raise BadFile(f"{objection} Nothing was imported.")
        name = import_archive(store, owner, archive_header(journal), archived(journal), name)
        return Imported(name, game.remarks)


def _give_up(line: int, call: Call, difference: Difference) -> NoReturn:
    raise BadFile(f"{call.objection(line, difference)} Nothing was imported.")


def _read_entry(seeds: SeedCheck, entry: ArchivedEntry) -> None:
    try:
        record = Record.model_validate_json(entry.body or "")
        if SETTINGS in entry.changes:
            seeds.take(entry.entry, record, Settings.model_validate_json(entry.changes[SETTINGS] or ""))
    except ValidationError:
        raise BadFile(f"Entry {entry.entry} cannot be read. Nothing was imported.") from None
    # Playing on would make the version fall, as only a forger's does.
    at_hand = {key: version for key, version in record.versions.items() if present(key)}
    if too_new := why_too_new(stated(record.rules_version, at_hand, ())):
        raise BadFile(f"Entry {entry.entry} was {too_new}. Upgrade Rulekeeper. Nothing was imported.")


def _stop_at_a_fault(findings: Findings) -> None:
    if faults := [*findings.chain.faults, *findings.dice.faults]:
        raise BadFile(f"{faults[0]} Nothing was imported.")
