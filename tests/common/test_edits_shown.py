"""Each edit of `update_character` shows its before and after, and a refusal names every fault."""

import pytest

from tests.cast import BRAVO, BRYN, SEFA
from tests.game import Game


@pytest.mark.parametrize("written", ["1 arrow", "1 Pfeil", "Pfeil"])
def test_one_of_five_arrows_shows_as_a_count(written):
    game = Game(SEFA | {"gear": [{"name": "arrows", "count": 5}]})
    change = game.update("Sefa", remove_gear=[written])["changes"]["Sefa"]["gear"]
    assert change == {"lost": ["arrows"]}
    assert game.text.endswith("Sefa: gear lost 1× arrows\nSefa: arrows 5→4.")


@pytest.mark.parametrize("written", ["1 arrow", "1 Pfeil"])
def test_one_arrow_is_not_the_whole_bundle(written):
    game = Game(BRYN | {"gear": ["bundle of arrows"]})
    assert game.update("Bryn", remove_gear=[written])["changes"]["Bryn"] == {"ammo": [3, 2]}


def test_an_item_is_found_by_its_name_in_the_other_language():
    game = Game(BRYN | {"gear": ["healing potion"]})
    assert game.update("Bryn", remove_gear=["Heiltrank"])["changes"]["Bryn"]["gear"] == {
        "lost": ["healing potion"]
    }


def test_a_new_side_shows():
    game = Game(BRAVO)
    assert game.update("Bravo", set=[{"field": "side", "value": "neutral"}])["changes"]["Bravo"] == {
        "side": ["foes", "neutral"]
    }


def test_an_edit_that_changes_nothing_says_so():
    game = Game(BRAVO)
    assert game.update("Bravo", set=[{"field": "side", "value": "foes"}])["tell"] == [
        "Bravo's sheet is as it was."
    ]


def test_all_faults_are_named_at_once():
    edits = {
        "remove_gear": ["harp"],
        "end": ["sleepy"],
        "set": [{"field": "luck", "value": "3"}, {"field": "damage", "value": "lots"}],
        "use": "pipe",
    }
    refusal = Game(SEFA).refused("update_character", name="Sefa", reason="r", **edits)
    assert all(word in refusal for word in ("harp", "sleepy", "luck", "lots", "pipe"))


def test_rations_are_counted_in_meals_and_not_also_in_packs():
    packs = {"name": "rations", "tags": ["ration", "5 uses"], "count": 2}
    game = Game({"name": "Ada", "class": "fighter", "gear": [packs]})
    assert game.update("Ada", remove_gear=["6 rations"])["changes"]["Ada"]["rations"] == [10, 4]
    assert "2→1" not in game.text
