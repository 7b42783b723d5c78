"""Every kind of roll in the three rule sets: a boost helps it, and each condition reaches those it should."""

import re
from dataclasses import dataclass, field
from functools import cache

import pytest

from tests.game import Game

HERO = {
    "name": "Hero", "kind": "pc", "class": "fighter", "hp": 40, "scores": {"con": 12},
    "d20": {"attack": 5, "ac": 12, "sanity": 60},
    "initiative": {"attack": 15, "parry": 12, "dodge": 12, "block": 12, "speed": 5},
    "gear": [
        {"name": "blade", "damage": "1d8", "delay": 6, "tags": ["close"]},
        {"name": "sling", "damage": "1d8", "delay": 6, "range": 12, "tags": ["sling", "near"]},
        {"name": "shield", "tags": ["shield"]},
        {"name": "stones", "tags": ["3 ammo"]},
    ],
}  # fmt: skip
FOE = {
    "name": "Foe", "kind": "npc", "hp": 40, "damage": "d8", "d20": {"attack": 5, "ac": 12},
    "initiative": {"attack": 15, "speed": 5, "reaction": "none"},
    "gear": [
        {"name": "pike", "damage": "1d8", "delay": 9},
        {"name": "yew bow", "damage": "1d8", "delay": 9, "range": 12, "tags": ["bow"]},
    ],
}  # fmt: skip
BOOST = 3  # What every d4 shows.


@dataclass
class Kind:
    """The last of `calls` makes Hero roll `roll`. `reached_by` lists the conditions that should change it."""

    roll: str
    calls: list
    reached_by: str = ""
    under: bool = False
    d20: int = 10
    choices: list = field(default_factory=list)


def d20(roll, **more):
    return "roll_d20", {"actor": "Hero", "roll": roll, **more}


def move(name, **more):
    return "trigger_move", {"actor": "Hero", "move": name, **more}


def act(action, actor="Hero", **more):
    return "resolve_action", {"actor": actor, "action": action, **more}


def ticks(scene="fight", hero=1, foe=50, **more):
    both = [{"name": "Hero", "counter": hero}, {"name": "Foe", "counter": foe}]
    if scene == "chase":
        both = [both[0] | {"role": "quarry", "position": 12}, both[1] | {"role": "pursuer"}]
    return "set_scene", {"scene": scene, "rules": "initiative", "participants": both, **more}


def sheet(**changes):
    return "update_character", {"name": "Hero", "reason": "test", **changes}


ROUND = ("advance", {"rounds": 1})
BLEEDING = sheet(set=[{"field": "hp", "value": "=-3"}])
CHASE = ticks("chase", foe=2, track={"length": 200, "features": ["150 crowd"]})
THEIR_TURN = ticks(hero=2, foe=1)
STRIKE = d20("attack", target="Foe", on_20="confirm")

KINDS = {
    "d20 melee attack": Kind("attack", [STRIKE], "head hand prone shaken ongoing"),
    "d20 ranged attack": Kind(
        "attack", [d20("attack", target="Foe", weapon="sling")], "head hand foot shaken ongoing"
    ),
    "d20 confirmation": Kind("confirm", [STRIKE], "head hand prone shaken ongoing", d20=20),
    "d20 damage": Kind("damage", [d20("attack", target="Foe")], d20=19),
    "d20 called shot": Kind("damage", [d20("attack", target="Foe", on_20="head")], d20=20),
    "d20 disarm": Kind(
        "attack",
        [("roll_d20", {"actor": "Foe", "roll": "draw", "weapon": "pike"}), d20("disarm", target="Foe")],
        "head hand prone shaken ongoing",
    ),
    "d20 skill of the senses": Kind("skill", [d20("spot")], "head shaken ongoing"),
    "d20 skill of the hands": Kind("skill", [d20("open lock")], "head hand foot shaken ongoing"),
    "d20 first aid": Kind("skill", [d20("heal", target="Foe", dc=15)], "head hand shaken ongoing"),
    "d20 opposed skill": Kind("skill", [d20("hide", target="Foe")], "head foot shaken ongoing"),
    "d20 opposing skill": Kind("skill", [d20("hide", actor="Foe", target="Hero")], "head shaken ongoing"),
    "d20 Fortitude": Kind("save", [d20("fortitude")], "head shaken ongoing"),
    "d20 Reflex": Kind("save", [d20("reflex")], "head foot shaken ongoing"),
    "d20 Will": Kind("save", [d20("will")], "head shaken ongoing"),
    "d20 massive damage": Kind(
        "save", [("apply_damage", {"target": "Hero", "amount": "10"})], "head shaken ongoing", d20=19
    ),
    "d20 Strength": Kind("ability", [d20("str")], "shaken ongoing"),
    "d20 Dexterity": Kind("ability", [d20("dex")], "foot shaken ongoing"),
    "d20 drowning": Kind("ability", [sheet(add_conditions=["drowning"]), ROUND], "shaken ongoing", d20=19),
    "d20 Sanity": Kind("sanity", [d20("sanity", loss="0/1")], "ongoing", under=True),
    "d20 stabilizing": Kind("stabilize", [BLEEDING, ROUND], "ongoing", under=True),
    "d20 initiative": Kind(
        "initiative",
        [("set_scene", {"scene": "fight", "rules": "d20", "participants": ["Hero"]})],
        "foot ongoing",
    ),
    "move +STR attack": Kind("move", [move("hack_and_slash", target="Foe")], "head shaken weak ongoing"),
    "move +DEX attack": Kind("move", [move("volley", target="Foe")], "head foot shaken shaky ongoing"),
    "move +DEX": Kind("move", [move("defy_danger", stat="dex")], "foot shaky ongoing"),
    "move +INT": Kind("move", [move("spout_lore")], "ongoing"),
    "move damage": Kind("damage", [move("deal_damage", target="Foe")]),
    "ticks attack": Kind(
        "attack", [ticks(), act("attack", target="Foe")], "head hand prone shaken ongoing", under=True
    ),
    "ticks damage": Kind("damage", [ticks(), act("attack", target="Foe")], d20=2),
    "ticks parry": Kind(
        "parry",
        [THEIR_TURN, act("attack", "Foe", target="Hero", weapon="pike")],
        "hand prone ongoing",
        under=True,
        choices=["parry"],
    ),
    "ticks dodge": Kind(
        "dodge",
        [THEIR_TURN, act("attack", "Foe", target="Hero", weapon="pike")],
        "foot prone ongoing",
        under=True,
        choices=["dodge"],
    ),
    "ticks block": Kind(
        "block",
        [THEIR_TURN, act("attack", "Foe", target="Hero", weapon="yew bow", distance=5)],
        "prone ongoing",  # The hurt hand is not the one with the shield.
        under=True,
        choices=["block"],
    ),
    "ticks maximal move": Kind(
        "check",
        [ticks(), act("move", metres=5), act("max_move", ruling="in spite of it all")],
        "head foot shaken ongoing",
        under=True,
    ),
    "ticks manoeuvre": Kind("check", [CHASE, act("sprint")], "head foot shaken ongoing", under=True),
    "ticks opposed manoeuvre": Kind(
        "check", [CHASE, act("feint_direction")], "head foot shaken ongoing", under=True
    ),
    "plain dice": Kind("dice", [("roll_dice", {"actor": "Hero", "dice": "2d6"})]),
}
CONDITIONS = {
    "head": (sheet(add_conditions=["head wound"]), -4),
    "hand": (sheet(add_conditions=["hurt right hand"]), -4),
    "foot": (sheet(add_conditions=["hurt left foot"]), -4),
    "prone": (sheet(add_conditions=["prone"]), -4),
    "shaken": (sheet(add_conditions=["shaken"]), -2),
    "weak": (sheet(add_conditions=["weak"]), -1),
    "shaky": (sheet(add_conditions=["shaky"]), -1),
    "ongoing": (sheet(modifiers=[{"kind": "ongoing", "value": 1}]), 1),
}
PRONE_IN_TICKS = -6  # Two disadvantages, and every d6 shows 3.


def total(kind, before=(), after=()):
    """Hero's roll as it was last reported, with the same faces every time."""
    game, totals = Game(HERO, FOE), []
    for tool, arguments in [*kind.calls[:-1], *before, kind.calls[-1], *after]:
        result = game.call(tool, **arguments)
        while True:
            rolls = result.get("rolls", ())
            totals += [r["total"] for r in rolls if (r.get("actor"), r["roll"]) == ("Hero", kind.roll)]
            pending = result.get("pending", {})
            if "dice" in pending:
                faces = [{20: kind.d20, 100: 50}.get(sides, 3) for sides in pending["dice"]]
                result = game.call("choose", faces=faces)
            elif any(option["id"] in kind.choices for option in pending.get("options", ())):
                result = game.call("choose", choices=kind.choices)
            else:
                break
    return totals[-1]


@cache
def unhelped(name):
    return total(KINDS[name])


def help_from(name, **calls):
    return (total(KINDS[name], **calls) - unhelped(name)) * (-1 if KINDS[name].under else 1)


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize(("moment", "when"), [("before", "next"), ("after", "last")])
@pytest.mark.rule("R2")
def test_a_boost_helps_every_kind_of_roll(name, moment, when):
    boost = ("spend_rescue_dice", {"actor": "Hero", "use": "boost", "roll": KINDS[name].roll, "when": when})
    assert help_from(name, **{moment: [boost]}) == BOOST


@pytest.mark.parametrize("name", KINDS)
def test_each_condition_reaches_the_rolls_that_it_should_and_no_others(name):
    kind = KINDS[name]
    felt = {key: help_from(name, before=[call]) for key, (call, _) in CONDITIONS.items()}
    worth = {key: points for key, (_, points) in CONDITIONS.items()}
    if name.startswith("ticks"):
        worth["prone"] = PRONE_IN_TICKS
    assert {key: value for key, value in felt.items() if value} == {
        key: worth[key] for key in kind.reached_by.split()
    }


@pytest.mark.parametrize(("condition", "reason"), [("foot", "foot"), ("prone", "prone|ground")])
def test_a_hurt_foot_or_lying_prone_rules_out_a_maximal_move(condition, reason):
    game = Game(HERO, FOE)
    for tool, arguments in (ticks(), act("move", metres=5), CONDITIONS[condition][0]):
        game.call(tool, **arguments)
    assert re.search(reason, game.refused("resolve_action", actor="Hero", action="max_move"))


@pytest.mark.parametrize(
    ("rules", "home"),
    [("dungeon_world", {"class": "fighter"}), ("initiative", {"initiative": {"attack": 12}})],
)
@pytest.mark.rule("R7")
def test_hint_gift_and_heal_work_under_the_other_rule_sets(rules, home):
    heroes = [{"name": name, "kind": "pc", "hp": 5, "max_hp": 20} | home for name in ("Hero", "Ally")]
    game = Game(*heroes, rules=[rules], options={"rescue_dice": True})
    game.call("spend_rescue_dice", actor="Hero", use="hint")
    game.call("spend_rescue_dice", actor="Hero", use="gift", to="Ally")
    game.play("spend_rescue_dice", {4: [4]}, actor="Hero", use="heal")
    assert (game["Hero"]["hints_owed"], game["Ally"]["rescue_dice"], game["Hero"]["hp"]) == (1, [4] * 4, 9)
    assert "d20" in game.refused("spend_rescue_dice", actor="Ally", use="armor")


@pytest.mark.parametrize(("options", "offered"), [({}, False), ({"rescue_dice": True}, True)])
@pytest.mark.parametrize("calls", [[move("defy_danger", stat="dex")], [ticks(), act("attack", target="Foe")]])
@pytest.mark.rule("R7")
def test_the_other_rule_sets_offer_rescue_dice_only_if_the_option_was_set_by_name(calls, options, offered):
    game = Game(HERO, FOE, options=options)
    results = [game.play(tool, {6: [2, 2], 20: [17]}, **arguments) for tool, arguments in calls]
    assert ("rescue" in results[-1]) == offered


def test_a_boost_turns_a_missed_move_and_takes_back_its_experience():
    game = Game(HERO, FOE)
    game.play("trigger_move", {6: [2, 3]}, actor="Hero", move="defy_danger", stat="dex")
    assert game["Hero"]["xp"] == 1
    assert game.play("spend_rescue_dice", {4: [2]}, actor="Hero")["outcome"] == "partial"
    assert game["Hero"]["xp"] == 0


def test_a_healing_potion_ends_a_head_wound():
    game = Game({"name": "Ada", "class": "fighter", "hp": 5, "max_hp": 20, "gear": ["healing potion"]})
    game.update("Ada", add_conditions=["head wound"])
    game.update("Ada", use="healing potion")
    assert game.conditions("Ada") == []
