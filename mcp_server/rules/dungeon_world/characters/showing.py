"""A Dungeon World sheet as results show it."""

from collections.abc import Iterable, Iterator

from mcp_server.kit import Character, Fields, Handle, Joined, Phrase, Table, Term, term
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.tags import measure, measured
from mcp_server.rules.common.sheets import without_empties
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.characters.level_up import xp_needed
from mcp_server.rules.dungeon_world.combat.damage import base_damage
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.followers import showing as followers
from mcp_server.rules.dungeon_world.moves import perks
from mcp_server.rules.dungeon_world.sheet import RULES, Edge, class_of, moves_of, sheet_of

NEVER_NAMED = {"healing", "healing_another", "ranged"}
"""Situations that follow from the move itself."""


def vitals(table: Table, character: Character) -> Fields:
    if character.rules != RULES and RULES not in character.blocks:
        return {}
    sheet = sheet_of(character)
    hold = [_composed([terms.move(table, key), str(count)], " ") for key, count in sheet.hold.items()]
    fields: Fields = {
        "hold": _composed(hold, ", "),
        "coins": sheet.coins + character.coins or None,
        "preparation": sheet.preparation or None,
        "forward": [_edge(table, edge) for edge in sheet.edges],
        "prepared": [terms.move(table, key) for key in sheet.ready_spells],
        "ongoing_spells": [terms.move(table, each.spell) for each in sheet.sustained],
        "contingent": sheet.contingent and terms.move(table, sheet.contingent),
        "bond_count": len(sheet.bonds) or None,
    }
    if sheet.hireling or sheet.companion:
        fields |= followers.vitals(table, character)
    if character.rules == RULES:
        food = supplies.food(character)
        packs = measured(character.gear, "uses")
        counted = (item for item in packs if measure(item, "uses") > 1 and not supplies.is_food(item))
        fields |= {
            "armor": perks.armor(table, character),
            "ammo": supplies.ammo(character),
            "rations": sum(supplies.left(item, "uses") for item in food) or None,
            "uses": [f"{item.name} {supplies.left(item, 'uses')}" for item in counted],
        }
    return without_empties(fields)


def describe(table: Table, character: Character) -> Fields:
    if character.rules != RULES and RULES not in character.blocks:
        return {}
    sheet, moves = sheet_of(character), moves_of(table, character)
    fields: Fields = {
        "class": sheet.class_id and terms.character_class(table, sheet.class_id),
        "race": sheet.race and terms.race(sheet.race),
        "alignment": _alignment(table, character),
        "hold": [{"move": terms.move(table, key), "count": count} for key, count in sheet.hold.items()],
        "moves": [terms.of(key, move) for key, move in moves.items() if not move.is_reminder]
        or sheet.monster_moves,
        "reminders": [
            Joined([Handle(terms.of(key, move)), terms.gist(move)], ": ")
            for key, move in moves.items()
            if move.is_reminder
        ],
        "picks": list(_picks(table, character)),
        "situations": situations(table, character),
        "bonds": sheet.bonds,
        "spellbook": [terms.move(table, key) for key in sheet.spellbook],
        "advances_owed": sheet.advances_owed or None,
        "studied": sheet.studied,
        "sworn_foe": table.roster.names.get(sheet.sworn_foe or ""),
        "thrown": [item.name for item in sheet.thrown],
        "attack": _composed([sheet.attack, *map(terms.tag, sheet.attack_tags)], ", "),
        "instinct": sheet.instinct,
        "qualities": sheet.qualities,
        "tags": _monster_tags(character),
        **followers.describe(character),
    }
    if character.rules == RULES and character.is_pc:
        fields |= {
            "damage": str(base_damage(table, character, None)),
            "weight": gear.weight(character),
            "load": gear.load(table, character),
            "xp_needed": xp_needed(character),
        }
    return without_empties(fields) | ({"bond_count": None} if sheet.bonds else {})


def situations(table: Table, character: Character) -> list[Term]:
    """Those that a call must name for a move of this sheet to count."""
    awaited = {tag for _, perk in perks.all_perks(table, character) for tag in perk.when}
    return list(map(terms.situation, sorted(awaited - perks.READ_FROM_THE_SHEET - NEVER_NAMED)))


def _composed(parts: Iterable[Term | str | None], separator: str) -> Term | None:
    """One value of several parts: their ids in a structured result, and their names in text."""
    given = [part for part in parts if part]
    ids = separator.join(part if isinstance(part, str) else part.id for part in given)
    return Term(ids, called=Joined(given, separator)) if given else None


def _edge(table: Table, edge: Edge) -> Term | None:
    target = table.roster.names.get(edge.target or "")
    return _composed([f"+{edge.amount}", term("dw_edge", edge.kind), target], " ")


def _alignment(table: Table, character: Character) -> Phrase | None:
    key, own = sheet_of(character).alignment, class_of(table, character)
    if key and own and (creed := own.alignments.get(key)):
        return Joined([Handle(terms.alignment(key)), worded(creed)], ": ")
    return key and terms.alignment(key)


def _picks(table: Table, character: Character) -> Iterator[Term]:
    """Each is an option of its move, or a spell."""
    sheet = sheet_of(character)
    for move_id, picks in sheet.picks.items():
        options = library.move(table, move_id, sheet.class_id).options
        yield from (terms.of(key, options.get(key) or library.find_move(table, key)) for key in picks)


def _monster_tags(character: Character) -> list[Term]:
    if not character.tags:
        return []
    from mcp_server.rules.dungeon_world.monsters.tags import tag_term

    return list(map(tag_term, character.tags))
