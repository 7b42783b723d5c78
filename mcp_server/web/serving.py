"""Serving MCP over HTTP until told to stop."""

import gc
import socket
from collections.abc import Sequence

from mcp_server import __version__
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.tools.warming import warming_steps
from mcp_server.web.access import Access, CannotServe, in_url
from mcp_server.web.app import create_app
from mcp_server.web.listening import listening, run_until_stopped
from mcp_server.web.logs import log, log_to_stderr

SECONDS_TO_FINISH = 10
# Longer than proxies keep an idle connection, or one would be closed under their next request.
SECONDS_IDLE = 75


def serve_http(
    dispatcher: Dispatcher,
    host: str,
    port: int,
    *,
    hosts: Sequence[str],
    origins: Sequence[str],
    rate: int,
    public_url: str | None = None,
) -> None:
    """Raises `CannotServe` or `StoreError` before anything listens."""
    family, address = _resolved(host, port)
    access = Access.at(address, hosts, origins, rate, public_url)
    app = create_app(dispatcher, access)
    with listening(family, address, port) as listener, dispatcher.referee.store as store:
        log_to_stderr()
        for _ in warming_steps(dispatcher):
            pass
        # A full collection among all that is loaded would hold every table up for a tenth of a second.
        gc.freeze()
        gc.set_threshold(20_000)
        log(
            "listening",
            url=f"http://{in_url(address)}:{listener.getsockname()[1]}/mcp",
            public_url=access.public_url,
            version=__version__,
            store=store.place,
            strict=dispatcher.setup.strict,
            needs_token=app.state.door.needs_token,
        )
        run_until_stopped(
            app,
            listener,
            log_config=None,
            access_log=False,
            timeout_keep_alive=SECONDS_IDLE,
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
        )


def _resolved(host: str, port: int) -> tuple[socket.AddressFamily, str]:
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CannotServe(f"--host {host!r} is no address. Give one such as 127.0.0.1 or 0.0.0.0.") from None
    family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    return family, str(address[0])
