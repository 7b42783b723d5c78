"""Our own pipes under the SDK, and what the server loads and prepares before its first call."""

import json
import os
import subprocess
import sys
import threading

import pytest

from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.tools.warming import FIRST_CALLS, warming_steps

HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
PROGRAM = """
import sys
from mcp_server.cli import main
from mcp_server.tools.dispatcher import Dispatcher
call = Dispatcher.call
Dispatcher.call = lambda *given, **named: print("stray") or call(*given, **named)
try:
    main([])
finally:
    print("loaded:", *{"cryptography", "mcp.client", "uvicorn"} & set(sys.modules), file=sys.stderr)
"""


def line(number, method, **params):
    message = {"jsonrpc": "2.0", "id": number, "method": method, "params": params}
    return json.dumps(message, ensure_ascii=False).encode() + b"\r\n"


def test_a_client_may_write_all_before_it_reads_and_split_its_lines_anywhere(tmp_path):
    note = line(1, "tools/call", name="note", arguments={"text": "Die Tür knarrt."})
    cut = note.index("ü".encode()) + 1
    # Both directions get more than a pipe holds.
    lists = b"".join(line(n, "tools/list", _meta={"padding": "x" * 9000}) for n in range(2, 22))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"RULEKEEPER_HOME": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", PROGRAM], **pipes, env=environment) as server:
        watchdog = threading.Timer(120, server.kill)
        watchdog.start()
        server.stdin.write(line(0, "initialize", **HELLO))
        server.stdin.write(b'{"jsonrpc": "2.0", "method": "notifications/initialized"}\n' + note[:cut])
        server.stdin.flush()
        server.stdout.readline()
        server.stdin.write(
            note[cut:] + lists + line(22, "tools/call", name="get_state", arguments={"show": "notes"})
        )
        server.stdin.flush()
        answers = {
            answer["id"]: answer["result"]
            for answer in (json.loads(server.stdout.readline()) for _ in range(22))
        }
        rest, logged = server.communicate()
        watchdog.cancel()
    assert sorted(answers) == list(range(1, 23))
    assert "Die Tür knarrt." in answers[22]["content"][0]["text"]
    assert (rest, server.returncode) == (b"", 0)
    assert logged.split() == [b"stray", b"stray", b"loaded:"]


@pytest.mark.parametrize("rules", json.loads(FIRST_CALLS.read_text()))
def test_warming_up_is_accepted_and_leaves_no_campaign(rules, tmp_path):
    dispatcher = Dispatcher(Setup(rules=(rules,), database=str(tmp_path)))
    assert len(list(warming_steps(dispatcher))) > 3
    with dispatcher.referee.store as store:
        assert store.owners() == []


def test_a_store_that_cannot_be_opened_is_reported_by_the_first_call(tmp_path):
    (tmp_path / "rulekeeper.db").write_text("a shopping list, not a database")
    dispatcher = Dispatcher(Setup(rules=("d20",), database=str(tmp_path)))
    list(warming_steps(dispatcher))
    assert "rulekeeper.db" in dispatcher.call("get_state", {})
