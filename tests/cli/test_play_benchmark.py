"""`benchmarks/live_narrator.py` tells a request that was done from one that was not."""

import importlib
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.live_narrator_judge import Judge, read_requests, set_up
from mcp_server.referee import Referee, open_store
from tests.cli.scripted_endpoint import ScriptedEndpoint, calls, says
from tests.sweeps import sampled

OPEN, HELD_OUT = read_requests(held_out=False), read_requests(held_out=True)
ATTACK = next(each for each in OPEN if "volley" in each.facts or "hack_and_slash" in each.facts)


def fault_after(request, *made):
    referee = Referee(open_store(":memory:"))
    set_up(referee.call, request)
    for call in request.earlier_turn.get("calls", ()):
        referee.call(*call)
    judge = Judge(referee, request)
    assert judge.fault() == "nothing happened"
    for call in made:
        referee.call(*call)
    return judge.fault()


# Numbered, so that a test run shows nobody what is held out.
@pytest.mark.parametrize("number", sampled(range(len(OPEN + HELD_OUT)), one_in=4))
def test_the_right_call_does_a_request_and_a_near_miss_or_nothing_does_not(number):
    request = (OPEN + HELD_OUT)[number]
    assert fault_after(request, request.right) is None
    assert fault_after(request, request.wrong) is not None


def test_a_mistake_spoils_a_request_unless_it_is_undone():
    assert fault_after(ATTACK, ["apply_damage", {"target": "Odo", "amount": "1"}], ATTACK.right) is not None
    assert fault_after(ATTACK, ATTACK.wrong, ["undo", {"reason": "wrong"}], ATTACK.right) is None


def test_undoing_the_whole_cast_is_a_failure_like_any_other():
    assert fault_after(ATTACK, ("undo", {"reason": "all of it", "to": 1}))


def test_a_bonus_that_nobody_asked_for_spoils_a_request():
    tool, arguments = ATTACK.right
    assert "bonus" in fault_after(ATTACK, [tool, arguments | {"bonus": 2, "reason": "luck"}])


def test_three_requests_of_each_game_and_kind_are_open():
    groups = Counter((request.game, request.kind) for request in OPEN)
    assert set(groups.values()) == {3} and len(groups) >= 20


@pytest.mark.parametrize("trait", ["game", "kind", "language", "lead_in"])
def test_a_third_is_held_out_in_the_shares_of_the_open_requests(trait):
    opened, held = (Counter(getattr(request, trait) for request in each) for each in (OPEN, HELD_OUT))
    assert all(abs(opened[value] - 2 * held[value]) <= 1 for value in opened | held)


def test_no_request_is_made_twice():
    repeated = len(OPEN + HELD_OUT) - len({request.says for request in OPEN + HELD_OUT})
    assert repeated == 0


def test_a_run_counts_first_calls_later_calls_and_failures(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    first, second, *others = (each for each in OPEN if (each.game, each.language) == ("d20", "de"))
    right = [calls(each.right[0], **each.right[1]) for each in (first, second)]
    model = ScriptedEndpoint()
    model.script += [right[0], calls("teleport"), right[1], *[says("Erledigt!")] * len(others)]
    arguments = ["--endpoint", model.url, "--model", "m", "--rules", "d20", "--language", "de", "--details"]
    result = CliRunner().invoke(importlib.import_module("live_narrator").main, arguments)
    model.stop()
    asked = 2 + len(others)
    assert f"| **All** | {asked} | 1 ({1 / asked:.0%}) | 2 ({2 / asked:.0%}) |" in result.output
    beginnings = [(request["messages"][0], request["tools"]) for request in model.requests]
    assert all(each == beginnings[0] for each in beginnings) and model.requests[0]["max_tokens"] == 200


@pytest.mark.parametrize("flags", [[], ["--no-suggestions"]])
def test_a_run_can_leave_the_suggestions_out(flags, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    said = {each.says for each in OPEN if (each.game, each.language) == ("d20", "de")}
    model = ScriptedEndpoint()
    model.script += [says("Erledigt!")] * len(said)
    arguments = ["--endpoint", model.url, "--model", "m", "--rules", "d20", "--language", "de", *flags]
    CliRunner().invoke(importlib.import_module("live_narrator").main, arguments)
    model.stop()
    assert len(model.requests) == len(said)
    assert ({request["messages"][-1]["content"] for request in model.requests} == said) == bool(flags)
