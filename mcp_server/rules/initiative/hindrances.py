"""What conditions and wounded limbs do to a figure's checks and speed, in a fight or a run."""

from mcp_server.kit import Bonus, Character, Phrase, Table, fold, msg
from mcp_server.rules.common.fights import conditions, fitness
from mcp_server.rules.common.fights.conditions import GRAPPLED, GRAPPLING, PRONE, SIDES
from mcp_server.rules.initiative import names
from mcp_server.rules.initiative.rulings import rulings

SKILL = "skill"
"""The tag by which other games' conditions, such as a head wound, reach a check."""

_FIGHTING = ("attack", *names.DEFENCES)
_FOOTWORK = ("dodge", "athletics", "agility")
_LEFT_HANDED = frozenset({"lefthanded", "linkshander"})


def is_wrestling(character: Character) -> bool:
    return not conditions.borne(character).isdisjoint((GRAPPLED, GRAPPLING))


def is_helpless(character: Character) -> bool:
    return not fitness.can_act(character)


def edges(table: Table, character: Character, value: str) -> list[tuple[int, str]]:
    if not character.conditions or value not in _FIGHTING:
        return []
    borne, dice = conditions.borne(character), rulings(table).dice
    return [(-dice.prone * (PRONE in borne), "prone"), (-dice.grappled * (GRAPPLED in borne), "grappled")]


def bonuses(table: Table, character: Character, value: str) -> list[Bonus]:
    """In points, as the called shots that cause them count."""
    if not character.conditions:
        return []
    points = rulings(table).limbs
    if value in _FOOTWORK:
        return [Bonus(-points.get(fitness.limb(character, "foot"), 0), names.cause("foot"))]
    if value not in _FIGHTING:
        return []
    shield_side, weapon_side = SIDES if _LEFT_HANDED.isdisjoint(map(fold, character.tags)) else SIDES[::-1]
    hand = fitness.limb(character, "hand", shield_side if value == "block" else weapon_side)
    return [Bonus(-points.get(hand, 0), names.cause("hand"))]


def tags(character: Character, value: str) -> tuple[str, ...]:
    is_reached = value in names.SKILLS and any(SKILL in each.on for each in character.conditions)
    return (SKILL,) if is_reached else ()


def slowed(table: Table, character: Character, speed: int) -> int:
    if not character.conditions:
        return speed
    most = rulings(table).speeds
    lying = most.get("prone", speed) if conditions.has(character, PRONE) else speed
    return min(speed, lying, most.get(fitness.limb(character, "foot"), speed))


def why_not_move(character: Character) -> Phrase | None:
    return msg("ini-is-held", name=character) if conditions.has(character, GRAPPLED) else None


def why_not_go_all_out(character: Character) -> Phrase | None:
    if conditions.has(character, PRONE):
        return msg("ini-is-prone", name=character)
    return why_not_move(character) or fitness.why_not_run(character)


def leave_the_spot(table: Table, character: Character) -> None:
    """Whoever moves gives up cover, a hold, a ward and a guard."""
    conditions.stop_shielding(table, character)
    if conditions.has(character, GRAPPLING):
        conditions.release(table, character)
    for key in (conditions.IN_COVER, conditions.SHIELDED):
        conditions.end(character, key)
