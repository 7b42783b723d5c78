from fractions import Fraction

import icepool
import pytest

from mcp_server.dice import parse
from mcp_server.kernel import Bonus, Check
from mcp_server.kernel.check import contest_odds


def test_odds_by_band_agree_with_icepool():
    check = Check(None, "move", parse("2d6"), [Bonus(1, "")], [("full", 10), ("partial", 7)], "miss")
    total = 2 @ icepool.d6 + 1
    full, miss = total.probability(">=", 10), total.probability("<=", 6)
    assert check.odds() == {"full": full, "partial": 1 - full - miss, "miss": miss}


def test_odds_of_rolling_under_with_extra_dice_and_naturals_agree_with_icepool():
    naturals = {1: "success", 20: "failure"}
    check = Check(
        None,
        "check",
        parse("d20"),
        [Bonus(2, "")],
        [("success", 12)],
        under=True,
        extra=parse("3d6"),
        naturals=naturals,
    )
    passes = icepool.map(
        lambda d20, rest: d20 == 1 or (d20 < 20 and d20 + rest - 2 <= 12), icepool.d20, 3 @ icepool.d6
    )
    assert check.odds()["success"] == passes.probability(True)


def test_a_contest_counts_every_pair():
    d6 = Check(None, "check", parse("d6"))
    odds = contest_odds(d6, d6, lambda mine, theirs: "success" if mine.total > theirs.total else "failure")
    assert odds == {"success": Fraction(15, 36), "failure": Fraction(21, 36)}


@pytest.mark.parametrize(("face", "shortfall"), [(1, None), (9, 3), (12, None)])
def test_only_a_failure_by_the_total_has_a_shortfall(face, shortfall):
    check = Check(None, "save", parse("d20"), bands=[("success", 12)], naturals={1: "failure"})
    assert check.read([face]).shortfall == shortfall
