"""The record from which the latest action can be run again: after an answer, a boost or an ally's aid."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Self, TypeVar

from pydantic import Field

from mcp_server.kernel.check import Bonus
from mcp_server.kernel.events import Event
from mcp_server.kernel.offers import Offer, Option
from mcp_server.kernel.state import Entities
from mcp_server.kernel.stored import Stored
from mcp_server.words import StoredPhrase

OPEN_ACTION = "open"

# The order in which steps run, whatever the order of their calls. Earlier steps can change later ones.
RESCUE, ASSIST, MAIN = 0, 1, 2


class Mark(Stored):
    """What a rule or a route leaves for a later run. It is stored bare, so its keys tell its type."""

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)

    @classmethod
    def among(cls, stored: Iterable[Mapping[str, Any]]) -> list[Self]:
        required, known = _keys(cls)
        return [cls.model_validate(each) for each in stored if each and required <= each.keys() <= known]


@cache
def _keys(kind: type[Mark]) -> tuple[set[str], set[str]]:
    fields = kind.model_fields
    return {name for name, field in fields.items() if field.is_required()}, set(fields)


M = TypeVar("M", bound=Mark)


class Question(Stored):
    key: str
    step: int
    name: str
    ask: StoredPhrase
    id: str = ""
    actor_id: str | None = None
    """Who decides or throws; None is the narrator."""
    actor: str | None = None
    options: list[Option] = Field(default_factory=list)
    fewest: int = 1
    most: int = 1
    details: list[str] = Field(default_factory=list)
    """Further arguments of `choose` that the answer may carry."""
    dice: list[int] = Field(default_factory=list)
    colours: list[str] = Field(default_factory=list)
    """Of the last dice, where they have one."""
    takes_a_total: bool = False
    is_open: bool = False
    """Whether every seat may read it, because it is for a character whose sheet is open."""
    conceals: bool = False
    """Whether other seats see nothing of the action but this question until it is answered."""
    hides: list[str] = Field(default_factory=list)
    """The keys of the rolls that it conceals."""


class Answer(Stored):
    choices: list[str] = Field(default_factory=list)
    details: dict[str, Any] = Field(default_factory=dict)

    @property
    def choice(self) -> str:
        return self.choices[0]


class Throw(Stored):
    """Dice that have fallen. Keyed dice have a `count`; hand-thrown ones have none."""

    actor_id: str
    kind: str
    sides: list[int]
    faces: list[int]
    count: int | None = None
    total_only: bool = False
    """Only the sum was reported; `faces` is one way to reach it."""
    seen_before: bool = False


class Roll(Stored):
    """A roll as it was reported."""

    key: str
    name: str
    sides: list[int]
    faces: list[int]
    total: int
    notation: str = ""
    bonuses: list[Bonus] = Field(default_factory=list)
    goal: int | None = None
    """The total that a check with one band needs."""
    under: bool = False
    secret: bool = False
    """The figures are from a sheet that players do not see."""
    secret_goal: bool = False
    """So are `goal` and `shortfall`."""
    math: str = ""
    """The arithmetic in words. It is made for a reader, and only release 1.0 stored it."""
    actor_id: str | None = None
    actor: str | None = None
    label: StoredPhrase = ""
    tags: list[str] = Field(default_factory=list)
    colours: list[str] = Field(default_factory=list)
    outcome: str = ""
    failed: bool = False
    shortfall: int | None = None
    boostable: bool = True
    main: bool = False
    by_hand: bool = False
    seen_before: bool = False

    @property
    def hides_its_shortfall(self) -> bool:
        """Release 1.0, which stored `math`, marked nothing as open."""
        return self.secret_goal or bool(self.math) or any(bonus.secret for bonus in self.bonuses)


class Step(Stored):
    tool: str
    arguments: dict[str, Any]
    entry: int
    order: int = MAIN
    bound: dict[str, Any] = Field(default_factory=dict)
    """What an aside decided when it was called, so that every later run does the same."""
    unread: list[str] = Field(default_factory=list)
    """The arguments that its rule had not read when it stopped to ask."""
    failed: bool = False
    """An aside that broke off, and is not run again."""
    noted: list[str] = Field(default_factory=list)
    """What results have called only noted."""


class OpenAction(Stored):
    steps: list[Step] = Field(default_factory=list)
    base: dict[str, str | None] = Field(default_factory=dict)
    """Each entity that the steps changed, as it was before them."""
    frozen: dict[str, str | None] = Field(default_factory=dict)
    """Settings and packs that have changed since it began, as they were then."""
    throws: dict[str, Throw] = Field(default_factory=dict)
    answers: dict[str, Answer] = Field(default_factory=dict)
    question_ids: dict[str, str] = Field(default_factory=dict)
    question: Question | None = None
    rolls: list[Roll] = Field(default_factory=list)
    events: list[Event] = Field(default_factory=list)
    offers: list[Offer] = Field(default_factory=list)
    told: list[str] = Field(default_factory=list)
    """The sentences that release 1.0 kept in place of `events`."""
    marks: list[dict[str, Any]] = Field(default_factory=list)
    """What the rules left for asides to find, such as a blow that an ally could still block."""
    earlier: "list[OpenAction]" = Field(default_factory=list)
    """Failed checks of others that this action has no bearing on, which rescue dice can still reach."""

    @property
    def has_rescue_dice_in_hand(self) -> bool:
        return self.question is not None and self.steps[self.question.step].order == RESCUE

    def marked(self, kind: type[M]) -> list[M]:
        return kind.among(self.marks)


class _Waiting(Stored):
    question: dict[str, Any] | None = None


def waits_for_an_answer(state: Entities) -> bool:
    """Without reading all of the open action."""
    stored = state.entity(OPEN_ACTION) or ""
    return '"question"' in stored and _Waiting.model_validate_json(stored).question is not None
