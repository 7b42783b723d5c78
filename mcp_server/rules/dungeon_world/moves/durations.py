"""Hold, sustained spells and whatever else lasts until something ends it."""

from typing import Literal

from pydantic import Field

from mcp_server.kit import Character, Modifier, Stored, Table, msg
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.moves.arguments import HoldOptions
from mcp_server.rules.common.moves.modifiers import BATTLE, end_modifiers
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.sheet import Edge, Sustained, sheet_of

HOLDERS = "dungeon_world:holders"


class Holders(Stored):
    """Who has hold, so that a blow finds its defenders without loading every sheet."""

    ids: list[str] = Field(default_factory=list)


def holders(table: Table) -> list[Character]:
    return [table.by_id(key) for key in table.entity(HOLDERS, Holders).ids if table.exists(key)]


def set_hold(table: Table, character: Character, move_id: str, count: int) -> None:
    sheet, known = sheet_of(character), table.entity(HOLDERS, Holders)
    if count > 0:
        sheet.hold[move_id] = count
    elif sheet.hold.pop(move_id, None):
        if hold_gone := handlers.of(move_id).hold_gone:
            hold_gone(table, character)
        dismiss(table, character, move_id)
    if bool(sheet.hold) != (character.id in known.ids):
        known.ids = sorted(set(known.ids) ^ {character.id})


def change_hold(table: Table, character: Character, move_id: str, by: int) -> None:
    set_hold(table, character, move_id, sheet_of(character).hold.get(move_id, 0) + by)


def lapse_hold(table: Table, character: Character) -> None:
    sheet = sheet_of(character)
    if sheet.hold and table.options(HoldOptions).hold_expires:
        for move_id in list(sheet.hold):
            if not library.move(table, move_id, sheet.class_id).hold_lasts:
                set_hold(table, character, move_id, 0)


def rest(table: Table, character: Character) -> None:
    lapse_hold(table, character)
    handlers.rested(character)
    if character.modifiers and is_on(table, "common_sense"):
        character.modifiers = [each for each in character.modifiers if not _is_stale(table, each)]


def _is_stale(table: Table, modifier: Modifier) -> bool:
    """Answers about a situation that is over, or an edge against someone who is gone."""
    if modifier.target:
        return not table.exists(modifier.target) or table.by_id(modifier.target).status == "dead"
    return modifier.source == "discern_realities"


def end_battle(table: Table, character: Character) -> None:
    sheet = sheet_of(character)
    for item in sheet.thrown:
        supplies.stow(character, item, with_opened=True)
    if sheet.thrown:
        table.say(msg("dw-picks-up-thrown", name=character))
    sheet.thrown, sheet.spent = [], []
    character.end_condition("staggered")
    end_modifiers(character, BATTLE)
    end_cast_spells(table, character, "battle")


def dismiss(table: Table, caster: Character, spell_id: str) -> Sustained | None:
    sheet = sheet_of(caster)
    found = next((each for each in sheet.sustained if each.spell == spell_id), None)
    if found:
        sheet.sustained.remove(found)
        for bearer in map(table.by_id, filter(table.exists, found.bearers)):
            bearer.end_condition(spell_id)
            end_modifiers(bearer, [spell_id])
            if sheet_of(bearer).serves == spell_id and bearer.is_standing:
                bearer.status = "out"
        end_modifiers(caster, [spell_id])
        set_hold(table, caster, spell_id, 0)
    return found


def end_cast_spells(table: Table, caster: Character, event: str) -> None:
    for sustained in list(sheet_of(caster).sustained):
        if event in library.spells(table)[sustained.spell].ends:
            dismiss(table, caster, sustained.spell)


def caster_of(table: Table, bearer: Character, spell_id: str) -> Character | None:
    condition = bearer.condition(spell_id)
    caster_id = str(condition.figures.get("caster", "")) if condition else ""
    return table.by_id(caster_id) if table.exists(caster_id) else None


def lift(table: Table, bearer: Character, spell_id: str) -> None:
    """End a spell for one bearer; it goes on for any others."""
    caster = caster_of(table, bearer, spell_id)
    bearer.end_condition(spell_id)
    for sustained in list(sheet_of(caster).sustained) if caster else ():
        if caster and sustained.spell == spell_id and bearer.id in sustained.bearers:
            sustained.bearers.remove(bearer.id)
            if not sustained.bearers:
                sheet_of(caster).sustained.sort(key=lambda each: each.spell != spell_id or bool(each.bearers))
                dismiss(table, caster, spell_id)


def borne_spells(bearer: Character) -> list[str]:
    return [condition.name for condition in bearer.conditions if "caster" in condition.figures]


def end_borne_spells(table: Table, bearer: Character, event: str) -> None:
    for name in borne_spells(bearer):
        if event in library.spells(table)[name].ends:
            lift(table, bearer, name)


def add_edge(
    character: Character,
    kind: Literal["damage", "armor", "aid"],
    amount: str,
    source: str,
    target: str | None = None,
) -> None:
    """One move's forward does not stack with itself."""
    sheet = sheet_of(character)
    sheet.edges = [e for e in sheet.edges if (e.kind, e.source, e.target) != (kind, source, target)]
    sheet.edges.append(Edge(kind=kind, amount=amount, source=source, target=target))
