"""The demo's characters. The foes are tough enough to last their scene whatever the dice do."""

ADA = {
    "name": "Ada",
    "kind": "pc",
    "class": "fighter",
    "race": "dwarf",
    "scores": {"str": 16, "dex": 13, "con": 15, "int": 8, "wis": 12, "cha": 9},
    "gear": [{"name": "axe", "tags": ["close", "+1 damage"]}],
}
GHOUL = {"name": "Ghoul", "kind": "npc", "hp": 20, "armor": 1, "damage": "d8"}

RUUN = {
    "name": "Ruun",
    "kind": "pc",
    "hp": 30,
    "initiative": {"attack": 17, "parry": 12, "dodge": 12, "speed": 5},
    "gear": [{"name": "sabre", "damage": "1d8", "delay": 7}],
}
BANDIT = {
    "name": "Bandit",
    "kind": "npc",
    "hp": 30,
    "armor": 0,
    "initiative": {"attack": 12, "parry": 8, "dodge": 8, "speed": 5, "reaction": "none"},
    "gear": [{"name": "cudgel", "damage": "1d6", "delay": 6}],
}

MAE = {
    "name": "Mae",
    "kind": "pc",
    "level": 4,
    "hp": 22,
    "scores": {"str": 12, "dex": 11, "con": 12, "int": 14, "wis": 10, "cha": 10},
    "d20": {"attack": 3, "ac": 12, "fortitude": 2, "sanity": 50},
    "gear": [{"name": "crowbar", "damage": "1d6+1"}],
}
ZADOK = {
    "name": "Zadok",
    "kind": "npc",
    "hp": 24,
    "scores": {"str": 10, "dex": 10, "con": 12, "int": 10, "wis": 10, "cha": 10},
    "d20": {"attack": 2, "ac": 16, "fortitude": 1},
    "gear": [{"name": "sickle", "damage": "1d6"}],
}
