"""Odd numbers on the NPCs' sheets and odd words in secret notes reach no other seat, whatever is played.

Each game is played twice, with other numbers. A die may show one of them by chance, but then it does in both.
"""

import random
import re

import pytest

from mcp_server.referee import LOCAL_GM, Referee, Refusal, Seat, open_store, view_entry
from mcp_server.tools.listing import all_rules, tool_list
from mcp_server.web.table.snapshot import snapshot
from tests.cast import BRAVO, BRYN, LURKER, NELL, SEFA, ZEALOT
from tests.random_calls import PLAYERS, random_call
from tests.sweeps import sampled

ARGUMENTS = {tool["name"]: sorted(tool["inputSchema"]["properties"]) for tool in tool_list(all_rules())}
PLANTED = (
    {"hp": 7919, "armor": 61, "attack": 83, "defence": 71, "skill": 47, "range": 5347, "word": "quuxwort"},
    {"hp": 4817, "armor": 67, "attack": 89, "defence": 79, "skill": 53, "range": 3571, "word": "zorbleaf"},
)
SEATS = {name: Seat("local", "player", "t", {f"c{n}"}) for n, name in enumerate(PLAYERS, 1)}
SPECTATOR = Seat("local", "spectator", "t")


def npcs(odd):
    shared = {"hp": odd["hp"], "tags": [odd["word"]]}
    hoard = [
        {"name": odd["word"], "tags": [odd["word"]]},
        {"name": "sling", "damage": "d4", "range": odd["range"]},
    ]
    values = {"attack": odd["attack"], "speed": 5} | dict.fromkeys(("parry", "dodge"), odd["defence"])
    values |= dict.fromkeys(("athletics", "agility", "stealth", "wits", "toughness"), odd["skill"])
    totals = {"attack": odd["attack"], "ac": odd["defence"], "skills": f"Spot +{odd['skill']}"}
    totals |= dict.fromkeys(("fortitude", "reflex", "will"), odd["skill"])
    return [
        LURKER | shared | {"armor": odd["armor"], "gear": hoard[:1]},
        BRAVO | shared | {"armor": odd["armor"], "initiative": values, "gear": BRAVO["gear"] + hoard},
        ZEALOT | shared | {"d20": totals | {"reduction": odd["armor"]}, "gear": ZEALOT["gear"] + hoard},
    ]


def told_in_a_game(number, odd):
    """All that the GM was told, and all that the other seats were."""
    chance, referee = random.Random(number), Referee(open_store(":memory:"))
    options = {"table_dice": ("off", "players", "off")[number % 3], "rescue_dice": True}
    referee.call("open_campaign", {"campaign": "t", "options": options, "language": ("en", "de")[number % 2]})
    sturdy = [sheet | {"hp": 300} for sheet in (BRYN, SEFA, NELL)]
    referee.call("add_characters", {"characters": [*sturdy, *npcs(odd)]})
    referee.call("open_campaign", {"campaign": "t", "chapter": "seal", "seed": f"planted {number}"})
    for about in ("Lurker", "Bravo", "Zealot", "Bryn"):
        referee.call("note", {"text": f"hides the {odd['word']}", "about": about, "secret": True})
    gm, others = [referee.call("get_state", {"name": "Lurker, Bravo, Zealot"}).text], []

    def attempt(seat, tool, arguments, person=False):
        try:
            response = referee.call(tool, arguments, seat=seat, person=person)
        except Refusal as refusal:
            (gm if seat.is_gm else others).append(refusal.args)
        else:
            (gm if seat.is_gm else others).append((response.data, response.text, response.rolls))

    for turn in range(120):
        state = referee.call("get_state", {"show": "scene"}).data
        tool, arguments = random_call(chance, state, ARGUMENTS)
        seat = SEATS.get(str(arguments.get("actor") or state.get("pending", {}).get("actor")), SPECTATOR)
        if "odds_only" in ARGUMENTS[tool]:
            attempt(seat, tool, arguments | {"odds_only": True})
        attempt(seat, tool, arguments, person=turn % 2 == 0)
        if referee.call("get_state", {"show": "scene"}).data["entry"] == state["entry"]:
            attempt(LOCAL_GM, tool, arguments)
        if turn % 4 == 0:
            attempt(seat, "get_state", {"show": chance.choice(["recap", "scene", "log", "facts"])})
            others.append(snapshot(referee, seat, "") | {"version": None})
    with referee.store.read("local", "t") as journal:
        others += [
            view_entry(journal, seat, entry)
            for entry in journal.entries()
            for seat in (SEATS["Sefa"], SPECTATOR)
        ]
    return str(gm), re.sub("[0-9a-f]{64}", "", str(others))


def mentions(text, what, odd):
    # Hit points stay within a few dozen of where they began.
    pattern = rf"{odd[what] // 100}\d\d" if what == "hp" else str(odd[what])
    return len(re.findall(rf"(?<![\w.,/]){pattern}(?![\d%/]|[.,]\d)", text, re.IGNORECASE))


@pytest.mark.parametrize("number", sampled(range(6), one_in=6, start=1))
def test_what_is_planted_on_npcs_and_in_secret_notes_reaches_only_the_gm(number):
    (gm, one), (_, other) = (told_in_a_game(number, odd) for odd in PLANTED)
    first, second = PLANTED
    for what in first:
        assert mentions(gm, what, first), what
        follows_the_sheet = mentions(one, what, first) > mentions(other, what, first) and mentions(
            other, what, second
        ) > mentions(one, what, second)
        assert not follows_the_sheet, re.findall(rf".{{80}}{first[what]}.{{40}}", one)[:3]
