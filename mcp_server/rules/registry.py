"""The rule sets that ship with Rulekeeper. Each is imported when it is first asked for."""

from collections.abc import Callable, Mapping

from mcp_server.kernel import RuleSet
from mcp_server.words import glossary


def _dungeon_world() -> RuleSet:
    from mcp_server.rules.dungeon_world import DUNGEON_WORLD

    return DUNGEON_WORLD


def _initiative() -> RuleSet:
    from mcp_server.rules.initiative import INITIATIVE

    return INITIATIVE


def _d20() -> RuleSet:
    from mcp_server.rules.d20 import D20

    return D20


def _pbta() -> RuleSet:
    from mcp_server.rules.pbta import PBTA

    return PBTA


BUILT_IN: Mapping[str, Callable[[], RuleSet]] = {
    "dungeon_world": _dungeon_world,
    "initiative": _initiative,
    "d20": _d20,
    "pbta": _pbta,
}
DEFAULT = ("dungeon_world", "initiative", "d20")
"""Those of a campaign that names none. The others are chosen by name."""


def built_in_names() -> dict[str, tuple[str, ...]]:
    """From the glossary, so that a name is understood without importing any rules."""
    return {key: glossary("rules").get(key, ()) for key in BUILT_IN}
