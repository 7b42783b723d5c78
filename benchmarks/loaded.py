"""Importing this builds all that the calls need, for the servers that are forked afterwards."""

import gc

import anyio
from mcp import Client

from benchmarks.forked_server import call_number
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.tools.server import Handlers, build_server


async def _play() -> None:
    async with Client(
        build_server(Handlers(Dispatcher(Setup(database=":memory:")))), mode="legacy"
    ) as client:
        for number in range(1, 5):
            await client.call_tool(*call_number("loading", number))
        await client.call_tool("get_state", {"name": "party"})


anyio.run(_play)
gc.freeze()
