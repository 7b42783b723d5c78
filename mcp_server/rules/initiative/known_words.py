"""The tags and conditions that mean something under these rules, besides the shared ones."""

from mcp_server.kit import Table, WordKind, fold
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.initiative import carrying, hindrances
from mcp_server.rules.initiative.chase import mounts
from mcp_server.rules.initiative.combat.thinking import ARTLESS

_OF_A_FIGURE = (
    *("local", "local knowledge", "ortskundig", "Ortskenntnis", "earthbound", "bodengebunden"),
    *("left-handed", "Linkshänder", *ARTLESS),
    *("heavy armor", "heavy armour", "schwere Rüstung"),
)


def knows(table: Table, kind: WordKind, word: str) -> bool:
    if kind == "condition":
        return bool(hindrances.called(table, word) or carrying.read(table, word))
    if kind == "character":
        is_striking = fold(word).startswith(("striking", "auffallig"))
        return fold(word) in map(fold, _OF_A_FIGURE) or is_striking or mounts.is_about_riding(word)
    return kind == "damage" and bool(traits([word]).numbers["piercing"])
