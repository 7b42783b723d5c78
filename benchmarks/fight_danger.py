"""How the verdict at the start of a fight compares with playing it, as `rulekeeper simulate` does.

python -m benchmarks.fight_danger RULES [encounters] [runs of each]
"""

import argparse
import random
import statistics
from collections import defaultdict

from mcp_server.referee.entries import RULES_VERSION
from mcp_server.referee.scratch import ScratchGame
from mcp_server.referee.simulation import Encounter, Tally
from mcp_server.rules.common.fights import danger
from mcp_server.rules.d20.catalogue import OPPONENTS as D20_OPPONENTS
from mcp_server.rules.initiative.catalogue import OPPONENTS as INITIATIVE_OPPONENTS

READY = {"initiative": list(INITIATIVE_OPPONENTS), "d20": list(D20_OPPONENTS)}
VERDICTS = ("easy", "favourable", "even", "hard", "deadly")


def drawn(rules: str, draw: random.Random) -> ScratchGame:
    """One to three player characters against one to four foes, each side copies of a ready opponent."""
    game = ScratchGame("danger", [rules], begun_under=RULES_VERSION)
    for kind, most in (("pc", 3), ("npc", 4)):
        sheet = {"kind": kind, "template": draw.choice(READY[rules])}
        game.call(
            "add_characters",
            characters=[sheet | {"name": f"{kind} {n}"} for n in range(draw.randint(1, most))],
        )
    return game


def main(rules: str, encounters: int, runs: int) -> None:
    draw, wins = random.Random(rules), defaultdict(list)
    for number in range(encounters):
        game = drawn(rules, draw)
        begun = game.fork("verdict")
        begun.call("set_scene", scene="fight")
        tally = Tally(list(Encounter(game, {"scene": "fight"}).runs(runs, str(number))))
        wins[danger.verdict(begun.table)].append(tally.share("party"))
    for verdict in filter(wins.__contains__, VERDICTS):
        shares = wins[verdict]
        spread = f"{min(shares):.0%} to {max(shares):.0%}"
        print(
            f"{rules:11}{verdict:11}{len(shares):3} fights, won {statistics.mean(shares):4.0%} ({spread})",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=["initiative", "d20"])
    parser.add_argument("encounters", type=int, nargs="?", default=40)
    parser.add_argument("runs", type=int, nargs="?", default=10)
    main(**vars(parser.parse_args()))
