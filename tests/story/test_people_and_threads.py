import pytest

from mcp_server.referee import Refusal, Seat
from tests.cast import BRYN
from tests.game import Game

PLAYER = Seat("local", "player", "test", {"c1"})


def texts(result, field="facts"):
    return [note.get("text") for note in result.get(field, ())]


def test_who_someone_is_comes_back_first_however_much_was_noted_since():
    game = Game(BRYN)
    game.call("note", kind="person", about="Old Marta", text="Keeps the inn.")
    for number in range(70):
        game.call("note", about="Marta", text=f"Gossip {number}.")
    result = game.play("trigger_move", {6: [4, 4]}, actor="Bryn", move="spout_lore", target="Marta")
    assert texts(result) == ["Keeps the inn.", "Gossip 69.", "Gossip 68."]


def test_a_struck_note_on_an_older_page_is_gone():
    game = Game()
    for number in range(40):
        game.call("note", about="Ashford", text=f"Rumour {number}.")
    game.call("note", replaces=3)
    assert "Rumour 2." not in texts(game.call("get_state", show="facts", query="Ashford", before=20))
    assert "Rumour 3." in texts(game.call("get_state", show="facts", query="Ashford", before=20))


def test_a_place_is_not_filed_under_another_that_shares_a_word():
    game = Game()
    game.call("note", kind="place", about="Ashford Mill", text="Burnt down.")
    game.call("note", kind="place", about="Ashford", text="The home village.")
    assert [place["about"] for place in game.call("get_state")["places"]] == ["Ashford", "Ashford Mill"]


def test_a_person_needs_a_name():
    assert "`about`" in Game().refused("note", kind="person", text="Keeps the inn.")


def test_a_thread_stays_in_the_recap_until_it_is_resolved_and_can_then_be_found():
    game = Game()
    thread = game.call("note", kind="thread", about="The bell", text="Who stole the bell?")["note"]
    for number in range(60):
        game.call("note", text=f"Trifle {number}.")
    assert texts(game.call("get_state"), "threads") == ["Who stole the bell?"]
    game.call("note", replaces=thread, text="It was the sexton.")
    assert "threads" not in game.call("get_state")
    assert set(texts(game.call("get_state", query="bell"))) == {"Who stole the bell?", "It was the sexton."}


def test_a_thread_can_be_rewritten_and_its_resolution_undone():
    game = Game()
    game.call("note", kind="thread", about="The bell", text="Who stole it?")
    game.call("note", kind="thread", replaces=1, text="The sexton has it. Where is he?")
    game.call("note", replaces=2)
    game.call("undo", reason="too early")
    assert game.call("get_state")["threads"] == [
        {"id": 2, "about": "The bell", "text": "The sexton has it. Where is he?"}
    ]


def test_a_rewritten_person_stays_a_person():
    game = Game()
    game.call("note", kind="person", about="Marta", text="Keeps the inn.")
    game.call("note", replaces=1, text="Has sold the inn.")
    assert texts(game.call("get_state"), "people") == ["Has sold the inn."]


@pytest.mark.parametrize("kind", ["person", "place", "thread", "summary"])
def test_a_secret_note_of_any_kind_leaves_no_trace_for_a_player(kind):
    game = Game(BRYN)
    game.call("note", kind=kind, about="Vex the Pale", text="Poisoned the well.", secret=True)
    game.call("note", about="Vex", text="Sells candles.")
    calls = [("get_state", {}), ("get_state", {"query": "poisoned pale"}), ("look_up", {"query": "Vex"})]
    told = " ".join(game.referee.call(tool, given, seat=PLAYER).text for tool, given in calls)
    assert "Sells candles" in told and "Pale" not in told and "oisoned" not in told


def test_look_up_gathers_all_that_was_noted_about_a_name():
    game = Game()
    game.call("note", kind="place", about="Höllental", text="A gorge.")
    game.call("note", about="Höllental", text="A troll lives there.")
    [found] = game.call("look_up", query="hollental")["found"]
    assert (found["name"], found["text"]) == ("Höllental", "(place 1) A gorge. (fact 2) A troll lives there.")


def test_the_end_of_an_evening_asks_for_a_summary():
    game = Game(BRYN)
    assert (
        "summary"
        in game.call("trigger_move", actor="party", move="end_of_session", choices=["enemy"])["next"]
    )
    assert "summary" in game.call("open_campaign", campaign="test", chapter="seal")["next"]


def test_the_recap_lists_notes_as_bullets():
    game = Game()
    game.call("note", kind="place", about="Ashford", text="The home village.")
    game.call("get_state")
    assert "- 1 (Ashford): The home village." in game.text.splitlines()


def test_the_log_names_a_notes_subject_unless_it_is_secret():
    game = Game(BRYN)
    game.call("note", kind="place", about="Ashford", text="The home village.")
    game.call("note", kind="person", about="The Mole", text="Spies.", secret=True)
    log = game.referee.call("get_state", {"show": "log"}, seat=PLAYER).text
    assert "Ashford" in log
    assert "Mole" not in log


def test_a_fact_that_only_names_a_known_person_takes_no_room_in_the_recap():
    game = Game()
    game.call("note", kind="person", about="Marta", text="Keeps the inn.")
    game.call("note", about="The plot", text="Marta")
    game.call("note", about="The plot", text="Begins at dusk.")
    assert texts(game.call("get_state")) == ["Begins at dusk."]


def test_what_a_place_was_can_be_found_after_its_note_is_replaced():
    game = Game()
    game.call("note", kind="place", about="Ashford", text="Home. The inn is the Dry Boot.")
    game.call("note", replaces=1, text="Sunk.")
    assert texts(game.call("get_state"), "places") == ["Sunk."]
    assert [note.get("earlier") for note in game.call("get_state", query="inn")["facts"]] == [True]
    assert "earlier) Home." in game.call("look_up", query="Ashford")["found"][0]["text"]
    game.call("note", replaces=1)
    assert "Home" not in game.call("look_up", query="Ashford")["found"][0]["text"]


def test_the_state_of_someone_without_a_sheet_is_what_the_seat_may_know_of_them():
    game, player = Game({"name": "Ada", "kind": "pc"}), Seat("local", "player", "test", {"c1"})
    game.call("note", kind="person", about="Marta Vane", text="An innkeeper.")
    game.call("note", about="Marta Vane", text="She is a spy.", secret=True)
    game.call("note", kind="person", about="Eel", text="Her master.", secret=True)
    assert [note["id"] for note in game.call("get_state", name="Marta")["facts"]] == [1, 2]
    assert "Marta has no sheet" in game.text
    assert [
        note["id"] for note in game.referee.call("get_state", {"name": "Marta"}, seat=player).data["facts"]
    ] == [1]
    with pytest.raises(Refusal, match="Unknown character"):
        game.referee.call("get_state", {"name": "Eel"}, seat=player)
