"""Direct calls over HTTP: the token and the call share one trip to a thread."""

from dataclasses import dataclass, field
from typing import Any

from anyio import to_thread
from mcp.server.lowlevel import Server
from mcp.server.streamable_http import check_accept_headers
from mcp.shared.inbound import MCP_PROTOCOL_VERSION_HEADER
from mcp_types import DEFAULT_NEGOTIATED_VERSION
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mcp_server.tools.calling import Result, tool_result
from mcp_server.tools.direct import METHOD, Client, DirectCall, direct_call, read_request
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.web.door import Door
from mcp_server.web.handlers import logged_caller
from mcp_server.web.turns import Turns

LARGEST_BEFORE_THE_TOKEN = 16 * 1024
_JSON = "application/json"


@dataclass(eq=False)
class DirectCalls:
    """Hands `otherwise` every request that it does not answer, as it came."""

    dispatcher: Dispatcher
    door: Door
    server: Server[Any]
    otherwise: ASGIApp
    turns: Turns = field(default_factory=Turns)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        unread = [await receive()] if _may_be_direct(request) else []
        if unread and (call := self._read(request, unread[0])):
            async with self.turns.turn():
                answer = await to_thread.run_sync(self._answer, request, call)
            await Response(answer, media_type=_JSON)(scope, receive, send)
            return

        async def from_the_start() -> Message:
            return unread.pop() if unread else await receive()

        await self.otherwise(scope, from_the_start, send)

    def _read(self, request: Request, first: Message) -> DirectCall | None:
        message = None if first.get("more_body") else read_request(first.get("body", b""))
        client = Client(request.headers.get(MCP_PROTOCOL_VERSION_HEADER, DEFAULT_NEGOTIATED_VERSION))
        return direct_call(self.server, message, client, request.headers) if message else None

    def _answer(self, request: Request, call: DirectCall) -> bytes:
        seat = self.door.admit_on_this_thread(request)
        caller = logged_caller(self.dispatcher, request, seat, METHOD)

        def result_of(call: DirectCall) -> Result:
            return tool_result(self.dispatcher, seat, caller, call.params, call.client.capabilities)

        return call.answer(self.server, result_of)


def _may_be_direct(request: Request) -> bool:
    headers, length = request.headers, request.headers.get("content-length", "")
    names = [name for name, _ in headers.raw if name.startswith(b"mcp-")]
    return (
        request.method == "POST"
        and length.isdecimal()
        and int(length) <= LARGEST_BEFORE_THE_TOKEN
        and "transfer-encoding" not in headers
        and len(names) == len(set(names))
        and headers.get("content-type", "").partition(";")[0] == _JSON
        and check_accept_headers(request)[0]
    )
