"""A result whose figures would puzzle a narrator says how they came about, and only then."""

import json

import pytest

from mcp_server.referee import Seat
from mcp_server.web.table.snapshot import snapshot
from tests.game import Game
from tests.initiative.figures import ATTACK, RUUN, chase, do, fight, figure, thug

PLAYER = Seat("local", "player", "test", frozenset({"c1"}))


def duel(**settings):
    return fight((RUUN, 0), (thug(), 3), **settings)


def shown_to_a_player(game):
    return str(snapshot(game.referee, PLAYER, "")["log"])


@pytest.mark.parametrize(("seconds", "counter", "is_noted"), [(0.75, 4, True), (1, 4, False), (2, 8, False)])
def test_seconds_lengthen_aiming_and_are_only_noted_if_too_few(seconds, counter, is_noted):
    game = duel()
    do(game, "Ruun", "aim", target="Thug", seconds=seconds)
    assert ("Only noted" in game.text) == is_noted and game["Ruun"]["counter"] == counter


def test_metres_that_no_position_shows_are_told():
    game = fight((RUUN, 0), (figure("Ott", "pc"), 3), (thug(), 3))
    do(game, "Ruun", "carry", target="Ott", metres=3)
    assert "Ruun covers 3 m." in game.text


def test_the_one_who_resists_for_a_group_is_named():
    game = fight((RUUN, 0), (thug(), 3), (thug(name="Lout", athletics=14), 3))
    do(game, "Ruun", "athletics", 19, 4, target="Thug, Lout")
    assert "the best stands for all: Lout." in game.text


@pytest.mark.parametrize(
    ("amount", "hp", "is_told"), [("6", 26, True), ("6 ignores armor", 24, False), ("2", 30, False)]
)
def test_applied_damage_says_what_armor_took_off(amount, hp, is_told):
    game = Game(figure("Ott", "pc", armor=2))
    game.call("apply_damage", target="Ott", amount=amount)
    assert ("Ott's armor takes off 2." in game.text) == is_told and game["Ott"]["hp"] == hp


def test_players_do_not_learn_how_much_a_foe_s_armor_took_off():
    game = Game(RUUN, thug(armor=2))
    game.call("apply_damage", target="Thug", amount="6")
    assert "takes off 2" in game.text
    assert "takes some of it" in shown_to_a_player(game) and "takes off" not in shown_to_a_player(game)


@pytest.mark.parametrize(
    ("d20", "bonus", "d6", "said"),
    [
        (20, 2, [6, 5], "A 20 always fails."),
        (1, -2, [6, 5], "A 1 always succeeds."),
        (20, 0, [], None),
        (1, 0, [], None),
    ],
)
@pytest.mark.parametrize("timing", [{}, {"seconds": 1}])
def test_a_natural_face_is_explained_if_the_total_contradicts_it(d20, bonus, d6, said, timing):
    game = duel()
    do(game, "Ruun", "wits", d20, d6=d6, bonus=bonus, reason="r", **timing)
    assert said in game.text if said else "always" not in game.text


def test_players_do_not_learn_that_a_foe_s_20_was_within_its_value():
    game = fight((RUUN, 3), (thug(wits=25), 0))
    do(game, "Thug", "wits", 20)
    assert "always fails" in game.text and "always fails" not in shown_to_a_player(game)


@pytest.mark.parametrize(
    ("mine", "theirs", "said"),
    [
        (4, 10, "Both succeed, but Ruun by more degrees."),
        (10, 4, "Both succeed, but Thug by more degrees."),
        (9, 10, "Both succeed by as many degrees, so Thug holds out."),
        (4, 11, None),
        (11, 4, None),
        (11, 11, None),
    ],
)
def test_two_successes_say_who_did_better(mine, theirs, said):
    game = duel()
    do(game, "Ruun", "wits", mine, theirs, target="Thug")
    assert said in game.text if said else "Both succeed" not in game.text


def test_two_successes_in_a_chase_say_who_did_better():
    game = chase(lead=4)
    do(game, "Hare", "feint_direction", 4, 10)
    assert "Both succeed, but Hare by more degrees." in game.text


@pytest.mark.parametrize(("language", "line"), [("en", "Thug parry: "), ("de", "Thug Parade: ")])
def test_a_parry_against_disarming_is_named_once(language, line):
    game = duel(language=language)
    do(game, "Ruun", "disarm", 10, 6, target="Thug")
    assert line in game.text


@pytest.mark.parametrize("is_schema_enforced", [False, True])
def test_a_defence_takes_combat_dice_that_the_compact_list_leaves_out(is_schema_enforced):
    game = fight((RUUN, 0), (thug("ask"), 3))
    game.play("resolve_action", {20: [5]}, **ATTACK)
    assert "`combat_dice`, listed or not" in game.text
    answer = {"choices": ["dodge"], "combat_dice": "1 yellow"}
    if is_schema_enforced:
        game.call("other_tool", tool="choose", more=json.dumps(answer))
    else:
        game.call("choose", **answer)
    game.call("choose", faces=[2, 1])
    assert game["Thug"]["counter"] == 3 + 4 - 1


def test_a_counter_in_the_past_is_refused_with_what_to_do():
    game = fight((RUUN, 16), (thug(), 18))
    refusal = game.refused(
        "update_character", name="Thug", set=[{"field": "counter", "value": "14"}], reason="r"
    )
    assert "the clock is at IP 16" in refusal and "Set `counter` to 16" in refusal
    game.update("Thug", set=[{"field": "counter", "value": "16"}])
    assert game["Thug"]["counter"] == 16


def test_an_npc_s_turn_without_a_deed_is_told():
    game = chase(first="Hound", later=3)
    game.update("Hound", add_conditions=["grappled"])
    game.play("advance", {20: [20]}, npc_turns=True)
    assert "Hound waits." in game.text


def test_waiting_for_someone_says_that_it_comes_before_their_turn():
    game = duel()
    do(game, "Ruun", "wait", target="Thug")
    assert "is up just before Thug." in game.text and "Up: Ruun (IP 3)" in game.text


def test_a_rest_that_takes_its_time_does_not_advise_passing_time():
    game = Game(RUUN)
    game.call("resolve_action", actor="Ruun", action="rest", minutes=600)
    assert "Ruun rests." in game.text and "advance" not in game.text


@pytest.mark.parametrize(
    ("conditions", "minutes", "goes_on"),
    [([], 59, True), ([], 60, False), (["tied up"], 600, True), (["tied up"], 1440, False)],
)
def test_carrying_ends_with_time(conditions, minutes, goes_on):
    game = Game(RUUN, figure("Ott", "pc"))
    if conditions:
        game.update("Ott", add_conditions=conditions)
    game.call("resolve_action", actor="Ruun", action="carry", target="Ott")
    game.call("advance", minutes=minutes)
    assert game.conditions("Ruun") == ["carrying Ott"] * goes_on


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        *((name, "2d6+2") for name in ("maul", "greataxe", "great axe", "two-handed axe", "huge iron mace")),
        *((name, "2d6+2") for name in ("Große Axt", "Zweihandaxt", "großer Hammer", "Vorschlaghammer")),
        ("axe of the great king", "1d10+1"),
        ("Großvaters Axt", "1d10+1"),
        ("big knife", "1d4"),
        ("hammer", "1d8+1"),
    ],
)
def test_a_big_weapon_counts_as_two_handed(name, damage):
    game = Game({"name": "Ott", "kind": "pc", "gear": [name]}, rules=["initiative"])
    assert f" {damage} (" in game.text


def test_to_the_letter_a_big_axe_is_an_axe():
    sheet = {"name": "Ott", "kind": "pc", "gear": ["Große Axt"]}
    assert " 1d10+1 (" in Game(sheet, rules=["initiative"], options={"common_sense": False}).text
