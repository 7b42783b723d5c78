"""The MCP server, on the SDK's low-level API: the high-level one drops unknown arguments without a word."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server

from mcp_server import __version__
from mcp_server.tools import app, prompts, resources
from mcp_server.tools.calling import tool_result
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.tools.instructions import instructions

if TYPE_CHECKING:
    from mcp_server.referee import Seat

T = TypeVar("T")
Context = ServerRequestContext[Any]


class Handlers:
    """Serves one local user. A transport with several overrides `caller`, `seat_of` and `run`."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher

    def caller(self, context: Context) -> resources.Call:
        return self.dispatcher.call

    def seat_of(self, context: Context) -> "Seat | None":
        return None

    def tools(self, context: Context) -> list[dict[str, Any]]:
        return self.dispatcher.tools(self.seat_of(context))

    def setup_for(self, context: Context) -> Setup:
        """With the rules and the campaign of the caller's tool list."""
        seat, setup = self.seat_of(context), self.dispatcher.setup
        campaign = (seat and seat.campaign) or setup.campaign
        return replace(setup, rules=self.dispatcher.rules_listed(seat), campaign=campaign)

    async def run(self, work: Callable[[], T]) -> T:
        # Calls on stdio come one at a time and take a millisecond; a thread would only add to that.
        return work()

    async def list_tools(self, context: Context, params: object) -> types.ListToolsResult:
        tools = await self.run(partial(self.tools, context))
        return types.ListToolsResult(tools=[types.Tool.model_validate(tool) for tool in tools])

    async def call_tool(self, context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        seat, call, client = self.seat_of(context), self.caller(context), context.session.client_capabilities
        result = await self.run(partial(tool_result, self.dispatcher, seat, call, params, client))
        return types.CallToolResult.model_validate(result)

    async def list_prompts(self, context: Context, params: object) -> types.ListPromptsResult:
        setup = await self.run(partial(self.setup_for, context))
        return types.ListPromptsResult(prompts=prompts.prompt_list(setup))

    async def get_prompt(
        self, context: Context, params: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        setup = await self.run(partial(self.setup_for, context))
        return prompts.prompt(params.name, params.arguments or {}, setup)

    async def list_resources(self, context: Context, params: object) -> types.ListResourcesResult:
        return types.ListResourcesResult(
            resources=await self.run(partial(resources.resource_list, self.caller(context)))
        )

    async def list_templates(self, context: Context, params: object) -> types.ListResourceTemplatesResult:
        return types.ListResourceTemplatesResult(resource_templates=resources.template_list())

    async def read_resource(
        self, context: Context, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        return await self.run(
            partial(resources.read, self.caller(context), params.uri, context.protocol_version)
        )

    async def complete(self, context: Context, params: types.CompleteRequestParams) -> types.CompleteResult:
        known = (params.context and params.context.arguments) or {}
        argument = params.argument
        return await self.run(
            partial(resources.complete, self.caller(context), argument.name, argument.value, known)
        )


def build_server(handlers: Handlers) -> Server[Any]:
    server: Server[Any] = Server(
        "rulekeeper",
        version=__version__,
        title="Rulekeeper",
        instructions=instructions(handlers.dispatcher.setup),
        # No argument travels in a header. The SDK would make the tool list for each call to see that.
        get_tool_input_schema=lambda name: None,
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
        on_list_prompts=handlers.list_prompts,
        on_get_prompt=handlers.get_prompt,
        on_list_resources=handlers.list_resources,
        on_list_resource_templates=handlers.list_templates,
        on_read_resource=handlers.read_resource,
        on_completion=handlers.complete,
    )
    server.extensions[app.EXTENSION] = {}
    if "opentelemetry.sdk" not in sys.modules:
        server.middleware.clear()  # It only makes spans, and nothing is there to take them.
    return server
