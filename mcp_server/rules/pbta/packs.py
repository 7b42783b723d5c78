"""Adding to a campaign's game: from a pack, or one move given in a call."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from pydantic import ValidationError

from mcp_server.kit import (
    Content,
    Fields,
    Joined,
    Location,
    Pack,
    Refusal,
    Table,
    explain_invalid,
    msg,
    public,
    slug,
)
from mcp_server.rules.common.moves.custom import read_custom
from mcp_server.rules.pbta import library, pools, references
from mcp_server.rules.pbta.arguments import MakeMove
from mcp_server.rules.pbta.format import (
    MOST_MOVES,
    Book,
    Game,
    Move,
)
from mcp_server.rules.pbta.library import GAME, INDEX, RULES, Index, Listed, Written
from mcp_server.rules.pbta.references import Reference

_MERGED_BY_ID = ("stats", "tracks", "conditions", "playbooks")

MOST_FAULTS = 5
LONGEST_TRIGGER = 120


def load(table: Table, pack: Pack, section: Fields) -> None:
    try:
        added = _read(pack, section)
        _keep_game(table, pack, added)
        _keep_moves(table, added.moves, added.pack[:80] if added.pack else None)
        _check_references(table, pack, section, added)
    except Refusal as refusal:
        raise Refusal(Joined([refusal.reason, msg("pbta-see-format")], " ")) from refusal
    pools.level(table)


def _read(pack: Pack, section: Fields) -> Book:
    """A pack is long to send again, so a refusal names several entries' faults."""
    try:
        return pack.validate(Book, section, (RULES,))
    except Refusal:
        _refuse(_faults_by_entry(pack, section))
        raise


def _faults_by_entry(pack: Pack, section: Fields) -> Iterator[Refusal]:
    tables = {
        key: each
        for key, each in section.items()
        if key in (*_MERGED_BY_ID, "moves") and isinstance(each, dict)
    }
    entries = ({kind: {key: entry}} for kind, each in tables.items() for key, entry in each.items())
    for part in chain(
        [{key: each for key, each in section.items() if key not in tables}], islice(entries, MOST_MOVES)
    ):
        try:
            pack.validate(Book, part, (RULES,))
        except Refusal as refusal:
            yield refusal


def _refuse(faults: Iterable[Refusal]) -> None:
    if reasons := [each.reason for each in islice(faults, MOST_FAULTS)]:
        raise Refusal(Joined(reasons, " "))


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
        index.undeclared.pop(f"moves.{key}", None)
        table.drafts.replace(library.move_key(key), None)
    for key, move in moves.items():
        index.moves[key] = Listed(
            name=move.name,
            basic=move.basic,
            aids=bool(move.aid),
            pack=pack,
            trigger=tuple(each for each in move.trigger if len(each) <= LONGEST_TRIGGER),
            roll=move.roll,
            has_perks=bool(move.perks),
            harms=any(each.deal or each.harm for each in move.all_effects),
        )
        # A move with no field at all must not read as a deletion.
        table.drafts.replace(library.move_key(key), Written(content={"text": []} | _written(move)).dump())
    if len(index.moves) > MOST_MOVES:
        raise Refusal(msg("pack-too-many", limit=public(MOST_MOVES)))
    table.drafts.replace(INDEX, index.dump())


def _check_references(table: Table, pack: Pack, section: Fields, added: Book) -> None:
    checker, refused = references.Checker(library.of(table)), references.refused_in(added)
    entries = {where: list(dict.fromkeys(each)) for where, each in references.of_pack(added)}
    faults = (
        pack.refusal((RULES, *_as_written(section, where)), checker.fault(each))
        for where, named in entries.items()
        for each in named
        if each.kind in refused and checker.names_nothing(each)
    )
    _refuse(faults)
    _keep_undeclared(table, {".".join(where): named for where, named in entries.items()})


def _keep_undeclared(table: Table, entries: Mapping[str, Iterable[Reference]]) -> None:
    checker = references.Checker(library.of(table))
    index = Index.model_validate_json(table.drafts.text(INDEX) or "{}")
    index.undeclared = {
        entry: idle
        for entry, named in {**index.undeclared, **entries}.items()
        if (idle := [(kind, key) for kind, key in named if checker.names_nothing(Reference(kind, key))])
    }
    table.drafts.replace(INDEX, index.dump())


def define_move(table: Table, command: MakeMove) -> str:
    """Keep the move that a call defines, and give its id."""
    shelf, written = library.of(table), read_custom(command.custom or "")
    if command.stat and not {"roll", "stat", "done"} & set(written):
        written["roll"] = command.stat
    try:
        move = Move.model_validate({"name": command.move} | written)
    except ValidationError as error:
        raise Refusal(Joined([explain_invalid(error), msg("pbta-see-format")], " ")) from error
    move_id = shelf.names_of(shelf.declared).find(command.move) or slug(command.move)
    _keep_moves(table, {move_id: move})
    # No later pack is to come for a move that is made at once.
    checker = references.Checker(library.of(table))
    named = (each for each in references.of_move(move) if each.kind != "condition")
    _refuse(Refusal(checker.fault(each)) for each in named if checker.names_nothing(each))
    _keep_undeclared(table, {f"moves.{move_id}": references.of_move(move)})
    return move_id
