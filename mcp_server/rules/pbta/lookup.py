"""What `look_up` says of a campaign's game, and what its things are called."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from mcp_server.kit import (
    Book,
    Handle,
    Joined,
    Localised,
    Phrase,
    Table,
    Term,
    Topic,
    WordKind,
    glossary,
    msg,
    public,
    read_data,
    slug,
    term,
)
from mcp_server.rules.common.moves.texts import or_none, quoted, term_for
from mcp_server.rules.pbta import harm, library, pools, references
from mcp_server.rules.pbta.format import Choice, Condition, Effect, Move, Named, Playbook, Result, Stat, Track
from mcp_server.rules.pbta.library import RULES, Library
from mcp_server.rules.pbta.pack_words import flat, keys_of
from mcp_server.rules.pbta.sheet import sheet_of

MOST_NAMED = 30
PACK_TABLES: Mapping[str, type[BaseModel]] = {
    "results.ID": Result,
    "stats.ID": Stat,
    "tracks.ID": Track,
    "conditions.ID": Condition,
    "moves.ID": Move,
    "playbooks.ID": Playbook,
}


def _described(entry: Named | Effect) -> Phrase:
    return Joined([quoted(entry.text), keys_of(entry)], " ")


def _options(options: Mapping[str, Choice]) -> Joined:
    lines = [Joined([Handle(term_for(k, each.name)), _described(each)], ": ") for k, each in options.items()]
    return Joined(lines, "; ")


def _about_move(shelf: Library, move: Move) -> Phrase:
    added = [
        term("pbta_roll", key) if key in glossary("pbta_roll") else shelf.called(key) for key in move.roll
    ]
    dice = public(move.dice or shelf.game.roll)
    return Joined(
        [
            quoted(move.trigger),
            quoted(move.text),
            msg("pbta-move-roll", dice=dice, added=Joined(added, " | ")) if added else None,
            _described(move.done) if move.done else None,
            *(Joined([key, _described(each)], ": ") for key, each in move.outcomes.items()),
            msg("moves-options-phrase", options=_options(move.options)) if move.options else None,
            msg("moves-hold-buys-phrase", options=_options(move.spend)) if move.spend else None,
            *map(keys_of, move.perks),
        ],
        " ",
    )


def _handles(
    shelf: Library, keys: Sequence[str], remark: Callable[[Library, str], Phrase | None] | None = None
) -> Joined | Phrase:
    named: list[Phrase] = [
        Joined([Handle(shelf.called(key)), remark and remark(shelf, key)], " ") for key in keys[:MOST_NAMED]
    ]
    return or_none([*named, *["…"] * (len(keys) > MOST_NAMED)])


def _rolled_with(shelf: Library, key: str) -> str | None:
    roll = shelf.moves[key].roll if key in shelf.moves else ()
    return "+" + "/".join(roll) if roll else None


def _kind_of_track(shelf: Library, key: str) -> Phrase | None:
    if shelf.tracks[key].between:
        return msg("pbta-between-phrase", id=public(key))
    return msg("pbta-shared-phrase") if shelf.tracks[key].shared else None


def _own_moves(table: Table) -> Iterator[Phrase]:
    shelf = library.of(table)
    for member in pools.members(table):
        if member.status != "dead" and (moves := sheet_of(member).moves):
            yield msg("pbta-own-moves", name=member, moves=public(_handles(shelf, moves, _rolled_with)))


def _about_playbook(shelf: Library, playbook: Playbook) -> Phrase:
    starting, advanced = (public(_handles(shelf, each)) for each in (playbook.moves, playbook.advanced))
    moves = msg("pbta-about-playbook", starting=starting, advanced=advanced)
    return Joined([quoted(playbook.text), flat(playbook.stats) if playbook.stats else None, moves], " ")


def _format() -> Localised:
    return Localised(tuple(read_data(Path(__file__).with_name("help.toml"))["format"]))


def summary(table: Table) -> Phrase:
    shelf = library.of(table)
    game = shelf.game
    playbooks = [Handle(term_for(key, each.name)) for key, each in game.playbooks.items()]
    tracks = [key for key in shelf.tracks if key in game.tracks or not game.tracks]
    about = msg(
        "pbta-about-game",
        name=public(quoted(game.name) or term("rules", RULES)),
        dice=public(game.roll),
        results=Joined(
            [Joined([each.range, Handle(term_for(key, each.name))], " ") for key, each in game.bands.items()]
        ),
        stats=public(_handles(shelf, list(game.stats))),
        tracks=public(_handles(shelf, tracks, _kind_of_track)),
        conditions=public(_handles(shelf, list(game.conditions))),
        moves=public(_handles(shelf, shelf.basic, _rolled_with)),
        playbooks=or_none(playbooks[:MOST_NAMED]),
    )
    harmless = None if shelf.has_harm else msg("pbta-harmless")
    return Joined([about, *_own_moves(table), harmless, references.report(shelf)], " ")


def on_opening(table: Table) -> Phrase:
    if library.of(table).is_blank:
        example = read_data(Path(__file__).with_name("help.toml"))["pack_example"][RULES]
        return msg("pbta-no-game-yet", example=public(example))
    return summary(table)


class GameBook(Book):
    def topics(self, table: Table) -> Iterator[Topic]:
        shelf = library.of(table)
        game, aliases = shelf.game, glossary("pbta_topic")
        yield Topic(term("pbta_topic", RULES), _format(), aliases[RULES])
        yield Topic(term("pbta_topic", "game"), summary(table), (*aliases["game"], *game.name))
        for key in shelf.moves:
            if move := library.move(table, key):
                yield Topic(term_for(key, move.name), _about_move(shelf, move), move.name)
        for entries in (game.stats, game.tracks, game.conditions):
            for key, each in entries.items():
                text = _described(each) if each.model_fields_set - {"name"} else summary(table)
                yield Topic(term_for(key, each.name), text, each.name)
        for key, playbook in game.playbooks.items():
            yield Topic(term_for(key, playbook.name), _about_playbook(shelf, playbook), playbook.name)

    def pack_tables(self) -> Mapping[str, type[BaseModel]]:
        return PACK_TABLES

    def roll_tag(self, table: Table, name: str) -> str | None:
        """Where no move is declared, any name may be one."""
        shelf = library.of(table)
        stats = library.names("stat", {key: each.name for key, each in shelf.game.stats.items()})
        if found := stats.find(name) or shelf.move_names.find(name):
            return found
        return shelf.move_names.resolve(name) if shelf.declared and shelf.game.stats else slug(name)

    def knows(self, table: Table, kind: WordKind, word: str) -> bool:
        return kind in ("gear", "damage") and harm.is_known_tag(word)

    def name_of(self, table: Table, key: str) -> Term | None:
        return library.of(table).term(key)

    def explain(self, table: Table, key: str) -> Phrase | None:
        move = library.move(table, key)
        return quoted(move.text or move.trigger) if move else None
