"""How narrators did in labelled games: python -m benchmarks.narrators

Each folder of `unruly_games` has what its players attempt, and a labelled game on each tool list.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

GAMES = Path(__file__).with_name("unruly_games")
COLUMNS = ("Game", "Calls", "Right", "Refused", "Wrong or ignored", "Actions", "Calls an action")


def tally(folder: Path) -> Counter[str]:
    calls = json.loads((folder / "labels.json").read_text(encoding="utf-8"))["calls"]
    return Counter(mark for call in calls for mark in ("calls", call["label"], call["role"]))


def row(name: str, counts: Counter[str]) -> str:
    """Players' decisions and setting up are neither actions nor calls for one."""
    shares = [f"{counts[label] / counts['calls']:.1%}" for label in ("right", "refused", "wrong")]
    per_action = (counts["action"] + counts["extra"]) / counts["action"]
    return f"| {name} | {counts['calls']} | {' | '.join(shares)} | {counts['action']} | {per_action:.2f} |"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    folders = sorted(labels.parent for labels in GAMES.glob("*/*/labels.json"))
    games = {f"{folder.parent.name}-{folder.name}": tally(folder) for folder in folders}
    print(f"| {' | '.join(COLUMNS)} |\n|{'---|' * len(COLUMNS)}")
    for name, counts in games.items():
        print(row(name, counts))
    for title, ending in (("Full list", "-full"), ("Compact list", "-compact"), ("All", "")):
        together = sum((counts for name, counts in games.items() if name.endswith(ending)), Counter[str]())
        print(row(f"**{title}**", together))


if __name__ == "__main__":
    main()
