"""What clients may register, and what a person sees and types."""

import re

import pytest

from mcp_server.referee import Seat
from mcp_server.web.access import Access, CannotServe
from mcp_server.web.oauth import routes
from tests.hosting.hosted import hosted, with_a_token
from tests.hosting.signing_in import CALLBACK, PUBLIC, App, Page, error_of, query_of, register, with_oauth


@pytest.fixture(scope="module")
def server():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(routes, "REGISTRATIONS_PER_MINUTE", 1000)
        with with_oauth() as server:
            yield server


@pytest.fixture(scope="module")
def seat(server):
    return server.token(Seat("ada", "gm"))


@pytest.fixture
def app(server):
    return App(server.http)


@pytest.mark.parametrize(
    "form",
    ["{0}", " {0}\n", "Bearer {0}", "Its table view: https://games.example/table#{0}.", "“{0}”", "{1}"],
)
def test_the_token_may_come_as_people_paste_it(server, app, seat, form):
    broken = seat[:20].replace("_", "\\_") + "\r\n \u200b" + seat[20:]
    answer = Page(app.ask()).submit(server.http, form.format(seat, broken))
    onward = answer.headers["location"]
    assert (answer.status_code, onward.partition("?")[0]) == (303, CALLBACK)
    assert query_of(onward) | {"code": ""} == {"code": "", "state": "s 1&2", "iss": PUBLIC}
    assert seat not in onward


def test_a_slip_gets_the_form_again_without_what_was_typed(server, app, seat):
    again = Page(app.ask()).submit(server.http, seat[:-1])
    assert "no whole token" in again.text and seat[:-1] not in again.text
    assert Page(again).submit(server.http, seat).status_code == 303


def test_a_token_in_the_address_signs_nobody_in(app, seat):
    assert app.ask(seat=seat).status_code == 200


def test_cancelling_tells_the_client(app):
    (cancel,) = Page(app.ask()).all("a")
    assert query_of(cancel["href"]) == {"error": "access_denied", "state": "s 1&2", "iss": PUBLIC}


@pytest.mark.parametrize(
    "foreign",
    ["https://other.example/callback", CALLBACK + "/x", CALLBACK + "?a=1", "http://localhost/callback", "x"],
)
def test_a_foreign_redirect_gets_neither_a_code_nor_a_link(server, app, seat, foreign):
    for answer in (
        app.ask(redirect_uri=foreign),
        Page(app.ask()).submit(server.http, seat, redirect_uri=foreign),
    ):
        assert (answer.status_code, Page(answer).all("a"), Page(answer).all("form")) == (400, [], [])


@pytest.mark.parametrize(
    "fault",
    [
        {"code_challenge": None},
        {"code_challenge": ""},
        {"code_challenge_method": "plain"},
        {"response_type": "token"},
        {"resource": "https://other.example/mcp"},
    ],
)
def test_a_faulty_request_is_shown_and_goes_back_only_by_a_click(app, fault):
    answer = app.ask(**fault)
    (back,) = Page(answer).all("a")
    assert (answer.status_code, Page(answer).all("form")) == (400, [])
    assert {"error", "state", "iss"} <= set(query_of(back["href"]))


def test_a_program_on_the_device_may_change_its_port_and_nothing_else(server, seat):
    app = App(server.http, redirect_uris=["http://localhost:1234/cb?a=&b=1"])
    answer = Page(app.ask(redirect_uri="http://localhost:9/cb?a=&b=1")).submit(server.http, seat)
    assert answer.headers["location"].startswith("http://localhost:9/cb?a=&b=1&code=")
    assert app.ask(redirect_uri="http://localhost:1234/other?a=&b=1").status_code == 400


@pytest.mark.parametrize(
    ("redirect", "shown"),
    [
        ("https://chät.example/cb", "xn--cht-rla.example"),
        ("http://[::1]:7/cb", "a program on this device"),
        ("editor://claude.ai/cb", "the app that opens “editor:” links"),
    ],
)
def test_the_page_says_who_really_gets_the_seat(server, redirect, shown):
    assert f"<strong>{shown}</strong>" in App(server.http, redirect_uris=[redirect]).ask().text


def test_a_clients_words_stay_text(server, app):
    markup = '"><script>$body</script>'
    answer = App(server.http, client_name=f"{markup}\u202e\0\n x").ask(state=markup)
    page = Page(answer)
    assert f"{markup} x" in page.text
    assert [tag for tag, _ in page.tags] == [tag for tag, _ in Page(app.ask()).tags]
    assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
    assert Page(app.ask(client_id=markup)).all("script") == []


@pytest.mark.parametrize(
    ("wanted", "language", "button"),
    [("de-AT,en;q=0.5", "de", "Verbinden"), ("fr, de;q=0.8", "de", "Verbinden"), ("fr", "en", "Connect")],
)
def test_the_page_speaks_the_browsers_language(app, wanted, language, button):
    answer = app.ask({"Accept-Language": wanted})
    assert Page(answer).all("html") == [{"lang": language}]
    assert f">{button}</button>" in answer.text


def test_another_site_cannot_post_the_form(server, app, seat):
    fields = app.request(seat=seat)
    assert (
        server.http.post("/authorize", data=fields, headers={"Origin": "https://x.example"}).status_code
        == 403
    )


@pytest.mark.parametrize(
    "redirects",
    [
        ["http://chat.example/cb"],
        ["JavaScript:alert(1)"],
        ["data:text/html,x"],
        [CALLBACK + "#"],
        [CALLBACK, "https://claude.ai@other.example/"],
        [f"{CALLBACK}{n}" for n in range(11)],
    ],
)
def test_a_redirect_that_could_leak_a_code_is_not_registered(server, redirects):
    assert error_of(register(server.http, redirect_uris=redirects)) == (400, "invalid_redirect_uri")


def test_a_registration_is_small(server):
    assert error_of(register(server.http, client_name="x" * 101)) == (400, "invalid_client_metadata")
    assert register(server.http, software_id="x" * 17_000).status_code == 413


@pytest.mark.parametrize("path", ["/register", "/authorize", "/token", "/revoke"])
def test_nonsense_is_the_callers_fault(server, app, path):
    for request in (
        {"content": b"\xff{"},
        {"json": []},
        {"json": {"redirect_uris": None}},
        {"data": {"client_id": "\0"}},
        {"data": app.credentials, "files": {"grant_type": b"x", "token": b"x", "state": b"x"}},
        {"content": b"--x", "headers": {"Content-Type": "multipart/form-data; boundary=y"}},
        {"headers": {"Authorization": b"Basic \xff"}},
    ):
        assert server.http.post(path, **request).status_code in (400, 401), request


@pytest.mark.parametrize("typed", ["games.example", " HTTPS://Games.Example:443/ ", f"{PUBLIC}/mcp/"])
def test_the_public_url_has_one_spelling_and_is_an_allowed_host(typed):
    access = Access.at("127.0.0.1", public_url=typed)
    assert (access.public_url, access.hosts[-1], access.is_public) == (PUBLIC, "games.example", True)


@pytest.mark.parametrize(
    "typed",
    ["", "https://", "http://games.example", f"{PUBLIC}/games", f"{PUBLIC}?a", 'https://a"b', "ftp://x"],
)
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(CannotServe, match=r"--public-url .*https://"):
        Access.at("127.0.0.1", public_url=typed)


def test_without_a_public_url_there_is_no_oauth_and_a_client_that_tries_is_advised():
    with hosted(prepare=with_a_token) as server:
        assert server.post(None).headers["WWW-Authenticate"] == 'Bearer realm="rulekeeper"'
        assert server.http.get("/.well-known/oauth-authorization-server").status_code == 404
        advice = register(server.http).json()["error_description"]
    assert re.search("--public-url.*rulekeeper seats add", advice)


def test_a_trailing_slash_never_leads_to_plain_http(server, seat):
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    headers = {"Authorization": f"Bearer {seat}", "Accept": "application/json"}
    assert server.http.post("/mcp/", json=ping, headers=headers).json()["result"] == {}
    assert server.http.get("/table/?a=1").headers["location"] == "/table?a=1"


def test_a_client_in_docker_is_told_what_to_allow(server, seat):
    refusal = server.post(seat, Host="host.docker.internal:8000")
    assert refusal.status_code == 421
    assert "--allow-host host.docker.internal" in refusal.json()["error"]
