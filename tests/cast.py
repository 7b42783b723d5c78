"""Characters for tests that cross rule sets. Their damage dice differ, so a face's owner is plain."""

BRYN = {  # 24 hp, STR +1, deals d10
    "name": "Bryn",
    "class": "fighter",
    "race": "dwarf",
    "scores": {"str": 15, "dex": 12, "con": 14, "int": 9, "wis": 10, "cha": 8},
    "gear": [{"name": "maul", "tags": ["close"]}],
}
LURKER = {"name": "Lurker", "kind": "npc", "hp": 18, "armor": 1, "damage": "d8"}

SEFA = {
    "name": "Sefa",
    "kind": "pc",
    "hp": 28,
    "initiative": {"attack": 14, "parry": 11, "dodge": 11, "speed": 5},
    "gear": [{"name": "falx", "damage": "1d8", "delay": 7}],
}
BRAVO = {
    "name": "Bravo",
    "kind": "npc",
    "hp": 26,
    "initiative": {"attack": 12, "parry": 10, "dodge": 10, "speed": 5},
    "gear": [{"name": "cosh", "damage": "1d10", "delay": 6}],
}

NELL = {
    "name": "Nell",
    "kind": "pc",
    "hp": 14,
    "scores": {"str": 12, "dex": 12, "con": 12, "int": 12, "wis": 14, "cha": 10},
    "d20": {"attack": 3, "ac": 12, "sanity": 60},
    "gear": [{"name": "poker", "damage": "1d8"}],
}
ZEALOT = {
    "name": "Zealot",
    "kind": "npc",
    "hp": 25,
    "d20": {"attack": 2, "ac": 13},
    "gear": [{"name": "kris", "damage": "1d4"}],
}

EVERYONE = (BRYN, LURKER, SEFA, BRAVO, NELL, ZEALOT)
