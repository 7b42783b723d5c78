"""Parsers and caches keep within their bounds, whatever they are given."""

import json
import re
import sys
import tracemalloc
from pathlib import Path

import pytest

from benchmarks.fuzz_targets import TARGETS
from mcp_server.archive import message_logs
from mcp_server.archive.json_lines import BadFile, parse_line
from mcp_server.archive.message_logs import logged_calls
from mcp_server.caching import cached
from mcp_server.parsing import MOST_DEPTH, MOST_VALUES, TooMuch, load_json
from mcp_server.referee import Referee, Refusal, open_store


def test_a_cache_starts_afresh_when_its_bytes_are_spent():
    made = []
    read = cached(100_000, per_character=1)(made.append)
    for text in ("a", "b" * 60_000, "a", "c" * 60_000, "c" * 60_000, "a"):
        read(text)
    assert [text[0] for text in made] == ["a", "b", "c", "a"]


def test_a_cache_weighs_texts_within_tuples_and_large_results():
    made = []
    read = cached(100_000, per_character=1, result_bytes=lambda _: 30_000)(made.append)
    for key in ("a", (("b" * 60_000,),), "a"):
        read(key)
    assert len(made) == 3


def test_no_cache_is_bounded_by_entries():
    sources = (Path(__file__).parents[1] / "mcp_server").rglob("*.py")
    assert not [path.name for path in sources if re.search(r"@lru_cache", path.read_text(encoding="utf-8"))]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[" * (MOST_DEPTH + 1) + "]" * (MOST_DEPTH + 1), "too deeply"),
        ("[" + "0," * MOST_VALUES + "0]", "1,000,000 values"),
        ("9" * 5000, "too long a number"),
    ],
    ids=["depth", "values", "digits"],
)
def test_json_past_a_bound_is_refused_by_name(text, fault):
    with pytest.raises(TooMuch, match=fault):
        load_json(text)


def test_what_a_string_holds_counts_towards_no_bound():
    value = ['\\"' + "[" * 500 + "9" * 5000]
    assert load_json(json.dumps(value)) == value


def test_files_name_the_line_that_is_past_a_bound():
    with pytest.raises(BadFile, match="Line 7 is nested too deeply"):
        parse_line(7, '{"a":' * 500)
    with pytest.raises(BadFile, match="Line 2 is nested too deeply"):
        logged_calls(["{}\n", "[" * 500])


def test_a_log_is_read_no_further_than_its_bound(monkeypatch):
    monkeypatch.setattr(message_logs, "LONGEST_LOG", 1000)
    with pytest.raises(BadFile, match="at most 1,000 characters"):
        logged_calls(iter(lambda: "{}\n", None))


def test_histories_within_histories_do_not_double_the_work():
    log = {}
    for number in range(45):
        log = {"messages": [{"type": "tool_use", "id": number, "name": "note"}, log]}
    assert len(logged_calls([json.dumps(log)])) == 45


def test_deeply_nested_arguments_are_refused():
    sheet = {}
    for _ in range(900):
        sheet = {"name": sheet}
    with open_store(":memory:") as store, pytest.raises(Refusal, match="at most 100 deep"):
        Referee(store).call("add_characters", {"characters": sheet})


@pytest.mark.parametrize("name", TARGETS)
def test_a_short_run_of_the_fuzzer_finds_nothing(name):
    fuzzer = pytest.importorskip("benchmarks.fuzz", reason="It needs POSIX.")
    assert fuzzer.fuzz(TARGETS[name](), 1, lambda outcome: outcome.inputs < 150).findings == {}


def test_many_goblins_keep_little_memory():
    with open_store(":memory:") as store:
        Referee(store).call("add_characters", {"characters": ["goblin"]})
        tracemalloc.start()
        for _ in range(5):
            Referee(store).call("add_characters", {"characters": ["100 goblins"]})
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
    assert held < 10e6


def python_calls_to_gain_and_lose(items):
    referee, calls = Referee(open_store(":memory:")), []
    names = [f"thing {n}" for n in range(items)]
    referee.call("add_characters", {"characters": [{"name": "Ada", "hp": 9, "gear": ["rope", *names]}]})
    for counts in (False, True):  # The first round fills the caches.
        sys.setprofile((lambda frame, event, _: calls.append(event)) if counts else None)
        try:
            for argument in ("remove_gear", "add_gear"):
                referee.call("update_character", {"name": "Ada", "reason": "r", argument: names})
        finally:
            sys.setprofile(None)
    return calls.count("call")


def test_the_work_on_gear_grows_in_step_with_the_items():
    assert python_calls_to_gain_and_lose(80) < 4 * python_calls_to_gain_and_lose(20)


def test_a_call_is_read_no_further_than_its_faults_are_named():
    referee = Referee(open_store(":memory:"))
    referee.call("add_characters", {"characters": [{"name": "Ada", "hp": 9, "gear": ["rope"]}]})
    lost = ["rope", *(f"thing {n}" for n in range(400))]
    with pytest.raises(Refusal, match=r"(?s)remove_gear\[20\].*There are more faults") as refusal:
        referee.call("update_character", {"name": "Ada", "reason": "r", "remove_gear": lost})
    assert "remove_gear[21]" not in str(refusal.value)
    assert "rope" in referee.call("get_state", {"name": "Ada"}).text
