"""`rulekeeper doctor`: start the server as a client would, and name what is wrong."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from mcp_server.cli.clients.checks import Finding, check_launch, check_settings, our_entries
from mcp_server.cli.clients.folders import windows_warnings
from mcp_server.cli.clients.known import CLIENT_IDS, CLIENTS, ChatClient, client_named
from mcp_server.cli.clients.launch import lasting_launch, this_python
from mcp_server.cli.clients.settings import Settings
from mcp_server.cli.files import ANY_FILE
from mcp_server.cli.setup import list_options, server_options, setup_from
from mcp_server.cli.terminal import harmless_lines
from mcp_server.tools.dispatcher import Setup

_COLOURS = {"ok": "green", "note": "yellow", "FAIL": "red"}


@click.command()
@click.argument("name", metavar="[CLIENT]", nargs=-1)
@click.option("--file", type=ANY_FILE, help="Another settings file of CLIENT.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    metavar="SECONDS",
    default=60,
    show_default=True,
    help="How long to wait for each answer.",
)
@server_options
@list_options
def command(name: tuple[str, ...], file: Path | None, timeout: float, **options: Any) -> None:
    """Check this installation and each client that uses it, or only CLIENT. A fault exits with 1."""
    if name:
        client = client_named(name)
        path = file.expanduser() if file else client.settings_file()
        healthy = _report(f"{client.title} ({path})", _check_client(client, path, timeout))
    elif file:
        raise click.UsageError(f"Name the client that reads --file: {CLIENT_IDS}.")
    else:
        healthy = _report("This installation", _check_installation(setup_from(options), timeout))
        in_use = [client for client in CLIENTS if _uses_us(client)]
        for client in in_use:
            path = client.settings_file()
            healthy &= _report(f"{client.title} ({path})", _check_client(client, path, timeout))
        if not in_use:
            click.echo(f"No client is set up yet. Run `rulekeeper install CLIENT --write`: {CLIENT_IDS}.")
    sys.exit(0 if healthy else 1)


def _check_installation(setup: Setup, timeout: float) -> Iterator[Finding]:
    try:
        launch = lasting_launch()
    except click.ClickException as error:
        yield Finding("note", error.message)
        launch = this_python()
    yield from check_launch(launch.serving(setup), timeout)
    for warning in windows_warnings():
        yield Finding("note", warning)


def _uses_us(client: ChatClient) -> bool:
    try:
        return bool(our_entries(Settings.read(client, client.settings_file())))
    except click.ClickException:
        # A broken file may well be why the user is here.
        return True


def _check_client(client: ChatClient, path: Path, timeout: float) -> Iterator[Finding]:
    try:
        yield from check_settings(Settings.read(client, path), timeout)
    except click.ClickException as error:
        yield Finding("FAIL", error.message)


def _report(heading: str, findings: Iterable[Finding]) -> bool:
    click.secho(harmless_lines(heading), bold=True)
    healthy = True
    for finding in findings:
        level = click.style(f"{finding.level:4}", fg=_COLOURS[finding.level])
        click.echo(f"  {level}  " + harmless_lines(finding.text).replace("\n", "\n" + " " * 8))
        healthy &= finding.level != "FAIL"
    return healthy
