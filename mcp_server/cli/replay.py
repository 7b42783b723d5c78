"""`rulekeeper replay`: transcripts and saved conversations against a fresh server."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from mcp_server.archive.differences import Difference, shown
from mcp_server.archive.json_lines import ARCHIVE, TRANSCRIPT, BadFile, format_of
from mcp_server.archive.logged_game import LoggedGame, read_message_log
from mcp_server.archive.playback import Played, play_back, rules_of
from mcp_server.archive.text_outputs import NOT_COMPARED
from mcp_server.archive.transcript import Call, Event, Header, read_transcript
from mcp_server.archive.versions import before_correction, why_too_new
from mcp_server.atomic import replacing
from mcp_server.cli.errors import explained
from mcp_server.cli.files import EXISTING_FILE
from mcp_server.cli.streaming import lines_of
from mcp_server.cli.terminal import counted, say
from mcp_server.dice import new_seed
from mcp_server.tools.rehearsal import fresh_server

MOST_REFUSALS_SHOWN = 5


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=EXISTING_FILE)
@click.option("--update", is_flag=True, help="Record each transcript's results anew, in place.")
@click.option("--seed", "seeds", multiple=True, help="A message log's seed. Repeat it for later chapters.")
def command(files: Sequence[Path], update: bool, seeds: Sequence[str]) -> None:
    """Play each FILE against a fresh server and show the first difference; exit with 1 if there is one.

    Mechanics are compared, and words are not.
    A FILE is a transcript, or a saved OpenAI or Anthropic message log. Your campaigns are not touched.
    """
    failed = False
    for path in files:
        try:
            with explained(path):
                failed |= not _replay(path, update, seeds)
        except click.ClickException as error:
            error.show()
            failed = True
    if failed:
        raise SystemExit(1)


def _replay(path: Path, update: bool, seeds: Sequence[str]) -> bool:
    with lines_of(path) as lines:
        kind, text = format_of(lines)
        if kind == ARCHIVE:
            raise BadFile("This is an archive. `rulekeeper verify` checks it.")
        if kind != TRANSCRIPT:
            return _replay_log(path, read_message_log(text, seeds), update)
        header, events = read_transcript(text)
        if seeds:
            raise BadFile("A transcript has its seed in its header. Leave --seed out.")
        if not update:
            return _compare(path, header, events, "line")
        recorded = list(events)
    return _update(path, header, recorded)


def _replay_log(path: Path, game: LoggedGame, update: bool) -> bool:
    if update:
        raise BadFile("Only transcripts can be updated, and this is a message log.")
    agrees = _compare(path, Header(), game.events, "call")
    if game.passed_over:
        say(f"  Passed over: {counted(game.passed_over, 'call')} of other tools or with broken arguments.")
    if game.without_seed:
        say(
            f"  The seed of {counted(game.without_seed, 'call')} is unknown, so other dice fell. Give --seed."
        )
    return agrees


def _compare(path: Path, header: Header, events: Iterable[tuple[int, Event]], unit: str) -> bool:
    calls, compared, reworded, refusals = 0, 0, 0, []
    with fresh_server(rules_of(header)) as (referee, caller):
        for played in play_back(header, events, referee, caller):
            if difference := played.difference:
                _show(f"{path}, {unit} {played.line}", header, played, difference)
                return played.departs_by is not None
            calls, compared = calls + 1, compared + played.call.expects
            reworded += played.call.text is not None and not played.is_identical
            if isinstance(played.answer, str) and not played.call.expects:
                refusals.append(f"  {unit.capitalize()} {played.line} is refused: {played.answer}")
    if compared == calls:
        say(f"{path}: {counted(calls, 'call')}, no difference.")
    else:
        say(f"{path}: {counted(calls, 'call')} played, {compared:,} compared, no difference.")
    if reworded:
        say(
            f"  Kept as text alone and worded otherwise today: {counted(reworded, 'output')}; {NOT_COMPARED}."
        )
    for refusal in refusals[:MOST_REFUSALS_SHOWN]:
        say(refusal)
    if len(refusals) > MOST_REFUSALS_SHOWN:
        say(f"  {len(refusals) - MOST_REFUSALS_SHOWN:,} more are refused.")
    return True


def _show(where: str, header: Header, played: Played, difference: Difference) -> None:
    arguments = {key: value for key, value in played.call.arguments.items() if key.lower() != "seed"}
    say(f"{where}: first difference, in `{difference.path}`")
    say(f"  call:     {played.call.tool} {shown(arguments)}")
    say(f"  recorded: {shown(difference.recorded)}")
    say(f"  now:      {shown(difference.actual)}")
    if correction := played.departs_by:
        say(f"  That is no fault: the game was {before_correction(correction)}. No later call was compared.")
    elif too_new := why_too_new(header.versions_of(played.call)):
        say(f"  It was {too_new}.")


def _update(path: Path, header: Header, events: Sequence[tuple[int, Event]]) -> bool:
    lines, changed = dict(events), 0
    header.seed = header.seed or new_seed()
    with fresh_server(rules_of(header)) as (referee, caller):
        for played in play_back(header, events, referee, caller):
            if not played.is_identical:
                lines[played.line], changed = played.rerecorded(), changed + 1
                if isinstance(played.answer, str) and played.call.error is None:
                    say(f"{path}, line {played.line} is now refused: {played.answer}")
    if changed:
        # The file is no longer the export of a journal.
        header.claim_present_versions(header.first_version)
        header.entries = header.hash = None
        for line in lines.values():
            if isinstance(line, Call):
                line.stored = None
        with replacing(path) as file:
            file.writelines(line.written() for line in (header, *lines.values()))
    say(f"{path}: {counted(changed, 'result')} recorded anew.")
    return True
