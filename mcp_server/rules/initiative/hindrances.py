"""What conditions and wounded limbs do to a figure's checks and speed, in a fight or a run."""

from mcp_server.caching import cached
from mcp_server.kit import Bonus, Character, Condition, Phrase, Table, Vocabulary, msg, term
from mcp_server.rules.common.fights import conditions, fitness, options
from mcp_server.rules.common.fights.conditions import GRAPPLED, GRAPPLING, PRONE, SIDES
from mcp_server.rules.initiative import carrying, names, tags
from mcp_server.rules.initiative.rulings import rulings

SKILL = "skill"
"""The tag by which other games' conditions, such as a head wound, reach a check."""

_FIGHTING = ("attack", *names.DEFENCES)
_FOOTWORK = ("dodge", "athletics", "agility")
_BODILY = (*_FIGHTING, "athletics", "agility", "toughness")
_EVERYDAY = Vocabulary.of("ini_hindrance", "condition")
_HINDERED_BY = {
    "blinded": (*_FIGHTING, "agility"),
    "exhausted": _BODILY,
    "dazed": (*_FIGHTING, *names.SKILLS),
    "frightened": ("attack", "wits"),
    "entangled": (*_FIGHTING, "athletics", "agility"),
    "lame": _FOOTWORK,
    "carrying": (*_FIGHTING, "athletics", "agility"),
}


def is_wrestling(character: Character) -> bool:
    return not conditions.borne(character).isdisjoint((GRAPPLED, GRAPPLING))


def called(table: Table, written: str) -> str | None:
    """The hindrance that an everyday word means."""
    key = _EVERYDAY.find(written)
    return key if key and options.is_on(table, "common_sense") else None


def _of(table: Table, condition: Condition) -> str | None:
    """One that brings another game's penalty does not count twice."""
    is_counted = condition.value and not {"attack", SKILL}.isdisjoint(condition.on)
    return None if is_counted else called(table, condition.name)


def _everyday(table: Table, character: Character) -> set[str]:
    if not (character.conditions and _has_an_everyday_word(character.condition_names)):
        return set()
    return {key for each in character.conditions if (key := _of(table, each))}


@cached(per_character=4)
def _has_an_everyday_word(written: tuple[str, ...]) -> bool:
    return any(map(_EVERYDAY.find, written))


def end_exhaustion(table: Table, character: Character) -> None:
    character.conditions = [each for each in character.conditions if _of(table, each) != "exhausted"]


def why_not_act(table: Table, character: Character) -> Phrase | None:
    if reason := fitness.why_not_act(character):
        return reason
    is_unable = "helpless" in _everyday(table, character)
    return msg("fight-cannot", name=character, why=term("ini_hindrance", "helpless")) if is_unable else None


def is_helpless(table: Table, character: Character) -> bool:
    return why_not_act(table, character) is not None


def edges(table: Table, character: Character, value: str) -> list[tuple[int, str]]:
    causes = {"carrying"} if carrying.load_of(table, character) else set()
    if not (causes or character.conditions):
        return []
    causes |= _everyday(table, character)
    numbers = rulings(table)
    found = [
        (-numbers.hindrances.get(cause, 0), cause)
        for cause, values in _HINDERED_BY.items()
        if cause in causes and value in values
    ]
    if not character.conditions or value not in _FIGHTING:
        return found
    borne, dice = conditions.borne(character), numbers.dice
    return [
        (-dice.prone * (PRONE in borne), "prone"),
        (-dice.grappled * (GRAPPLED in borne), "grappled"),
        *found,
    ]


def bonuses(table: Table, character: Character, value: str) -> list[Bonus]:
    """In points, as the called shots that cause them count."""
    if not character.conditions:
        return []
    points = rulings(table).limbs
    if value in _FOOTWORK:
        return [Bonus(-points.get(fitness.limb(character, "foot"), 0), names.cause("foot"))]
    if value not in _FIGHTING:
        return []
    shield_side, weapon_side = SIDES[::-1] if tags.has(character, "left_handed") else SIDES
    hand = fitness.limb(character, "hand", shield_side if value == "block" else weapon_side)
    return [Bonus(-points.get(hand, 0), names.cause("hand"))]


def check_tags(character: Character, value: str) -> tuple[str, ...]:
    is_reached = value in names.SKILLS and any(SKILL in each.on for each in character.conditions)
    return (SKILL,) if is_reached else ()


def slowed(table: Table, character: Character, speed: int) -> int:
    if not character.conditions:
        return speed
    most = rulings(table).speeds
    lying = most.get("prone", speed) if conditions.has(character, PRONE) else speed
    if not _everyday(table, character).isdisjoint(("lame", "entangled")):
        speed = -(-speed // 2)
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
