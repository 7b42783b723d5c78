"""Studying a tome: days pass, Sanity goes, and the Mythos and its spells come."""

from mcp_server.kit import Advance, Character, Joined, Refusal, Secret, Table, Vocabulary, msg, public
from mcp_server.rules.common.pacing import ADVANCE
from mcp_server.rules.d20 import library
from mcp_server.rules.d20.arguments import RollD20
from mcp_server.rules.d20.combat import turns
from mcp_server.rules.d20.mythos import sanity
from mcp_server.rules.d20.sheet import numbers, sheet_of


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
    if title := own_title(command, library.tomes(table).names):
        _read_the_tables_own(table, command, reader, title)
    else:
        _study_a_listed(table, command, reader)


def own_title(command: RollD20, listed: Vocabulary) -> str | None:
    """The GM's name for a book or spell that is on no list, and is no slip for one that is."""
    name = command.name
    return (
        name if name and not (command.by_player or listed.matches(name) or listed.suggested(name)) else None
    )


def _require_leisure(table: Table, reader: Character) -> None:
    if objection := turns.hindrance(table, reader):
        table.overrule(objection)
    if table.scene.rules:
        raise Refusal(msg("d20-no-time-to-study"))


def _read_the_tables_own(table: Table, command: RollD20, reader: Character, title: str) -> None:
    _require_leisure(table, reader)
    loss = command.loss or numbers(table).own_lore_loss
    table.say(msg("d20-own-tome", tome=public(title), loss=public(loss)))
    table.conclude("done")
    sanity.lose(table, [reader], loss, mythos=True)
    sanity.set_mythos(reader, sheet_of(reader).mythos + 1)


def _study_a_listed(table: Table, command: RollD20, reader: Character) -> None:
    tomes, sheet, key = library.tomes(table), sheet_of(reader), _meant(table, command, reader)
    tome, title = tomes[key], tomes.term(key)
    _require_leisure(table, reader)
    if command.by_player:
        raise Refusal(msg("d20-time-is-for-the-gm"))
    table.conclude("done")
    if key in sheet.tomes:
        table.say(msg("d20-studied-already", name=reader, tome=title))
        return
    if table.odds_only:
        costs = {"days": public(tome.days), "sanity": public(tome.sanity), "mythos": public(tome.mythos)}
        table.say(msg("d20-study-would-cost", costs=msg("d20-tome-phrase", **costs)))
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
