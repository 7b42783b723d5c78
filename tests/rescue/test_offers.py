import random

import pytest

from mcp_server.referee import Refusal, Seat
from mcp_server.referee.engine import look_at
from mcp_server.rules.common import rescue
from mcp_server.words import Reader
from tests.game import Game
from tests.sweeps import sampled

MAE = {"name": "Mae", "hp": 12, "d20": {"attack": 0}}
SAM = {"name": "Sam", "hp": 12, "level": 4, "d20": {}}
BRUTE = {"name": "Brute", "kind": "npc", "hp": 400, "damage": "1d6", "d20": {"ac": 14, "attack": 4}}
MAES_SEAT = Seat("local", "player", "test", {"c1"})


def offers(game, name, kind=None):
    with game.referee.store.read("local", "test") as journal:
        table = look_at(journal, game.referee.rulebook)
        found = rescue.standing_offers(table, table.character(name))
        return [offer for offer in found if kind in (None, offer.kind)]


def test_a_failed_roll_is_offered_with_each_count_that_can_turn_it():
    game = Game(MAE, rules=["d20"])
    game.play("roll_d20", {20: [10]}, actor="Mae", roll="ability", name="str", dc=15)
    boost = offers(game, "Mae", "boost")[0]
    (count,) = boost.inputs
    assert [(each.id, Reader().words(each.text)) for each in count.options] == [("2", "2d4"), ("3", "3d4")]
    assert boost.chances == pytest.approx([62.5, 93.8], abs=0.1)  # 10 of 16, and 60 of 64, make 5 or more.


def test_chances_against_an_npcs_armor_class_are_the_gms_alone():
    game = Game(MAE, BRUTE, rules=["d20"])
    game.referee.call("roll_d20", {"roll": "attack", "target": "Brute"}, seat=MAES_SEAT)
    seen = game.referee.call("choose", {"faces": [8]}, seat=MAES_SEAT).data
    assert seen["rescue"] == [{"actor": "Mae", "roll": "attack"}]
    boost = offers(game, "Mae", "boost")[0]
    assert (Reader().opened(boost.chances), boost.inputs[0].least) == (None, 1)
    with pytest.raises(Refusal, match="would give away"):
        game.referee.call("spend_rescue_dice", {"odds_only": True}, seat=MAES_SEAT)


def test_someone_bleeding_to_death_is_offered_healing_and_told_what_declining_means():
    game = Game(MAE, rules=["d20"], language="de")
    game.update("Mae", set=[{"field": "hp", "value": "=-9"}])
    game.play("advance", {100: [90]}, rounds=1)
    asked = game.referee.call("get_state", seat=MAES_SEAT).data["pending"]
    assert "Heilung" in asked["ask"]
    assert asked["options"] == [{"id": "none", "name": "Mae sterben lassen"}]
    assert offers(game, "Mae", "heal")


def test_dice_of_two_sizes_are_offered_apart():
    game = Game(MAE, SAM, rules=["d20"])
    game.call("spend_rescue_dice", actor="Sam", use="gift", to="Mae")
    assert [offer.arguments["sizes"] for offer in offers(game, "Mae", "gift")] == [[4], [6]]


@pytest.mark.parametrize("seed", sampled(range(8), one_in=2))
def test_every_offer_is_accepted_with_any_pick(seed):
    pick, game = random.Random(seed), Game(MAE, SAM, BRUTE, rules=["d20"], table_dice="off", seed=str(seed))
    for _ in range(12):
        name = pick.choice(["Mae", "Sam"])
        tool, arguments = pick.choice(
            [
                ("roll_d20", {"actor": name, "roll": "attack", "target": "Brute", "ruling": "any time"}),
                ("roll_d20", {"actor": name, "roll": "sanity", "loss": "1/1d6"}),
                ("advance", {"npc_turns": True}),
                ("apply_damage", {"target": name, "amount": "1d8"}),
                ("choose", {"choices": ["none"]}),
            ]
        )
        try:
            game.call(tool, **arguments)
        except Refusal:
            continue
        for offer in offers(game, name):
            picks = {each.argument: pick.choice(each.options).id for each in offer.inputs}
            head = game.call("get_state")["entry"]
            game.call(offer.tool, **offer.arguments, **picks)
            game.call("undo", reason="only trying", to=head)
