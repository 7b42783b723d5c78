"""How the cost of a call grows with fighters, runners and undos, and the slowest calls within the limits.

Run: python -m benchmarks.growth. Growth is processor time in memory. The calls at the limits play on a SQLite
file, which a second process tries to lock. It exits with 1 if a target is missed. `--all` lists every call.
"""

import gc
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from benchmarks.limits import full_campaign
from benchmarks.lock_watch import LockWatch, watching
from mcp_server.referee import Referee, Refusal, open_store
from mcp_server.referee.seats import LOCAL_GM
from mcp_server.store import Store

FEW, MANY, SEEDS = 10, 100, 5
FEW_UNDOS, MANY_UNDOS = 300, 3000
MOST_GROWTH, MOST_SECONDS = 15, 1
MOST_LISTED = 25
SHEETS: dict[str, dict[str, Any]] = {
    "initiative": {"initiative": {"attack": 12, "parry": 10, "dodge": 10}, "gear": ["sword"]},
    "d20": {"d20": {"attack": 3, "ac": 12}, "gear": [{"name": "club", "damage": "1d4"}]},
    "dungeon_world": {"damage": "d6"},
}
SCENES = [("initiative", "fight"), ("initiative", "chase"), ("initiative", "race"), ("d20", "fight")]
EVERYONE: dict[str, Any] = {"name": ", ".join(f"N{n}" for n in range(MANY)), "reason": "growth"}
LOADS = [
    ("things and 20 conditions", "thing {}", 20, 0),
    ("weapons and 120 effects", "no{} dagger", 60, 20),
    ("their own weapons and 120 effects", "no{} mark{owner} dagger", 60, 20),
]
Row = tuple[str, float, float]


class Seconds(NamedTuple):
    held: float
    """The longest that another table would have waited."""
    whole: float
    """Processor time."""


class Watched(NamedTuple):
    store: Store
    lock: LockWatch


Timed = tuple[str, Seconds]


class Game:
    def __init__(self, rules: str, on: Watched | None = None, seed: int = 0) -> None:
        """It takes the place of the game that was on that store."""
        store, self._lock = on or (open_store(":memory:"), None)
        for name in store.names(LOCAL_GM.owner):
            store.delete(LOCAL_GM.owner, name)
        self.rules, self.referee = rules, Referee(store)
        self.referee.call("open_campaign", {"rules": [rules], "seed": f"growth {seed}"})

    def timed(self, tool: str, /, *, is_refused: bool = False, **arguments: Any) -> Seconds:
        self._held()
        began = time.process_time()
        with suppress(*[Refusal] * is_refused):
            self.referee.call(tool, {"campaign": "main"} | arguments)
        whole = time.process_time() - began
        return Seconds(self._held(), whole)

    def _held(self) -> float:
        return self._lock.longest() if self._lock else 0

    def tried(self, tool: str, /, **arguments: Any) -> Seconds:
        """On a copy, so that the next call meets the same game."""
        self.referee.store.copy(LOCAL_GM.owner, "main", "copy")
        seconds = self.timed(tool, campaign="copy", **arguments)
        self.referee.store.delete(LOCAL_GM.owner, "copy")
        return seconds

    def add(self, count: int, *, items: int = 0, called: str = "thing {}", first: int = 0) -> Seconds:
        npc = SHEETS[self.rules] | {"kind": "npc", "hp": 5000}
        sheets = []
        for n in range(first, first + count):
            gear = [*npc.get("gear", ()), *(called.format(at, owner=n) for at in range(items))]
            sheets.append(npc | {"name": f"N{n}", "side": "blue" if n % 2 else "red", "gear": gear})
        return self.timed("add_characters", characters=sheets)

    def set_scene(self, scene: str, count: int) -> Seconds:
        roles = [{"name": f"N{n}", "role": "pursuer" if n % 2 else "quarry"} for n in range(count)]
        return self.timed("set_scene", scene=scene, **{"participants": roles} if scene == "chase" else {})


def a_round(rules: str, scene: str, count: int, seed: int) -> float:
    """Setting the scene, and as many NPC turns as it has participants."""
    game = Game(rules, seed=seed)
    game.add(count)
    turns = {"turns": count} if rules == "initiative" else {}
    return game.set_scene(scene, count).whole + game.timed("advance", npc_turns=True, **turns).whole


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
    pairs = [[game.timed("undo", reason="growth").whole for game in games.values()] for _ in range(FEW_UNDOS)]
    few, many = map(statistics.median, zip(*pairs, strict=True))
    yield f"An undo after {MANY_UNDOS} against {FEW_UNDOS}, times", round(many / few, 1), 1


def scenes_at_the_limits(on: Watched) -> Iterator[Timed]:
    for rules, scene in [*SCENES, ("dungeon_world", "fight")]:
        game, where = Game(rules, on), f"{rules} {scene} of {MANY}"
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


def sheets_at_the_limits(
    on: Watched, rules: str, kind: str, called: str, marks: int, modifiers: int
) -> Iterator[Timed]:
    """Of 200 items each. Conditions and modifiers come 20 to a call."""
    game, where = Game(rules, on), f"{rules}, {MANY} sheets of {kind}"
    more = [called.format(n, owner="all") for n in range(100, 200)]
    yield f"{where}: add_characters", game.add(MANY, items=99, called=called)
    yield f"{where}: undo of adding them", game.tried("undo", reason="growth")
    yield f"{where}: add_gear", game.timed("update_character", **EVERYONE, add_gear=more)
    for first in range(0, marks, 20):
        numbers = range(first, first + 20)
        standing = [{"kind": "ongoing", "value": (-1) ** n, "until": f"day {n}"} for n in numbers]
        effects = {"add_conditions": [f"mark {n}" for n in numbers], "modifiers": standing[:modifiers]}
        yield f"{where}: effects from {first}", game.timed("update_character", **EVERYONE, **effects)
    edits: dict[str, dict[str, Any]] = {
        "set": {"set": ["hp -1"]},
        "remove_gear": {"remove_gear": more[::-1]},
        "giving 100 items away": {"remove_gear": more, "give_to": "Zebulon"},
        "swapping 100 items": {"remove_gear": more, "add_gear": [f"new {name}" for name in more]},
        "ending conditions": {"end": [f"mark {n}" for n in range(min(marks, 40))]},
    }
    for label, edit in edits.items():
        yield f"{where}: {label}", game.tried("update_character", **EVERYONE, **edit)
    misspelt = EVERYONE | {"remove_gear": [f"thong {n}" for n in range(500)]}
    yield f"{where}: refusing 500 misspelt items", game.timed("update_character", is_refused=True, **misspelt)
    yield f"{where}: a roll that has missed it all", game.tried("roll_dice", dice="1d6", seen=1)
    yield f"{where}: undo of it all", game.tried("undo", reason="growth", to=1)
    for scene in [scene for own, scene in SCENES if own == rules] or ["fight"]:
        yield f"{where}: set_scene {scene}", game.set_scene(scene, MANY)
        yield f"{where}, {scene}: apply_damage", game.tried("apply_damage", target="red, blue", amount="1d4")
        if rules != "dungeon_world":
            yield f"{where}, {scene}: 100 NPC turns", game.tried("advance", npc_turns=True, turns=100)
            yield f"{where}, {scene}: 100 rounds", game.tried("advance", rounds=100)
        game.timed("set_scene", scene="free")


def everyone_at_once(on: Watched) -> Iterator[Timed]:
    """A plural, or "party", reaches more characters than a list can name."""
    for items in (10, 99):
        game, where = Game("d20", on), f"2,000 sheets of {items + 1} items"
        for first in range(0, 2000, MANY):
            game.add(MANY, items=items, first=first)
        everyone = EVERYONE | {"name": "Ns"}
        yield f"{where}: 3,660 days", game.tried("advance", days=3660)
        yield f"{where}: set for all", game.tried("update_character", **everyone, set=["hp -1"])
        yield f"{where}: removing all", game.tried("update_character", **everyone, remove=True)


def longest_items(on: Watched) -> Iterator[Timed]:
    game, where = Game("d20", on), f"{MANY} sheets, 100 items of 40 long tags"
    game.add(MANY)
    gear = [{"name": f"thing {n}", "tags": [f"{at:x<80}" for at in range(40)]} for n in range(100)]
    yield f"{where}: add_gear", game.timed("update_character", **EVERYONE, add_gear=gear)
    yield f"{where}: apply_damage", game.timed("apply_damage", target=EVERYONE["name"], amount="1d4")


def first_calls(on: Watched) -> Iterator[Timed]:
    for rules in SHEETS:
        game = Game(rules, on)
        on.store.delete(LOCAL_GM.owner, "main")
        game.referee = Referee(on.store, rules=[rules])
        yield f"{rules}: a crowd of weapons as the first call", game.add(MANY, items=99, called=LOADS[-1][1])


def campaigns_at_the_limits(on: Watched) -> Iterator[Timed]:
    game, text = Game("dungeon_world", on), "word " * 120
    moves = (f'[dungeon_world.moves.m{n}]\nroll = "str"\ntext = "{text}"\nhit = "x"\n' for n in range(300))
    yield "A pack of 300 moves", game.timed("open_campaign", content="".join(moves))
    on.store.delete(LOCAL_GM.owner, "main")
    game.referee = full_campaign(on.store)
    for tool, arguments in [
        ("advance", {"days": 3660}),
        ("get_state", {}),
        ("open_campaign", {"campaign": "main"}),
        ("undo", {"reason": "growth", "to": 22}),
    ]:
        yield f"2,000 characters: {tool} {arguments}", game.timed(tool, **arguments)


def main() -> None:
    gc.set_threshold(20_000)  # As every command sets it.
    with tempfile.TemporaryDirectory() as folder, open_store(folder) as store, watching(store.place) as lock:
        on = Watched(store, lock)
        kinds = (scenes_at_the_limits, campaigns_at_the_limits, everyone_at_once, longest_items, first_calls)
        timed = [each for kind in kinds for each in kind(on)]
        timed += [
            each for rules in SHEETS for load in LOADS for each in sheets_at_the_limits(on, rules, *load)
        ]
    wholes = [seconds.whole for _, seconds in timed]
    slow = sum(whole > MOST_SECONDS for whole in wholes)
    print(
        f"Of {len(wholes)} calls, {slow} take more than a second in all, and the slowest {max(wholes):.1f}."
    )
    longest = sorted(timed, key=lambda each: -each[1].held)[: None if "--all" in sys.argv else MOST_LISTED]
    rows = [*crowds(), *undos()]
    rows += [
        (f"{call}, seconds held ({whole:.2f} in all)", held, MOST_SECONDS) for call, (held, whole) in longest
    ]
    for label, figure, target in rows:
        print(f"{figure:6.2f} of {target:<3} {'met   ' if figure <= target else 'MISSED'} {label}")
    sys.exit(any(figure > target for _, figure, target in rows))


if __name__ == "__main__":
    main()
