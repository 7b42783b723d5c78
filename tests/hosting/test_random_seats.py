"""Seeded random games in which any seat tries any call."""

import random

import pytest

from benchmarks.hosts import unbroken_records
from mcp_server.referee import LOCAL_GM, Referee, Refusal, Seat, open_store, view_entry
from mcp_server.referee.engine import look_at
from mcp_server.referee.rulebook import built_in
from mcp_server.tools.listing import all_rules, tool_list
from mcp_server.tools.result_schema import Result
from tests.cast import EVERYONE
from tests.random_calls import PLAYERS, random_call
from tests.sweeps import sampled

ARGUMENTS = {tool["name"]: sorted(tool["inputSchema"]["properties"]) for tool in tool_list(all_rules())}
SEED = "the running seed"


def assert_shows_no_npc_sheet(result, players):
    Result.model_validate(result)
    for sheet in result.get("characters", ()):
        assert sheet["kind"] == "pc" or sheet.keys() == {"name", "kind", "status"}
    for name, changed in result.get("changes", {}).items():
        assert name in players or not changed.keys() & {"hp", "max_hp", "armor", "gear", "modifiers", "level"}
    for roll in result.get("rolls", ()):
        assert roll.get("actor") in {None, *players} or not roll.keys() >= {"faces", "total"}


@pytest.mark.parametrize("number", sampled(range(6), one_in=5))
def test_no_call_crashes_shows_an_npc_sheet_or_lets_a_player_act_for_another(number):
    chance, referee = random.Random(number), Referee(open_store(":memory:"))
    options = {"table_dice": ("off", "all", "players")[number % 3], "rescue_dice": True}
    language = ("en", "de")[number % 2]
    referee.call("open_campaign", {"campaign": "t", "options": options, "language": language})
    referee.call("add_characters", {"characters": list(EVERYONE)})
    # The seal keeps the cast out of an undo's reach.
    referee.call("open_campaign", {"campaign": "t", "chapter": "seal", "seed": SEED})
    with referee.store.read("local", "t") as journal:
        roster = look_at(journal, built_in()).roster
    seats = {roster.names[key]: Seat("local", "player", "t", {key}) for key in roster.players}
    spectator, players = Seat("local", "spectator", "t"), {*PLAYERS, "Kit"}

    for _ in range(200):
        state = referee.call("get_state", {"show": "scene"}).data
        tool, arguments = random_call(chance, state, ARGUMENTS)
        meant = str(arguments.get("actor") or state.get("pending", {}).get("actor"))
        seat = chance.choice(
            [LOCAL_GM, LOCAL_GM, seats.get(meant, spectator), *chance.sample([*seats.values()], 1)]
        )
        try:
            response = referee.call(tool, arguments, seat=seat)
        except Refusal:
            continue
        assert SEED not in response.text
        if not seat.is_gm:
            assert_shows_no_npc_sheet(response.data, players)
            assert response.data["entry"] == state["entry"] or seat is seats.get(meant), (tool, arguments)

    assert any(record.seat for record in unbroken_records(referee.store, "local", "t").values())
    with referee.store.read("local", "t") as journal:
        for entry in journal.entries():
            assert_shows_no_npc_sheet(view_entry(journal, spectator, entry).result, players)
