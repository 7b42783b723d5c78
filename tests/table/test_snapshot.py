"""What the page is sent in the course of the recorded games, played today and as release 1.0 stored them."""

import json

import pytest

from mcp_server.referee import Referee, Refusal, Seat, open_store
from mcp_server.web.table.snapshot import earlier_log, snapshot
from tests.compatibility.recorded import lines, names, recording, rulekeeper, saved
from tests.sweeps import sampled
from tests.words.source import ID_IN_WORDS

NOT_READ = {"version", "tool", "arguments", "argument", "value", "kind", "outcome", "key", "id", "campaign"}
USERS_WORDS = {"reason", "ruling", "bonus"}


def words_in(value, key=""):
    if isinstance(value, dict):
        # A roll's `name` is its id.
        passed_over = NOT_READ | USERS_WORDS | ({"name"} if key == "rolls" else set())
        for inner, each in value.items():
            yield from () if inner in passed_over else words_in(each, inner)
    elif isinstance(value, list):
        for each in value:
            yield from words_in(each, key)
    elif isinstance(value, str):
        yield value


def with_ids(value):
    return {text for text in words_in(value) if ID_IN_WORDS.search(text)}


@pytest.mark.parametrize("name", sampled(names("sights"), one_in=4))
def test_no_id_stands_in_what_a_player_reads(name):
    header, *entries = lines(recording(f"games/{name}")["archive"])
    referee, seeds, found, known = Referee(open_store(":memory:")), iter(header["seeds"]), set(), ""
    referee.new_seed = lambda: next(seeds)
    player = Seat("local", "player", "game", {"c1", "c2"})
    for call in (json.loads(entry["body"]) for entry in entries):
        try:
            referee.call(call["tool"], call.get("arguments", {}) | {"campaign": "game"})
        except Refusal:
            break
        state = snapshot(referee, player, known)
        known, found = state["version"], found | with_ids(state)
    assert found == set()


@pytest.mark.parametrize("name", names("sights"))
def test_each_entry_of_release_1_has_a_title_without_an_id(name, tmp_path):
    archive = recording(f"games/{name}")["archive"]
    rulekeeper("import", saved(archive, tmp_path), "--campaign", "game", "--database", tmp_path)
    with open_store(tmp_path) as store:
        referee, seat, log = Referee(store), Seat("local", "spectator", "game"), []
        while not log or log[-1]["entry"] > 1:
            log += earlier_log(referee, seat, log[-1]["entry"] if log else 10**6)["log"]
    assert with_ids([entry["deed"] for entry in log]) == set()
