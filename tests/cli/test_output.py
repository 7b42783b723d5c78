"""No command lets somebody's text steer the terminal, or fails on a character that it cannot show."""

import io
import json
from contextlib import redirect_stdout

import pytest
from click.testing import CliRunner

from mcp_server.cli import main
from mcp_server.cli.demo.stage import Stage

STEERING = "\x1b]0;x\x07\x9b2J\u202e"


@pytest.fixture
def run(tmp_path):
    def run(*words, charset="utf-8"):
        environment = {"RULEKEEPER_HOME": str(tmp_path)}
        return CliRunner(charset, environment).invoke(main, words, catch_exceptions=False, color=True)

    run("call", "add_characters", json.dumps({"characters": [{"name": "Łucja 🐉", "class": "ranger"}]}))
    run("call", "note", json.dumps({"text": f"a{STEERING}"}))
    return run


def commands(folder):
    pack, broken = folder / "pack.toml", folder / "b\u202e.toml"
    pack.write_text(f"[dungeon_world.moves.zap]\ntext = {json.dumps('a' + STEERING)}", encoding="utf-8")
    broken.write_text(f"{json.dumps(STEERING)} = 1", encoding="utf-8")
    return [
        ("load", str(pack)),
        ("load", str(broken)),
        ("call", "look_up", '{"query": "zap"}'),
        ("call", "look_up", '{"query": "zap"}', "--json"),
        ("call", "apply_damage", '{"target": "Łucja", "amount": "5"}'),
        ("call", "roll_dice", '{"dice": "2d6", "odds_only": true}'),
        ("call", STEERING),
        ("simulate", str(broken)),
        ("replay", str(broken)),
        ("import", str(broken)),
        ("tools",),
        ("verify",),
        ("campaigns",),
        ("seats", "add", "gm", "--url", f"http://localhost/{STEERING}"),
        ("seats", "list"),
    ]


@pytest.mark.parametrize("charset", ["utf-8", "cp1252", "cp437"])
def test_every_command_prints_only_what_is_harmless(run, tmp_path, charset):
    for words in commands(tmp_path):
        result = run(*words, charset=charset)
        assert not set(result.output) & set("\x1b\x07\x9b\u202e"), words


def test_a_code_page_gets_plain_stand_ins(run):
    result = run("call", "apply_damage", '{"target": "Łucja", "amount": "5"}', charset="cp1252")
    assert result.exit_code == 0
    assert "->" in result.output


def test_the_demo_has_the_same_stand_ins():
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "cp1252")) as terminal:
        Stage(None, "7", "en").player("Mae", "8 ≥16? hp 24→19")
    assert b"8 >=16? hp 24->19" in terminal.buffer.getvalue()


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_json_stays_json(run, charset):
    printed = run("call", "get_state", '{"name": "Łucja"}', "--json", charset=charset).stdout
    assert "Łucja 🐉" in str(json.loads(printed))


def test_a_file_of_another_kind_is_named_though_it_is_too_long_for_a_pack(run, tmp_path):
    file = tmp_path / "classic.json"
    file.write_text(json.dumps({"datasworn_version": "0.1.0", "text": "x" * 300_000}))
    assert "This is a Datasworn file" in run("load", str(file)).output
