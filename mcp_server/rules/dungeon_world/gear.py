"""Gear from the catalogue, and what it weighs and wards off."""

from mcp_server.kit import Character, Item, Table, Vocabulary, fold, glossary, in_language, msg, words
from mcp_server.rules.common.counted_names import split_count
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.tags import MELEE_RANGES, is_shield, measure, measured, traits
from mcp_server.rules.dungeon_world import described_gear
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.sheet import RULES, Rulings, class_of, modifier, sheet_of

COINS_PER_WEIGHT = 100
BEARABLE_EXCESS = 2
_PORTIONS = Vocabulary("item", glossary("dw_portion"), ids_are_names=False)
_LAID_ASIDE = Vocabulary("condition", glossary("dw_laid_aside"), ids_are_names=False)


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


def full_armor(character: Character) -> int:
    """With everything put on."""
    if character.armor is not None:
        return character.armor
    return _armor_of(character.gear)


def _armor_of(items: list[Item]) -> int:
    suits, added = [], 0
    for item in measured(items, "armor", "+armor"):
        if measure(item, "armor"):
            suits.append(armor_value(item))
        else:
            added += armor_value(item)
    return max(suits, default=0) + added


def lays_aside(table: Table, condition: str) -> str | None:
    """What a condition of this name takes off: "armor" or "shield"."""
    part = _LAID_ASIDE.find(condition)
    return part if part and is_on(table, "common_sense") else None


def put_on_again(table: Table, character: Character, condition: str) -> bool:
    """Ends the condition under whichever of its names it was given. False if there is none such."""
    part = lays_aside(table, condition)
    ending = [each.name for each in character.conditions if part and lays_aside(table, each.name) == part]
    if ending == [condition]:
        return False  # The shared rule does that, and also ends a modifier that waits for it.
    for name in ending:
        character.end_condition(name)
    return bool(ending)


def _laid_aside(table: Table, character: Character) -> set[str]:
    return {part for each in character.conditions if (part := lays_aside(table, each.name))}


def worn(table: Table, character: Character) -> list[Item]:
    """The gear, less any armor or shield that is taken off."""
    if not (character.conditions and (off := _laid_aside(table, character))):
        return character.gear
    return [item for item in character.gear if _part_of(item) not in off]


def bears_a_shield(table: Table, character: Character) -> bool:
    return "shield" in map(_part_of, worn(table, character))


def _part_of(item: Item) -> str | None:
    if not (measure(item, "armor") or measure(item, "+armor")):
        return None
    if is_shield(item) or not {"shield", "schild"}.isdisjoint(words(item.name)):
        return "shield"
    return None if traits(item.tags).flags & MELEE_RANGES else "armor"


def worn_armor(table: Table, character: Character) -> int:
    full = full_armor(character)
    if not (character.conditions and (off := _laid_aside(table, character))):
        return full
    left = _armor_of(worn(table, character))
    # A figure that was set by hand stands for the armor, whatever the gear says.
    return min(full, left) if "armor" in off else max(0, full - _armor_of(character.gear) + left)
