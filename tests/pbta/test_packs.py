import re
from pathlib import Path

import pytest

from mcp_server.referee import Referee, open_store
from mcp_server.tools.listing import all_rules, tool_list
from tests.game import Game
from tests.pbta.crew import Crew, own, total

MANUAL = (Path(__file__).parents[2] / "docs/games/pbta.md").read_text(encoding="utf-8")
(DESCRIPTION,) = [tool["description"] for tool in tool_list(["pbta"]) if tool["name"] == "trigger_move"]


@pytest.mark.parametrize(
    "pack", [DESCRIPTION[DESCRIPTION.index("[pbta]") :], *re.findall(r"```toml\n(.*?)```", MANUAL, re.S)]
)
def test_the_packs_that_we_show_load_and_play(pack):
    game = Crew({"name": "Ada", "stats": "cool +2"}, pack=pack)
    game.move("read", [4, 4])
    assert game["Ada"]["held"] == "read 3"


def test_a_game_without_a_pack_shows_one_that_loads():
    game = Crew(pack=None)
    shown = re.search(r"pbta = \{.*\}", game.text)[0]
    assert "Basic moves: keep_calm" in game.call("open_campaign", content=shown)["next"]


def test_a_default_server_plays_a_game_asked_for_by_its_title_and_says_how_to_list_its_tools():
    referee = Referee(open_store(":memory:"))
    opened = referee.call(
        "open_campaign", {"campaign": "t", "rules": ["Monster of the Week"]}, listed=all_rules()
    ).data
    assert opened["rules"] == ["pbta"] and "--rules pbta" in opened["next"]
    referee.call("add_characters", {"characters": [{"name": "Ada", "stats": "weird +2"}]})
    assert (
        "+2 weird"
        in referee.call("trigger_move", {"actor": "Ada", "move": "use magic", "stat": "weird"}).text
    )


@pytest.mark.parametrize(
    ("pack", "fault"),
    [
        ('results = { a = "10+", b = "6-" }', "cover every total"),
        ('results = { a = "7+", b = "7-" }', "cover every total"),
        ('results.a = "good"', "no range"),
        ('on_miss.mark = ""', "`mark`"),
        ('roll = "7"', "dice"),
        ("tracks.luck = { max = 3, at.5 = 'x' }", "between them"),
        ("tracks.status = 3", "Every sheet has"),
        ("tracks.luck = { max = 3, full.pick = 1 }", "`pick`"),
        ('moves.a."10+" = "x"', "needs `roll`"),
        ('moves.a = { roll = "cool", hit.pick = 1 }', "`options`"),
        ('moves.a = { roll = "cool", hit.mark = "luck" }', 'Unknown track: "luck"'),
        ('moves.a = { roll = "cool", hitt = "x" }', "hitt"),
        ('moves = { "A B" = "x", a_b = "y" }', "Two entries"),
        ('stats = ["cool"]\n\n[pbta.moves."Go On"]\nroll = "col"', "Line 4.*Did you mean cool"),
        ('moves.a = "x"\nplaybooks.p.moves = ["b"]', 'Unknown move: "b"'),
    ],
)
def test_a_faulty_pack_is_refused_with_its_fault_and_leaves_nothing(pack, fault):
    game = Crew(pack=None)
    assert re.search(fault, game.refused("open_campaign", content=f"[pbta]\n{pack}"), re.IGNORECASE)
    assert "plain 2d6" in game.call("open_campaign", campaign="test")["next"]


def test_moves_may_come_before_the_game():
    game = own('[[pbta.moves]]\nname = "Dare"\nroll = "Daring"', "Ada")
    assert "counts as +0" in game.move("dare", [3, 3])["tell"][0]
    game.call("open_campaign", content='[pbta]\nstats.dar = "Daring"')
    game.set("Ada", daring=2)
    assert total(game.move("dare", [3, 3])) == 8


def test_a_pack_that_is_loaded_again_drops_the_moves_that_it_lost():
    game = own('pack = "mine"\nmoves = { sing = "La.", dance = "Hop." }')
    game.call("open_campaign", content='[pbta]\npack = "mine"\nmoves.sing = "Lo."')
    assert game.move("sing")["tell"][0] == "Lo."
    assert "Unknown move" in game.refused("trigger_move", actor="Ada", move="dance")


def test_a_roll_in_the_hand_ends_under_the_pack_with_which_it_began():
    game = own('moves.dare = { roll = "cool", hit = "Old." }')
    game.call("trigger_move", actor="Ada", move="dare")
    game.call("open_campaign", content='[pbta]\nmoves.dare = { roll = "cool", hit = "New." }')
    assert game.call("choose", faces=[6, 6])["tell"][0] == "Old."


def test_look_up_explains_a_move_the_game_and_the_format():
    game = Crew()
    for query, words in [("Abwehren", "2d6+Grit"), ("moves", "hold_course"), ("pbta", "tracks.ID")]:
        assert words in game.call("look_up", query=query)["found"][0]["text"]


def test_a_pack_for_these_rules_says_so_in_another_campaign():
    assert "`rules` are pbta" in Game().refused("open_campaign", content='[pbta]\nname = "x"')


def test_an_abbreviation_keeps_its_meaning_beside_the_titles_of_other_games():
    assert Game(rules=["world"]).call("open_campaign", campaign="test")["rules"] == ["dungeon_world"]
