"""Every tool, resource and route, over HTTP, against every kind of seat and against another owner's."""

import re

import pytest

from benchmarks.hosts import unbroken_records
from mcp_server.referee import Referee, Refusal, Seat, gate, open_store
from mcp_server.referee.rulebook import built_in
from mcp_server.referee.seats import Grant
from mcp_server.tools.resources import template_list
from tests.hosting.hosted import hosted
from tests.prepared import copy_into

SEED = "the unrevealed seed"
SEATS = {
    "gm": Seat("host", "gm"),
    "table_gm": Seat("host", "gm", "crypt"),
    "player": Seat("host", "player", "crypt", {"c1"}),
    "other_player": Seat("host", "player", "crypt", {"c2"}),
    "spectator": Seat("host", "spectator", "crypt"),
    "other_tables_gm": Seat("host", "gm", "tower"),
    "other_tables_player": Seat("host", "player", "tower", {"c1"}),
    "other_owner": Seat("rival", "gm"),
    "other_owners_player": Seat("rival", "player", "keep", {"c1"}),
}
GMS = {"gm", "table_gm"}
ACTORS = GMS | {"player"}
TABLE = ACTORS | {"other_player", "spectator"}

ADA = {"name": "Ada", "kind": "pc", "hp": 40, "gear": [{"name": "axe", "damage": "d6", "tags": ["close"]}]}
CAST = [ADA, ADA | {"name": "Bo"}, ADA | {"name": "Ogre", "kind": "npc", "hp": 517}]
ASKS_ADA = [("roll_dice", {"actor": "Ada", "dice": "d6"})]


def fight(rules, field, ada, ogre):
    order = [{"name": "Ada", field: ada}, {"name": "Ogre", field: ogre}]
    return "set_scene", {"scene": "fight", "rules": rules, "participants": order}


ADA_IS_UP = [fight("initiative", "counter", 1, 5)]
NATURAL_20 = [
    fight("d20", "initiative", 9, 1),
    ("roll_d20", {"actor": "Ada", "roll": "attack", "target": "Ogre"}),
    ("choose", {"faces": [20]}),
]

# Who may call it, with which arguments, after which calls of the GM.
DECIDED = {
    "trigger_move": (ACTORS, {"actor": "Ada", "move": "defy_danger", "stat": "dex"}, []),
    "resolve_action": (ACTORS, {"actor": "Ada", "target": "Ogre"}, ADA_IS_UP),
    "roll_d20": (ACTORS, {"actor": "Ada", "roll": "save", "name": "will"}, []),
    "apply_called_shot": (ACTORS, {"location": "hand"}, NATURAL_20),
    "spend_rescue_dice": (ACTORS, {"actor": "Ada", "use": "hint"}, []),
    "roll_dice": (ACTORS, {"actor": "Ada", "dice": "d6"}, []),
    "choose": (ACTORS, {"faces": [4]}, ASKS_ADA),
    "apply_damage": (GMS, {"target": "Ada", "amount": "1"}, []),
    "add_characters": (GMS, {"characters": [ADA | {"name": "Cy"}]}, []),
    "update_character": (GMS, {"name": "Ada", "reason": "loot", "add_gear": ["rope"]}, []),
    "set_scene": (GMS, {"scene": "free"}, []),
    "advance": (GMS, {"minutes": 5}, []),
    "note": (GMS, {"text": "It rains"}, []),
    "tick_clock": (GMS, {"name": "Flood", "size": 4}, []),
    "roll_table": (GMS, {"table": "yes_no", "reason": "Does it rain?"}, []),
    "undo": (GMS, {"reason": "a slip"}, []),
    "open_campaign": (GMS, {"language": "de"}, []),
    "get_state": (TABLE, {}, []),
    "look_up": (TABLE, {"query": "rescue dice"}, []),
}
HINT = {"tool": "spend_rescue_dice", "arguments": {"campaign": "crypt", "actor": "Ada", "use": "hint"}}
TABLE_ROUTES = {
    "/table/state": ("GET", {"params": {"campaign": "crypt"}}),
    "/table/log": ("GET", {"params": {"campaign": "crypt", "before": 99}}),
    "/table/call": ("POST", {"json": HINT}),
}


def open_tables(referee):
    for owner, campaign in (("host", "crypt"), ("host", "tower"), ("rival", "keep")):
        gm, named = Seat(owner, "gm"), {"campaign": campaign}
        referee.new_seed = lambda: SEED
        referee.call("open_campaign", named | {"options": {"table_dice": "all"}}, seat=gm)
        cast = CAST if campaign == "crypt" else [ADA | {"name": "Zed"}]
        referee.call("add_characters", named | {"characters": cast}, seat=gm)


@pytest.fixture(scope="module")
def tables():
    with open_store(":memory:") as store:
        open_tables(Referee(store))
        yield store


@pytest.fixture
def server(tables):
    with hosted(prepare=lambda referee: copy_into(referee.store, tables)) as server:
        server.referee.new_seed = lambda: SEED
        yield server


def entries(server):
    return {info.name: info.entries for info in server.store.campaigns("host")}["crypt"]


def test_who_may_call_is_decided_for_every_tool():
    assert sorted(DECIDED) == sorted(built_in().tool_names.ids)


@pytest.mark.parametrize("kind", SEATS)
@pytest.mark.parametrize("tool", built_in().tool_names.ids)
def test_a_tool_reaches_a_campaign_only_from_the_seats_that_may_call_it(server, tool, kind):
    allowed, arguments, lead_up = DECIDED[tool]
    for earlier, given in lead_up:
        server.referee.call(earlier, given, seat=SEATS["table_gm"])
    before = entries(server)
    result = server.call(server.token(SEATS[kind]), tool, campaign="crypt", **arguments)
    makes_its_own = (kind, tool) == ("other_owner", "open_campaign")
    assert result.get("isError", False) == (kind not in allowed and not makes_its_own), result
    assert entries(server) - before == (kind in allowed and allowed != TABLE)
    assert SEED not in str(result)
    assert kind in GMS or not re.search(r"\b517\b", str(result))
    assert kind in TABLE or "Ogre" not in str(result)


@pytest.mark.parametrize("kind", ["gm", "player", "spectator"])
def test_a_seat_is_offered_just_the_tools_that_it_may_call(server, kind):
    listed = server.ask(server.token(SEATS[kind]), "tools/list")["result"]["tools"]
    allowed = {tool for tool, (seats, _, _) in DECIDED.items() if kind in seats} | {"open_campaign"}
    assert {tool["name"] for tool in listed} == allowed
    assert any("ruling" in tool["inputSchema"]["properties"] for tool in listed) == (kind == "gm")


@pytest.mark.parametrize("kind", SEATS)
@pytest.mark.parametrize("template", [each.uri_template for each in template_list()])
def test_a_resource_is_read_only_from_its_own_table(server, template, kind):
    address = template.format(campaign="crypt", name="Ogre", query="rescue%20dice")
    answer = server.ask(server.token(SEATS[kind]), "resources/read", uri=address)
    assert ("result" in answer) == (kind in TABLE)
    assert SEED not in str(answer)
    assert kind in GMS or "517" not in str(answer)


@pytest.mark.parametrize("kind", SEATS)
def test_lists_and_completions_name_only_what_the_seat_reaches(server, kind):
    seat, token = SEATS[kind], server.token(SEATS[kind])
    reached = {"gm": {"crypt", "tower"}, "other_owner": {"keep"}}.get(kind, {seat.campaign})

    def completed(name):
        ref = {"type": "ref/resource", "uri": "rulekeeper://campaign/{campaign}/sheet/{name}"}
        asked = {"argument": {"name": name, "value": ""}, "context": {"arguments": {"campaign": "crypt"}}}
        return server.ask(token, "completion/complete", ref=ref, **asked)["result"]["completion"]["values"]

    campaigns = server.call(token, "open_campaign")["structuredContent"]["campaigns"]
    listed = server.ask(token, "resources/list")["result"]["resources"]
    addresses = [each["uri"] for each in listed if each["uri"].startswith("rulekeeper://campaign/")]
    assert {each["name"] for each in campaigns} == set(completed("campaign")) == reached
    assert {address.split("/")[3] for address in addresses} == reached
    assert completed("name") == (["Ada", "Bo", "Ogre"] if kind in TABLE else [])


def test_who_may_use_it_is_decided_for_every_route(server):
    open_to_all = {"/health", "/table", "/register"}  # Without OAuth, the last only gives advice.
    assert {route.path for route in server.http.app.routes} == {"/mcp", *open_to_all, *TABLE_ROUTES}


@pytest.mark.parametrize("kind", SEATS)
@pytest.mark.parametrize("route", TABLE_ROUTES)
def test_a_route_of_the_table_view_serves_a_seat_only_its_own_table(server, route, kind):
    server.referee.call("apply_damage", {"target": "Ogre", "amount": "1"}, seat=SEATS["table_gm"])
    method, more = TABLE_ROUTES[route]
    bearer = {"Authorization": f"Bearer {server.token(SEATS[kind])}"}
    response = server.http.request(method, route, headers=bearer, **more)
    if method == "POST":
        assert response.status_code == (200 if kind in ACTORS else 422)
        assert entries(server) == 3 + (kind in ACTORS)
    else:
        assert ("Ogre" in response.text) == (kind in TABLE)
    assert SEED not in response.text
    assert kind in GMS or not re.search(r"\b517\b", response.text)


@pytest.mark.parametrize("route", ["/mcp", *TABLE_ROUTES])
def test_no_route_with_a_game_behind_it_answers_a_stranger(server, route):
    method, more = TABLE_ROUTES.get(route, ("POST", {"json": {}}))
    bearer = {"Authorization": f"Bearer {server.token(SEATS['gm'])}"}

    def status(headers):
        return server.http.request(method, route, headers=headers, **more).status_code

    assert status({}) == 401
    assert status(bearer | {"Host": "other.example"}) == 421
    assert status(bearer | {"Origin": "https://other.example"}) == 403
    server.store.tokens.revoke(1)
    assert status(bearer) == 401


@pytest.mark.parametrize("route", ["/health", "/table"])
def test_the_open_routes_are_the_same_for_everyone(server, route):
    bearers = [{"Authorization": f"Bearer {server.token(seat)}"} for seat in SEATS.values()]
    answers = [server.http.get(route, headers=headers) for headers in [{}, *bearers]]
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}


@pytest.mark.parametrize("method", ["initialize", "ping", "tools/list", "prompts/list", "resources/list"])
def test_without_a_token_no_method_answers(server, method):
    server.token(SEATS["gm"])
    assert server.post(None, method).status_code == 401


@pytest.fixture
def referee():
    referee = Referee(open_store(":memory:"))
    open_tables(referee)
    return referee


def refusal(referee, kind, tool, /, **arguments):
    with pytest.raises(Refusal) as refused:
        referee.call(tool, arguments, seat=SEATS[kind])
    return str(refused.value)


def test_a_campaign_out_of_reach_is_refused_like_one_that_does_not_exist(referee):
    for kind in ("other_owner", "other_tables_gm", "other_tables_player"):
        real, made_up = (refusal(referee, kind, "get_state", campaign=name) for name in ("crypt", "crept"))
        assert real == made_up.replace("crept", "crypt")


@pytest.mark.parametrize("kind", ["table_gm", "player", "spectator"])
def test_a_seat_at_one_table_opens_no_other(referee, kind):
    assert "Known: crypt." in refusal(referee, kind, "open_campaign", campaign="new")
    assert referee.store.names("host") == ["crypt", "tower"]


@pytest.mark.parametrize(
    "more",
    [
        {"ruling": "I say so"},
        {"Bonus": "2", "reason": "I am great"},
        {"bonus": 2, "odds_only": True},
        {"situation": "unnoticed"},
    ],
)
def test_a_player_gives_no_ruling_bonus_or_situation(referee, more):
    assert "Only the GM" in refusal(referee, "player", "resolve_action", target="Ogre", **more)


@pytest.mark.parametrize("actor", ["Bo", "Ogre", "Ada, Bo", "party", "og"])
def test_a_player_acts_for_nobody_else(referee, actor):
    assert "Give `actor`: Ada" in refusal(
        referee, "player", "roll_d20", actor=actor, roll="save", name="will"
    )


def test_a_player_cannot_take_a_foes_turn_away_by_acting_early(referee):
    gm, blow = SEATS["table_gm"], {"roll": "attack", "target": "Ogre"}
    referee.call(*fight("d20", "initiative", 1, 9), seat=gm)
    assert "not Ada's turn" in refusal(referee, "player", "roll_d20", **blow)
    referee.call("roll_d20", {"actor": "Ogre", "roll": "standard"}, seat=gm)
    assert referee.call("roll_d20", blow, seat=SEATS["player"]).data["pending"]["dice"] == [20]


def test_a_seat_does_not_get_the_npc_that_inherits_an_undone_characters_id(referee):
    referee.call("undo", {"reason": "another cast"}, seat=SEATS["table_gm"])
    referee.call("add_characters", {"characters": CAST[::-1]}, seat=SEATS["table_gm"])
    referee.call("roll_dice", {"actor": "Ogre", "dice": "d6"}, seat=SEATS["table_gm"])
    assert "not this seat's" in refusal(referee, "player", "choose", faces=[1])
    assert "own characters" in refusal(referee, "player", "roll_dice", actor="Ogre", dice="d6")


def test_a_player_with_one_character_need_not_name_it(referee):
    assert referee.call("roll_dice", {"dice": "d6"}, seat=SEATS["player"]).data["pending"]["actor"] == "Ada"


@pytest.mark.parametrize("asked", [{}, {"actor": "Ogre"}, {"actor": "Bo"}])
@pytest.mark.parametrize("named", [{}, {"actor": "Ada"}])
def test_a_player_answers_no_question_of_anothers(referee, asked, named):
    referee.call("roll_dice", {"dice": "d6", **asked}, seat=SEATS["table_gm"])
    assert "not this seat's" in refusal(referee, "player", "choose", faces=[6], **named)


def test_a_players_answer_sent_twice_is_a_repeat_though_its_question_is_gone(referee):
    referee.call("roll_dice", {"dice": "d6"}, seat=SEATS["player"])
    referee.call("choose", {"faces": [4], "seen": 3}, seat=SEATS["player"])
    referee.call("roll_dice", {"dice": "d6"}, seat=SEATS["other_player"])
    assert referee.call("choose", {"faces": [4], "seen": 3}, seat=SEATS["player"]).data["repeat"]
    assert "repeat" not in referee.call("choose", {"faces": [4], "seen": 3}, seat=SEATS["other_player"]).data


def test_an_entry_records_the_seat_that_made_it(server):
    server.call(server.token(SEATS["player"]), "roll_dice", dice="d6")
    made_by = unbroken_records(server.store, "host", "crypt")[3].seat
    assert made_by == Grant(role="player", characters=["c1"], token=1)


def test_an_owner_with_the_most_campaigns_plays_on_but_opens_no_more(referee, monkeypatch):
    monkeypatch.setattr(gate, "MOST_CAMPAIGNS", 2)
    assert "at most 2 campaigns" in refusal(referee, "gm", "open_campaign", campaign="third")
    assert referee.call("open_campaign", {"campaign": "crypt"}, seat=SEATS["gm"]).data["entry"] == 2
    assert referee.call("open_campaign", {"campaign": "second"}, seat=SEATS["other_owner"]).data["entry"] == 1
