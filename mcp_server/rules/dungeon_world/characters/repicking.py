"""Picks that are not a class's options at creation: gear among them, and a change of mind afterwards."""

from mcp_server.kit import Character, Handle, Item, Refusal, Table, Vocabulary, msg, public
from mcp_server.rules.common.gear.tags import has, measure
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.characters import signature_weapon
from mcp_server.rules.dungeon_world.characters.choosing import Chooser
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Choice
from mcp_server.rules.dungeon_world.followers import companion
from mcp_server.rules.dungeon_world.sheet import sheet_of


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
    for name in filter(None, map(str.strip, written.split(","))):
        found = [(key, pick) for key in homes if (pick := library.names("option", homes[key]).find(name))]
        if found:
            home, pick = found[0]
            _swap(table, hero, sheet.picks[home], pick, homes[home])
            changed.append(home)
        elif alignment := Vocabulary.of("dw_alignment").find(name):
            sheet.alignment = alignment
        else:
            known = [Handle(terms.of(*each)) for options in homes.values() for each in options.items()]
            known += [Handle(terms.alignment(key)) for key in Vocabulary.of("dw_alignment").ids]
            raise Refusal(msg("dw-no-open-choice", name=hero, pick=public(name), options=known))
    for home in dict.fromkeys(changed):
        now = [terms.of(key, homes[home][key]) for key in sheet.picks[home]]
        table.say(msg("dw-picks-now", name=hero, picks=hero.own(now)))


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
