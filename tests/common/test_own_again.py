"""Adding by its bare name what a sheet has already."""

import pytest

from tests.game import Game

STING = {"name": "Sting", "damage": "1d6", "range": 10, "tags": ["thrown"]}
THUG = {"name": "Thug", "kind": "npc", "hp": 60}
THROWS = {
    "d20": ("roll_d20", {"actor": "Mae", "roll": "attack", "situation": ["thrown"]}),
    "initiative": ("resolve_action", {"actor": "Mae", "action": "throw"}),
}


def after_a_throw(rules, count, **options):
    mae = {"name": "Mae", "kind": "pc", "hp": 60, "gear": [STING | {"count": count}]}
    game = Game(mae, THUG, rules=[rules], table_dice="off", options=options)
    tool, call = THROWS[rules]
    game.call(tool, **call, target="Thug", weapon="Sting")
    assert any(item.get("dropped") for item in game["Mae"]["gear"])
    return game


@pytest.mark.parametrize("rules", THROWS)
@pytest.mark.parametrize(("had", "added", "has"), [(1, "Sting", 1), (3, "sting", 3), (1, "2 Stings", 2)])
def test_a_thrown_weapon_that_is_added_is_picked_up(rules, had, added, has):
    game = after_a_throw(rules, had)
    game.update("Mae", add_gear=[added])
    (sting,) = game["Mae"]["gear"]
    assert (sting["damage"], sting.get("count", 1), sting.get("dropped")) == ("1d6", has, None)


@pytest.mark.parametrize("rules", THROWS)
def test_without_common_sense_it_is_another(rules):
    game = after_a_throw(rules, 1, common_sense=False)
    game.update("Mae", add_gear=["Sting"])
    assert len(game["Mae"]["gear"]) == 2


@pytest.mark.parametrize("rules", [*THROWS, "dungeon_world"])
def test_one_more_of_an_unlisted_thing_is_like_the_first(rules):
    game = Game({"name": "Mae", "kind": "pc", "hp": 9, "gear": [STING]}, rules=[rules])
    game.update("Mae", add_gear=["Sting"])
    assert [(item["damage"], item["count"]) for item in game["Mae"]["gear"]] == [("1d6", 2)]
