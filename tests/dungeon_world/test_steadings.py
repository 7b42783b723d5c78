import pytest

from mcp_server.referee import Seat
from tests.dungeon_world.adventurers import FULL, Party, hero
from tests.game import Game

PLAYER = Seat("local", "player", "test", {"c1"})


class World(Party):
    def __init__(self, settings=None, **steadings):
        super().__init__(hero(coins=900), **settings or {})
        for name, tags in steadings.items():
            self.tag(name, tags)

    def tag(self, name, tags, **more):
        return self.call("note", kind="place", about=name, tags=tags, **more)

    def tags(self, name):
        return self.call("look_up", query=name)["found"][-1]["text"].split(".")[0]

    def rolls_for(self, ware, **more):
        return "pending" in self.call("trigger_move", actor="Ada", move="supply", choices=[ware], **more)

    def end_session(self):
        self.move("end_of_session", actor="party", choices=["none"])
        return self.text


@pytest.mark.parametrize(
    ("size", "tags"),
    [
        ("village", "prosperity poor, population steady, defenses militia, resource, oath"),
        ("town", "prosperity moderate, population steady, defenses watch, trade"),
        ("keep", "prosperity poor, population shrinking, defenses guard, need (supplies), trade, oath"),
        ("city", "prosperity moderate, population steady, defenses guard, market, guild, oath"),
    ],
)
def test_a_size_brings_its_tags(size, tags):
    assert World(Ash=size).tags("Ash") == f"Ash: {size}, {tags}"


def test_tags_are_read_as_the_book_writes_them_and_undone():
    game = World(Ash="Village, Defenses: None, Resource (fish, salt), major road: Brill, barren land, -oath")
    tags = "population steady, defenses none, resource (fish), resource (salt), trade (Brill), need (food)"
    game.tag("Ash", ["+prosperity"])
    assert game.tags("Ash") == f"Ash: village, prosperity wealthy, {tags}"
    game.call("undo", reason="test")
    assert game.tags("Ash") == f"Ash: village, prosperity moderate, {tags}"


@pytest.mark.parametrize("tags", ["poor", "village, cosy", "town, -market", "town, defenses", "town, grow"])
def test_what_is_not_understood_is_refused(tags):
    assert World().refused("note", kind="place", about="Ash", tags=tags)


@pytest.mark.parametrize(
    ("tags", "ware", "rolls"),
    [
        ("village, dirt", "rations", True),
        ("village", "2 rations", False),
        ("village", "long sword", True),
        ("village", "shield", True),
        ("village, craft: swords", "long sword", False),
        ("keep", "long sword", False),
        ("town", "horse", False),
        ("town", "plate", True),
        ("town, wealthy", "plate", False),
        ("town, wealthy", "healing potion", True),
        ("town, divine", "healing potion", False),
        ("city, rich", "healing potion", False),
        ("town", "elven bread", True),
        ("village, elven", "elven bread", False),
    ],
)
def test_supply_rolls_for_what_the_steading_does_not_readily_sell(tags, ware, rolls):
    assert World(Ash=tags).rolls_for(ware) == rolls


def test_a_market_helps_and_a_ruling_spares_the_roll():
    game = World(Ash="city")
    assert game.bonus("supply", choices=["plate"]) == 1
    assert not game.rolls_for("plate", ruling="The smith has one")


def test_supply_follows_the_party():
    game = World(Ash="village", Brill="town, wealthy")
    game.move("supply")
    assert "Ash sells necessities up to 20 coins, but hardly any weapons" in game.text
    journey = {"actor": "party", "amount": 1, "choices": ["scout: Ada"]}
    game.move("undertake_a_perilous_journey", FULL, **journey)
    assert not game.rolls_for("healing potion")
    game.move("undertake_a_perilous_journey", FULL, target="Brill", **journey)
    assert game.call("get_state")["place"] == "Brill"
    assert not game.rolls_for("plate")
    assert game.rolls_for("plate", target="Ash")


@pytest.mark.parametrize(
    ("tags", "then"),
    [
        ("city, exodus, poor", "town, prosperity moderate, population steady, defenses guard"),
        ("keep, exodus", "town, prosperity poor, population steady, defenses garrison"),
        ("town, exodus, dirt", "village, prosperity poor, population steady"),
        ("village, exodus", "ghost town"),
        ("town, exodus", "town, prosperity moderate, population exodus"),
        ("village, trade (B, C)", "village, prosperity poor"),
        ("village, trade (B, C, D)", "village, prosperity moderate"),
    ],
)
def test_collapse_and_profit_follow_from_the_tags(tags, then):
    game = World(Ash=tags)
    game.end_session()
    assert then in game.tags("Ash")


def test_a_surplus_meets_a_need_unless_there_is_enmity():
    game = World(
        Ash="village, resource: fish", Brill="town, need: fish", Cray="town, need: fish, enmity: Ash"
    )
    game.call("advance", hours=24)
    assert "Want: unless Cray" in game.end_session()
    assert "moderate" in game.tags("Ash") and "need" in game.tags("Cray")
    assert game.tags("Brill").endswith("watch, trade (Ash)")


def test_the_gm_is_told_what_to_decide():
    game = World(
        Ash="village, booming, wealthy, oath: Brill, trade: Brill",
        Brill="town, embattled",
        Cray="keep, legion, enmity: Dun",
        Dun="city",
    )
    text = game.end_session()
    wanted = (
        "Growth: Ash",
        "Blocked trade: Ash",
        "Aid: Ash",
        '"-defenses" and "-prosperity"',
        "rations than 2",
    )
    assert [each for each in wanted if each not in text] == []
    game.tag("Ash", "grow")
    assert "town, prosperity moderate, population booming, defenses none" in game.tags("Ash")
    assert "market" in game.tags("Ash")


def test_a_clash_costs_the_weaker_two_steps_and_a_capture_moves_a_resource():
    game = World(Ash="keep, attacks: Brill, need: iron", Brill="town, attacks: Ash, resource: iron")
    game.tag("Ash", "captures: iron")
    game.end_session()
    assert game.tags("Ash").endswith("defenses watch, need (supplies), trade, oath, resource (iron)")
    assert game.tags("Brill").endswith("defenses none, trade")


def test_secret_steadings_and_tags_stay_with_the_gm():
    game = World(Ash="village, exodus")
    game.tag("Ash", "blight: vampires", secret=True)
    game.tag("Hideout", "keep, exodus", secret=True)
    game.end_session()
    reads = [("get_state", {}), ("get_state", {"show": "log"}), ("look_up", {"query": "Ash"})]
    seen = " ".join(game.referee.call(*each, seat=PLAYER).text for each in reads)
    assert "ghost town" in seen and "vampires" not in seen and "Hideout" not in seen
    assert "vampires" in game.tags("Ash")


def test_it_speaks_german():
    game = World({"language": "de"}, Ash="Dorf, karges Land, +Verteidigung")
    assert "Dorf, Wohlstand arm, Bevölkerung stabil, Verteidigung Wache" in game.tags("Ash")
    game.call("advance", hours=24)
    assert "Mangel" in game.end_session() and "Nahrung" in game.text


def test_the_party_can_be_at_a_place_that_is_no_steading():
    game = Game()
    game.call("note", kind="place", about="Ashford", tags=["village", "here"])
    game.call("note", kind="place", about="The Old Sluice", text="Rusted shut.", tags=["here"])
    recap = game.call("get_state")
    assert (recap["place"], recap["places"][0]["text"]) == ("The Old Sluice", "Rusted shut.")


def test_a_summary_that_was_just_written_is_not_asked_for():
    game = World()
    assert "Sum the evening up" in game.end_session()
    game.call("note", kind="summary", text="We came home.")
    assert "Sum the evening up" not in game.end_session()
    assert "next" not in game.call("open_campaign", campaign="test", chapter="seal")
    game.call("advance", hours=1)
    assert "Sum the evening up" in game.end_session()


def test_a_need_is_felt_only_after_a_day():
    game, felt = World(Ash="village, need: fish"), []
    for hours in (5, 19, 5, 19):
        game.call("advance", hours=hours)
        felt.append("Want:" in game.end_session())
    assert felt == [False, True, False, True]
