"""Start-up, memory and call times over real stdio, side by side with an empty server on the same SDK.

python benchmarks/speed.py [--starts 25] [--calls 500] [--entries 1000000]
"""

import argparse
import itertools
import json
import os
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

from mcp_server.referee import LOCAL_GM, Referee, open_store

RULEKEEPER = [str(Path(sys.executable).with_name("rulekeeper"))]
EMPTY = [sys.executable, str(Path(__file__).with_name("empty_server.py"))]
CHARACTERS_IN_A_LONG_CAMPAIGN = 500
REALLY_PLAYED = 2000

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
    with open_store(home) as store:
        referee = Referee(store)
        cast = [
            sheet | {"name": f"{rules} {role}"}
            for rules, sheets in SHEETS.items()
            for role, sheet in zip(("hero", "foe"), sheets, strict=True)
        ]
        entry = referee.call("add_characters", {"characters": cast}).data["entry"]
        if not entries:
            return
        for first in range(len(cast), CHARACTERS_IN_A_LONG_CAMPAIGN, 50):
            count = min(50, CHARACTERS_IN_A_LONG_CAMPAIGN - first)
            entry = referee.call("add_characters", {"characters": [f"{count} goblins"]}).data["entry"]
        began = entry
        while entry < min(entries, REALLY_PLAYED):
            roll = {"dice": "2d6", "actor": f"Goblin {entry % 400 + 1}", "seen": entry}
            entry = referee.call("roll_dice", roll).data["entry"]
        # The rest are those again, with their versions and new fingerprints. Playing them would take an hour.
        with store.write(LOCAL_GM.owner, "main") as journal:
            played = list(journal.entries(after=began, with_changes=True))
            for each in itertools.islice(itertools.cycle(played), entries - entry):
                journal.append(each.body, each.changes, fingerprint=journal.head_hash[:32])


class Fight:
    """Attacks in one game, each with `seen`."""

    def __init__(self, client: Client, rules: str) -> None:
        self.client, self.rules = client, rules
        pair = [f"{rules} hero", f"{rules} foe"]
        self.seen = client.call("set_scene", scene="fight", rules=rules, participants=pair)["entry"]
        self.look()

    def look(self) -> None:
        self.tool, self.arguments = next_attack(self.rules, self.client.call)

    def attack(self, samples: Samples, name: str) -> None:
        result = samples.time(name, self.client.call, self.tool, **self.arguments, seen=self.seen)
        while pending := result.get("pending"):
            result = self.client.call("choose", choices=[pending["options"][0]["id"]])
        self.seen = result["entry"]
        self.look()


def measure_starts(samples: Samples, homes: dict[str, Path], starts: int) -> None:
    for _ in range(starts):
        empty = samples.time("empty start", Client, EMPTY, homes["new"])
        empty.close()
        for size, home in homes.items():
            client = samples.time(f"start {size}", Client, RULEKEEPER, home)
            samples.time(f"open {size}", client.call, "open_campaign", campaign="main")
            client.close()
        samples.time("help", subprocess.run, [*RULEKEEPER, "--help"], capture_output=True, check=True)


def measure_first_actions(samples: Samples, home: Path, starts: int) -> None:
    """One process prepares the fight, and a new one makes the attack as its very first call."""
    for rules in itertools.islice(itertools.cycle(SHEETS), max(starts, len(SHEETS))):
        fight = Fight(Client(RULEKEEPER, home), rules)
        fight.client.close()
        fight.client = Client(RULEKEEPER, home)
        time.sleep(1)
        fight.attack(samples, f"{rules} first")
        fight.client.close()


def measure_calls(samples: Samples, homes: dict[str, Path], calls: int) -> None:
    empty = Client(EMPTY, homes["new"])
    clients = {size: Client(RULEKEEPER, home) for size, home in homes.items()}
    bare = sqlite3.connect(homes["new"] / "bare.db", isolation_level=None)
    bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE entries (body)")
    time.sleep(1)
    for rules in SHEETS:
        fights = {size: Fight(client, rules) for size, client in clients.items()}
        for _ in range(calls):
            samples.time(f"{rules} empty call", empty.call, "nothing")
            samples.time(f"{rules} commit", bare.execute, "INSERT INTO entries VALUES ('x')")
            for size, fight in fights.items():
                fight.attack(samples, f"{rules} {size}")
    samples["empty memory"].append(empty.megabytes())
    samples["memory"].append(clients["new"].megabytes())
    for client in (empty, *clients.values()):
        client.close()


def report(samples: Samples) -> bool:
    median = samples.median
    # A machine's speed drifts, so each attack is held against the floors that were timed in turn with it.
    floors = {rules: (median(f"{rules} empty call"), median(f"{rules} commit")) for rules in SHEETS}
    budgets = {rules: 2 * call + commit for rules, (call, commit) in floors.items()}
    rows = [
        ("Start to the first `tools/list`", "start new", median("empty start"), 1.0, "ms"),
        ("Memory after playing all three rule sets", "memory", median("empty memory"), 1.3, "MB"),
        *(
            (f"The first attack, {rules}", f"{rules} first", median(f"{rules} new"), 6, "ms")
            for rules in SHEETS
        ),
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
    parser.add_argument("--entries", type=int, default=1_000_000)
    options = parser.parse_args()
    samples = Samples(list)
    with tempfile.TemporaryDirectory() as folder:
        homes = {"new": Path(folder, "new"), "long": Path(folder, "long")}
        make_campaign(homes["new"], 0)
        make_campaign(homes["long"], options.entries)
        measure_starts(samples, homes, options.starts)
        measure_first_actions(samples, homes["new"], options.starts)
        measure_calls(samples, homes, options.calls)
    sys.exit(0 if report(samples) else 1)


if __name__ == "__main__":
    main()
