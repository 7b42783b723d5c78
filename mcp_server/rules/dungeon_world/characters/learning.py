"""Learning a move or a spell, with all the picks that it brings."""

from collections.abc import Sequence

from mcp_server.kit import Character, Phrase, Table, glossary, msg, term
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.characters import signature_weapon
from mcp_server.rules.dungeon_world.characters.choosing import Candidate, Chooser, moves_to_pick
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Move, Spell
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.followers import companion, making
from mcp_server.rules.dungeon_world.magic import spellbook
from mcp_server.rules.dungeon_world.moves import durations
from mcp_server.rules.dungeon_world.sheet import HIGHEST_LEVEL, Casting, class_of, sheet_of

ADVANCED_FROM, MASTER_FROM = 2, 6
FIRST_SPELLS = 3


def learn(chooser: Chooser, move_id: str) -> None:
    table, character = chooser.table, chooser.character
    sheet = sheet_of(character)
    move = library.move(table, move_id, sheet.class_id)
    if move_id in sheet.moves:
        return
    if move.replaces in sheet.moves:
        sheet.moves.remove(move.replaces)
        sheet.outgrown.append(move.replaces)
        held = sheet.hold.get(move.replaces, 0)
        durations.set_hold(table, character, move.replaces, 0)
        durations.set_hold(table, character, move_id, held)
    sheet.moves.append(move_id)
    if move.casts:
        _begin_casting(chooser, move.casts)
    if move.keeps:
        _keep_options(chooser, move_id, move)
    for granted in move.grants:
        learn(chooser, granted)
    if move.learns:
        _learn_through(chooser, move_id, move)
    if move_id in companion.TRAINING_MOVES:
        _train_companion(chooser)


def learn_advanced_move(chooser: Chooser, level: int) -> None:
    table, character = chooser.table, chooser.character
    if own := class_of(table, character):
        ids = [*(own.master if level >= MASTER_FROM else ()), *own.advanced]
        ids += own.first_advance if level == ADVANCED_FROM else ()
        for key in chooser.take(_open_to(table, character, ids), msg("dw-ask-advanced-move", name=character)):
            learn(chooser, key)


def write_spell(chooser: Chooser, level: int) -> None:
    table, character, sheet = chooser.table, chooser.character, sheet_of(chooser.character)
    known = list(spellbook.known_spells(table, character, "wizard"))
    spells = _new_spells(table, "wizard", level - sheet.casting["wizard"].behind, known)
    sheet.spellbook += chooser.take(_favorites_first(chooser, spells), msg("dw-ask-spell", name=character))


def _open_to(table: Table, character: Character, ids: Sequence[str]) -> list[Candidate]:
    sheet = sheet_of(character)
    had = {*sheet.moves, *sheet.outgrown}
    moves = {key: library.move(table, key, sheet.class_id) for key in ids if key not in had}
    return moves_to_pick(
        {key: m for key, m in moves.items() if {m.requires, m.replaces} <= {None, *sheet.moves}}
    )


def _may_teach(table: Table, move: Move, class_id: str) -> bool:
    if move.learns_from or move.learns_among:
        return class_id in (move.learns_from, *move.learns_among)
    # A campaign begun without the later classes keeps its lists of options.
    is_later = class_id in library.LATER_CLASSES and class_id not in library.own(table).classes
    return table.settings.begun_under > 1 or not is_later


def _foreign_moves(table: Table, character: Character, move: Move) -> list[Candidate]:
    level = character.level - (0 if move.learns_from or move.learns_among else 1)
    ids = []
    for key, other in library.all_classes(table).items():
        if key != sheet_of(character).class_id and _may_teach(table, move, key):
            ids += [*other.starting, *(other.advanced if level >= ADVANCED_FROM else ())]
            ids += other.master if level >= MASTER_FROM else ()
    return _open_to(table, character, [key for key in ids if library.move(table, key).learns != "move"])


def _new_spells(table: Table, tradition: str | None, highest: int, known: Sequence[str]) -> dict[str, Spell]:
    return {
        key: spell
        for key, spell in library.spells(table).items()
        if key not in known
        and any(0 < level <= highest for name, level in spell.levels.items() if tradition in (None, name))
    }


def _favorites_first(chooser: Chooser, spells: dict[str, Spell]) -> list[Candidate]:
    own = class_of(chooser.table, chooser.character)
    return moves_to_pick({key: spells[key] for key in (own.spells if own else ()) if key in spells} | spells)


def _begin_casting(chooser: Chooser, tradition: str) -> None:
    table, character = chooser.table, chooser.character
    sheet = sheet_of(character)
    sheet.casting.setdefault(tradition, Casting(behind=character.level - 1))
    if tradition == "wizard" and not sheet.spellbook:
        spells = _favorites_first(chooser, _new_spells(table, tradition, 1, ()))
        sheet.spellbook = chooser.take(spells, msg("dw-ask-first-spells", name=character), FIRST_SPELLS)


def _train_companion(chooser: Chooser) -> None:
    animal = companion.of(chooser.table, chooser.character)
    if animal and (record := sheet_of(animal).companion):
        names, open_ones = glossary("dw_trainings"), making.open_traits(record, "trainings")
        candidates = [Candidate(term("dw_trainings", key), names[key]) for key in open_ones]
        record.traits["trainings"] += chooser.take(candidates, msg("dw-ask-training", name=animal))


def _ask_for(chooser: Chooser, move_id: str, move: Move) -> Phrase:
    return msg("dw-ask-pick-for-move", name=chooser.character, move=terms.of(move_id, move))


def _keep_options(chooser: Chooser, move_id: str, move: Move) -> None:
    table, character, home = chooser.table, chooser.character, move.keeps_of or move_id
    sheet = sheet_of(character)
    options, kept = library.move(table, home, sheet.class_id).options, sheet.picks.setdefault(home, [])
    left = [
        Candidate(terms.of(key, o), o.name, worded(o.text)) for key, o in options.items() if key not in kept
    ]
    filled_in = len(chooser.defaults)
    taken = chooser.take(left, _ask_for(chooser, move_id, move), move.keeps)
    if len(chooser.defaults) > filled_in:
        chooser.passed_over += [each.term for each in left if each.term.id not in taken]
    for key in taken:
        kept.append(key)
        for name in options[key].gear if chooser.equips else ():
            gear.give(table, character, name)
    if move_id == signature_weapon.MOVE and chooser.equips:
        signature_weapon.hand_out(table, character)
    signature_weapon.reforge(table, character)


def _learn_through(chooser: Chooser, move_id: str, move: Move) -> None:
    table, character, ask = chooser.table, chooser.character, _ask_for(chooser, move_id, move)
    sheet, own = sheet_of(character), class_of(table, character)
    if move.learns == "move":
        for key in chooser.take(_foreign_moves(table, character, move), ask):
            learn(chooser, key)
    elif move.learns == "race":
        for key in own.races.values() if own else ():
            learn(chooser, key)
    else:
        if move.learns == "spell":
            had = [key for each in sheet.casting for key in spellbook.known_spells(table, character, each)]
        else:
            alike = (other for other in sheet.moves if library.move(table, other).learns == move.learns)
            had = [key for other in alike for key in sheet.picks.get(other, ())]
        spells = _new_spells(table, move.learns_from, HIGHEST_LEVEL, had)
        sheet.picks[move_id] = chooser.take(moves_to_pick(spells), ask)
