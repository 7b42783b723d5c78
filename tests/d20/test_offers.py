"""What a player is offered, and that every offer can be taken."""

import contextlib
import random

import pytest

from mcp_server.kernel.open_action import RESCUE
from mcp_server.referee import Refusal
from mcp_server.words import Reader
from tests.d20.cast import (
    BRUTE,
    BRUTE_ATTACKS,
    IVO,
    MAE,
    MAE_ATTACKS,
    as_player,
    but,
    fight_of,
    game_of,
    shoot,
    table_of,
)
from tests.d20.test_random_play import random_call
from tests.game import Game
from tests.sweeps import sampled


def offers(game, character="c1"):
    with table_of(game) as table:
        question = table.open_action.question
        if question and table.open_action.steps[question.step].order == RESCUE:
            return []  # No call is taken while rescue dice are in the hand.
        opened = [offer for offer in table.open_action.offers if offer.actor_id == character]
        return [*opened, *table.rule_sets["d20"].offers(table, table.by_id(character))]


def by_label(game, character="c1"):
    return {Reader().words(offer.label): offer for offer in offers(game, character)}


def picks(offer):
    return [option.id for option in offer.inputs[0].options]


def test_whoever_is_up_is_offered_each_weapon_against_each_foe():
    offered = by_label(fight_of(but(MAE, gear=["crowbar", "revolver"]), IVO, BRUTE))
    assert picks(offered["attack: crowbar"]) == picks(offered["attack: revolver"]) == ["Brute"]
    assert {"attack: unarmed", "disarm", "draw: revolver", "defend", "move", "run"} <= offered.keys()
    assert {"stand up", "full attack: crowbar", "draw: crowbar"}.isdisjoint(offered)


def test_after_an_attack_only_what_a_move_action_pays_for_is_left():
    game = fight_of(MAE, BRUTE)
    game.play("roll_d20", {20: [2]}, **MAE_ATTACKS)
    offered = by_label(game)
    assert Reader().words(offered["move"].cost) == "move action"
    assert {"attack: crowbar", "defend", "run"}.isdisjoint(offered)
    assert ("hide" in picks(offered["skill check"]), "search" in picks(offered["skill check"])) == (
        True,
        False,
    )


def test_while_a_foe_is_up_a_player_is_offered_only_armor():
    assert [offer.kind for offer in offers(fight_of(BRUTE, MAE), "c2")] == ["armor"]


def test_someone_disarmed_and_prone_may_pick_up_and_stand():
    game = fight_of(BRUTE, but(MAE, hp=30))
    shoot(game, "hand", {12: [1], 4: [1], 6: [2]}, BRUTE_ATTACKS)
    game.update("Mae", add_conditions=["prone"])
    offered = by_label(game, "c2")
    assert {"pick up: crowbar", "stand up"} <= offered.keys()
    assert {"attack: crowbar", "run"}.isdisjoint(offered)


def test_a_dying_friend_can_be_treated_outside_a_fight():
    offered = by_label(game_of(MAE, IVO | {"hp": -2, "max_hp": 12}))
    assert picks(offered["heal"]) == ["Ivo"]
    assert offered.keys() == {"heal", "skill check", "saving throw", "ability check"}


@pytest.mark.parametrize(("attacker", "is_secret"), [(BRUTE, True), (but(IVO, d20={"attack": 2}), False)])
def test_the_chance_of_armor_against_an_npc_s_hit_is_secret(attacker, is_secret):
    game = fight_of(attacker, MAE)
    game.play("roll_d20", {20: [11], 10: [1], 12: [1]}, actor=attacker["name"], roll="attack", target="Mae")
    [armor] = [offer for offer in offers(game, "c2") if offer.kind == "armor"]
    # 13 against AC 12: one d4 must show 2, and two cannot fail.
    assert (armor.percent, armor.secret_chance) == ([75, 100], is_secret)
    assert armor.inputs[0].most == 3


def filled_in(rng, offer):
    return offer.arguments | {
        each.argument: rng.choice(each.options).id if each.options else rng.randint(each.least, each.most)
        for each in offer.inputs
    }


@pytest.mark.parametrize("table_dice", ["off", "all"])
@pytest.mark.parametrize("seed", sampled(range(2), one_in=2))
def test_in_random_play_every_offer_is_accepted_from_its_player_s_seat(seed, table_dice):
    rng, taken = random.Random(seed), set()
    armed = but(IVO, hp=40, gear=["rifle", {"name": "knife", "count": 2}], d20={"attacks": 2})
    game = Game(
        but(MAE, hp=40),
        armed,
        "2 cultists",
        "Grave Gnawer",
        rules=["d20"],
        seed=str(seed),
        table_dice=table_dice,
    )
    game.call("set_scene", scene="fight")
    for _ in range(40):
        state = game.call("get_state", show="scene")
        for character in ("c1", "c2"):
            for offer in offers(game, character):
                seen = game.call("get_state", show="scene")["entry"]
                as_player(game, offer.tool, character, seen=seen, **filled_in(rng, offer))
                game.call("undo", reason="only trying", to=seen)
                taken.add(offer.arguments.get("roll", offer.kind))
        tool, arguments = random_call(rng, state.get("pending"))
        with contextlib.suppress(Refusal):
            game.call(tool, **arguments)
    assert {"attack", "armor"} <= taken
