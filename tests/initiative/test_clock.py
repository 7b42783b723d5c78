import pytest

from tests.game import Game
from tests.initiative.figures import ATTACK, RUUN, TO_THE_LETTER, do, fight, scene, thug

MISS = {20: [20]}


def order(game):
    return [(entry["name"], entry["counter"]) for entry in scene(game)["order"]]


@pytest.mark.rule("I1")
def test_the_lowest_counter_acts_and_the_result_names_the_next():
    game = fight((RUUN, 1), (thug(), 3))
    assert "Thug (IP 3)" in game.play("resolve_action", MISS, **ATTACK)["next"]
    assert order(game) == [("Thug", 3), ("Ruun", 8)]


@pytest.mark.rule("I1")
def test_ties_go_to_the_higher_initiative_and_then_to_who_joined_first():
    game = fight((thug(name="A"), 2), (thug(name="B"), 2), (thug(name="C", initiative=11), 2))
    assert [name for name, _ in order(game)] == ["C", "A", "B"]


def test_acting_out_of_turn_takes_a_ruling():
    game = fight((RUUN, 7), (thug(), 3), options=TO_THE_LETTER)
    assert "Thug's turn" in game.refused("resolve_action", **ATTACK)
    game.play("resolve_action", MISS, ruling="a trap springs", **ATTACK)
    assert order(game) == [("Thug", 3), ("Ruun", 14)]


@pytest.mark.rule("I1")
def test_counters_start_at_a_d6_and_six_later_for_the_surprised():
    game = Game(RUUN, thug())
    game.play(
        "set_scene", {6: [5, 2]}, scene="fight", participants=["Ruun", {"name": "Thug", "surprised": True}]
    )
    assert order(game) == [("Ruun", 5), ("Thug", 8)]


@pytest.mark.rule("I1")
def test_a_latecomer_starts_from_the_current_time():
    game = fight((RUUN, 20), (thug(), 30))
    game.add(thug(name="Late"))
    game.play("set_scene", {6: [4]}, scene="fight", participants=["Late"])
    assert order(game) == [("Ruun", 20), ("Late", 24), ("Thug", 30)]


def test_a_given_counter_in_the_past_counts_from_now():
    game = fight((RUUN, 20), (thug(), 30))
    game.add(thug(name="Late"))
    game.call("set_scene", scene="fight", participants=[{"name": "Late", "counter": 3}])
    assert game["Late"]["counter"] == 23


def test_an_attack_starts_a_fight_with_the_attacker_first_and_no_roll_for_order():
    game = Game(RUUN, thug(initiative=18))
    assert game.play("resolve_action", {20: [3], 8: [4]}, **ATTACK)["outcome"] == "hit"
    assert order(game) == [("Thug", 0), ("Ruun", 7)]


def test_a_bystander_who_acts_joins_at_the_current_time():
    game = fight((RUUN, 20), (thug(), 30))
    game.add(thug(name="Late"))
    do(game, "Late", "attack", 20, target="Ruun")
    assert game["Late"]["counter"] == 26


def test_the_fallen_lose_their_turns_and_rejoin_at_the_current_time():
    game = fight((RUUN, 1), (thug(hp=4), 3), (thug(name="Other"), 20))
    game.play("resolve_action", {20: [3], 8: [8]}, **ATTACK)
    assert (game["Thug"]["hp"], game["Thug"]["status"], scene(game)["up"]) == (0, "out", "Ruun")
    assert "down" in game.refused("resolve_action", actor="Thug", target="Ruun")
    assert "down already" in game.refused("resolve_action", **ATTACK)
    game.call("apply_damage", target="Thug", amount="2", heal=True)
    assert game["Thug"]["counter"] == 8


def test_the_result_says_when_only_one_side_stands():
    game = fight((RUUN, 1), (thug(hp=4), 3))
    assert "One side is left: party" in game.play("resolve_action", {20: [3], 8: [8]}, **ATTACK)["next"]


def test_ten_figures_act_in_the_order_of_their_counters():
    counters = [9, 4, 7, 1, 8, 3, 10, 6, 2, 5]
    game = fight(*((thug(name=f"Thug {at}"), at) for at in counters))
    for at in range(1, 11):
        assert scene(game)["up"] == f"Thug {at}"
        do(game, f"Thug {at}", "other", seconds=5)
    assert scene(game)["time"] == 21


def test_a_figure_that_waits_may_interrupt_at_the_current_time():
    game = fight((RUUN, 1), (thug(), 5), options=TO_THE_LETTER)
    assert "any time: Ruun" in do(game, "Ruun", "wait")["next"]
    do(game, "Thug", "move")
    do(game, "Ruun", "attack", 20)
    assert game["Ruun"]["counter"] == 11 + 7
    assert "Thug's turn" in game.refused("resolve_action", **ATTACK)


def test_waiting_for_a_figure_puts_the_waiter_up_just_before_it():
    game = fight((RUUN, 1), (thug(name="Other"), 2), (thug(), 5))
    assert "Other (IP 2)" in do(game, "Ruun", "wait", target="Thug")["next"]
    assert "Ruun (IP 5)" in do(game, "Other", "move")["next"]


@pytest.mark.parametrize(
    ("action", "seconds", "counter"), [("other", 3, 13), ("bar the door", 1.5, 7), ("wait", 2, 9)]
)
@pytest.mark.rule("I11")
def test_an_action_without_an_entry_costs_4_ip_a_second(action, seconds, counter):
    game = fight((RUUN, 1), (thug(), 50))
    assert do(game, "Ruun", action, seconds=seconds)["outcome"] == "done"
    assert game["Ruun"]["counter"] == counter


def test_an_improvised_check_can_be_hurried_to_half_its_time():
    game = fight((RUUN, 1), (thug(), 50))
    assert "At most 2 yellow" in game.refused(
        "resolve_action", actor="Ruun", action="agility", seconds=1, combat_dice={"yellow": 3}
    )
    assert (
        do(game, "Ruun", "agility", 4, d6=[1, 1], seconds=1, combat_dice={"yellow": 2})["outcome"]
        == "success"
    )
    assert game["Ruun"]["counter"] == 3


def test_an_unknown_action_is_refused_with_the_known_ones():
    game = fight((RUUN, 1), (thug(), 50))
    assert all(
        word in game.refused("resolve_action", actor="Ruun", action="yodel")
        for word in ("max_move", "seconds")
    )


def test_skipping_a_turn_lets_the_next_figure_act():
    game = fight((RUUN, 1), (thug(), 5))
    game.call("advance", turns=1)
    assert order(game) == [("Thug", 5), ("Ruun", 6)]


@pytest.mark.rule("I1")
def test_a_round_is_12_ip_and_runs_down_conditions():
    game = fight((RUUN, 0), (thug(), 5))
    game.update("Thug", add_conditions=[{"name": "dazed", "rounds": 2}])
    game.call("advance", rounds=1)
    assert (scene(game)["time"], game.conditions("Thug")) == (12, ["dazed"])
    game.call("advance", rounds=1)
    assert game.conditions("Thug") == []


def test_a_new_fight_keeps_nothing_of_the_last():
    game = fight((RUUN, 1), (thug(), 50))
    do(game, "Ruun", "attack", 20, d6=[1], combat_dice={"yellow": 1})
    game.call("set_scene", scene="free")
    assert "counter" not in game["Ruun"]
    do(game, "Ruun", "attack", 20, target="Thug")


def test_removing_whoever_is_up_passes_the_turn():
    game = fight((thug(), 1), (RUUN, 4))
    assert "Ruun (IP 4)" in game.update("Thug", remove=True)["next"]
