"""The card in MCP Inspector's Apps tab, which takes messages without declaring it."""

import base64
import json
import os
import signal
import subprocess
import threading
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.table.cast import CULTIST, MAE
from tests.table.rig import Process, free_port
from tests.table.steps import in_tray, press
from tests.table.test_card_hosts import boost_to_a_hit
from tests.table.test_page_words import bleeding_at_minus_nine

TOKEN = "only-for-this-test"

pytestmark = pytest.mark.browser


def wait_for(process, words):
    assert any(words in line for line in process.stdout), "the process ended"
    threading.Thread(target=process.stdout.read, daemon=True).start()


def throw_a_d4(card, face):
    """By keyboard, since a click can miss while the Inspector resizes the frame."""
    field = card.get_by_label("Die 1: d4")
    field.fill(str(face))
    expect(card.locator("body[data-pressing]")).to_have_count(0)
    field.press("Enter")


@pytest.fixture
def inspect(tmp_path, cleanup, visit):
    """Has the Inspector call a tool. Returns its page and the card."""

    if not (checkers := os.environ.get("RULEKEEPER_TEST_CHECKERS")):
        pytest.fail("Install the Inspector first: source .ci/checkers")

    def call(tool, **arguments):
        port, own_port = free_port(), free_port()
        server = cleanup.enter_context(
            Process(tmp_path, "serve", "--http", "--port", port, stderr=subprocess.STDOUT)
        )
        settings = {
            "PATH": os.pathsep.join([f"{checkers}/node/bin", os.environ["PATH"]]),
            "HOME": tmp_path,
            "HOST": "127.0.0.1",
            "CLIENT_PORT": own_port,
            "MCP_SANDBOX_PORT": free_port(),
            "MCP_APP_ORIGIN_PORT": free_port(),
            "MCP_AUTO_OPEN_ENABLED": "false",
            "MCP_INSPECTOR_API_TOKEN": TOKEN,
        }
        inspector = subprocess.Popen(
            [f"{checkers}/node_modules/.bin/mcp-inspector", "--web"],
            env={key: str(value) for key, value in settings.items()},
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        cleanup.enter_context(inspector)
        cleanup.callback(os.killpg, inspector.pid, signal.SIGKILL)
        wait_for(server.process, "listening")
        wait_for(inspector, f":{own_port}")
        query = {
            "serverUrl": f"http://127.0.0.1:{port}/mcp",
            "openApp": tool,
            "appArgs": base64.urlsafe_b64encode(json.dumps(arguments).encode()).decode(),
            **dict.fromkeys(("MCP_INSPECTOR_API_TOKEN", "autoConnect", "autoOpen"), TOKEN),
        }
        page = visit(
            f"http://127.0.0.1:{own_port}/?{urlencode(query)}", viewport={"width": 1400, "height": 1400}
        )
        card = page.frame_locator("iframe").frame_locator("iframe")
        expect(card.locator(".felt")).to_be_visible(timeout=60_000)
        return page, card

    return call


def test_the_model_is_told_of_a_boost_once_it_is_decided_and_the_card_is_then_past(new_game, inspect):
    game = new_game(MAE, CULTIST)
    game.call("roll_d20", actor="Mae", roll="attack", target="Cultist")
    page, card = inspect("choose", faces=[8])
    press(card, "1 rescue die")
    throw_a_d4(card, 1)
    expect(card.get_by_role("button", name="Go on")).to_be_visible()
    expect(page.get_by_text("I pressed")).to_have_count(0)
    card.get_by_role("button", name="Go on").press("Enter")
    expect(page.get_by_test_id("apps-messages")).to_contain_text("I pressed")
    game.call("roll_dice", dice="d6")
    expect(card.get_by_role("status")).to_have_text("The game has moved on since this roll.")


def test_who_bleeds_to_death_is_warned_and_heals_though_the_reply_to_a_press_is_lost(new_game, inspect):
    game = new_game(MAE, CULTIST)
    bleeding_at_minus_nine(game)
    page, card = inspect("choose", faces=[99])
    expect(card.locator(".question")).to_contain_text("Mae is about to bleed to death.")
    press(card.locator(".offer[data-kind=heal]"), "1 rescue die")
    expect(card.get_by_label("Die 1: d4")).to_be_visible()
    asked, lost = game.call("get_state")["entry"], []

    def lose_the_first_reply(route):
        if lost or '"press":true' not in (route.request.post_data or ""):
            return route.fallback()
        lost.append(route.fetch())
        return route.abort()

    page.route("**/api/mcp/send", lose_the_first_reply)
    throw_a_d4(card, 3)
    expect(in_tray(card, "d4: 3")).to_be_visible()
    expect(page.get_by_test_id("apps-messages")).to_contain_text("I pressed")
    assert lost and game["Mae"]["hp"] == -6
    assert game.call("get_state")["entry"] == asked + 1


def test_a_card_shows_a_boost_that_was_made_elsewhere(new_game, inspect):
    game = new_game(MAE, CULTIST)
    game.call("roll_d20", actor="Mae", roll="attack", target="Cultist")
    _, card = inspect("choose", faces=[9])
    expect(card.locator(".felt")).to_contain_text("Miss")
    boost_to_a_hit(game)
    expect(card.locator(".felt")).to_contain_text("Hit")
    expect(card.get_by_role("button")).to_have_count(0)
