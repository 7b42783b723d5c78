"""`rulekeeper serve --http` as a process, with real clients."""

import json
import socket
import subprocess
import sys
from pathlib import Path

import anyio
import httpx2
import mcp
import pytest
from click.testing import CliRunner
from mcp.client.streamable_http import streamable_http_client

from benchmarks.hosts import RULEKEEPER, HttpClient, HttpServer, plain_environment
from mcp_server.cli import main
from mcp_server.referee import Seat, open_store
from mcp_server.referee.seats import issue_token

EXAMPLE = Path(__file__).parents[2] / "examples" / "http_client.py"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saves")


@pytest.fixture(scope="module")
def server(folder):
    with HttpServer(str(folder), "--strict") as server:
        yield server


@pytest.fixture
def token(folder, server, request):
    with open_store(folder) as store:
        return issue_token(store, Seat(request.node.name, "gm"))[1]


@pytest.mark.parametrize(("mode", "version"), [("legacy", "2025-11-25"), ("auto", "2026-07-28")])
def test_the_sdks_client_plays_in_both_protocol_eras(server, token, mode, version):
    async def play():
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, trust_env=False) as http,
            mcp.Client(streamable_http_client(server.url, http_client=http), mode=mode) as client,
        ):
            assert client.protocol_version == version
            assert "roll_dice" in [tool.name for tool in (await client.list_tools()).tools]
            rolled = await client.call_tool("roll_dice", {"dice": "d6+100"})
            refused = await client.call_tool("open_campaign", {"campaign": "x", "seed": "mine"})
            log = await client.read_resource("rulekeeper://campaign/main/log")
        return rolled.structured_content["rolls"][0]["total"], refused, log.contents[0].text

    total, refused, log = anyio.run(play)
    assert 101 <= total <= 106
    assert f"dice {total}" in log
    assert refused.is_error
    assert "strict" in refused.content[0].text


def test_the_example_client_rolls_once_though_it_sends_the_call_twice(server, token):
    environment = plain_environment() | {
        "RULEKEEPER_TOKEN": token,
        "PYTHONUTF8": "1",
        "NO_PROXY": "127.0.0.1",
    }
    printed = subprocess.check_output(
        [sys.executable, EXAMPLE, server.url], env=environment, encoding="utf-8"
    )
    first, second = (line for line in printed.splitlines() if line.startswith("Ada dice: 2d6"))
    assert first == second
    assert "\nrepeat\n" in printed


def test_a_server_that_is_told_to_stop_has_logged_only_json(tmp_path):
    with open_store(tmp_path) as store:
        _, token = issue_token(store, Seat("ada", "gm"))
    with HttpServer(str(tmp_path)) as server:
        client = HttpClient(server.url, token)
        client.call("roll_dice", {"dice": "d6"})
        client.close()
        server.process.terminate()
        server.process.wait(60)
        lines = [json.loads(line) for line in server.log_file.read_text().splitlines()]
    assert [line["event"] for line in lines] == ["listening", "request"]
    assert lines[0]["url"].startswith("http://127.0.0.1:")


def test_the_command_refuses_a_public_name_without_tokens(tmp_path):
    command = [*RULEKEEPER, "serve", "--http", "--port", "0", "--allow-host", "games.example"]
    done = subprocess.run([*command, "--database", tmp_path], capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert "rulekeeper seats add gm" in done.stderr


def test_a_port_that_is_taken_gets_a_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = CliRunner().invoke(main, ["serve", "--http", "--port", port, "--database", str(tmp_path)])
    assert done.exit_code == 1
    assert "Choose another --port" in done.output


def test_an_http_option_without_http_is_not_ignored():
    assert "--port needs --http" in CliRunner().invoke(main, ["serve", "--port", "9000"]).output
