"""The tags and conditions that mean something under these rules, besides the shared ones."""

from mcp_server.kit import Table, WordKind
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.initiative import carrying, hindrances, tags
from mcp_server.rules.initiative.chase import mounts


def knows(table: Table, kind: WordKind, word: str) -> bool:
    if kind == "condition":
        return bool(hindrances.called(table, word) or carrying.read(table, word))
    if kind == "character":
        return tags.meant_by(word) is not None or mounts.is_about_riding(word)
    return kind == "damage" and bool(traits([word]).numbers["piercing"])
