"""`rulekeeper play`: a small game master for the terminal or the table, on any OpenAI-compatible endpoint."""

import sys
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from mcp_server.archive.json_lines import BadFile
from mcp_server.archive.recorder import Recorder
from mcp_server.cli.files import ANY_FILE
from mcp_server.cli.play.endpoint import EndpointError
from mcp_server.cli.play.endpoint_options import endpoint_from, endpoint_options
from mcp_server.cli.play.game_master import MOST_REPLIES_A_TURN, GameMaster
from mcp_server.cli.play.history import History
from mcp_server.cli.play.key import Key
from mcp_server.cli.play.screen import Screen
from mcp_server.cli.play.table import narrate
from mcp_server.cli.play.table.narrator import Narrator
from mcp_server.cli.play.turns import TakingTurns
from mcp_server.cli.setup import refuse_without, server_options, setup_from, tools_option
from mcp_server.cli.table import table_options
from mcp_server.referee import Response
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.referee.which_campaign import FIRST_CAMPAIGN
from mcp_server.store import StoreError, open_store
from mcp_server.store.locations import default_folder
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.tools.listing import all_rules
from mcp_server.web.table.narration.room import Room
from mcp_server.words import LANGUAGES, Fields

HELP = "Type what you do. /quit or Ctrl-D leaves, and the game is saved. Ctrl-C interrupts a reply."


@click.command(context_settings={"show_default": True})
@endpoint_options
@click.option("--campaign", help="Needed if there are several. A new name makes a new campaign.")
@click.option("--language", type=click.Choice(LANGUAGES, case_sensitive=False), help="Of the campaign.")
@click.option("--seed", help="For a new campaign whose dice are predictable.")
@click.option(
    "--transcript",
    type=ANY_FILE,
    help="The file to record in or add to. Default: a new one beside the saves.",
)
@click.option("--memory", type=click.IntRange(1), default=40_000, help="Characters of conversation to keep.")
@click.option("--table", is_flag=True, help="Play in browsers, with a link for each player character.")
@table_options
@tools_option
@server_options
def command(**options: Any) -> None:
    """Play in the terminal or in browsers, with a model as the game master.

    The endpoint's key, if it needs one, is read from RULEKEEPER_API_KEY.

    \b
    Example:
      rulekeeper play --endpoint http://localhost:11434/v1 --model NAME
    """
    if not options["table"]:
        refuse_without("--table", "port", "new_links", "lan", "host")
    key, screen, setup = Key.from_environment(), Screen(), setup_from(options)
    endpoint = endpoint_from(options, key, screen.aside)
    transcript = options["transcript"]
    try:
        with closing(endpoint):
            campaign = options["campaign"] or setup.campaign or _only_campaign(setup)
            dispatcher = TakingTurns(replace(setup, campaign=campaign))
            transcript = transcript.expanduser() if transcript else _new_transcript()
            recorder = Recorder(transcript, dispatcher.referee, model=options["model"])
            opened = _open(dispatcher, recorder, campaign, options)
            screen.aside(f"Campaign {opened.data['campaign']}, recorded in {transcript}")
            parts = (dispatcher, recorder, endpoint, key, screen, History(options["memory"]), opened)
            if options["table"]:
                room = Room(dispatcher.referee.store, opened.data["campaign"], key.hidden_in)
                narrate(Narrator(*parts, room), options)
                return
            screen.aside(HELP)
            was_answered = _converse(GameMaster(*parts))
    except (OSError, BadFile) as error:
        raise click.ClickException(f"Cannot record in {transcript or default_folder()}: {error}") from error
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    sys.exit(0 if was_answered else 1)


def _only_campaign(setup: Setup) -> str:
    with closing(open_store(setup.database)) as store:
        names = store.names(LOCAL_OWNER) or [FIRST_CAMPAIGN]
    if len(names) > 1:
        raise click.UsageError(f"Give --campaign: a new name, or one of {', '.join(names)}.")
    return names[0]


def _new_transcript() -> Path:
    folder = default_folder() / "transcripts"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.jsonl"


def _open(dispatcher: Dispatcher, recorder: Recorder, campaign: str, options: Fields) -> Response:
    rules = list(dispatcher.setup.rules) if dispatcher.setup.rules != all_rules() else None
    wanted = {"campaign": campaign, "language": options["language"], "seed": options["seed"], "rules": rules}
    opened = recorder.call(
        dispatcher.call, "open_campaign", {name: each for name, each in wanted.items() if each}
    )
    if isinstance(opened, str):
        raise click.ClickException(opened)
    return opened


def _converse(master: GameMaster) -> bool:
    """Whether the endpoint answered the last request."""
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives input() line editing and history
    was_answered = True
    while (said := _next_line()) not in ("/quit", "/exit", "/q"):
        if said.startswith("/help") or (not said and not master.history.awaits_reply):
            master.screen.aside(HELP)
            continue
        if said:
            master.hear(said)
        try:
            if not master.answer():
                master.screen.aside(
                    f"The model has called tools {MOST_REPLIES_A_TURN} times in a row. Enter goes on."
                )
            was_answered = True
        except EndpointError as error:
            master.screen.aside(f"{error}\nNothing is lost. Enter tries again.")
            was_answered = False
        except KeyboardInterrupt:
            master.screen.aside("\nInterrupted. Enter goes on.")
    return was_answered


def _next_line() -> str:
    try:
        return input("\n> ").strip()
    except (EOFError, KeyboardInterrupt):
        click.echo()
        return "/quit"
