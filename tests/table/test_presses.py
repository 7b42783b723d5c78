"""One intent, one action: on a bad network, under a nervous finger, and in several tabs."""

import pytest
from playwright.sync_api import expect

from tests.table.cast import ADA, CULTIST, MAE
from tests.table.proxy import Proxy, self_signed
from tests.table.steps import in_tray, press, throw

pytestmark = [pytest.mark.browser, pytest.mark.firefox]

STURDY = CULTIST | {"hp": 900}


@pytest.fixture
def through_proxy(local_table, cleanup):
    return lambda name, tls=None: cleanup.enter_context(Proxy(local_table().link(name), tls))


@pytest.fixture
def duel(new_game):
    """Mae may attack again and again, so nothing but the page keeps her from doing it twice."""
    return new_game(MAE, STURDY, table_dice="off")


def entries(game):
    return game.call("get_state")["entry"]


def ready(page):
    """The button that makes the first action on offer."""
    page.get_by_text("What Mae can do").click()
    return page.get_by_role("button", name="Do it")


def tap(page, box):
    """As a finger does, whatever is there."""
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("secure", [False, True], ids=["http", "tls"])
def test_a_press_whose_answer_is_cut_counts_once_and_is_shown_to_have_gone_through(
    duel, through_proxy, visit, tmp_path, secure
):
    proxy, before = through_proxy("Mae", self_signed(tmp_path) if secure else None), entries(duel)
    page = visit(proxy.link, ignore_https_errors=True)
    proxy.presses = "cut"
    ready(page).click()
    expect(page.get_by_text("No answer yet")).to_be_visible()
    expect(page.locator(".felt .die").first).to_be_visible()
    page.get_by_role("button", name="Do it", include_hidden=True).dispatch_event("click")
    proxy.presses = "pass"
    expect(page.get_by_text("Your choice went through.")).to_be_visible()
    assert entries(duel) == before + 1


def test_a_press_in_doubt_is_the_same_press_after_a_reload_and_in_a_second_tab(duel, through_proxy, visit):
    proxy, before = through_proxy("Mae"), entries(duel)
    page = visit(proxy.link)
    second = page.context.new_page()
    second.goto(proxy.link)
    again = ready(second)
    proxy.presses = "cut"
    ready(page).click()
    expect(page.get_by_text("No answer yet")).to_be_visible()
    page.reload()
    expect(page.get_by_text("No answer yet")).to_be_visible()
    expect(second.locator(".felt .die").first).to_be_visible()
    again.dispatch_event("click")
    expect(second.get_by_text("No answer yet")).to_be_visible()
    proxy.presses = "pass"
    for tab in (page, second):
        expect(tab.get_by_text("Your choice went through.")).to_be_visible()
    assert entries(duel) == before + 1


def test_a_request_that_hangs_shows_as_busy_times_out_and_is_sent_again(duel, through_proxy, visit):
    proxy, before = through_proxy("Mae"), entries(duel)
    page = visit(proxy.link)
    button = ready(page)
    proxy.presses, proxy.others = "swallow", "drop"
    button.click()
    expect(page.locator(".controls[aria-busy=true]")).to_have_css("opacity", "0.55")
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    proxy.presses = proxy.others = "pass"
    expect(page.get_by_text("Your choice went through.")).to_be_visible()
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    expect(page.get_by_text("does not answer")).to_have_count(0)
    assert entries(duel) == before + 1


def test_a_delayed_press_does_not_land_on_a_game_that_has_moved_on(duel, through_proxy, visit):
    proxy = through_proxy("Mae")
    page = visit(proxy.link)
    proxy.presses = "delay"
    ready(page).click()
    moved_on = duel.call("roll_dice", dice="d6")["entry"]
    proxy.release()
    expect(page.get_by_text("The game has moved on")).to_be_visible()
    assert entries(duel) == moved_on


@pytest.mark.parametrize("gap", [200, 400])
def test_a_double_tap_makes_one_move(new_game, local_table, visit, gap):
    game = new_game(ADA, table_dice="off")
    before, page = entries(game), visit(local_table().link("Ada"))
    page.get_by_text("What Ada can do").click()
    page.get_by_label("Action").select_option(label="Spout Lore")
    button = page.get_by_role("button", name="Do it")
    # In the page, so that a slow test cannot stretch the gap. The second tap finds the button if it can.
    button.evaluate(
        """async (button, gap) => {
            button.click();
            await new Promise((resolve) => setTimeout(resolve, gap));
            const buttons = [...document.querySelectorAll(".controls button.primary")];
            buttons.find((each) => getComputedStyle(each).pointerEvents !== "none")?.click();
        }""",
        gap,
    )
    expect(page.locator(".felt .die").first).to_be_visible()
    expect(page.locator("body[data-pressing], body[data-settling]")).to_have_count(0)
    assert entries(game) == before + 1


def test_a_double_tap_on_a_level_up_choice_leaves_the_next_question_open(new_game, local_table, visit):
    game = new_game(ADA)
    game.update("Ada", set=[{"field": "xp", "value": "9"}])
    asked = game.call("trigger_move", actor="Ada", move="level up")
    page = visit(local_table().link("Ada"))
    # The second tap comes 300 ms after the next question is drawn, however slow the server is.
    page.locator(".question .controls button").first.evaluate(
        """async (button) => {
            const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
            button.click();
            while (button.isConnected) await pause(5);
            await pause(300);
            const next = document.querySelector(".question .controls button");
            if (getComputedStyle(next).pointerEvents !== "none") next.click();
        }"""
    )
    expect(page.locator("body[data-pressing], body[data-settling]")).to_have_count(0)
    state = game.call("get_state")
    assert state["entry"] == asked["entry"] + 1
    assert state["pending"]["id"] != asked["pending"]["id"]


def test_a_new_question_ignores_taps_for_a_moment(new_game, local_table, new_page):
    game, page = new_game(MAE), new_page()
    page.clock.install()
    page.goto(local_table().link("Mae"))
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    asked = game.call("roll_dice", actor="Mae", dice="d6")["entry"]
    page.get_by_label("Die 1: d6").fill("4")
    tap(page, page.get_by_role("button", name="Enter the throw").bounding_box())
    assert page.locator("body[data-pressing]").count() == 0
    assert entries(game) == asked
    page.clock.resume()
    press(page, "Enter the throw")
    expect(in_tray(page, "d6: 4")).to_be_visible()


def test_a_revoked_player_who_presses_reads_words_for_a_player(new_game, hosted, visit):
    game = new_game(MAE)
    game.call("roll_dice", actor="Mae", dice="d6")
    page = visit(hosted("player", "--character", "Mae").link)
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    game.referee.store.tokens.revoke(1)
    throw(page, (6, 4))
    expect(page.get_by_text("This link opens no seat.").first).to_be_visible()
    assert "Bearer" not in page.locator("body").inner_text()
