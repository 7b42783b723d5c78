"""What the page must never do: run a name, get a secret, obey another site, or fall behind."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.table.cast import ISKA, MAE, MARKUP, RUUN, THUG, fight
from tests.table.rig import free_port
from tests.table.steps import chance, in_tray, press, throw

pytestmark = pytest.mark.browser


def test_markup_in_names_and_reasons_stays_text(new_game, local_table, visit):
    gear = [{"name": MARKUP, "damage": "1d8", "delay": 7}]
    game = new_game(RUUN | {"name": MARKUP, "gear": gear}, THUG)
    game.update(MARKUP, add_conditions=[MARKUP], ruling=MARKUP)
    game.call("note", text=MARKUP)
    game.call("set_scene", **fight(**{MARKUP: 0, "Thug": 3}))
    # Without the page's policy, which would hide a fault in the drawing.
    page = visit(local_table().link(MARKUP), bypass_csp=True)
    press(page, "Do it")
    throw(page, (20, 19))
    for place in (".top", ".member h3", ".member .condition", ".scene", ".felt", ".log .ruling"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    assert page.evaluate("window.hacked") is None


def test_the_page_asks_nothing_of_any_other_address(new_game, local_table, new_page):
    new_game(MAE)
    link, page, asked = local_table().link("Mae"), new_page(), []
    page.on("request", lambda request: asked.append(urlsplit(request.url)))
    page.goto(link)
    expect(page.get_by_text("Live")).to_be_visible()
    assert {(url.netloc, url.path) for url in asked} == {
        (urlsplit(link).netloc, path) for path in ("/table", "/table/state")
    }


def test_a_players_page_receives_no_npc_sheet_secret_note_or_hidden_die(new_game, local_table, new_page):
    game = new_game(RUUN, THUG, seed="the-secret-seed")
    game.call("set_scene", **fight(Thug=0, Ruun=3))
    page, requests = new_page(), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(local_table().link("Ruun"))
    expect(page.get_by_text("Live")).to_be_visible()
    game.call("note", text="The baron is a ghoul.", secret=True)
    game.play("apply_damage", {}, target="Thug", amount="2")
    game.play("resolve_action", {20: [3], 6: [1, 2]}, actor="Thug", combat_dice={"blue": 1, "black": 1})
    expect(chance(page, "success")).to_be_visible()

    answers = [request.response().json() for request in requests if "/table/" in request.url]
    received = json.dumps([answer | {"version": None} for answer in answers])
    assert "threatens Ruun" in received
    for secret in ("7391", "7389", "forged letter", "baron", "the-secret-seed", "black", "faces"):
        assert secret not in received

    press(page, "Dodge")
    press(page, "Confirm the choice")
    expect(page.locator(".log").get_by_role("img", name="black d6: 2").first).to_be_visible()


def test_the_gm_does_not_see_a_players_pick_before_choosing_a_defence(new_game, local_table, visit):
    game = new_game(RUUN, THUG | {"initiative": THUG["initiative"] | {"reaction": "ask"}})
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    page = visit(local_table().link("Ruun"))
    press(page, "More: Black", times=2)
    press(page, "Do it")
    expect(page.get_by_label("Die 3: black d6")).to_be_visible()
    throw(page, (20, 5), (6, 2), (6, 3))
    expect(in_tray(page, "black d6: 3")).to_be_visible()
    for view in ("recap", "scene", "log"):
        assert "black" not in json.dumps(game.call("get_state", show=view))
    assert game.call("get_state")["pending"]["actor"] == "Thug"


@pytest.fixture
def another_site(tmp_path_factory):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path_factory.mktemp("site"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


def test_another_site_can_neither_act_nor_read_nor_frame_even_with_the_link(
    new_game, local_table, browser, cleanup, another_site
):
    game = new_game(RUUN, ISKA)
    entry = game.call("roll_dice", actor="Ruun", dice="d6")["entry"]
    link = local_table().link("Ruun")
    # Not through `visit`: Firefox reports each refusal as an error of the page.
    page = cleanup.enter_context(browser.new_context()).new_page()
    page.goto(another_site)
    attempts = page.evaluate(
        """async ([table, token]) => {
            const headers = {Authorization: `Bearer ${token}`};
            const body = JSON.stringify({tool: "choose", arguments: {faces: [6]}});
            const frame = Object.assign(document.createElement("iframe"), {src: `${table}#${token}`});
            await new Promise((resolve) => { frame.onload = resolve; document.body.append(frame); });
            const attempts = await Promise.allSettled([
                fetch(`${table}/state`, {headers}),
                fetch(`${table}/call`, {method: "POST", headers, body}),
                fetch(`${table}/call`, {method: "POST", headers, body, mode: "no-cors"}),
            ]);
            return attempts.map((attempt) => attempt.value?.type ?? "blocked");
        }""",
        link.split("#"),
    )
    assert attempts == ["blocked", "blocked", "opaque"]
    assert page.frames[1].locator("main.table").count() == 0
    assert game.call("get_state")["entry"] == entry


def test_the_page_catches_up_after_the_server_restarts(new_game, local_table, visit):
    game, port = new_game(MAE), free_port()
    server = local_table(port=port)
    page = visit(server.link("Mae"))
    expect(page.get_by_text("Live")).to_be_visible()
    server.stop()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    game.play("roll_dice", {20: [17]}, actor="Mae", dice="d20")
    local_table(port=port).link("Mae")
    expect(in_tray(page, "d20: 17")).to_be_visible()
    expect(page.get_by_text("Live")).to_be_visible()
    expect(page.locator(".log .number")).to_have_text(["#4", "#3", "#2", "#1"])


@pytest.mark.parametrize(("fragment", "advice"), [("", "the part after the #"), ("#c1.00", "opens no seat")])
def test_a_broken_link_says_what_to_do(new_game, local_table, visit, fragment, advice):
    new_game(MAE)
    page = visit(local_table().link("Mae").partition("#")[0] + fragment)
    expect(page.get_by_role("alert")).to_contain_text(advice)


def test_a_seats_link_on_the_http_server_plays_until_it_is_revoked(new_game, hosted, visit):
    game = new_game(MAE)
    server = hosted("player", "--character", "Mae")
    page = visit(server.link)
    game.call("roll_dice", actor="Mae", dice="d20")
    throw(page, (20, 11))
    expect(in_tray(page, "d20: 11")).to_be_visible()
    game.referee.store.tokens.revoke(1)
    game.call("note", text="After the parting.")
    expect(page.get_by_role("alert")).to_contain_text("opens no seat")
    assert "After the parting." not in page.content()
