"""Taking a port, and serving an application on it."""

import socket
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.applications import Starlette

from mcp_server.web.access import CannotServe, in_url


def listening(family: socket.AddressFamily, address: str, port: int) -> socket.socket:
    try:
        bound = socket.create_server((address, port), family=family, backlog=2048)
    except OSError as error:
        raise CannotServe(
            f"Cannot listen on {in_url(address)}:{port}: {error.strerror}. Choose another --port or --host."
        ) from None
    # asyncio turns Nagle's 40 ms delay off only on sockets that name their protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


def run_until_stopped(app: Starlette, listener: socket.socket, **settings: Any) -> None:
    config = uvicorn.Config(app, server_header=False, proxy_headers=False, ws="none", **settings)
    app.state.server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        app.state.server.run([listener])
