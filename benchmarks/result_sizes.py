"""How long the results of actions are, in recorded games played again: python -m benchmarks.result_sizes"""

import statistics
from collections.abc import Iterator
from pathlib import Path

from mcp_server.archive.playback import play_back
from mcp_server.archive.transcript import read_transcript
from mcp_server.referee import Referee, Response, open_store
from mcp_server.tools.listing import compact_size

GAMES = Path(__file__).parents[1] / "examples" / "transcripts" / "model-played"
ACTIONS = {
    "trigger_move",
    "resolve_action",
    "roll_d20",
    "apply_called_shot",
    "apply_damage",
    "roll_dice",
    "advance",
}


def _action_results(path: Path) -> Iterator[Response]:
    """A called shot that a question asked for is a player's decision."""
    is_asked = False
    with path.open(encoding="utf-8") as lines:
        header, events = read_transcript(lines)
        for played in play_back(header, events, Referee(open_store(":memory:"), rules=header.rules)):
            call = played.call
            if call.result is None or call.arguments.get("odds_only"):
                continue
            if call.tool in ACTIONS and not (call.tool == "apply_called_shot" and is_asked):
                yield played.answer
            is_asked = "pending" in call.result


def median_bytes() -> tuple[float, float]:
    """As text, and as structured content."""
    results = [result for path in sorted(GAMES.glob("*.jsonl")) for result in _action_results(path)]
    text = statistics.median(len(result.text.encode()) for result in results)
    return text, statistics.median(compact_size(result.data) for result in results)


if __name__ == "__main__":
    print("The median action result has {:.0f} bytes as text and {:.0f} structured.".format(*median_bytes()))
