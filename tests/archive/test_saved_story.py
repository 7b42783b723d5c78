"""What release 1.1 was the first to store. If one of these fails, mend the code and not the fixture."""

import json
import shutil
import time
from pathlib import Path

import pytest

from mcp_server.archive import told_story
from mcp_server.referee import open_store
from tests.archive.saga import Shell, statuses
from tests.hosting.signing_in import granted, with_oauth

SAVED = Path(__file__).parents[1] / "fixtures" / "release-1.1" / "story"


@pytest.fixture(params=["store", "archive", "transcript"])
def saved(request, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEKEEPER_DATABASE", str(tmp_path))
    if request.param == "store":
        shutil.copy(SAVED / "rulekeeper.db", tmp_path)
    with open_store(tmp_path) as store:
        shell = Shell(store, tmp_path)
        for file in SAVED.glob(f"*.{request.param}.jsonl"):
            shell.run("import", file)
        yield shell


@pytest.mark.parametrize("name", ["ferry", "road"])
def test_every_entry_keeps_its_bytes_and_verifies(saved, name):
    lines = (SAVED / f"{name}.archive.jsonl").read_text(encoding="utf-8").splitlines()
    assert saved.export(name, "--archive")[1:] == [json.loads(line) for line in lines[1:]]
    assert statuses(saved.findings(name)) == ("ok", "ok", "ok")


def test_a_game_from_a_pack_goes_on_with_its_open_question(saved):
    result = saved.call("choose", campaign="ferry", choices=["strain"])
    assert result["changes"]["Marit"]["harm"] == ["2/5", "3/5"]
    assert result["changes"]["Marit"]["conditions"] == {"gained": ["soaked"]}


def test_the_story_is_as_it_was_left(saved):
    recap = saved.call("get_state", campaign="road")
    assert recap["time"]["day"] == 5
    assert {clock["name"]: clock["filled"] for clock in recap["clocks"]} == {"Flood": 2, "Choir": 0}
    assert "Who rang it?" in json.dumps(recap)
    assert saved.call("get_state", campaign="road", name="Hob")["characters"][0]["follows"] == "Ada"
    omen = saved.call("roll_table", campaign="road", table="omens")
    assert ["a crow", "a bell"][omen["rolls"][0]["total"] - 1] in json.dumps(omen)
    with saved.store.read("local", "road") as journal:
        assert told_story.last_told(journal).text == "Rain again."


def test_an_undo_passes_over_all_that_were_taken_back(saved):
    assert saved.call("undo", campaign="road", reason="to see")["undone"]
    assert saved.call("get_state", campaign="road", show="clocks")["time"]["day"] == 1


def test_a_client_stays_signed_in(tmp_path, monkeypatch):
    shutil.copy(SAVED / "rulekeeper.db", tmp_path)
    kept = json.loads((SAVED / "sign-in.json").read_text(encoding="utf-8"))
    monkeypatch.setattr(time, "time", lambda: kept["at"] + 86_400)
    asked = {"client_id": kept["client"]["client_id"], "refresh_token": kept["tokens"]["refresh_token"]}
    with with_oauth(str(tmp_path)) as server:
        token = granted(server.http.post("/token", data=asked | {"grant_type": "refresh_token"}))[
            "access_token"
        ]
        assert server.call(token, "get_state", campaign="road")["structuredContent"]["characters"]
