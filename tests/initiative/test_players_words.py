"""What a player at the table reads: whole sentences, with their own numbers and none of an NPC's."""

import pytest

from mcp_server.referee import Refusal, Seat
from tests.initiative.figures import ATTACK, CLEAVER, RUUN, TO_THE_LETTER, chase, do, fight, figure, thug

PLAYER = Seat("local", "player", "test", frozenset({"c1"}))


def as_player(game, tool, **arguments):
    return game.referee.call(tool, arguments, seat=PLAYER, person=True)


def refusal(game, **arguments):
    with pytest.raises(Refusal) as refused:
        as_player(game, "resolve_action", **arguments)
    return str(refused.value)


def played(game, *throws, **arguments):
    response = as_player(game, "resolve_action", **arguments)
    for faces in throws:
        response = as_player(game, "choose", faces=faces)
    return response


def test_too_much_haste_is_refused_with_the_players_own_limits():
    told = refusal(fight((RUUN, 1), (thug(), 3)), combat_dice={"yellow": 4}, **ATTACK)
    assert told.startswith("At most 3 yellow dice: a delay of 7 IP cannot fall below 4.")


def test_a_turn_out_of_order_is_refused_without_advice_for_the_gm():
    assert refusal(fight((RUUN, 3), (thug(), 1)), **ATTACK) == "It is Thug's turn (IP 1), not Ruun's (IP 3)."


def test_cutting_off_is_refused_without_the_quarrys_speed():
    game = fight((figure("Ruun", "pc"), 0), (thug(speed=17), 3), options=TO_THE_LETTER)
    game.call(
        "set_scene", scene="chase", participants=[{"name": "Thug", "role": "quarry"}], track={"features": []}
    )
    assert "a small enough gap" in refusal(game, actor="Ruun", action="cut_off")
    assert "at most 68 m" in game.refused("resolve_action", actor="Ruun", action="cut_off")


@pytest.mark.parametrize("defender", [thug("none"), thug("best", parry=4, dodge=4), thug("block")])
def test_an_undefended_hit_is_told_without_the_npcs_reason(defender):
    response = played(fight((RUUN, 1), (defender, 3)), [5], [1], **ATTACK)
    assert response.data["tell"] == ["Thug does not defend."]


def test_a_blow_that_armor_stops_is_told_without_the_armors_figure():
    response = played(fight((RUUN, 1), (thug(armor=37), 3)), [5], [4], **ATTACK)
    assert "Thug's armor stops the blow." in response.text
    assert "37" not in response.text


def test_the_end_of_a_chase_is_told():
    response = played(chase(lead=15), [2], actor="Hare", action="shake_off")
    assert response.data["tell"][1:] == [
        "Hare's earlier try (shake off) now pays off.",
        "Hare has escaped.",
        "The chase is over.",
    ]
    assert "set_scene" not in response.text


def test_what_an_npc_runner_can_do_is_the_gms():
    assert as_player(chase(first="Hound"), "get_state").data["next"].endswith("Up: Hound (IP 0).")


def test_an_opposed_manoeuvre_gives_a_player_the_odds_of_the_own_check():
    response = as_player(chase(), "resolve_action", actor="Hare", action="feint_direction", odds_only=True)
    assert response.data["odds"][0]["percent"] == {"success": 50, "failure": 50}


def test_a_run_of_npc_turns_reads_in_the_order_in_which_it_happened():
    game = fight(
        (RUUN, 9, 0), (thug(name="Far"), 1, 20), (thug(gear=[CLEAVER]), 2, 1), (thug(name="Late"), 3, 30)
    )
    game.update("Ruun", set=[{"field": "reaction", "value": "none"}])
    game.call("open_campaign", campaign="test", options={"table_dice": "off"})
    game.call("advance", npc_turns=True)
    places = [game.text.index(part) for part in ("At IP 1, Far closes in", "Thug attack", "At IP 3, Late")]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("blue", "words"), [(0, "ohne blaue Würfel"), (1, "mit einem blauen Würfel"), (2, "mit 2 blauen Würfeln")]
)
def test_a_german_defender_is_told_the_blue_dice_in_good_german(blue, words):
    game = fight((thug(), 1), (RUUN, 3), language="de")
    dice = {"combat_dice": {"blue": blue}} if blue else {}
    assert words in do(game, "Thug", "attack", 2, d6=[1] * blue, **dice)["pending"]["ask"]
    assert "dodge (Ausweichen" in game.text


def test_a_german_race_is_won_in_a_sentence():
    game = fight((figure("Veit", "pc"), 0), (thug(), 30), language="de")
    starts = [{"name": "Veit", "position": 5}, {"name": "Thug", "position": 1}]
    game.call("set_scene", scene="race", participants=starts, track={"length": 8, "features": []})
    assert "sprint (Sprinten)" in game.text
    assert "Veit hat gewonnen, Thug ist geschlagen" in do(game, "Veit", "sprint", 2)["next"]


def test_a_runners_position_is_worded_as_where_the_action_leads():
    game = chase(later=3)
    assert do(game, "Hare", "sprint", 20)["changes"]["Hare"]["position"] == [10, 15]
    assert "running to 10→15" in game.text and "Hound 12.5 m" in game.text
