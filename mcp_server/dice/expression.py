"""Dice as a value: groups of like dice, a flat modifier and tags."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import attrgetter, le

from mcp_server.caching import MEGABYTE, cached, cached_property
from mcp_server.dice.distribution import (
    Distribution,
    highest_of,
    mean_of_highest,
    pool_steps,
    require_affordable,
    sum_steps,
)
from mcp_server.dice.limits import (
    MAX_CONSTANT,
    MAX_DICE,
    MAX_GROUPS,
    MAX_MULTIPLIER,
    MAX_SIDES,
    NotationError,
)
from mcp_server.words import msg, public

_COUNT = attrgetter("count")


@dataclass(frozen=True)
class Group:
    """`count` like dice, of which the `keep` highest (or lowest) are added and multiplied by `factor`."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    factor: int = 1

    def __post_init__(self) -> None:
        if self.count < 1 or self.sides < 1:
            raise NotationError(msg("dice-none"))
        _require_few_dice(self.count)
        if self.sides > MAX_SIDES:
            raise NotationError(msg("dice-too-many-sides", limit=public(MAX_SIDES)))
        if not 1 <= self.keep <= self.count:
            raise NotationError(msg("dice-keep"))
        if not 1 <= abs(self.factor) <= MAX_MULTIPLIER:
            raise NotationError(msg("dice-multiplier", limit=public(MAX_MULTIPLIER)))

    @property
    def keeps_all(self) -> bool:
        return self.keep == self.count

    @property
    def bounds(self) -> tuple[int, int]:
        return self.keep * self.factor, self.keep * self.sides * self.factor

    @cached_property
    def mean(self) -> Fraction:
        mean = mean_of_highest(self.count, self.sides, self.keep)
        return self.factor * (self._mirror - mean if self.lowest else mean)

    @property
    def _mirror(self) -> int:
        """Turning every die over makes the highest the lowest, and a total into this minus the total."""
        return self.keep * (self.sides + 1)

    def distribution(self) -> Distribution:
        odds = highest_of(self.count, self.sides, self.keep)
        if self.lowest:
            odds = odds.map(self._mirror.__sub__)
        return odds if self.factor == 1 else odds.map(self.factor.__mul__)

    def total(self, faces: Sequence[int]) -> int:
        kept = faces if self.keep == self.count else sorted(faces, reverse=not self.lowest)[: self.keep]
        return self.factor * sum(kept)

    def written(self, faces: Sequence[int] = ()) -> str:
        """The group with its sign, and with its faces if they are given."""
        text = f"{self.count}d{self.sides}"
        if self.keep == 1 and not self.keeps_all:
            text = f"{'w' if self.lowest else 'b'}[{text}]"
        elif not self.keeps_all:
            text += f"{'kl' if self.lowest else 'kh'}{self.keep}"
        if faces:
            text += f"[{','.join(map(str, faces))}]"
        if abs(self.factor) != 1:
            text += f"×{abs(self.factor)}"
        return ("-" if self.factor < 0 else "+") + text


@dataclass(frozen=True, repr=False)
class Dice:
    """What to throw and how to add it up. Made by `parse`; tags count towards equality."""

    groups: tuple[Group, ...] = ()
    modifier: int = 0
    tags: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _require_few_dice(sum(map(_COUNT, self.groups)))
        if len(self.groups) > MAX_GROUPS:
            raise NotationError(msg("dice-too-many-groups", limit=public(MAX_GROUPS)))
        if abs(self.modifier) > MAX_CONSTANT:
            raise NotationError(msg("dice-large-constant", limit=public(MAX_CONSTANT)))

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """Every die to throw, in written order."""
        return tuple(group.sides for group in self.groups for _ in range(group.count))

    @property
    def minimum(self) -> int:
        return self.modifier + sum(min(group.bounds) for group in self.groups)

    @property
    def maximum(self) -> int:
        return self.modifier + sum(max(group.bounds) for group in self.groups)

    @cached_property
    def mean(self) -> Fraction:
        return sum((group.mean for group in self.groups), Fraction(self.modifier))

    @property
    def is_plain_sum(self) -> bool:
        """Whether the sum of the faces is all that matters."""
        return all(group.keeps_all and group.factor == 1 for group in self.groups)

    def total(self, faces: Sequence[int]) -> int:
        """The result for one face per entry of `sides`. Other faces raise NotationError."""
        return sum(map(Group.total, self.groups, self._deal(faces)), self.modifier)

    def show(self, faces: Sequence[int]) -> str:
        """The arithmetic without its result, such as `2d6[3,4]+1`."""
        return self._joined(map(Group.written, self.groups, self._deal(faces)))

    def distribution(self) -> Distribution:
        """The exact odds of every total. Raises NotationError if they are too much work."""
        return _distribution(self.groups) + self.modifier

    def with_tags(self, *tags: str) -> Dice:
        """The same dice with these tags as well as their own."""
        if not tags:
            return self
        added = (" ".join(tag.lower().split()) for tag in tags)
        merged = tuple(dict.fromkeys((*self.tags, *filter(None, added))))
        return self if merged == self.tags else Dice(self.groups, self.modifier, merged)

    def __add__(self, other: Dice | int) -> Dice:
        if isinstance(other, int):
            return Dice(self.groups, self.modifier + other, self.tags) if other else self
        if not other.groups:
            return (self + other.modifier).with_tags(*other.tags)
        groups = _merged(self.groups + other.groups)
        return Dice(groups, self.modifier + other.modifier, self.tags).with_tags(*other.tags)

    __radd__ = __add__

    def __sub__(self, other: Dice | int) -> Dice:
        return self + other * -1

    def __mul__(self, factor: int) -> Dice:
        """The same dice with their result multiplied; no die is added."""
        groups = tuple(replace(group, factor=group.factor * factor) for group in self.groups)
        return Dice(groups, self.modifier * factor, self.tags)

    def __str__(self) -> str:
        return self._joined(map(Group.written, self.groups))

    def __repr__(self) -> str:
        return f"<Dice {', '.join((str(self), *self.tags))}>"

    def _joined(self, groups: Iterable[str]) -> str:
        modifier = f"{self.modifier:+}" if self.modifier or not self.groups else ""
        return ("".join(groups) + modifier).removeprefix("+")

    def _deal(self, faces: Sequence[int]) -> list[Sequence[int]]:
        """The faces of each group."""
        if len(faces) != len(self.sides) or (
            faces and not (min(faces) >= 1 and all(map(le, faces, self.sides)))
        ):
            raise NotationError(msg("dice-wrong-faces", dice=public(self)))
        dealt, start = [], 0
        for group in self.groups:
            dealt.append(faces[start : start + group.count])
            start += group.count
        return dealt


def _require_few_dice(count: int) -> None:
    if count > MAX_DICE:
        raise NotationError(msg("dice-too-many", limit=public(MAX_DICE)))


def _merged(groups: Iterable[Group]) -> tuple[Group, ...]:
    """Join neighbours such as 1d6+1d6. Others stay apart, so that faces keep their written order."""
    merged: list[Group] = []
    for group in groups:
        last = merged[-1] if merged else None
        if (
            last
            and last.keeps_all
            and group.keeps_all
            and last.sides == group.sides
            and last.factor == group.factor
        ):
            count = last.count + group.count
            merged[-1] = replace(last, count=count, keep=count)
        else:
            merged.append(group)
    return tuple(merged)


@cached(
    8 * MEGABYTE, result_bytes=lambda odds: len(odds.weights) * (100 + odds.denominator.bit_length() // 7)
)
def _distribution(groups: tuple[Group, ...]) -> Distribution:
    steps = sum(pool_steps(group.count, group.sides, group.keep) for group in groups)
    require_affordable(steps)
    odds, *others = [group.distribution() for group in groups] or [Distribution({0: 1})]
    for other in others:
        steps += sum_steps(odds, other)
        require_affordable(steps)
        odds += other
    return odds
