import pytest

from mcp_server.referee import LOCAL_GM
from tests.hosting.watched import ADA, BO, SPECTATOR, Watched, assert_only_known_to, hero


def duel(attacker, defender, black, table_dice="off"):
    """An attack that is sure to threaten, and waits for the defence."""
    fighter = {
        "initiative": {"attack": 60, "reaction": "ask"},
        "gear": [{"name": "axe", "damage": "d8", "delay": 7}],
    }
    cast = [hero("Ada", **fighter), hero("Bo", **fighter), hero("Ogre", **fighter) | {"kind": "npc"}]
    game = Watched(*cast, table_dice=table_dice)
    order = [{"name": attacker, "counter": 1}, {"name": defender, "counter": 2}]
    game.do(LOCAL_GM, "set_scene", scene="fight", rules="initiative", participants=order)
    game.attack = {"actor": attacker, "target": defender, "seen": 3}
    dice = {"blue": 1, "black": black}
    game.result = game.do(
        ADA if attacker == "Ada" else LOCAL_GM, "resolve_action", **game.attack, combat_dice=dice
    )
    return game


@pytest.mark.parametrize(
    ("attacker", "defender", "knowing"), [("Ada", "Bo", ADA), ("Ada", "Ogre", ADA), ("Ogre", "Bo", LOCAL_GM)]
)
def test_until_the_defender_answers_only_the_attackers_seat_knows_the_dice(attacker, defender, knowing):
    games = [duel(attacker, defender, black) for black in (1, 2)]
    for game in games:
        assert game.result["rolls"][0]["roll"] == "attack"
        assert game.do(LOCAL_GM, "resolve_action", **game.attack)["repeat"]
        assert "1 blue" in game.do(LOCAL_GM, "get_state")["pending"]["ask"]
        assert game.do(LOCAL_GM, "note", text="meanwhile", seen=3)["missed"]
        for seat in (LOCAL_GM, BO):
            for choice in ("none", "parry"):
                game.attempt(seat, "choose", {"choices": [choice], "odds_only": True})
        game.do(BO, "spend_rescue_dice", when="next")
        game.do(
            LOCAL_GM,
            "spend_rescue_dice",
            actor="Ada",
            roll="attack",
            when="last" if knowing == ADA else "next",
        )
        game.look_everywhere(*game.told)
        game.do(LOCAL_GM, "undo", reason="let me see", to=3)
        game.look_everywhere(*game.told)
    assert_only_known_to([knowing], *games)


def test_the_answer_reveals_the_hidden_roll_to_all():
    game = duel("Ada", "Bo", black=2)
    answered = game.do(BO, "choose", choices=["none"])
    assert answered["rolls"][0] == game.result["rolls"][0]
    for seat in (LOCAL_GM, SPECTATOR):
        assert f"attack {answered['rolls'][0]['total']}" in game.do(seat, "get_state")["log"][-1]["text"]


def test_in_a_run_of_npc_turns_each_answer_reveals_one_attack_and_hides_the_next():
    claws = {
        "initiative": {"attack": 60},
        "gear": [{"name": "claw", "damage": "d4", "delay": 7}],
        "kind": "npc",
    }
    game = Watched(hero("Ada", initiative={"reaction": "ask"}), hero("Ogre", **claws), hero("Troll", **claws))
    order = [{"name": name, "counter": at} for name, at in (("Ogre", 1), ("Troll", 2), ("Ada", 3))]
    game.do(LOCAL_GM, "set_scene", scene="fight", rules="initiative", participants=order)
    game.do(LOCAL_GM, "advance", npc_turns=True)
    for attacker in ("Ogre", "Troll"):
        answered = game.do(ADA, "choose", choices=["none"])
        assert [(r["actor"], r["roll"]) for r in answered["rolls"]] == [
            (attacker, "attack"),
            (attacker, "damage"),
        ]
        before, after = answered["changes"]["Ada"]["hp"]
        assert before - after == answered["rolls"][1]["total"]


def test_other_players_do_not_learn_which_dice_are_in_an_attackers_hand():
    games = [duel("Ada", "Bo", black, table_dice="players") for black in (1, 2)]
    for game in games:
        game.look_everywhere(BO, SPECTATOR)
    assert games[0].told[BO] + games[0].told[SPECTATOR] == games[1].told[BO] + games[1].told[SPECTATOR]


def test_a_rescue_die_thrown_by_hand_above_the_question_reveals_nothing():
    game = duel("Ogre", "Bo", black=1, table_dice="players")
    assert "rolls" not in game.do(BO, "spend_rescue_dice", when="next")
    assert [roll["roll"] for roll in game.do(BO, "choose", faces=[3])["rolls"]] == ["rescue"]
