"""The example as its users meet it: two wheels in a fresh environment, over stdio and in a browser."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import hosts
from tests.table import rig
from tests.table.steps import press, throw

pytestmark = [pytest.mark.outside, pytest.mark.browser]

ROOT = Path(__file__).parents[2]


def run(*command, **more):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", timeout=600, **more)
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@pytest.fixture
def phone():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, rig.launch_chromium(playwright) as chromium:
        yield chromium.new_page(viewport={"width": 390, "height": 844})


def test_installed_beside_the_wheel_it_plays_and_without_it_the_game_is_read(tmp_path, monkeypatch, phone):
    from playwright.sync_api import expect

    venv, saves = tmp_path / "venv", tmp_path / "saves"
    for project in (ROOT, ROOT / "examples/heist"):
        run("uv", "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, project)
    run("uv", "venv", "--python", sys.executable, venv)
    run("uv", "pip", "install", "--python", venv, *tmp_path.glob("*.whl"))
    rulekeeper = [str(venv / "bin/rulekeeper")]
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setattr(rig, "RULEKEEPER", rulekeeper)
    monkeypatch.setattr(hosts, "RULEKEEPER", [*rulekeeper, "--rules", "heist"])

    def command(*arguments):
        return run(*rulekeeper, *arguments, env=rig.environment(saves), cwd=tmp_path)

    with hosts.StdioServer(saves) as server:
        server.greet()
        tools = [tool["name"] for tool in server.ask("tools/list")["tools"]]
        assert "take_risk" in tools and "trigger_move" not in tools
        assert "take_risk" in str(server.ask("prompts/get", name="play_heist"))
        server.call("open_campaign", {"campaign": "job", "options": {"table_dice": "players"}})
        server.call(
            "add_characters", {"characters": [{"name": name, "kind": "pc"} for name in ("Vex", "Kit")]}
        )
        odds = server.call("take_risk", {"actor": "Vex", "odds_only": True})["odds"][0]
        assert odds["exact"] == {"full": "11/36", "partial": "4/9", "miss": "1/4"}
        server.call("take_risk", {"actor": "Kit"})
        assert server.call("choose", {"faces": [2, 6]})["changes"] == {"Kit": {"stash": [None, 1]}}
        assert server.call("undo", {"reason": "a slip"})["changes"] == {"Kit": {"stash": [1, None]}}

        with rig.LocalTable(saves) as table:
            phone.goto(table.link("Vex"))
            phone.locator(".standing summary").click()
            phone.locator(".standing select").select_option(label="Push your luck")
            phone.locator(".standing .primary").click()
            throw(phone, (6, 1), (6, 5), (6, 2))
            press(phone, re.compile("Grab the loot"))
            expect(phone.locator(".log")).to_contain_text("Someone notices Vex.", timeout=15_000)
            expect(phone.locator(".party")).to_contain_text("Heat: 2")
        (vex,) = server.call("get_state", {"name": "Vex"})["characters"]
        assert (vex["heat"], vex["stash"]) == (2, 1)
    assert "Rules: ok" in command("verify")

    run("uv", "pip", "uninstall", "--python", venv, "rulekeeper-heist")
    assert "package rulekeeper-heist" in command("call", "get_state")
    assert "Rules: not checked" in command("verify")
    assert "take_risk" in command("export")
    with rig.LocalTable(saves) as table:
        phone.goto(table.link("Vex"))
        expect(phone.get_by_role("alert")).to_contain_text("package rulekeeper-heist", timeout=15_000)
        expect(phone.locator(".party")).to_contain_text("Kit")
