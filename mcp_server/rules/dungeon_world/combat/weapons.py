"""What an item is as a weapon: how far it reaches, how good it is, and whether it is thrown."""

from mcp_server.caching import cached
from mcp_server.kit import (
    Character,
    Item,
    parse,
)
from mcp_server.rules.common.gear import supplies, tags
from mcp_server.rules.dungeon_world.moves.attempt import Attempt

SERVES = {
    "melee": {"hand": {"hand", "close"}, "close": {"hand", "close"}, "reach": {"close", "reach"}},
    "ranged": {"near": {"reach", "near"}, "far": {"reach", "near", "far"}},
}
"""For each range tag, the distances at which the weapon is of use."""
CONJURED = "conjured"
"""A weapon that each attack uses up a little, and that is never thrown away."""
BASES = frozenset({"sword", "axe", "hammer", "spear", "flail"})
OF_WEAPONS = BASES | {"weapon", "precise", "ignores_armor", "stun", "messy", "forceful"}


def reach_of(item: Item, attack: str) -> frozenset[str]:
    return _distances(tuple(item.tags), bool(item.range), bool(item.damage), attack)


@cached()
def _distances(written: tuple[str, ...], has_range: bool, has_damage: bool, attack: str) -> frozenset[str]:
    traits = tags.traits(written)
    flags = set(traits.flags)
    if CONJURED in flags and attack == "melee":
        # A touch, if nothing gives it more.
        return frozenset({"hand"}.union(*(served for tag, served in SERVES[attack].items() if tag in flags)))
    if not any(flags & set(ranges) for ranges in SERVES.values()):
        # Nothing says how far it reaches, so it serves at any distance of its kind.
        if traits.shoots or has_range or traits.is_thrown:
            flags.add("far")
        elif has_damage or flags & OF_WEAPONS or traits.numbers["damage"] or traits.numbers["piercing"]:
            flags |= {"hand", "reach"}
    return frozenset(
        distance for tag, served in SERVES[attack].items() if tag in flags for distance in served
    )


def is_for_throwing(item: Item) -> bool:
    return tags.traits(item.tags).is_thrown


def is_weapon(item: Item) -> bool:
    return any(reach_of(item, attack) for attack in SERVES)


def worth(item: Item) -> tuple[bool, float, int]:
    damage = tags.measure(item, "damage") + (float(parse(item.damage).mean) if item.damage else 0)
    return tags.has(item, "signature"), damage, tags.measure(item, "piercing")


def best_weapon(character: Character) -> Item | None:
    weapons = [item for item in character.gear if reach_of(item, "melee")]
    return max(weapons or list(filter(is_weapon, character.gear)), key=worth, default=None)


def is_thrown(attempt: Attempt) -> bool:
    weapon = attempt.weapon
    if weapon is None or attempt.move.attack != "ranged":
        return False
    return is_for_throwing(weapon) or bool(reach_of(weapon, "melee") and not reach_of(weapon, "ranged"))


def is_out_of_ammo(actor: Character, weapon: Item) -> bool:
    return supplies.ammo(actor) == 0 and not is_for_throwing(weapon) and not reach_of(weapon, "melee")
