"""The game that a campaign keeps. Each move is an entity of its own, so a call reads only those it needs."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path

from pydantic import Field

from mcp_server.caching import MEGABYTE, cached
from mcp_server.kit import ConditionKind, Conditions, Fields, Stored, Table, Term, Vocabulary, read_data
from mcp_server.rules.common.moves.texts import quoted, term_for
from mcp_server.rules.pbta.format import Book, Game, Move, Named, Perk, Track

RULES = "pbta"
GAME, INDEX = "pbta:game", "pbta:moves"
HARM, HP, XP = "harm", "hp", "xp"
EVERY_ROLL = "move"


class Written(Stored):
    """A game or a move, in the form to which a pack's text is read."""

    content: Fields = Field(default_factory=dict)


class Listed(Stored):
    name: tuple[str, ...] = ()
    basic: bool | None = None
    aids: bool = False
    pack: str | None = None
    trigger: tuple[str, ...] = ()
    """If it is short enough to serve as a name."""
    roll: tuple[str, ...] = ()
    has_perks: bool = False
    harms: bool = False


class Index(Stored):
    moves: dict[str, Listed] = Field(default_factory=dict)
    undeclared: dict[str, list[tuple[str, str]]] = Field(default_factory=dict)
    """By entry, the kinds and ids that named nothing when it was loaded."""


def tie_key(track: str, person: str) -> str:
    """Under which a sheet keeps its number for that person."""
    return f"{track} ({person})"


def track_of(key: str) -> str:
    return key.partition(" (")[0]


def names(what: str, called: Mapping[str, tuple[str, ...]]) -> Vocabulary:
    return Vocabulary(what, called, terms=lambda key: term_for(key, called[key]))


def _names(what: str, entries: Mapping[str, Named | Listed]) -> Vocabulary:
    return names(what, {key: each.name for key, each in entries.items()})


@cache
def _ready() -> Book:
    return Book.model_validate(read_data(Path(__file__).with_name("ready.toml")))


class Library:
    """Shared between calls."""

    def __init__(self, game: Game, index: Index) -> None:
        self.game, self.declared, self.undeclared = game, index.moves, index.undeclared
        self.is_blank = not (game.model_fields_set or index.moves)

    @cached_property
    def moves(self) -> dict[str, Listed]:
        """With ours for aid and interference, unless the game has one of its own."""
        if any(each.aids for each in self.declared.values()):
            return self.declared
        taken = _names("move", self.declared).find
        return self.declared | {
            key: Listed(name=tuple(name for name in each.name if not taken(name)), aids=True, roll=each.roll)
            for key, each in _ready().moves.items()
            if not taken(key)
        }

    @cached_property
    def move_names(self) -> Vocabulary:
        return _names("move", self.moves)

    @cached_property
    def basic(self) -> list[str]:
        listed = {key for each in self.game.playbooks.values() for key in (*each.moves, *each.advanced)}
        listed |= {key for key, each in self.moves.items() if each.has_perks}
        return [key for key, m in self.moves.items() if (key not in listed if m.basic is None else m.basic)]

    @cached_property
    def common_perks(self) -> list[str]:
        """The basic moves that have any."""
        return [key for key in self.basic if self.moves[key].has_perks]

    def names_of(self, moves: Iterable[str]) -> Vocabulary:
        return _names("move", {key: self.moves[key] for key in moves if key in self.moves})

    @cached_property
    def playbook_names(self) -> Vocabulary:
        return _names("playbook", self.game.playbooks)

    @cached_property
    def tracks(self) -> dict[str, Track]:
        """Harm and experience are counted in any game. A stat goes before a track of the same id."""
        tracks = {key: each for key, each in self.game.tracks.items() if key not in self.game.stats}
        for key, ready in _ready().tracks.items():
            own = next((each for each in tracks if each in (key, *map(str.lower, ready.name))), None)
            if own:
                shown = tracks[own].name or (ready.name[:2] if own == key else (own,))
                tracks[own] = tracks[own].model_copy(
                    update={"name": (*(shown * 2)[:2], *shown[2:], key, *ready.name[2:])}
                )
            elif key not in self.game.stats and not (key == HARM and self._takes_damage(tracks)):
                tracks[key] = ready
        return tracks

    @staticmethod
    def _takes_damage(tracks: Mapping[str, Track]) -> str | None:
        marked = (key for key, each in tracks.items() if each.harm)
        return next(marked, None) or next((key for key in (HARM, HP) if key in tracks), None)

    @cached_property
    def damage_track(self) -> str:
        return self._takes_damage(self.tracks) or "damage_taken"

    @cached_property
    def has_harm(self) -> bool:
        """A game that declares its tracks has it only if one of them, or a move, says so."""
        declared = self.game.tracks
        harms = any(each.harms for each in self.moves.values()) or any(
            each.harm for each in self.game.effects
        )
        return not declared or self.damage_track in declared or harms

    @cached_property
    def pools(self) -> list[str]:
        return [key for key, each in self.tracks.items() if each.shared]

    @cached_property
    def ties(self) -> Vocabulary:
        """The tracks between two people."""
        return _names("track", {key: each for key, each in self.tracks.items() if each.between})

    @cached_property
    def counts_down(self) -> bool:
        """Whether damage comes off its track."""
        return self.damage_track == HP and not self.tracks[HP].harm

    def track(self, key: str) -> Track:
        """One that only a sheet names has no rules."""
        return self.tracks.get(track_of(key)) or Track()

    def bears_on(self, perk: Perk) -> tuple[str, ...]:
        """The tags of the rolls that it changes. A word may stand for the basic moves that have it."""
        tags: list[str] = []
        for key in perk.on:
            is_an_id = key in self.game.stats or key in self.moves
            tags += [key, *(() if is_an_id else (m for m in self.basic if f"_{key}_" in f"_{m}_"))]
        return tuple(tags) or (EVERY_ROLL,)

    @cached_property
    def conditions(self) -> Conditions:
        return Conditions(
            {
                key: ConditionKind(
                    each.modifier,
                    self.bears_on(each) if each.modifier else (),
                    explained=quoted(each.text) or None,
                    name=each.name or (key.replace("_", " "),),
                )
                for key, each in self.game.conditions.items()
            }
        )

    def term(self, key: str) -> Term | None:
        """Of a stat, track, move or condition."""
        tables = (self.game.stats, self.tracks, self.moves, self.game.conditions)
        return next((term_for(key, each[key].name) for each in tables if key in each), None)

    def called(self, key: str) -> Term:
        if (track := track_of(key)) != key:
            return Term(key, names=tuple(name + key.removeprefix(track) for name in self.called(track).names))
        return self.term(key) or term_for(key, ())


def of(table: Table) -> Library:
    return _library(table.drafts.text(GAME) or "{}", table.drafts.text(INDEX) or "{}")


@cached(16 * MEGABYTE, per_character=40)
def _library(game: str, index: str) -> Library:
    content = Written.model_validate_json(game).content
    return Library(Game.model_validate(content), Index.model_validate_json(index))


def move_key(move_id: str) -> str:
    return f"pbta:move:{move_id}"


def move(table: Table, move_id: str) -> Move | None:
    if stored := table.drafts.text(move_key(move_id)):
        return _move(stored)
    return _ready().moves.get(move_id) if move_id in of(table).moves else None


@cached(8 * MEGABYTE, per_character=40)
def _move(stored: str) -> Move:
    return Move.model_validate(Written.model_validate_json(stored).content).as_played()
