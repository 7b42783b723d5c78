"""The HTTP application: MCP at /mcp, a health route, and the checks that stand before every route."""

import logging

from anyio import to_thread
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import RequestBodyLimitMiddleware
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from mcp_server.store import Store, StoreError
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.tools.server import build_server
from mcp_server.web.access import LARGEST_BODY, MCP_PATH, Access
from mcp_server.web.direct import DirectCalls
from mcp_server.web.door import Door
from mcp_server.web.handlers import Admitted, SeatedHandlers
from mcp_server.web.header_checks import HEALTH, HeaderChecks
from mcp_server.web.logs import RequestLog
from mcp_server.web.oauth.routes import advice_routes, oauth_routes
from mcp_server.web.table.routes import table_routes

logger = logging.getLogger("rulekeeper")


def create_app(dispatcher: Dispatcher, access: Access) -> Starlette:
    """Raises `CannotServe` or `StoreError`. A route gets its seat from `await door.admit(request)`."""
    store = dispatcher.referee.store
    door = Door(store, access)
    server = build_server(SeatedHandlers(dispatcher))
    mcp = StreamableHTTPSessionManager(
        server, stateless=True, json_response=True, security_settings=access.checks
    )
    through_the_sdk = Admitted(door, RequestBodyLimitMiddleware(mcp.handle_request, LARGEST_BODY))
    routes: list[Route] = [
        Route(MCP_PATH, DirectCalls(dispatcher, door, server, through_the_sdk)),
        _health_route(store),
        *table_routes(dispatcher, door.admit),
        *(oauth_routes(door.oauth) if door.oauth else advice_routes()),
    ]
    app = Starlette(
        routes=routes,
        middleware=[
            Middleware(RequestLog),
            Middleware(HeaderChecks, access),
            Middleware(TrailingSlash, routes),
        ],
        exception_handlers={HTTPException: _explained},
        lifespan=lambda _: mcp.run(),
    )
    app.router.redirect_slashes = False
    app.state.door = door
    return app


class TrailingSlash:
    """Starlette would redirect to a whole URL, which behind a TLS proxy begins with http://."""

    def __init__(self, app: ASGIApp, routes: list[Route]) -> None:
        self._app = app
        self._paths = {route.path for route in routes}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, path = self._app, scope.get("path", "").rstrip("/")
        if path == MCP_PATH:
            # Not every MCP client follows a redirect, or keeps its token if it does.
            scope["path"] = path
        elif path in self._paths and path != scope["path"]:
            query = scope["query_string"].decode("latin-1")
            app = RedirectResponse(f"{path}?{query}" if query else path)
        await app(scope, receive, send)


def _explained(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, HTTPException)
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)


def _health_route(store: Store) -> Route:
    async def health(request: Request) -> JSONResponse:
        try:
            await to_thread.run_sync(store.tokens.find, "")
        except StoreError as error:
            logger.error("%s", error)
            return JSONResponse({"status": "store unavailable"}, 503)
        return JSONResponse({"status": "ok"})

    return Route(HEALTH, health)
