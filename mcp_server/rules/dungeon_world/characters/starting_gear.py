"""The class's kit, and what becomes of it on a new sheet that names gear of its own."""

from mcp_server.kit import Character, Item, Table, msg, words
from mcp_server.rules.common.gear.tags import has, measure
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.characters import signature_weapon
from mcp_server.rules.dungeon_world.combat.weapons import BASES, is_for_throwing, reach_of
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.format import CharacterClass
from mcp_server.rules.dungeon_world.sheet import sheet_of

_CALLED = ("called", "named", "namens", "genannt")


def hand_out(table: Table, hero: Character, own: CharacterClass) -> None:
    """But for what the hero has already: the same item, or one for the same use."""
    listed = [library.gear_named(table, item.name) for item in hero.gear]
    uses = set(filter(None, map(_use_of, hero.gear))) - {"shield"}  # A helmet adds armor too.
    if any(_use_of(item) == "melee" and has(item, "two_handed") for item in hero.gear):
        uses.add("shield")  # No hand is free for it.
    if hero.gear:
        table.advise(msg("dw-kit-kept", name=hero))
    for written in own.gear:
        name = gear.counted(written)[1]
        entry = library.gear_named(table, name)
        if name == signature_weapon.ITEM:
            signature_weapon.hand_out(table, hero)
        elif not (entry and (entry in listed or _use_of(Item(name=name, tags=list(entry.tags))) in uses)):
            gear.give(table, hero, written)


def _use_of(item: Item) -> str | None:
    if measure(item, "armor"):
        return "armor"
    if measure(item, "+armor") and not reach_of(item, "melee"):
        return "shield"
    if reach_of(item, "melee"):
        return "melee"
    return "shooting" if reach_of(item, "ranged") and not is_for_throwing(item) else None


def mark_signature(hero: Character) -> list[str]:
    """Makes the first weapon that can be one the signature weapon, and gives the picks that describe it."""
    for item in [each for each in hero.gear if has(each, "signature")] or hero.gear:
        if item.count == 1 and (bases := [base for base in sorted(BASES) if has(item, base)]):
            item.tags = list(dict.fromkeys([*item.tags, "signature"]))
            return [*bases, *(each for each in ("hand", "close", "reach") if has(item, each))]
    # The catalogue has no plain hammer.
    for item in hero.gear:
        base, *rest = words(item.name)
        if base in BASES and not item.tags and item.count == 1 and (not rest or rest[0] in _CALLED):
            item.tags = [base, "close", "signature"]
            return [base, "close"]
    return []


def picks_among_gear(table: Table, hero: Character, own: CharacterClass) -> list[str]:
    """A thief's "goldenroot poison" is the pick, which then brings its doses."""
    for move in library.moves(table, own.starting, sheet_of(hero).class_id).values():
        for key, option in move.options.items():
            names = [set(words(name)) for name in option.name if option.gear]
            for item in hero.gear:
                if item.count == 1 and any(
                    name == set(words(item.name)) - {"poison", "gift"} for name in names
                ):
                    hero.gear.remove(item)
                    return [key]
    return []
