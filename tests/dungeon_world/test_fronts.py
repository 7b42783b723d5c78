import pytest

from mcp_server.referee import Refusal, Seat
from tests.dungeon_world.adventurers import MISS, Party, hero

PLAYER = Seat("local", "player", "test", {"c1"})
CULT = {
    "name": "The Drowned Choir",
    "front": "The Rising Tide",
    "danger": "cult",
    "steps": ["Wells turn salty", "The reeve converts"],
    "doom": "Destruction: the dike breaks",
    "stakes": ["Will Marta stay?"],
    "cast": ["Brother Eel, preacher"],
}
SECRETS = ("Choir", "Tide", "salty", "reeve", "dike", "Marta", "Eel", "unseen")


def threatened(**settings):
    game = Party(hero(), **settings)
    game.call("tick_clock", **CULT)
    return game


def looked_up(game, query):
    game.call("look_up", query=query)
    return game.text


def test_a_danger_is_a_secret_clock_that_ends_in_its_doom():
    game = threatened()
    assert "spread unseen" in game.text
    [clock] = game.call("tick_clock", name="choir")["clocks"]
    assert (clock["filled"], clock["size"], clock["text"], clock["secret"]) == (
        1,
        3,
        "Wells turn salty",
        True,
    )
    assert "Strike a bargain" in game.text
    game.call("tick_clock", name="choir", by=2)
    assert "the dike breaks" in game.text and "doom sets in" in game.text


@pytest.mark.parametrize("query", ["The Rising Tide", "drowned choir"])
def test_either_name_gives_the_gm_the_whole_thing(query):
    game = threatened()
    game.call("tick_clock", name="choir")
    text = looked_up(game, query)
    assert all(word in text for word in (*SECRETS, "[x] Wells", "[ ] The reeve", "Adventure front"))


def test_players_find_nothing_of_it():
    game = threatened()
    game.call("tick_clock", name="choir")
    reads = [("get_state", each) for each in ({}, {"show": "log"}, {"show": "clocks"}, {"show": "facts"})]
    seen = [game.referee.call(*each, seat=PLAYER).text for each in (*reads, ("look_up", {"query": "fronts"}))]
    assert [word for word in SECRETS if word in " ".join(seen)] == []
    with pytest.raises(Refusal):
        game.referee.call("look_up", {"query": "The Drowned Choir"}, seat=PLAYER)


def test_a_miss_offers_it_and_the_recap_shows_it():
    game = threatened()
    game.move("defy_danger", MISS, stat="dex")
    assert "The Drowned Choir 0/3" in game.text
    recap = game.call("get_state")
    assert (recap["clocks"][0]["front"], recap["threads"][0]["text"]) == (
        "The Rising Tide",
        "Will Marta stay?",
    )


def test_a_danger_is_amended_without_a_tick_and_ticked_with_its_front_named():
    game = threatened()
    game.call("tick_clock", name="choir", danger="Hordes: humanoid vermin (impulse: flood it all)")
    game.call("tick_clock", name="choir", doom="Tyranny")
    assert game.call("tick_clock", name="choir", front="rising tide")["clocks"][0]["filled"] == 1
    text = looked_up(game, "The Drowned Choir")
    assert all(each in text for each in ("humanoid vermin", "Impulse: flood it all", "Doom: [ ] Tyranny"))


def test_a_front_gathers_its_dangers_and_ends_with_one_call_that_undo_takes_back():
    game = threatened()
    game.call("tick_clock", **CULT | {"name": "The Deep", "front": "campaign: rising tide", "danger": "god"})
    assert "Campaign front: The Rising Tide" in looked_up(game, "The Drowned Choir")
    assert len(game.call("get_state")["threads"]) == 1
    assert "The Deep" in game.refused("tick_clock", name="The Rising Tide")
    game.call("tick_clock", name="The Rising Tide", remove=True)
    assert "clocks" not in game.call("get_state")
    game.call("undo", reason="test")
    assert len(game.call("get_state")["clocks"]) == 2


def test_a_danger_needs_portents():
    assert "`steps`" in Party().refused("tick_clock", name="Orcs", danger="horde", size=4)


def test_it_speaks_german_and_explains_itself():
    game = threatened(language="de")
    assert "Antrieb: sich unbemerkt" in looked_up(game, "The Rising Tide")
    assert "Diebesgilde" in looked_up(game, "Gefahren")
    assert "Dämonen ausschütten" in looked_up(game, "dunkles Portal")
    assert "Tyrannei" in looked_up(game, "Unheil")


def test_the_recap_tells_the_doom_once_and_only_to_the_gm():
    game = threatened()
    game.call("tick_clock", name="choir", secret=False)
    assert game.call("get_state")["clocks"][0]["doom"] == CULT["doom"]
    assert "dike" in game.text and "dike" not in game.referee.call("get_state", {}, seat=PLAYER).text
    game.call("tick_clock", name="choir", by=2)
    game.call("get_state")
    assert game.text.split("log:")[0].count("dike") == 1
