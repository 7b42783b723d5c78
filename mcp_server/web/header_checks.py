"""The checks that stand before every route."""

from mcp.server.transport_security import TransportSecurityMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from mcp_server.web.access import LARGEST_BODY, Access

HEALTH = "/health"

_ADVICE = {
    421: "This server does not answer to that Host. Its operator can add the name with --allow-host. "
    "For a client in Docker, such as Open WebUI, that is --allow-host host.docker.internal.",
    403: "This server takes no requests from that Origin. Its operator can add it with --allow-origin.",
    413: f"A request has at most {LARGEST_BODY:,} bytes. Send less in one call.",
}


class HeaderChecks:
    """Host, Origin and announced length, for every route and not only the SDK's."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._security = TransportSecurityMiddleware(access.checks)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A load balancer probes by address, and the health route tells nothing.
        if (
            scope["type"] == "http"
            and scope["path"] != HEALTH
            and (status := await self._fault(Request(scope)))
        ):
            await JSONResponse({"error": _ADVICE[status]}, status)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _fault(self, request: Request) -> int | None:
        if refusal := await self._security.validate_request(request):
            return refusal.status_code
        length = request.headers.get("content-length", "")
        return 413 if length.isdecimal() and int(length) > LARGEST_BODY else None
