import pytest

from mcp_server.referee import Refusal
from mcp_server.referee.seats import LOCAL_OWNER, Seat
from tests.dungeon_world.adventurers import FULL, OGRE, PARTIAL, Party, hero

ADAS_SEAT = Seat(LOCAL_OWNER, "player", "test", {"c1"})


@pytest.mark.parametrize(
    "arguments",
    [
        {"move": "windfall", "custom": {"done": {"xp": 5}}},
        {"move": "hack_and_slash", "choices": ["enemy"]},
        {"move": "Steckbrief", "choices": ["bounty"]},
        {"move": "supply", "choices": ["plate"], "amount": 1},
        {"move": "end of", "choices": ["treasure"]},
        {"move": "deal_damage"},
    ],
)
def test_a_players_seat_cannot_decide_what_is_the_gms(arguments):
    with pytest.raises(Refusal, match="Only the GM"):
        Party(hero(coins=5), OGRE).referee.call("trigger_move", arguments, seat=ADAS_SEAT)


def test_a_players_seat_cannot_wave_off_the_counterattack():
    game = Party(hero(), OGRE)
    game.move("hack_and_slash", PARTIAL, {10: [1], 12: [9]})
    with pytest.raises(Refusal, match="Only the GM"):
        game.referee.call("choose", {"choices": ["enemy_move"]}, seat=ADAS_SEAT)


def test_naming_a_move_does_not_let_a_player_answer_for_the_gm():
    game = Party(hero())
    game.move("outstanding_warrants", PARTIAL)
    with pytest.raises(Refusal):
        game.referee.call("choose", {"move": "defend", "choices": ["bounty"]}, seat=ADAS_SEAT)


def test_a_players_seat_spends_its_own_hold():
    game = Party(hero(), OGRE)
    game.move("defend", FULL)
    game.hurt("Ada", 8, source="Ogre")
    game.referee.call("choose", {"move": "defend", "choices": ["halve"]}, seat=ADAS_SEAT)
    assert game.lost("Ada") == 4
