"""Start-up, memory and call times over real stdio, side by side with an empty server on the same SDK.

python benchmarks/speed.py [--starts 25] [--calls 500] [--entries 100000]
"""

import argparse
import itertools
import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mcp_server.referee import Referee, open_store

RULEKEEPER = [str(Path(sys.executable).with_name("rulekeeper"))]
EMPTY = [sys.executable, str(Path(__file__).with_name("empty_server.py"))]
CHARACTERS_IN_A_LONG_CAMPAIGN = 500

STURDY = {"hp": 10_000, "gear": [{"name": "club", "damage": "1d4", "tags": ["close"]}]}
SHEETS = {
    "dungeon_world": [
        {"kind": "pc", "class": "fighter", "hp": 10_000},
        {"kind": "npc", "hp": 10_000, "damage": "d6"},
    ],
    "initiative": [
        STURDY | {"kind": k, "initiative": {"attack": 12, "reaction": "best"}} for k in ("pc", "npc")
    ],
    "d20": [STURDY | {"kind": kind, "d20": {"attack": 3, "ac": 12}} for kind in ("pc", "npc")],
}
Call = Callable[..., dict[str, Any]]


class Client:
    """Raw JSON-RPC, so that the client adds next to nothing to what is timed."""

    def __init__(self, command: list[str], home: Path) -> None:
        environment = os.environ | {"RULEKEEPER_HOME": str(home)}
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
        )
        self.ids = itertools.count()
        hello = {"name": "benchmark", "version": "1"}
        self.request("initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=hello)
        self.send(method="notifications/initialized")
        self.request("tools/list")

    def send(self, **message: Any) -> None:
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()

    def request(self, method: str, /, **params: Any) -> dict[str, Any]:
        self.send(id=next(self.ids), method=method, params=params)
        return json.loads(self.process.stdout.readline())["result"]

    def call(self, tool: str, /, **arguments: Any) -> dict[str, Any]:
        result = self.request("tools/call", name=tool, arguments=arguments)
        if result.get("isError"):
            sys.exit(f"{tool} was refused: {result['content']}")
        return result.get("structuredContent", {})

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024

    def close(self) -> None:
        self.process.stdin.close()
        self.process.wait()


class Samples(defaultdict[str, list[float]]):
    def time(self, name: str, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        started = time.perf_counter()
        result = work(*arguments, **named)
        self[name].append((time.perf_counter() - started) * 1000)
        return result

    def median(self, name: str) -> float:
        return statistics.median(self[name])


def next_attack(rules: str, call: Call) -> tuple[str, dict[str, Any]]:
    """The attack of whoever is up. Looking is not timed."""
    hero, foe = f"{rules} hero", f"{rules} foe"
    if rules == "dungeon_world":
        return "trigger_move", {
            "actor": hero,
            "move": "hack_and_slash",
            "target": foe,
            "choices": ["avoid_attack"],
        }
    actor = call("get_state", show="scene")["scene"]["up"]
    if rules == "d20":
        # The next in line ends the turn before by attacking.
        actor = foe if actor == hero else hero
    pair = {"actor": actor, "target": foe if actor == hero else hero}
    return (
        ("roll_d20", pair | {"roll": "attack"})
        if rules == "d20"
        else ("resolve_action", pair | {"action": "attack"})
    )


def make_campaign(home: Path, entries: int) -> None:
    """Really played, entry by entry; in memory-backed storage where there is one, to spare the syncs."""
    with tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as scratch:
        with open_store(scratch) as store:
            referee = Referee(store)
            cast = [
                sheet | {"name": f"{rules} {role}"}
                for rules, sheets in SHEETS.items()
                for role, sheet in zip(("hero", "foe"), sheets, strict=True)
            ]
            entry = referee.call("add_characters", {"characters": cast}).data["entry"]
            for first in range(len(cast), CHARACTERS_IN_A_LONG_CAMPAIGN if entries else 0, 50):
                count = min(50, CHARACTERS_IN_A_LONG_CAMPAIGN - first)
                referee.call("add_characters", {"characters": [f"{count} goblins"]})
            while entry < entries:
                roll = {"dice": "2d6", "actor": f"Goblin {entry % 400 + 1}"}
                entry = referee.call("roll_dice", roll).data["entry"]
        shutil.copytree(scratch, home)


def measure_starts(samples: Samples, homes: dict[str, Path], starts: int) -> None:
    for _ in range(starts):
        empty = samples.time("empty start", Client, EMPTY, homes["new"])
        empty.close()
        for size, home in homes.items():
            client = samples.time(f"start {size}", Client, RULEKEEPER, home)
            samples.time(f"open {size}", client.call, "open_campaign", campaign="main")
            client.close()
        samples.time("help", subprocess.run, [*RULEKEEPER, "--help"], capture_output=True, check=True)


def measure_calls(samples: Samples, homes: dict[str, Path], calls: int) -> None:
    empty = Client(EMPTY, homes["new"])
    clients = {size: Client(RULEKEEPER, home) for size, home in homes.items()}
    samples["idle memory"].append(clients["new"].megabytes())
    bare = sqlite3.connect(homes["new"] / "bare.db", isolation_level=None)
    bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE entries (body)")
    for rules in SHEETS:
        for client in clients.values():
            client.call(
                "set_scene", scene="fight", rules=rules, participants=[f"{rules} hero", f"{rules} foe"]
            )
        for _ in range(calls):
            samples.time(f"{rules} empty call", empty.call, "nothing")
            samples.time(f"{rules} commit", bare.execute, "INSERT INTO entries VALUES ('x')")
            for size, client in clients.items():
                tool, arguments = next_attack(rules, client.call)
                result = samples.time(f"{rules} {size}", client.call, tool, **arguments)
                while pending := result.get("pending"):
                    result = client.call("choose", choices=[pending["options"][0]["id"]])
    samples["empty memory"].append(empty.megabytes())
    samples["memory"].append(clients["new"].megabytes())
    for client in (empty, *clients.values()):
        client.close()


def report(samples: Samples) -> bool:
    median = samples.median
    # A machine's speed drifts, so each attack is held against the floors that were timed in turn with it.
    floors = {rules: (median(f"{rules} empty call"), median(f"{rules} commit")) for rules in SHEETS}
    budgets = {rules: 3 * call + commit for rules, (call, commit) in floors.items()}
    rows = [
        ("Start to the first `tools/list`", "start new", median("empty start"), 1.1, "ms"),
        ("Memory after `tools/list`", "idle memory", median("empty memory"), 1.3, "MB"),
        ("Memory after playing all three rule sets", "memory", median("empty memory"), 1.3, "MB"),
        *((f"An attack, {rules}", f"{rules} new", budgets[rules], 1.0, "ms") for rules in SHEETS),
        *(
            (f"The same in the long campaign, {rules}", f"{rules} long", median(f"{rules} new"), 1.2, "ms")
            for rules in SHEETS
        ),
        ("Opening the long campaign in a new process", "open long", median("open new"), 1.2, "ms"),
        ("`rulekeeper --help`", "help", median("empty start"), 0.25, "ms"),
    ]
    for rules, (call, commit) in floors.items():
        print(f"Beside {rules}: an empty call {call:.2f} ms, a bare durable commit {commit:.2f} ms.")
    print("\n| | Median | Compared with | Ratio | Target | |\n|---|---|---|---|---|---|")
    met = []
    for label, name, floor, target, unit in rows:
        ratio = median(name) / floor
        met.append(ratio <= target)
        verdict = "met" if met[-1] else "**missed**"
        figures = f"{median(name):.4g} {unit} | {floor:.4g} {unit} | {ratio:.2f}"
        print(f"| {label} | {figures} | {target} | {verdict} |")
    return all(met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=25)
    parser.add_argument("--calls", type=int, default=500)
    parser.add_argument("--entries", type=int, default=100_000)
    options = parser.parse_args()
    samples = Samples(list)
    with tempfile.TemporaryDirectory() as folder:
        homes = {"new": Path(folder, "new"), "long": Path(folder, "long")}
        make_campaign(homes["new"], 0)
        make_campaign(homes["long"], options.entries)
        measure_starts(samples, homes, options.starts)
        measure_calls(samples, homes, options.calls)
    sys.exit(0 if report(samples) else 1)


if __name__ == "__main__":
    main()
