"""How long the refusal of a call past each stated limit takes. Exits with 1 if one takes a second.

Run: python -m benchmarks.limits
"""

import argparse
import sys
import time
from typing import Any

from benchmarks.hosts import Broken
from mcp_server.referee import Referee, Refusal, open_store
from mcp_server.store import Store

HUGE = "x" * 1_000_000
ADA = {"name": "Ada", "reason": "testing"}

# The call, and what its refusal must name.
PAST_A_LIMIT: dict[str, tuple[str, dict[str, Any], str]] = {
    "dice in a roll": ("roll_dice", {"dice": "201d6"}, "200"),
    "sides": ("roll_dice", {"dice": "1d1001"}, "1000"),
    "length of dice": ("roll_dice", {"dice": "1d6+" * 10_000 + "1"}, "300"),
    "nested brackets": ("roll_dice", {"dice": "(" * 11 + "1d6" + ")" * 11}, "10"),
    "work for odds": ("roll_dice", {"dice": "200d1000", "odds_only": True}, "odds"),
    "name": ("add_characters", {"characters": ["x" * 81]}, "80"),
    "campaign's name": ("open_campaign", {"campaign": "x" * 81}, "80"),
    "note": ("note", {"text": "x" * 2001}, "2000"),
    "any text": ("note", {"text": HUGE}, "200000"),
    "content pack": ("open_campaign", {"content": HUGE}, "200000"),
    "tool's name": (HUGE, {}, "Unknown tool"),
    "argument's name": ("get_state", {HUGE: 1}, "Unknown argument"),
    "number of arguments": ("get_state", {f"x{n}": 1 for n in range(50_000)}, "Unknown argument"),
    "any list": ("choose", {"faces": [1] * 300_000}, "500"),
    "any number": ("get_state", {"before": 10**30}, "1000000000"),
    "characters in a call": ("add_characters", {"characters": ["101 rats"]}, "100"),
    "characters in a campaign": ("add_characters", {"characters": [{"name": "Bo", "hp": 1}]}, "2000"),
    "participants": ("set_scene", {"scene": "fight"}, "100"),
    "hit points": ("add_characters", {"characters": [{"name": "Bo", "hp": 10_001}]}, "10000"),
    "items in a call": ("update_character", ADA | {"add_gear": ["rope"] * 101}, "100"),
    "items carried": ("update_character", ADA | {"add_gear": ["one more"]}, "200"),
    "conditions": ("update_character", ADA | {"add_conditions": ["one more"]}, "60"),
    "turns skipped": ("advance", {"turns": 101}, "100"),
    "days": ("advance", {"days": 3661}, "3660"),
    "reach of an undo": ("undo", {"reason": "testing", "to": 1}, "200"),
}


def full_campaign(store: Store | None = None) -> Referee:
    """At the limits that only a long game reaches."""
    referee = Referee(store or open_store(":memory:"))
    referee.call("add_characters", {"characters": [{"name": "Ada", "kind": "pc", "hp": 9, "gear": ["rope"]}]})
    for first in range(1, 2000, 100):
        extras = [
            {"name": f"Extra {n}", "kind": "npc", "hp": 1} for n in range(first, min(first + 100, 2000))
        ]
        referee.call("add_characters", {"characters": extras})
    for number in range(1, 200):
        marks = [f"mark {number}"] if number <= 60 else []
        referee.call("update_character", ADA | {"add_gear": [f"thing {number}"], "add_conditions": marks})
    return referee


def refusal(referee: Referee, tool: str, arguments: dict[str, Any]) -> str:
    try:
        referee.call(tool, arguments)
    except Refusal as refused:
        return str(refused)
    raise Broken("a call past a limit is refused")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    referee, slowest = full_campaign(), 0.0
    for limit, (tool, arguments, _) in PAST_A_LIMIT.items():
        began = time.perf_counter()
        refusal(referee, tool, arguments)
        seconds = time.perf_counter() - began
        slowest = max(slowest, seconds)
        print(f"{seconds * 1000:7.1f} ms  {limit}")
    sys.exit(slowest >= 1)


if __name__ == "__main__":
    main()
