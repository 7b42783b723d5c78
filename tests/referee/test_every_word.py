"""Every word of a call is applied, or the result says that it was only noted, or the call is refused."""

import random

import pytest

from mcp_server.referee import Refusal, Seat
from mcp_server.referee.scratch import ScratchGame
from mcp_server.rules.dungeon_world.content import library
from tests.cast import BRYN, EVERYONE, LURKER, NELL, SEFA, ZEALOT
from tests.game import Game
from tests.random_calls import plausible
from tests.sweeps import sampled

WORD = "zorkish"
RULES = ["dungeon_world", "initiative", "d20"]
SLASH = {"actor": "Bryn", "move": "hack_and_slash", "target": "Lurker"}
MADE_UP = {
    "trigger_move": [{"situation": [WORD]}, {"choices": [WORD]}, {"weapon": WORD}, {"spell": WORD}],
    "resolve_action": [{"situation": [WORD]}, {"weapon": WORD}],
    "roll_d20": [{"weapon": WORD}, {"against": WORD}, {"on_20": WORD}, {"name": WORD}],
    "choose": [{"choices": [WORD]}, {"target": WORD}],
    "apply_damage": [{"amount": f"1d4 {WORD}"}, {"source": WORD}],
    "advance": [{"target": WORD}],
    "update_character": [
        {"add_conditions": [WORD]},
        {"end": [WORD]},
        {"add_gear": [{"name": "stick", "tags": ["close", WORD]}]},
        {"add_gear": [{"name": "stick", "damage": f"1d4 {WORD}"}]},
        {"set": [{"field": "tags", "value": WORD}]},
    ],
    "add_characters": [
        {"characters": [{"name": "Imp", "hp": 3} | more]}
        for more in ({"tags": [WORD]}, {"damage": f"d4 {WORD}"}, {"picks": [WORD]}, {"race": WORD})
    ],
}


def cast(seed):
    game = ScratchGame(seed, RULES, options={"rescue_dice": True})
    game.call("add_characters", characters=list(EVERYONE))
    return game


def first_options(pending):
    return [option["id"] for option in pending["options"][: pending.get("pick", 1)]]


def all_that_is_said(game, tool, arguments):
    """Until the action is through. None if the call is refused."""
    game = game.fork("any")
    try:
        results = [game.call(tool, **arguments)]
    except Refusal:
        return None
    while pending := results[-1].get("pending"):
        results.append(game.call("choose", choices=first_options(pending)))
    return str([result.get("tell") for result in results])


def random_game(number, calls):
    """Each call, with the game as it stands before it."""
    chance, game, state = random.Random(number), cast(str(number)), {"characters": True}
    for _ in range(calls):
        tool, arguments = plausible(chance, state)
        if tool in ("get_state", "undo"):
            continue
        yield game, tool, arguments
        try:
            result = game.call(tool, **arguments)
        except Refusal:
            continue
        scene = game.table.scene_rules.scenes.describe(game.table) if game.table.scene.rules else {}
        state = {"characters": True, "scene": {"up": scene.get("up")}, "pending": result.get("pending")}


@pytest.mark.parametrize("number", sampled(range(4), one_in=2))
def test_a_made_up_word_in_a_random_game_is_noted_or_refused(number):
    for game, tool, arguments in random_game(number, 60):
        for more in MADE_UP.get(tool, ()):
            said = all_that_is_said(game, tool, arguments | more)
            assert said is None or WORD in said, (tool, arguments, more)


def test_no_move_passes_over_a_made_up_word():
    game = cast("moves")
    for move in library.all_moves(game.table):
        for more in MADE_UP["trigger_move"]:
            said = all_that_is_said(game, "trigger_move", SLASH | {"move": move, "ruling": "r"} | more)
            assert said is None or WORD in said, (move, more)


@pytest.mark.parametrize("number", sampled(range(4), one_in=2))
def test_every_option_of_a_random_game_is_accepted(number):
    for game, _, _ in random_game(number, 120):
        assert_each_option_is_accepted(game, depth=1)


def assert_each_option_is_accepted(game, depth):
    question = game.table.open_action.question
    ids = [option.id for option in question.options] if question and depth else []
    for at in range(len(ids)):
        answered = game.fork("any")
        answered.call("choose", choices=(ids[at:] + ids[:at])[: max(1, question.fewest)])
        assert_each_option_is_accepted(answered, depth - 1)


@pytest.mark.parametrize("picks", [["multiclass_dabbler", "cheap_shot"], [WORD], ["fireball"], ["str"]])
def test_a_level_up_can_be_finished_whatever_was_picked_in_advance(picks):
    game = cast("level")
    game.call("update_character", name="Bryn", reason="r", set=[{"field": "xp", "value": "8"}])
    game.call("trigger_move", actor="Bryn", move="level_up", choices=picks, stat="wis")
    assert_each_option_is_accepted(game, depth=1)


def test_all_idle_words_share_one_line():
    game = Game(BRYN)
    arguments = {"situation": ["hireling Brann helps"], "amount": 3, "stat": "int"}
    game.call("open_campaign", options={"table_dice": "off"})
    told = game.call("trigger_move", actor="Bryn", move="spout_lore", **arguments)["tell"]
    assert told[-1] == "Only noted: situation hireling Brann helps; amount 3."


def test_an_unknown_word_is_noted_at_once_and_an_unread_argument_when_the_rule_is_through():
    game = Game(BRYN, LURKER)
    game.play("trigger_move", {6: [4, 4], 10: [5], 8: [1]}, **SLASH, situation=[WORD], amount=3)
    noted = [[line for line in each.get("tell", ()) if "noted" in line] for each in game.results]
    assert noted == [[f"Only noted: situation {WORD}."], [], [], ["Only noted: amount 3."]]


def test_what_waits_for_an_outcome_that_did_not_come_is_not_noted():
    game = Game(BRYN, LURKER, NELL, ZEALOT)
    game.play("trigger_move", {6: [1, 1]}, **SLASH, choices=["extra_damage"], situation=["cover"])
    assert "noted" not in game.text
    game.call("open_campaign", options={"table_dice": "off"})
    game.call("roll_d20", actor="Nell", roll="attack", target="Zealot", on_20="head")
    assert "noted" not in game.text


def test_an_argument_of_another_game_is_noted_inside_a_list():
    game = Game(NELL, ZEALOT, table_dice="off")
    game.call("set_scene", scene="fight", participants=[{"name": "Nell", "counter": 3}, "Zealot"])
    assert "Only noted: counter 3." in game.text


def test_a_stat_on_a_move_that_rolls_none_is_noted():
    game = Game(BRYN, LURKER, table_dice="off")
    game.call("trigger_move", actor="Bryn", move="deal_damage", target="Lurker", stat="cha")
    assert "Only noted: stat cha." in game.text


def test_a_weapon_on_an_action_without_one_is_noted_in_german():
    game = Game(SEFA, LURKER, language="de")
    game.call("set_scene", scene="fight", participants=[{"name": "Sefa", "counter": 1}])
    game.call("resolve_action", actor="Sefa", action="wait", seconds=1, weapon="falx")
    assert "Nur vermerkt: weapon falx." in game.text


def test_players_do_not_read_what_was_noted_of_an_npc():
    game = Game(BRYN, LURKER | {"tags": ["traitor"]})
    assert "traitor" in game.text
    seat = Seat("local", "player", "test", frozenset({"c1"}))
    assert "traitor" not in game.referee.call("roll_dice", {"dice": "d6", "seen": 1}, seat=seat).text


@pytest.mark.parametrize(
    ("arguments", "idle"),
    [
        ({"name": "Bryn", "show": "log", "query": "axe", "before": 2}, "show log; query axe; before 2"),
        ({"show": "scene", "query": "axe"}, "query axe"),
        ({"show": "clocks", "before": 2}, "before 2"),
        ({"name": "Bryn", "show": "recap", "campaign": "test"}, None),
        ({"show": "facts", "query": "axe", "before": 2}, None),
        ({"show": "log", "query": "axe", "before": 2}, None),
    ],
)
def test_get_state_names_what_its_view_has_no_use_for(arguments, idle):
    game = Game(BRYN)
    game.call("get_state", **arguments)
    assert f"Only noted: {idle}." in game.text if idle else "Only noted" not in game.text


def test_settings_for_rules_that_are_not_in_use_are_only_noted():
    game = Game(rules=["dungeon_world"], options={"vital_hit_save": False, "camp_until_dawn": True})
    assert "Only noted: options vital_hit_save." in game.text
    game.call("open_campaign", campaign="test", content="[d20.numbers]\nreach = 3")
    assert "Only noted: content d20." in game.text
    game.call("open_campaign", campaign="test", rules=["d20"], options={"vital_hit_save": True})
    assert "Only noted" not in game.text
