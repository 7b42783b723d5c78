"""Gear from the catalogue, and what it weighs and wards off."""

from mcp_server.kit import Character, Item, Table, Vocabulary, fold, glossary, in_language, msg
from mcp_server.rules.common.counted_names import split_count
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.tags import measure
from mcp_server.rules.dungeon_world import described_gear
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.sheet import RULES, Rulings, class_of, modifier, sheet_of

COINS_PER_WEIGHT = 100
BEARABLE_EXCESS = 2
_PORTIONS = Vocabulary("item", glossary("dw_portion"), ids_are_names=False)


def counted(written: str) -> tuple[int, str]:
    count, name = split_count(written)
    return count or 1, name


def is_a_portion(name: str) -> bool:
    """ "5 rations" are five meals, but "5 dungeon rations" five packs."""
    return _PORTIONS.find(name) is not None


def says_signature(tag: str) -> bool:
    """In German, as a sheet shows the tag."""
    return fold(tag) == fold(glossary("gear_label")["signature"][1])


def give(table: Table, character: Character, written: str) -> None:
    """Add a catalogue item, or any other by its bare name: "rope", "3 antitoxin"."""
    count, name = counted(written)
    item = Item(name=name, count=count)
    if entry := library.gear_named(table, name):
        item.name, item.tags = in_language(entry.name, table.settings.language) or name, list(entry.tags)
    elif is_on(table, "common_sense"):
        described_gear.complete(table, item)
    supplies.stow(character, item, with_opened=True)


def weight(character: Character) -> int:
    carried = (item for item in character.gear if item.figures.get("ammo") != 0)
    goods = sum(max(0, measure(item, "weight")) * item.count for item in carried)
    return goods + sheet_of(character).coins // COINS_PER_WEIGHT


def load(table: Table, character: Character) -> int:
    rulings, own_class = table.numbers(Rulings), class_of(table, character)
    weakened = rulings.weak_lowers_load and character.condition("weak") is not None
    base = own_class.load if own_class else rulings.classless_load
    return base + sheet_of(character).extra_load + modifier(character, "str") - weakened


def tell_of_overload(table: Table, character: Character) -> None:
    """When it comes about, rather than at the next roll."""
    if (
        character.is_pc
        and character.rules == RULES
        and (excess := weight(character) - load(table, character)) > 0
    ):
        carried, limit = character.own(weight(character)), character.own(load(table, character))
        too_much = character.own(excess > BEARABLE_EXCESS)
        table.say(msg("dw-past-load", name=character, weight=carried, load=limit, too_much=too_much))


def armor_value(item: Item) -> int:
    value = measure(item, "armor") + measure(item, "+armor")
    return max(0, value - int(item.figures.get("dented", 0))) if value > 0 else value


def worn_armor(character: Character) -> int:
    if character.armor is not None:
        return character.armor
    suits = [armor_value(item) for item in character.gear if measure(item, "armor")]
    return max(suits, default=0) + sum(armor_value(i) for i in character.gear if not measure(i, "armor"))
