import json
import re

import jsonschema
import pytest

from mcp_server.tools.generate import generated_files
from mcp_server.tools.listing import all_rules, compact_size, seen_by_the_model, tool_list

TOOLS = tool_list(all_rules())
COMPACT = tool_list(all_rules(), compact=True)


def nested(schema):
    yield schema
    for inner in [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]:
        yield from nested(inner)


def test_generated_files_are_current():
    stale = [
        path.name for path, text in generated_files().items() if path.read_text(encoding="utf-8") != text
    ]
    assert stale == [], "run: python -m mcp_server.tools.generate"


@pytest.mark.parametrize("tool", TOOLS + COMPACT, ids=lambda tool: tool["name"])
def test_every_client_can_load_the_schema(tool):
    schema = tool["inputSchema"]
    jsonschema.Draft202012Validator.check_schema(schema)
    assert not re.search(r'"(\$ref|anyOf|oneOf|allOf|additionalProperties|x-[a-z]+)"', json.dumps(tool))
    assert all("type" in part and ("items" in part) == (part["type"] == "array") for part in nested(schema))
    assert re.fullmatch("[a-z0-9_]{1,40}", tool["name"]) and 0 < len(tool["description"]) <= 2048


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool["name"])
def test_every_argument_is_explained(tool):
    assert [
        name for name, part in tool["inputSchema"]["properties"].items() if "description" not in part
    ] == []


def test_the_tool_list_fits_its_budget():
    assert compact_size([seen_by_the_model(tool) for tool in TOOLS]) <= 28_000
    assert compact_size({"tools": TOOLS}) <= 36_000


@pytest.mark.parametrize("rules", all_rules())
def test_one_rule_set_fits_a_smaller_budget(rules):
    assert compact_size([seen_by_the_model(tool) for tool in tool_list([rules])]) <= 21_000


def test_one_rule_set_leaves_out_the_others_tools_and_arguments():
    tools = {tool["name"]: tool["inputSchema"]["properties"] for tool in tool_list(["d20"])}
    assert "roll_d20" in tools and not {"trigger_move", "resolve_action"} & tools.keys()
    sheet = tools["add_characters"]["characters"]["items"]["properties"]
    assert "d20" in sheet and not {"class", "initiative"} & sheet.keys()


@pytest.mark.parametrize("tools", [TOOLS, COMPACT], ids=["full", "compact"])
def test_only_the_tool_that_can_end_a_campaign_is_marked_destructive(tools):
    assert [tool["name"] for tool in tools if tool["annotations"].get("destructiveHint")] == ["open_campaign"]
