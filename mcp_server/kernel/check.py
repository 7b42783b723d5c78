"""A roll as a value. Rolling it and working out its odds read the same description."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple

from mcp_server.dice import Dice, parse
from mcp_server.kernel.character import Character
from mcp_server.words import Phrase, StoredPhrase

NO_DICE = parse("0")
_VALUE = attrgetter("value")


class Bonus(NamedTuple):
    """A positive value always helps, also on a check that must roll low."""

    value: int
    source: StoredPhrase
    secret: bool = False

    @classmethod
    def of(cls, character: Character, value: int, source: Phrase) -> "Bonus":
        """One that was read from another's sheet, such as the target's armor."""
        return cls(value, source, not character.is_open)


@dataclass(frozen=True)
class Check:
    actor: Character | None
    name: str
    """The kind of roll: a literal such as "attack", never a user's text. Keys the dice and finds boosts."""
    dice: Dice
    bonuses: Sequence[Bonus] = ()
    bands: Sequence[tuple[str, int]] = ()
    """Outcomes, best first, each with the total that it needs."""
    otherwise: str = "failure"
    under: bool = False
    """Whether a band needs at most its total."""
    extra: Dice = NO_DICE
    """Dice thrown together with `dice` that do not count towards the natural result."""
    naturals: Mapping[int, str] = field(default_factory=dict)
    """Natural results that decide the outcome whatever the total."""
    tags: Sequence[str] = ()
    """With `name`, what conditions and modifiers are matched against."""
    target: Character | None = None
    situation: Sequence[str] = ()
    label: Phrase = ""
    """Shown after the name: the move, skill or weapon."""
    colours: Sequence[str] = ()
    """The colour of each die of `extra`, where it has one."""
    main: bool = False
    """The roll that the call asked for: it takes the call's `bonus` and answers `odds_only`."""
    general: bool = True
    """False keeps off modifiers that are tied to no roll, as damage does."""
    boostable: bool = True
    is_loss: bool = False
    """Whether less is better for the actor, so that rescue dice come off the total."""
    faces_matter: bool = False
    """Whether the rule reads single faces, so that a hand-thrown total will not do."""
    open_goal: bool = False
    """Whether the bands are the same against any target."""
    goal_from: Character | None = None
    """Whose sheet sets the bands, if not the target's."""
    weapon: str = ""
    """The name of the item with which an attack is made."""

    @property
    def is_secret(self) -> bool:
        return self.actor is not None and not self.actor.is_open

    @property
    def has_secret_goal(self) -> bool:
        """A check that must roll low is held against the actor's own value."""
        opponent = self.goal_from or self.target
        return opponent is not None and not (opponent.is_open or self.open_goal or self.under)

    @property
    def sides(self) -> tuple[int, ...]:
        return self.dice.sides + self.extra.sides

    @property
    def takes_a_total(self) -> bool:
        return self.dice.is_plain_sum and not (self.faces_matter or self.naturals or self.extra.sides)

    def result(self, natural: int, extra: int, faces: Sequence[int] = ()) -> "Rolled":
        help_given = sum(map(_VALUE, self.bonuses))
        total = natural + extra + (-help_given if self.under else help_given)
        return Rolled(self, natural, total, tuple(faces))

    def read(self, faces: Sequence[int]) -> "Rolled":
        split = len(self.dice.sides)
        return self.result(self.dice.total(faces[:split]), self.extra.total(faces[split:]), faces)

    def possibilities(self) -> Iterator[tuple["Rolled", int]]:
        """Every distinct result, without its faces, and its weight."""
        extras = self.extra.distribution().weights.items()
        for natural, weight in self.dice.distribution().weights.items():
            for extra, extra_weight in extras:
                yield self.result(natural, extra), weight * extra_weight

    def odds(self, judge: Callable[["Rolled"], str] | None = None) -> dict[str, Fraction]:
        """The exact chance of each outcome, or of each verdict of `judge`."""
        weights: Counter[str] = Counter()
        if judge is None:
            weights.update(dict.fromkeys([*(outcome for outcome, _ in self.bands), self.otherwise], 0))
        for rolled, weight in self.possibilities():
            weights[judge(rolled) if judge else rolled.outcome] += weight
        return shares(weights)


def shares(weights: Counter[str]) -> dict[str, Fraction]:
    return {outcome: Fraction(weight, weights.total()) for outcome, weight in weights.items()}


def contest_odds(one: Check, other: Check, judge: Callable[["Rolled", "Rolled"], str]) -> dict[str, Fraction]:
    """The exact chance of each verdict on two checks rolled against each other."""
    weights: Counter[str] = Counter()
    theirs = list(other.possibilities())
    for mine, weight in one.possibilities():
        for rolled, their_weight in theirs:
            weights[judge(mine, rolled)] += weight * their_weight
    return shares(weights)


@dataclass(frozen=True)
class Rolled:
    check: Check
    """With every modifier that reached it."""
    natural: int
    total: int
    faces: tuple[int, ...]

    def margin(self, needed: int | None = None) -> int:
        """Points to spare against a total, by default the lowest band's; negative when it falls short."""
        needed = self.check.bands[-1][1] if needed is None else needed
        return needed - self.total if self.check.under else self.total - needed

    @property
    def extra_faces(self) -> tuple[int, ...]:
        return self.faces[len(self.check.dice.sides) :]

    @property
    def outcome(self) -> str:
        if not self.check.bands:
            return ""
        if decided := self.check.naturals.get(self.natural):
            return decided
        for outcome, needed in self.check.bands:
            if self.margin(needed) >= 0:
                return outcome
        return self.check.otherwise

    @property
    def failed(self) -> bool:
        return bool(self.check.bands) and self.outcome == self.check.otherwise

    @property
    def shortfall(self) -> int | None:
        """The boost that would turn a failure, if any would."""
        return -self.margin() if self.failed and self.natural not in self.check.naturals else None

    def notation(self, *, total_only: bool = False) -> str:
        """The dice with their faces, such as `2d6[3,4]+1`."""
        check = self.check
        split = len(check.dice.sides)
        shown = f"{check.dice}[={self.natural}]" if total_only else check.dice.show(self.faces[:split])
        if check.extra is not NO_DICE and check.extra != NO_DICE:
            extra = check.extra.show(self.faces[split:])
            shown += extra if extra.startswith("-") else f"+{extra}"
        return shown
