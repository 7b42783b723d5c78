"""`rulekeeper table`: the game in a browser, beside a chat client that plays it over stdio."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from mcp_server.cli.setup import F, database_option, setup_from, strict_option
from mcp_server.cli.table_links import LinkPrinter
from mcp_server.cli.terminal import harmless, say
from mcp_server.kernel import Refusal
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.store import Store, StoreError, default_folder
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.web.access import Access, CannotServe
from mcp_server.web.listening import listening
from mcp_server.web.table.links import read_key
from mcp_server.web.table.local import MoreRoutes, local_app, serve_locally
from mcp_server.web.table.network import LOOPBACK, local_network_address, named_address, own_addresses
from mcp_server.web.table.seating import Seating

_TABLE_OPTIONS = (
    click.option(
        "--port", type=click.IntRange(0, 65535), default=8620, show_default=True, help="0 picks one."
    ),
    click.option("--new-links", is_flag=True, help="Make every link that was printed before useless."),
    click.option("--lan", is_flag=True, help="Serve the local network, with a QR code for each link."),
    click.option("--host", metavar="ADDRESS", help="Like --lan, on this address of the machine."),
)


def table_options(function: F) -> F:
    """Those that `serve_table` reads."""
    for option in reversed(_TABLE_OPTIONS):
        function = option(function)
    return function


@click.command()
@click.option("--campaign", help="Default: follow the one that was played last.")
@table_options
@database_option
@strict_option
def command(campaign: str | None, **options: Any) -> None:
    """Show the game in a browser, with a link for each player character."""
    serve_table(Dispatcher(setup_from(options)), campaign, options)


def serve_table(
    dispatcher: Dispatcher,
    campaign: str | None,
    options: dict[str, Any],
    more_routes: MoreRoutes | None = None,
) -> None:
    """Prints the links, and serves until Ctrl+C. With a narrator's `more_routes`, also a stand-in's."""
    with _explained():
        address = _address(options["lan"], options["host"])
        with (
            dispatcher.referee.store as store,
            listening(socket.AF_INET, address, options["port"]) as listener,
        ):
            seating = Seating(store, _key(options["new_links"]), campaign, stand_in=more_routes is not None)
            url = f"http://{address}:{listener.getsockname()[1]}"
            printer = LinkPrinter(seating, url, with_codes=bool(options["lan"] or options["host"]))
            if address != LOOPBACK:
                say("Links travel unencrypted, so use a network that you trust.", err=True)
            printer.print_news()
            if seating.campaign is None:
                say(_waiting(store, campaign), err=True)
            threading.Thread(target=printer.keep_printing, daemon=True).start()
            serve_locally(local_app(dispatcher, seating, Access.at(address), more_routes), listener)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (CannotServe, Refusal, StoreError) as error:
        raise click.ClickException(harmless(str(error))) from error


def _address(lan: bool, host: str | None) -> str:
    if host is not None:
        return named_address(host)
    return local_network_address(own_addresses()) if lan else LOOPBACK


def _key(anew: bool) -> bytes:
    try:
        return read_key(default_folder(), anew=anew)
    except OSError as error:
        raise click.ClickException(
            f"Cannot keep the links' key in {default_folder()}: {error.strerror}. "
            "Set RULEKEEPER_HOME to a folder that you may write to."
        ) from error


def _waiting(store: Store, campaign: str | None) -> str:
    named = f" named {campaign!r}" if campaign else ""
    others = ", ".join(store.names(LOCAL_OWNER)[:50])
    return f"Waiting for a game{named} to begin in {store.place}." + (f" It has: {others}." if others else "")
