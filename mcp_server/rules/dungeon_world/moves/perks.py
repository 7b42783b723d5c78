"""The standing effects of a character's moves, spells and conditions, and when they hold."""

from collections.abc import Collection, Iterable

from mcp_server.kit import Bonus, Character, Item, Table, Term, term
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Knack, Perk
from mcp_server.rules.dungeon_world.followers import companion
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.moves.situations import situation_id
from mcp_server.rules.dungeon_world.sheet import Rulings, move_ids, powers_of, sheet_of

COVER = {"cover": 1, "major_cover": 2}
READ_FROM_THE_SHEET = frozenset({"unarmored", "shifted", "prepared"})

Sourced = tuple[str, Perk]


def circumstances(table: Table, character: Character, told: Iterable[str] = ()) -> set[str]:
    """What the call tells, the character's conditions, and what the sheet shows."""
    sheet = sheet_of(character)
    named = {*told, *(situation_id(condition.name) for condition in character.conditions)}
    shown = {
        "unarmored": gear.worn_armor(table, character) <= 0,
        "prepared": any(casting.prepared for casting in sheet.casting.values()),
        "combat": table.scene.kind == "fight",
    }
    read = {name for name, holds in shown.items() if holds} | set(
        filter(None, handlers.circumstance(character))
    )
    return (named - READ_FROM_THE_SHEET) | read


def all_perks(table: Table, character: Character) -> list[Sourced]:
    sheet = sheet_of(character)
    powers = powers_of(table, character)
    moves = move_ids(table, character) if powers else sheet.moves
    found = list(library.perks(table, moves, sheet.class_id, sheet.picks)) if moves else []
    for key, item in powers:
        found += [(key, perk) for perk in item.perks]
    if companion.MOVE in sheet.picks:
        found = companion.with_its_perks(table, character, found)
    for condition in character.conditions:
        known = library.spells(table) if "caster" in condition.figures else library.conditions(table)
        if condition.name in known:
            found += [(condition.name, perk) for perk in known[condition.name].perks]
    return found


def holds(perk: Perk, move_id: str, situation: Collection[str]) -> bool:
    def is_so(tag: str) -> bool:
        return tag in situation or tag == move_id

    fits = (not perk.on or move_id in perk.on) and (not perk.when or any(map(is_so, perk.when)))
    return fits and not any(map(is_so, perk.unless))


def active(table: Table, character: Character, move_id: str = "", told: Iterable[str] = ()) -> list[Sourced]:
    found, is_conditional = [], False
    for key, perk in all_perks(table, character):
        if not perk.on or move_id in perk.on:
            found.append((key, perk))
            is_conditional |= bool(perk.when or perk.unless)
    if not is_conditional:
        return found
    situation = circumstances(table, character, told)
    return [(key, perk) for key, perk in found if holds(perk, move_id, situation)]


def wielded(
    table: Table, character: Character, weapon: Item | None, move_id: str, told: Collection[str]
) -> list[Sourced]:
    powers = library.powers(table, [weapon.name], sheet_of(character).class_id) if weapon else ()
    return [
        (key, perk)
        for key, item in powers
        for perk in item.wielded
        if holds(perk, move_id, circumstances(table, character, told))
    ]


def lent(table: Table, character: Character, move_id: str, told: Collection[str] = ()) -> list[Sourced]:
    """What companions' moves do for the whole party."""
    others = (other for other in table.players() if other.id != character.id and other.is_standing)
    return [
        (key, perk) for other in others for key, perk in active(table, other, move_id, told) if perk.party
    ]


def source(table: Table, key: str) -> Term:
    """What a perk comes from: content, or the situation that a move's own perk asks for."""
    if key.startswith(companion.SOURCE):
        return companion.source(key)
    return terms.source(table, key) or term("dw_situation", key)


def bonuses(table: Table, found: Iterable[Sourced]) -> list[Bonus]:
    return [Bonus(perk.bonus, source(table, key)) for key, perk in found if perk.bonus]


def has_knack(table: Table, character: Character, knack: Knack, told: Iterable[str] = ()) -> bool:
    return any(perk.knack == knack for _, perk in active(table, character, told=told))


def armor(table: Table, character: Character, told: Collection[str] = ()) -> int:
    own = gear.worn_armor(table, character)
    for _, perk in active(table, character, told=told):
        if perk.knack != "only_below_load" or gear.weight(character) < gear.load(table, character):
            own += perk.armor
    if not (told or character.conditions):
        return max(0, own)
    situation = {*told, *(situation_id(condition.name) for condition in character.conditions)}
    cover = max((value for name, value in COVER.items() if name in situation), default=0)
    return max(0, own + cover if table.numbers(Rulings).cover_stacks else max(own, cover))
