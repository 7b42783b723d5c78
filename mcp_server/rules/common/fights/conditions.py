"""The conditions that mean the same in every fight and chase. Each game gives them its own numbers."""

import re

from pydantic import Field

from mcp_server.caching import cached
from mcp_server.kernel import Block, Character, Condition, Table
from mcp_server.kernel.conditions import ConditionKind, Conditions, impose, known_condition
from mcp_server.kernel.countdown import FOR_THE_SCENE
from mcp_server.words import msg

PRONE = "prone"
STUNNED = "stunned"
UNCONSCIOUS = "unconscious"
SURRENDERED = "surrendered"
GRAPPLED = "grappled"
GRAPPLING = "grappling"
IN_COVER = "in cover"
SHIELDED = "shielded"
FLEEING = "fleeing"
FLED = "fled"
GROIN_WOUND = "groin wound"

SIDES = ("left", "right")
LIMB_WOUNDS = tuple(
    f"{how} {side} {limb}" for how in ("hurt", "lost") for side in SIDES for limb in ("hand", "foot")
)
OF_THE_SCENE = (GRAPPLED, GRAPPLING, IN_COVER, SHIELDED, FLEEING, FLED)
HELPLESS = frozenset({STUNNED, UNCONSCIOUS, GROIN_WOUND})
OUT_OF_THE_FIGHT = frozenset({UNCONSCIOUS, SURRENDERED, FLED})
SHARED = Conditions(
    dict.fromkeys(
        (PRONE, STUNNED, UNCONSCIOUS, SURRENDERED, GROIN_WOUND, *OF_THE_SCENE, *LIMB_WOUNDS), ConditionKind()
    )
)

PART_OF = "part_of"
"""The figure of a condition that ends with another, as a pin does with its grapple."""
_PARTNER = "with"
_NAMES_A_PARTNER = re.compile(r"(.+?) (?:by|with|mit|von|durch) (.+)", re.IGNORECASE)


class Ties(Block):
    bearers: list[str] = Field(default_factory=list)
    """Who has a condition that depends on another, so that no other sheet is loaded to check them."""

    @classmethod
    def key(cls) -> str:
        return "ties"


@cached()
def key_of(name: str) -> str | None:
    """Older saves hold a condition as the narrator spelt it."""
    return SHARED.find(name)


def borne(character: Character) -> frozenset[str]:
    return _keys_of(character.condition_names)


@cached(per_character=4)
def _keys_of(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(filter(None, map(key_of, names)))


def find(character: Character, key: str) -> Condition | None:
    if not has(character, key):
        return None
    return next(each for each in character.conditions if key_of(each.name) == key)


def has(character: Character, key: str) -> bool:
    return bool(character.conditions) and key in borne(character)


def end(character: Character, key: str) -> None:
    character.conditions = [
        each for each in character.conditions if key not in (key_of(each.name), each.figures.get(PART_OF))
    ]


def put(table: Table, character: Character, key: str) -> Condition:
    """With the effect on rolls that a game in use declares for it. One that is there already stays."""
    if found := find(character, key):
        return found
    declared = (rules.conditions(table) for rules in table.rules_in_use(first=table.scene.rules))
    condition = impose(character, known_condition(declared, key) or SHARED.make(key))
    if key in OF_THE_SCENE:
        condition.figures[FOR_THE_SCENE] = True
    return condition


def _tie(table: Table, bearer: Character, key: str, partner: Character) -> None:
    put(table, bearer, key).figures[_PARTNER] = partner.id
    ties = table.scene.block(Ties)
    if bearer.id not in ties.bearers:
        ties.bearers.append(bearer.id)


def _partner(table: Table, bearer: Character, key: str) -> Character | None:
    condition = find(bearer, key)
    if not (condition and table.exists(partner_id := str(condition.figures.get(_PARTNER)))):
        return None
    partner = table.by_id(partner_id)
    is_up = partner.is_standing and borne(partner).isdisjoint(OUT_OF_THE_FIGHT)
    return partner if is_up else None


def grapple(table: Table, holder: Character, held: Character) -> None:
    _tie(table, held, GRAPPLED, holder)
    _tie(table, holder, GRAPPLING, held)
    end(held, IN_COVER)


def holder_of(table: Table, held: Character) -> Character | None:
    """None also for someone whom the narrator has called grappled without saying by whom."""
    holder = _partner(table, held, GRAPPLED)
    if holder is None or not borne(holder).isdisjoint(HELPLESS):
        return None
    return holder if held in (held_by(table, holder), _partner(table, holder, GRAPPLED)) else None


def held_by(table: Table, holder: Character) -> Character | None:
    held = _partner(table, holder, GRAPPLING)
    return held if held and has(held, GRAPPLED) else None


def release(table: Table, character: Character) -> None:
    """Ends the grapple for both, whichever of the two this is."""
    for each in (character, _partner(table, character, GRAPPLED), _partner(table, character, GRAPPLING)):
        if each:
            end(each, GRAPPLED)
            end(each, GRAPPLING)


def shield(table: Table, guard: Character, ward: Character) -> None:
    """A guard has one ward at a time."""
    stop_shielding(table, guard)
    _tie(table, ward, SHIELDED, guard)


def stop_shielding(table: Table, guard: Character) -> None:
    for ward in _bearers(table):
        if _partner(table, ward, SHIELDED) is guard:
            end(ward, SHIELDED)


def guard_of(table: Table, ward: Character) -> Character | None:
    guard = _partner(table, ward, SHIELDED)
    return guard if guard and borne(guard).isdisjoint({*HELPLESS, GRAPPLED, FLEEING}) else None


def _bearers(table: Table) -> list[Character]:
    return [table.by_id(key) for key in table.scene.block(Ties).bearers if table.exists(key)]


def _is_tied(bearer: Character, key: str) -> bool:
    condition = find(bearer, key)
    return condition is not None and _PARTNER in condition.figures


def loosen(table: Table) -> None:
    """Ends what depended on someone who has fallen, left or let go. Runs after every action."""
    if not table.scene.has_block(Ties):
        return
    bearers = _bearers(table)
    for bearer in bearers:
        if _is_tied(bearer, GRAPPLED) and not (bearer.is_standing and holder_of(table, bearer)):
            end(bearer, GRAPPLED)
            if bearer.is_standing:
                table.say(msg("fight-is-let-go", name=bearer))
        if _is_tied(bearer, SHIELDED) and not guard_of(table, bearer):
            end(bearer, SHIELDED)
    for bearer in bearers:
        if _is_tied(bearer, GRAPPLING) and not held_by(table, bearer):
            end(bearer, GRAPPLING)
    tied = (GRAPPLED, GRAPPLING, SHIELDED)
    table.scene.block(Ties).bearers = [c.id for c in bearers if any(_is_tied(c, key) for key in tied)]


def enter_scene(character: Character, *, is_new: bool) -> None:
    """Whoever had got away is back. When a fight becomes a chase, or the reverse, its footing is gone too."""
    for key in (FLED, FLEEING, IN_COVER, SHIELDED) if is_new else (FLED,):
        end(character, key)


def are_in_use(table: Table) -> bool:
    return any(rules.has_turns for rules in table.rules_in_use())


def split_partner(table: Table, written: str) -> tuple[str, Character | None]:
    """ "grappled by the orc" is a condition and the one on whom it depends."""
    parts = _NAMES_A_PARTNER.fullmatch(written)
    if parts and are_in_use(table) and key_of(parts[1]) in (GRAPPLED, SHIELDED):
        found = table.roster.vocabulary.matches(parts[2])
        if len(found) == 1:
            return parts[1], table.by_id(found[0])
    return written, None


def given_by_narrator(
    table: Table, bearer: Character, condition: Condition, partner: Character | None
) -> None:
    """Makes a condition from `update_character` last as it would if a rule had given it."""
    key = key_of(condition.name)
    if key not in OF_THE_SCENE or not are_in_use(table):
        return
    if bearer.id in table.scene.participants:
        condition.figures[FOR_THE_SCENE] = True
    if key == SHIELDED and partner and partner is not bearer:
        shield(table, partner, bearer)
    elif key == GRAPPLED and (holder := partner or _likely_holder(table, bearer)) and holder is not bearer:
        if has(holder, GRAPPLED):
            end(bearer, GRAPPLING)
            _tie(table, bearer, GRAPPLED, holder)
            _tie(table, holder, GRAPPLED, bearer)
        else:
            grapple(table, holder, bearer)


def _likely_holder(table: Table, held: Character) -> Character | None:
    """One who is in a grapple with nobody else, or else the only opponent."""
    present = table.participants() if held.id in table.scene.participants else []
    others = [c for c in present if c.side != held.side and c.is_standing]
    wrestling = [c for c in others if has(c, GRAPPLED) and _partner(table, c, GRAPPLED) in (None, held)]
    return next((found[0] for found in (wrestling, others) if len(found) == 1), None)
