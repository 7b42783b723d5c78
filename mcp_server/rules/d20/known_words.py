"""The tags that mean something under these rules, besides the shared ones."""

from mcp_server.kit import WordKind, words
from mcp_server.rules.d20.arguments import LOCATIONS
from mcp_server.rules.d20.health import damage_types
from mcp_server.rules.d20.health.body import FORMLESS, LEFT_HANDED
from mcp_server.rules.d20.sheet import MONSTER_TAGS, SIZES, has_tag

_TAGS = {
    "character": (*MONSTER_TAGS, *SIZES.by_alias(), *LEFT_HANDED, *FORMLESS),
    "gear": ("light", "weapon", "prosthesis", "Prothese"),
}


def knows(kind: WordKind, word: str) -> bool:
    if kind == "character" and words(word)[0] == "no" and LOCATIONS.find(word[3:]):
        return True
    if kind in ("damage", "gear") and (damage_types.TYPES.find(word) or damage_types.ability_harmed([word])):
        return True
    return has_tag([word], *_TAGS.get(kind, ()))
