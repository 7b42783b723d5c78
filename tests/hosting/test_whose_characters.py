"""Whom a seat plays: its characters and their followers, and never a newcomer."""

import json

import pytest

from mcp_server.referee import Refusal, Seat, seat_for_token, view_entry
from mcp_server.referee.engine import look_at
from mcp_server.referee.seats import issue_token, token_digest
from mcp_server.web.table.links import Links, place_of
from tests.game import Game

FIRST, SECOND = (Seat("local", "player", "test", {key}) for key in ("c1", "c2"))
LINKS = Links(b"k" * 32, "test")


def by_token(game):
    return seat_for_token(game.referee.store, issue_token(game.referee.store, FIRST)[1])


def by_token_of_release_1_0(game):
    game.referee.store.tokens.add(
        token_digest("rk_old"), "local", '{"role":"player","characters":["c1"]}', "test"
    )
    return seat_for_token(game.referee.store, "rk_old")


def by_link(game):
    with game.referee.store.read("local", "test") as journal:
        return LINKS.seat(LINKS.token(place_of(journal, "c1")))


SEATINGS = [by_token, by_token_of_release_1_0, by_link]


def roller(game, seat, **more):
    return game.referee.call("roll_dice", {"dice": "1d6", **more}, seat=seat).data["rolls"][0]["actor"]


def replace_the_cast(game, *characters):
    game.call("undo", reason="the wrong cast", to=1)
    game.add(*characters)


@pytest.mark.parametrize("seated", SEATINGS)
def test_a_seat_does_not_play_whoever_gets_its_characters_id(seated):
    game = Game("Ada", table_dice="off")
    seat = seated(game)
    assert roller(game, seat) == "Ada"
    replace_the_cast(game, "Bo")
    with pytest.raises(Refusal, match="only for its own"):
        roller(game, seat, actor="Bo")
    assert game.referee.call("get_state", seat=seat).data["characters"][0]["name"] == "Bo"


@pytest.mark.parametrize("seated", [by_token, by_link, lambda game: FIRST])
def test_the_newcomer_gets_a_seat_of_their_own(seated):
    game = Game("Ada", table_dice="off")
    replace_the_cast(game, "Bo")
    assert roller(game, seated(game)) == "Bo"


@pytest.mark.parametrize("seated", SEATINGS)
def test_a_seat_keeps_its_character_through_other_undos(seated):
    game = Game("Ada", table_dice="off")
    seat = seated(game)
    game.add("Bo")
    game.call("undo", reason="a slip")
    game.update("Ada", remove=True, ruling="leaves")
    game.call("undo", reason="comes back")
    assert roller(game, seat) == "Ada"


def as_if_written_by_release_1_0(game):
    with game.referee.store.write("local", "test") as journal:
        for entry in list(journal.entries()):
            body = json.dumps(json.loads(entry.body) | {"rules_version": 1})
            journal._transaction.change("UPDATE entries SET body = ? WHERE number = ?", body, entry.number)


@pytest.mark.parametrize(("had_called", "plays"), [(False, ["c1"]), (True, [])])
def test_an_undated_token_outlives_an_undo_under_1_0_unless_it_had_been_used(had_called, plays):
    game = Game("Ada", table_dice="off")
    seat = by_token_of_release_1_0(game)
    if had_called:
        roller(game, seat)
    replace_the_cast(game, "Bo")
    as_if_written_by_release_1_0(game)
    with game.referee.store.read("local", "test") as journal:
        assert seat.plays(journal) == plays


def test_a_newcomer_does_not_see_the_hidden_dice_of_the_one_before():
    duellists = [{"name": name, "initiative": {"attack": 15}, "gear": ["sword"]} for name in ("Ada", "Kit")]
    game = Game(*duellists, rules=["initiative"])
    game.referee.call("resolve_action", {"target": "Kit"}, seat=FIRST)
    asked = game.referee.call("choose", {"faces": [3]}, seat=FIRST).data
    assert asked["rolls"][0]["faces"] == [3]
    replace_the_cast(game, "Bo")
    seat = by_token(game)
    with game.referee.store.read("local", "test") as journal:
        assert view_entry(journal, seat, journal.entry(asked["entry"])).rolls == []


def test_a_newcomers_call_is_no_repeat_of_one_made_before_them():
    game = Game("Ada", table_dice="off")
    roller(game, FIRST, seen=2)
    replace_the_cast(game, "Bo")
    assert roller(game, by_token(game), seen=2) == "Bo"


def with_a_follower(**settings):
    game = Game("Ada", "Bo", {"name": "Mule", "kind": "npc", "hp": 17}, **settings)
    with game.referee.store.write("local", "test") as journal:
        table, last = look_at(journal, game.referee.rulebook), journal.entry(journal.head)
        mule = table.character("Mule")
        mule.leader = "c1"
        table.enrol(mule)
        journal.append(last.body, table.drafts.changes())
    return game


def mule_as_seen(game):
    return game.referee.call("get_state", {"name": "Mule"}, seat=FIRST).data["characters"][0]


def test_a_leaders_seat_sees_and_acts_with_a_follower():
    game = with_a_follower(table_dice="off")
    assert (mule_as_seen(game)["hp"], roller(game, FIRST, actor="Mule"), roller(game, FIRST)) == (
        17,
        "Mule",
        "Ada",
    )
    with pytest.raises(Refusal, match="only for its own"):
        roller(game, SECOND, actor="Mule")


def test_a_followers_dice_are_thrown_by_its_leaders_player():
    game = with_a_follower(table_dice="players")
    assert game.call("roll_dice", dice="1d6", actor="Mule")["pending"]["dice"] == [6]
    with pytest.raises(Refusal, match="Wait for: Mule"):
        game.referee.call("choose", {"faces": [2]}, seat=SECOND)
    assert game.referee.call("choose", {"faces": [2]}, seat=FIRST).data["rolls"][0]["total"] == 2


def test_a_follower_goes_back_to_the_gm_when_its_leader_leaves():
    game = with_a_follower()
    game.update("Ada", remove=True, ruling="leaves")
    assert "hp" not in mule_as_seen(game)
