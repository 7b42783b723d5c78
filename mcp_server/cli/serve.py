"""`rulekeeper serve`."""

from typing import Any

import click

from mcp_server.cli.setup import server_options, setup_from
from mcp_server.cli.stdio import serve_on_stdio


@click.command()
@server_options
def command(**options: Any) -> None:
    """Serve MCP on stdio."""
    serve_on_stdio(setup_from(options))
