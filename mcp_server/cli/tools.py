"""`rulekeeper tools`: the tool list as a narrator gets it."""

from collections.abc import Iterator
from typing import Any

import click

from mcp_server.cli.setup import list_options, server_options, setup_from
from mcp_server.cli.terminal import say_json
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.tools.listing import compact_size, seen_by_the_model


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the list as MCP serves it.")
@click.option("--size", is_flag=True, help="Print the bytes that each tool costs in a model's context.")
@server_options
@list_options
def command(as_json: bool, size: bool, **options: Any) -> None:
    """Print each tool with its arguments. A star marks the required ones."""
    tools = Dispatcher(setup_from(options)).tools()
    if size:
        for tool in tools:
            click.echo(f"{compact_size(seen_by_the_model(tool)):6} {tool['name']}")
        click.echo(f"{compact_size([seen_by_the_model(tool) for tool in tools]):6} in all")
    elif as_json:
        say_json(tools)
    else:
        for tool in tools:
            click.echo(
                "\n".join([f"{tool['name']}: {tool['description']}", *_arguments(tool["inputSchema"], 1), ""])
            )


def _arguments(schema: dict[str, Any], depth: int) -> Iterator[str]:
    for name, inner in schema.get("properties", {}).items():
        item = inner.get("items", inner)
        kind = "|".join(item.get("enum", [item["type"]]))
        star = "*" * (name in schema.get("required", ()))
        described = f": {inner['description']}" if "description" in inner else ""
        yield f"{'  ' * depth}{name}{star} ({'list of ' * ('items' in inner)}{kind}){described}"
        yield from _arguments(item, depth + 1)
