"""A careless narrator: plausible calls for every tool, a share of them mangled."""

from tests.cast import EVERYONE

NAMES = [sheet["name"] for sheet in EVERYONE]
PLAYERS = ["Bryn", "Sefa", "Nell"]
JUNK = [
    None,
    "",
    "null",
    0,
    -1,
    7,
    10**12,
    2.5,
    True,
    "Zork",
    "1d6",
    "[",
    [],
    ["x"],
    [[1]],
    {},
    {"x": 1},
    "\x00",
    "ü" * 90,
]

MOVES = [
    "hack_and_slash",
    "volley",
    "defy_danger",
    "defend",
    "spout_lore",
    "discern_realities",
    "parley",
    "aid",
]
MOVES += [
    "last_breath",
    "make_camp",
    "level_up",
    "end_of_session",
    "carouse",
    "recover",
    "bolster",
    "take_watch",
]
ACTIONS = ["attack"] * 6 + [
    "move",
    "sprint",
    "jump",
    "climb",
    "hide",
    "wait",
    "read_trail",
    "cut_off",
    "shake_off",
]
COLOURS = ["blue", "black", "yellow", "white", "orange", "red"]


def plausible(random, state):
    if "characters" not in state:
        return "add_characters", {"characters": list(EVERYONE)}
    one = random.choice
    anyone, other = random.sample(NAMES, 2)
    up = state.get("scene", {}).get("up") or anyone
    foe = one([name for name in NAMES if name != up])
    if (pending := state.get("pending")) and random.random() < 0.7:
        if "dice" in pending:
            return "choose", {"faces": [one([sides, random.randint(1, sides)]) for sides in pending["dice"]]}
        ids = [option["id"] for option in pending["options"]]
        return "choose", {"choices": random.sample(ids, min(len(ids), pending.get("pick", 1)))}
    rescue = {
        "actor": one(PLAYERS),
        "use": one(["boost"] * 4 + ["hint", "gift", "armor", "heal"]),
        "to": one(PLAYERS),
    }
    move = {
        "actor": one(PLAYERS),
        "move": one(MOVES + MOVES[:8]),
        "target": other,
        "stat": one(["str", None]),
    }
    tick = {"actor": up, "action": one(ACTIONS), "target": foe, "combat_dice": one([None, {one(COLOURS): 1}])}
    calls = [
        *[("trigger_move", move)] * 4,
        *[("resolve_action", tick)] * 4,
        *[("roll_d20", {"actor": up, "roll": "attack", "target": foe})] * 3,
        *[("spend_rescue_dice", rescue | {"when": one(["last", "last", "next"])})] * 3,
        ("roll_d20", {"actor": anyone, "roll": "skill", "name": one(["spot", "heal"]), "dc": 15}),
        ("roll_d20", {"actor": anyone, "roll": "save", "name": "will", "dc": 15}),
        ("roll_d20", {"actor": one([anyone, "party"]), "roll": "sanity", "loss": one(["0/1d4", "1d10/d%"])}),
        (
            "apply_called_shot",
            {
                "actor": up,
                "target": foe,
                "location": one(["head", "neck", "hand", "groin", "foot"]),
                "ruling": "r",
            },
        ),
        ("choose", {"actor": "Bryn", "move": "defend", "choices": ["halve"]}),
        ("roll_dice", {"dice": "3d6", "actor": anyone}),
        ("apply_damage", {"target": anyone, "amount": one(["2", "2d8"]), "heal": one([True, False])}),
        ("apply_damage", {"target": anyone, "source": other}),
        (
            "add_characters",
            {"characters": [one(["2 goblins", "thug", "cultist", {"name": "Kit", "class": "wizard"}])]},
        ),
        ("update_character", {"name": anyone, "reason": "r", "level": random.randint(1, 5)}),
        ("update_character", {"name": anyone, "reason": "r", "modifiers": {"kind": "forward", "value": 1}}),
        (
            "update_character",
            {"name": anyone, "reason": "r", "set": {"field": "hp", "value": one(["0", "9"])}},
        ),
        ("update_character", {"name": one(["dead", "Lurker", "Bravo"]), "reason": "r", "remove": True}),
        ("set_scene", {"scene": "fight", "rules": one(["initiative", "d20"])}),
        ("set_scene", {"scene": one(["free", "chase", "race"]), "participants": ["Sefa", "Bravo"]}),
        *[("advance", {one(["turns", "rounds", "npc_turns", "npc_turns", "hours"]): 1})] * 2,
        ("note", {"text": "So it is.", "about": anyone, "kind": one(["fact", "hint"])}),
        ("look_up", {"query": one([*MOVES, "opponents"])}),
        ("get_state", {"name": anyone}),
        ("undo", {"reason": "r"}),
    ]
    return one(calls)


def random_call(random, state, argument_names):
    """`state` is the scene as `get_state` shows it; `argument_names` are each tool's."""
    tool, arguments = plausible(random, state)
    if random.random() < 0.2:
        arguments = arguments | {random.choice(argument_names[tool]): random.choice(JUNK)}
    if random.random() < 0.05 and "odds_only" in argument_names[tool]:
        arguments = arguments | {"odds_only": True}
    return tool, arguments
