"""No honest game may ever look forged, whatever was played."""

import random
from contextlib import suppress

import pytest

from mcp_server.referee import Refusal
from tests.archive.saga import statuses
from tests.fixtures.make_campaign import CAST
from tests.sweeps import sampled

NAMES = [sheet["name"] for sheet in CAST]


def any_call(chance):
    one, other = chance.sample(NAMES, 2)
    hero = chance.choice(NAMES[::2])
    both, anyhow = {"actor": one, "target": other}, {"ruling": "out of turn"}
    rules = chance.choice(["initiative", "d20"])
    return chance.choice(
        [
            ("trigger_move", {"actor": hero, "target": other, "move": "hack_and_slash"}),
            (
                "trigger_move",
                {"actor": hero, "move": "defy_danger", "stat": "wis", "bonus": 1, "reason": "x"},
            ),
            ("resolve_action", both | anyhow | {"action": "attack", "combat_dice": {"blue": 1}}),
            ("roll_d20", both | anyhow | {"roll": "attack"}),
            ("roll_d20", {"actor": "Ines", "roll": "sanity", "loss": "1/1d4"}),
            ("apply_called_shot", both | anyhow | {"location": "head"}),
            ("spend_rescue_dice", {"actor": hero, "use": chance.choice(["boost", "heal"]), "count": 1}),
            ("set_scene", {"scene": chance.choice(["fight", "chase", "free"]), "rules": rules}),
            ("advance", {"rounds": 1}),
            ("apply_damage", {"target": one, "amount": "2d6", "heal": True}),
            ("note", {"text": "hush-hush", "about": one, "secret": True}),
            ("undo", {"reason": "x"}),
            ("open_campaign", {"options": {"table_dice": chance.choice(["off", "off", "players"])}}),
            ("open_campaign", {"chapter": "seal", "language": chance.choice(["en", "de"])}),
        ]
    )


def any_answer(chance, pending):
    if "dice" in pending:
        return "choose", {"faces": [chance.randint(1, sides) for sides in pending["dice"]]}
    options = chance.sample(pending["options"], pending.get("pick", 1))
    return "choose", {"choices": [option["id"] for option in options]}


@pytest.mark.parametrize("seed", sampled(range(4), one_in=4))
def test_every_record_of_a_random_game_verifies(shell, seed):
    chance = random.Random(seed)
    shell.referee.new_seed = lambda: f"{chance.getrandbits(128):032x}"
    shell.call("open_campaign", campaign="any")
    shell.call("add_characters", characters=CAST)
    for _ in range(120):
        state = shell.call("get_state", show="scene")
        answers = "pending" in state and chance.random() < 0.8
        tool, arguments = any_answer(chance, state["pending"]) if answers else any_call(chance)
        with suppress(Refusal):
            shell.call(tool, campaign="any", **arguments)

    for source in ("any", shell.save(shell.export())):
        findings = shell.findings(source)
        assert statuses(findings) == ("ok", "ok", "ok")
        assert findings["entries"] > 30
    for_players = shell.export("--players")
    assert "hush-hush" not in str(for_players)
    assert shell.findings(shell.save(for_players))["rules"]["fault_count"] == 0
