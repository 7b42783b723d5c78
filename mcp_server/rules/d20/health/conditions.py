"""The conditions that these rules know. Effects on actions and armor class are read where they apply."""

from mcp_server.kit import Character, Condition, ConditionKind, Conditions, Phrase, msg, public
from mcp_server.rules.common.fights.conditions import (
    FLED,
    FLEEING,
    GRAPPLED,
    GRAPPLING,
    IN_COVER,
    SHIELDED,
    SIDES,
    SURRENDERED,
    UNCONSCIOUS,
)

WOUND_PENALTY = -4
HOBBLING_METRES = 1.5

HEAD_WOUND = "head wound"
GROIN_WOUND = "groin wound"
DROWNING = "drowning"
HOLDING_BREATH = "holding breath"
PRONE = "prone"
SHAKEN = "shaken"
STUNNED = "stunned"
ASLEEP = "asleep"
BLINDED = "blinded"
BURNING = "burning"
COWERING = "cowering"
DAZED = "dazed"
DAZZLED = "dazzled"
DEAFENED = "deafened"
ENTANGLED = "entangled"
EXHAUSTED = "exhausted"
FATIGUED = "fatigued"
FRIGHTENED = "frightened"
HANDCUFFED = "handcuffed"
HELPLESS = "helpless"
NAUSEATED = "nauseated"
PANICKED = "panicked"
PARALYZED = "paralyzed"
PINNED = "pinned"
SICKENED = "sickened"
STAGGERED = "staggered"
DEFENDING = "defending"
RESCUE_ARMOR = "rescue armor"
TEMPORARY_INSANITY = "temporary insanity"
INDEFINITE_INSANITY = "indefinite insanity"
SLIPPING = "slipping into insanity"
PERMANENT_INSANITY = "permanent insanity"

_LOST_LIMBS = [f"lost {side} {limb}" for limb in ("hand", "foot") for side in SIDES]
FOR_GOOD = (PERMANENT_INSANITY, *_LOST_LIMBS)


def _lost_limb(bearer: Character, condition: Condition) -> Phrase:
    # Imported late: the body reads conditions.
    from mcp_server.rules.d20.health.body import fitted

    is_replaced = any(condition.name == f"lost {limb}" for limb in fitted(bearer))
    return msg("d20-lost-limb-phrase", replaced=public(is_replaced))


def _rescue_armor(bearer: Character, condition: Condition) -> Phrase:
    points = condition.figures.get("ac")
    return msg("d20-rescue-armor-phrase", points=public(points)) if points else ""


_HURT_HAND, _HURT_FOOT = msg("d20-hurt-hand-phrase"), msg("d20-hurt-foot-phrase")
_EVERY_ROLL = ("attack", "skill", "save", "ability")


def _common(name: str, value: int = 0, on: tuple[str, ...] = (), effect: str = "") -> ConditionKind:
    return ConditionKind(value, on, effect, msg("d20-condition-phrase", which=public(name)))


COMMON = {
    **{
        name: _common(name)
        for name in (BLINDED, BURNING, COWERING, DAZED, HELPLESS, NAUSEATED, PARALYZED, PINNED, STAGGERED)
    },
    **{name: _common(name) for name in (ASLEEP, UNCONSCIOUS)},
    **{name: _common(name, -4, ("attack",), GRAPPLED) for name in (GRAPPLED, GRAPPLING)},
    DAZZLED: _common(DAZZLED, -1, ("attack", "spot", "search")),
    DEAFENED: _common(DEAFENED, -4, ("initiative",)),
    ENTANGLED: _common(ENTANGLED, -2, ("attack", "dex")),
    FATIGUED: _common(FATIGUED, -1, ("str", "dex")),
    EXHAUSTED: _common(EXHAUSTED, -3, ("str", "dex"), FATIGUED),
    FRIGHTENED: _common(FRIGHTENED, -2, _EVERY_ROLL, SHAKEN),
    HANDCUFFED: _common(HANDCUFFED, -4, ("left_hand", "right_hand")),
    PANICKED: _common(PANICKED, -2, _EVERY_ROLL, SHAKEN),
    SICKENED: _common(SICKENED, -2, _EVERY_ROLL),
}
"""The SRD's. What they do besides their penalty on rolls is in `hampering`."""

CONDITIONS = Conditions(
    {
        HEAD_WOUND: ConditionKind(
            WOUND_PENALTY, ("attack", "skill", "save"), explained=msg("d20-head-wound-phrase")
        ),
        GROIN_WOUND: ConditionKind(explained=msg("d20-only-free-actions-phrase")),
        DROWNING: ConditionKind(explained=msg("d20-drowning-phrase")),
        HOLDING_BREATH: ConditionKind(),
        PRONE: ConditionKind(-4, ("melee_attack",), explained=msg("d20-prone-phrase")),
        SHAKEN: ConditionKind(-2, _EVERY_ROLL, explained=msg("d20-shaken-phrase")),
        STUNNED: ConditionKind(explained=msg("d20-only-free-actions-phrase")),
        **COMMON,
        IN_COVER: ConditionKind(2, ("reflex",), explained=msg("d20-in-cover-phrase")),
        **dict.fromkeys((SURRENDERED, SHIELDED, FLEEING, FLED), ConditionKind()),
        TEMPORARY_INSANITY: ConditionKind(),
        INDEFINITE_INSANITY: ConditionKind(),
        **{
            f"hurt {side} hand": ConditionKind(WOUND_PENALTY, (f"{side}_hand",), "hurt hand", _HURT_HAND)
            for side in SIDES
        },
        # "+dex" is how a move says that it rolls with Dexterity.
        **{
            f"hurt {side} foot": ConditionKind(WOUND_PENALTY, ("dex", "+dex"), "hurt foot", _HURT_FOOT)
            for side in SIDES
        },
        **dict.fromkeys(_LOST_LIMBS, ConditionKind(explained=_lost_limb)),
        **dict.fromkeys((DEFENDING, SLIPPING, PERMANENT_INSANITY), ConditionKind(by_rules_only=True)),
        RESCUE_ARMOR: ConditionKind(explained=_rescue_armor, by_rules_only=True),
    }
)
afflict = CONDITIONS.afflict
