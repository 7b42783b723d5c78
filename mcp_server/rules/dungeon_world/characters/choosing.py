"""The picks that a new sheet or a new level brings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from mcp_server.kit import (
    Character,
    Handle,
    Option,
    Phrase,
    Refusal,
    Table,
    Term,
    Vocabulary,
    fold,
    msg,
    public,
    words,
)
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Move

_AND = re.compile(r"(?:^| )(?:and|und|&) ")


@dataclass(frozen=True)
class Candidate:
    term: Term
    aliases: Sequence[str]
    text: Phrase = ""


def moves_to_pick(moves: Mapping[str, Move]) -> list[Candidate]:
    return [Candidate(terms.of(key, move), move.name, terms.gist(move)) for key, move in moves.items()]


def one_by_one(table: Table, picks: Sequence[str]) -> list[str]:
    """Two picks in "Bless and Sanctuary", but one in "Hunt and Track"."""
    found: list[str] = []
    for pick in picks:
        parts = list(filter(None, _AND.split(pick)))
        is_joined = parts != [pick] and is_on(table, "common_sense") and not _names_anything(table, pick)
        found += parts if is_joined and all(_names_anything(table, part) for part in parts) else [pick]
    return found


def _may_come_later(table: Table, name: str) -> bool:
    return bool(STATS.find(name) or library.names("spell", library.spells(table)).find(name))


def _names_anything(table: Table, name: str) -> bool:
    moves = library.all_moves(table)
    options = (library.names("option", move.options) for move in moves.values() if move.options)
    known = chain([library.names("move", moves)], options)
    return _may_come_later(table, name) or any(each.find(name) for each in known)


@dataclass
class Chooser:
    """Takes each pick from what the call names. The rest is asked or, on a new sheet, filled in."""

    table: Table
    character: Character
    named: list[str]
    asks: bool
    equips: bool = True
    """Whether picks bring their gear; not on a sheet that lists its own."""
    likely: Sequence[str] = ()
    """The ids to fill in before any other."""
    defaults: list[Term] = field(default_factory=list)
    passed_over: list[Term] = field(default_factory=list)
    """The other options of a move for which one was filled in."""
    offered: dict[str, Term] = field(default_factory=dict)
    has_asked: bool = False
    """From then on a pick that fits nowhere is only noted: a refusal would leave the question stuck."""

    def take(self, candidates: Sequence[Candidate], ask: Phrase = "", count: int = 1) -> list[str]:
        by_id = {each.term.id: each for each in candidates}
        known = Vocabulary("option", {key: each.aliases for key, each in by_id.items()})
        self.offered |= {key: each.term for key, each in by_id.items()}
        chosen: list[str] = []
        for name in list(self.named):
            if len(chosen) < count and (key := known.find(name)) and key not in chosen:
                chosen.append(key)
                self.named.remove(name)
        for name in list(self.named):
            if len(chosen) < count and (key := self._described(name, by_id)) and key not in chosen:
                chosen.append(key)
                self.named.remove(name)
        rest = [each for key, each in by_id.items() if key not in chosen]
        missing = min(count - len(chosen), len(rest))
        if missing and self.asks:
            if (
                self.named
                and not self.has_asked
                and not any(_may_come_later(self.table, name) for name in self.named)
            ):
                raise Refusal(known.unknown(self.named[0]))
            self.has_asked = True
            self._note([name for name in self.named if not _names_anything(self.table, name)])
            options = [Option(id=c.term.id, name=c.term, text=c.text, aliases=list(c.aliases)) for c in rest]
            return chosen + self.table.ask(self.character, "advance", ask, options, picks=missing).choices
        rest.sort(key=lambda each: each.term.id not in self.likely)
        self.defaults += [each.term for each in rest[:missing]]
        return chosen + [each.term.id for each in rest[:missing]]

    def _described(self, text: str, candidates: Mapping[str, Candidate]) -> str | None:
        """The one candidate that a longer name holds, as "The Stinking Mire" holds the mire."""
        given = set(words(text))
        held = [
            key for key, each in candidates.items() if any({*words(name)} < given for name in each.aliases)
        ]
        return held[0] if len(held) == 1 and not self._is_a_name(text) else None

    def _is_a_name(self, text: str) -> bool:
        """Then it is meant for another pick."""
        moves = library.all_moves(self.table) | library.spells(self.table)
        names = [name for move in moves.values() for name in move.name]
        names += [name for move in moves.values() for option in move.options.values() for name in option.name]
        return fold(text) in map(fold, [*moves, *names])

    def _note(self, names: Sequence[str]) -> None:
        for name in names:
            self.table.only_note("choices", name)

    def check_all_taken(self) -> None:
        if self.has_asked:
            self._note(self.named)
        elif self.named:
            options, pick = list(map(Handle, self.offered.values())), public(self.named[0])
            raise Refusal(msg("dw-no-open-choice", name=self.character, pick=pick, options=options))
