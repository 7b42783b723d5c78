"""Whether Foundry sheet configs play, and whether the moves of modules roll what their files say.

python -m benchmarks.foundry_modules CONFIG_OR_FOLDER...

Each is loaded by the real command. What to expect is read from the files, with none of the converter's code.
"""

import argparse
import html
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from mcp_server.referee import Referee, Refusal, open_store

TARGET = 0.95
OWN_STAT, OTHER_STATS, PROMPTED = 1, -1, 2
FACE = 4
FULL_HITS, PARTIAL_HITS = ("success", "stronghit"), ("partial", "weakhit")


class Player:
    """Calls one loaded campaign, and throws every die as `FACE`."""

    def __init__(self, path: Path, home: Path) -> None:
        command = [sys.executable, "-m", "mcp_server", "load", str(path), "--database", str(home)]
        subprocess.run(command, check=True, capture_output=True)
        self.referee = Referee(open_store(home))
        self.sizes: list[int] = []
        self.seconds: list[float] = []
        self.call("open_campaign", campaign="main", options={"table_dice": "all"})

    def call(self, tool: str, **arguments: Any) -> dict[str, Any]:
        began = time.perf_counter()
        response = self.referee.call(tool, arguments)
        self.seconds.append(time.perf_counter() - began)
        if dice := response.data.get("pending", {}).get("dice"):
            response = self.referee.call("choose", {"faces": [FACE] * len(dice)})
        self.thrown = FACE * len(dice or ())
        self.text, self.rolls = response.text, response.rolls
        self.sizes.append(len(response.text.encode()))
        return response.data

    def add_one_for_each(self, stats: list[str]) -> None:
        """Only that stat is high on a character's sheet, so a total shows which one was added."""
        for own in stats:
            values = {stat: OWN_STAT if stat == own else OTHER_STATS for stat in stats}
            self.call("add_characters", characters=[{"name": f"Best {own}", "stats": values}])

    def added(self) -> int | None:
        return self.rolls[0].total - self.thrown if self.rolls else None


def play_config(path: Path, player: Player) -> bool:
    text = path.read_text(encoding="utf-8")
    config = tomllib.loads(re.split(r"```\w*", text)[1] if "```" in text else text)
    sheet, stats = config["character"], list(config["character"]["stats"])
    fields = {**sheet.get("attributesTop", {}), **sheet.get("attributesLeft", {})}
    track = next(
        field.get("label", key)
        for key, field in fields.items()
        if isinstance(field, dict) and field["type"] in ("Clock", "Xp", "Number")
    )
    player.add_one_for_each(stats)
    name = f"Best {stats[0]}"
    player.call("trigger_move", actor=name, move="Try something", stat=sheet["stats"][stats[0]])
    rolled = player.added() == OWN_STAT
    changes = player.call("update_character", name=name, set=[{"field": track, "value": "+1"}], reason="test")
    marked = any(re.fullmatch(r"1(/\d+)?", str(now)) for _, now in changes["changes"][name].values())
    player.call("open_campaign", campaign="main")
    recalled = name in player.text and sheet["stats"][stats[0]].lower() in player.text.lower()
    print(f"{path.name}: roll {rolled}, track {marked} ({track}), recap {recalled}")
    return rolled and marked and recalled


def moves_in(folder: Path) -> Iterator[dict[str, Any]]:
    for file in sorted(folder.rglob("*")):
        if "node_modules" in file.parts or file.suffix not in (".json", ".yml", ".yaml", ".db"):
            continue
        text = file.read_text(encoding="utf-8")
        if not re.search(r"""type"?: ?"?move\b""", text):
            continue
        texts = text.splitlines() if file.suffix == ".db" else [text]
        documents = map(yaml.safe_load if file.suffix.startswith(".y") else json.loads, texts)
        yield from (each for each in documents if each.get("type") == "move")


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", html.unescape(re.sub(r"<[^>]*>|@\w+\[[^\]]*\]", "", text))).lower()


def plays_right(player: Player, name: str, system: dict[str, Any], stats: list[str]) -> bool:
    kind = (system.get("rollType") or "").lower()
    formula = re.search(r"@stats\.(\w+)", system.get("rollFormula") or "") if kind == "formula" else None
    stat = kind if kind in stats else formula[1] if formula else stats[-1]
    more = {"ask": {"stat": stat}, "prompt": {"amount": PROMPTED}}.get(kind, {})
    try:
        player.call("trigger_move", actor=f"Best {stat}", move=name, **more)
    except Refusal:
        return False
    by_kind = {"": None, "prompt": PROMPTED, "formula": OWN_STAT if formula else 0}.get(kind, OWN_STAT)
    added = None if by_kind is None else by_kind + int(system.get("rollMod") or 0)
    keys = () if added is None else FULL_HITS if 2 * FACE + added >= 10 else PARTIAL_HITS
    results = (system.get("moveResults") or {}).items()
    told = next((each["value"] for key, each in results if letters(key) in keys and each.get("value")), "")
    # A link without a label is told by its target's name, so the comparison stops there.
    words = letters(
        re.split(r"@\w+\[[^\]]*\](?!\{)", told if letters(told) else system["description"] or "")[0]
    )
    return player.added() == added and words[:200] in letters(player.text.replace("<", ""))


def play_module(folder: Path, player: Player) -> bool:
    moves = list(moves_in(folder))
    systems = [each.get("system") or each["data"] for each in moves]
    stats = sorted(
        {(each.get("rollType") or "").lower() for each in systems} - {"", "ask", "prompt", "formula"}
    )
    declared = player.call("add_characters", characters=[{"name": "Blank"}]) and player.text.lower()
    player.add_one_for_each([stat for stat in stats if stat in declared] or stats)
    with player.referee.store.read("local", "main") as journal:
        loaded = [
            each["name"][0] for each in json.loads(journal.entity("pbta:moves") or "")["moves"].values()
        ]
    count, right, wrong = Counter(letters(each["name"]) for each in moves), Counter[bool](), []
    player.sizes, player.seconds = [], []
    for move, system in zip(moves, systems, strict=True):
        plain = letters(move["name"])
        namesakes = [name for name in loaded if count[plain] > 1 and letters(name).startswith(plain[:30])]
        if any(plays_right(player, name, system, stats) for name in (move["name"], *namesakes)):
            right[bool(system.get("rollType"))] += 1
        else:
            wrong.append(move["name"])
    size, seconds = statistics.median(player.sizes), statistics.median(player.seconds)
    player.call("open_campaign", campaign="main")
    rolling = sum(bool(each.get("rollType")) for each in systems)
    print(
        f"{folder.name}: {right.total()} of {len(moves)} moves right, {right[True]} of {rolling} that roll; "
        f"median call {seconds * 1000:.1f} ms and {size:.0f} bytes, "
        f"recap {player.sizes[-1]} bytes{'; wrong: ' * bool(wrong)}{', '.join(wrong)}"
    )
    return right.total() >= TARGET * len(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    passed = []
    for path in parser.parse_args().paths:
        with tempfile.TemporaryDirectory() as home:
            player = Player(path, Path(home))
            passed.append(play_module(path, player) if path.is_dir() else play_config(path, player))
            player.referee.store.close()
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
