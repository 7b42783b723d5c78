"""Each argument of each action changes the result, if only by a line that says why it does nothing."""

import pytest

from mcp_server.referee import Refusal
from mcp_server.referee.scratch import ScratchGame
from mcp_server.rules.initiative.clock import ground
from mcp_server.rules.initiative.names import ACTIONS, HANDLING
from mcp_server.rules.initiative.performing import RULES_BY_ACTION
from tests.initiative.figures import CLEAVER, figure, missile, thug
from tests.sweeps import sampled

ALL_ACTIONS = sorted({*RULES_BY_ACTION, *ACTIONS.ids, *HANDLING.ids})
SKILLED = dict.fromkeys(("attack", "athletics", "agility", "stealth", "wits", "toughness"), 25)
POTION = {"name": "potion", "tags": ["heals 1d4"]}
SPELL = {"name": "spark", "damage": "1d4", "delay": 6, "range": 9, "tags": ["spell", "dodgeable"]}
GEAR = [CLEAVER, missile("bow"), SPELL, POTION, "rope"]
CAST = [
    figure("Ruun", "pc", GEAR, **SKILLED),
    figure("Ott", "pc", reaction="dodge"),
    thug("dodge"),
    thug(name="Lout"),
]
MARKS = {"Ruun": 10, "Ott": 9, "Thug": 11, "Lout": 11}
BEFORE = {
    "max_move": {"action": "move", "metres": -5},
    "sprint": {"action": "move", "metres": -5},
    "stand_up": {"action": "drop_prone"},
    "put_down": {"action": "carry", "target": "Ott"},
    "dismount": {"action": "mount"},
}
CALLS = [{}, {"target": "Thug"}, {"target": "Ott"}, {"target": "door"}, {"seconds": 3}]
ARGUMENTS = [
    *(("seconds", seconds) for seconds in (0.25, 9)),
    *(("metres", metres) for metres in (2, -2)),
    *(("combat_dice", {colour: 1}) for colour in ("yellow", "blue", "red")),
    *(("situation", [situation]) for situation in ("unnoticed", "no_room", "cover", "local")),
    ("target", "Thug"),
    ("weapon", "rope"),
    ("distance", 19),
    ("bonus", 1),
]
# The log names whom or what a deed is meant for, and a move may lead the same way without a target.
MAY_SHOW_NOTHING = {
    "target": {"aim", "other", "move", "max_move", "sprint", "flee", "escape"},
    "weapon": {"aim"},
}


def staged(scene, action):
    game = ScratchGame("arguments", ["initiative"], options={"common_sense": True})
    game.call("add_characters", characters=CAST)
    if scene != "no fight":
        participants = [
            {"name": name, "counter": 0} | ({"position": at} if scene == "marks" else {})
            for name, at in MARKS.items()
        ]
        game.call("set_scene", scene="fight", participants=participants)
    if action in BEFORE and play(game, BEFORE[action]) and scene != "no fight":
        game.call("set_scene", scene="fight", participants=[{"name": name, "counter": 20} for name in MARKS])
    return game.fork("dice")


def play(game, call):
    """The result and the distances that are remembered after it. None if it is refused."""
    try:
        return game.call("resolve_action", actor="Ruun", **call), ground.of(game.table).gaps
    except Refusal:
        return None


@pytest.mark.parametrize("action", sampled(ALL_ACTIONS, one_in=3))
@pytest.mark.parametrize("scene", ["no fight", "no marks", "marks"])
def test_no_argument_is_passed_over(scene, action):
    game, passed_over = staged(scene, action), []
    for call in ({"action": action} | more for more in CALLS):
        plain = play(game.fork("dice"), call)
        for name, value in ARGUMENTS if plain else ():
            is_asked = name not in call and action not in MAY_SHOW_NOTHING.get(name, ())
            if is_asked and play(game.fork("dice"), call | {name: value}) == plain:
                passed_over.append(call | {name: value})
    assert not passed_over, str(passed_over)


@pytest.mark.parametrize("scene", ["no fight", "marks"])
def test_no_second_target_is_passed_over(scene):
    game = staged(scene, None)
    for action in ALL_ACTIONS:
        played = play(game.fork("dice"), {"action": action, "target": "Thug, Lout"})
        assert played is None or all(name in str(played[0]["tell"]) for name in ("Thug", "Lout")), action
