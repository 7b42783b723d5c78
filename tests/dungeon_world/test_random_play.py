import random

import pytest

from mcp_server.referee import Refusal
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.moves.situations import SITUATIONS
from tests.dungeon_world.adventurers import OGRE, Party
from tests.sweeps import sampled

COMMON = list(library.book("moves").moves)
SPELLS = list(library.book("spells").spells)
EXTRA_CHOICES = [
    "halve",
    "redirect",
    "open_up",
    "strike_back",
    "enemy_move",
    "preparation",
    "double_effect",
    "weak",
    "scout: Ada",
    "enemy",
    "shield",
]


def next_call(rng, game, pending):
    actor, target = (
        rng.choice(["Ada", "Bo"]),
        rng.choice(["Ada", "Bo", "Ogre", "Ogre", "goblins", "Ogre, Bo", "a door"]),
    )
    sheet = game[actor]
    if pending and rng.random() < 0.8:
        ids = [option["id"] for option in pending["options"]]
        return "choose", {"choices": rng.sample(ids, pending.get("pick", 1))}
    if sheet["status"] != "ok" and rng.random() < 0.5:
        return "update_character", {"name": actor, "reason": "test", "set": [{"field": "hp", "value": "5"}]}
    move = rng.choice([*sheet["moves"], *sheet["moves"], *COMMON, *["defend", "aid", "hack_and_slash"] * 3])
    maybe = {
        "target": target,
        "stat": "dex",
        "situation": rng.sample(SITUATIONS.ids, 2),
        "spell": rng.choice(sheet.get("prepared", SPELLS)),
        "amount": rng.choice([1, 7, 100]),
        "ruling": "test",
    }
    arguments = {key: value for key, value in maybe.items() if rng.random() < 0.6}
    choices = rng.sample(EXTRA_CHOICES, rng.random() < 0.25)
    return rng.choice(
        [
            *[("trigger_move", {"actor": actor, "move": move, "choices": choices} | arguments)] * 6,
            ("trigger_move", {"actor": actor, "move": move, "odds_only": True} | arguments),
            ("choose", {"actor": actor, "move": move, "choices": choices}),
            ("choose", {"actor": actor, "move": "defend", "choices": rng.sample(EXTRA_CHOICES[:4], 1)}),
            ("apply_damage", {"target": actor, "source": "Ogre"}),
            ("spend_rescue_dice", {"actor": actor}),
        ]
    )


@pytest.mark.parametrize("seed", sampled(range(8), one_in=4))
def test_random_play_never_breaks_refuses_after_dice_or_leaves_a_sheet_out_of_bounds(seed):
    rng, classes = random.Random(seed), library.CLASSES
    heroes = [
        {"name": name, "class": classes[(seed + at) % 8], "level": 7, "coins": 150}
        for at, name in enumerate(["Ada", "Bo"])
    ]
    game = Party(*heroes, OGRE | {"hp": 900}, "2 goblins", table_dice="off", seed=str(seed))
    game.teach(*rng.sample([key for name in classes for key in library.book(f"classes/{name}").moves], 12))
    pending, accepted = None, 0
    for _ in range(80):
        tool, arguments = next_call(rng, game, pending)
        try:
            result = game.call(tool, **arguments)
        except Refusal:
            continue
        accepted += 1
        pending = pending if arguments.get("odds_only") else result.get("pending")
        for sheet in (game["Ada"], game["Bo"]):
            assert 0 <= sheet["hp"] <= sheet["max_hp"] and sheet.get("coins", 0) >= 0
            assert all(held["count"] > 0 for held in sheet.get("hold", ()))
    assert accepted > 20
