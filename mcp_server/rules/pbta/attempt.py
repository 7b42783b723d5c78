"""From the names in a call to a move in the making, and whether its actor may make it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from mcp_server.kit import (
    Character,
    Input,
    Joined,
    Option,
    Refusal,
    Table,
    Term,
    Vocabulary,
    glossary,
    msg,
    slug,
    words,
)
from mcp_server.rules.common.moves import offering
from mcp_server.rules.common.moves.making import Entry, Making
from mcp_server.rules.pbta import library, packs, ties
from mcp_server.rules.pbta.arguments import MakeMove
from mcp_server.rules.pbta.format import ANY, Effect, Move
from mcp_server.rules.pbta.library import Library
from mcp_server.rules.pbta.pack_words import keys_of
from mcp_server.rules.pbta.sheet import figure_names, sheet_of


@dataclass
class Attempt(Making[MakeMove, Move]):
    is_declared: bool = True

    @classmethod
    def unasked(cls, table: Table, actor: Character, move_id: str) -> Self:
        """A move that no call has named, to offer it. Hold outlasts a move that a pack has dropped."""
        move = library.move(table, move_id) or Move()
        return cls(table, MakeMove(actor=actor.name, move=move_id), actor, move_id, move)

    @property
    def shelf(self) -> Library:
        return library.of(self.table)

    @property
    def held(self) -> dict[str, int]:
        return sheet_of(self.actor).hold

    @property
    def is_the_actors(self) -> bool:
        return not self.is_declared or self.move_id in moves_of(self.shelf, self.actor)

    def move_term(self, move_id: str) -> Term:
        return self.shelf.called(move_id)

    def spending_inputs(self, key: str) -> Sequence[Input]:
        return self.targets_for([self.move.spend[key]])

    def targets_for(self, effects: Sequence[Effect]) -> list[Input]:
        table, actor = self.table, self.actor
        friends = offering.companions(table, actor)
        if any(effect.aid or effect.to == "ally" for effect in effects):
            return [offering.target(friends)]
        if any(effect.deal for effect in effects):
            return [offering.target(offering.foes(table, actor))]
        if any(self.marks_a_tie(each) for each in effects) or self.rolls_a_tie:
            return [offering.target([*friends, *offering.foes(table, actor)])]
        if any("target" in (effect.to, effect.chooser) for effect in effects):
            return [offering.target([*friends, actor, *offering.foes(table, actor)])]
        if any(effect.against for effect in effects):
            return [offering.target(offering.foes(table, actor), required=False)]
        return []

    def marks_a_tie(self, effect: Effect) -> bool:
        return any(map(self.shelf.ties.find, effect.mark))

    @property
    def rolls_a_tie(self) -> bool:
        return any(map(self.shelf.ties.find, self.move.roll))

    def others_for(self, holder: Character) -> list[str]:
        """For whom this move reads or marks the holder's tracks between two people."""
        if holder is not self.actor:
            return [self.actor.name]
        named = [each.name for each in self.targets] or filter(None, [vars(self.command)["target"]])
        return [name for name in named if name != holder.name]

    def figure(self, key: str) -> str:
        """The key on the actor's sheet."""
        if not self.shelf.track(key).between:
            return key
        if not (others := self.others_for(self.actor)):
            raise Refusal(msg("pbta-give-target", move=self.term))
        return ties.key_for(self.table, self.actor, key, others[0])

    def as_option(self, key: str, choice: Entry) -> Option:
        """One without words of its own shows what it does."""
        option = super().as_option(key, choice)
        if isinstance(choice, Effect) and not choice.text:
            option.text = keys_of(choice)[1:-1]
        return option

    def option_vocabulary(self) -> Vocabulary:
        options = self.move.options if self.move.picks else {}
        timing = glossary("aid_timing") if self.move.aid else {}
        conditions = {}
        if any(effect.asks_for_conditions for effect in self.move.effects):
            conditions = {each.name: () for each in self.actor.conditions} | {
                k: c.name for k, c in self.shelf.game.conditions.items()
            }
        return Vocabulary(
            "option", {**timing, **conditions, **{k: self.option_names(o) for k, o in options.items()}}
        )

    def read_choices(self) -> None:
        """Those given in advance, before any die."""
        if self.move.takes_choices or self.move.aid:
            known = self.option_vocabulary()
            self.choices = list(dict.fromkeys(map(known.resolve_option, self.command.choices)))


def moves_of(shelf: Library, character: Character) -> list[str]:
    sheet = sheet_of(character)
    return list(dict.fromkeys([*shelf.basic, *sheet.moves, *sheet.hold]))


def move_named(table: Table, actor: Character, name: str) -> str | None:
    """Where a name fits several, the actor's own comes first."""
    shelf, own = library.of(table), sheet_of(actor).moves
    if name in shelf.moves or name in sheet_of(actor).hold:
        return name
    fitting = shelf.move_names.matches(name)
    for among in (fitting, [key for key in fitting if key in own], [k for k in fitting if k in shelf.basic]):
        if len(among) == 1:
            return among[0]
    return shelf.move_names.resolve(name) if fitting else None


def _move_described(table: Table, actor: Character, command: MakeMove) -> str | None:
    """By its trigger, or by a phrase with its name in it. With another stat than its own, it is not meant."""
    shelf, said = library.of(table), set(words(command.move))
    own = {key: shelf.moves[key] for key in moves_of(shelf, actor) if key in shelf.moves}
    if stat := vars(command)["stat"]:
        stat = figure_names(shelf, actor).find(stat)
        own = {key: each for key, each in own.items() if stat in each.roll}
    triggers = Vocabulary("move", {key: each.trigger for key, each in own.items()}, ids_are_names=False)
    named = [key for key, each in own.items() if any(set(words(name)) <= said for name in (key, *each.name))]
    for fitting in (triggers.having_words(command.move) if len(said) > 1 else [], named):
        if len(fitting) == 1:
            return fitting[0]
    return None


def attempt_of(table: Table, command: MakeMove) -> Attempt:
    party = table.several(command.actor)
    if not party:
        raise Refusal(msg("moves-nobody-there"))
    actor = party[0]
    move_id = packs.define_move(table, command) if command.custom else move_named(table, actor, command.move)
    if move_id := move_id or _move_described(table, actor, command):
        attempt = Attempt(table, command, actor, move_id, library.move(table, move_id) or Move())
    elif command.stat:
        move = Move(name=(command.move,), roll=(ANY,))
        attempt = Attempt(table, command, actor, slug(command.move), move, is_declared=False)
    else:
        check_actor(table, actor)
        shelf = library.of(table)
        known = shelf.names_of(moves_of(shelf, actor))
        raise Refusal(Joined([known.unknown(command.move), msg("pbta-roll-or-define")], " "))
    attempt.party = party
    # A subject, a place or a thing is a target too.
    with suppress(Refusal):
        attempt.targets = attempt.named_targets()
    return attempt


def check_actor(table: Table, actor: Character) -> None:
    if not actor.is_pc:
        raise Refusal(msg("moves-npc-never-rolls", name=actor))
    if actor.status == "dead":
        raise Refusal(msg("moves-actor-dead", name=actor))
    # Many games have a move for the dying.
    if actor.status == "out":
        table.overrule(msg("moves-actor-down", name=actor))
