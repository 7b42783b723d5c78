"""How the cost of a call grows with fighters, runners and undos, and the slowest calls within the limits.

Run: python -m benchmarks.growth. It takes processor time, and exits with 1 if a target is missed.
"""

import gc
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from benchmarks.limits import full_campaign
from mcp_server.referee import Referee, Refusal, open_store

FEW, MANY, SEEDS = 10, 100, 5
FEW_UNDOS, MANY_UNDOS = 300, 3000
MOST_GROWTH, MOST_SECONDS = 15, 1
MOST_LISTED = 16
SHEETS: dict[str, dict[str, Any]] = {
    "initiative": {"initiative": {"attack": 12, "parry": 10, "dodge": 10}, "gear": ["sword"]},
    "d20": {"d20": {"attack": 3, "ac": 12}, "gear": [{"name": "club", "damage": "1d4"}]},
    "dungeon_world": {"damage": "d6"},
}
SCENES = [("initiative", "fight"), ("initiative", "chase"), ("initiative", "race"), ("d20", "fight")]
Row = tuple[str, float, float]
Timed = tuple[str, float]


class Game:
    def __init__(self, rules: str, seed: int = 0) -> None:
        self.rules, self.referee = rules, Referee(open_store(":memory:"))
        self.result = self.referee.call("open_campaign", {"rules": [rules], "seed": f"growth {seed}"}).data

    def timed(self, tool: str, /, **arguments: Any) -> float:
        began = time.process_time()
        self.result = self.referee.call(tool, arguments).data
        return time.process_time() - began

    def add(self, count: int, *, items: int = 0) -> float:
        npc = SHEETS[self.rules] | {"kind": "npc", "hp": 5000}
        npc["gear"] = [*npc.get("gear", ()), *(f"thing {n}" for n in range(items))]
        sheets = [npc | {"name": f"N{n}", "side": "blue" if n % 2 else "red"} for n in range(count)]
        return self.timed("add_characters", characters=sheets)

    def set_scene(self, scene: str, count: int) -> float:
        roles = [{"name": f"N{n}", "role": "pursuer" if n % 2 else "quarry"} for n in range(count)]
        return self.timed("set_scene", scene=scene, **{"participants": roles} if scene == "chase" else {})


def a_round(rules: str, scene: str, count: int, seed: int) -> float:
    """Setting the scene, and as many NPC turns as it has participants."""
    game = Game(rules, seed)
    game.add(count)
    turns = {"turns": count} if rules == "initiative" else {}
    return game.set_scene(scene, count) + game.timed("advance", npc_turns=True, **turns)


def crowds() -> Iterator[Row]:
    for rules, scene in SCENES:
        pairs = [[a_round(rules, scene, count, seed) for count in (FEW, MANY)] for seed in range(SEEDS)]
        few, many = map(statistics.median, zip(*pairs, strict=True))
        yield f"{rules} {scene}, {MANY} against {FEW} participants, times", many / few, MOST_GROWTH


def undos() -> Iterator[Row]:
    """Two games take turns, one with ten times the undos behind it. They undo roll after roll."""
    games = {count: Game("d20") for count in (FEW_UNDOS, MANY_UNDOS)}
    for count, game in games.items():
        for _ in range(count + FEW_UNDOS):
            game.timed("roll_dice", dice="1d6")
        for _ in range(count):
            game.timed("undo", reason="growth")
    pairs = [[game.timed("undo", reason="growth") for game in games.values()] for _ in range(FEW_UNDOS)]
    few, many = map(statistics.median, zip(*pairs, strict=True))
    yield f"An undo after {MANY_UNDOS} against {FEW_UNDOS}, times", round(many / few, 1), 1


def scenes_at_the_limits() -> Iterator[Timed]:
    for rules, scene in [*SCENES, ("dungeon_world", "fight")]:
        game, where = Game(rules), f"{rules} {scene} of {MANY}"
        yield f"{where}: add_characters", game.add(MANY, items=99)
        yield f"{where}: set_scene", game.set_scene(scene, MANY)
        calls = [("apply_damage", {"target": "red, blue", "amount": "1d4"}), ("get_state", {"show": "scene"})]
        if rules != "dungeon_world":
            steps = [
                {"npc_turns": True},
                {"npc_turns": True, "turns": 100},
                {"npc_turns": True, "rounds": 100},
            ]
            steps += [{"rounds": 100}] * (scene == "fight")
            calls += [("advance", step) for step in steps]
        calls += [("set_scene", {"scene": "free"}), ("advance", {"days": 3660})]
        for tool, arguments in [*calls, ("undo", {"reason": "growth", "to": 1})]:
            yield f"{where}: {tool} {arguments}", game.timed(tool, **arguments)


def sheets_at_the_limits() -> Iterator[Timed]:
    everyone = {"name": ", ".join(f"N{n}" for n in range(MANY)), "reason": "growth"}
    more = [f"more {n}" for n in range(100)]
    for rules in SHEETS:
        game, where = Game(rules), f"{rules}, {MANY} sheets"
        game.add(MANY, items=99)
        yield f"{where}: undo of adding them", game.timed("undo", reason="growth")
        game.add(MANY, items=99)
        for argument, value in [
            ("add_gear", more),
            ("add_conditions", [f"mark {n}" for n in range(20)]),
            ("set", ["hp -1"]),
            ("remove_gear", more),
        ]:
            yield (
                f"{where}: {argument} for all",
                game.timed("update_character", **everyone, **{argument: value}),
            )
        began = time.process_time()
        with suppress(Refusal):
            game.timed("update_character", **everyone, remove_gear=[f"thong {n}" for n in range(500)])
        yield f"{where}: refusing 500 misspelt items", time.process_time() - began


def campaigns_at_the_limits() -> Iterator[Timed]:
    game, text = Game("dungeon_world"), "word " * 120
    moves = (f'[dungeon_world.moves.m{n}]\nroll = "str"\ntext = "{text}"\nhit = "x"\n' for n in range(300))
    yield "A pack of 300 moves", game.timed("open_campaign", content="".join(moves))
    game.referee = full_campaign()
    for tool, arguments in [
        ("advance", {"days": 3660}),
        ("get_state", {}),
        ("open_campaign", {"campaign": "main"}),
        ("undo", {"reason": "growth", "to": 22}),
    ]:
        yield f"2,000 characters: {tool} {arguments}", game.timed(tool, **arguments)


def main() -> None:
    gc.set_threshold(20_000)  # As every command sets it.
    timed = [*scenes_at_the_limits(), *sheets_at_the_limits(), *campaigns_at_the_limits()]
    slowest = sorted(timed, key=lambda each: -each[1])[:MOST_LISTED]
    rows = [*crowds(), *undos(), *((f"{call}, seconds", seconds, MOST_SECONDS) for call, seconds in slowest)]
    for label, figure, target in rows:
        print(f"{figure:6.2f} of {target:<3} {'met   ' if figure <= target else 'MISSED'} {label}")
    sys.exit(any(figure > target for _, figure, target in rows))


if __name__ == "__main__":
    main()
