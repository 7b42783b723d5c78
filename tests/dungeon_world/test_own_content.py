import re
from pathlib import Path

import pytest

from mcp_server.rules.dungeon_world.content import library
from tests.dungeon_world.adventurers import FULL, MISS, OGRE, PARTIAL, Party, hero

ROOT = Path(__file__).parents[2]
PACK = (ROOT / "examples/content/lamplighter.toml").read_text(encoding="utf-8")
LEAP = {
    "roll": "+DEX",
    "10+": {"xp": 1},
    "7-9": {"pick": 1},
    "options": {"fall": {"harm": 2}, "drop": "The pack falls."},
}


def test_the_example_packs_class_is_played_and_levelled():
    game = Party({"name": "Ada", "class": "Laternenanzünder"}, OGRE, content=PACK)
    game.set("Ada", xp=8)
    game.move("level_up", choices=["deep reservoir"], stat="wis")
    game.move("kindle", [4, 4])
    game.choose("flare", dice={6: [5]}, actor="Ada", move="kindle")
    assert (game["Ada"]["hp"], game.hold(), game.lost("Ogre")) == (19, {"kindle": 3}, 5)


def test_the_example_packs_move_is_everyones_and_its_class_move_is_not():
    game = Party(hero(), content=PACK)
    game.move("wade the fog", MISS)
    assert game.bonus("discern_realities") == -1
    assert "lacks" in game.refused("trigger_move", actor="Ada", move="kindle")


def test_the_example_pack_overrides_a_ruling():
    game = Party(hero(), content=PACK)
    game.hurt("Ada", 30, {6: FULL})
    assert (game["Ada"]["hp"], game["Ada"]["status"]) == (1, "ok")


def test_a_pack_saved_with_a_byte_order_mark_and_crlf_loads():
    game = Party(hero(), content="\ufeff" + PACK.replace("\n", "\r\n"))
    assert game.move("wade_the_fog", FULL)["outcome"] == "full"


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('roll = "con"', 'roll = "luck"', "luck"),
        ('harm = "1d4 ignores armor"', 'harm = "1d"', "harm"),
        ('starting = ["kindle"]', 'starting = ["kindel"]', "kindel"),
        ("stats = ", "stast = ", "stast"),
        ("hp_after_last_breath = 1", 'hp_after_last_breath = "many"', "whole number"),
        ('on = "kindle"', 'on = "kindel"', "kindel"),
        ("[dungeon_world.moves.hot_brass]", "[dungeon_world.moves.level_up]", "built in"),
        ("coins = 6", "coins = ", "TOML"),
    ],
)
def test_a_broken_pack_is_refused_with_its_line_and_cause(good, bad, cause):
    game, line = Party(hero()), PACK[: PACK.index(good)].count("\n") + 1
    message = game.refused("open_campaign", campaign="test", content=PACK.replace(good, bad))
    assert f"line {line}" in message and cause in message
    assert "Unknown" in game.refused("trigger_move", actor="Ada", move="wade_the_fog")


def test_a_move_defined_in_a_call_is_applied_and_kept():
    game = Party(hero())
    game.move("Leap the Gap", PARTIAL, custom=LEAP, choices=["fall"])
    game.move("leap_the_gap", FULL)
    assert (game.lost("Ada"), game["Ada"]["xp"]) == (2, 1)


@pytest.mark.parametrize(
    ("move", "custom", "hint"),
    [
        ("leap", "{broken", "JSON"),
        ("leap", {"full": "x"}, "roll"),
        ("leap", {"roll": "dex", "ful": "x"}, "ful"),
        ("volley", LEAP, "built in"),
        ("leap", {"roll": "dex", "full": {"pick": 2}}, "options"),
    ],
)
def test_a_faulty_custom_move_is_refused(move, custom, hint):
    assert hint in Party(hero()).refused("trigger_move", actor="Ada", move=move, custom=custom)


@pytest.mark.parametrize("path", sorted(library.DATA.glob("classes/*.toml")), ids=lambda path: path.stem)
def test_a_built_in_class_file_passes_the_checks_of_a_pack(path):
    text = re.sub(r"^\[(?=\w)", "[dungeon_world.", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    text = re.sub(
        r"moves\.(lay_on_hands|shapeshifter|counterspell|exterminatus|poisoner|brewer|alchemist)\]",
        r"moves.own_\1]",
        text,
    )
    assert Party({"name": "Ada", "class": path.stem, "level": 10}, content=text)["Ada"]["level"] == 10


def test_the_manual_says_of_every_class_move_whether_it_is_applied():
    manual = (ROOT / "docs/games/dungeon-world.md").read_text(encoding="utf-8")
    reminders = dict(re.findall(r"^\| (\w+) \| \d+ \| d\d+ \| \d+ \| (.*) \|$", manual, re.MULTILINE))
    for name in library.CLASSES:
        for key, move in library.book(f"classes/{name}").moves.items():
            assert (f"`{key}`" in reminders[name.capitalize()]) == move.is_reminder, key
