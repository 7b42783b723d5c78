"""`rulekeeper call`: one tool call, for scripts and for narrators that have only a shell."""

import json
import sys
from collections.abc import Mapping
from typing import Any

import click

from mcp_server.cli.setup import server_options, setup_from
from mcp_server.tools.desk import Desk


@click.command()
@click.argument("tool")
@click.argument("arguments", metavar="[JSON]", default="{}")
@click.option("--json", "as_json", is_flag=True, help="Print the structured result instead of the text.")
@server_options
def command(tool: str, arguments: str, as_json: bool, **options: Any) -> None:
    """Call TOOL with a JSON object of arguments; "-" reads it from stdin. A refusal exits with 1.

    \b
    Example:
      rulekeeper call roll_dice '{"dice": "2d6+1"}'
    """
    written = sys.stdin.buffer.read() if arguments == "-" else arguments
    try:
        parsed = json.loads(written)
    except (ValueError, RecursionError) as error:
        raise click.BadParameter(
            f"not valid JSON ({error}). Put it in single quotes.", param_hint="JSON"
        ) from error
    if not isinstance(parsed, dict):
        raise click.BadParameter('give an object, such as {"dice": "2d6"}.', param_hint="JSON")
    call_and_print(Desk(setup_from(options)), tool, parsed, as_json=as_json)


def call_and_print(desk: Desk, tool: str, arguments: Mapping[str, Any], *, as_json: bool = False) -> None:
    answer = desk.call(tool, arguments)
    if isinstance(answer, str):
        raise click.ClickException(answer)
    click.echo(json.dumps(answer.data, ensure_ascii=False) if as_json else answer.text)
