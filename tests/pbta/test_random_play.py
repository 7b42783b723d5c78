"""Seeded random games of moves: what must hold whatever is called, offered or watched."""

import random

import pytest

from mcp_server.referee import LOCAL_GM, Referee, Refusal, Seat, open_store
from mcp_server.referee.engine import look_at
from mcp_server.referee.offers import offered
from mcp_server.tools.listing import tool_list
from mcp_server.tools.result_schema import Result
from tests.archive.conftest import shell  # noqa: F401
from tests.dungeon_world.test_offers import filled
from tests.hosting import watched
from tests.pbta.crew import ADA, BO, FERRY, WIGHT, Crew
from tests.random_calls import JUNK
from tests.sweeps import sampled
from tests.test_properties import attempt, snapshot

ARGUMENTS = {tool["name"]: sorted(tool["inputSchema"]["properties"]) for tool in tool_list(["pbta"])}
MOVES = ["hold course", "fend off", "sound the water", "talk", "lend a hand", "warm up", "old hand", "sing"]
CUSTOM = [
    {"roll": "any", "hit": {"aid": -2}, "miss": {"harm": "1d4", "to": "party"}},
    {"roll": "oil", "hit": {"pick": 2, "chooser": "gm"}, "options": [{"heal": "1d4"}, {"hold": "1d3"}]},
    {"done": {"condition": "soaked", "to": "target", "ongoing": 1, "against": True}},
]


def random_call(chance, state):
    one, pending = chance.choice, state.get("pending")
    if pending and chance.random() < 0.7:
        if "dice" in pending:
            return "choose", {"faces": [chance.randint(1, sides) for sides in pending["dice"]]}
        return "choose", {"choices": [each["id"] for each in pending["options"]][-pending.get("pick", 1) :]}
    (actor, other), anyone = chance.sample(["Ada", "Bo"], 2), one(["Ada", "Bo", "Wight"])
    move = {"actor": one([actor] * 5 + ["party"]), "move": one(MOVES), "target": one([other, "Wight", None])}
    move |= {"stat": one([None, None, "grit", "wits"]), "situation": one([[], [], ["advantage"]])}
    change = {"field": one(["harm", "oil", "xp", "grit", "max_harm"]), "value": one(["+1", "-1", "1", "+4"])}
    tool, arguments = one(
        [
            *[("trigger_move", move)] * 8,
            ("trigger_move", move | {"move": "sing", "custom": one(CUSTOM)}),
            ("trigger_move", {"actor": actor, "move": "lend a hand", "target": other}),
            ("choose", {"actor": actor, "move": "sound the water", "choices": [one(["below", "channel"])]}),
            ("spend_rescue_dice", {"actor": actor, "use": one(["boost", "boost", "heal", "armor"])}),
            ("apply_damage", {"target": anyone, "amount": one(["2", "1d6"]), "heal": one([True, False])}),
            ("update_character", {"name": anyone, "reason": "r", "set": change}),
            ("set_scene", {"scene": one(["fight", "free"])}),
            ("advance", {one(["rounds", "hours"]): 1}),
            ("look_up", {"query": one(MOVES)}),
        ]
    )
    if chance.random() < 0.15:
        arguments = arguments | {one(ARGUMENTS[tool]): one(JUNK)}
    return tool, arguments


def start(number, store=None):
    referee = Referee(store or open_store(":memory:"))
    options = {"table_dice": ("off", "all", "players")[number % 3], "rescue_dice": True}
    settings = {"rules": ["pbta"], "content": FERRY, "language": ("en", "de")[number % 2], "options": options}
    referee.call("open_campaign", {"campaign": "t", "seed": f"s{number}", **settings})
    referee.call("add_characters", {"characters": [ADA, BO, WIGHT | {"hp": 40}]})
    return referee


@pytest.mark.parametrize("number", sampled(range(4), one_in=2))
def test_a_random_game_keeps_every_promise(number, tmp_path, shell):  # noqa: F811
    chance, taken = random.Random(number), 0
    with open_store(tmp_path / "game") as store:
        live = start(number, store)
        for _ in range(120):
            tool, arguments = random_call(chance, live.call("get_state", {"show": "scene"}).data)
            before = snapshot(live)
            result = attempt(live, tool, arguments)
            if isinstance(result, str) or tool == "look_up" or "odds" in result:
                assert snapshot(live) == before, (tool, arguments)
                continue
            Result.model_validate(result)
            taken += 1
            if result["entry"] > before[0] and chance.random() < 0.1:
                live.call("undo", {"reason": "r", "to": before[0]})
                assert snapshot(live)[1] == before[1], (tool, arguments)
        sheets = live.call("get_state", {"name": "Ada, Bo, Wight"}).data["characters"]
    assert taken > 40
    shell.run("verify", "t", "--database", tmp_path / "game")
    shell.run("export", "t", "--database", tmp_path / "game", "--output", tmp_path / "t.jsonl")
    shell.run("import", tmp_path / "t.jsonl", "--database", tmp_path / "copy")
    with open_store(tmp_path / "copy") as copy:
        assert Referee(copy).call("get_state", {"name": "Ada, Bo, Wight"}).data["characters"] == sheets


@pytest.mark.parametrize("number", sampled(range(3), one_in=3))
def test_every_offer_is_taken_from_its_players_seat(number):
    chance, referee, kinds = random.Random(number), start(number * 3), set()
    for _ in range(70):
        key = chance.choice(["c1", "c2"])
        seat = Seat("local", "player", "t", {key})
        with referee.store.read("local", "t") as journal:
            rulebook = referee.rulebook_of(journal)
            offers = [each.offer for each in offered(rulebook, look_at(journal, rulebook), seat, [key])]
        offers = [offer for offer in offers if offer.tool != "spend_rescue_dice"]
        if offers:
            offer = chance.choice(offers)
            referee.call(offer.tool, offer.arguments | filled(chance, offer), seat=seat)
            kinds.add(offer.kind)
        if pending := referee.call("get_state", {"show": "scene"}).data.get("pending"):
            referee.call("choose", {"choices": [pending["options"][0]["id"]]})
    assert kinds == {"act", "aid", "hold"}


def test_a_player_gives_neither_rules_nor_numbers_nor_takes_anothers_move():
    game = Crew(ADA, BO, table_dice="off")
    for call in ({"custom": {"done": "x"}}, {"amount": 3}, {"move": "raise the lamp"}):
        with pytest.raises(Refusal, match="GM"):
            seat = Seat("local", "player", "test", {"c1"})
            game.referee.call("trigger_move", {"move": "warm up"} | call, seat=seat)


@pytest.mark.parametrize("language", ["en", "de"])
def test_players_cannot_tell_two_npcs_apart_by_their_numbers(language):
    def played(**numbers):
        game = watched.Watched(ADA, BO, language=language, rules=["pbta"], content=FERRY)
        game.do(LOCAL_GM, "add_characters", characters=[{"name": "Ogre", "damage": "1", **numbers}])
        for _ in range(4):
            game.do(watched.ADA, "trigger_move", move="fend off", target="Ogre")
        game.do(LOCAL_GM, "apply_damage", target="Ogre", amount="5")
        game.do(LOCAL_GM, "update_character", name="Ogre", reason="r", set={"field": "rage", "value": "+1"})
        game.look_everywhere(*game.told)
        return game

    one, other = played(hp=517, stats="grit 1, rage 0/9"), played(hp=733, armor=1, stats="grit 3, rage 4/8")
    watched.assert_only_known_to([LOCAL_GM], one, other)
