"""Real server processes, and the plainest clients for them. Benchmarks and tests share these."""

import http.client
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from mcp_server.referee.entries import Record
from mcp_server.store import GENESIS, Store, chain_hash

RULEKEEPER = [sys.executable, "-m", "mcp_server"]
SECONDS_TO_START = 120
MODERN = "2026-07-28"
_ENVELOPE = {
    "io.modelcontextprotocol/protocolVersion": MODERN,
    "io.modelcontextprotocol/clientCapabilities": {},
}


class Gone(Exception):
    """No answer came, so the call may or may not have been applied."""


class Broken(Exception):
    """A promise did not hold."""


def require(holds: object, promise: str) -> None:
    if not holds:
        raise Broken(promise)


def plain_environment() -> dict[str, str]:
    return {key: value for key, value in os.environ.items() if not key.startswith("RULEKEEPER_")}


def _request(method: str, /, **params: Any) -> dict[str, Any]:
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def _structured(answer: dict[str, Any]) -> dict[str, Any]:
    require("structuredContent" in answer.get("result", {}), f"the call is accepted, but: {answer}")
    return dict(answer["result"]["structuredContent"])


class StdioServer:
    """`rulekeeper` as a chat client starts it."""

    def __init__(self, location: str | Path) -> None:
        self.process = subprocess.Popen(
            RULEKEEPER,
            env=plain_environment() | {"RULEKEEPER_DATABASE": str(location)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.writer, self.reader = self.process.stdin, self.process.stdout

    def kill(self) -> None:
        self.process.kill()

    def wait(self) -> None:
        self.process.wait()

    def greet(self, **capabilities: Any) -> Any:
        client = {"name": "benchmark", "version": "1"}
        answer = self.ask(
            "initialize", protocolVersion="2025-11-25", capabilities=capabilities, clientInfo=client
        )
        self.exchange({"jsonrpc": "2.0", "method": "notifications/initialized"})
        return answer

    def ask(self, method: str, /, **params: Any) -> Any:
        return self.exchange(_request(method, **params))["result"]

    def call(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        return _structured(self.exchange(_request("tools/call", name=tool, arguments=arguments)))

    def whole_result(self, tool: str, /, **arguments: Any) -> Any:
        result = self.ask("tools/call", name=tool, arguments=arguments)
        require(not result.get("isError"), f"the call is accepted, but: {result}")
        return result

    def exchange(self, message: dict[str, Any]) -> Any:
        try:
            self.writer.write(json.dumps(message).encode() + b"\n")
            self.writer.flush()
            line = self.reader.readline() if "id" in message else b"null\n"
        except OSError as error:
            raise Gone from error
        if not line.endswith(b"\n"):
            raise Gone
        return json.loads(line)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.reader.close()
        with suppress(OSError):
            self.writer.close()
        self.wait()


class HttpServer:
    """`rulekeeper serve --http` on a free loopback port."""

    def __init__(self, location: str, *options: str) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self.log_file = Path(self._folder.name) / "log"
        with self.log_file.open("wb") as log:
            self.process = subprocess.Popen(
                [*RULEKEEPER, "serve", "--http", "--port", "0", *options],
                env=plain_environment() | {"RULEKEEPER_DATABASE": location},
                stderr=log,
            )

    def __enter__(self) -> Self:
        deadline = time.monotonic() + SECONDS_TO_START
        while "\n" not in (log := self.log_file.read_text()) and time.monotonic() < deadline:
            if self.process.poll() is not None:
                break
            time.sleep(0.02)
        if '"listening"' not in log:
            self.__exit__()
            raise Broken(f"the server starts, but: {log}")
        self.url: str = json.loads(log.partition("\n")[0])["url"]
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()


@contextmanager
def empty_http_server() -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = probe.getsockname()
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("empty_server.py"), str(address[1])]
    ) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), socket.create_connection(address):
                    break
                time.sleep(0.05)
            yield server, f"http://127.0.0.1:{address[1]}/mcp"
        finally:
            server.kill()


def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


class HttpClient:
    """One connection that is kept open. The standard library's costs far less time than the server."""

    def __init__(self, url: str, token: str, *, is_modern: bool = False) -> None:
        """A modern client says what it supports, so it gets no card."""
        self._is_modern = is_modern
        self._connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=120)
        self._headers = {
            "Authorization": f"Bearer {token}",
            "Accept": "application/json, text/event-stream",
            "Content-Type": "application/json",
        }

    def call(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        return _structured(self.post(tool, arguments))

    def post(self, tool: str, arguments: dict[str, Any]) -> Any:
        try:
            request, headers = _request("tools/call", name=tool, arguments=arguments), self._headers
            if self._is_modern:
                request["params"]["_meta"] = _ENVELOPE
                headers = headers | {
                    "MCP-Protocol-Version": MODERN,
                    "Mcp-Method": "tools/call",
                    "Mcp-Name": tool,
                }
            self._connection.request("POST", "/mcp", json.dumps(request).encode(), headers)
            return json.loads(self._connection.getresponse().read())
        except (OSError, http.client.HTTPException) as error:
            self.close()
            raise Gone from error

    def close(self) -> None:
        self._connection.close()


@contextmanager
def location_or_folder(database: str | None) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield database or folder


def print_counts(counts: Mapping[str, int]) -> None:
    for what, count in sorted(counts.items()):
        print(f"{count:7,} {what}")


def unbroken_records(store: Store, owner: str, campaign: str) -> dict[int, Record]:
    """Every entry by its number, once each hash has been worked out again."""
    records, previous = {}, GENESIS
    with store.read(owner, campaign) as journal:
        for number, entry in enumerate(journal.entries(with_changes=True), 1):
            previous = chain_hash(previous, number, entry.body, entry.changes)
            require((entry.number, entry.hash) == (number, previous), f"the chain holds at entry {number}")
            records[number] = Record.model_validate_json(entry.body)
        require(previous == journal.head_hash, "the chain ends at the campaign's head")
    return records
