"""What the words after damage dice mean in these rules."""

from collections.abc import Iterable

from mcp_server.kit import Vocabulary, fold
from mcp_server.rules.common.abilities import STATS

TYPES = Vocabulary.of("d20_damage")
NONLETHAL = "nonlethal"


def is_nonlethal(tags: Iterable[str]) -> bool:
    return any(TYPES.find(tag) == NONLETHAL for tag in tags)


def is_energy(tags: Iterable[str]) -> bool:
    return any(TYPES.find(tag) not in (None, NONLETHAL) for tag in tags)


def is_to_sanity(tags: Iterable[str]) -> bool:
    return any(fold(tag) in ("san", "sanity", "sanityloss", "stabilitat") for tag in tags)


def ability_harmed(tags: Iterable[str]) -> str | None:
    """By "con damage" and the like."""
    return next(filter(None, (STATS.find(tag.removesuffix(" damage")) for tag in tags)), None)
