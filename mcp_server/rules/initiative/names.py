"""The ids of these rules: as vocabularies for what callers give, and as terms for what results say."""

from collections.abc import Iterable
from functools import partial

from mcp_server.kit import Handle, Term, Vocabulary, glossary, term

SKILLS = ("athletics", "agility", "stealth", "wits", "toughness")
DEFENCES = ("parry", "dodge", "block")


def _without(kind: str, *left_out: str) -> dict[str, tuple[str, ...]]:
    return {key: names for key, names in glossary(kind).items() if key not in left_out}


_ACTION_NAMES = {
    **glossary("ini_action"),
    **glossary("manoeuvre"),
    **{skill: glossary("ini_value")[skill] for skill in SKILLS},
    **glossary("ini_shorthand"),
}

_ADDED_SINCE_1_0 = (
    "hindurchducken", "durchducken", "hindurchtauchen", "Verstohlenheit", "endurance", "stamina", "Ausdauer",
)  # fmt: skip

ACTIONS = Vocabulary("action", _ACTION_NAMES)
FIRST_ACTIONS = Vocabulary(
    "action",
    {
        key: [name for name in names if name not in _ADDED_SINCE_1_0]
        for key, names in _ACTION_NAMES.items()
        if key != "step"
    },
)
"""As release 1.0 knew them. It took any other word, with `seconds`, for an improvised action."""
SKILL_DEEDS = Vocabulary.of("ini_skill_deed", "action")
HANDLING = Vocabulary.of("ini_handling", "action")
COLOURS = Vocabulary.of("colour")
VALUES = Vocabulary.of("ini_value", "field")
REACTIONS = Vocabulary.of("ini_reaction", "reaction")
MANOEUVRES = Vocabulary.of("manoeuvre")
SITUATIONS = Vocabulary.of("ini_situation", "situation")
SETTINGS = Vocabulary.of("ini_setting", "setting")
# No caller gives the ones left out: they come about in play.
ROLES = Vocabulary("role", _without("ini_role", "racer"))
FEATURES = Vocabulary("feature", _without("ini_feature", "blockade", "debris"))

colour = partial(term, "colour")
value = partial(term, "ini_value")
reaction = partial(term, "ini_reaction")
role = partial(term, "ini_role")
feature = partial(term, "ini_feature")


def cause(key: str) -> Term:
    kinds = ("ini_hindrance", "ini_carrying")
    return term(next((kind for kind in kinds if key in glossary(kind)), "ini_cause"), key)


def action(key: str) -> Term:
    kinds = ("manoeuvre", "ini_action", "ini_shorthand", "ini_value", "attempt", "ini_handling")
    return term(next(kind for kind in kinds if key in glossary(kind)), key)


def to_call(actions: Iterable[str]) -> list[Handle]:
    return [Handle(action(key)) for key in actions]
