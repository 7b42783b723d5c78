"""Put keyed rolls of each common die through a chi-square test. Exits with 1 if any die fails."""

import argparse
import math
import sys
from collections import Counter

from mcp_server.dice import keyed_faces

DICE = (4, 6, 8, 10, 12, 20, 100)
SIGNIFICANCE = 0.001


def chi_square(faces: Counter[int], sides: int) -> float:
    expected = faces.total() / sides
    return sum((faces[face] - expected) ** 2 / expected for face in range(1, sides + 1))


def p_value(statistic: float, freedom: int) -> float:
    """The chance that a fair die gives a statistic at least this large."""
    if statistic == 0:
        return 1.0
    half = statistic / 2
    # The upper incomplete gamma function, stepped up from one or two degrees of freedom.
    tail = math.erfc(math.sqrt(half)) if freedom % 2 else math.exp(-half)
    for lower in range(2 - freedom % 2, freedom, 2):
        tail += math.exp(lower / 2 * math.log(half) - half - math.lgamma(lower / 2 + 1))
    return tail


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=1_000_000, help="rolls of each die")
    parser.add_argument("--seed", default="fairness")
    options = parser.parse_args(arguments)
    if options.rolls < 5 * max(DICE):
        parser.error(f"the test needs at least {5 * max(DICE)} rolls")

    print("| Die | Chi-square | Degrees of freedom | p |\n|---|---|---|---|")
    failed = []
    for sides in DICE:
        faces = Counter(
            keyed_faces(options.seed, "c1", "free", count, (sides,))[0] for count in range(options.rolls)
        )
        statistic = chi_square(faces, sides)
        p = p_value(statistic, sides - 1)
        print(f"| d{sides} | {statistic:.2f} | {sides - 1} | {p:.3f} |", flush=True)
        if p < SIGNIFICANCE:
            failed.append(f"d{sides}")
    if failed:
        print(f"Failed at p < {SIGNIFICANCE}: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
