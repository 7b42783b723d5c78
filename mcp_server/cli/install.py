"""`rulekeeper install`: the entry that makes a chat client start this Rulekeeper."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from mcp_server.cli.clients.folders import macos_obstacle
from mcp_server.cli.clients.known import CLIENT_IDS, ChatClient, client_named
from mcp_server.cli.clients.launch import INSTALL_FOR_GOOD, Launch, lasting_launch
from mcp_server.cli.clients.settings import ENTRY_NAME, Settings
from mcp_server.cli.files import ANY_FILE
from mcp_server.cli.setup import list_options, server_options, setup_from
from mcp_server.cli.terminal import say
from mcp_server.tools.listing import COMPACT, FULL

DEFAULT_TOOLS = COMPACT
"""The list that a new entry asks for unless `--tools` is given. A test holds the README's snippet to it."""

_REPLACED_KEYS = (
    "type",
    "command",
    "args",
    "env",
    "url",
    "httpUrl",
    "headers",
    "http_headers",
    "bearer_token_env_var",
)
_STORE_VARIABLES = {"RULEKEEPER_HOME", "RULEKEEPER_DATABASE"}


@click.command(help=f"Print the configuration that adds Rulekeeper to CLIENT: {CLIENT_IDS}.")
@click.argument("name", metavar="CLIENT", nargs=-1)
@click.option("--write", is_flag=True, help="Merge it into the client's settings, and keep a backup.")
@click.option(
    "--file",
    type=ANY_FILE,
    help="Another settings file than the user's own, such as a project's.",
)
@server_options
@list_options
def command(name: tuple[str, ...], write: bool, file: Path | None, **options: Any) -> None:
    if not name:
        raise click.UsageError(f"Name a client: {CLIENT_IDS}.")
    client = client_named(name)
    path = file.expanduser().absolute() if file else client.settings_file()
    before_the_command = click.get_current_context().find_root().params.get("tool_list")
    settings = Settings.read(client, path) if write else None
    tools = options["tool_list"] or before_the_command or _list_so_far(settings) or DEFAULT_TOOLS
    launch = lasting_launch().serving(setup_from(options | {"tool_list": tools}))
    if settings:
        _merge(settings, launch)
    else:
        # Only the entry goes to stdout, so that it can be piped.
        first = f"Quit {client.title}. Then add" if client.overwrites_its_settings else "Add"
        say(f"{first} this to {path}, or run this again with --write:", err=True)
        click.echo(client.syntax.dumps({client.section: {ENTRY_NAME: _entry(client, launch, {})}}), nl=False)
    if obstacle := macos_obstacle(client, launch):
        say(obstacle, err=True)
    if client.variables and any(
        map(client.variables.search, (launch.command, *launch.args, *launch.env.values()))
    ):
        say(f"{client.title} takes the $ in this entry for a variable. In a URL, write it as %24.", err=True)
    if launch.fetched_from:
        say(
            f"This starts Rulekeeper from {launch.fetched_from}, so keep that where it is. "
            f"After `{INSTALL_FOR_GOOD}` and this command again, it starts faster and offline.",
            err=True,
        )


def _entry(client: ChatClient, launch: Launch, earlier: dict[str, Any]) -> dict[str, Any]:
    """What the user added to an earlier entry stays, above all the place of the saves."""
    env = earlier["env"] if isinstance(earlier.get("env"), dict) else {}
    if launch.env:
        env = {key: value for key, value in env.items() if key not in _STORE_VARIABLES} | launch.env
    return {
        **({"type": "stdio"} if client.names_the_transport else {}),
        "command": launch.command,
        "args": [*launch.args, *([] if launch.env else _database_arguments(earlier.get("args")))],
        **({"env": env} if env else {}),
        **({client.waits_with: True} if client.waits_with else {}),
        **client.defaults,
        **{key: value for key, value in earlier.items() if key not in _REPLACED_KEYS},
    }


def _database_arguments(arguments: Any) -> list[str]:
    for at, argument in enumerate(arguments if isinstance(arguments, list) else []):
        if str(argument).startswith("--database"):
            return list(arguments[at : at + (1 if "=" in argument else 2)])
    return []


def _list_so_far(settings: Settings | None) -> str | None:
    """An update does not change the tools under a running game."""
    earlier = settings.servers.get(ENTRY_NAME) if settings else None
    if not isinstance(earlier, dict):
        return None
    arguments = earlier["args"] if isinstance(earlier.get("args"), list) else []
    is_compact = f"--tools={COMPACT}" in arguments or ("--tools", COMPACT) in pairwise(arguments)
    return COMPACT if is_compact else FULL


def _merge(settings: Settings, launch: Launch) -> None:
    client, earlier = settings.client, settings.servers.get(ENTRY_NAME)
    entry = _entry(client, launch, earlier if isinstance(earlier, dict) else {})
    if entry == earlier and not settings.foreign_syntax and not settings.has_foreign_encoding:
        say(f"{settings.path} already starts this Rulekeeper.")
        return
    backup = settings.replace(settings.with_entry(entry))
    say(f"{'Updated Rulekeeper in' if earlier else 'Added Rulekeeper to'} {settings.path}.")
    for option in ("--rules", "--strict", "--campaign"):
        if option in str(earlier) and option not in str(entry["args"]):
            say(f"The earlier entry had {option}. To keep that, run this again with it.")
    if settings.foreign_syntax:
        say(f"{client.title} reads no {settings.foreign_syntax}, so they were left out.")
    if backup:
        say(f"The file as it was: {backup}")
    if client.overwrites_its_settings:
        say(f"A running {client.title} overwrites this file. If it runs now, quit it and run this again.")
    else:
        say(f"Quit {client.title} and start it again.")
    say(f"{client.advice} `rulekeeper doctor {client.id}` checks the entry.".lstrip())
