import pytest

from tests.pbta.crew import ADA, BO, WIGHT, Crew, own, total


def plain():
    return Crew({"name": "Ada", "stats": "cool +2, edge -1"}, {"name": "Bo", "stats": "cool 0"}, pack=None)


@pytest.mark.parametrize(
    ("faces", "outcome"), [([1, 3], "miss"), ([2, 3], "partial"), ([3, 4], "partial"), ([4, 4], "full")]
)
def test_without_a_pack_an_unknown_move_rolls_2d6_and_the_sheets_stat(faces, outcome):
    game = plain()
    result = game.move("Go Aggro", faces, stat="Cool")
    assert (result["outcome"], total(result)) == (outcome, sum(faces) + 2)
    assert "Go Aggro is unknown" in game.text and "changes" not in result


def test_an_unknown_move_needs_a_stat_that_the_sheet_has():
    game = plain()
    assert "Give `stat`" in game.refused("trigger_move", actor="Ada", move="go aggro")
    assert "cool, edge" in game.refused("trigger_move", actor="Ada", move="go aggro", stat="hard")
    assert total(game.move("go aggro", [3, 3], stat="nothing")) == 6


def test_without_a_pack_aid_and_interference_are_there():
    game = plain()
    game.move("go aggro", [2, 2], stat="cool")
    assert total(game.move("help", [4, 3], actor="Bo", target="Ada", stat="cool")) == 7
    game.move("interfere", [6, 6], actor="Ada", target="Bo", stat="edge")
    assert total(game.move("run", [4, 4], actor="Bo", stat="cool")) == 6


def test_prose_is_told_and_said_not_to_be_applied():
    game = Crew(BO)
    result = game.move("talk to the drowned", [3, 3], actor="Bo")
    assert result["tell"] == ["It lets go, for a promise.", "Nothing of this text was applied."]
    assert "changes" not in result


def test_a_result_without_an_outcome_of_its_own_takes_that_of_what_it_counts_as():
    result = Crew(BO).move("talk to the drowned", [5, 5], actor="Bo")
    assert (result["outcome"], result["tell"][0]) == ("critical", "It lets go, for a keepsake.")


def test_a_miss_marks_experience_only_where_the_game_says_so():
    game = Crew(BO)
    game.move("talk to the drowned", [1, 1], actor="Bo")
    assert (game["Bo"]["xp"], game.conditions("Bo")) == ("1/4", ["haunted"])
    assert "Make a GM move, such as" in game.text
    assert "changes" not in own('moves.dare.roll = "cool"').move("dare", [1, 1])


@pytest.mark.parametrize(
    ("faces", "outcome"), [([1, 1], "fumble"), ([4, 4], "miss"), ([4, 5], "partial"), ([7, 7], "full")]
)
def test_a_game_has_its_own_dice_and_results(faces, outcome):
    game = own("""roll = "2d10"
results = { full = "15+", partial = "10–14", miss = "4-9", fumble = { range = "3-", counts_as = "miss" } }
on_miss.mark = "xp"
moves.dare.roll = "cool"
""")
    assert game.move("dare", faces, sides=10)["outcome"] == outcome
    assert game["Ada"].get("xp") == (1 if outcome in ("miss", "fumble") else None)


def test_odds_are_those_of_the_games_results():
    (odds,) = Crew(ADA).call("trigger_move", actor="Ada", move="sound the water", odds_only=True)["odds"]
    assert odds["exact"] == {"critical": "1/12", "full": "7/36", "partial": "4/9", "miss": "5/18"}


@pytest.mark.parametrize(
    ("written", "call", "faces", "expected"),
    [
        ('roll = "roll+Cool"', {}, [3, 3], 7),
        ('roll = "1d6+cool"', {}, [3], 4),
        ('roll = "3d6"', {}, [3, 3, 3], 9),
        ('roll = "nothing"\nmodifier = -1', {}, [3, 3], 5),
        ('roll = "amount"', {"amount": 3}, [3, 3], 9),
        ('roll = "debt"', {}, [3, 3], 8),
        ('roll = "cool or debt"', {"stat": "debt"}, [3, 3], 8),
        ('text = "Roll+cool, says only the text."', {"stat": "cool"}, [3, 3], 7),
    ],
)
def test_what_a_move_adds_to_its_dice(written, call, faces, expected):
    game = own(f"tracks.debt.start = 2\n[pbta.moves.dare]\n{written}")
    assert total(game.move("dare", faces, **call)) == expected


def test_a_move_without_dice_tells_its_text():
    result = own('moves.brood = "Stare at the rain."').move("brood")
    assert (result["outcome"], result["tell"][0], "rolls" in result) == ("done", "Stare at the rain.", False)


def test_another_stat_needs_a_move_that_allows_it_or_a_ruling():
    game = Crew(ADA, BO, WIGHT)
    assert "grit, wits" in game.refused("trigger_move", actor="Ada", move="hold course")
    assert "rolls +Grit" in game.refused("trigger_move", actor="Ada", move="fend off", stat="wits")
    assert total(game.move("fend off", [5, 5], stat="wits", ruling="a trick")) == 11
    assert total(game.move("fend off", [4, 4], actor="Bo")) == 10


def test_a_partial_hit_trades_the_harm_of_both_weapons_less_armor():
    game = Crew(ADA, WIGHT)
    game.move("fend off", [3, 3])
    assert (game["Wight"]["harm"], game["Ada"]["harm"]) == ("1/6", "2/5")


def test_harm_from_several_effects_is_one_blow():
    game = Crew(ADA, WIGHT)
    game.move("fend off", [5, 5])
    assert game["Wight"]["harm"] == "2/6"


def test_harm_that_no_sheet_gives_is_said_not_to_be_applied():
    game = Crew(ADA | {"gear": ["rope"]}, WIGHT)
    game.move("fend off", [4, 4])
    assert game["Wight"]["harm"] == "0/6" and "harm to Wight was not applied" in game.text


def test_the_player_picks_an_option_now_or_in_advance():
    game = Crew(ADA)
    asked = game.move("hold course", [2, 2], stat="grit")["pending"]
    assert [option["id"] for option in asked["options"]] == ["strain", "flare"]
    game.call("choose", choices=["Aufflammen"])
    game.move("hold course", [2, 2], stat="grit", choices=["strain"])
    assert (game["Ada"]["oil"], game["Ada"]["harm"]) == ("2/3", "1/5")


def test_hold_buys_a_forward_for_the_party_that_waits_for_its_move():
    game = Crew(ADA, BO)
    game.move("sound the water", [4, 5])
    game.call("choose", move="sound the water", choices=["channel"])
    assert game["Ada"]["held"] == "sound_the_water 1"
    assert total(game.move("sound the water", [1, 1], actor="Bo")) == 3
    assert total(game.move("hold course", [1, 1], actor="Bo", stat="wits")) == 4
    assert total(game.move("hold course", [1, 2], actor="Bo", stat="wits")) == 4
    assert "only 1 hold" in game.refused("choose", move="sound the water", choices=["below", "channel"])
    game.call("set_scene", scene="free")
    assert "held" not in game["Ada"]


def test_options_that_nothing_picks_are_what_hold_buys():
    game = own('moves.read = { roll = "cool", hit.hold = 1, options = ["Who is lying?", "Where now?"] }')
    game.move("read", [4, 4])
    assert game.move("read", choices=["who is lying"])["tell"] == ["Who is lying?"]
    assert "held" not in game["Ada"]


def test_questions_are_picked_in_talk_and_may_go_on_the_record():
    game = own(
        'moves.read = { roll = "cool", hit = { pick = 1, chooser = "talk" }, options = ["Who?", "Why?"] }'
    )
    assert "pending" not in game.move("read", [4, 4])
    assert game.call("choose", actor="Ada", move="read", choices=["why"])["tell"][0].startswith(
        "Ada asks: Why?"
    )


def test_aid_after_the_roll_turns_a_miss_and_takes_back_its_experience():
    game = Crew(ADA, BO)
    game.move("sound the water", [2, 3])
    game.move("lend a hand", [3, 3], actor="Bo", target="Ada")
    assert (game["Ada"]["xp"], game["Ada"]["held"]) == ("0/4", "sound_the_water 1")


def test_a_rescue_die_turns_a_miss():
    game = Crew(ADA, options={"rescue_dice": True})
    assert game.move("sound the water", [1, 2])["rescue"][0]["needs"] == 3
    game.play("spend_rescue_dice", {4: [3]}, actor="Ada", use="boost")
    assert (game["Ada"]["xp"], game["Ada"]["held"]) == ("0/4", "sound_the_water 1")


def test_advantage_drops_the_worst_die_and_a_disadvantage_cancels_it():
    game = Crew(BO)
    assert total(game.move("talk", [1, 4, 5], actor="Bo", situation=["advantage"])) == 11
    game.update("Bo", add_conditions=["Heimgesucht"])
    assert total(game.move("talk", [1, 4, 5], actor="Bo")) == 7
    assert total(game.move("talk", [4, 5], actor="Bo", situation=["Vorteil"])) == 11


def test_a_condition_bears_on_its_stat_or_on_the_moves_that_have_its_word():
    game = own("""conditions.afraid = { modifier = -2, on = "engage" }
conditions.lit = { on = "cool", mark = "xp" }
moves = { "Directly Engage".roll = "cool", flee.roll = "nothing" }""")
    game.update("Ada", add_conditions=["afraid", "lit"])
    assert (total(game.move("engage", [4, 4])), total(game.move("flee", [4, 4]))) == (7, 8)
    assert game["Ada"]["xp"] == 1


def test_the_sum_of_modifiers_stays_within_the_games_limit():
    game = own('max_modifier = 3\nmoves.dare.roll = "cool"')
    game.update("Ada", modifiers=[{"kind": "ongoing", "value": 2, "move": "cool"}])
    assert total(game.move("dare", [3, 3], bonus=2, reason="luck")) == 9


def test_the_party_rolls_in_turn_and_the_worst_is_the_outcome():
    game = Crew(ADA, BO)
    assert game.move("talk", [3, 3, 3, 3], actor="party")["outcome"] == "miss"
    assert (game["Ada"]["xp"], game["Bo"]["xp"]) == ("1/4", "0/4")


def test_a_call_defines_a_move_that_the_campaign_keeps():
    game = Crew(ADA)
    game.move("Bail Out", [5, 5], custom={"roll": "grit", "10+": {"mark": {"oil": -1}}})
    game.move("bail out", [4, 4])
    assert game["Ada"]["oil"] == "1/3"
    assert "Did you mean grit" in game.refused(
        "trigger_move", actor="Ada", move="x", custom={"roll": "gritt"}
    )


def test_a_name_that_fits_several_moves_means_the_one_on_the_sheet():
    pack = 'moves = { "Team (Bull)" = { text = "Roar.", basic = false }, "Team (Nova)" = "Burn." }'
    assert own(pack, {"name": "Ada", "moves": ["Team (Bull)"]}).move("team")["tell"][0] == "Roar."


def test_a_move_that_the_sheet_lacks_is_made_with_a_remark():
    assert "Raise the Lamp is not on the sheet of Ada" in Crew(ADA).move("raise the lamp")["tell"][0]


def test_an_npc_never_rolls():
    assert "never rolls" in Crew(ADA, WIGHT).refused("trigger_move", actor="Wight", move="fend off")


def test_a_pack_speaks_german():
    game = Crew(ADA, language="de")
    game.move("Aufwärmen")
    assert "Ada: Lampenöl 3/3→2/3" in game.text


def test_a_move_may_add_the_number_of_conditions():
    game = own('moves.reel.roll = "conditions"')
    game.update("Ada", add_conditions=["afraid", "angry"])
    assert total(game.move("reel", [3, 3])) == 8


def test_prose_beside_an_effect_or_as_a_picked_option_is_said_not_to_be_applied():
    assert (
        Crew(ADA).move("hold course", [6, 6], stat="grit")["tell"][1]
        == "Only the changes shown were applied."
    )
    game = own('moves.dare = { roll = "cool", hit.pick = 2, options = ["Take 1 harm."] }')
    assert game.move("dare", [4, 4], choices=["take"])["tell"][1] == "Nothing of this text was applied."
