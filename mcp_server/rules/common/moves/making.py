"""A move as it is being made: who makes it, at whom, and what they choose."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from mcp_server.kernel import Character, Input, Option, Rolled, Table
from mcp_server.rules.common.moves.texts import quoted, term_for
from mcp_server.words import Joined, Phrase, Term, msg


class Call(Protocol):
    @property
    def target(self) -> str | None: ...

    @property
    def choices(self) -> list[str]: ...


class Entry(Protocol):
    @property
    def name(self) -> tuple[str, ...]: ...

    @property
    def text(self) -> tuple[str, ...]: ...


class CoreMove(Entry, Protocol):
    @property
    def trigger(self) -> tuple[str, ...]: ...

    @property
    def options(self) -> Mapping[str, Entry]: ...

    @property
    def spend(self) -> Mapping[str, Entry]: ...


C = TypeVar("C", bound=Call)
M = TypeVar("M", bound=CoreMove)


@dataclass
class Making(ABC, Generic[C, M]):
    table: Table
    command: C
    actor: Character
    move_id: str
    move: M
    targets: list[Character] = field(default_factory=list)
    party: list[Character] = field(default_factory=list)
    """Everyone whom the call names as its actor."""
    choices: list[str] = field(default_factory=list)
    rolled: Rolled | None = None
    picked: list[str] = field(default_factory=list)
    """The options that its questions have come to."""

    @property
    @abstractmethod
    def held(self) -> dict[str, int]:
        """The actor's hold, by move."""

    @abstractmethod
    def move_term(self, move_id: str) -> Term: ...

    @abstractmethod
    def spending_inputs(self, key: str) -> Sequence[Input]:
        """What a player fills in to buy this option with hold."""

    def worded(self, text: tuple[str, ...]) -> Phrase:
        return quoted(text)

    def option_names(self, option: Entry) -> tuple[str, ...]:
        return (*option.name, *option.text)

    @property
    def term(self) -> Term:
        return term_for(self.move_id, self.move.name)

    @property
    def foes(self) -> list[Character]:
        """With no one else among the targets, even a companion."""
        return [each for each in self.targets if each.side != self.actor.side] or self.targets

    @property
    def allies(self) -> list[Character]:
        return [each for each in self.targets if each.side == self.actor.side]

    def named_targets(self) -> list[Character]:
        """Refuses a `target` that is no character."""
        return self.table.several(self.command.target) if self.command.target else []

    def name_deed(self, *details: Phrase) -> None:
        what = msg("moves-deed-phrase", move=self.term, details=Joined(details)) if details else self.term
        self.table.name_deed(what, actor=self.party or self.actor, target=self.targets or self.command.target)

    def as_option(self, key: str, choice: Entry) -> Option:
        name, text = term_for(key, choice.name), self.worded(choice.text)
        return Option(id=key, name=name, text=text, aliases=list(choice.name))

    def pick(
        self,
        options: Mapping[str, Entry],
        count: int = 1,
        *,
        name: str = "option",
        gm: bool = False,
        by: Character | None = None,
    ) -> list[str]:
        listed = [self.as_option(key, each) for key, each in options.items()]
        chooser, ask = None if gm else by or self.actor, msg("moves-pick", move=self.term)
        picked = self.table.ask(chooser, name, ask, listed, picks=count, given=self.choices).choices
        self.picked += picked
        return picked


AnyMaking = Making[Any, Any]
