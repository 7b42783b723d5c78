"""`--campaign`, and the list of a seat in one campaign."""

import json

import pytest
from click.testing import CliRunner

from mcp_server.cli import main
from mcp_server.referee import Seat
from mcp_server.tools.dispatcher import Dispatcher, Setup
from tests.hosting.hosted import hosted

GAME_TOOLS = {"trigger_move", "resolve_action", "roll_d20"}


@pytest.fixture
def home(tmp_path):
    others = Dispatcher(Setup(database=str(tmp_path)))
    with others.referee.store:
        others.call("open_campaign", {"campaign": "Salt & Ash", "rules": ["d20"]})
        others.call("open_campaign", {"campaign": "Salt", "rules": ["initiative"]})
    return str(tmp_path)


def games_in(tools):
    return GAME_TOOLS & {tool["name"] for tool in tools}


def names_a_campaign(tools):
    return any("campaign" in tool["inputSchema"]["properties"] for tool in tools)


def run(home, *words):
    return CliRunner().invoke(main, [*words, "--database", home])


@pytest.mark.parametrize("tools", ["compact", "full"])
def test_the_campaign_chooses_the_list_and_need_not_be_named(home, tools):
    server = Dispatcher(Setup(database=home, campaign="salt and ash", tools=tools))
    assert games_in(server.tools()) == {"roll_d20"} and not names_a_campaign(server.tools())
    for named in ({}, {"campaign": "SALT & ASH"}, {"campaign": ""}):
        assert server.call("roll_dice", {"dice": "d6"} | named).data["campaign"] == "Salt & Ash"
    assert [each["name"] for each in server.call("open_campaign", {}).data["campaigns"]] == ["Salt & Ash"]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("get_state", {"campaign": "Salt"}),
        ("open_campaign", {"campaign": "New"}),
        ("open_campaign", {"Name": "Salt"}),
    ],
)
def test_a_call_for_another_campaign_is_refused(home, tool, arguments):
    server = Dispatcher(Setup(database=home, campaign="Salt & Ash"))
    assert 'only the campaign "Salt & Ash". Leave `campaign` out' in server.call(tool, arguments)
    assert len(server.referee.store.names("local")) == 2


def test_a_campaign_to_come_begins_with_the_first_accepted_write(home):
    server = Dispatcher(Setup(database=home, campaign="Later", rules=("d20",)))
    assert "has not begun" in server.call("open_campaign", {}).text
    server.call("get_state", {})
    assert "required" in server.call("add_characters", {})
    assert "Later" not in server.referee.store.names("local")
    assert server.call("add_characters", {"characters": ["Mae, doctor"]}).data["campaign"] == "Later"


@pytest.mark.parametrize(("campaign", "listed"), [("Later", GAME_TOOLS), ("Salt & Ash", {"roll_d20"})])
def test_no_call_changes_the_list(home, campaign, listed):
    server = Dispatcher(Setup(database=home, campaign=campaign))
    opened = server.call("open_campaign", {"rules": ["d20", "initiative"]})
    assert games_in(server.tools()) == listed
    assert ("does not list" in opened.text) == ("resolve_action" not in listed)
    restarted = Dispatcher(Setup(database=home, campaign=campaign))
    assert games_in(restarted.tools()) == {"roll_d20", "resolve_action"}


@pytest.mark.parametrize("tools", ["compact", "full"])
def test_over_http_a_seat_gets_the_list_of_its_campaign(home, tools):
    seats = [Seat("local", "gm", "Salt"), Seat("local", "player", "Salt & Ash"), Seat("local", "gm")]
    with hosted(home, tools=tools) as server:
        tokens = [server.token(seat) for seat in seats]
        lists = [server.ask(token, "tools/list")["result"]["tools"] for token in tokens]
        assert not server.call(tokens[0], "open_campaign", rules=["initiative", "d20"]).get("isError")
        assert server.ask(tokens[0], "tools/list")["result"]["tools"] == lists[0]
    assert [games_in(each) for each in lists] == [{"resolve_action"}, {"roll_d20"}, GAME_TOOLS]
    assert [names_a_campaign(each) for each in lists] == [False, False, True]


def test_other_tool_gives_a_player_no_more_rights(home):
    with hosted(home, tools="compact") as server:
        token = server.token(Seat("local", "player", "Salt"))
        listed = json.dumps(server.ask(token, "tools/list"))
        asked = {"name": "other_tool", "arguments": {"tool": "roll_table", "more": "yes_no"}}
        assert server.ask(token, "tools/call", **asked)["result"]["isError"]
    assert "roll_dice" in listed and "roll_table" not in listed


def test_a_tie_widens_no_seat(home):
    with hosted(home, campaign="Salt") as server:
        result = server.call(server.token(Seat("local", "gm", "Salt & Ash")), "get_state")
    assert result["isError"] and "reaches no campaign" in result["content"][0]["text"]


def test_the_command_prints_the_list_as_it_is_served(home):
    printed = run(home, "tools", "--json", "--tools", "compact", "--campaign", "Salt", "--strict").output
    served = Dispatcher(Setup(database=home, campaign="Salt", tools="compact", strict=True)).tools()
    assert json.loads(printed) == served and "ruling" not in printed


@pytest.mark.parametrize("name", ["", " ", "x" * 81])
def test_a_name_that_no_campaign_can_have_is_refused_at_launch(home, name):
    done = run(home, "tools", "--campaign", name)
    assert done.exit_code == 2 and "--campaign" in done.output


def test_what_a_tied_narrator_records_replays(home, tmp_path):
    record = str(tmp_path / "game.jsonl")
    calls = [
        ("add_characters", {"characters": ["Ada, fighter", "2 goblins"]}),
        ("get_state", {"campaign": "Salt"}),
        ("other_tool", {"tool": "roll_table", "more": "yes_no"}),
        ("trigger_move", {"actor": "Ada", "move": "defy_danger", "more": '{"stat": "dex"}'}),
    ]
    flags = ("--campaign", "Later", "--tools", "compact", "--record", record)
    codes = [run(home, "call", tool, json.dumps(given), *flags).exit_code for tool, given in calls]
    assert codes == [0, 1, 0, 0]
    replayed = CliRunner().invoke(main, ["replay", record])
    assert replayed.exit_code == 0, replayed.output
