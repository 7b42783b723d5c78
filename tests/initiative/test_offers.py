"""What a player is offered is what the rules accept from that player's seat."""

import random

import pytest

from mcp_server.referee import Seat
from mcp_server.referee.engine import look_at
from mcp_server.referee.rulebook import built_in
from mcp_server.rules.initiative import INITIATIVE
from mcp_server.words import Reader
from tests.game import Game
from tests.initiative.figures import ATTACK, CLEAVER, RUUN, chase, do, fight, figure, missile, scene, thug
from tests.sweeps import sampled

PLAYER = Seat("local", "player", "test", frozenset({"c1", "c2"}))
PERSON = Reader()


def offers(game, name):
    with game.referee.store.read("local", "test") as journal:
        table = look_at(journal, built_in())
        return list(INITIATIVE.offers(table, table.character(name)))


def question(game):
    with game.referee.store.read("local", "test") as journal:
        return look_at(journal, built_in()).open_action.question


def by_label(game, name):
    return {PERSON.words(offer.label): offer for offer in offers(game, name)}


def asked_for(holder, argument):
    return next(each for each in holder.inputs if each.argument == argument)


def limits(holder, argument="combat_dice"):
    return {option.id: option.most for option in asked_for(holder, argument).options}


def test_an_attack_is_offered_with_its_delay_its_chance_and_the_dice_that_it_takes():
    offer = by_label(fight((RUUN, 1), (thug(), 3)), "Ruun")["melee: cleaver"]
    assert (PERSON.words(offer.cost), offer.percent[0]) == ("7 IP", 75)
    assert offer.arguments == {"actor": "Ruun", "action": "melee", "weapon": "cleaver"}
    assert limits(offer) == {"blue": 10, "black": 10, "yellow": 3, "white": 10, "orange": 10}


def test_a_foe_out_of_reach_takes_a_charge_and_one_beyond_a_move_is_no_target():
    game = fight((RUUN, 1, 0), (thug(), 3, 4), (thug(name="Far"), 3, 7))
    offer = by_label(game, "Ruun")["charge: cleaver"]
    metres = asked_for(offer, "metres")
    assert ([option.id for option in asked_for(offer, "target").options], metres.least) == (["Thug"], 3)


def test_nothing_is_offered_out_of_turn_but_a_held_action():
    game = fight((RUUN, 1), (thug(), 3))
    assert offers(game, "Thug") == []
    do(game, "Ruun", "wait")
    assert {offer.kind for offer in offers(game, "Ruun")} == {"held"}


def test_white_dice_are_offered_and_their_haste_counts_against_the_most():
    game = fight((RUUN, 1), (thug("parry"), 7))
    game.play("resolve_action", {20: [2, 2], 6: [1, 1]}, combat_dice={"white": 2}, **ATTACK)
    offer = by_label(game, "Ruun")["melee: cleaver"]
    assert limits(offer, "use_feint") == {"blue": 2, "black": 2, "yellow": 2, "advantage": 2}
    assert limits(offer)["yellow"] == 1


def test_a_defence_is_offered_with_its_name_chance_delay_and_dice():
    game = fight((thug(), 1), (RUUN, 3))
    game.play("resolve_action", {20: [2]}, actor="Thug")
    parry, dodge, none = question(game).options
    assert [PERSON.words(option.name) for option in (parry, dodge, none)] == [
        "parry",
        "dodge",
        "take the hit",
    ]
    assert PERSON.words(parry.text) == "60%, 7 IP"
    assert (limits(parry), limits(dodge)) == ({"yellow": 3, "white": 10, "orange": 10}, {"yellow": 2})


def test_a_runner_is_offered_the_manoeuvres_of_the_narrators_line():
    game = chase(features=["wall 12"])
    offered = [offer.arguments["action"] for offer in offers(game, "Hare") if offer.percent]
    assert offered == ["sprint", "climb", "shortcut", "feint_direction"]
    assert "Open: sprint, climb (12 IP), shortcut, feint_direction." in game.call("get_state")["next"]


def test_a_hidden_quarry_may_break_cover():
    game = chase(features=["crowd 16", "cover 5"], lead=11, later=6)
    do(game, "Hare", "blend_in", 2)
    assert by_label(game, "Hare")["break cover: sprint"].kind == "held"


def any_pick(rng, inputs):
    picked = {}
    for each in inputs:
        if each.kind == "one":
            picked[each.argument] = rng.choice(each.options).id
        elif each.kind == "number":
            picked[each.argument] = rng.choice([each.least, each.most, rng.randint(each.least, each.most)])
        else:
            counts = {}
            for option in rng.sample(each.options, rng.choice([0, 1, len(each.options)])):
                most = min(option.most, each.most - sum(counts.values()))
                counts[option.id] = rng.choice([min(1, most), most])
            picked[each.argument] = {colour: count for colour, count in counts.items() if count}
    return {argument: value for argument, value in picked.items() if value}


def begin(game, rng, kind):
    game.call("set_scene", scene="free")
    game.call("apply_damage", target="Ada, Bo, Orc, Imp", amount="60", heal=True)
    for name in ("Ada", "Bo", "Orc", "Imp"):
        if "surrendered" in game.conditions(name):
            game.update(name, end=["surrendered"])
    marks = rng.sample(range(0, 24, 3), 4)
    placed = kind != "fight" or rng.random() < 0.7
    participants = [
        {"name": name} | ({"position": at} if placed else {})
        for name, at in zip(("Ada", "Bo", "Orc", "Imp"), marks, strict=True)
    ]
    game.call("set_scene", scene=kind, rules="initiative", participants=participants)


# In this order, the sample has a fight, a chase and a race.
@pytest.mark.parametrize("seed", sampled([0, 1, 3, 2, 4, 5], one_in=2))
def test_every_offer_is_accepted_from_the_players_seat_with_any_pick_of_its_inputs(seed):
    rng, kind = random.Random(seed), ("fight", "chase", "fight", "chase", "race", "chase")[seed]
    game = Game(
        figure("Ada", "pc", [CLEAVER, "dagger", "shield", "mind lash"], hp=60, attack=19, stealth=16),
        figure("Bo", "pc", [missile("bow", 1), "halberd"], hp=60, speed=3, stealth=16),
        thug("best", "Orc", hp=60),
        thug("dodge", "Imp", ["sling"], hp=60),
        seed=str(seed),
        table_dice="off",
        rules=["initiative"],
        language=("en", "de")[seed // 2 % 2],
    )
    begin(game, rng, kind)
    taken = 0
    for turn in range(70):
        open_now = [*offers(game, "Ada"), *offers(game, "Bo")]
        if asked := question(game):
            option = rng.choice(asked.options)
            game.referee.call("choose", {"choices": [option.id]} | any_pick(rng, option.inputs), seat=PLAYER)
        elif open_now and (scene(game)["up"] in ("Ada", "Bo") or rng.random() < 0.5):
            calls = [offer.arguments | any_pick(rng, offer.inputs) for offer in open_now]
            for arguments in calls:
                game.referee.call("resolve_action", arguments | {"odds_only": True}, seat=PLAYER)
            game.referee.call("resolve_action", rng.choice(calls), seat=PLAYER)
            taken += 1
        elif turn % 10 == 9 or "set_scene" in game.call("get_state")["next"]:
            begin(game, rng, kind)
        else:
            game.call("advance", npc_turns=True)
    assert taken >= 15


def test_a_passenger_is_asked_for_no_metres():
    game = Game(figure("Ada", "pc"), figure("Bo", "pc", gear=[missile("bow", 40)]), figure("Hare"))
    riders = [
        {"name": "Ada", "role": "pursuer", "counter": 3, "mount": "horse"},
        {"name": "Bo", "role": "pursuer", "counter": 0, "mount": "Ada"},
    ]
    game.call(
        "set_scene", scene="chase", participants=[*riders, {"name": "Hare", "role": "quarry", "counter": 9}]
    )
    (shot,) = (each for each in offers(game, "Bo") if each.arguments["action"] == "shoot")
    assert [each.argument for each in shot.inputs] == ["target", "combat_dice"]
