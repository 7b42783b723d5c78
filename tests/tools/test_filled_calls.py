"""A call in which strict function calling filled every field plays like the plain call."""

import itertools
import json
import random

import pytest

from mcp_server.kernel import Refusal
from mcp_server.referee import strict
from mcp_server.referee.filler import plain_call
from mcp_server.referee.rulebook import built_in
from mcp_server.referee.seats.rights import GM_ARGUMENTS
from mcp_server.tools.listing import NOT_WHEN_STRICT, all_rules, tool_list, without_arguments
from tests.game import Game

EMPTY = {"string": "", "integer": 0, "number": 0.0, "boolean": False}
RULES = [rules for n in (1, 2, 3) for rules in itertools.combinations(all_rules(), n)]
LEFT_OUT = [NOT_WHEN_STRICT, GM_ARGUMENTS, ("campaign",)]
WITHHELD = [sum(groups, ()) for groups in itertools.product(*[[(), each] for each in LEFT_OUT])]
SCHEMAS = {tool["name"]: tool["inputSchema"] for tool in tool_list(all_rules())}


def filled(schema, given=None, blank_entries=False):
    if schema["type"] == "object":
        inner = schema["properties"].items()
        return {name: filled(each, (given or {}).get(name), blank_entries) for name, each in inner}
    if schema["type"] == "array":
        blank = [None] * (blank_entries and "enum" not in schema["items"])
        return [filled(schema["items"], each, blank_entries) for each in given or blank]
    if given is not None:
        return given
    return schema.get("default", schema["enum"][0]) if "enum" in schema else EMPTY[schema["type"]]


def made_up(schema, dice):
    """A value that says something."""
    if schema["type"] == "object":
        names = [name for name in schema["properties"] if name not in ("zeros", "more")]
        chosen = {*schema.get("required", ()), *dice.sample(names, dice.randint(1, min(3, len(names))))}
        return {name: made_up(schema["properties"][name], dice) for name in names if name in chosen}
    if schema["type"] == "array":
        return [made_up(schema["items"], dice) for _ in range(dice.randint(1, 2))]
    if "enum" in schema:
        return dice.choice(schema["enum"][1:])
    return {"string": "2", "integer": dice.randint(1, 9), "number": 1.5, "boolean": True}[schema["type"]]


@pytest.mark.parametrize("rules", RULES, ids="+".join)
@pytest.mark.parametrize("compact", [False, True], ids=["full", "compact"])
def test_a_filled_call_is_the_plain_call_under_every_list(rules, compact):
    dice = random.Random("".join(rules))
    for tool, withheld, _ in itertools.product(tool_list(rules, compact=compact), WITHHELD, range(3)):
        if tool["name"] == "other_tool":
            continue  # It has only texts.
        schema = without_arguments(tool, withheld)["inputSchema"]
        plain = made_up(schema, dice)
        assert plain_call(built_in(), tool["name"], filled(schema, plain, dice.random() < 0.5)) == plain


def test_the_gate_knows_what_a_strict_server_leaves_out():
    assert strict.NOT_LISTED == NOT_WHEN_STRICT


def call_filled(game, tool, **given):
    return game.call(tool, **filled(SCHEMAS[tool], given))


def last_arguments(game):
    with game.referee.store.read("local", "test") as journal:
        return json.loads(journal.entry(journal.head).body)["arguments"]


def test_the_journal_holds_the_plain_call():
    game, plain = Game(), Game({"name": "Ada", "class": "fighter"})
    call_filled(game, "add_characters", characters=[{"name": "Ada", "class": "fighter"}])
    assert (game["Ada"], last_arguments(game)) == (plain["Ada"], last_arguments(plain))


def test_a_filled_resume_changes_no_option_and_one_without_a_name_lists():
    game = Game(options={"undo": "off", "called_shots": True})
    assert call_filled(game, "open_campaign", campaign="test")["entry"] == 1
    assert "campaigns" in call_filled(game, "open_campaign")


def test_a_filled_call_can_set_an_option_back_to_its_default_or_off():
    game = Game(options={"undo": "off"})
    call_filled(game, "open_campaign", campaign="test", options={"undo": "any"}, zeros="rescue_dice")
    assert last_arguments(game) == {"options": {"undo": "any", "rescue_dice": False}}


@pytest.mark.parametrize("zeros", ["Bo.armor, Bo: gear", "characters[1].armor; characters.1.gear"])
def test_zeros_names_the_fields_of_one_entry(zeros):
    game = Game()
    call_filled(game, "add_characters", characters=[{"name": "Al"}, {"name": "Bo"}], zeros=zeros)
    assert last_arguments(game)["characters"] == [{"name": "Al"}, {"name": "Bo", "armor": 0, "gear": []}]


def test_zeros_that_names_nothing_is_refused():
    with pytest.raises(Refusal, match='no field "armr"'):
        call_filled(Game(), "add_characters", characters=[{"name": "Al"}], zeros="armr")


@pytest.mark.parametrize("left_out", ["language", "seed", "zeros"])
def test_with_one_field_left_out_false_is_meant(left_out):
    call = filled(SCHEMAS["open_campaign"], {"campaign": "test"})
    del call[left_out]
    assert plain_call(built_in(), "open_campaign", call)["options"]["rescue_dice"] is False


def test_a_client_that_fills_with_null_means_its_zeros():
    entry = dict.fromkeys(SCHEMAS["add_characters"]["properties"]["characters"]["items"]["properties"])
    call = dict.fromkeys(SCHEMAS["add_characters"]["properties"])
    game = Game()
    game.call("add_characters", **call | {"characters": [entry | {"name": "Al", "armor": 0}]})
    assert last_arguments(game)["characters"] == [{"name": "Al", "armor": 0}]


def test_on_the_compact_list_a_zero_that_is_meant_stands_in_more():
    schemas = {tool["name"]: tool["inputSchema"] for tool in tool_list(all_rules(), compact=True)}
    game = Game()
    game.call("tick_clock", **filled(schemas["tick_clock"], {"name": "Flood", "size": 4}))
    assert last_arguments(game) == {"name": "Flood", "size": 4}
    game.call("other_tool", tool="tick_clock", more='{"name": "Flood", "secret": false}')
    assert last_arguments(game) == {"name": "Flood", "secret": False}
