"""The real stdio server, forked from a process that has loaded it, so that thousands can start in minutes."""

import multiprocessing
import os
import socket
from pathlib import Path
from typing import Any

from benchmarks.hosts import StdioServer
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.tools.stdio import serve_stdio

PARTY = ("Ada", "Bo", "Cy")


def call_number(campaign: str, number: int) -> tuple[str, dict[str, Any]]:
    """Each call after the second rolls a die and changes three sheets, so half of one would show."""
    common = {"campaign": campaign}
    if number == 1:
        return "open_campaign", common | {"seed": "durability"}
    if number == 2:
        sheets = [{"name": name, "hp": 5000, "max_hp": 10_000, "armor": 0, "gear": []} for name in PARTY]
        return "add_characters", common | {"characters": sheets, "seen": 1}
    return "apply_damage", common | {
        "target": "party",
        "amount": "1d8",
        "heal": number % 2 == 0,
        "seen": number - 1,
    }


def _serve(wire: socket.socket, location: str) -> None:
    for descriptor in (0, 1):
        os.dup2(wire.fileno(), descriptor)
    serve_stdio(Dispatcher(Setup(database=location)))


class ForkedServer(StdioServer):
    def __init__(self, location: str | Path) -> None:
        forking = multiprocessing.get_context("forkserver")
        forking.set_forkserver_preload(["benchmarks.loaded"])
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self._child = forking.Process(target=_serve, args=(theirs, str(location)))
            self._child.start()
            self.writer, self.reader = ours.makefile("wb"), ours.makefile("rb")

    def kill(self) -> None:
        self._child.kill()

    def wait(self) -> None:
        self._child.join()
        self._child.close()
