import json
import logging
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from mcp_server.referee import LOCAL_GM, Seat
from mcp_server.web.access import Access, CannotServe
from mcp_server.web.logs import JsonLines
from mcp_server.web.rates import RateLimit
from tests.databases import run_sql
from tests.hosting.hosted import ACCEPT, hosted, with_a_token

MODERN = {"MCP-Protocol-Version": "2026-07-28"}


@pytest.fixture
def server():
    with hosted() as server:
        yield server


@pytest.fixture
def log(caplog):
    caplog.set_level(logging.INFO, "rulekeeper")
    caplog.handler.setFormatter(JsonLines())
    return caplog


def test_on_loopback_a_store_without_tokens_is_the_local_gms(server):
    assert not server.call(None, "roll_dice", dice="d6").get("isError")
    assert server.store.names("local") == ["main"]


def test_the_first_token_closes_the_server_and_revoking_it_does_not_open_it(server):
    token = server.token(LOCAL_GM)
    assert server.post(token).status_code == 200
    server.store.tokens.revoke(1)
    assert [server.post(each).status_code for each in (token, None)] == [401, 401]


@pytest.mark.parametrize("header", ["Bearer rk_wrong", "Bearer", "Bearer ", "Basic YTpi", ""])
def test_a_wrong_token_is_refused_even_where_none_is_needed(server, header):
    response = server.post(None, Authorization=header)
    assert response.status_code == 401
    assert response.headers["WWW-Authenticate"].startswith("Bearer")
    assert "rulekeeper seats add" in response.json()["error"]


def test_a_token_may_be_pasted_with_spaces_and_a_lower_case_scheme(server):
    assert server.post(None, Authorization=f"bearer  {server.token(LOCAL_GM)} ").status_code == 200


def test_a_token_whose_grant_cannot_be_read_opens_nothing(tmp_path):
    with hosted(str(tmp_path)) as server:
        token = server.token(LOCAL_GM)
        run_sql(tmp_path, "UPDATE tokens SET granted = '{}'")
        assert server.post(token).status_code == 401


@pytest.mark.parametrize(
    ("address", "hosts"), [("0.0.0.0", []), ("::", []), ("192.0.2.7", []), ("127.0.0.1", ["games.example"])]
)
def test_a_server_that_others_could_reach_does_not_start_without_tokens(address, hosts):
    with pytest.raises(CannotServe, match="seats add"), hosted(access=Access.at(address, hosts)):
        pass


@pytest.mark.parametrize("era", [{}, MODERN])
@pytest.mark.parametrize("address", ["127.0.0.1", "0.0.0.0"])
def test_host_origin_and_token_are_checked_on_every_address(address, era):
    with hosted(access=Access.at(address, ["games.example"]), prepare=with_a_token) as server:
        token = server.token(LOCAL_GM)
        assert server.post(token, Host="other.example", **era).status_code == 421
        assert server.post(token, Host="games.example.other.example", **era).status_code == 421
        assert server.post(token, Origin="https://other.example", **era).status_code == 403
        assert server.post(token, Origin="null", **era).status_code == 403
        assert server.post(None, Host="games.example", **era).status_code == 401


@pytest.mark.parametrize("written", ["games.example", "Games.Example:8443", "https://games.example/"])
def test_an_allowed_name_is_served_with_any_port(written):
    access = Access.at("0.0.0.0", [written], ["https://Chat.example/"])
    with hosted(access=access, prepare=with_a_token) as server:
        token = server.token(LOCAL_GM)
        assert server.post(token, Host="games.example", Origin="https://games.example").status_code == 200
        assert server.post(token, Host="games.example:81", Origin="https://chat.example").status_code == 200


@pytest.mark.parametrize("names", [{"hosts": ["*"]}, {"origins": ["*"]}, {"origins": ["https://*"]}])
def test_no_wildcard_switches_a_check_off(names):
    with pytest.raises(CannotServe, match="takes one"):
        Access.at("0.0.0.0", **names)


def test_health_needs_no_token_or_known_host_and_tells_nothing_else(server):
    server.token(LOCAL_GM)
    assert server.http.get("/health", headers={"Host": "192.0.2.7"}).json() == {"status": "ok"}


def test_a_failing_store_shows_in_health_and_its_place_stays_private(tmp_path):
    with hosted(str(tmp_path)) as server:
        token = server.token(LOCAL_GM)
        run_sql(tmp_path, "DROP TABLE secrets")
        failed = server.call(token, "roll_dice", dice="d6")
        run_sql(tmp_path, "DROP TABLE tokens")
        answers = [server.http.get("/health"), server.post(token)]
    assert failed["isError"]
    assert [answer.status_code for answer in answers] == [503, 503]
    assert str(tmp_path) not in str([failed, *(answer.text for answer in answers)])


def test_a_body_past_one_mebibyte_is_refused_whether_announced_or_streamed(server):
    headers = ACCEPT | {"Content-Type": "application/json"}
    ping = b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}'
    assert server.http.post("/mcp", content=ping.ljust(2**20), headers=headers).status_code == 200
    announced = server.http.post("/mcp", content=ping.ljust(2**20 + 1), headers=headers)
    streamed = server.http.post("/mcp", content=iter([ping, b" " * 2**20]), headers=headers)
    assert (announced.status_code, streamed.status_code) == (413, 413)
    assert "1,048,576" in announced.json()["error"]


@pytest.mark.parametrize("era", [{}, MODERN])
@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 100_000], ids=range(5))
def test_a_body_that_is_no_request_gets_400(server, body, era):
    headers = ACCEPT | {"Content-Type": "application/json"} | era
    assert server.http.post("/mcp", content=body, headers=headers).status_code == 400


def test_a_seat_past_its_rate_is_told_to_wait_and_others_are_not():
    with hosted(access=Access(requests_per_minute=2)) as server:
        eager, other = server.token(LOCAL_GM), server.token(LOCAL_GM)
        roll = {"name": "roll_dice", "arguments": {"dice": "d6"}}
        answers = [server.post(token, "tools/call", roll) for token in (eager, eager, eager, other)]
        assert [answer.status_code for answer in answers] == [200, 200, 429, 200]
        assert 1 <= int(answers[2].headers["Retry-After"]) <= 30
        assert server.store.campaigns("local")[0].entries == 1 + 3


def test_the_rate_refills_evenly_and_saves_up_no_more_than_a_minute():
    now = [0.0]
    rate = RateLimit(3, lambda: now[0])
    assert [rate.wait("a") for _ in range(4)] == [0, 0, 0, 20]
    now[0] = 20
    assert [rate.wait("a") for _ in range(2)] == [0, 20]
    now[0] = 10_000
    assert [rate.wait("a") for _ in range(4)] == [0, 0, 0, 20]


def test_a_call_that_waits_does_not_hold_up_the_others(tmp_path):
    with hosted(str(tmp_path)) as server, ThreadPoolExecutor(1) as pool:
        server.call(None, "roll_dice", dice="d6")
        waiting, release, seed = threading.Event(), threading.Event(), server.referee.new_seed

        def slow_seed():
            waiting.set()
            assert release.wait(60)
            return seed()

        server.referee.new_seed = slow_seed
        slow = pool.submit(server.call, None, "open_campaign", campaign="slow")
        assert waiting.wait(60)
        assert not server.call(None, "get_state").get("isError")
        release.set()
        assert not slow.result().get("isError")


def test_each_request_is_one_line_of_json_whatever_a_caller_writes(server, log):
    token, forged = server.token(Seat("ada", "gm")), 'x\x1b[2J"}\n{"event":"forged'
    server.call(token, "open_campaign", campaign=forged)
    server.call(token, forged)
    server.http.get("/%0A%7B%22event%22:%22forged%22%7D")
    lines = [json.loads(line) for line in log.text.splitlines()]
    assert [line["event"] for line in lines] == ["request"] * 3
    assert lines[0].items() >= {"owner": "ada", "token": 1, "tool": "open_campaign", "entry": 1}.items()
    assert (lines[1]["refused"], lines[2]["status"]) == (True, 404)
    assert "\x1b" not in log.text


def test_the_log_holds_no_token_seed_or_note_even_when_a_call_crashes(server, log):
    token = server.token(LOCAL_GM)
    server.call(token, "open_campaign", campaign="c", seed="canary seed")
    server.call(token, "note", text="canary note", secret=True)
    server.post(token, "tools/call", {"name": ["canary tool"]})
    server.post("rk_canary", Host="canary.example")
    server.http.get(f"/mcp?token={token}")
    server.referee.new_seed = lambda: int("canary crash")
    assert server.call(token, "open_campaign", campaign="d")["isError"]
    assert '"error":"ValueError"' in log.text
    assert "canary" not in log.text
    assert token not in log.text
