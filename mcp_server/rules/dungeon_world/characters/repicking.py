"""Picks that are not a class's options at creation: gear among them, and a change of mind afterwards."""

from mcp_server.kit import Character, Handle, Item, Refusal, Table, Vocabulary, msg, public
from mcp_server.rules.common.gear.tags import has, measure
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.characters import signature_weapon
from mcp_server.rules.dungeon_world.characters.choosing import Chooser, one_by_one
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Choice
from mcp_server.rules.dungeon_world.followers import companion
from mcp_server.rules.dungeon_world.magic import spellbook
from mcp_server.rules.dungeon_world.sheet import moves_of, sheet_of


def take_gear(chooser: Chooser) -> None:
    """Gear that is left among the picks joins the kit. A suit of armor takes the place of the kit's."""
    table, hero = chooser.table, chooser.character
    for written in list(chooser.named):
        if entry := library.gear_named(table, gear.counted(written)[1]):
            chooser.named.remove(written)
            if any(library.gear_named(table, item.name) == entry for item in hero.gear):
                continue
            if measure(Item(name=written, tags=list(entry.tags)), "armor"):
                hero.gear = [item for item in hero.gear if not measure(item, "armor")]
            gear.give(table, hero, written)


def change(table: Table, hero: Character, written: str) -> None:
    """Each pick takes the place of the oldest that was made for the same move."""
    sheet = sheet_of(hero)
    homes = {
        key: library.move(table, key, sheet.class_id).options
        for key, kept in sheet.picks.items()
        if kept and not (key == companion.MOVE and companion.of(table, hero))
    }
    changed: list[str] = []
    names, spells = (
        one_by_one(table, list(filter(None, map(str.strip, written.split(","))))),
        library.names("spell", library.spells(table)),
    )
    wanted = list(filter(None, map(spells.find, names)))
    for name in names:
        found = [(key, pick) for key in homes if (pick := library.names("option", homes[key]).find(name))]
        if found:
            home, pick = found[0]
            _swap(table, hero, sheet.picks[home], pick, homes[home])
            changed.append(home)
        elif alignment := Vocabulary.of("dw_alignment").find(name):
            sheet.alignment = alignment
        elif (spell := spells.find(name)) and _take_spell(table, hero, spell, wanted):
            continue
        elif not sheet.race or Vocabulary.of("dw_race").find(name) != sheet.race:
            known = [Handle(terms.of(*each)) for options in homes.values() for each in options.items()]
            known += [Handle(terms.alignment(key)) for key in Vocabulary.of("dw_alignment").ids]
            raise Refusal(msg("dw-no-open-choice", name=hero, pick=public(name), options=known))
    for home in dict.fromkeys(changed):
        now = [terms.of(key, homes[home][key]) for key in sheet.picks[home]]
        table.say(msg("dw-picks-now", name=hero, picks=hero.own(now)))
    if signature_weapon.MOVE in changed and not any(has(item, "signature") for item in hero.gear):
        table.advise(msg("dw-no-signature-weapon", name=hero))


def _take_spell(table: Table, hero: Character, spell: str, wanted: list[str]) -> bool:
    """In place of the last one of its level that is not wanted, in the spellbook or among those borrowed."""
    sheet, spells = sheet_of(hero), library.spells(table)
    homes: list[tuple[str | None, list[str]]] = [("wizard", sheet.spellbook)]
    homes += [
        (move.learns_from, sheet.picks.get(key, []))
        for key, move in moves_of(table, hero).items()
        if move.learns == "spell"
    ]
    if spell in sheet.ready_spells or any(spell in kept for _, kept in homes):
        return True
    if any(spell in spellbook.known_spells(table, hero, each) for each in sheet.casting):
        raise Refusal(
            msg("dw-spells-are-prepared", move=public(spellbook.PREPARING_MOVES[next(iter(sheet.casting))]))
        )
    for tradition, kept in homes:
        level = spells[spell].levels.get(tradition or "")
        alike = [
            key for key in kept if key not in wanted and spells[key].levels.get(tradition or "") == level
        ]
        if level and alike:
            old = alike[-1]
            for listed in (
                kept,
                *(part for each in sheet.casting.values() for part in (each.prepared, each.forgotten)),
            ):
                listed[:] = [spell if key == old else key for key in listed]
            gained, lost = (hero.own(terms.move(table, key)) for key in (spell, old))
            table.say(msg("dw-spell-swapped", name=hero, new=gained, old=lost))
            return True
    return False


def _swap(table: Table, hero: Character, kept: list[str], pick: str, options: dict[str, Choice]) -> None:
    old = kept.pop(kept.index(pick) if pick in kept else 0)
    kept.append(pick)
    if old == pick:
        return
    brought = list(
        filter(None, (library.gear_named(table, gear.counted(name)[1]) for name in options[old].gear))
    )
    returned = [item for item in hero.gear if library.gear_named(table, item.name) in brought]
    hero.gear = [item for item in hero.gear if item not in returned]
    for name in options[pick].gear if returned else ():
        gear.give(table, hero, name)
    for weapon in (item for item in hero.gear if has(item, "signature")):
        weapon.tags = [tag for tag in weapon.tags if tag not in options[old].tags]
    signature_weapon.reforge(table, hero)
