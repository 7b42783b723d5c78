"""Sheets, items and participants as one line of text."""

import json
import random

import pytest

from mcp_server.referee import Refusal
from tests.game import Game


def journalled(tool, *, rules=None, cast=(), **arguments):
    game = Game(*cast, table_dice="off", rules=rules)
    game.call(tool, **arguments)
    with game.referee.store.read("local", "test") as journal:
        return json.loads(journal.entry(journal.head).body)["arguments"]


@pytest.mark.parametrize(
    ("line", "sheet"),
    [
        ("Ada, fighter", {"name": "Ada", "class": "fighter"}),
        ("Ada (thief)", {"name": "Ada", "class": "thief"}),
        ("Ada: Kämpfer; STR=16", {"name": "Ada", "class": "Kämpfer", "scores": {"str": 16}}),
        (
            '"Ada, the Bold", level 2 elf wizard, int 16 dex 12',
            {
                "name": "Ada, the Bold",
                "level": 2,
                "race": "elf",
                "class": "wizard",
                "scores": {"int": 16, "dex": 12},
            },
        ),
        (
            "Vex, npc, 9 hp, armor: 0, 1d8 damage, tags group, large",
            {"name": "Vex", "kind": "npc", "hp": 9, "armor": 0, "damage": "1d8", "tags": ["group", "large"]},
        ),
        (
            "Mae, thief, skills Spot +5, Hide +2, attack 3",
            {"name": "Mae", "d20": {"profession": "thief", "skills": "Spot +5, Hide +2", "attack": 3}},
        ),
        ("Cirr, attack 13, parry 11", {"name": "Cirr", "initiative": {"attack": 13, "parry": 11}}),
        (
            "Wicht, NSC, TP 18, RK 11, Lochzange 1W6, Verlust 1/1W6, groß",
            {
                "name": "Wicht",
                "kind": "npc",
                "hp": 18,
                "gear": [{"name": "Lochzange", "damage": "1W6"}],
                "tags": ["groß"],
                "d20": {"ac": 11, "loss": "1/1W6"},
            },
        ),
        (
            "Thing, npc, bite +3 1d4, weapon wire lash 1d4+1, healing salve 1d8",
            {
                "name": "Thing",
                "kind": "npc",
                "gear": [
                    {"name": "bite", "damage": "1d4"},
                    {"name": "wire lash", "damage": "1d4+1"},
                    "healing salve 1d8",
                ],
                "d20": {"attack": 3},
            },
        ),
        ("Tom, ally", {"name": "Tom", "kind": "npc", "side": "party"}),
        ("Tom, pc, ally", {"name": "Tom", "kind": "pc", "side": "party"}),
        (
            "Bull, npc, like a Constable, armed with a shotgun, $20",
            {"name": "Bull", "kind": "npc", "template": "Constable", "gear": ["shotgun", "$20"]},
        ),
        ("Vic, Spot +4, Climb +5", {"name": "Vic", "d20": {"skills": "Spot +4, Climb +5"}}),
        (
            "Ilo, cleric, prepared Light, Bless",
            {"name": "Ilo", "class": "cleric", "picks": ["Light", "Bless"]},
        ),
        ("Cirr, initiative.attack 13", {"name": "Cirr", "initiative": {"attack": 13}}),
        (
            "Bo, gear rope, 2 torches, knife (close, +1 damage), hp 5",
            {
                "name": "Bo",
                "gear": [
                    "rope",
                    {"name": "torches", "count": 2},
                    {"name": "knife", "tags": ["close", "+1 damage"]},
                ],
                "hp": 5,
            },
        ),
        *[
            (name, {"name": name})
            for name in ("Gregor, the Bold", "2 goblins, ogre", "Goblins (3)", "Wizard")
        ],
    ],
)
def test_a_line_is_the_sheet_that_it_says(line, sheet):
    assert journalled("add_characters", characters=[line]) == journalled("add_characters", characters=[sheet])


@pytest.mark.parametrize(
    "given", ["Al, bard\r\nBo, cleric\n", '["Al, bard", {"name": "Bo", "class": "cleric"}]']
)
def test_several_lines_may_come_as_one_text(given):
    added = journalled("add_characters", characters=given)["characters"]
    assert [(each["name"], each["class"]) for each in added] == [("Al", "bard"), ("Bo", "cleric")]


def test_a_key_of_two_games_belongs_to_the_one_in_use_and_is_refused_if_both_are():
    (sheet,) = journalled("add_characters", rules=["d20"], characters=["Mae, attack 3"])["characters"]
    assert sheet["d20"] == {"attack": 3}
    assert "d20.attack 3, initiative.attack 3" in Game().refused(
        "add_characters", characters=["Mae, attack 3"]
    )


def test_each_line_with_a_fault_is_named():
    refusal = Game().refused("add_characters", characters=["Al, bard, strr 16", "Bo", "Cy, hp 3, hp 4"])
    assert '`characters[0]`: "strr 16"' in refusal and "`characters[2]`: `hp`" in refusal


def test_a_bonus_without_its_key_does_not_end_up_in_a_name():
    assert '"Luck +5" is not understood' in Game().refused("add_characters", characters=["Mae, Luck +5"])


def test_items_conditions_and_corrections_are_lines_too():
    given = journalled(
        "update_character",
        cast=["Ada, fighter"],
        name="Ada",
        reason="test",
        add_gear=["3x rope", "50 feet of chain", "10 foot poles", "9 mm rounds", "Fang, damage 1d8"],
        add_conditions=["stunned for 2 rounds"],
        set=["xp +1", "max hp 30", "hp=7", "name: Ada Lee"],
    )
    assert given["add_gear"] == [
        {"name": "rope", "count": 3},
        *({"name": name} for name in ("50 feet of chain", "10 foot poles", "9 mm rounds")),
        {"name": "Fang", "damage": "1d8"},
    ]
    assert given["add_conditions"] == [{"name": "stunned", "rounds": 2}]
    assert [tuple(each.values()) for each in given["set"]] == [
        ("xp", "+1"),
        ("max hp", "30"),
        ("hp", "7"),
        ("name", "Ada Lee"),
    ]


def test_a_chase_is_set_up_in_lines():
    runners = ["Cirr, quarry, position 10", "Warden, pursuer"]
    given = journalled(
        "set_scene", rules=["initiative"], cast=["Cirr", "Warden, npc"], scene="chase", participants=runners
    )
    assert given["participants"] == [
        {"name": "Cirr", "role": "quarry", "position": 10},
        {"name": "Warden", "role": "pursuer"},
    ]


def test_any_line_is_played_or_refused():
    pieces = [
        *',,,;:=()"  .',
        "hp",
        "9",
        "1d6",
        "gear",
        "d20",
        "attack",
        "skills",
        "Spot +5",
        "npc",
        "scores",
        "bard",
    ]
    dice, game, refused = random.Random(1), Game(table_dice="off"), 0
    for number in range(300):
        try:
            game.add(f"N{number}, " + " ".join(dice.choices(pieces, k=dice.randint(1, 7))))
        except Refusal:
            refused += 1
    assert 0 < refused < 300


@pytest.mark.parametrize("part", ["hp 2d8", "damge 1d6"])
def test_dice_after_a_key_or_a_misspelt_one_are_no_weapon(part):
    assert "not understood" in Game().refused("add_characters", characters=[f"Vex, npc, {part}"])


def test_dice_in_the_name_of_gained_gear_are_its_damage_and_stay_in_the_name():
    edit = {"name": "Ada", "reason": "found", "add_gear": ["wire lash 1d4+1"]}
    read = journalled("update_character", cast=[{"name": "Ada", "kind": "pc"}], **edit)
    assert read["add_gear"] == [{"name": "wire lash 1d4+1", "damage": "1d4+1"}]
