"""A table's own content: from a pack, or one move given in a call. The campaign keeps both."""

from collections.abc import Collection, Iterator

from pydantic import TypeAdapter, ValidationError

from mcp_server.kit import (
    Fields,
    Joined,
    Location,
    Pack,
    Phrase,
    Refusal,
    Table,
    explain_invalid,
    msg,
    public,
    slug,
)
from mcp_server.rules.common.moves.custom import read_custom
from mcp_server.rules.common.moves.format import Id
from mcp_server.rules.dungeon_world.arguments import TriggerMove
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.format import Book, Move
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.sheet import RULES

_LATER_ITEM_MOVES = ("cloak_of_silent_stars", "common_scroll", "echo", "kumeh_blunder", "lodestone_shield")
_LATER_NAMES = ("furcht_verursachen", "rast")


def load(table: Table, pack: Pack, section: Fields) -> None:
    added = pack.validate(Book, section, (RULES,))
    for key in added.moves:
        if key in handlers.fixed_ids():
            raise pack.refusal((RULES, "moves", key), _fixed(key))
    _keep(table, section)
    for where, cause in _faults(table, added):
        raise pack.refusal((RULES, *where), cause)


def _fixed(name: str) -> Phrase:
    return msg("dw-content-built-in", move=public(name))


def _keep(table: Table, section: Fields) -> None:
    library.keep(table, section)
    try:
        library.own(table)
    except ValidationError as error:
        raise Refusal(explain_invalid(error)) from error


def _faults(table: Table, added: Book) -> Iterator[tuple[Location, Phrase]]:
    """Ids that name nothing."""
    moves, spells, classes = library.all_moves(table), library.spells(table), library.all_classes(table)
    known: dict[str, Collection[str]] = {
        "move": moves,
        "spell": spells,
        "roll": {*moves, *spells, "interfered"},
    }
    known |= {"class": classes, "list": ("cleric", "wizard")}
    wanted: list[tuple[Location, str, str | None]] = []
    for key, each in added.classes.items():
        for part in ("starting", "first_advance", "advanced", "master"):
            wanted += [(("classes", key, part), "move", name) for name in getattr(each, part)]
        wanted += [(("classes", key, "races"), "move", name) for name in each.races.values()]
        wanted += [(("classes", key, "spells"), "spell", name) for name in each.spells]
    for kind, entries in (("moves", added.moves), ("spells", added.spells)):
        for key, move in entries.items():
            wanted += [
                ((kind, key, part), "move", getattr(move, part))
                for part in ("requires", "replaces", "keeps_of")
            ]
            wanted += [((kind, key, "grants"), "move", name) for name in move.grants]
            wanted += [
                ((kind, key, "learns_from"), "class" if move.learns == "move" else "list", move.learns_from)
            ]
            wanted += [((kind, key), "roll", effect.move) for effect in (*move.effects, *move.spend.values())]
            perks = [*move.perks, *(perk for option in move.options.values() for perk in option.perks)]
            wanted += [((kind, key, "perks"), "roll", name) for perk in perks for name in perk.on]
            wanted += [((kind, key, "perks"), "spell", perk.rote) for perk in perks]
            extras = (e for perk in perks for e in (perk.always, perk.hit, perk.great) if e)
            if any(effect.needs_foe for effect in extras):
                yield (kind, key, "perks"), msg("dw-content-perk-attacks")
    for key, condition in added.conditions.items():
        wanted += [(("conditions", key, "perks"), "spell", perk.rote) for perk in condition.perks]
    for where, what, name in wanted:
        if name is not None and name not in known[what]:
            yield where, msg("dw-content-unknown-id", name=public(name))
    for key, spell in added.spells.items():
        if not spell.levels or spell.roll:
            yield ("spells", key), msg("dw-content-spell-form")
    for key, item in added.gear.items():
        if item.use and item.use.needs_foe:
            yield ("gear", key, "use"), msg("dw-content-item-attacks")


def _came_later(move_id: str, name: str) -> bool:
    """Release 1.0 left this name of a built-in move free, so a table's own move may have it."""
    files = ("hirelings", *(f"classes/{key}" for key in library.LATER_CLASSES))
    if move_id in _LATER_ITEM_MOVES or any(move_id in library.book(file).moves for file in files):
        return True
    races = (library.book(f"classes/{key}").classes[key].races for key in library.CORE_CLASSES)
    is_of_a_race = any(move_id in each.values() for each in races)
    return slug(name) in _LATER_NAMES or (is_of_a_race and slug(name) != move_id)


def define_move(table: Table, command: TriggerMove) -> str:
    """Keep the move that a call defines, and give its id."""
    written = {"name": command.move} | read_custom(command.custom or "")
    if command.stat and not {"roll", "stat", "done"} & set(written):
        written["roll"] = command.stat
    try:
        move_id = TypeAdapter(Id).validate_python(slug(command.move).encode("ascii", "ignore").decode())
    except ValidationError as error:
        raise Refusal(msg("dw-content-bad-move-name")) from error
    try:
        move = Move.model_validate(written)
    except ValidationError as error:
        raise Refusal(Joined([explain_invalid(error), msg("dw-content-see-format")], " ")) from error
    taken = library.names("move", library.all_moves(table) | library.spells(table)).find(command.move)
    is_taken = taken and taken not in library.own(table).moves and not _came_later(taken, command.move)
    if move_id in handlers.fixed_ids() or is_taken:
        raise Refusal(_fixed(command.move))
    _keep(table, {"moves": {move_id: written}})
    for _, cause in _faults(table, Book(moves={move_id: move})):
        raise Refusal(cause)
    return move_id
