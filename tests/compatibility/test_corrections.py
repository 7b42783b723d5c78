"""The manual lists the corrections, and each changes just the entries of 1.0 that are pinned to it here.

The entries under recorded-1.0 that depart are pinned in departures/, and the other tests hold all the rest.
"""

import re
from pathlib import Path

import pytest

from mcp_server.archive.versions import corrections
from mcp_server.referee.rulebook import built_in
from tests.compatibility.recorded import RECORDED, assert_wholly_verified, findings, lines, rulekeeper

MANUAL = Path(__file__).parents[2] / "docs" / "formats.md"
DEPARTURES = {
    ("rules", "answerable_questions"): [5],
    ("rules", "single_shots"): [3],
    ("rules", "sheets_as_meant"): [2],
    ("rules", "digit_dice"): [2],
    ("d20", "weapon_tags"): [4],
    ("d20", "npc_orders"): [8],
    ("d20", "damage_types"): [3],
    ("d20", "ability_scores"): [3],
    ("d20", "common_conditions"): [3],
    ("d20", "lost_limbs"): [3],
    ("d20", "distances"): [3],
    ("d20", "latecomers"): [4],
    ("d20", "named_attempts"): [4],
    ("d20", "endless_ties"): [11],
    ("dungeon_world", "everyday_words"): [3],
    ("dungeon_world", "magic_applied"): [3],
    ("dungeon_world", "selling"): [3],
    ("dungeon_world", "stat_blocks"): [3],
    ("dungeon_world", "weapon_tags"): [3],
    ("initiative", "feint_for_feint"): [5],
    ("initiative", "fight_distances"): [3],
    ("initiative", "hindered_checks"): [5],
    ("initiative", "plain_actions"): [3],
    ("initiative", "weapon_tags"): [4],
    ("initiative", "manoeuvres_take_time"): [4],
    ("initiative", "runners_own_sheets"): [4],
    ("rules", "shared_conditions"): [3],
    ("rules", "consumables"): [3],
    ("rules", "rest"): [3],
    ("rules", "scene_change"): [5],
    ("rules", "rescue_dice"): [9],
}

FURTHER_CASES = {
    ("initiative", "fight_distances", "by_ruling"): [4],
    ("initiative", "plain_actions", "everyday_gear"): [2, 3],
}
"""Old games for the other things that a correction covers."""

each_correction = pytest.mark.parametrize(("rules", "correction"), DEPARTURES)


def game(rules, correction, form):
    return RECORDED.with_name("corrected-1.0") / f"{rules}-{correction}.{form}.jsonl"


def test_the_manual_lists_exactly_the_corrections_that_are_declared():
    manual = MANUAL.read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(\w+)` \| `(\w+)` \| (\d+) \| \w", manual, re.MULTILINE)
    assert sorted(listed) == sorted(
        (each.id, key, str(each.version)) for key, each in corrections(built_in())
    )


def test_each_correction_has_an_old_game_that_it_changes():
    assert set(DEPARTURES) == {(key, each.id) for key, each in corrections(built_in())}


@each_correction
def test_just_the_pinned_entries_depart_and_all_others_are_checked(rules, correction):
    found, pinned = findings(game(rules, correction, "archive")), DEPARTURES[rules, correction]
    assert found["corrected"] == [{"entry": entry, "correction": correction} for entry in pinned]
    assert [found[check]["status"] for check in ("chain", "dice", "rules")] == ["ok", "ok", "partly checked"]
    assert found["rules"]["checked"] == found["entries"] - len(pinned)


@pytest.mark.parametrize(("rules", "correction", "case"), FURTHER_CASES)
def test_a_further_case_departs_under_the_same_correction(rules, correction, case):
    found = findings(game(rules, f"{correction}-{case}", "archive"))
    pinned = FURTHER_CASES[rules, correction, case]
    assert found["corrected"] == [{"entry": entry, "correction": correction} for entry in pinned]
    assert found["rules"]["checked"] == found["entries"] - len(pinned)
    rulekeeper("replay", game(rules, f"{correction}-{case}", "transcript"))


@each_correction
def test_the_transcript_replays_and_its_import_names_the_correction_and_loses_no_line(
    rules, correction, tmp_path
):
    path = game(rules, correction, "transcript")
    rulekeeper("replay", path)
    assert f"correction `{correction}`" in rulekeeper("import", path, "--database", tmp_path)
    recorded = lines(path.read_text(encoding="utf-8"))[1:]
    imported = lines(rulekeeper("export", "--database", tmp_path))[1:]
    for old, new in zip(recorded, imported, strict=True):
        is_noted = new["arguments"].get("about") == "import" and old["tool"] in new["arguments"]["text"]
        assert new["arguments"] == old["arguments"] or is_noted
    assert_wholly_verified(findings("--database", tmp_path), len(recorded))
