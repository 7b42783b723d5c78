"""What must hold whatever a narrator calls, checked after every call of seeded random games."""

import os
import random
from collections import Counter

import pytest

from mcp_server.kernel.dice_cup import COUNTERS, Counters
from mcp_server.referee import Referee, Refusal, open_store
from mcp_server.referee.engine import look_at
from mcp_server.referee.rulebook import built_in
from mcp_server.tools.listing import all_rules, tool_list
from mcp_server.tools.result_schema import Result
from tests.cast import EVERYONE
from tests.random_calls import random_call
from tests.sweeps import sampled

GAMES = int(os.environ.get("RULEKEEPER_RANDOM_GAMES", "12"))
CALLS = 120
ARGUMENTS = {tool["name"]: sorted(tool["inputSchema"]["properties"]) for tool in tool_list(all_rules())}


def start(location, number):
    referee = Referee(open_store(location))
    options = {"table_dice": ("off", "all", "players")[number % 3], "rescue_dice": True}
    language = ("en", "de")[number % 2]
    referee.call(
        "open_campaign", {"campaign": "t", "seed": f"s{number}", "options": options, "language": language}
    )
    referee.call("add_characters", {"characters": list(EVERYONE)})
    return referee


def attempt(referee, tool, arguments):
    """Any other exception is an internal error, and fails the test."""
    try:
        return referee.call(tool, arguments).data
    except Refusal as refusal:
        return str(refusal)


def snapshot(referee):
    """The head and every entity but the marks that an undo leaves on purpose."""
    with referee.store.read("local", "t") as journal:
        entities = {
            key: journal.entity(key) for key in journal.keys_changed_since(1) if not key.startswith("undone")
        }
        for key in [key for key in entities if key.startswith(COUNTERS)]:
            entities[key] = Counters.model_validate_json(entities[key] or "{}").rolled
        return journal.head, {key: value for key, value in entities.items() if value}


def rescue_dice(referee):
    with referee.store.read("local", "t") as journal:
        players = look_at(journal, built_in()).players()
    return Counter(die for player in players for die in player.rescue_dice), [p.rescue_level for p in players]


@pytest.mark.parametrize("number", sampled(range(GAMES), one_in=5))
def test_a_random_game_keeps_every_promise(number, tmp_path):
    chance, live, calls = random.Random(number), start(":memory:", number), []
    for _ in range(CALLS):
        tool, arguments = random_call(chance, live.call("get_state", {"show": "scene"}).data, ARGUMENTS)
        (head, before), (dice, levels) = snapshot(live), rescue_dice(live)
        result = attempt(live, tool, arguments)
        calls.append((tool, arguments, result))
        (new_head, after), (new_dice, new_levels) = snapshot(live), rescue_dice(live)

        if isinstance(result, str) or tool in ("get_state", "look_up") or "odds" in result:
            assert (new_head, after) == (head, before), calls[-1]
        if isinstance(result, str):
            continue
        Result.model_validate(result)
        if tool != "undo" and new_levels == levels:
            assert not new_dice - dice, calls[-1]
        if new_head > head and tool != "undo" and chance.random() < 0.1:
            undo = {"reason": "r", "to": head}
            calls.append(("undo", undo, live.call("undo", undo).data))
            assert snapshot(live)[1] == before, calls[-2]
    assert sum(not isinstance(result, str) for _, _, result in calls) > CALLS / 4

    # The same calls on a save that is closed and loaded again and again give the same game.
    reloaded = start(tmp_path, number)
    for count, (tool, arguments, result) in enumerate(calls):
        if count % 10 == 0:
            reloaded.store.close()
            reloaded = Referee(open_store(tmp_path))
        assert attempt(reloaded, tool, arguments) == result
    assert snapshot(reloaded) == snapshot(live)
