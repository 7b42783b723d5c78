"""Seeded games of random calls, valid and not, with what must hold after each."""

import contextlib
import random

import pytest

from mcp_server.referee import Refusal
from tests.d20.cast import IVO, MAE
from tests.game import Game
from tests.sweeps import sampled

NAMES = ["Mae", "Ivo", "Cultist 1", "Cultist 2", "Grave Gnawer"]
LOCATIONS = ["head", "neck", "hand", "left hand", "groin", "foot"]
DEEDS = ["attack"] * 6 + ["full_attack", "disarm", "move", "run", "pick_up", "draw", "drop", "defend"]
DEEDS += ["trip", "shove", "grapple", "grapple", "escape", "shield", "take_cover", "ready", "delay", "reload"]


def random_call(rng, pending):
    actor, target = rng.sample(NAMES, 2)
    if pending and rng.random() < 0.7:
        faces = [rng.choice([sides, rng.randint(1, sides)]) for sides in pending.get("dice", ())]
        return "choose", {"faces": faces} if faces else {"choices": [rng.choice(pending["options"])["id"]]}
    player, other = rng.sample(NAMES[:2], 2)
    use = rng.choice(["boost", "boost", "armor", "heal", "gift"])
    return rng.choice(
        [
            *[("roll_d20", {"actor": actor, "roll": rng.choice(DEEDS), "target": target})] * 5,
            ("roll_d20", {"actor": actor, "roll": rng.choice(["heal", "hide", "will"]), "target": target}),
            ("roll_d20", {"actor": "party", "roll": "sanity", "loss": "1/1d20"}),
            (
                "apply_called_shot",
                {"actor": actor, "target": target, "location": rng.choice(LOCATIONS), "ruling": "x"},
            ),
            ("spend_rescue_dice", {"actor": player, "use": use, "to": other if use == "gift" else None}),
            *[("advance", {"npc_turns": True})] * 2,
            ("advance", {rng.choice(["turns", "turns", "rounds", "hours"]): rng.randint(1, 2)}),
            ("set_scene", {"scene": rng.choice(["fight", "fight", "free"])}),
            ("apply_damage", {"target": actor, "amount": "1d8", "heal": True}),
        ]
    )


def fitting_statuses(hp):
    if hp <= -10:
        return {"dead"}
    return {"dying", "stable", "disabled"} if hp < 0 else {"ok" if hp else "disabled", "out"}


@pytest.mark.parametrize("table_dice", ["off", "all"])
@pytest.mark.parametrize("seed", sampled(range(3), one_in=3))
def test_random_play_keeps_status_and_hit_points_in_line_and_never_makes_rescue_dice(seed, table_dice):
    rng, pending, accepted = random.Random(seed), None, 0
    game = Game(MAE, IVO, "2 cultists", "Grave Gnawer", rules=["d20"], seed=str(seed), table_dice=table_dice)
    dice_left = 3 + 5
    for _ in range(120):
        tool, arguments = random_call(rng, pending)
        with contextlib.suppress(Refusal):
            pending = game.call(tool, **arguments).get("pending")
            accepted += 1
        sheets = game.call("get_state", name=", ".join(NAMES))["characters"]
        assert all(sheet["status"] in fitting_statuses(sheet["hp"]) for sheet in sheets), sheets
        dice_left, before = sum(len(sheet.get("rescue_dice", ())) for sheet in sheets), dice_left
        assert dice_left <= before
    assert accepted > 30
