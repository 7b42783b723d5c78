"""Old games, and those played today, outlive a release that says everything in other words."""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast, visitor

from mcp_server.referee import Referee, open_store
from tests.compatibility.recorded import lines, recording, rulekeeper, saved
from tests.sweeps import sampled

ROOT = Path(__file__).parents[2]
MARK = "Blorp 7"
NAMES = {"name", "attack", "tags", "skills"}
GAMES, SCENES, SAVES, EXPORTS = (
    f"tests/compatibility/test_{part}.py" for part in ("games", "scenes", "saves", "exports")
)
OLD_GAMES = [
    pytest.param([GAMES, EXPORTS, "tests/archive/test_saved_campaign.py"], id="a sample"),
    pytest.param([GAMES, "-m", "exhaustive"], id="the other games", marks=pytest.mark.exhaustive),
    pytest.param([SCENES, SAVES], id="scenes and saves", marks=pytest.mark.exhaustive),
]


class Reworder(visitor.Transformer):
    def visit_Pattern(self, pattern):
        blanks = [self.visit(each) for each in pattern.elements if isinstance(each, ast.Placeable)]
        spaced = [each for blank in reversed(blanks) for each in (ast.TextElement(" "), blank)]
        return ast.Pattern([ast.TextElement(MARK), *spaced])


def strings(value, key=""):
    if isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else ((key, each) for each in value):
            yield from strings(inner, name)
    elif isinstance(value, str):
        yield key, value


def prose(content):
    """The strings that are read by people, and nowhere by rules or as input."""
    found = list(strings(content))
    texts = {text for key, text in found if key == "text" or text.count(" ") >= 3 or text.endswith(".")}
    return sorted(text for text in texts - {text for key, text in found if key in NAMES} if " " in text)


@pytest.fixture(scope="module")
def reworded(tmp_path_factory):
    """Runs Python in a copy of the project with every message and every text of its content replaced."""
    copy = tmp_path_factory.mktemp("reworded")
    for folder in ("mcp_server", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    for path in (copy / "mcp_server").rglob("*.ftl"):
        messages = Reworder().visit(FluentParser().parse(path.read_text(encoding="utf-8")))
        path.write_text(FluentSerializer().serialize(messages), encoding="utf-8")
    replaced = 0
    for path in (copy / "mcp_server").glob("**/data/**/*.toml"):
        text = path.read_text(encoding="utf-8")
        for old in prose(tomllib.loads(text)):
            replaced += 1
            text = text.replace(json.dumps(old, ensure_ascii=False), f'"{MARK} {replaced}."')
        path.write_text(text, encoding="utf-8")
    assert replaced > 1000

    def run(*words):
        command = [sys.executable, "-m", *map(str, words)]
        done = subprocess.run(command, cwd=copy, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    return run


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_copy_does_speak_in_other_words(reworded, language, tmp_path):
    opening = json.dumps({"campaign": "x", "language": language})
    assert MARK in reworded("mcp_server", "call", "open_campaign", opening, "--database", tmp_path)
    assert MARK in reworded("mcp_server", "call", "look_up", '{"query": "volley"}', "--database", tmp_path)


@pytest.mark.parametrize("tests", OLD_GAMES)
def test_what_was_recorded_still_opens_verifies_replays_imports_and_plays_on(reworded, tests):
    reworded("pytest", "-q", "-x", "--tb=short", "-p", "no:cacheprovider", *tests)


@pytest.mark.parametrize("name", sampled(["mixed-28-de-seats", "mixed-30-en", "pack-en"], one_in=3))
def test_a_game_played_today_verifies_replays_and_imports_with_its_hashes(reworded, name, tmp_path):
    today, later = ("--database", tmp_path / "today"), ("--database", tmp_path / "later")
    rulekeeper("import", saved(recording(f"games/{name}")["transcript"], tmp_path), *today)
    transcript = saved(rulekeeper("export", *today), tmp_path)
    assert reworded("mcp_server", "verify", *today).endswith("Verified.\n")
    assert reworded("mcp_server", "verify", transcript).endswith("Verified.\n")
    assert reworded("mcp_server", "replay", transcript).endswith(" calls, no difference.\n")
    reworded("mcp_server", "import", transcript, *later)
    assert lines(rulekeeper("export", "--archive", *later)) == lines(
        rulekeeper("export", "--archive", *today)
    )


def test_an_answer_that_was_given_in_an_options_words_still_verifies(reworded, tmp_path):
    with open_store(tmp_path) as store:
        referee = Referee(store)
        referee.call("open_campaign", {"campaign": "x", "options": {"table_dice": "all"}})
        cast = [{"name": "Ada", "class": "fighter"}, {"name": "Ogre", "kind": "npc", "hp": 30}]
        referee.call("add_characters", {"characters": cast})
        referee.call("trigger_move", {"actor": "Ada", "move": "hack_and_slash", "target": "Ogre"})
        asked = referee.call("choose", {"faces": [6, 6]}).data["pending"]
        referee.call("choose", {"choices": [asked["options"][0]["text"]]})
    assert reworded("mcp_server", "verify", "--database", tmp_path).endswith("Verified.\n")
