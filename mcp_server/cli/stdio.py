"""Starting the server on stdio."""

import gc
import sys

import click

from mcp_server.cli.late_packages import defer, hidden
from mcp_server.tools.dispatcher import Dispatcher, Setup


def serve_on_stdio(setup: Setup) -> None:
    if sys.stdin.isatty():
        click.echo(
            "Waiting for an MCP client on stdio. To look around, try `rulekeeper demo` or `--help`.", err=True
        )
    # The SDK's import makes many objects that live for ever; collecting among them only slows the start.
    gc.disable()
    # Its packages would also load its clients, HTTP and cryptography: 12 MB that stdio never uses.
    defer("mcp")
    defer("mcp.server")
    with hidden("uvicorn"):  # sse_starlette loads it only to hook into its shutdown.
        from mcp_server.tools.stdio import serve_stdio

    gc.freeze()
    # A call makes some thousand objects and drops nearly all, so a collection within each finds nothing.
    gc.set_threshold(20_000)
    gc.enable()
    serve_stdio(Dispatcher(setup))
