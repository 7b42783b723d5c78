"""Verifying a transcript, with its journal or by playing it."""

from collections.abc import Iterable

from mcp_server.archive.archive_file import archive_header, archived
from mcp_server.archive.chain_check import Kept
from mcp_server.archive.differences import Difference
from mcp_server.archive.findings import Corrected, Findings, Verdict
from mcp_server.archive.played_transcript import PlayedGame, played_game
from mcp_server.archive.stored_transcript import as_archive, first_stored_call
from mcp_server.archive.transcript import Call, read_transcript
from mcp_server.archive.verifying import Notice, verify
from mcp_server.archive.versions import before_correction, why_too_new
from mcp_server.store import Journal

NO_HEAD = "the transcript names no hash; one from `rulekeeper export` does"
NO_RESULT = "the transcript records no result"
AFTER_A_DIFFERENCE = "the game went another way before"
OTHER_HASHES = (
    "a transcript from another release holds no journal, so neither its hash nor a noted one can be "
    "reached; the campaign or its --archive has them"
)


def verify_transcript(text: Iterable[str], notice: Notice, kept: Kept) -> Findings:
    header, lines = read_transcript(text)
    first, events = first_stored_call(header, lines)
    if first:
        findings = Findings("")
        archive, entries = as_archive(header, first, events, lambda *fault: _blame(findings, *fault))
        findings.campaign = archive.campaign
        return verify(archive, entries, notice, kept, findings=findings)
    with played_game(header, events, to_the_end=False) as (game, journal):
        usable = kept if game.has_its_hashes else Kept(kept.earlier, by_calls=True)
        if game.differing:
            usable = Kept()
        findings = verify(archive_header(journal), archived(journal), notice, usable, with_rules=False)
        _judge_calls(findings, game)
        _judge_chain(findings, game, journal, kept)
        return findings


def _judge_calls(findings: Findings, game: PlayedGame) -> None:
    rules, played = findings.rules, game.differing
    if too_new := why_too_new(game.header.stated_versions):
        rules.unchecked[too_new] = game.agreed
    else:
        rules.checked = game.agreed
    if game.unrecorded:
        rules.unchecked[NO_RESULT] = game.unrecorded
    if played and (correction := played.departs_by):
        rules.unchecked[before_correction(correction)] = 1
        entry = (played.call.result or {}).get("entry")
        findings.corrected.append(
            Corrected(entry if isinstance(entry, int) else findings.entries, correction.id)
        )
    elif played and played.difference:
        _blame(findings, played.line, played.call, played.difference)
    if game.left:
        rules.unchecked[AFTER_A_DIFFERENCE] = game.left


def _judge_chain(findings: Findings, game: PlayedGame, journal: Journal, kept: Kept) -> None:
    if game.differing:
        why_not = AFTER_A_DIFFERENCE
    elif objection := game.chain_objection(journal):
        findings.chain.fault(objection)
        return
    elif not game.has_its_hashes:
        why_not = OTHER_HASHES if game.header.hash or kept.noted_hash else NO_HEAD
    elif game.header.hash is None and not kept.noted_hash:
        why_not = NO_HEAD
    else:
        return
    findings.chain.unchecked[why_not], findings.chain.checked = journal.head, 0


def _blame(findings: Findings, line: int, call: Call, difference: Difference) -> None:
    verdict: Verdict = findings.rules
    if difference.path == "result.entry" or difference.path.startswith("call"):
        verdict = findings.chain
    elif difference.path.endswith((".faces", ".seed_hash", ".revealed_seed")):
        verdict = findings.dice
    verdict.fault(call.objection(line, difference))
