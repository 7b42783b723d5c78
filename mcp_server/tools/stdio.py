"""Serving one client on standard input and output."""

import gc
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any

import anyio
import mcp_types as types
import pydantic_core
from anyio.abc import TaskGroup
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from mcp_server.tools.calling import Result, tool_result
from mcp_server.tools.direct import Client, DirectCall, direct_call, read_request
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.tools.pipes import Lines, Writer, standard_pipes
from mcp_server.tools.server import Context, Handlers, build_server
from mcp_server.tools.warming import warming_steps

logger = logging.getLogger("rulekeeper")

_SECONDS_FOR_OTHER_LISTS = 0.02
_SECONDS_FOR_A_CALL = 0.001


class _OneClient(Handlers):
    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__(dispatcher)
        self.client: Client | None = None
        """Known once the SDK has let a request through."""
        self._listed = anyio.Event()
        self._is_called = False

    async def list_tools(self, context: Context, params: object) -> types.ListToolsResult:
        self._meet(context)
        self._listed.set()
        return await super().list_tools(context, params)

    async def call_tool(self, context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        self._meet(context)
        self._is_called = True
        return await super().call_tool(context, params)

    def call_directly(self, call: DirectCall) -> Result:
        self._is_called = True
        return tool_result(self.dispatcher, None, self.dispatcher.call, call.params, call.client.capabilities)

    def _meet(self, context: Context) -> None:
        self.client = Client(context.protocol_version, context.session.client_capabilities)

    async def warm_up(self) -> None:
        """Uses the lull between the tool list and the first call."""
        await self._listed.wait()
        await anyio.sleep(_SECONDS_FOR_OTHER_LISTS)
        steps = warming_steps(self.dispatcher)
        try:
            while not self._is_called and next(steps, True) is None:
                gc.collect(0)  # Building a model leaves megabytes in cycles, which the next step can use.
                await anyio.sleep(_SECONDS_FOR_A_CALL)
        except Exception:
            logger.exception("warming up failed, which only slows the first call")
        # What is loaded by now lives for ever, and a collection among it would hold up a call.
        gc.freeze()


@dataclass
class _Switch:
    """Between the pipes and the SDK. No call is direct while the SDK owes an answer, to keep their order."""

    server: Server[Any]
    handlers: _OneClient
    tasks: TaskGroup
    lines: Lines
    writer: Writer
    owed: set[int | str] = field(default_factory=set)

    async def __aiter__(self) -> AsyncIterator[str]:
        async for line in self.lines.left_by(self._answers):
            yield line
        await self.flush()

    async def write(self, line: str) -> None:
        self.owed.discard(pydantic_core.from_json(line).get("id"))
        self.writer.write(line.encode())

    async def flush(self) -> None:
        await self.writer.flush()

    def _answers(self, line: str) -> bool:
        request, client = read_request(line), self.handlers.client
        if request is None:
            return False
        call = direct_call(self.server, request, client) if client and not self.owed else None
        if call is None:
            self.owed.add(request["id"])
            if request["method"] == "initialize":
                self.handlers.client = None
        elif not self.writer.write(call.answer(self.server, self.handlers.call_directly) + b"\n"):
            self.tasks.start_soon(self.flush)
        return call is not None


async def _serve(dispatcher: Dispatcher) -> None:
    handlers = _OneClient(dispatcher)
    server = build_server(handlers)
    with standard_pipes() as pipes:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(handlers.warm_up)
            switch: Any = pipes and _Switch(server, handlers, tasks, *pipes)
            async with stdio_server(switch, switch) as (reader, writer):
                await server.run(reader, writer, server.create_initialization_options())
            tasks.cancel_scope.cancel()


def serve_stdio(dispatcher: Dispatcher) -> None:
    anyio.run(_serve, dispatcher)
