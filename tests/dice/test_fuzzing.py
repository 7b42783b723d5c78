from collections import Counter
from contextlib import suppress
from itertools import product
from math import prod

from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.dice import NotationError, keyed_faces, parse

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

PIECES = [
    *"dDwWbsx*×+-−()[] ,.%!k0126９²",
    "2d6",
    "d20",
    "kh",
    "kl",
    "dl",
    "1000",
    "200",
    "/r ",
    " piercing",
    " messy",
]

atoms = st.one_of(
    st.integers(0, 30).map(str),
    st.builds(
        "{}d{}{}".format, st.integers(2, 3), st.integers(1, 4), st.sampled_from(["", "kh", "kl2", "dl"])
    ),
    st.builds(
        "{}[{}W{}{:+}]".format,
        st.sampled_from("bws"),
        st.integers(1, 3),
        st.integers(1, 4),
        st.integers(-3, 3),
    ),
)
expressions = st.recursive(
    atoms,
    lambda inner: st.one_of(
        st.builds("{}{}({})".format, inner, st.sampled_from(["+", " - ", "+-"]), inner),
        st.builds("({})×{}".format, inner, st.integers(1, 3)),
    ),
    max_leaves=3,
)


@st.composite
def mistyped(draw):
    text = draw(expressions)
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.sampled_from(PIECES)) + text[start + draw(st.integers(0, 2)) :]


@settings(seeded, max_examples=1000)
@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=12).map("".join), mistyped()))
def test_any_text_is_either_refused_or_gives_dice_that_work(text):
    try:
        dice = parse(text)
    except NotationError:
        return
    faces = keyed_faces("fuzz", "c1", "free", 0, dice.sides)
    assert dice.minimum <= dice.total(faces) <= dice.maximum
    assert dice.minimum <= dice.mean <= dice.maximum
    assert parse(str(dice)).with_tags(*dice.tags) == dice
    with suppress(NotationError):
        assert dice.total(faces) in dice.distribution().weights


@seeded
@given(expressions.map(parse).filter(lambda dice: prod(dice.sides) <= 1000))
def test_the_odds_count_exactly_the_throws_that_give_each_total(dice):
    throws = product(*(range(1, sides + 1) for sides in dice.sides))
    assert dice.distribution().weights == Counter(map(dice.total, throws))
