"""The server of `rulekeeper table`: the table view alone, beside a game on stdio."""

import socket
from collections.abc import Callable

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import Route

from mcp_server.referee import Seat
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.web.access import Access
from mcp_server.web.header_checks import HeaderChecks
from mcp_server.web.listening import run_until_stopped
from mcp_server.web.table import PATH
from mcp_server.web.table.routes import Admit, table_routes
from mcp_server.web.table.seating import Seating

SECONDS_TO_FINISH = 5

MoreRoutes = Callable[[Admit], list[Route]]


def local_app(
    dispatcher: Dispatcher,
    seating: Seating,
    access: Access | None = None,
    more_routes: MoreRoutes | None = None,
) -> Starlette:
    async def admit(request: Request) -> Seat:
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        seat = await run_in_threadpool(seating.seat, token)
        if seat is None:
            raise HTTPException(401, "This link opens no seat.")
        return seat

    return Starlette(
        routes=[
            Route("/", lambda request: RedirectResponse(PATH)),
            *(more_routes(admit) if more_routes else ()),
            *table_routes(dispatcher, admit, shown=lambda: seating.campaign),
        ],
        middleware=[Middleware(HeaderChecks, access or Access())],
    )


def serve_locally(app: Starlette, listener: socket.socket) -> None:
    run_until_stopped(app, listener, log_level="warning", timeout_graceful_shutdown=SECONDS_TO_FINISH)
