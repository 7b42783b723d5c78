"""The page and the three requests that it makes. Each of those shows its seat's token as a bearer."""

import logging
from collections.abc import Awaitable, Callable

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from mcp_server.page import Page, page
from mcp_server.page.decisions import chances
from mcp_server.parsing import load_json
from mcp_server.referee import Seat
from mcp_server.store import NoSuchCampaign, StoreError
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.web.table import PATH, snapshot
from mcp_server.web.table.watcher import Watcher
from mcp_server.words import Fields, Reader

logger = logging.getLogger("rulekeeper")

LARGEST_CALL = 16 * 1024

_PRIVATE = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

Admit = Callable[[Request], Awaitable[Seat]]
Shown = Callable[[], str | None]
Answer = Callable[[Request], Awaitable[Fields]]


def served(page: Page) -> Response:
    return HTMLResponse(page.html, headers=_PRIVATE | {"Content-Security-Policy": page.policy})


def as_json(answer: Answer) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            return JSONResponse(await answer(request), headers=_PRIVATE)
        except HTTPException as refusal:
            return JSONResponse({"error": refusal.detail}, refusal.status_code, refusal.headers)
        except NoSuchCampaign:
            status, message = 404, "This seat's campaign does not exist."
        except StoreError as error:
            # Where the store is, and what ails it, is for whoever runs the server.
            logger.error("%s", error)
            status, message = 503, "The server cannot read its store."
        return JSONResponse({"error": message}, status, _PRIVATE)

    return endpoint


async def read_json(request: Request) -> object:
    """None if the body is something else."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_CALL:
            raise HTTPException(413, f"A call has at most {LARGEST_CALL} bytes.")
    try:
        return load_json(body.decode("utf-8-sig"))
    except ValueError:
        return None


async def _read_call(request: Request, tools: list[str]) -> tuple[str, Fields]:
    match await read_json(request):
        case {"tool": str(tool), "arguments": dict(arguments)} if tool in tools:
            return tool, arguments
    raise HTTPException(400, f"Send JSON with `arguments` and a `tool`: {', '.join(tools)}.")


def is_stopping(request: Request) -> bool:
    """Uvicorn lets open requests finish, so a waiting one must notice the shutdown by itself."""
    server = getattr(request.app.state, "server", None)
    return server is not None and bool(server.should_exit)


class _Seated:
    def __init__(self, dispatcher: Dispatcher, admit: Admit, shown: Shown) -> None:
        self._shown = shown
        self._dispatcher = dispatcher
        self._seat = admit
        self._watcher = Watcher(dispatcher)

    async def state(self, request: Request) -> Fields:
        """Answers at once unless the page knows the present version; then as soon as there is another."""
        if known := request.query_params.get("known", ""):
            shown, seat = self._shown(), await self._seat(request)
            await self._watcher.change_from(
                seat, known, lambda: is_stopping(request) or self._shown() != shown
            )
        # Looked up after the wait, in which the token may have been revoked.
        seat = await self._seat(request)
        return await run_in_threadpool(snapshot.snapshot, self._dispatcher.referee, seat, known)

    async def log(self, request: Request) -> Fields:
        seat, before = await self._seat(request), request.query_params.get("before", "")
        if not before.isdecimal() or len(before) > 12:
            raise HTTPException(400, "Give `before`, the number of an entry.")
        return await run_in_threadpool(snapshot.earlier_log, self._dispatcher.referee, seat, int(before))

    async def call(self, request: Request) -> Fields:
        seat = await self._seat(request)
        tool, arguments = await _read_call(
            request, await run_in_threadpool(snapshot.playing_tools, self._dispatcher.referee, seat)
        )
        answer = await run_in_threadpool(self._dispatcher.call, tool, arguments, seat=seat, person=True)
        if isinstance(answer, str):
            raise HTTPException(422, answer)
        return answer.data | (chances(Reader(answer.language), answer.data) if "odds" in answer.data else {})


def table_routes(dispatcher: Dispatcher, admit: Admit, shown: Shown = lambda: None) -> list[Route]:
    """`admit` gives a request's seat, or raises `HTTPException`. When `shown` changes, so may the seat."""
    seated = _Seated(dispatcher, admit, shown)
    return [
        Route(PATH, lambda request: served(page("table"))),
        Route(f"{PATH}/state", as_json(seated.state)),
        Route(f"{PATH}/log", as_json(seated.log)),
        Route(f"{PATH}/call", as_json(seated.call), methods=["POST"]),
    ]
