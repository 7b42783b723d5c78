"""Whole games that 1.0 played: random ones, tours of the classes and spells, and two on a content pack."""

import pytest

from mcp_server.referee import Referee, open_store
from tests.compatibility.pins import assert_verified_but_for_its_pins, is_pinned
from tests.compatibility.recorded import (
    findings,
    lines,
    names,
    recording,
    rulekeeper,
    saved,
)
from tests.sweeps import sampled

GAMES = names("games")


def play_on(folder):
    with open_store(folder) as store:
        referee = Referee(store)
        while pending := referee.call("get_state").data.get("pending"):
            ids = [option["id"] for option in pending.get("options", ())][: pending.get("pick", 1)]
            referee.call("choose", {"choices": ids} if ids else {"faces": pending["dice"]})
        player = referee.call("get_state", {"name": "party"}).data["characters"][0]["name"]
        referee.call("update_character", {"name": player, "reason": "a find", "add_gear": ["lantern"]})
        return referee.call("roll_dice", {"dice": "2d6", "actor": player}).data["entry"]


@pytest.mark.parametrize("name", sampled(GAMES, one_in=8, start=1))
def test_an_archive_imports_whole_plays_on_and_verifies_but_for_its_pins(name, tmp_path):
    archive = recording(f"games/{name}")["archive"]
    rulekeeper("import", saved(archive, tmp_path), "--database", tmp_path)
    assert lines(rulekeeper("export", "--archive", "--database", tmp_path))[1:] == lines(archive)[1:]
    entries = play_on(tmp_path)
    assert entries > lines(archive)[0]["entries"]
    assert_verified_but_for_its_pins(name, findings("--database", tmp_path), entries)


@pytest.mark.parametrize("name", sampled(GAMES, one_in=8, start=6))
def test_a_transcript_replays(name, tmp_path):
    rulekeeper("replay", saved(recording(f"games/{name}")["transcript"], tmp_path))


@pytest.mark.parametrize("name", sampled(GAMES[::4], one_in=3))
def test_a_transcript_imports_with_all_its_entries_and_plays_on(name, tmp_path):
    transcript = recording(f"games/{name}")["transcript"]
    rulekeeper("import", saved(transcript, tmp_path), "--database", tmp_path)
    imported = lines(rulekeeper("export", "--archive", "--database", tmp_path))[0]["entries"]
    entries = lines(transcript)[0]["entries"]
    # On a changed course, an action whose question the transcript never answers is undone.
    assert imported >= entries if is_pinned(name) else imported == entries
    assert play_on(tmp_path) > imported
