"""A call that is answered directly gets just what the SDK would have answered."""

import json
import os
import subprocess
import sys
import threading

import pytest

from mcp_server.tools import app, direct
from mcp_server.web import direct as over_http
from tests.hosting.hosted import ACCEPT, hosted

MODERN = "2026-07-28"
HANDSHAKES = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]
VERSION, SUPPORTS = (f"io.modelcontextprotocol/{key}" for key in ("protocolVersion", "clientCapabilities"))
WITH_CARDS = {"extensions": {app.EXTENSION: {}}}
GAME = [
    {"name": "open_campaign", "arguments": {"campaign": "main", "seed": "same", "language": "de"}},
    {"name": "add_characters", "arguments": {"characters": ["Jörg, fighter"]}},
    {"name": "roll_dice", "arguments": {"dice": "2d6", "actor": "Jörg", "reason": "a\nb"}},
    {"name": "roll_dice", "arguments": {"dice": "many"}},
    {"name": "update_character", "arguments": {"name": "Jörg", "add": ["stunned"]}},
    {"name": "get_state", "arguments": {"show": "card", "entry": 3}},
    {"name": "get_state", "arguments": {"show": "card", "campaign": "none such"}},
    {"name": "get_state"},
    {"name": "no_such_tool", "arguments": {}},
]
ROLL = {"name": "roll_dice", "arguments": {"dice": "d6"}}
ODD_PARAMS = [
    {},
    {"name": 5},
    ROLL | {"arguments": "{}"},
    ROLL | {"arguments": None},
    ROLL | {"arguments": {"dice": "d6", "bonus": float("nan")}},
    ROLL | {"arguments": {"dice": "\ud800"}},
    ROLL | {"task": {}},
]
ODD_METAS = [
    {"progressToken": 7},
    {"progressToken": [7]},
    {VERSION: MODERN},
    {VERSION: "2099-01-01", SUPPORTS: {}},
    {VERSION: MODERN, SUPPORTS: WITH_CARDS},
    {VERSION: MODERN, SUPPORTS: {"extensions": 3}},
    {VERSION: MODERN, SUPPORTS: None},
]
ODD_ENVELOPES = [{"id": "ü"}, {"id": 2**70}, {"id": True}, {"id": 1.5}, {"jsonrpc": "1.0"}, {"error": {}}]
ODD_HEADERS = [
    {"Accept": "text/html"},
    {"Content-Type": "text/plain"},
    {"Content-Type": "application/json; charset=utf-8"},
    {"Content-Type": "Application/JSON"},
    {"Authorization": "Bearer rk_unknown"},
    {"Origin": "https://elsewhere.example"},
    {"Mcp-Name": "note"},
    {"Mcp-Method": "ping"},
    {"MCP-Protocol-Version": "1999-01-01"},
    {"mcp-name": "a second"},
]
STDIO = """
import sys
from mcp_server.cli import main
from mcp_server.tools import stdio
read = stdio.direct_call
def direct_call(*given):
    call = read(*given) if sys.argv[1] == "direct" else None
    print("<direct>" * bool(call), end="", file=sys.stderr)
    return call
stdio.direct_call = direct_call
main([])
"""


def request(version, params, method="tools/call"):
    envelope = {"_meta": {VERSION: MODERN, SUPPORTS: {}}} if version == MODERN else {}
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": envelope | params}


def requests(version):
    odd = [*ODD_PARAMS, *(ROLL | {"_meta": meta} for meta in [*ODD_METAS, None, 3])]
    return [
        *(request(version, params) for params in [*GAME, *odd]),
        *(request(version, ROLL) | envelope for envelope in ODD_ENVELOPES),
    ]


def over_http_answers(version):
    posts = [(each, {}) for each in requests(version)] + [
        (request(version, ROLL), each) for each in ODD_HEADERS
    ]
    with hosted(rules=("dungeon_world",)) as server:
        for message, odd in posts:
            headers = ACCEPT | {"Content-Type": "application/json", "Mcp-Method": "tools/call"}
            headers |= {"Mcp-Name": str(message["params"].get("name"))}
            headers |= {"MCP-Protocol-Version": version} if version else {}
            answer = server.http.post("/mcp", content=json.dumps(message), headers=headers | odd)
            kind = answer.headers.get("content-type")
            yield answer.status_code, kind, answer.json() if kind == "application/json" else answer.text


@pytest.mark.parametrize("version", [None, *HANDSHAKES, MODERN])
def test_over_http(version, monkeypatch):
    taken = []
    monkeypatch.setattr(
        over_http, "direct_call", lambda *given: taken.append(direct.direct_call(*given)) or taken[-1]
    )
    answers = list(over_http_answers(version))
    assert all(taken[: len(GAME)])
    monkeypatch.setattr(over_http, "direct_call", lambda *given: None)
    assert answers == list(over_http_answers(version))


class Server:
    def __init__(self, way, home, version):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        environment = os.environ | {"RULEKEEPER_HOME": str(home)}
        self.process = subprocess.Popen([sys.executable, "-c", STDIO, way], **pipes, env=environment)
        self.watchdog = threading.Timer(120, self.process.kill)
        self.watchdog.start()
        if version != MODERN:
            hello = {"capabilities": WITH_CARDS, "clientInfo": {"name": "t", "version": "1"}}
            self.ask(request(version, hello | {"protocolVersion": version}, "initialize"))

    def ask(self, *messages):
        self.process.stdin.write("".join(json.dumps(each) + "\n" for each in messages).encode())
        self.process.stdin.flush()
        return [json.loads(self.process.stdout.readline()) for _ in messages]

    def direct_calls(self):
        logged = self.process.communicate()[1]
        self.watchdog.cancel()
        return logged.count(b"<direct>")


@pytest.mark.parametrize("version", [HANDSHAKES[-1], MODERN])
def test_over_stdio(version, tmp_path):
    ours, theirs = (Server(way, tmp_path / way, version) for way in ("direct", "sdk"))
    for message in requests(version):
        assert ours.ask(message) == theirs.ask(message)
    assert (ours.direct_calls() > len(GAME), theirs.direct_calls()) == (True, 0)


def test_calls_that_are_written_before_any_is_read_keep_their_order(tmp_path):
    server = Server("direct", tmp_path, MODERN)
    server.ask(request(MODERN, GAME[0]))
    # Both directions get more than a pipe holds. The SDK serves every 150th, for its unknown field.
    roll = {"name": "roll_dice", "arguments": {"dice": "100d100", "reason": "x" * 190}}
    rolls = [request(MODERN, roll | ({} if n % 150 else {"odd": 1})) | {"id": n} for n in range(1, 301)]
    answers = server.ask(*rolls)
    assert {each["id"]: each["result"]["structuredContent"]["entry"] for each in answers} == {
        n: n + 1 for n in range(1, 301)
    }
    assert server.direct_calls() >= 149
