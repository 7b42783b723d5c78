"""Long work on a SQLite file keeps no other table waiting, and loses nobody's entry."""

import json
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest

from mcp_server.referee import Referee, Refusal, gate
from mcp_server.store import Overtaken, StoreError, open_store
from mcp_server.store.journal import LONG_ENTRY, MANY_READS
from mcp_server.store.schema import STEPS

IMPATIENT = {"wait": 0.05}


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path, **IMPATIENT) as opened:
        for name in ("crypt", "tower"):
            append(opened, name, "first", create=True)
        yield opened


@pytest.fixture(params=["this process", "another"])
def other(request, store, tmp_path):
    with open_store(tmp_path, **IMPATIENT) as opened:
        yield store if request.param == "this process" else opened


def append(store, name, body, **how):
    with store.write("ada", name, **how) as journal:
        journal.append(body, {"last": body})


def bodies(store, name):
    with store.read("ada", name) as journal:
        return [entry.body for entry in journal.entries()]


def read_a_crowd(journal):
    for number in range(MANY_READS):
        journal.entity(f"sheet {number}")


def test_others_write_while_a_crowd_is_gone_through_and_not_once_it_is_stored(store, other):
    with store.write("ada", "crypt", makes_way=True) as journal:
        read_a_crowd(journal)
        append(other, "tower", "meanwhile")
        journal.append("long", {})
        with pytest.raises(StoreError, match="locked"):
            append(other, "tower", "too early")
    append(other, "tower", "afterwards")
    assert bodies(other, "crypt") == ["first", "long"]
    assert bodies(other, "tower") == ["first", "meanwhile", "afterwards"]


def test_others_write_while_a_long_entry_is_gone_through(store, other):
    append(store, "crypt", "x" * (LONG_ENTRY + 1))
    with store.write("ada", "crypt", makes_way=True) as journal:
        journal.entry(journal.head)
        append(other, "tower", "meanwhile")
    assert bodies(store, "tower") == ["first", "meanwhile"]


@pytest.mark.parametrize(
    ("makes_way", "work"),
    [
        (False, read_a_crowd),
        (True, lambda journal: journal.entity("last")),
        (True, lambda journal: (journal.append("begun", {}), read_a_crowd(journal))),
    ],
)
def test_any_other_write_keeps_the_lock(store, other, makes_way, work):
    with store.write("ada", "crypt", makes_way=makes_way) as journal:
        work(journal)
        with pytest.raises(StoreError, match="locked"):
            append(other, "tower", "meanwhile")


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda other: append(other, "crypt", "quick"), {"crypt": ["first", "quick"]}),
        (lambda other: other.rename("ada", "crypt", "tomb"), {"tomb": ["first"]}),
        (lambda other: other.delete("ada", "crypt"), {}),
    ],
)
def test_a_write_that_was_overtaken_sees_its_own_state_and_stores_nothing(store, other, change, left):
    with pytest.raises(Overtaken), store.write("ada", "crypt", makes_way=True) as journal:
        journal.expect_long_work()
        change(other)
        assert journal.entity("last") == "first"
        with pytest.raises(Overtaken):
            journal.append("long", {})
    append(store, "tower", "afterwards")
    assert {name: bodies(store, name) for name in store.names("ada") if name != "tower"} == left


def test_a_newer_release_that_migrates_meanwhile_shuts_it_out(store):
    with pytest.raises(StoreError, match="newer"), store.write("ada", "crypt", makes_way=True) as journal:
        journal.expect_long_work()
        with closing(sqlite3.connect(store.place, isolation_level=None)) as newer:
            newer.execute("UPDATE rulekeeper SET format = ?", [len(STEPS) + 1])
        journal.append("long", {})


def test_one_that_cannot_get_the_lock_back_leaves_it_with_its_holder(store, other):
    long = store.write("ada", "crypt", makes_way=True)
    journal = long.__enter__()
    journal.expect_long_work()
    with other.write("ada", "tower") as holder:
        with pytest.raises(StoreError, match="locked"):
            journal.append("long", {})
        with pytest.raises(StoreError, match="locked"):
            long.__exit__(None, None, None)
        with pytest.raises(StoreError, match="locked"):
            append(store, "crypt", "too early")
        holder.append("held", {})
    append(store, "crypt", "afterwards")
    assert bodies(store, "crypt") == ["first", "afterwards"]


@pytest.fixture
def crowd(tmp_path):
    with open_store(tmp_path / "crowd", **IMPATIENT) as opened:
        referee = Referee(opened)
        referee.call("add_characters", {"characters": [{"name": f"Rat {n}", "hp": 50} for n in range(1, 51)]})
        yield referee


def overtaking(monkeypatch, referee, call, times):
    """Makes the call each time that a rule has run for all rats. Returns how each ended."""
    perform, ends = gate.perform, []

    def perform_and_be_overtaken(*arguments):
        performed = perform(*arguments)
        if arguments[-1].target == "Rats" and len(ends) < times:
            ends.append("locked")
            try:
                referee.call(*call)
                ends[-1] = "stored"
            except StoreError:
                pass
        return performed

    monkeypatch.setattr(gate, "perform", perform_and_be_overtaken)
    return ends


def hit_points(referee, *names):
    return [referee.call("get_state", {"name": name}).data["characters"][0]["hp"] for name in names]


@pytest.mark.parametrize(("times", "ends"), [(1, ["stored"]), (9, ["stored", "stored", "locked"])])
def test_a_crowds_call_that_is_overtaken_applies_once_and_after_the_others(crowd, monkeypatch, times, ends):
    ended = overtaking(monkeypatch, crowd, ("apply_damage", {"target": "Rat 1", "amount": "1"}), times)
    crowd.call("apply_damage", {"target": "Rats", "amount": "10"})
    assert ended == ends
    assert hit_points(crowd, "Rat 1", "Rat 2") == [40 - ends.count("stored"), 40]


def test_a_retry_that_overtakes_its_first_call_applies_once(crowd, monkeypatch):
    call = "apply_damage", {"target": "Rats", "amount": "10", "seen": 2}
    overtaking(monkeypatch, crowd, call, 1)
    assert crowd.call(*call).data["repeat"]
    assert hit_points(crowd, "Rat 1", "Rat 50") == [40, 40]


def test_of_two_calls_that_make_one_campaign_both_count(tmp_path, monkeypatch):
    perform, begun = gate.perform, []

    def perform_and_be_overtaken(*arguments):
        if not begun:
            begun.append(True)
            referee.call("add_characters", {"characters": [{"name": "Quick", "hp": 1}]})
        return perform(*arguments)

    monkeypatch.setattr(gate, "perform", perform_and_be_overtaken)
    with open_store(tmp_path, **IMPATIENT) as opened:
        referee = Referee(opened)
        assert referee.call("add_characters", {"characters": [{"name": "Slow", "hp": 2}]}).data["entry"] == 3
        assert hit_points(referee, "Quick", "Slow") == [1, 2]


def test_a_first_call_keeps_the_seed_that_it_has_promised(tmp_path):
    with open_store(tmp_path) as opened:
        Referee(opened).call("add_characters", {"characters": [{"name": "Rat", "hp": 1}]})
        with opened.read("local", "main") as journal:
            promised = json.loads(journal.entity("settings"))["seed_hash"]
            assert sha256(journal.secret("seed:1").encode()).hexdigest() == promised


def test_a_crowds_call_that_is_refused_gives_the_store_back(crowd):
    with pytest.raises(Refusal):
        crowd.call("update_character", {"name": "Rats", "remove_gear": ["cheese"], "reason": "test"})
    crowd.call("apply_damage", {"target": "Rat 1", "amount": "1"})
    assert hit_points(crowd, "Rat 1") == [49]
