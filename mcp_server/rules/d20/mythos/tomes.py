"""Studying a tome: days pass, Sanity goes, and the Mythos and its spells come."""

from mcp_server.kit import Advance, Character, Joined, Refusal, Secret, Table, msg, public
from mcp_server.rules.common.pacing import ADVANCE
from mcp_server.rules.d20 import library
from mcp_server.rules.d20.arguments import RollD20
from mcp_server.rules.d20.combat import turns
from mcp_server.rules.d20.mythos import sanity
from mcp_server.rules.d20.sheet import sheet_of


def unread(table: Table, reader: Character) -> list[str]:
    """Of the tomes that the reader carries."""
    carried = (library.tomes(table).find(item.name) for item in reader.gear)
    return [key for key in dict.fromkeys(carried) if key and key not in sheet_of(reader).tomes]


def _meant(table: Table, command: RollD20, reader: Character) -> str:
    names, name = library.tomes(table).names, command.name or command.weapon or command.target
    keys = names.matches(name) if name else unread(table, reader)
    if len(keys) != 1:
        raise Refusal(Joined([msg("d20-name-the-tome"), Secret(msg("d20-where-tomes-are"))], " "))
    return keys[0]


def study(table: Table, command: RollD20, reader: Character) -> None:
    tomes, sheet, key = library.tomes(table), sheet_of(reader), _meant(table, command, reader)
    tome, title = tomes[key], tomes.term(key)
    if objection := turns.hindrance(table, reader):
        table.overrule(objection)
    if table.scene.rules:
        raise Refusal(msg("d20-no-time-to-study"))
    if command.by_player:
        raise Refusal(msg("d20-time-is-for-the-gm"))
    table.conclude("done")
    if key in sheet.tomes:
        table.say(msg("d20-studied-already", name=reader, tome=title))
        return
    began = table.scene.clock
    ADVANCE.rule(table, Advance(days=tome.days))
    if reader.status == "dead" or table.scene.clock == began:
        return
    table.say(msg("d20-studies", name=reader, tome=title, days=public(tome.days)))
    sanity.lose(table, [reader], tome.sanity, mythos=True)
    sanity.set_mythos(reader, sheet.mythos + tome.mythos)
    sheet.tomes.append(key)
    taught = dict.fromkeys(map(library.spells(table).find, tome.spells))
    if learnt := [spell for spell in taught if spell and spell not in sheet.spells]:
        sheet.spells += learnt
        names = [library.spells(table).term(spell) for spell in learnt]
        table.say(msg("d20-learns-spells", name=reader, spells=reader.own(names)))
