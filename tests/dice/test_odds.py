from fractions import Fraction

import pytest
from icepool import d

from mcp_server.dice import NotationError, parse


def chances(odds):
    return {total: Fraction(weight, odds.denominator) for total, weight in odds.weights.items()}


def icepool_chances(die):
    return {total: Fraction(weight, die.denominator()) for total, weight in die.items()}


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        ("2d6+1", 2 @ d(6) + 1),
        ("d20+10d6", d(20) + 10 @ d(6)),
        ("1d20+2d6-1d6", d(20) + 2 @ d(6) - d(6)),
        ("2d10×10-d%", (2 @ d(10)) * 10 - d(100)),
        ("w[2d8-2]", d(8).lowest(2) - 2),
        ("b[2d12]-4d6kl2×3", d(12).highest(2) - d(6).lowest(4, 2) * 3),
        ("20d10kh7", d(10).highest(20, 7)),
        ("200d6", 200 @ d(6)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_odds_agree_with_icepool(text, reference):
    dice = parse(text)
    assert chances(dice.distribution()) == icepool_chances(reference)
    assert (dice.minimum, dice.maximum) == (reference.min_outcome(), reference.max_outcome())
    assert dice.mean == dice.distribution().mean == reference.mean()


@pytest.mark.parametrize("sides", [1, 2, 6, 20])
def test_every_small_pool_agrees_with_icepool(sides):
    for count in range(1, 7):
        for keep in range(1, count + 1):
            for selector, pick in (("kh", d(sides).highest), ("kl", d(sides).lowest)):
                dice, reference = parse(f"{count}d{sides}{selector}{keep}"), pick(count, keep)
                assert chances(dice.distribution()) == icepool_chances(reference), dice
                assert dice.mean == reference.mean(), dice


def test_a_move_at_plus_one_is_a_full_hit_ten_times_in_thirty_six():
    assert parse("2d6+1").distribution().chance(lambda total: total >= 10) == Fraction(10, 36)


def test_a_plain_number_is_certain():
    assert parse("4").distribution().weights == {4: 1}


def test_distributions_add_and_subtract_as_independent_throws():
    d20, d6 = parse("d20").distribution(), parse("d6").distribution()
    assert chances(d20 + d6 - d20 + 3 - 1) == icepool_chances(d(20) + d(6) - d(20) + 2)


def test_mapping_totals_adds_up_the_weights_that_meet():
    assert parse("d4").distribution().map(lambda damage: max(0, damage - 2)).weights == {0: 2, 1: 1, 2: 1}


@pytest.mark.parametrize("text", ["200d1000", "100d100kh50", "10d1000+10d999", "d1000×1000+d1000"])
def test_odds_that_are_too_much_work_are_refused(text):
    with pytest.raises(NotationError, match="at most"):
        parse(text).distribution()


def test_adding_distributions_is_bounded_too():
    odds = parse("3d1000").distribution()
    with pytest.raises(NotationError, match="at most"):
        odds + odds


def test_a_pool_too_large_for_odds_still_has_a_mean():
    assert parse("100d100kh40").mean + parse("100d100kl60").mean == 5050
