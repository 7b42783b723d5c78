"""How well narrators did in recorded games, and how long the results of their calls are today.

python benchmarks/narrators.py examples/transcripts/model-played/*.jsonl
"""

import argparse
import statistics
from collections import Counter
from pathlib import Path

from mcp_server.archive.playback import play_back
from mcp_server.archive.transcript import read_transcript
from mcp_server.referee import Referee, open_store
from mcp_server.tools.listing import compact_size

ACTIONS = {
    "trigger_move",
    "resolve_action",
    "roll_d20",
    "apply_called_shot",
    "apply_damage",
    "roll_dice",
    "advance",
}
SETTING_UP = {"open_campaign", "add_characters", "set_scene", "note"}


def tally(path: Path, sizes: dict[str, list[int]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    players, asked = set(), None
    with path.open(encoding="utf-8") as lines:
        header, events = read_transcript(lines)
        game = list(play_back(header, events, Referee(open_store(":memory:"), rules=header.rules)))
    for played in game:
        call = played.call
        counts["calls"] += 1
        if call.result is None:
            counts["refused"] += 1
            continue
        result = call.result
        players |= {sheet["name"] for sheet in result.get("characters", ()) if sheet.get("kind") == "pc"}
        answers_player = call.tool in ("choose", "apply_called_shot") and asked in players
        if (
            answers_player
            or call.tool == "spend_rescue_dice"
            or (call.tool == "choose" and "move" in call.arguments)
        ):
            counts["decisions"] += 1
        elif call.tool in SETTING_UP:
            counts["setting up"] += 1
        elif call.tool in ACTIONS and not call.arguments.get("odds_only"):
            counts["actions"] += 1
            sizes["text"].append(len(played.answer.text.encode()))
            sizes["structured content"].append(compact_size(played.answer.data))
        if call.tool not in ("look_up", "note", "get_state") and "odds" not in result:
            asked = result.get("pending", {}).get("actor")
    return counts


def row(name: str, counts: Counter[str]) -> str:
    accepted = 1 - counts["refused"] / counts["calls"]
    per_action = (counts["calls"] - counts["decisions"] - counts["setting up"]) / counts["actions"]
    figures = [counts["calls"], counts["refused"], f"{accepted:.1%}", counts["actions"], f"{per_action:.2f}"]
    return f"| {name} | {' | '.join(map(str, figures))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("transcripts", type=Path, nargs="+")
    sizes: dict[str, list[int]] = {"text": [], "structured content": []}
    games = {path.stem: tally(path, sizes) for path in parser.parse_args().transcripts}
    print("| Game | Calls | Refused | Accepted | Actions | Calls per action |\n|---|---|---|---|---|---|")
    for name, counts in (games | {"**All**": sum(games.values(), Counter())}).items():
        print(row(name, counts))
    for form, measured in sizes.items():
        print(f"\nThe median action result as {form}: {statistics.median(measured):.0f} bytes.")


if __name__ == "__main__":
    main()
