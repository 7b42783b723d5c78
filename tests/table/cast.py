"""The characters at the test table. An NPC's figures are odd ones that appear nowhere else."""

MARKUP = "<img src=x onerror=window.hacked=1>"

RUUN = {
    "name": "Ruun", "kind": "pc", "hp": 30, "armor": 0,
    "initiative": {"attack": 15, "parry": 12, "dodge": 10, "speed": 5, "athletics": 13},
    "gear": [{"name": "cleaver", "damage": "1d8", "delay": 7}],
}  # fmt: skip
ISKA = RUUN | {"name": "Iska"}
THUG = {
    "name": "Thug", "kind": "npc", "hp": 7391, "armor": 0,
    "initiative": {"attack": 14, "parry": 9, "dodge": 9, "speed": 5, "reaction": "none"},
    "gear": [{"name": "cudgel", "damage": "1d10", "delay": 6}, {"name": "forged letter"}],
}  # fmt: skip
MAE = {
    "name": "Mae", "kind": "pc", "hp": 12, "d20": {"attack": 3, "ac": 12, "sanity": 60},
    "gear": [{"name": "crowbar", "damage": "1d10"}],
}  # fmt: skip
CULTIST = {
    "name": "Cultist", "kind": "npc", "hp": 30, "d20": {"attack": 2, "ac": 14},
    "scores": {"con": 12}, "gear": [{"name": "sickle", "damage": "1d12"}],
}  # fmt: skip
ADA = {
    "name": "Ada", "kind": "pc", "class": "fighter", "race": "dwarf",
    "scores": {"str": 16, "dex": 13, "con": 15, "int": 8, "wis": 12, "cha": 9},
}  # fmt: skip


def reacting(character, reaction):
    return character | {"initiative": character["initiative"] | {"reaction": reaction}}


def fight(**counters):
    """The arguments of `set_scene`."""
    participants = [{"name": name, "counter": counter} for name, counter in counters.items()]
    return {"scene": "fight", "rules": "initiative", "participants": participants}


CHASE = {
    "scene": "chase",
    "participants": [
        {"name": "Ruun", "role": "quarry", "position": 10, "counter": 0},
        {"name": "Thug", "role": "pursuer", "position": 0, "counter": 3},
    ],
    "track": {"length": 50, "features": [{"at": 30, "kind": "wall"}, {"at": 40, "kind": "crowd"}]},
}
