"""The table view's routes on the HTTP server, against every kind of seat."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from mcp_server.referee import Seat
from mcp_server.web.table import watcher
from tests.game import Game
from tests.hosting.hosted import hosted
from tests.table.cast import CHASE, ISKA, RUUN, THUG, fight, reacting

SEATS = {
    "gm": Seat("local", "gm"),
    "ruun": Seat("local", "player", "test", {"c1"}),
    "iska": Seat("local", "player", "test", {"c2"}),
    "spectator": Seat("local", "spectator", "test"),
    "stranger": Seat("someone else", "gm"),
}


class Table:
    def __init__(self, server):
        self.http = server.http
        self.game = Game(RUUN, ISKA, reacting(THUG, "parry"), store=server.store)
        self.game.call("set_scene", **fight(Ruun=0, Iska=2, Thug=3))
        self.headers = {name: {"Authorization": f"Bearer {server.token(s)}"} for name, s in SEATS.items()}

    def get(self, seat, route="state", **query):
        return self.http.get(f"/table/{route}", params=query, headers=self.headers.get(seat))

    def state(self, seat, **query):
        return self.get(seat, **query).raise_for_status().json()

    def call(self, seat, tool, **arguments):
        body = {"tool": tool, "arguments": arguments}
        return self.http.post("/table/call", json=body, headers=self.headers.get(seat))


@pytest.fixture
def table(tmp_path):
    with hosted(str(tmp_path)) as server:
        yield Table(server)


@pytest.mark.parametrize(
    ("seat", "reads", "acts"),
    [
        ("gm", 200, 200),
        ("ruun", 200, 200),
        ("iska", 200, 422),
        ("spectator", 200, 422),
        ("stranger", 404, 422),
        ("nobody", 401, 401),
    ],
)
def test_each_seat_reads_and_acts_within_its_rights(table, seat, reads, acts):
    assert [table.get(seat, route, before=3).status_code for route in ("state", "log")] == [reads] * 2
    assert table.call(seat, "resolve_action", campaign="test", actor="Ruun").status_code == acts
    assert ("pending" in table.game.call("get_state")) == (acts == 200)


@pytest.mark.parametrize(("seat", "sees"), [("gm", True), ("ruun", False), ("spectator", False)])
def test_only_the_gm_sees_an_npcs_hit_points_and_secret_notes(table, seat, sees):
    table.game.call("apply_damage", target="Thug", amount="1")
    table.game.call("note", text="The baron is a ghoul.", secret=True)
    for answer in (table.state(seat), table.get(seat, "log", before=99).json()):
        sent = json.dumps(answer | {"version": None})
        assert ("7390" in sent, "baron" in sent) == (sees, sees)


def test_the_log_tells_players_of_a_chosen_seed_and_of_dice_thrown_by_hand(table):
    assert table.state("spectator")["log"][-1]["tell"] == [
        "Options: dice thrown by hand: all.",
        "The GM chose the seed and can foretell the dice.",
    ]


def turn(state):
    return [offer for offer in state.get("offers", ()) if offer["kind"] == "act"]


def colours(inputs):
    return [option["value"] for each in inputs if each["kind"] == "counts" for option in each["options"]]


def test_only_the_player_who_is_up_is_offered_a_turn(table):
    offered = {seat for seat in ("gm", "ruun", "iska", "spectator") if turn(table.state(seat))}
    assert offered == {"ruun"}


@pytest.mark.parametrize("scene", [None, CHASE])
def test_the_rules_accept_every_action_and_colour_that_a_turn_offers(table, scene):
    bow = {"name": "yew bow", "damage": "1d10", "delay": 8, "range": 12, "tags": ["bow"]}
    table.game.update("Ruun", add_gear=[bow, {"name": "dart", "damage": "1d4", "tags": ["thrown"]}])
    if scene:
        table.game.call("set_scene", scene="free")
        table.game.call("set_scene", **scene)
    actions = turn(table.state("ruun"))
    assert len(actions) >= 5
    for offer in actions:
        inputs = offer.get("inputs", ())
        needed = {
            each["argument"]: each["options"][0]["value"] if "options" in each else each["least"]
            for each in inputs
            if each["least"] > 0
        }
        for colour in colours(inputs):
            deed = offer["arguments"] | needed | {"odds_only": True}
            answer = table.call("ruun", offer["tool"], **deed, combat_dice={colour: 1})
            assert answer.status_code == 200 or "would give away" in answer.text, (offer, answer.text)


def test_the_rules_accept_every_colour_that_a_defence_offers(table):
    table.game.update("Ruun", add_gear=["shield"])
    table.game.play("resolve_action", {20: [2]}, actor="Thug", target="Ruun", ruling="he is quicker")
    (choices,) = table.state("ruun")["question"]["answer"]["inputs"]
    offered = {option["value"]: colours(option.get("inputs", ())) for option in choices["options"]}
    for defence in ("parry", "dodge", "block"):
        for colour in ("blue", "black", "yellow", "white", "orange"):
            answer = table.call("ruun", "choose", choices=[defence], combat_dice={colour: 1}, odds_only=True)
            assert (answer.status_code == 200) == (colour in offered[defence])


def test_a_players_odds_are_of_their_own_check_and_tell_nothing_of_the_defence(table):
    (odds,) = table.call("ruun", "resolve_action", odds_only=True).json()["odds"]
    assert odds["exact"] == {"success": "3/4", "failure": "1/4"}


def test_a_player_gets_no_odds_of_a_contest_with_an_npc_but_those_of_their_own_check(table):
    table.game.call("set_scene", scene="free")
    table.game.call("set_scene", **CHASE)
    feint = {"actor": "Ruun", "action": "feint_direction", "odds_only": True}
    own, contest = (table.call(seat, "resolve_action", **feint).json()["chances"] for seat in ("ruun", "gm"))
    assert {bar["name"]: bar["exact"] for bar in own} == {"Success": "1/2", "Failure": "1/2"}
    assert "tie" in [bar["outcome"] for bar in contest]


def test_a_waiting_page_gets_only_the_new_entries(table):
    known = table.state("ruun")["version"]
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(table.state, "ruun", known=known)
        number = table.game.call("note", text="It rains.")["entry"]
        news = waiting.result(timeout=15)
    assert news["continues"]
    assert [(entry["entry"], entry["reason"]) for entry in news["log"]] == [(number, "It rains.")]


def test_after_midnight_the_page_says_which_night_it_is(table):
    table.game.call("set_scene", scene="free")
    table.game.call("advance", hours=20)
    assert table.state("ruun")["story"]["date"] == "Night from day 1 to 2, 02:00"


def test_with_no_news_the_wait_ends_with_the_same_version(table, monkeypatch):
    monkeypatch.setattr(watcher, "LONGEST_WAIT", 0.1)
    known = table.state("ruun")["version"]
    assert table.state("ruun", known=known) == {"version": known}


@pytest.mark.parametrize("known", ["2-0123456789abcdef", "99-x", "-", "²-x", "9" * 5000])
def test_a_version_of_another_history_gets_the_log_anew(table, known):
    state = table.state("ruun", known=known)
    assert (state["continues"], len(state["log"])) == (False, 3)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"\xff", 400),
        (b"[" * 9000, 400),
        (b'{"tool": "choose", "arguments": []}', 400),
        (b'{"tool": "undo", "arguments": {"reason": "x"}}', 400),
        (b" " * 20_000, 413),
    ],
    ids=["empty", "no text", "deep", "list", "other tool", "large"],
)
def test_a_malformed_call_is_refused(table, body, status):
    assert table.http.post("/table/call", content=body, headers=table.headers["gm"]).status_code == status


@pytest.mark.parametrize("before", ["", "x", "-1", "9" * 30])
def test_the_log_needs_an_entrys_number(table, before):
    assert "`before`" in table.get("ruun", "log", before=before).json()["error"]
