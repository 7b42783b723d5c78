import json

import pytest

from tests.cast import BRYN, LURKER, NELL
from tests.game import Game


def test_the_recap_has_all_that_is_needed_to_carry_on():
    game = Game(BRYN, NELL, LURKER)
    game.call("note", text="Crits shatter shields.", kind="house_rule")
    game.call("note", text="The well is dry.")
    game.call("spend_rescue_dice", actor="Nell", use="hint")
    question = game.call("roll_dice", dice="d6", actor="Bryn")["pending"]
    recap = game.call("get_state")
    assert [(line["name"], line.get("hints_owed")) for line in recap["characters"]] == [
        ("Bryn", None), ("Nell", 1), ("Lurker", None)
    ]  # fmt: skip
    assert recap["pending"] == question
    assert recap["house_rules"][0]["text"] == "Crits shatter shields."
    assert recap["facts"][0]["text"] == "The well is dry."
    assert recap["log"][-1]["entry"] == recap["entry"]


@pytest.mark.parametrize("tool", ["get_state", "open_campaign"])
@pytest.mark.parametrize("rules", ["dungeon_world", "initiative", "d20"])
def test_the_recap_stays_under_3_kb_however_much_there_is(tool, rules):
    party = [NELL | {"name": f"Heroine {number}"} for number in range(6)]
    game = Game(*party, LURKER | {"name": "60 lurkers"}, table_dice="off", language="de")
    for number in range(40):
        game.call("note", text=f"{number} " + "größer " * 200, kind=("fact", "house_rule")[number % 2])
    game.call("set_scene", scene="fight", rules=rules)
    recap = game.call(tool, campaign="test")
    assert len(json.dumps(recap, ensure_ascii=False, separators=(",", ":")).encode()) <= 3000
    assert len(game.text.encode()) <= 3000
    assert sum(line["kind"] == "pc" for line in recap["characters"]) == 6


@pytest.mark.parametrize(("view", "number"), [("log", "entry"), ("facts", "id")])
def test_paging_reaches_every_line_once(view, number):
    game = Game()
    for count in range(45):
        game.call("note", text=f"Rumour {count}")
    found, before = [], None
    while page := game.call("get_state", show=view, query="rumour", before=before).get(view):
        found, before = page + found, page[0][number]
    assert [line["text"].split()[-1] for line in found] == [str(count) for count in range(45)]
