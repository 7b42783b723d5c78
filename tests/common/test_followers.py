import pytest

from mcp_server.referee import Refusal, Seat
from tests.cast import BRAVO, BRYN, LURKER, NELL, SEFA, ZEALOT
from tests.game import Game

LEADERS_SEAT = Seat("local", "player", "test", {"c1"})


def seen(game, name):
    return game.referee.call("get_state", {"name": name}, seat=LEADERS_SEAT).data["characters"][0]


@pytest.mark.parametrize(("leader", "npc"), [(BRYN, LURKER), (SEFA, BRAVO), (NELL, ZEALOT)])
def test_a_followers_sheet_is_open_until_it_leaves(leader, npc):
    game = Game(leader, npc | {"follows": leader["name"]})
    sheet = seen(game, npc["name"])
    assert (sheet["hp"], sheet["follows"], sheet["side"]) == (npc["hp"], leader["name"], "party")
    game.update(npc["name"], set=[{"field": "follows", "value": "nobody"}])
    assert "hp" not in seen(game, npc["name"])


def test_the_recap_lists_a_follower_after_its_leader():
    game = Game(BRYN, NELL, {"name": "Pike", "follows": "Bryn"})
    listed = game.call("get_state")["characters"]
    assert [(each["name"], each.get("follows")) for each in listed] == [
        ("Bryn", None),
        ("Pike", "Bryn"),
        ("Nell", None),
    ]


def test_an_npcs_dog_takes_its_side_and_stays_the_gms():
    game = Game(BRYN, LURKER | {"side": "raiders"})
    game.add({"name": "Fang", "hp": 4, "follows": "Lurker"})
    assert "gives only the side" in game.text
    assert (game["Fang"]["side"], game["Fang"].get("follows")) == ("raiders", None)
    assert "hp" not in seen(game, "Fang")
    assert "`side`" in game.refused("update_character", name="Fang", reason="Sold", set=["follows=Lurker"])


def test_the_leaders_seat_acts_with_a_follower_and_no_other_seat_does():
    game = Game(NELL, BRYN, ZEALOT | {"follows": "Nell"}, table_dice="off")
    call = ("roll_dice", {"actor": "Zealot", "dice": "d6"})
    assert game.referee.call(*call, seat=LEADERS_SEAT).data["rolls"]
    with pytest.raises(Refusal):
        game.referee.call(*call, seat=Seat("local", "player", "test", {"c2"}))


@pytest.mark.parametrize(
    ("new", "reason"),
    [
        ({"name": "Pike", "kind": "pc", "follows": "Bryn"}, "only an NPC"),
        ({"name": "Pike", "follows": "Zed"}, "Zed"),
        ({"name": "21 porters", "follows": "Bryn"}, "up to 20"),
    ],
)
def test_who_cannot_follow(new, reason):
    assert reason in Game(BRYN, LURKER).refused("add_characters", characters=[new])
