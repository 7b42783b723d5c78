"""Adding to a campaign's game: from a pack, or one move given in a call."""

from collections.abc import Iterable, Iterator, Mapping

from pydantic import ValidationError

from mcp_server.kit import (
    Content,
    Fields,
    Joined,
    Location,
    Pack,
    Phrase,
    Refusal,
    Table,
    Vocabulary,
    explain_invalid,
    msg,
    public,
    slug,
)
from mcp_server.rules.common.moves.custom import read_custom
from mcp_server.rules.pbta import library
from mcp_server.rules.pbta.arguments import MakeMove
from mcp_server.rules.pbta.format import (
    AMOUNT,
    ANY,
    CONDITIONS,
    HIT,
    MOST_MOVES,
    NOTHING,
    TIERS,
    Book,
    Effect,
    Game,
    Move,
)
from mcp_server.rules.pbta.library import GAME, INDEX, RULES, Index, Listed, Written
from mcp_server.rules.pbta.ranges import read_range

_MERGED_BY_ID = ("stats", "tracks", "conditions", "playbooks")

Fault = tuple[Location, Phrase]


def load(table: Table, pack: Pack, section: Fields) -> None:
    try:
        added = pack.validate(Book, section, (RULES,))
        _keep_game(table, pack, added)
        _keep_moves(table, added.moves, added.pack[:80] if added.pack else None)
        for where, cause in _faults(table, added):
            raise pack.refusal((RULES, *_as_written(section, where)), cause)
    except Refusal as refusal:
        raise Refusal(Joined([refusal.reason, msg("pbta-see-format")], " ")) from refusal


def _as_written(section: Fields, where: Location) -> Location:
    kind, key, *rest = where
    entries = section[str(kind)]
    written = next((each for each in entries if isinstance(each, str) and slug(each) == key), key)
    return kind, written, *rest


def _written(content: Content) -> Fields:
    return content.model_dump(mode="json", exclude_unset=True)


def _keep_game(table: Table, pack: Pack, added: Book) -> None:
    had = Written.model_validate_json(table.drafts.text(GAME) or "{}").content
    new = {key: value for key, value in _written(added).items() if key in Game.model_fields}
    both = had | new | {key: had[key] | new[key] for key in _MERGED_BY_ID if key in had and key in new}
    pack.validate(Game, both, (RULES,))
    table.drafts.replace(GAME, Written(content=both).dump())


def _keep_moves(table: Table, moves: Mapping[str, Move], pack: str | None = None) -> None:
    index = Index.model_validate_json(table.drafts.text(INDEX) or "{}")
    for key in [key for key, each in index.moves.items() if pack and each.pack == pack and key not in moves]:
        del index.moves[key]
        table.drafts.replace(library.move_key(key), None)
    for key, move in moves.items():
        index.moves[key] = Listed(name=move.name, basic=move.basic, aids=bool(move.aid), pack=pack)
        # A move with no field at all must not read as a deletion.
        table.drafts.replace(library.move_key(key), Written(content={"text": []} | _written(move)).dump())
    if len(index.moves) > MOST_MOVES:
        raise Refusal(msg("pack-too-many", limit=public(MOST_MOVES)))
    table.drafts.replace(INDEX, index.dump())


def _unknown(what: str, wanted: Iterable[str], known: Iterable[str]) -> Iterator[Phrase]:
    ids = dict.fromkeys(known, ())
    return (Vocabulary(what, ids).unknown(key) for key in wanted if key not in ids)


def _faults(table: Table, added: Book) -> Iterator[Fault]:
    """Ids that name nothing. Parts of a game come in any order, so only kinds that this pack has count."""
    shelf = library.of(table)
    figures = [*shelf.game.stats, *shelf.tracks]
    rolls = [*figures, *shelf.moves, *(word for key in shelf.basic for word in key.split("_"))]
    for key, move in added.moves.items():
        causes = _faults_of_move(table, move, stats=bool(added.stats), results=bool(added.results))
        yield from ((("moves", key), cause) for cause in causes)
    for key, track in added.tracks.items():
        yield from ((("tracks", key), cause) for cause in _unknown_marks(table, track.effects))
    for key, result in added.results.items():
        yield from ((("results", key), cause) for cause in _unknown_marks(table, [result]))
    for cause in _unknown_marks(table, filter(None, [added.on_miss])):
        yield ("on_miss", "mark"), cause
    for key, condition in added.conditions.items():
        causes = _unknown("roll", condition.on if added.stats and added.moves else (), rolls)
        yield from ((("conditions", key), c) for c in (*causes, *_unknown_figures(table, condition.mark)))
    for key, playbook in added.playbooks.items():
        moves = _unknown("move", (*playbook.moves, *playbook.advanced) if added.moves else (), shelf.moves)
        stats = _unknown("stat", playbook.stats if added.stats else (), figures)
        yield from ((("playbooks", key), cause) for cause in (*moves, *stats))


def _faults_of_move(table: Table, move: Move, *, stats: bool, results: bool) -> Iterator[Phrase]:
    shelf = library.of(table)
    if stats:
        rolled = [*move.roll, *(perk.stat for perk in move.perks if perk.stat)]
        yield from _unknown(
            "stat", rolled, [*shelf.game.stats, *shelf.tracks, ANY, NOTHING, AMOUNT, CONDITIONS]
        )
    if results:
        named = (key for key in move.outcomes if not read_range(key))
        yield from _unknown("result", named, [*shelf.game.bands, *TIERS, HIT])
    yield from _unknown_marks(table, [*move.effects, *move.spend.values()])
    yield from _unknown_figures(table, [key for perk in move.perks for key in perk.mark])


def _unknown_marks(table: Table, effects: Iterable[Effect]) -> Iterator[Phrase]:
    return _unknown_figures(table, [key for effect in effects for key in effect.mark])


def _unknown_figures(table: Table, keys: Iterable[str]) -> Iterator[Phrase]:
    shelf = library.of(table)
    known = library.names(
        "track", {key: each.name for key, each in (shelf.game.stats | shelf.tracks).items()}
    )
    return (known.unknown(key) for key in keys if key not in known.ids and not known.find(key))


def define_move(table: Table, command: MakeMove) -> str:
    """Keep the move that a call defines, and give its id."""
    shelf, written = library.of(table), read_custom(command.custom or "")
    if command.stat and not {"roll", "stat", "done"} & set(written):
        written["roll"] = command.stat
    try:
        move = Move.model_validate({"name": command.move} | written)
    except ValidationError as error:
        raise Refusal(Joined([explain_invalid(error), msg("pbta-see-format")], " ")) from error
    for cause in _faults_of_move(table, move, stats=bool(shelf.game.stats), results=True):
        raise Refusal(cause)
    move_id = shelf.names_of(shelf.declared).find(command.move) or slug(command.move)
    _keep_moves(table, {move_id: move})
    return move_id
