"""Versions and corrections, tried with a made-up later release in which 13 points of damage are 50."""

import json
from dataclasses import replace

import pytest

from mcp_server.archive import versions
from mcp_server.kernel.campaign import SETTINGS, read_settings
from mcp_server.kernel.corrections import Correction
from mcp_server.referee import Referee, rulebook
from mcp_server.referee.entries import RULES_VERSION
from mcp_server.referee.rulebook import built_in
from tests.archive.saga import ADA, LAST, edit_body, rechained, statuses


def is_thirteen(table, tool, command):
    return tool == "apply_damage" and command.amount == "13"


@pytest.fixture
def upgrade(monkeypatch):
    """Become that release, whose correction has this `touches`."""

    def become(touches=is_thirteen):
        tool = rulebook.built_in().tools["apply_damage"]

        def rule(table, command):
            tool.rule(
                table, command.model_copy(update={"amount": "50"}) if command.amount == "13" else command
            )

        monkeypatch.setitem(rulebook.built_in().tools, "apply_damage", replace(tool, rule=rule))
        declare(monkeypatch, touches)

    return become


def declare(monkeypatch, touches, key="dungeon_world"):
    rules = built_in().rule_sets[key]
    corrections = (*rules.corrections, Correction("unlucky", rules.version + 1, touches))
    monkeypatch.setitem(
        built_in().rule_sets, key, replace(rules, version=rules.version + 1, corrections=corrections)
    )


@pytest.fixture
def game(shell):
    shell.call("open_campaign", campaign="old", seed="old")
    shell.call("add_characters", characters=[ADA, {"name": "Imp", "kind": "npc", "hp": 20, "armor": 0}])
    shell.call("apply_damage", target="Ada", amount="1d4")
    shell.call("apply_damage", target="Imp", amount="13")
    shell.call("roll_dice", dice="3d20", actor="Ada")
    return shell


def without_journal(lines):
    """A transcript as release 1.0 exported it, but for the versions that it names."""
    return [{key: value for key, value in line.items() if key != "stored"} for line in lines]


def test_an_entry_that_a_correction_changes_is_named_and_the_others_are_checked(game, upgrade):
    upgrade()
    findings = game.findings()
    assert statuses(findings) == ("ok", "ok", "partly checked")
    assert findings["corrected"] == [{"entry": 4, "correction": "unlucky"}]
    assert findings["rules"]["checked"] == 4
    output = game.run("verify")
    assert "Entry 4 comes out differently since the correction `unlucky`" in output
    assert "Verified" not in output


def test_a_touched_entry_that_comes_out_the_same_counts_as_checked(game, monkeypatch):
    declare(monkeypatch, lambda *_: True)
    assert statuses(game.findings()) == ("ok", "ok", "ok")


@pytest.mark.parametrize("touches", [lambda *_: False, lambda *_: 1 / 0])
def test_a_difference_that_no_correction_touches_fails(game, upgrade, touches):
    upgrade(touches)
    assert game.findings(code=1)["rules"]["faults"][0].startswith("Entry 4 ")


def test_a_correction_excuses_no_entry_of_its_own_version(game, upgrade):
    upgrade()
    game.call("apply_damage", target="Imp", amount="13")
    lines = game.export("--archive")
    edit_body(lines[6], lambda body: body["result"].update(outcome="success"))
    assert game.findings(game.save(rechained(lines)), code=1)["rules"]["faults"][0].startswith("Entry 6 ")


def test_a_correction_of_a_rule_set_that_is_not_in_use_excuses_nothing(shell, monkeypatch):
    shell.call("open_campaign", campaign="x", rules=["d20"])
    shell.call("roll_dice", dice="3d20")
    declare(monkeypatch, lambda *_: True)
    lines = shell.export("--archive")
    edit_body(lines[2], lambda body: body["rolls"][0].update(total=99))
    assert statuses(shell.findings(shell.save(rechained(lines)), code=1)) == ("ok", "ok", "failed")


@pytest.mark.parametrize(("part", "check"), [("dice", "dice"), ("rolls", "rules")])
def test_the_dice_of_a_touched_entry_are_still_checked(game, monkeypatch, part, check):
    declare(monkeypatch, lambda *_: True)
    lines = game.export("--archive")
    edit_body(lines[5], lambda body: body[part][0].update(faces=[20, 20, 20]))
    assert game.findings(game.save(rechained(lines)), code=1)[check]["status"] == "failed"


def test_an_answer_is_touched_through_the_step_that_it_runs_again_and_a_later_action_is_not(
    shell, monkeypatch
):
    shell.call("open_campaign", campaign="x", options={"table_dice": "all"})
    shell.call("add_characters", characters=[ADA])
    shell.call("roll_dice", dice="3d20", actor="Ada")
    shell.call("choose", faces=[1, 2, 3])
    shell.call("apply_damage", target="Ada", amount="1")
    declare(monkeypatch, lambda table, tool, command: tool == "roll_dice")
    lines = shell.export("--archive")
    for line in lines[4:]:
        edit_body(line, lambda body: body.update(result={"outcome": "other"}))
    findings = shell.findings(shell.save(rechained(lines)), code=1)
    assert findings["corrected"] == [{"entry": 4, "correction": "unlucky"}]
    assert [fault[:8] for fault in findings["rules"]["faults"]] == ["Entry 5 "]


@pytest.mark.parametrize(
    "change", [lambda body: body.update(rules_version=1), lambda body: body.pop("versions")]
)
def test_no_version_may_fall_along_a_chain(game, upgrade, change):
    upgrade()
    game.call("roll_dice", dice="1d6")
    game.call("apply_damage", target="Imp", amount="13")
    lines = game.export("--archive")
    edit_body(lines[7], change)
    assert "version falls" in game.findings(game.save(rechained(lines)), code=1)["rules"]["faults"][0]


def test_a_rule_set_may_be_dropped_and_taken_up_again(shell):
    for rules in (["d20", "initiative"], ["initiative"], ["d20", "dungeon_world"]):
        shell.call("open_campaign", campaign="x", rules=rules)
        shell.call("roll_dice", dice="1d6")
    assert statuses(shell.findings()) == ("ok", "ok", "ok")


@pytest.mark.parametrize(
    "claim", [{"rules_version": 99}, {"versions": dict.fromkeys(built_in().rule_sets, 99)}]
)
def test_claiming_a_newer_version_hides_no_forgery(saga, claim):
    lines = saga.export("--archive")
    edit_body(lines[LAST], lambda body: (body.update(claim), body["rolls"][0].update(total=99)))
    [fault] = saga.findings(saga.save(rechained(lines)), code=1)["rules"]["faults"]
    assert "version 99, and this release has" in fault


def test_an_archive_from_newer_rules_is_not_imported(saga):
    lines = saga.export("--archive")
    edit_body(lines[LAST], lambda body: body["versions"].update(d20=99))
    assert "Upgrade Rulekeeper" in saga.run("import", saga.save(rechained(lines)), "--name", "again", code=1)
    assert saga.store.names("local") == ["saga"]


def test_a_correction_is_never_newer_than_its_rules():
    for key, correction in versions.corrections(built_in()):
        assert 1 < correction.version <= versions.present(key)


def test_an_exported_transcript_imports_as_it_was_whatever_the_rules_say_now(game, upgrade):
    path = game.save(game.export())
    upgrade(lambda *_: False)
    game.run("import", path, "--name", "again")
    assert game.export("--archive", "again")[1:] == game.export("--archive", "old")[1:]


def test_replay_and_verify_name_the_correction_at_which_a_transcript_departs(game, upgrade):
    path = game.save(without_journal(game.export()))
    upgrade()
    output = game.run("replay", path)
    assert "line 5: first difference" in output
    assert "before the correction `unlucky`" in output
    findings = game.findings(path)
    assert statuses(findings) == ("not checked", "ok", "partly checked")
    assert findings["corrected"] == [{"entry": 4, "correction": "unlucky"}]


def test_a_transcript_that_departs_without_a_correction_fails_and_imports_nothing(game, upgrade):
    path = game.save(without_journal(game.export()))
    upgrade(lambda *_: False)
    game.run("replay", path, code=1)
    assert game.findings(path, code=1)["rules"]["status"] == "failed"
    assert "Nothing was imported" in game.run("import", path, "--name", "again", code=1)


def test_an_earlier_touch_excuses_no_changed_die_in_a_transcript(game, monkeypatch):
    lines = without_journal(game.export())
    declare(monkeypatch, is_thirteen)
    lines[5]["result"]["rolls"][0].update(faces=[20, 20, 20], total=60)
    assert game.findings(game.save(lines), code=1)["dice"]["status"] == "failed"
    game.run("replay", game.save(lines), code=1)


def test_an_import_whose_course_a_correction_changes_says_so_and_loses_no_line(game, upgrade):
    game.call("trigger_move", actor="Ada", move="deal_damage", target="Imp")
    game.call("note", text="first")
    game.call("note", text="second", replaces=1)
    game.call("update_character", name="Ada", add_gear=["rope"], reason="found")
    game.call("undo", reason="not yet")
    game.call("open_campaign", chapter="seal")
    last = game.call("roll_dice", dice="3d20", actor="Ada")
    path = game.save(without_journal(game.export()))
    upgrade()

    output = game.run("import", path, "--name", "again")
    assert "The correction `unlucky` changes the course of this game. Line 5" in output
    assert "Line 7 (trigger_move) is now refused, and is kept as a secret note" in output
    kept, second = game.call("get_state", campaign="again", show="facts")["facts"]
    assert ("deal_damage" in kept["text"], kept["secret"], second["text"]) == (True, True, "second")
    assert "rope" not in str(game.call("get_state", campaign="again", name="Ada"))
    assert game.export("again")[-1]["result"]["rolls"] == last["rolls"]
    findings = game.findings("again")
    assert (statuses(findings), findings["entries"]) == (("ok", "ok", "ok"), last["entry"])


def test_a_question_that_only_the_corrected_game_asks_does_not_block_the_rest(shell, upgrade):
    shell.call("open_campaign", campaign="old", options={"table_dice": "players"})
    shell.call("add_characters", characters=[ADA | {"class": "fighter"}])
    shell.call("apply_damage", target="Ada", amount="13")
    shell.call("update_character", name="Ada", add_gear=["rope"], reason="found")
    path = shell.save(without_journal(shell.export()))
    upgrade()
    assert "an action is undone" in shell.run("import", path, "--name", "again")
    assert "rope" in str(shell.call("get_state", campaign="again", name="Ada"))


def begun_under(shell, name):
    with shell.store.read("local", name) as journal:
        return read_settings(journal.entity(SETTINGS)).begun_under


def test_a_campaign_keeps_the_version_under_which_it_was_begun(shell):
    shell.call("open_campaign", campaign="new")
    shell.run("import", shell.save([{"seed": "x"}, {"tool": "roll_dice", "arguments": {"dice": "1d6"}}]))
    shell.call("open_campaign", campaign="main", chapter="seal")
    for name, version in (("new", RULES_VERSION), ("main", 1)):
        shell.run("import", shell.save(without_journal(shell.export(name))), "--name", f"{name} again")
        assert begun_under(shell, name) == begun_under(shell, f"{name} again") == version
        assert statuses(shell.findings(name)) == ("ok", "ok", "ok")


def test_a_recording_and_an_updated_transcript_keep_the_version_under_which_the_game_was_begun(shell):
    old = Referee(shell.store)
    old.begun_under = 1
    old.call("roll_dice", {"dice": "1d6"})
    shell.run("call", "roll_dice", '{"dice": "1d6"}', "--record", "recorded.jsonl")
    typed = shell.save([{"seed": "x"}, {"tool": "roll_dice", "arguments": {"dice": "1d6"}}])
    shell.run("replay", "--update", typed)
    for path in (shell.folder / "recorded.jsonl", typed):
        header = json.loads(path.read_text().split("\n")[0])
        assert (header["rules_version"], header["begun_under"]) == (RULES_VERSION, 1)
