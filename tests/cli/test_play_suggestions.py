"""With the compact list, `play` names the calls that a player's words point to."""

import json
import re

import pytest

from mcp_server.cli.play.suggestions import RESCUE, SHARED, suggested, written
from mcp_server.tools.listing import all_rules, tool_list
from mcp_server.words.files import roots
from tests.cli.scripted_endpoint import calls, says

OFFER = {"rescue": [{"actor": "Mae"}]}
QUESTION = {
    "pending": {"options": [{"id": "parry", "name": "Parade"}, {"id": "dodge", "name": "Ausweichen"}]}
}


def first(said, rules="d20", awaited=None):
    found = suggested([rules], said, awaited or {})
    return f"{found[0].tool} {found[0].arguments}" if found else None


@pytest.mark.parametrize("rules", all_rules())
def test_every_suggestion_names_listed_arguments_of_a_listed_tool(rules):
    listed = {tool["name"]: tool["inputSchema"]["properties"] for tool in tool_list([rules], compact=True)}
    for each in (each for key in (rules, SHARED, RESCUE) for each in written(roots())[key]):
        keys = re.findall(r'(?:^|, )"?(\w+)', re.sub(r"\[.*?\]", "", each.arguments))
        assert keys and set(keys) <= set(listed[each.tool]), each
        cues = f"{each.cues} {each.weak_cues} {each.unless}"
        assert re.fullmatch(r"(?:[a-z_\s]|NUMBER|DICE)+", cues), each


@pytest.mark.parametrize(
    ("rules", "said", "meant"),
    [
        ("d20", "Mae horcht an der Wand.", 'roll="listen"'),
        ("d20", "Mae regains three hit points.", "heal=true"),
        ("d20", "Würfle 2W10.", "roll_dice"),
        ("dungeon_world", "Ada schießt.", 'move="shoot"'),
        ("initiative", "The foes have their turn.", "npc_turns"),
        ("pbta", "Five hours later.", "advance hours"),
    ],
)
def test_a_players_words_point_to_a_call_of_their_game(rules, said, meant):
    assert meant in first(said, rules)


@pytest.mark.parametrize("said", ["", "?!", "Good evening, sir.", "What is at the end of the hall?"])
def test_mere_talk_points_to_none(said):
    assert first(said) is None


def test_an_option_is_named_only_if_the_player_named_it():
    assert first("Sie pariert.", "initiative", QUESTION) == 'choose "choices": ["parry"]'
    assert not re.search("parry|dodge", first("The safer one.", "initiative", QUESTION))
    assert first("Undo that.", "initiative", QUESTION).startswith("undo")


@pytest.mark.parametrize(
    ("said", "is_a_yes"),
    [("Yes, two.", True), ("No rescue dice.", False), ("Nein.", False), ("She opens one door.", False)],
)
def test_rescue_dice_are_suggested_only_to_one_who_agrees(said, is_a_yes):
    assert ("spend_rescue_dice" in (first(said, awaited=OFFER) or "")) is is_a_yes


@pytest.mark.parametrize("tools", ["compact", "full"])
def test_only_the_compact_list_has_them_and_only_until_the_call_is_made(play, model, home, tools):
    play(calls("roll_dice", dice="d6"), says("Four."), typed="Roll a d6.\n", more=["--tools", tools])
    before, after = (json.dumps(request["messages"][1:]) for request in model.requests[-2:])
    assert ("perhaps other_tool" in before) is (tools == "compact")
    assert "perhaps" not in after + (home / "game.jsonl").read_text(encoding="utf-8")
