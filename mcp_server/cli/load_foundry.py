"""What `rulekeeper load` does with the files of Foundry VTT's PbtA system."""

from pathlib import Path

import click

from mcp_server.cli.errors import explained
from mcp_server.cli.files import read_text
from mcp_server.cli.folders import LARGEST_FILE, listing
from mcp_server.cli.terminal import harmless, say
from mcp_server.kernel import Refusal
from mcp_server.referee.loading import load_together
from mcp_server.rules.pbta.foundry.conversion import Conversion, convert
from mcp_server.rules.pbta.foundry.report import Report
from mcp_server.rules.pbta.foundry.sources import is_source, read_file, read_sources
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.words import Reader, msg, public

RULES = "pbta"


def check_not_packed(file: Path) -> None:
    if file.suffix.lower() in (".zip", ".ldb") or file.name in ("module.json", "CURRENT"):
        first = "Unzip it, and give" if file.suffix.lower() == ".zip" else "Give"
        raise click.ClickException(harmless(f"{file} is not a pack. {first} the folder of the module."))


def load_folder(folder: Path, setup: Setup, campaign: str | None) -> None:
    found, report = listing(folder, is_source), Report()
    files = {}
    for path in found.files:
        try:
            files[path] = read_text(folder / path, LARGEST_FILE)
        except click.ClickException:
            found.unreadable.append(path)
    report.add(msg("foundry-links-phrase"), *found.links)
    report.add(msg("foundry-too-large-phrase"), *found.too_large)
    report.add(msg("foundry-unreadable-phrase"), *found.unreadable)
    with explained():
        _load(convert(read_sources(files, report), report), report, setup, campaign)


def load_file(file: Path, content: str, setup: Setup, campaign: str | None) -> bool:
    """False if it is none of Foundry's."""
    report = Report()
    with explained():
        sources = read_file(file.name, content, report) if len(content) <= LARGEST_FILE else None
        if sources:
            _load(convert(sources, report), report, setup, campaign)
    return sources is not None


def _load(conversion: Conversion, report: Report, setup: Setup, campaign: str | None) -> None:
    if not conversion.packs:
        _tell(report, Reader.narrator())
        raise Refusal(msg("foundry-nothing"))
    opened = load_together(Dispatcher(setup).referee, campaign, RULES, conversion.packs)
    reader = Reader.narrator(opened.language)
    say(reader.words(conversion.summary) or "")
    _tell(report, reader)
    say(reader.words(msg("foundry-loaded", name=public(opened.data["campaign"]))) or "")


def _tell(report: Report, reader: Reader) -> None:
    for line in report.lines():
        say(f"- {reader.words(line)}")
