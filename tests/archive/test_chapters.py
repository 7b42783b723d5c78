from hashlib import sha256

import pytest

from mcp_server.dice import keyed_faces
from mcp_server.referee import Referee, Refusal, open_store
from mcp_server.tools.listing import all_rules, compact_size, tool_list
from mcp_server.tools.result_schema import Result
from tests.archive.saga import ADA
from tests.game import Game


@pytest.fixture
def game():
    return Game(ADA, table_dice="off", seed="first")


def roll(game):
    return game.call("roll_dice", dice="5d100", actor="Ada")["rolls"][0]


def test_a_seal_reveals_the_seed_and_commits_to_a_secret_new_one(game):
    sealed = game.call("open_campaign", chapter="seal")
    assert (sealed["revealed_seed"], sealed["chapter"]) == ("first", 2)
    assert "seed_chosen" not in sealed
    Result.model_validate(sealed)

    faces = roll(game)["faces"]
    second = game.call("open_campaign", chapter="end")["revealed_seed"]

    assert sha256(second.encode()).hexdigest() == sealed["seed_hash"]
    assert second not in str(sealed)
    assert faces == list(keyed_faces(second, "c1", "dice", 0, [100] * 5))


def test_the_revealed_seed_is_never_the_next_even_if_the_call_repeats_it(game):
    sealed = game.call("open_campaign", chapter="seal", seed="first")
    assert sealed["seed_hash"] != sha256(b"first").hexdigest()


def test_a_seed_chosen_for_the_next_chapter_is_marked(game):
    sealed = game.call("open_campaign", chapter="seal", seed="second")
    assert (sealed["seed_hash"], sealed["seed_chosen"]) == (sha256(b"second").hexdigest(), True)


@pytest.mark.parametrize("arguments", [{}, {"to": 2}])
def test_undo_cannot_reach_back_past_a_seal(game, arguments):
    roll(game)
    game.call("open_campaign", chapter="seal")
    assert "past the seal at entry 4" in game.refused("undo", reason="x", **arguments)


def test_what_came_after_the_seal_can_be_undone(game):
    game.call("open_campaign", chapter="seal")
    roll(game)
    assert [event["entry"] for event in game.call("undo", reason="x", to=3)["undone"]] == [4]


def test_a_seal_closes_the_open_action(game):
    game.call("apply_damage", target="Ada", amount="1d6")
    with game.referee.store.read("local", "test") as journal:
        assert journal.entity("open")
    game.call("open_campaign", chapter="seal")
    with game.referee.store.read("local", "test") as journal:
        assert journal.entity("open") is None


def test_dice_of_a_new_seed_are_not_marked_as_seen_before(game):
    roll(game)
    game.call("undo", reason="x")
    game.call("open_campaign", chapter="seal")
    assert "seen_before" not in roll(game)


@pytest.mark.parametrize("how", ["seal", "end"])
def test_a_chapter_cannot_close_over_an_open_question(how):
    game = Game(ADA)
    game.call("roll_dice", dice="1d6")
    assert "open question" in game.refused("open_campaign", chapter=how)


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("roll_dice", {"dice": "1d6"}),
        ("note", {"text": "x"}),
        ("undo", {"reason": "x"}),
        ("open_campaign", {"language": "de"}),
        ("open_campaign", {"chapter": "seal"}),
        ("open_campaign", {"chapter": "end"}),
    ],
)
def test_an_ended_campaign_refuses_further_play(game, tool, arguments):
    game.call("open_campaign", chapter="end")
    assert "has ended" in game.refused(tool, **arguments)


def test_an_ended_campaign_can_still_be_read(game):
    game.call("open_campaign", chapter="end")
    assert game["Ada"]["hp"] == 40
    resumed = game.call("open_campaign", campaign="test")
    assert (resumed["ended"], resumed["revealed_seed"]) == (True, "first")


def test_sealing_a_misspelt_campaign_creates_none():
    referee = Referee(open_store(":memory:"))
    with pytest.raises(Refusal, match="does not exist"):
        referee.call("open_campaign", {"campaign": "sgaa", "chapter": "seal"})
    assert referee.store.names("local") == []


def test_the_argument_costs_a_narrator_at_most_170_bytes():
    tool = next(tool for tool in tool_list(all_rules()) if tool["name"] == "open_campaign")
    assert compact_size({"chapter": tool["inputSchema"]["properties"]["chapter"]}) <= 170
