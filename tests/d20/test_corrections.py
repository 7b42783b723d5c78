"""What version 2 mends, and that it excuses no other entry of an older game."""

import pytest

from mcp_server.kernel.commands import Advance
from mcp_server.rules.d20 import D20
from mcp_server.rules.d20.arguments import RollD20
from tests.d20.cast import BRUTE, IVO, MAE, MAE_ATTACKS, fight_of, game_of, table_of, total

THUG = BRUTE | {"name": "Thug"}


def armed_with(*tags):
    """STR +2 and DEX +0 at base attack 0, so the total tells melee from ranged."""
    return MAE | {"d20": {}, "gear": [{"name": "thing", "damage": "1d6", "tags": [*tags]}]}


def touching(game, tool, command):
    with table_of(game) as table:
        return [correction.id for correction in D20.corrections if correction.touches(table, tool, command)]


def test_a_weapon_tagged_far_attacks_with_dexterity_from_any_distance():
    game = game_of(armed_with("far"), BRUTE)
    assert (total(game, **MAE_ATTACKS), total(game, **MAE_ATTACKS, distance=20)) == (10, 10)


def test_a_weapon_for_close_and_far_is_ranged_only_beyond_reach():
    game = game_of(armed_with("close", "far"), BRUTE)
    assert (total(game, **MAE_ATTACKS), total(game, **MAE_ATTACKS, distance=20)) == (12, 10)


def test_targets_after_a_colon_all_belong_to_that_attacker():
    # Second in the order, the thug takes the second of the foes that it has to choose from.
    game = fight_of(BRUTE, THUG, MAE, IVO, MAE | {"name": "Bo"})
    game.play("advance", {20: [1, 1]}, npc_turns=True, target="Brute: Bo, Mae")
    assert "sickle → Bo" in game.text
    assert "sickle → Ivo" in game.text


@pytest.mark.parametrize(
    ("tags", "call", "touched"),
    [
        (["far"], MAE_ATTACKS, ["weapon_tags"]),
        (["javelin"], MAE_ATTACKS, ["weapon_tags"]),
        (["far", "bow"], MAE_ATTACKS, []),
        (["close"], MAE_ATTACKS, []),
        (["far"], {"actor": "Mae", "roll": "spot"}, []),
        (["far"], {"actor": "Ivo", "roll": "attack", "target": "Brute"}, []),
    ],
)
def test_the_tags_correction_touches_only_calls_that_read_a_tag_anew(tags, call, touched):
    assert touching(game_of(armed_with(*tags), IVO, BRUTE), "roll_d20", RollD20.read(call)) == touched


@pytest.mark.parametrize(
    ("call", "touched"),
    [
        ({"npc_turns": True, "target": "Brute: Mae, Ivo"}, ["npc_orders"]),
        ({"npc_turns": True, "target": "Mae, Ivo"}, []),
        ({"npc_turns": True, "target": "Brute: Mae, Thug: Ivo"}, []),
        ({"turns": 1, "target": "Brute: Mae, Ivo"}, []),
    ],
)
def test_the_orders_correction_touches_only_a_list_after_a_colon(call, touched):
    assert touching(fight_of(BRUTE, THUG, MAE, IVO), "advance", Advance.read(call)) == touched
