"""The compact list: its size, what it covers, and `more`."""

import json
from pathlib import Path

import pytest

from mcp_server.referee import Refusal
from mcp_server.referee.filler import plain_call
from mcp_server.referee.more import call_meant
from mcp_server.referee.rulebook import built_in
from mcp_server.rules.registry import BUILT_IN
from mcp_server.tools import prompts
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.tools.listing import all_rules, compact_size, seen_by_the_model, tool_list
from tests.game import Game

TRANSCRIPTS = Path(__file__).parents[2] / "examples" / "transcripts"
LISTED = {tool["name"]: tool["inputSchema"]["properties"] for tool in tool_list(all_rules(), compact=True)}


def size(rules):
    return compact_size([seen_by_the_model(tool) for tool in tool_list(rules, compact=True)])


def model_played_calls():
    for path in sorted([*TRANSCRIPTS.glob("model-played/*.jsonl"), *TRANSCRIPTS.glob("campaign/*.jsonl")]):
        lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        yield from ((line["tool"], line["arguments"]) for line in lines if "result" in line)


@pytest.mark.parametrize("rules", BUILT_IN)
def test_one_game_fits_its_budget(rules):
    assert size([rules]) <= 8_500


def test_all_three_games_fit_their_budget():
    assert size(all_rules()) <= 12_000


def test_it_lists_or_names_every_tool_and_has_no_object():
    named = LISTED["other_tool"]["tool"]["description"].split()
    assert all(tool["name"] in LISTED or tool["name"] in named for tool in tool_list(all_rules()))
    kinds = {each.get("items", each)["type"] for tool in LISTED.values() for each in tool.values()}
    assert kinds <= {"string", "integer", "number", "boolean"}


def test_only_other_tool_and_the_tool_that_it_cannot_call_have_more():
    assert {name for name, arguments in LISTED.items() if "more" in arguments} == {
        "other_tool",
        "open_campaign",
    }


def test_a_sheet_is_shown_as_the_listed_games_write_it():
    def wording(rules):
        tool = next(tool for tool in tool_list([rules], compact=True) if tool["name"] == "add_characters")
        return tool["inputSchema"]["properties"]["characters"]["description"]

    assert "sanity" in wording("d20") and "sanity" not in wording("dungeon_world")


@pytest.mark.parametrize(("rules", "has_turns"), [("d20", True), ("dungeon_world", False), ("pbta", False)])
def test_only_a_game_with_turns_is_told_of_the_enemies_turns(rules, has_turns):
    tool = next(tool for tool in tool_list([rules], compact=True) if tool["name"] == "advance")
    assert ("npc_turns" in tool["inputSchema"]["properties"]) is ("turns" in tool["description"]) is has_turns


def test_nine_model_played_calls_in_ten_use_only_listed_arguments():
    fits = [arguments.keys() <= LISTED.get(tool, {}).keys() for tool, arguments in model_played_calls()]
    assert len(fits) > 300 and sum(fits) >= 0.9 * len(fits)


def test_every_model_played_call_can_be_made_through_more():
    for tool, arguments in model_played_calls():
        call = tool, {"more": json.dumps(arguments)}
        if tool != "open_campaign":
            call = call_meant(built_in(), "other_tool", {"tool": tool, **call[1]})
        assert (call[0], plain_call(built_in(), *call)) == (tool, arguments)


@pytest.mark.parametrize(
    "more",
    ['{"odds_only": true}', '"odds_only": true', '```json\n{"odds_only": true}\n```', {"odds_only": True}],
)
def test_more_is_read_as_models_write_it(more):
    assert "odds" in Game().call("roll_dice", dice="2d6", more=more)


@pytest.mark.parametrize("more", ["", "{}", "none", None, False, []])
def test_an_empty_more_says_nothing(more):
    assert Game().call("roll_dice", dice="2d6", more=more)["pending"]["dice"] == [6, 6]


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ("quickly", "JSON object"),
        ("[1]", "JSON object"),
        (True, "JSON object"),
        ('{"turbo": 1}', 'Unknown argument: "turbo"'),
        ('{"dice": "3d6"}', "twice"),
        ('{"more": "{}"}', 'Unknown argument: "more"'),
        ('{"a":' * 200 + "1" + "}" * 200, "JSON object|deep"),
        ("x" * 500_000, "at most|long"),
    ],
    ids=range(8),
)
def test_a_bad_more_is_refused(more, fault):
    with pytest.raises(Refusal, match=fault):
        Game().call("roll_dice", dice="2d6", more=more)


@pytest.mark.parametrize("more", ['{"dice": "2d8"}', "2d8"])
def test_other_tool_calls_a_tool_that_is_not_listed(more):
    assert Game().call("other_tool", tool="roll_dice", more=more, campaign="")["pending"]["dice"] == [8, 8]


@pytest.mark.parametrize(
    ("tool", "fault"),
    [(None, "`tool` is required"), ("other_tool", "Unknown tool"), ("open camp", "open_campaign itself")],
)
def test_other_tool_needs_a_tool_and_cannot_end_a_campaign(tool, fault):
    assert fault in Game().refused("other_tool", tool=tool, more='{"chapter": "end"}')


def test_more_gets_past_no_guard():
    strict = Dispatcher(Setup(database=":memory:", strict=True, tools="compact", campaign="own"))
    assert "strict" in strict.call("open_campaign", {"more": '{"seed": "mine"}'})
    assert "only the campaign" in strict.call("roll_dice", {"dice": "d6", "more": '{"campaign": "other"}'})


def test_a_refusal_says_where_unlisted_arguments_go():
    def refusal(tools):
        return Dispatcher(Setup(database=":memory:", tools=tools)).call("roll_dice", {})

    assert "other_tool" in refusal("compact") and "other_tool" not in refusal("full")


def test_it_says_so_in_the_campaigns_language():
    dispatcher = Dispatcher(Setup(database=":memory:", tools="compact"))
    dispatcher.call("open_campaign", {"language": "de"})
    assert dispatcher.call("roll_dice", {"dice": "W"}).endswith("gib den ganzen Aufruf an other_tool.")


@pytest.mark.parametrize("tools", ["compact", "full"])
def test_the_instructions_are_short_enough_for_every_client(tools):
    assert len(prompts.instructions(Setup(tools=tools))) < 2048
