"""The real server on stdio, through the SDK's own client."""

import subprocess
import sys

import anyio
import mcp
import mcp_types as types
import pytest

from tests.cast import EVERYONE


def connected(home, scene, *flags, mode="auto"):
    async def run():
        server = mcp.StdioServerParameters(
            command=sys.executable,
            args=["-m", "mcp_server", *flags],
            env={"RULEKEEPER_HOME": str(home)},
            cwd="/",
        )
        async with mcp.Client(server, mode=mode) as client:
            await scene(client)

    anyio.run(run)


@pytest.mark.parametrize(("mode", "revision"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_a_scene_plays_on_the_newest_revision_and_a_legacy_one(tmp_path, mode, revision):
    async def scene(client):
        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        assert client.protocol_version == revision
        assert len((await client.list_tools()).tools) == 19
        await call("open_campaign", campaign="test", options={"table_dice": "all"})
        await call("add_characters", characters=list(EVERYONE))
        await call("trigger_move", actor="Bryn", move="defy_danger", stat="str")
        assert (await call("choose", faces=[3, 3]))["outcome"] == "partial"
        await call("resolve_action", actor="Sefa", action="attack", target="Bravo")
        assert (await call("choose", faces=[15]))["outcome"] == "miss"
        await call("roll_d20", actor="Nell", roll="attack", target="Zealot")
        await call("choose", faces=[20])
        result = await call("apply_called_shot", location="head")
        while pending := result.get("pending"):
            result = await call("choose", faces=[2] * len(pending["dice"]))
        assert result["changes"]["Zealot"]["hp"] == [25, 21]
        await call("spend_rescue_dice", actor="Nell", roll="damage")
        assert (await call("choose", faces=[3]))["changes"]["Zealot"]["hp"] == [21, 18]

        refused = await client.call_tool("roll_dice", {"dice": "2d6", "turbo": True})
        assert refused.is_error and "turbo" in refused.content[0].text

    connected(tmp_path, scene, mode=mode)


def test_prompts_resources_and_completions_serve_the_rules_in_use(tmp_path):
    async def scene(client):
        await client.call_tool("open_campaign", {"campaign": "Salt & Ash"})
        await client.call_tool(
            "add_characters", {"characters": [{"name": "Zoë Marsh", "kind": "pc", "hp": 9}]}
        )

        assert [prompt.name for prompt in (await client.list_prompts()).prompts] == ["play_d20", "resume"]
        prompt = await client.get_prompt("play_d20", {"premise": "a drowned bell"})
        assert (
            "a drowned bell" in prompt.messages[0].content.text
            and "roll_d20" in prompt.messages[0].content.text
        )

        for resource in (await client.list_resources()).resources:
            assert "Salt & Ash" in (await client.read_resource(resource.uri)).contents[
                0
            ].text or resource.uri.startswith("ui:")
        sheet = await client.read_resource("rulekeeper://campaign/Salt%20%26%20Ash/sheet/Zo%C3%AB")
        assert "hp 9" in sheet.contents[0].text and "d20" in sheet.contents[0].text
        with pytest.raises(mcp.MCPError, match="Zoë Marsh"):
            await client.read_resource("rulekeeper://campaign/Salt%20%26%20Ash/sheet/Zork")

        template = types.ResourceTemplateReference(uri="rulekeeper://campaign/{campaign}/sheet/{name}")
        completed = await client.complete(template, {"name": "name", "value": "zo"})
        assert completed.completion.values == ["Zoë Marsh"]

    connected(tmp_path, scene, "--rules", "d20")


def test_starting_the_server_imports_no_rule():
    probe = "import sys, mcp_server.tools.server; print([m for m in sys.modules if 'mcp_server.kernel' in m])"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "[]"


@pytest.mark.parametrize(("mode", "code"), [("auto", -32602), ("legacy", -32002)])
def test_a_tied_compact_server_plays_and_names_a_missing_resource_by_its_revision(tmp_path, mode, code):
    async def scene(client):
        listed = (await client.list_tools()).tools
        assert "other_tool" in client.instructions and "campaign" not in listed[0].input_schema["properties"]
        assert (await client.list_resources()).resources == []
        added = await client.call_tool("add_characters", {"characters": ["Mae, doctor, hp 7"]})
        assert added.structured_content["campaign"] == "Salt"
        assert (await client.list_tools()).tools == listed
        assert "Call get_state." in (await client.get_prompt("resume")).messages[0].content.text
        for address in ("rulekeeper://nothing", "rulekeeper://campaign/Salt/sheet/Zork"):
            with pytest.raises(mcp.MCPError) as error:
                await client.read_resource(address)
            assert error.value.code == code

    connected(tmp_path, scene, "--tools", "compact", "--campaign", "Salt", mode=mode)
