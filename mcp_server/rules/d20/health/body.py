"""Body parts: which a creature has, which are lost, and what a prosthesis gives back."""

from typing import NamedTuple

from mcp_server.kit import Character, Handle, Refusal, Table, Term, msg, public, term, words
from mcp_server.rules.common.fights.fitness import replaced_limbs
from mcp_server.rules.d20.arguments import LOCATIONS, split_side
from mcp_server.rules.d20.combat.fight import Moment
from mcp_server.rules.d20.health import hampering
from mcp_server.rules.d20.health.conditions import HOBBLING_METRES, PRONE
from mcp_server.rules.d20.health.durations import holds
from mcp_server.rules.d20.sheet import full_speed, has_tag, numbers, sheet_of

PAIRED = ("hand", "foot")
LEFT_HANDED = ("left-handed", "Linkshänder")
FORMLESS = ("amorphous", "amorph", "formless", "incorporeal")


class Part(NamedTuple):
    location: str
    side: str | None = None

    @classmethod
    def read(cls, written: str) -> "Part":
        location, side = split_side(written)
        location = LOCATIONS.resolve(location)
        return cls(location, side if location in PAIRED else None)

    def __str__(self) -> str:
        return f"{self.side} {self.location}" if self.side else self.location

    @property
    def term(self) -> Term:
        return term("d20_limb" if self.side else "d20_location", str(self))

    @property
    def tag(self) -> str:
        return str(self).replace(" ", "_")


LIMBS = [Part(location, side) for location in PAIRED for side in ("right", "left")]


def sides_of(character: Character) -> tuple[str, str]:
    """The weapon side, then the other."""
    return ("left", "right") if has_tag(character.tags, *LEFT_HANDED) else ("right", "left")


def is_lost(character: Character, part: Part) -> bool:
    return bool(character.conditions) and character.condition(f"lost {part}") is not None


def parts_of(character: Character) -> list[Part]:
    """What can be hit, the weapon side first."""
    if has_tag(character.tags, *FORMLESS):
        return []
    lacking = {*sheet_of(character).lacks}
    lacking |= {LOCATIONS.find(tag[3:]) or "" for tag in character.tags if words(tag)[0] == "no"}
    every = [
        Part(location, side)
        for location in LOCATIONS.ids
        for side in (sides_of(character) if location in PAIRED else [None])
    ]
    return [p for p in every if lacking.isdisjoint((p.location, str(p))) and not is_lost(character, p)]


def find_part(character: Character, wanted: Part) -> Part:
    parts = parts_of(character)
    for part in parts:
        if part.location == wanted.location and wanted.side in (None, part.side):
            return part
    possible = [Handle(part.term) for part in parts]
    raise Refusal(
        msg("d20-no-such-part", name=character, part=wanted.term, count=public(len(parts)), parts=possible)
    )


def fitted(character: Character) -> list[Part]:
    """The lost limbs that a carried prosthesis replaces."""
    return [Part(*limb) for limb in replaced_limbs(character)]


def is_usable(character: Character, part: Part) -> bool:
    return not is_lost(character, part) or part in fitted(character)


def refit(table: Table, character: Character) -> None:
    """Bring the effect of each lost limb in line with the prostheses carried."""
    if not character.conditions:
        return
    figures, replaced = numbers(table), fitted(character)
    for limb in LIMBS:
        if condition := character.condition(f"lost {limb}"):
            condition.on = [limb.tag if limb.location == "hand" else "feet"]
            if limb.location == "foot" and limb not in replaced:
                condition.on += ["dex", "+dex"]
            condition.value = -(figures.prosthesis_penalty if limb in replaced else figures.lost_limb_penalty)


def leading_hand(character: Character, chosen: str | None) -> Part:
    """The hand that does one-handed work: the chosen one, else the weapon hand while it is there."""
    hands = [Part("hand", side) for side in ([chosen] if chosen else sides_of(character))]
    return next((hand for hand in hands if is_usable(character, hand)), hands[0])


def require_hands(table: Table, character: Character, hands: list[Part]) -> None:
    for hand in hands:
        if not is_usable(character, hand):
            table.overrule(msg("d20-hand-is-lost", name=character))


def speed(table: Table, character: Character) -> float:
    """Metres for one move action."""
    figures, limits = numbers(table), [full_speed(table, character)]
    for foot in (limb for limb in LIMBS if limb.location == "foot" and is_lost(character, limb)):
        limits.append(
            figures.speed_with_prosthesis if is_usable(character, foot) else figures.speed_without_foot
        )
    return min(limits) * min((each.speed for each in hampering.of(character).values()), default=1)


def stride(table: Table, character: Character, moment: Moment | None, moves: int = 1) -> float:
    """Metres for so many move actions in one round."""
    each = (
        min(speed(table, character), HOBBLING_METRES)
        if character.condition(PRONE)
        else speed(table, character)
    )
    return min(each * moves, metres_a_round(table, character, moment) or each * moves)


def can_run(table: Table, character: Character) -> bool:
    is_free = all(each.runs for each in hampering.of(character).values()) and not character.condition(PRONE)
    return is_free and speed(table, character) >= full_speed(table, character)


def metres_a_round(table: Table, character: Character, moment: Moment | None) -> float | None:
    """The limit that a hurt foot sets, or one that is lost and not replaced."""
    is_hurt = any(holds(table, character, f"hurt {side} foot", moment) for side in ("left", "right"))
    if not all(is_usable(character, limb) for limb in LIMBS if limb.location == "foot"):
        return numbers(table).speed_without_foot
    return HOBBLING_METRES if is_hurt else None
