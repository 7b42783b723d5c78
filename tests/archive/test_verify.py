import json
import random

import pytest

from mcp_server.archive.findings import Luck
from mcp_server.archive.interventions import interventions
from mcp_server.dice import keyed_faces
from mcp_server.kernel import dice_cup
from mcp_server.referee.entries import RULES_VERSION, Record
from mcp_server.referee.rulebook import built_in
from tests.archive.saga import (
    ADA,
    FIRST_SEED,
    LAST,
    SEAL,
    SECOND_SEED,
    edit_body,
    play_saga,
    rechained,
    statuses,
)


def forged(saga, lines, *words):
    return saga.findings(saga.save(lines), *words, code=1)


def test_an_honest_game_verifies_in_the_store_and_in_either_file(saga):
    files = saga.save(saga.export(), "a.jsonl"), saga.save(saga.export("--archive"), "b.jsonl")
    for source in ("saga", *files):
        findings = saga.findings(source)
        assert statuses(findings) == ("ok", "ok", "ok")
        assert [findings[check]["checked"] for check in ("chain", "dice", "rules")] == [LAST, 13, LAST]
    assert saga.run("verify").endswith("Verified.\n")


def test_a_byte_changed_in_the_store_breaks_the_chain_at_that_entry_alone(saga):
    saga.sql("UPDATE entries SET body = replace(body, 'a gift', 'a gist')")
    findings = saga.findings(code=1)
    assert statuses(findings) == ("failed", "ok", "ok")
    assert [fault[:8] for fault in findings["chain"]["faults"]] == ["Entry 8 "]


def test_a_sheet_changed_in_the_store_is_caught(saga):
    saga.sql("UPDATE versions SET value = replace(value, '827', '927') WHERE entry = 11")
    assert statuses(saga.findings(code=1)) == ("failed", "ok", "failed")


def test_any_changed_byte_of_an_archives_entries_is_caught(saga):
    lines = saga.export("--archive")
    for line in lines:
        line.pop("fingerprint", None)
    path, chance = saga.save(lines), random.Random(7)
    honest = path.read_bytes()
    for _ in range(40):
        changed = bytearray(honest)
        changed[chance.randrange(honest.index(b'"entries"'), len(honest))] ^= 1 << chance.randrange(5)
        path.write_bytes(changed)
        assert SECOND_SEED not in saga.run("verify", path, code=1)


@pytest.mark.parametrize("number", [1, 4, 6, SEAL, LAST])
def test_an_entry_dropped_from_the_store_is_caught(saga, number):
    saga.sql("DELETE FROM entries WHERE number = ?", number)
    assert saga.findings(code=1)["chain"]["faults"][0] == f"Entry {number} is missing."


def test_a_roll_dropped_with_the_chain_rebuilt_leaves_a_gap_in_the_counters(saga):
    lines = saga.export("--archive")
    del lines[9]
    findings = forged(saga, rechained(lines))
    assert findings["chain"]["status"] == "ok"
    assert "count 2 where 1 was due" in findings["dice"]["faults"][0]


def test_last_entries_dropped_with_the_head_rewritten_show_against_what_players_kept(saga):
    lines = saga.export("--archive")
    kept, noted = saga.save(saga.export("--players"), "kept.jsonl"), lines[-1]["hash"]
    assert statuses(saga.findings("--against", kept, "--hash", noted[:16])) == ("ok", "ok", "ok")
    shortened = rechained(lines[:-1])
    assert "has an entry 12" in forged(saga, shortened, "--against", kept)["chain"]["faults"][0]
    assert "No entry has the hash" in forged(saga, shortened, "--hash", noted)["chain"]["faults"][0]


def test_a_dropped_last_chapter_is_betrayed_by_its_seed(saga):
    findings = forged(saga, rechained(saga.export("--archive")[:SEAL]))
    assert "seed for chapter 2" in findings["chain"]["faults"][0]


def test_a_reworded_past_with_the_chain_rebuilt_shows_against_an_earlier_export(saga):
    kept, lines = saga.save(saga.export("--players"), "kept.jsonl"), saga.export("--archive")
    edit_body(lines[8], lambda body: body["arguments"].update(reason="earned"))
    assert "From entry 8 on" in forged(saga, rechained(lines), "--against", kept)["chain"]["faults"][0]


@pytest.mark.parametrize("form", [["--archive"], ["--players"], None])
def test_a_swapped_die_is_caught_though_chain_and_rules_agree_with_it(shell, monkeypatch, form):
    def loaded(seed, actor_id, kind, count, sides):
        first, *others = keyed_faces(seed, actor_id, kind, count, sides)
        return [first % sides[0] + 1 if (kind, count) == ("dice", 1) else first, *others]

    with monkeypatch.context() as patch:
        patch.setattr(dice_cup, "keyed_faces", loaded)
        play_saga(shell.referee)
    findings = shell.findings(shell.save(shell.export(*form)) if form else "saga", code=1)
    assert [findings[check]["fault_count"] for check in ("chain", "dice", "rules")] == [0, 1, 0]
    assert findings["dice"]["faults"][0].startswith("Entry 9: ")


def test_a_die_swapped_in_the_result_alone_breaks_the_rules(saga):
    lines = saga.export("--archive")
    edit_body(lines[9], lambda body: body["rolls"][0].update(faces=[20, 20, 20]))
    assert statuses(forged(saga, rechained(lines))) == ("ok", "ok", "failed")


def test_a_die_passed_off_as_hand_thrown_breaks_the_rules(saga):
    lines = saga.export("--archive")
    edit_body(lines[LAST], lambda body: body["dice"][0].update(count=None))
    assert "not recorded" in forged(saga, rechained(lines))["rules"]["faults"][0]


def test_a_ruling_struck_from_the_record_breaks_the_rules(saga):
    lines = saga.export("--archive")
    edit_body(lines[11], lambda body: body["arguments"].pop("ruling"))
    assert "the rules refuse this call" in forged(saga, rechained(lines))["rules"]["faults"][0]


def test_a_seal_must_reveal_the_seed_that_was_committed_to(saga):
    lines = saga.export("--archive")
    edit_body(lines[SEAL], lambda body: body["result"].update(revealed_seed="another"))
    assert "without revealing the seed" in forged(saga, rechained(lines))["dice"]["faults"][0]


def test_another_seed_in_the_store_is_caught_and_neither_is_printed(saga):
    saga.sql("UPDATE secrets SET value = 'substitute' WHERE name = 'seed:2'")
    output = saga.run("verify", code=1)
    assert "chapter 2 is not the one committed to" in output
    assert "substitute" not in output
    assert SECOND_SEED not in output


def test_a_players_export_cannot_hold_back_a_revealed_seed(saga):
    lines = saga.export("--players")
    lines[0]["seeds"] = []
    assert "leaves out the seed" in forged(saga, lines)["dice"]["faults"][0]


def test_a_players_export_cannot_hold_back_an_entry_of_a_sealed_chapter(saga):
    lines = saga.export("--players")
    lines[8] = {key: lines[8][key] for key in ("entry", "hash")}
    assert "text of entry 8 is missing" in forged(saga, lines)["chain"]["faults"][0]


def test_an_entry_is_not_taken_on_trust_just_for_being_marked_blanked(saga):
    lines = saga.export("--players")
    lines[8] |= {"blanked": True, "body": lines[8]["body"].replace("a gift", "earned")}
    assert "Entry 8 does not match" in forged(saga, lines)["chain"]["faults"][0]


def test_an_entry_from_other_rules_is_reported_as_such_and_not_as_forged(saga):
    lines = saga.export("--archive")
    edit_body(lines[LAST], lambda body: body.update(rules_version=RULES_VERSION + 1, added={"x": 1}))
    path = saga.save(rechained(lines))
    assert statuses(saga.findings(path)) == ("ok", "ok", "partly checked")
    output = saga.run("verify", path)
    assert f"1 entry not checked: played under rules version {RULES_VERSION + 1}" in output
    assert "Verified" not in output


@pytest.mark.parametrize(
    "change",
    [
        lambda body: body.update(tool="no_such_tool"),
        lambda body: body.update(dice=7),
        lambda body: body.update(arguments={"bonus": [1], "actor": {}}),
        lambda body: body["dice"][0].update(sides=[0, -1, 10**30]),
        lambda body: body["dice"][0].update(faces=[]),
    ],
)
def test_nonsense_in_an_entry_is_a_fault_and_no_crash(saga, change):
    lines = saga.export("--archive")
    edit_body(lines[9], change)
    assert forged(saga, rechained(lines))["rules"]["status"] == "failed"


@pytest.mark.parametrize(
    ("change", "check"),
    [
        (lambda lines: lines[9]["result"]["rolls"][0].update(faces=[20, 20, 20]), "dice"),
        (lambda lines: lines[0].update(seed="another"), "dice"),
        (lambda lines: lines[7]["result"]["changes"]["Ada"].update(hp=[40, 40]), "rules"),
        (lambda lines: lines[8]["arguments"].update(reason="earned"), "chain"),
        (lambda lines: lines.pop(8), "chain"),
        (lambda lines: lines.pop(), "chain"),
    ],
)
def test_a_changed_transcript_fails_the_check_that_it_offends(saga, change, check):
    lines = saga.export()
    change(lines)
    findings = forged(saga, lines)
    assert [name for name in ("chain", "dice", "rules") if findings[name]["fault_count"]] == [check]


def test_everything_that_the_narrator_decided_is_listed(saga):
    saga.call("open_campaign", options={"table_dice": "players"})
    saga.call("roll_dice", dice="2d6", actor="Ada")
    saga.call("choose", faces=[6, 5])
    listed = saga.findings()["interventions"]
    assert [(each["entry"], each["kind"]) for each in listed] == [
        *[(5, "damage"), (6, "undo"), (7, "damage"), (7, "seen before"), (8, "sheet edit")],
        *[(10, "settings"), (11, "ruling"), (11, "damage"), (13, "settings"), (15, "by hand")],
    ]
    assert listed[1]["text"] == "of entry 5: it stood elsewhere"
    assert listed[6]["text"] == "apply_damage Ogre: the tower falls"
    assert listed[-1]["text"] == "Ada, dice (d6 d6): 6, 5"


def test_a_bonus_is_listed_with_its_reason():
    arguments = {"actor": "Ada", "move": "volley", "bonus": 2, "reason": "high ground"}
    record = Record(rules_version=1, tool="trigger_move", arguments=arguments)
    assert list(interventions(built_in(), 3, record, [], {})) == [
        (3, "bonus", "+2 on trigger_move Ada volley: high ground")
    ]


def test_a_move_that_the_narrator_made_up_is_listed_with_its_rule(shell):
    shell.call("open_campaign", campaign="x")
    shell.call("add_characters", characters=[{"name": "Ada", "class": "fighter"}])
    shell.call("trigger_move", actor="Ada", move="Lucky Find", custom={"done": {"coins": 500}})
    findings = shell.findings()
    assert statuses(findings) == ("ok", "ok", "ok")
    [listed] = findings["interventions"]
    assert listed["entry"] == 3
    assert "Lucky Find" in listed["text"] and '"coins": 500' in listed["text"]


def test_a_chosen_seed_is_pointed_out_but_not_printed(shell):
    shell.call("open_campaign", campaign="x", seed="swordfish")
    output = shell.run("verify")
    assert "CHOSEN" in output
    assert "swordfish" not in output + shell.run("verify", "--json")


def test_luck_counts_the_dice_that_stand_and_hand_thrown_ones_apart(shell):
    shell.call("open_campaign", campaign="x", seed=FIRST_SEED)
    shell.call("add_characters", characters=[ADA])
    kept = shell.call("roll_dice", dice="4d6", actor="Ada")["rolls"][0]["total"]
    shell.call("roll_dice", dice="9d6", actor="Ada")
    shell.call("undo", reason="x")
    shell.call("open_campaign", options={"table_dice": "all"})
    shell.call("roll_dice", dice="20d6", actor="Ada")
    shell.call("choose", faces=[6] * 20)
    keyed, by_hand = shell.findings()["luck"]
    assert (keyed["name"], keyed["dice"], keyed["percent"]) == ("Ada", 4, (kept - 4) * 5)
    # A d6 has the mean 3.5 and the variance 35/12.
    assert by_hand["deviations"] == pytest.approx(20 * 2.5 / (20 * 35 / 12) ** 0.5, abs=0.01)
    assert "Ada (by hand): unusual" in shell.run("verify")


def test_each_face_once_is_exactly_the_expected_luck():
    luck = Luck("Ada", by_hand=False)
    for sides in (4, 20):
        for face in range(1, sides + 1):
            luck.count(sides, face, 1)
    assert (luck.percent, luck.deviations) == pytest.approx((50, 0))


def test_a_players_words_cannot_steer_the_terminal_or_fake_a_line(saga):
    lines = saga.export("--archive")
    reason = "\x1b[2J\x9b[bold]x[/]\nVerified.\u202e"
    edit_body(lines[6], lambda body: body["arguments"].update(reason=reason))
    output = saga.run("verify", saga.save(lines), code=1)
    assert r"of entry 5: \x1b[2J\x9b[bold]x[/]\nVerified.\u202e" in output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("name,hp\n", "neither a transcript nor an archive"),
        (json.dumps({"format": "rulekeeper-archive", "seeds": [SECOND_SEED]})[:-1], "Line 1 is not JSON"),
        ("[" * 100_000, "neither"),
    ],
    ids=["empty", "table", "cut", "deep"],
)
def test_a_file_of_another_kind_is_named_as_such(shell, text, message):
    (shell.folder / "x.txt").write_text(text)
    output = shell.run("verify", "x.txt", code=1)
    assert message in output
    assert SECOND_SEED not in output


def test_undone_entries_verify_whether_filed_or_in_one_list_as_release_1_0_kept_them(shell, monkeypatch):
    shell.call("open_campaign", campaign="saga")
    for unfiled in (10**6, 16):
        with monkeypatch.context() as patch:
            patch.setattr("mcp_server.referee.undone.MOST_UNFILED", unfiled)
            for _ in range(20):
                shell.call("roll_dice", dice="1d6")
                shell.call("undo", reason="slip")
    assert statuses(shell.findings("saga")) == ("ok", "ok", "ok")


def test_an_undo_that_quietly_restores_an_older_entry_breaks_the_rules(shell, monkeypatch):
    shell.call("open_campaign", campaign="saga")
    for number in range(2):
        shell.call("roll_dice", dice="1d6")
        with monkeypatch.context() as patch:
            if number:
                only_these = lambda self, numbers: {"undone": json.dumps({"entries": list(numbers)})}  # noqa: E731
                patch.setattr("mcp_server.referee.undone.UndoneEntries.changes_adding", only_these)
            shell.call("undo", reason="slip")
    assert statuses(shell.findings("saga", code=1))[2] != "ok"
