"""`rulekeeper serve`."""

from typing import Any

import click

from mcp_server.cli.setup import list_options, refuse_without, server_options, setup_from
from mcp_server.cli.stdio import serve_on_stdio
from mcp_server.tools.dispatcher import Dispatcher

_ONLY_FOR_HTTP = ("host", "port", "allow_host", "allow_origin", "rate", "public_url")


@click.command()
@click.option("--http", is_flag=True, help="Serve Streamable HTTP at /mcp instead of stdio.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but loopback needs tokens.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks one.")
@click.option("--allow-host", metavar="NAME", multiple=True, help="A name that clients use. Needs tokens.")
@click.option("--allow-origin", metavar="URL", multiple=True, help="A further Origin that may call.")
@click.option(
    "--public-url",
    metavar="URL",
    envvar="RULEKEEPER_PUBLIC_URL",
    help="Where clients reach the server, e.g. https://games.example.org. Lets them sign in by OAuth.",
)
@click.option("--rate", type=click.IntRange(1), help="Requests a minute for each seat.  [default: 1200]")
@server_options
@list_options
def command(http: bool, **options: Any) -> None:
    """Serve MCP on stdio, or with --http to many tables."""
    if http:
        _serve_on_http(options)
        return
    refuse_without("--http", *_ONLY_FOR_HTTP)
    serve_on_stdio(setup_from(options))


def _serve_on_http(options: dict[str, Any]) -> None:
    from mcp_server.store import StoreError
    from mcp_server.web.access import REQUESTS_PER_MINUTE, CannotServe
    from mcp_server.web.serving import serve_http

    try:
        serve_http(
            Dispatcher(setup_from(options)),
            options["host"],
            options["port"],
            hosts=options["allow_host"],
            origins=options["allow_origin"],
            rate=options["rate"] or REQUESTS_PER_MINUTE,
            public_url=options["public_url"],
        )
    except (CannotServe, StoreError) as error:
        raise click.ClickException(str(error)) from error
