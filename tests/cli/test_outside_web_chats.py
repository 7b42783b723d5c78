"""The manual's entries for Open WebUI and LibreChat, on those parts of them that run without the rest."""

import json
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
import yaml

from tests.cli.real_clients import SCENE, check_the_scene_is_stored, example_in, installed, run_apart

pytestmark = pytest.mark.outside

MANUAL = "docs/hosting.md"
OPEN_WEBUI = """
import asyncio, json, sys
from open_webui.utils.mcp.client import MCPClient

async def play(url, headers, scene):
    client = MCPClient()
    await client.connect(url, headers)
    tools = [tool["name"] for tool in await client.list_tool_specs()]
    results = [await client.call_tool(*call) for call in scene]
    await client.disconnect()
    print(json.dumps({"tools": tools, "results": results, "instructions": client.instructions}))

asyncio.run(play(**json.load(sys.stdin)))
"""
LIBRECHAT = """
const { configSchema, Constants } = require("librechat-data-provider");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StreamableHTTPClientTransport } = require("@modelcontextprotocol/sdk/client/streamableHttp.js");

(async ({ settings, address, scene }) => {
  const read = configSchema.strict().parse({ version: Constants.CONFIG_VERSION, ...settings });
  const { url, headers } = read.mcpServers.rulekeeper;
  const onLoopback = Object.assign(new URL(url), { host: address });
  const client = new Client({ name: "stand-in", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(onLoopback, { requestInit: { headers } }));
  for (const [name, values] of scene) await client.callTool({ name, arguments: values });
  await client.close();
  console.log(JSON.stringify(read));
})(JSON.parse(require("fs").readFileSync(0, "utf8")));
"""


@pytest.fixture
def token(rulekeeper, home, monkeypatch):
    monkeypatch.setenv("RULEKEEPER_HOME", str(home / "saves"))
    return rulekeeper("seats", "add", "gm").stdout.split()[0]


@pytest.fixture
def address(token):
    """Of the manual's server, but on loopback."""
    written = example_in(MANUAL, "sh").splitlines()[-1].replace("0.0.0.0", "127.0.0.1")
    command = [sys.executable, "-m", "mcp_server", *written.split()[1:], "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            yield next(filter(None, (re.search(r"127\.0\.0\.1:\d+", line) for line in server.stdout)))[0]
        finally:
            server.terminate()


def test_open_webuis_own_client_plays_under_dockers_name_for_the_host(address, token, home):
    (entry,) = json.loads(example_in(MANUAL, "json").replace("TOKEN", token))
    url = urlsplit(entry["url"])
    headers = {"Authorization": f"Bearer {entry['key']}", "Host": url.netloc}
    task = {"url": url._replace(netloc=address).geturl(), "headers": headers, "scene": SCENE}
    variables = {"DATA_DIR": str(home), "WEBUI_SECRET_KEY": "dummy", "OFFLINE_MODE": "true"}
    said = run_apart(
        [installed("open-webui/bin/python"), "-c", OPEN_WEBUI], home, variables, json.dumps(task)
    )
    seen = json.loads(said.splitlines()[-1])
    assert "roll_dice" in seen["tools"] and "Rulekeeper" in seen["instructions"]
    assert "= 42" in seen["results"][1][0]["text"]
    check_the_scene_is_stored(home / "saves")


def test_librechats_schema_keeps_every_field_and_the_entry_plays(address, token, home):
    settings = yaml.safe_load(example_in(MANUAL, "yaml").replace("TOKEN", token))
    task = json.dumps({"settings": settings, "address": address, "scene": SCENE})
    read = json.loads(
        run_apart(["node", "-e", LIBRECHAT], home, {"NODE_PATH": installed("node_modules")}, task)
    )
    # It drops a field that it does not know without a word.
    assert read["mcpServers"]["rulekeeper"].items() >= settings["mcpServers"]["rulekeeper"].items()
    assert read["mcpSettings"].items() >= settings["mcpSettings"].items()
    check_the_scene_is_stored(home / "saves")
