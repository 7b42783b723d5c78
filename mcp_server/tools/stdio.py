"""Serving one client on standard input and output."""

import gc
import logging

import anyio
import mcp_types as types
from mcp.server.stdio import stdio_server

from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.tools.pipes import standard_pipes
from mcp_server.tools.server import Context, Handlers, build_server
from mcp_server.tools.warming import warming_steps

logger = logging.getLogger("rulekeeper")

_SECONDS_FOR_OTHER_LISTS = 0.02
_SECONDS_FOR_A_CALL = 0.001


class _Warming(Handlers):
    """Uses the lull between the tool list and the first call."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__(dispatcher)
        self._listed = anyio.Event()
        self._is_called = False

    async def list_tools(self, context: Context, params: object) -> types.ListToolsResult:
        self._listed.set()
        return await super().list_tools(context, params)

    async def call_tool(self, context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        self._is_called = True
        return await super().call_tool(context, params)

    async def warm_up(self) -> None:
        await self._listed.wait()
        await anyio.sleep(_SECONDS_FOR_OTHER_LISTS)
        steps = warming_steps(self.dispatcher)
        try:
            while not self._is_called and next(steps, True) is None:
                await anyio.sleep(_SECONDS_FOR_A_CALL)
        except Exception:
            logger.exception("warming up failed, which only slows the first call")
        # What is loaded by now lives for ever, and a collection among it would hold up a call.
        gc.freeze()


async def _serve(dispatcher: Dispatcher) -> None:
    handlers = _Warming(dispatcher)
    server = build_server(handlers)
    with standard_pipes() as pipes:
        async with stdio_server(*pipes) as (reader, writer), anyio.create_task_group() as tasks:
            tasks.start_soon(handlers.warm_up)
            await server.run(reader, writer, server.create_initialization_options())
            tasks.cancel_scope.cancel()


def serve_stdio(dispatcher: Dispatcher) -> None:
    anyio.run(_serve, dispatcher)
