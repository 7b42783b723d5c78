"""`rulekeeper export`: a campaign as a transcript, an archive or the players' export."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import click

from mcp_server.archive.archive_file import Exact, archive_header, archived
from mcp_server.archive.journal_parts import settings_after
from mcp_server.archive.players_export import for_players, players_header
from mcp_server.archive.transcript import Line
from mcp_server.archive.transcript_export import header_for, with_the_story
from mcp_server.atomic import replacing
from mcp_server.cli.errors import explained
from mcp_server.cli.files import ANY_FILE
from mcp_server.cli.progress import with_progress
from mcp_server.cli.saves import (
    campaign_argument,
    campaign_given,
    campaign_named,
    owners_store,
    store_options,
)
from mcp_server.cli.terminal import say
from mcp_server.store import Journal


@click.command()
@campaign_argument
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=ANY_FILE,
    help="Default: standard output.",
)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.option("--archive", is_flag=True, help="The whole journal, for backups and for moving a campaign.")
@click.option("--players", is_flag=True, help="For players to verify: sealed chapters, and no secret seed.")
@click.option("--spoilers", is_flag=True, help="With --players: also secrets and the running chapter.")
@store_options
def command(
    output: Path | None, force: bool, archive: bool, players: bool, spoilers: bool, **options: Any
) -> None:
    """Write CAMPAIGN as a transcript, which `replay` plays. The name may be left out if there is only one.

    Every form but --players holds the secret seed.
    """
    if spoilers and not players:
        raise click.UsageError("--spoilers goes with --players.")
    if output == Path("-"):
        output = None
    if output and output.is_file() and not force:
        raise click.ClickException(f"{output} exists. Name another file, or replace it with --force.")
    with owners_store(options) as (store, owner):
        name = campaign_named(store, owner, campaign_given(options))
        with store.read(owner, name) as journal:
            lines = (line.written() for line in _lines(journal, archive, players, spoilers))
            if output or not sys.stdout.isatty():
                with with_progress(lines, journal.head + 1, "Exporting") as counted_lines:
                    _write(counted_lines, output)
            else:
                _write(lines, output)
            if warning := _warning(journal, players, spoilers):
                say(warning, err=True)


def _lines(journal: Journal, archive: bool, players: bool, spoilers: bool) -> Iterator[Exact | Line]:
    if players:
        return chain([players_header(journal)], for_players(journal, spoilers=spoilers))
    if archive:
        return chain([archive_header(journal)], archived(journal))
    return chain([header_for(journal)], with_the_story(journal))


def _write(lines: Iterable[str], output: Path | None) -> None:
    with explained(output):
        if output is None:
            for line in lines:
                sys.stdout.buffer.write(line.encode())
            sys.stdout.buffer.flush()
        else:
            with replacing(output) as file:
                file.writelines(lines)


def _warning(journal: Journal, players: bool, spoilers: bool) -> str | None:
    settings = settings_after(journal, journal.head)
    if not players:
        return None if settings.ended else "This export holds the secret seed. For players, use --players."
    if spoilers or settings.sealed_at == journal.head:
        return None
    return (
        f"From entry {settings.sealed_at + 1} on, this export has only the log and the hashes. "
        "`rulekeeper campaigns seal` opens that chapter to players."
    )
