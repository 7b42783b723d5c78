"""Each does what it says, or is refused or reported."""

import pytest

from tests.pbta.crew import ADA, Crew, own, total

MOODS = 'conditions = ["afraid", "angry", "guilty"]\n'


def refusal(pack):
    return Crew(pack=None).refused("open_campaign", content=f"[pbta]\n{pack}")


@pytest.mark.parametrize(
    ("pack", "fault"),
    [
        ('moves.a.done.until = "dawn"', "`until` does nothing"),
        ('moves.a.done.chooser = "gm"', "`chooser` does nothing"),
        ('moves.a.done = { hold = 1, to = "ally" }', "`to` does nothing"),
        ("moves.a.done.heal = true", "`heal` takes a number"),
        ('moves.a.spend.b = "x"', "`spend` does nothing"),
        ("moves.a.options.b.forward = 1", "nothing applies"),
        ('moves.a = { done = { pick = 1, chooser = "talk" }, options.b.forward = 1 }', "nothing applies"),
        ('moves.a = { done = { pick = 1, among = "b" }, options = { b = "x", c = "y" } }', "`options.c`"),
        ('conditions.a.on = "cool"', "`on` does nothing"),
        ('tracks.a.full = "x"', "without: max"),
        ("tracks.a.modifier = 1", "without: between"),
        ('tracks.a.at.0 = "x"', "never reaches"),
        ("tracks.a = { max = 2, full.clear = 1 }", "Only a move"),
        ("tracks.a = { shared = true, between = true }", "only one of"),
        ('tracks.a.between = true\non_miss.mark = "a"', "Only a move"),
        ("min_modifier = 3\nmax_modifier = 1", "min_modifier"),
        ("moves.a.perks = 3", "list"),
    ],
)
def test_a_key_that_could_do_nothing_is_refused(pack, fault):
    assert fault in refusal(pack)


def test_a_refusal_names_the_faults_of_several_entries():
    said = refusal('moves.a.hitt = "x"\nmoves.b = "fine"\ntracks.c.maks = 3')
    assert all(each in said for each in ("line 2", "hitt", "line 4", "maks"))


def test_an_id_that_names_nothing_is_reported_until_it_does():
    game = own('stats = ["cool"]\nconditions.shy = { modifier = -2, on = "reject" }')
    game.call("get_state")
    assert "reject (conditions.shy)" in game.text
    game.update("Ada", add_conditions=["shy"])
    assert total(game.move("reject", [4, 4], custom={"roll": "cool"})) == 7
    game.call("get_state")
    assert "Not declared" not in game.text


@pytest.mark.parametrize(
    "entry",
    [
        'moves.a.done.clear = "odd"',
        'moves.a.done = { forward = 1, move = "odd" }',
        'playbooks.a.moves = ["odd"]',
    ],
)
def test_opening_reports_it(entry):
    assert "until they are: odd" in Crew(pack=f'[pbta]\nstats = ["cool"]\n{MOODS}{entry}').text


def test_none_means_no_dice_unless_there_are_results():
    game = own('moves.a = { roll = "none", done.mark = "xp" }\nmoves.b = { roll = "none", hit = "x" }')
    assert "rolls" not in game.move("a") and total(game.move("b", [4, 4])) == 8


@pytest.mark.parametrize("written", ["true", "1", '["any"]'])
def test_the_target_picks_an_option_and_the_condition_to_clear(written):
    comfort = (
        f'done = {{ pick = 1, chooser = "target" }}, options.calm = {{ clear = {written}, to = "target" }}'
    )
    game = own(f'{MOODS}moves.comfort = {{ {comfort}, options.shift = "x" }}', "Ada", "Bo")
    game.update("Bo", add_conditions=["afraid", "angry"])
    assert game.move("comfort", target="Bo")["pending"]["actor"] == "Bo"
    assert "calm (to target, clear any)" in game.text
    assert game.call("choose", choices=["calm"])["pending"]["actor"] == "Bo"
    game.call("choose", choices=["angry"])
    assert game.conditions("Bo") == ["afraid"]


def test_conditions_of_ones_choice_are_marked_until_none_is_left_and_all_cleared():
    game = own(MOODS + 'moves.reel.done.condition = 2\nmoves.rest.done.clear = "all"')
    game.move("reel", choices=["afraid", "guilty"])
    assert game.conditions("Ada") == ["afraid", "guilty"]
    game.move("reel")
    assert len(game.conditions("Ada")) == 3 and "no further condition" in game.text
    game.move("rest")
    assert game.conditions("Ada") == []


def test_hold_may_buy_aid_for_a_roll_that_has_fallen():
    game = own('moves.dare.roll = "cool"\nmoves.burn = { done.hold = 2, spend.boost.aid = 1 }', "Ada", "Bo")
    game.move("burn")
    game.move("dare", [3, 3], actor="Bo")
    assert total(game.call("choose", move="burn", choices=["boost"], target="Bo")) == 7
    assert game["Ada"]["held"] == "burn 1"


def test_where_high_is_bad_a_forward_waits_and_a_miss_calls_for_no_gm_move():
    game = own('moves.blow = { roll = "conditions", high_is_bad = true }')
    game.update("Ada", modifiers=[{"kind": "forward", "value": 1}])
    assert total(game.move("blow", [3, 3])) == 6 and "GM move" not in game.text


def test_perks_are_everyones_only_if_the_move_says_that_it_is_basic():
    game = own("""moves.dare.roll = "cool"
moves.luck = { basic = true, perks = [{ modifier = 1 }] }
moves.knack.perks = [{ modifier = 2 }]""")
    assert total(game.move("dare", [3, 3])) == 8


def test_until_ends_with_the_scene_or_with_a_rolled_move():
    game = own("""moves.dare.roll = "cool"
moves.a.done = { ongoing = 1, until = "scene ends" }
moves.b.done = { ongoing = 2, until = "you dare" }""")
    game.move("a")
    game.move("b")
    assert [total(game.move("dare", [3, 3])) for _ in range(2)] == [10, 8]
    game.call("set_scene", scene="free")
    assert total(game.move("dare", [3, 3])) == 7


@pytest.mark.parametrize("said", ["take a powerful blow", "powerful blow", "Directly engage a threat"])
def test_a_move_is_known_by_its_trigger_or_in_a_phrase(said):
    game = own(
        'moves.reel = { trigger = "You take a powerful blow", roll = "cool" }\nmoves.engage.roll = "cool"'
    )
    assert total(game.move(said, [3, 3])) == 7


def test_a_game_without_harm_says_so_and_takes_none():
    game = own("tracks.potential = 5")
    assert "no harm" in game.call("open_campaign", campaign="test")["next"]
    assert "no harm" in game.refused("apply_damage", target="Ada", amount="2")
    assert "changes" not in game.play("apply_damage", {6: [3]}, target="Ada", amount="1d6")
    assert "no harm" in game.text


def test_the_recap_lists_the_moves():
    (told,) = Crew(ADA).call("get_state")["tell"]
    assert "hold_course +grit/wits" in told and "Ada also has: old_hand" in told


def test_gm_moves_have_a_german_form():
    game = own('gm_moves = [["Split them", "Trenne sie"], "Boom"]\nmoves.dare.roll = "cool"', language="de")
    game.move("dare", [1, 1])
    assert "Trenne sie" in game.text and "Boom" in game.text and "Split" not in game.text


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_an_inline_table_may_span_lines_and_later_lines_keep_their_numbers(end):
    pack = 'moves.dare = { # {\n  roll = "cool",\n  hit = {\n text = "a, } #",\n },\n}\n'.replace("\n", end)
    assert own(pack).move("dare", [4, 4])["tell"][0] == "a, } #"
    assert "line 8" in refusal(pack + "moves.b.hitt = 1")
