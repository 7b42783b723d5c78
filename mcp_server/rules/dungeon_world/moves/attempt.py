"""A move of Dungeon World as it is being made: with what, and in which situation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from mcp_server.kit import (
    Character,
    Input,
    Item,
    Mark,
    Phrase,
    Refusal,
    Table,
    Term,
    Vocabulary,
    glossary,
    msg,
    words,
)
from mcp_server.rules.common.moves.making import Entry, Making
from mcp_server.rules.common.moves.offering import companions, foes, target
from mcp_server.rules.common.moves.texts import term_for
from mcp_server.rules.dungeon_world.arguments import TriggerMove
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Effect, Knack, Move
from mcp_server.rules.dungeon_world.content.texts import is_message, worded
from mcp_server.rules.dungeon_world.moves import handlers, perks
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.situations import Situation, situation_id
from mcp_server.rules.dungeon_world.sheet import move_ids, sheet_of

GREAT = 12
PREPARATION, ENEMY_MOVE = "preparation", "enemy_move"


class LateChoices(Mark):
    """What a caller would have put into `choices` had they known the roll."""

    actor: str
    late: list[str]


@dataclass
class Attempt(Making[TriggerMove, Move]):
    weapon: Item | None = None
    used: list[Item] = field(default_factory=list)
    """The items that have done something for a move which strikes no blow."""
    takes_late_choices: bool = False
    situation: Situation = field(default_factory=Situation)

    def __post_init__(self) -> None:
        self.situation |= set(map(situation_id, self.command.situation))

    @classmethod
    def unasked(cls, table: Table, actor: Character, move_id: str) -> Self:
        """A move that no call has named: one that follows by itself, or one to offer."""
        move = library.move(table, move_id, sheet_of(actor).class_id)
        return cls(table, TriggerMove(actor=actor.name, move=move_id), actor, move_id, move)

    @property
    def handlers(self) -> Handlers:
        found = handlers.of(self.move_id)
        return handlers.NONE if found.yields and self.move_id in library.own(self.table).moves else found

    @property
    def held(self) -> dict[str, int]:
        return sheet_of(self.actor).hold

    def move_term(self, move_id: str) -> Term:
        return terms.move(self.table, move_id)

    def spending_inputs(self, key: str) -> Sequence[Input]:
        own = self.handlers.spending_inputs
        return own(self, key) if own else self.targets_for([self.move.spend[key]])

    def targets_for(self, effects: Sequence[Effect]) -> list[Input]:
        table, actor = self.table, self.actor
        if any(effect.needs_foe for effect in effects):
            return [target(foes(table, actor))]
        if any(effect.heal or effect.to in ("target", "ally") for effect in effects):
            return [target([*companions(table, actor), actor], required=False)]
        if any(effect.against or effect.condition for effect in effects):
            return [target(foes(table, actor), required=False)]
        return []

    def worded(self, text: tuple[str, ...]) -> Phrase:
        return worded(text)

    def option_names(self, option: Entry) -> tuple[str, ...]:
        return option_names(option)

    @property
    def strikes(self) -> bool:
        return bool(self.move.attack or any(effect.deal for effect in self.move.effects))

    @property
    def is_great(self) -> bool:
        return self.rolled is not None and self.rolled.total >= GREAT

    def perks(self) -> list[perks.Sourced]:
        found = perks.active(self.table, self.actor, self.move_id, self.situation)
        found += perks.wielded(self.table, self.actor, self.weapon, self.move_id, self.situation)
        if self.handlers.party_helps:
            found += dict(perks.lent(self.table, self.actor, self.move_id, self.situation)).items()
        if self.move.perks and self.move_id not in move_ids(self.table, self.actor):
            own = (perk for perk in self.move.perks if perks.holds(perk, self.move_id, self.situation))
            found += [(next(iter(perk.when), self.move_id), perk) for perk in own]
        return found

    def has(self, knack: Knack) -> bool:
        return any(perk.knack == knack for _, perk in self.perks())

    def _option(self, text: str, more: Mapping[str, Sequence[str]] | None) -> str:
        """A boon may be described, as "a sure sense of direction". A roll's cost not: "avoid danger"."""
        known = choice_names(self.move, more)
        asks = any(effect.chooser == "talk" for effect in self.move.effects)
        if (asks or not self.move.roll) and not (known.matches(text) or known.having_words(text)):
            held = {key for key in map(known.find, words(text)) if key}
            if asks and not held:
                held = {
                    key
                    for key in map(Vocabulary.of("dw_question").find, words(text))
                    if key in self.move.options
                }
            if len(held) == 1:
                return held.pop()
        return known.resolve_option(text)

    def read_choices(self, more: Mapping[str, Sequence[str]] | None = None) -> None:
        """Check the choices given in advance, before any die."""
        if self.command.choices:
            given = self.command.choices
            are_ids = all(choice in self.move.options for choice in given)
            self.choices = list(dict.fromkeys(given if are_ids else (self._option(e, more) for e in given)))
        if PREPARATION in self.choices:
            require_preparation(self.actor)
        late = (each for each in self.table.posted(LateChoices) if each.actor == self.actor.id)
        self.choices += [choice for each in late for choice in each.late]
        self.takes_late_choices = True


def option_names(option: Entry) -> tuple[str, ...]:
    return option.name if is_message(option.text) else (*option.name, *option.text)


def choice_names(move: Move, more: Mapping[str, Sequence[str]] | None = None) -> Vocabulary:
    known = {key: option_names(option) for key, option in move.options.items()}
    others = {**(more or {}), **glossary("dw_any_move")}
    shown = {key: option.name for key, option in move.options.items()}
    shown |= {key: tuple(names) for key, names in others.items()}
    return Vocabulary("option", {**known, **others}, terms=lambda key: term_for(key, shown[key]))


def require_preparation(character: Character) -> None:
    if not sheet_of(character).preparation:
        raise Refusal(msg("dw-no-preparation", name=character))


def not_triggered(table: Table, reason: Phrase) -> None:
    table.conclude("not_triggered")
    table.say(reason)
