"""What a character is still able to do, and who is against whom: in any scene, and for any sheet."""

import re
from typing import Literal

from mcp_server.caching import cached
from mcp_server.kernel import Character, Item, Table, Vocabulary, fold
from mcp_server.kernel.names import words
from mcp_server.rules.common.fights import conditions, options
from mcp_server.rules.common.fights.conditions import (
    FLED,
    FLEEING,
    GRAPPLED,
    GRAPPLING,
    HELPLESS,
    OUT_OF_THE_FIGHT,
    SIDES,
    SURRENDERED,
)
from mcp_server.words import Phrase, msg, term

Limb = Literal["hand", "foot"]
Soundness = Literal["sound", "hurt", "replaced", "lost"]

_BEST_FIRST: tuple[Soundness, ...] = ("sound", "hurt", "replaced", "lost")
_NO_SIDE = Vocabulary.of("no_side", "side")
_PARTS = Vocabulary.of("fight_part", "option")
_PROSTHESIS = re.compile("prosthe|prothese|woodenleg|pegleg|holzbein|hookhand|hakenhand")
_FOR_A_FOOT, _FOR_A_HAND = re.compile("foot|leg|fuss|bein"), re.compile("hand|arm|hook|haken")
_FOR_A_SIDE = {"left": re.compile("left|link(s|e[rn]?)"), "right": re.compile("right|recht(s|e[rn]?)")}


def _hindered_by(character: Character, keys: frozenset[str]) -> Phrase | None:
    if not character.is_standing:
        return msg("fight-cannot", name=character, why=term("status", character.status))
    found = conditions.borne(character) & keys if character.conditions else None
    return msg("fight-cannot", name=character, why=term("condition", min(found))) if found else None


_BARS_ACTING = HELPLESS | {FLED}
_BARS_ATTACKING = _BARS_ACTING | {SURRENDERED, FLEEING}
_BARS_RUNNING = HELPLESS | {GRAPPLED, GRAPPLING}


def why_not_act(character: Character) -> Phrase | None:
    return _hindered_by(character, _BARS_ACTING)


def why_not_attack(character: Character) -> Phrase | None:
    return _hindered_by(character, _BARS_ATTACKING)


def why_not_run(character: Character) -> Phrase | None:
    """Someone with a hurt or lost foot still hobbles, as fast as each game says."""
    if reason := _hindered_by(character, _BARS_RUNNING):
        return reason
    return msg("fight-only-hobbles", name=character) if limb(character, "foot") in ("hurt", "lost") else None


def can_act(character: Character) -> bool:
    return why_not_act(character) is None


def can_attack(character: Character) -> bool:
    return why_not_attack(character) is None


def can_run(character: Character) -> bool:
    return why_not_run(character) is None


def limb(character: Character, which: Limb, side: str | None = None) -> Soundness:
    """Without a side, the worse of the two."""
    if not character.conditions:
        return "sound"
    if side is None:
        return max((limb(character, which, each) for each in SIDES), key=_BEST_FIRST.index)
    if conditions.has(character, f"lost {side} {which}"):
        return "replaced" if (which, side) in replaced_limbs(character) else "lost"
    return "hurt" if conditions.has(character, f"hurt {side} {which}") else "sound"


def could_replace(item: Item) -> tuple[Limb, ...]:
    """Nothing, unless it is a prosthesis."""
    text = fold(" ".join([item.name, *item.tags]))
    if not (_PROSTHESIS.search(text) or text in ("hook", "haken")):
        return ()
    return (
        ("foot",) if _FOR_A_FOOT.search(text) else ("hand",) if _FOR_A_HAND.search(text) else ("hand", "foot")
    )


def replaced_limbs(character: Character) -> list[tuple[str, str]]:
    """The lost limbs, each with its side, that a carried prosthesis replaces. Each item replaces one."""
    if not character.conditions:
        return []
    every = ((which, side) for which in ("hand", "foot") for side in ("right", "left"))
    bare = [(which, side) for which, side in every if conditions.has(character, f"lost {side} {which}")]
    found: list[tuple[str, str]] = []
    for item in character.gear if bare else ():
        said, replaces = words(" ".join([item.name, *item.tags])), could_replace(item)
        side = next((key for key, names in _FOR_A_SIDE.items() if any(map(names.fullmatch, said))), None)
        found += [p for p in bare if p not in found and p[0] in replaces and side in (None, p[1])][
            : item.count
        ]
    return found


@cached()
def _is_no_side(side: str) -> bool:
    return not side.strip() or _NO_SIDE.find(side) is not None


def is_neutral(character: Character) -> bool:
    return _is_no_side(character.side)


def marks_a_noncombatant(table: Table, tag: str) -> bool:
    return _PARTS.find(tag) is not None and options.is_on(table, "common_sense")


def is_noncombatant(table: Table, character: Character) -> bool:
    """An NPC who is on a side, but attacks nobody unbidden."""
    return not character.is_pc and any(marks_a_noncombatant(table, tag) for tag in character.tags)


def is_in_the_fight(character: Character) -> bool:
    """Standing, on a side, and neither unconscious nor surrendered nor gone."""
    if not character.is_standing or is_neutral(character):
        return False
    return not character.conditions or conditions.borne(character).isdisjoint(OUT_OF_THE_FIGHT)


def is_foe(character: Character, other: Character) -> bool:
    """Whether the first would attack the other unbidden."""
    return character.side != other.side and not is_neutral(character) and is_in_the_fight(other)


def foes_of(table: Table, character: Character) -> list[Character]:
    return [other for other in table.participants() if is_foe(character, other)]
