"""What `update_character` does under these rules."""

from collections.abc import Sequence

from mcp_server.kit import Character, Item, Refusal, Table, Vocabulary, adjusted, fold, msg, parse, public
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.coins import MOST_COINS, coins_of, set_coins
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.arguments import UpdateAdventurer
from mcp_server.rules.dungeon_world.characters import learning, repicking
from mcp_server.rules.dungeon_world.characters.choosing import Chooser
from mcp_server.rules.dungeon_world.combat.weapons import is_weapon
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.format import Move
from mcp_server.rules.dungeon_world.followers import editing as follower_edits
from mcp_server.rules.dungeon_world.followers import making
from mcp_server.rules.dungeon_world.magic.spellbook import PREPARING_MOVES
from mcp_server.rules.dungeon_world.moves import durations, handlers
from mcp_server.rules.dungeon_world.sheet import RULES, conditions, debilities, moves_of, score, sheet_of

MOST_BONDS = 40
LONGEST_LINE = 200
LONGEST_NAME = 80
_SPELLBOOK = ("spellbook", "zauberbuch")
_PREPARED = ("prepared", "vorbereitet")

FIELDS = Vocabulary.of("dw_settable", "field")
settable: Sequence[str] = FIELDS.ids


def update(table: Table, character: Character, command: UpdateAdventurer) -> None:
    bonds = sheet_of(character).bonds
    bonds += command.bonds
    if len(bonds) > MOST_BONDS:
        raise Refusal(msg("dw-too-many-bonds", limit=public(MOST_BONDS)))
    if character.leader and command.set:
        making.take_tags(table, character)
    if command.use_on and not command.use:
        raise Refusal(msg("dw-use-on-needs-use"))
    if any(conditions(table).find(entry.name) in debilities(table) for entry in command.add_conditions):
        handlers.debilitated(table, character)
    laid_aside = {entry.name: gear.lays_aside(table, entry.name) for entry in command.add_conditions}
    if "armor" in laid_aside.values() and gear.bears_a_shield(table, character):
        table.advise(msg("dw-shield-still-counts", name=character))
    if any(not (part or conditions(table).find(name)) for name, part in laid_aside.items()):
        table.advise(msg("dw-states-need-no-call"))
    if command.add_gear or command.set or command.add_conditions:
        gear.tell_of_overload(table, character)


def set_field(table: Table, character: Character, written: str, value: str) -> bool:
    sheet, name = sheet_of(character), FIELDS.find(written)
    if follower_edits.set_field(table, character, written, value):
        return True
    is_ours = character.rules == RULES
    if is_ours and sheet.class_id and STATS.find(written) == "con":
        change = adjusted(score(character, "con"), value, "con", 1, 100) - score(character, "con")
        character.scores["con"] += change
        character.max_hp = max(1, character.max_hp + change)
        character.hp = min(character.max_hp, max(1, character.hp + change)) if character.hp else 0
    elif is_ours and fold(written) in ("armor", "armour", "rustung"):
        character.armor = adjusted(gear.full_armor(character), value, "armor", 0, 100)
    elif is_ours and fold(written) in ("damage", "schaden"):
        parse(value)
        character.damage, sheet.attack, sheet.attack_tags, sheet.harmless = value, "", [], False
    elif name == "coins":
        set_coins(table, character, adjusted(coins_of(table, character), value, name, 0, MOST_COINS))
    elif name == "load" and is_ours:
        load = gear.load(table, character)
        sheet.extra_load += adjusted(load, value, name, 0, 1000) - load
    elif name == "preparation":
        sheet.preparation = adjusted(sheet.preparation, value, name, 0, 100)
    elif name == "alignment":
        sheet.alignment = Vocabulary.of("dw_alignment").find(value) or value[:LONGEST_LINE]
    elif name == "bonds" and is_on(table, "common_sense"):
        sheet.bonds.append(value[:LONGEST_LINE])
    elif name == "instinct":
        sheet.instinct = value[:LONGEST_LINE]
    elif name in ("ammo", "rations") and is_ours:
        _set_supply(table, character, name, value)
    elif name == "learn":
        _learn(table, character, value)
    elif (name == "picks" and sheet.class_id) or (fold(written) in _SPELLBOOK and sheet.spellbook):
        repicking.change(table, character, value)
    elif fold(written) in _PREPARED and (
        moves := [m for k, m in PREPARING_MOVES.items() if k in sheet.casting]
    ):
        raise Refusal(msg("dw-spells-are-prepared", move=public(moves[0])))
    else:
        return is_ours and _name_weapon(table, character, written, value)
    return True


def _name_weapon(table: Table, character: Character, old: str, new: str) -> bool:
    """Not a magic one, whose powers go by its name."""
    if not (character.carried().find(old) and new[:1].isalpha()):
        return False
    weapon = character.item(old)
    if not is_weapon(weapon) or library.powers(table, [weapon.name], sheet_of(character).class_id):
        return False
    weapon.name = new[:LONGEST_NAME]
    return True


def _set_supply(table: Table, character: Character, name: str, value: str) -> None:
    supply: supplies.Supply = "ammo" if name == "ammo" else "uses"
    bundle = "bundle_of_arrows" if name == "ammo" else "dungeon_rations"

    def stock() -> list[Item]:
        items = character.gear if name == "ammo" else supplies.food(character)
        return [item for item in items if supplies.left(item, supply) > 0]

    def total() -> int:
        return sum(supplies.left(item, supply) for item in stock())

    wanted = adjusted(total(), value, name, 0, 1000)
    for _ in range(wanted):
        if total() < wanted:
            gear.give(table, character, bundle)
    while total() > wanted:
        supplies.expend(character, stock()[0], supply)


def _learn(table: Table, character: Character, value: str) -> None:
    """A move outside the usual advancement, with any picks after it: "improved_weapon, sharp"."""
    name, *picks = (part.strip() for part in value.split(","))
    sheet = sheet_of(character)
    if not character.is_pc:
        sheet.monster_moves = [*sheet.monster_moves, value[:LONGEST_LINE]][-MOST_BONDS:]
    elif "wizard" in sheet.casting and (spell := library.names("spell", library.spells(table)).find(name)):
        sheet.spellbook = list(dict.fromkeys([*sheet.spellbook, spell]))
    else:
        move_id = library.names("move", library.all_moves(table)).resolve(name)
        table.overrule(msg("dw-moves-come-with-levels"))
        chooser = Chooser(table, character, picks, asks=False)
        learning.learn(chooser, move_id)
        chooser.check_all_taken()


def end_effect(table: Table, character: Character, name: str) -> bool:
    sheet = sheet_of(character)
    if any(handlers.ended(table, character, name)) or gear.put_on_again(table, character, name):
        return True
    ids = [
        *(each.spell for each in sheet.sustained),
        *durations.borne_spells(character),
        *sheet.hold,
        *(edge.source for edge in sheet.edges),
    ]
    known = library.spells(table) | library.common_moves(table) | moves_of(table, character) if ids else {}
    key = library.names("effect", {key: known.get(key, Move()) for key in ids}).find(name)
    if key:
        if not durations.dismiss(table, character, key):
            durations.lift(table, character, key)
        durations.set_hold(table, character, key, 0)
        sheet.edges = [edge for edge in sheet.edges if edge.source != key]
    elif bond := next((bond for bond in sheet.bonds if fold(bond) == fold(name)), None):
        sheet.bonds.remove(bond)
    else:
        return False
    return True


def forget(table: Table, character: Character) -> None:
    """Before a character is deleted, end the spells that they sustain or bear."""
    for sustained in list(sheet_of(character).sustained):
        durations.dismiss(table, character, sustained.spell)
    for name in durations.borne_spells(character):
        durations.lift(table, character, name)
