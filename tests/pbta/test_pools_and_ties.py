from tests.pbta.crew import own, total

PACK = """stats = ["cool"]
tracks.team = { shared = true, max = 5, full.condition = "proud" }
tracks.strings = { between = true, name = ["Strings", "Fäden"] }
tracks.influence = { between = true, max = 1, modifier = 1 }
tracks.hx = { between = true, min = -3, max = 4, at.4.mark = "xp" }
moves.dare.roll = "cool"
moves.rally.done = { mark = "team", to = "party" }
moves.help.done = { aid = 1, stacks = true, mark.team = -1 }
moves.charm = { roll = "cool", hit.mark = "strings", miss = { mark = "strings", to = "target" } }
moves.pull.done = { mark.strings = -1, forward = 1 }
moves.know.roll = "hx"
"""


def crew(**settings):
    return own(PACK, "Ada", "Bo", "Cy", {"name": "Dr. Vex", "kind": "npc"}, **settings)


def team(game):
    return {game[name]["team"] for name in ("Ada", "Bo", "Cy")}


def test_a_pool_changes_once_and_for_all():
    game = crew()
    game.set("party", team="+2")
    assert team(game) == {"2/5"} and "as it was" not in game.text
    game.set("Bo", team="-1")
    game.move("rally")
    assert team(game) == {"2/5"}
    game.call("undo", reason="r")
    game.add("Di")
    assert team(game) == {game["Di"]["team"]} == {"1/5"}


def test_a_full_pool_has_its_effect_on_all():
    game = crew()
    game.set("Ada", team="5")
    assert game.conditions("Ada") == game.conditions("Cy") == ["proud"]


def test_several_may_spend_the_pool_on_one_roll_while_it_lasts():
    game = crew()
    game.set("party", team="2")
    game.move("dare", [2, 3])
    game.move("help", actor="Bo", target="Ada")
    assert total(game.move("help", actor="Cy", target="Ada")) == 7
    assert team(game) == {"0/5"}
    assert "0 is left" in game.refused("trigger_move", actor="Ada", move="help", target="Bo")


def test_a_later_pack_may_make_a_track_shared():
    game = own("tracks.team = 5", "Ada", "Bo", "Cy")
    game.set("Bo", team="3")
    game.call("open_campaign", content="[pbta]\ntracks.team = { max = 5, shared = true }")
    assert team(game) == {"3/5"}


def test_a_move_marks_the_number_for_its_target_or_the_targets_for_the_actor():
    game = crew()
    game.move("charm", [4, 4], target="Bo")
    game.move("charm", [1, 1], target="Cy")
    game.set("Ada", **{"strings on the mayor": "+1"})
    assert game["Cy"]["strings (Ada)"] == 1
    assert (game["Ada"]["strings (Bo)"], game["Ada"]["strings (the mayor)"]) == (1, 1)


def test_spending_a_string_needs_one_on_that_person():
    game = crew()
    game.move("charm", [1, 1], actor="Bo", target="Ada")
    assert "0 is left" in game.refused("trigger_move", actor="Ada", move="pull", target="Cy")
    assert "`target`" in game.refused("trigger_move", actor="Ada", move="pull")
    game.move("pull", target="Bo")
    assert "strings (Bo)" not in game["Ada"] and total(game.move("dare", [3, 3])) == 7


def test_a_number_for_someone_is_rolled_and_has_its_effects():
    game = crew()
    game.add({"name": "Di", "stats": "cool 0, Hx with Bo -2, hx Cy +3"})
    assert total(game.move("know", [4, 4], actor="Di", target="Bo")) == 6
    assert total(game.move("know", [4, 4], actor="Di", target="Ada")) == 8
    game.set("Di", **{"hx (Cy)": "+1"})
    assert game["Di"]["xp"] == 1


def test_influence_counts_only_against_that_person_under_any_name():
    game = crew()
    game.set("Ada", **{"Influence over Dr. Vex": "1"})
    game.update("Dr. Vex", set=[{"field": "name", "value": "Vexa"}])
    assert [total(game.move("dare", [4, 4], target=each)) for each in ("Vexa", "Bo")] == [9, 8]


def test_such_a_number_needs_a_person_and_speaks_german():
    game = crew(language="de")
    change = {"field": "Fäden", "value": "1"}
    assert "bei NAME" in game.refused("update_character", name="Ada", reason="r", set=change)
    game.set("Ada", **{"Fäden bei Bo": "2"})
    assert "Fäden (Bo) 2" in game.text
