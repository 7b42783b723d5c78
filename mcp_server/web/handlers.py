"""MCP for many seats at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from anyio import to_thread
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from mcp_server.referee import Response, Seat
from mcp_server.referee.seats.rights import GM_ARGUMENTS, may_call
from mcp_server.referee.shelf import INSTALLED
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.tools.listing import without_arguments
from mcp_server.tools.resources import Call
from mcp_server.tools.server import Context, Handlers
from mcp_server.web.door import Door
from mcp_server.web.logs import note

T = TypeVar("T")

_SEAT = "rulekeeper.seat"
_SETTINGS = ("rules", "language", "seed", "options", "content", "chapter")


class Admitted:
    """Lets a request through to the SDK only with a seat."""

    def __init__(self, door: Door, app: ASGIApp) -> None:
        self._door, self._app = door, app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[_SEAT] = await self._door.admit(Request(scope))
        await self._app(scope, receive, send)


def _seated(context: Context) -> tuple[Request, Seat]:
    if not isinstance(context.request, Request):
        raise TypeError("These handlers serve only HTTP requests.")
    return context.request, context.request.scope[_SEAT]


def logged_caller(dispatcher: Dispatcher, request: Request, seat: Seat, method: str) -> Call:
    def call(tool: str, arguments: Mapping[str, Any]) -> Response | str:
        answer = dispatcher.call(tool, arguments, seat=seat)
        note(request, mcp=method, tool=tool if tool in dispatcher.referee.rulebook.tool_names.ids else None)
        if isinstance(answer, str):
            note(request, refused=True)
        else:
            note(request, **{key: answer.data.get(key) for key in ("campaign", "entry", "repeat")})
        return answer

    return call


class SeatedHandlers(Handlers):
    def caller(self, context: Context) -> Call:
        return logged_caller(self.dispatcher, *_seated(context), context.method)

    def seat_of(self, context: Context) -> Seat:
        return _seated(context)[1]

    def tools(self, context: Context) -> list[dict[str, Any]]:
        _, seat = _seated(context)
        if seat.is_gm:
            return super().tools(context)
        rulebook = INSTALLED.offering(self.dispatcher.rules_listed(seat))
        return [
            without_arguments(tool, _SETTINGS if tool["name"] == "open_campaign" else GM_ARGUMENTS)
            for tool in self.dispatcher.tools(seat, partial(may_call, rulebook, seat))
        ]

    async def run(self, work: Callable[[], T]) -> T:
        return await to_thread.run_sync(work)
