"""Random play, valid and not, watched from outside."""

import random
from collections import Counter

import pytest

from mcp_server.referee import Refusal
from mcp_server.rules.initiative.names import ACTIONS, SKILLS
from tests.game import Game
from tests.initiative.figures import TO_THE_LETTER, figure, missile, scene
from tests.sweeps import sampled

ACTIONS_WATCHED = 25
DELAYS = {"A": 7, "B": 4, "C": 8, "D": 3, "E": 11}
COLOURS = ("blue", "black", "yellow", "yellow", "yellow", "white", "orange", "red")
FLOORS = {"wait": 0, "disguise": 2, "throw_obstacle": 2} | dict.fromkeys(
    ["move", "climb", "shake_off", "cut_off", "call_reinforcements", "wear_down"], 6
)


def floor(action, actor, seconds):
    """Half the delay, rounded up, and for a blow at least 3."""
    if action in ("attack", "melee", "shoot", "throw"):
        is_unarmed = (actor, action) == ("C", "melee")
        return 3 if is_unarmed else max(3, -(-DELAYS[actor] // 2))
    return 2 * seconds if seconds else FLOORS.get(action, 3)


def cast():
    for name, delay in DELAYS.items():
        weapon = missile("bow") if name == "C" else {"name": "blade", "damage": "1d6", "delay": delay}
        yield figure(
            name, "pc" if name in "AB" else "npc", [weapon, "shield"], hp=18, athletics=13, attack=16
        )


def random_dice(rng):
    return Counter(rng.choices(COLOURS, k=rng.choice([0, 0, 1, 2, 4])))


def random_call(rng, now, pending):
    if pending:
        choice = rng.choice(pending["options"])["id"]
        return "choose", {"choices": [choice], "combat_dice": random_dice(rng)}
    kind = rng.random()
    if kind < 0.07:
        return "set_scene", {
            "scene": rng.choice(["fight", "fight", "chase", "chase", "race"]),
            "rules": "initiative",
        }
    if kind < 0.2:
        return "advance", rng.choice([{"npc_turns": True}, {"npc_turns": True}, {"turns": 2}, {"rounds": 1}])
    if kind < 0.27:
        return "apply_damage", {"target": rng.choice(list(DELAYS)), "amount": "9", "heal": rng.random() < 0.7}
    usual = (
        ["attack", "attack", "move"] if now["kind"] == "fight" else ["sprint", "jump", "wear_down", "weave"]
    )
    action = rng.choice(usual if rng.random() < 0.6 else ACTIONS.ids)
    return "resolve_action", {
        "actor": now.get("up", "A") if rng.random() < 0.8 else rng.choice(list(DELAYS)),
        "action": action,
        "target": rng.choice([*DELAYS, None]) if now["kind"] == "fight" or rng.random() < 0.2 else None,
        "combat_dice": random_dice(rng),
        "metres": rng.choice([0, 0, 0, 0, 3, -2]),
        "seconds": 1 if action in ("other", "agility") else None,
    }


def counters(now):
    return {entry["name"]: entry["counter"] for entry in now["order"]}


@pytest.mark.parametrize("seed", sampled(range(9), one_in=4))
def test_time_never_runs_backwards_nobody_acts_out_of_turn_and_no_delay_falls_below_its_floor(seed):
    rng = random.Random(seed)
    game = Game(*cast(), seed=str(seed), table_dice="off", options=TO_THE_LETTER)
    game.call("set_scene", scene=("fight", "chase", "race")[seed % 3])
    before, pending, began, actions = scene(game), None, None, 0
    for _ in range(1000):
        if actions == ACTIONS_WATCHED:
            break
        tool, arguments = random_call(rng, before, pending)
        try:
            result = game.call(tool, **arguments)
        except Refusal:
            continue
        after, pending = scene(game), result.get("pending")
        assert after["time"] >= before["time"]
        assert all(ip >= counters(before).get(name, 0) for name, ip in counters(after).items())
        if result.get("outcome") == "not_triggered":  # The weapon was thrown before, which costs no time.
            assert counters(after) == counters(before)
        elif tool == "resolve_action":
            began = arguments, before
        if began and not pending:
            actions += check_action(*began, after)
            began = None
        before = after
    assert actions == ACTIONS_WATCHED


def check_action(arguments, before, after):
    actor, action = arguments["actor"], arguments["action"]
    own = next((entry for entry in before["order"] if entry["name"] == actor), None)
    if own is None or action == "toughness":
        return False
    fleeing = (r for r in before.get("runners", ()) if r["role"] != "pursuer")
    is_over = before["kind"] != "fight" and all(r["state"] not in ("running", "search") for r in fleeing)
    is_plain = action in SKILLS or (action in ("jump", "climb", "weave") and is_over)
    if is_plain and not arguments["seconds"]:
        assert counters(after) == counters(before)
        return False
    if not own.get("waiting"):
        idle = {r["name"] for r in before.get("runners", ()) if r["state"] != "running"}
        rivals = [
            e for e in before["order"] if not (e.get("status") or e.get("waiting") or e["name"] in idle)
        ]
        assert actor == before["up"]
        assert all(own["counter"] <= rival["counter"] for rival in rivals)
    assert counters(after)[actor] - own["counter"] >= floor(action, actor, arguments["seconds"])
    return True
