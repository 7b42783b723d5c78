import pytest

from mcp_server.referee import Seat
from mcp_server.web.table.snapshot import snapshot
from tests.pbta.crew import ADA, WIGHT, Crew, own


@pytest.mark.parametrize(
    "sheet",
    [
        {"name": "Ada", "stats": "cool +2, edge -1"},
        {"name": "Ada", "stats": "Cool=2; Edge: −1."},
        {"name": "Ada", "stats": "cool+2 edge–1"},
        {"name": "Ada", "stats": "+2 cool, -1 edge"},
        {"name": "Ada", "stats": {"cool": 2, "edge": "-1"}},
        {"name": "Ada", "stats": '{"cool": 2, "edge": -1}'},
        {"name": "Ada", "stats": ["cool +2", "edge -1"]},
        {"name": "Ada", "scores": {"cool": 2, "edge": -1}},
        "Ada, cool +2, edge -1",
        "Ada, pc, cool+2, edge-1, armor 1",
    ],
)
def test_stats_are_read_as_people_write_them(sheet):
    ada = Crew(sheet, pack=None)["Ada"]
    assert (ada["cool"], ada["edge"], "hp" in ada) == (2, -1, False)


@pytest.mark.parametrize(
    ("stats", "fix"),
    [("grit", '"cool +2'), ("gritt +1", "Did you mean grit"), ("grit 99", "20"), ("oil 4", "3")],
)
def test_a_faulty_stat_is_refused_with_its_fix(stats, fix):
    assert fix in Crew().refused("add_characters", characters=[{"name": "Ada", "stats": stats}])


def test_given_stats_go_before_the_playbooks():
    ada = Crew(ADA | {"stats": "Herz +1"})["Ada"]
    assert (ada["grit"], ada["heart"], ada["moves"]) == (2, 1, ["old_hand"])


def test_a_sheet_can_bring_a_track_of_its_own():
    game = Crew({"name": "Ada", "stats": "luck 6/7"}, pack=None)
    assert game.set("Ada", luck="+1")["tell"] == ["Ada has filled luck."]


def test_harm_is_counted_without_a_pack_and_never_sets_off_last_breath():
    game = Crew("Ada", pack=None)
    assert "pending" not in game.hurt("Ada", 70)
    assert (game["Ada"]["harm"], game["Ada"]["status"]) == (70, "ok")


def test_a_box_and_a_full_track_have_their_effects_and_healing_lifts_the_status():
    game = Crew(ADA)
    game.hurt("Ada", 2)
    assert game.conditions("Ada") == []
    game.hurt("Ada", "9-harm")
    assert (game["Ada"]["harm"], game["Ada"]["status"], game.conditions("Ada")) == (
        "5/5",
        "dying",
        ["soaked"],
    )
    game.hurt("Ada", 1, heal=True)
    assert (game["Ada"]["harm"], game["Ada"]["status"], game.conditions("Ada")) == ("4/5", "ok", ["soaked"])


def test_a_full_harm_track_without_a_rule_is_left_to_the_gm():
    game = own("tracks.harm = 3")
    assert "set the status yourself" in game.hurt("Ada", 3)["next"]


def test_an_npc_is_out_at_its_own_limit_and_has_none_of_the_players_tracks():
    game = Crew(WIGHT)
    game.hurt("Wight", 6)
    assert (game["Wight"]["harm"], game["Wight"]["status"], game.conditions("Wight")) == ("5/6", "ok", [])
    game.hurt("Wight", "1 harm ap")
    assert game["Wight"]["status"] == "out" and "oil" not in game["Wight"]


def test_worn_armor_counts():
    game = Crew(
        ADA | {"gear": [{"name": "coat", "tags": ["1-armor"]}, {"name": "lid", "tags": ["+1 armor"]}]}
    )
    game.hurt("Ada", 3)
    assert game["Ada"]["harm"] == "1/5"


def test_a_track_called_hp_counts_down():
    game = own('tracks.hp.empty.status = "out"', {"name": "Ada", "stats": "hp 8"})
    game.hurt("Ada", 3)
    assert game["Ada"]["hp"] == "5/8"
    game.hurt("Ada", 9)
    assert game["Ada"]["status"] == "out"


def test_a_track_that_resets_carries_over():
    game = Crew(ADA)
    assert game.set("Ada", experience="+5")["tell"][1].startswith("Raise a stat")
    assert game["Ada"]["xp"] == "1/4"


def test_an_empty_track_has_its_effect_and_goes_no_lower():
    game = Crew(ADA | {"stats": "oil 1"})
    game.move("warm up")
    assert game.conditions("Ada") == ["haunted"]
    assert "Ada stays at Lamp oil 0." in game.move("warm up")["tell"]


def test_tracks_that_mark_each_other_come_to_an_end():
    game = own("""tracks.a = { max = 1, resets = true, full.mark = "b" }
tracks.b = { max = 1, resets = true, full.mark = ["a", "xp"] }""")
    game.set("Ada", a="+1")
    assert game["Ada"]["xp"] == 1


def test_stats_sizes_and_moves_can_be_changed():
    game = Crew(ADA)
    game.set("Ada", grit="+1", max_oil="5")
    game.update("Ada", add_moves=["Raise the Lamp"], remove_moves=["old hand"])
    assert (game["Ada"]["grit"], game["Ada"]["oil"], game["Ada"]["moves"]) == (3, "3/5", ["raise_the_lamp"])
    assert "Set harm" in game.refused(
        "update_character", name="Ada", reason="r", set={"field": "hp", "value": 1}
    )


def test_a_later_pack_gives_its_rules_to_what_sheets_have_already():
    game = Crew({"name": "Ada", "stats": "cool +1, luck 2"}, pack=None)
    game.hurt("Ada", 2)
    game.call(
        "open_campaign", content='[pbta]\ntracks = { luck = 7, harm = { max = 3, full.status = "out" } }'
    )
    game.hurt("Ada", 1)
    assert (game["Ada"]["luck"], game["Ada"]["harm"], game["Ada"]["status"]) == ("2/7", "3/3", "out")


def test_the_recap_has_stats_and_tracks():
    (ada,) = Crew(ADA).call("get_state")["characters"]
    assert (ada["playbook"], ada["grit"], ada["harm"], ada["oil"]) == ("pilot", 2, "0/5", "3/3")


def test_a_sheet_with_only_hit_points_is_an_npc():
    game = Crew({"name": "Goon", "hp": 3}, {"name": "Ada", "hp": 3, "stats": "grit 1"})
    assert (game["Goon"]["kind"], game["Ada"]["kind"]) == ("npc", "pc")


def test_a_remedy_takes_harm_off():
    game = Crew(ADA | {"gear": [{"name": "grog", "tags": ["heal 2"]}], "stats": "harm 3"})
    game.update("Ada", use="grog")
    assert game["Ada"]["harm"] == "1/5"


def test_the_page_draws_tracks_and_no_hit_points():
    game = Crew(ADA | {"stats": "harm 2"})
    (ada,) = snapshot(game.referee, Seat("local", "player", "test", {"c1"}), "")["party"]
    drawn = [(each["name"], each["value"], each["most"]) for each in ada["gauges"]]
    assert drawn == [("Harm", 2, 5), ("Lamp oil", 3, 3), ("XP", 0, 4)] and "Grit 2" in ada["facts"]
