"""Small runs of the benchmarks. Each raises `Broken` if a promise fails."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks import durability, http_load, replicas
from benchmarks.hosts import Broken, StdioServer, unbroken_records
from mcp_server.referee import Referee, open_store
from tests.databases import BACK_ENDS, fresh_location, run_sql


@pytest.fixture(params=BACK_ENDS)
def location(request, tmp_path):
    with fresh_location(request.param, tmp_path) as location:
        yield location


def test_kills_lose_no_answered_call_and_leave_none_half_applied(location):
    counts = durability.run(location, kills=3)
    assert counts["stored, unanswered"] + counts["not stored, unanswered"] == counts["kills"] == 3


@pytest.mark.parametrize(
    ("damage", "promise"),
    [
        ("UPDATE campaigns SET head = 3", "answered calls are kept"),
        ("DELETE FROM versions WHERE entry = 4 AND key = 'character:c2'", "whole or not at all"),
    ],
)
def test_the_durability_trial_notices_a_lost_or_half_applied_call(tmp_path, damage, promise):
    trial = durability.Trial(str(tmp_path))
    with StdioServer(str(tmp_path)) as server:
        server.greet()
        for _ in range(4):
            trial.play_one(server)
        run_sql(tmp_path, damage)
        with pytest.raises(Broken, match=promise):
            trial.check_what_survived(server)


def test_two_replicas_of_which_one_is_killed_store_each_action_once(location):
    counts = replicas.run(location, clients=12, calls=12)
    assert counts["actions"] == 144
    assert counts["retried on the survivor"] > 0


def test_two_stdio_processes_on_one_save_keep_the_chain_and_apply_no_call_twice(location):
    with open_store(location) as store:
        Referee(store).call("add_characters", {"characters": [{"name": "Ada", "hp": 1000, "armor": 0}]})

    def play(server):
        server.greet()
        answers, seen = [], 2
        for _ in range(40):
            answers.append(server.call("apply_damage", {"target": "Ada", "amount": "1d6", "seen": seen}))
            seen = answers[-1]["entry"]
        return answers

    with StdioServer(location) as one, StdioServer(location) as other, ThreadPoolExecutor(2) as pool:
        first, second = pool.map(play, [one, other])
        hp = one.call("get_state", {"name": "Ada"})["characters"][0]["hp"]

    assert [answer["rolls"] for answer in first] == [answer["rolls"] for answer in second]
    assert sum("repeat" in answer for answer in first + second) == 40
    assert hp == 1000 - sum(answer["rolls"][0]["total"] for answer in first)
    with open_store(location) as store:
        assert len(unbroken_records(store, "local", "main")) == 2 + 40


def test_the_load_benchmark_counts_calls_that_were_really_stored(location):
    (figures,) = http_load.run(location, tables=3, seconds=0.5, pauses=[0])
    with open_store(location) as store:
        played = sum(store.campaigns(owner)[0].entries - 2 for owner in store.owners())
    assert played >= figures.calls * 4 / 5 > 0
