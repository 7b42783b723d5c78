"""`rulekeeper call`: one tool call, for scripts and for narrators that have only a shell."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mcp_server.cli.files import ANY_FILE, text_from
from mcp_server.cli.setup import list_options, server_options, setup_from
from mcp_server.cli.terminal import say_json, say_lines
from mcp_server.parsing import load_json
from mcp_server.tools.dispatcher import Dispatcher

if TYPE_CHECKING:
    from mcp_server.referee import Response

LARGEST_INPUT = 10_000_000


@click.command()
@click.argument("tool")
@click.argument("arguments", metavar="[JSON]", default="{}")
@click.option("--json", "as_json", is_flag=True, help="Print the structured result instead of the text.")
@click.option(
    "--record",
    metavar="FILE",
    envvar="RULEKEEPER_RECORD",
    type=ANY_FILE,
    help="Append the call to this transcript, which holds the secret seed. Default: $RULEKEEPER_RECORD.",
)
@server_options
@list_options
def command(tool: str, arguments: str, as_json: bool, record: Path | None, **options: Any) -> None:
    """Call TOOL with a JSON object of arguments; "-" reads it from stdin. A refusal exits with 1.

    \b
    Example:
      rulekeeper call roll_dice '{"dice": "2d6+1"}'
    """
    written = text_from(sys.stdin.buffer, "The input", LARGEST_INPUT) if arguments == "-" else arguments
    try:
        parsed = load_json(written)
    except ValueError as error:
        raise click.BadParameter(
            f"not valid JSON ({error}). Put it in single quotes.", param_hint="JSON"
        ) from error
    if not isinstance(parsed, dict):
        raise click.BadParameter('give an object, such as {"dice": "2d6"}.', param_hint="JSON")
    dispatcher = Dispatcher(setup_from(options))
    answer = _recorded(record, dispatcher, tool, parsed) if record else dispatcher.call(tool, parsed)
    print_answer(answer, as_json=as_json)


def _recorded(
    path: Path, dispatcher: Dispatcher, tool: str, arguments: Mapping[str, Any]
) -> "Response | str":
    from mcp_server.archive.recorder import Recorder
    from mcp_server.cli.errors import explained

    with explained(path):
        return Recorder(path, dispatcher.referee).call(dispatcher.call, tool, arguments)


def print_answer(answer: "Response | str", *, as_json: bool = False) -> None:
    if isinstance(answer, str):
        raise click.ClickException(answer)
    if as_json:
        say_json(answer.data)
    else:
        say_lines(answer.text)
