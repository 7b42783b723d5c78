"""A server process behind the SDK's own client, for code that is not asynchronous."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TextIO

import mcp_types as types
from anyio.from_thread import BlockingPortal, start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

from mcp_server.cli.clients.launch import Launch


class Refused(Exception):
    """The server answered a call with an error."""


class Result(NamedTuple):
    data: dict[str, Any]
    text: str


class Connection:
    def __init__(self, portal: BlockingPortal, client: Client, noise: list[Exception]) -> None:
        self._portal = portal
        self.client = client
        self.noise = noise
        """An error for each line on the server's stdout that was no MCP message."""

    def tools(self) -> list[types.Tool]:
        return self._portal.call(self.client.list_tools).tools

    def call(self, tool: str, arguments: Mapping[str, Any]) -> Result:
        result = self._portal.call(self.client.call_tool, tool, dict(arguments))
        text = "\n".join(part.text for part in result.content if part.type == "text")
        if result.is_error:
            raise Refused(text)
        return Result(dict(result.structured_content or {}), text)


@contextmanager
def connect(launch: Launch, *, log: TextIO, timeout: float) -> Iterator[Connection]:
    """Starts the server as desktop clients do: in the root folder, with a handful of variables."""
    server = StdioServerParameters(
        command=launch.command, args=list(launch.args), env=launch.env, cwd=Path.home().anchor
    )
    noise: list[Exception] = []

    async def listen(message: object) -> None:
        if isinstance(message, Exception):
            noise.append(message)

    client = Client(
        stdio_client(server, errlog=log), mode="legacy", read_timeout_seconds=timeout, message_handler=listen
    )
    stack = ExitStack()
    try:
        portal = stack.enter_context(start_blocking_portal())
        try:
            stack.enter_context(portal.wrap_async_context_manager(client))
        except BaseExceptionGroup as group:
            raise _first_of(group) from group
        yield Connection(portal, client, noise)
    finally:
        # Closed without the caller's exception, which the SDK's task groups would wrap in groups.
        stack.close()


def _first_of(error: BaseException) -> BaseException:
    return _first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
