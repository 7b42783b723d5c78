"""Codes and tokens: what they open, and what ends them."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mcp_server.referee import Seat, open_store
from mcp_server.referee.seats import issue_token, token_digest
from mcp_server.store import sign_ins
from mcp_server.web.oauth import routes
from tests.databases import BACK_ENDS, fresh_location, run_sql
from tests.hosting.signing_in import (
    CALLBACK,
    PUBLIC,
    App,
    Page,
    error_of,
    granted,
    register,
    with_oauth,
)

GM = Seat("ada", "gm")
BAD_GRANT = (400, "invalid_grant")
MINUTE, HOUR, DAY = 60, 3600, 86400


@pytest.fixture(params=BACK_ENDS)
def location(request, tmp_path):
    with fresh_location(request.param, tmp_path) as place:
        yield place


@pytest.fixture
def server(location):
    with with_oauth(location) as server:
        yield server


@pytest.fixture
def app(server):
    return App(server.http)


@pytest.fixture
def seat(server):
    return server.token(GM)


@pytest.fixture
def wait(monkeypatch):
    now, waited = time.time, []
    monkeypatch.setattr(time, "time", lambda: now() + sum(waited))
    return waited.append


def status(server, tokens):
    return server.post(tokens["access_token"], "ping").status_code


def test_a_client_gets_the_seat_that_signed_it_in_and_the_fixed_token_still_works(server, app, seat):
    gm = app.sign_in(seat)["access_token"]
    server.call(gm, "open_campaign", campaign="crypt")
    assert server.store.names("ada") == ["crypt"]
    assert not server.call(seat, "roll_dice", dice="d6").get("isError")

    watcher = app.sign_in(server.token(Seat("ada", "spectator", "crypt")))["access_token"]
    assert not server.call(watcher, "get_state").get("isError")
    assert server.call(watcher, "roll_dice", dice="d6")["isError"]


def test_a_code_needs_its_verifier_its_client_and_its_redirect(server, app, seat):
    code = app.code(seat)
    assert error_of(app.redeem(code, code_verifier="x" * 43)) == BAD_GRANT
    assert error_of(app.redeem(code, code_verifier="")) == BAD_GRANT
    assert error_of(App(server.http).redeem(code, code_verifier=app.verifier)) == BAD_GRANT
    assert error_of(app.redeem(code, redirect_uri=CALLBACK + "2")) == (400, "invalid_request")
    assert status(server, granted(app.redeem(code))) == 200


def test_a_reused_code_is_refused_and_ends_what_it_gave(server, app, seat):
    code = app.code(seat)
    tokens = granted(app.redeem(code))
    assert error_of(app.redeem(code)) == BAD_GRANT
    assert (status(server, tokens), error_of(app.refresh(tokens))) == (401, BAD_GRANT)


def test_a_code_that_is_sent_many_times_at_once_counts_once(app, seat):
    with ThreadPoolExecutor(6) as threads:
        answers = threads.map(app.redeem, [app.code(seat)] * 6)
        assert sorted(answer.status_code for answer in answers) == [200, *[400] * 5]


def test_codes_last_five_minutes_access_an_hour_and_an_unused_sign_in_ninety_days(server, app, seat, wait):
    code, tokens = app.code(seat), app.sign_in(seat)
    wait(5 * MINUTE + 1)
    assert (error_of(app.redeem(code)), status(server, tokens)) == (BAD_GRANT, 200)
    wait(55 * MINUTE)
    refusal = server.post(tokens["access_token"])
    assert refusal.status_code == 401
    assert 'error="invalid_token"' in refusal.headers["WWW-Authenticate"]
    for _ in range(2):
        wait(89 * DAY)
        App(server.http)  # A registration clears out what has expired.
        tokens = granted(app.refresh(tokens))
        assert status(server, tokens) == 200
    wait(90 * DAY + 1)
    assert error_of(app.refresh(tokens)) == BAD_GRANT


def test_an_old_refresh_token_may_be_repeated_for_a_minute_and_then_ends_the_sign_in(server, app, seat, wait):
    first, elsewhere = app.sign_in(seat), app.sign_in(seat)
    lost, second = granted(app.refresh(first)), granted(app.refresh(first))
    assert len({each["refresh_token"] for each in (first, lost, second)}) == 3
    wait(MINUTE + 2)
    assert status(server, second) == 200
    assert error_of(app.refresh(first)) == BAD_GRANT
    assert (status(server, second), error_of(app.refresh(second))) == (401, BAD_GRANT)
    assert status(server, elsewhere) == 200


def test_a_repeated_refresh_does_not_make_two_lasting_lines_of_tokens(app, seat, wait):
    first = app.sign_in(seat)
    one, other = granted(app.refresh(first)), granted(app.refresh(first))
    granted(app.refresh(one))
    wait(HOUR)
    assert error_of(app.refresh(other)) == BAD_GRANT


@pytest.mark.parametrize("kind", ["access_token", "refresh_token"])
def test_revoking_either_token_ends_both_and_only_their_client_can(server, app, seat, kind):
    tokens = app.sign_in(seat)
    App(server.http).post("/revoke", token=tokens[kind])
    assert status(server, tokens) == 200
    assert app.post("/revoke", token=tokens[kind]).status_code == 200
    assert (status(server, tokens), error_of(app.refresh(tokens))) == (401, BAD_GRANT)
    assert server.post(seat).status_code == 200


@pytest.mark.parametrize("end", ["revoke the seat", "delete its campaign"])
def test_a_seat_takes_its_codes_and_tokens_with_it(server, app, seat, location, end):
    server.call(seat, "open_campaign", campaign="crypt")
    number, watcher = issue_token(server.store, Seat("ada", "spectator", "crypt"))
    tokens, code = app.sign_in(watcher), app.code(watcher)
    server.store.tokens.revoke(number) if end == "revoke the seat" else server.store.delete("ada", "crypt")
    assert status(server, tokens) == 401
    assert error_of(app.refresh(tokens)) == error_of(app.redeem(code)) == BAD_GRANT
    assert "was revoked" in Page(app.ask()).submit(server.http, watcher).text
    assert run_sql(location, "SELECT * FROM passes") == []


def test_no_secret_passes_for_another_kind(server, app, seat):
    code, tokens = app.code(seat), app.sign_in(seat)
    assert server.post(code).status_code == server.post(tokens["refresh_token"]).status_code == 401
    for other in (seat, code, tokens["access_token"]):
        assert error_of(app.refresh({"refresh_token": other})) == BAD_GRANT
    assert Page(app.ask()).submit(server.http, tokens["access_token"]).status_code == 400


def test_a_token_holds_for_one_resource(server, app, seat, location):
    foreign = "https://other.example/mcp"
    assert Page(app.ask(resource=foreign)).all("form") == []
    code = app.code(seat, resource="HTTPS://Games.Example:443/mcp/")
    assert error_of(app.redeem(code, resource=foreign)) == (400, "invalid_target")
    tokens = granted(app.redeem(code, resource=f"{PUBLIC}/mcp"))
    assert error_of(app.refresh(tokens, resource=f"{PUBLIC}/table")) == (400, "invalid_target")
    bearer = {"Authorization": f"Bearer {tokens['access_token']}"}
    assert server.http.get("/table/state", headers=bearer).status_code == 401
    with with_oauth(location, "https://other.example") as other:
        app.http = other.http
        assert (status(other, tokens), error_of(app.refresh(tokens))) == (401, BAD_GRANT)
    assert status(server, tokens) == 200


def test_each_step_may_reach_another_replica_or_follow_a_restart(location):
    with with_oauth(location) as server:
        seat, app = server.token(GM), App(server.http)
        page = Page(app.ask())
    with with_oauth(location) as one, with_oauth(location) as other:
        app.http = other.http
        code = page.submit(one.http, seat).next_request.url.params["code"]
        tokens = granted(app.redeem(code))
        assert status(one, tokens) == 200
    with with_oauth(location) as server:
        app.http = server.http
        assert status(server, tokens) == status(server, granted(app.refresh(tokens))) == 200


@pytest.mark.parametrize("method", ["client_secret_post", "client_secret_basic"])
def test_a_client_with_a_secret_must_show_it_and_the_store_holds_no_secret(server, seat, location, method):
    app = App(server.http, token_endpoint_auth_method=method)
    code = app.code(seat)
    for wrong in ("", "ö", token_digest(app.info["client_secret"])):
        assert error_of(app.redeem(code, client_secret=wrong)) == (401, "invalid_client")
    tokens = granted(app.redeem(code))
    fields = {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}
    granted(server.http.post("/token", data=fields, auth=tuple(app.credentials.values())))

    kept = str([run_sql(location, f"SELECT * FROM {table}") for table in ("clients", "sign_ins", "passes")])
    for secret in (seat, code, app.info["client_secret"], tokens["access_token"], tokens["refresh_token"]):
        assert secret[4:] not in kept


def test_strangers_push_out_only_clients_that_never_signed_in(server, app, seat, location, monkeypatch):
    monkeypatch.setattr(sign_ins, "IDLE_CLIENTS", 3)
    tokens, signed_out = app.sign_in(seat), App(server.http)
    signed_out.post("/revoke", token=signed_out.sign_in(seat)["access_token"])
    strangers = [App(server.http) for _ in range(6)]
    assert [each.ask().status_code for each in strangers] == [400, 400, 400, 200, 200, 200]
    assert error_of(strangers[0].refresh(tokens)) == (401, "invalid_client")
    assert status(server, granted(app.refresh(tokens))) == status(server, signed_out.sign_in(seat)) == 200
    assert run_sql(location, "SELECT COUNT(*) FROM clients") == [(5,)]


def test_a_seat_keeps_its_newest_sign_ins_and_each_its_newest_tokens(
    server, app, seat, location, monkeypatch
):
    monkeypatch.setattr(sign_ins, "SIGN_INS_PER_SEAT", 2)
    monkeypatch.setattr(sign_ins, "PASSES_PER_SIGN_IN", 4)
    neighbour = app.sign_in(server.token(GM))
    three = [app.sign_in(seat) for _ in range(3)]
    assert [status(server, each) for each in (neighbour, *three)] == [200, 401, 200, 200]
    tokens = three[-1]
    for _ in range(4):
        tokens = granted(app.refresh(tokens))
    assert run_sql(location, "SELECT COUNT(*) FROM passes") == [(3 + 3 + 4,)]


def test_registrations_are_rationed(monkeypatch):
    monkeypatch.setattr(routes, "REGISTRATIONS_PER_MINUTE", 2)
    with with_oauth() as server:
        answers = [register(server.http) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert 0 < int(answers[2].headers["Retry-After"]) <= 30


def test_a_store_that_fails_is_no_reason_to_sign_in_again(server, app, seat):
    tokens = app.sign_in(seat)
    server.store.close()
    for answer in (
        app.refresh(tokens),
        app.ask(),
        register(server.http),
        server.post(tokens["access_token"]),
    ):
        assert answer.status_code == 503
        assert server.store.place not in answer.text


def test_a_store_of_release_one_gets_sign_ins_and_keeps_every_row(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "release-1.0" / "rulekeeper.db", tmp_path)

    def rows():
        return [run_sql(tmp_path, f"SELECT * FROM {name}") for name in ("entries", "versions", "secrets")]

    before = rows()
    open_store(tmp_path).close()
    assert run_sql(tmp_path, "SELECT format FROM rulekeeper") == [(1,)]
    with with_oauth(str(tmp_path)) as server:
        token = App(server.http).sign_in(server.token(Seat(server.store.owners()[0], "gm")))["access_token"]
        assert server.call(token, "get_state")["structuredContent"]["characters"]
    assert all(before) and rows() == before
    assert [path.name for path in tmp_path.glob("*.bak")] == ["rulekeeper.db.format-1.bak"]
