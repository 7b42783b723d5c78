"""The tags by which a call says how things stand. Unknown ones are kept: a table may tie its own to them."""

from collections.abc import Set

from mcp_server.caching import cached
from mcp_server.kit import Vocabulary, glossary, slug, words

RANGES = Vocabulary(
    "range", {key: glossary("gear_tag")[key] for key in ("hand", "close", "reach", "near", "far")}
)
SITUATIONS = Vocabulary.of("dw_situation", "situation")
STUN, ON_THE_WAY, SAFE, CLIMBING = "stun", "on_the_way", "safe", "climbing"
_FILLERS = frozenset({"only", "just", "to", "him", "her", "them", "it", "nur", "ihn", "sie", "zu"})


@cached()
def situation_id(tag: str) -> str:
    return SITUATIONS.find(tag) or (STUN if _only_stuns(tag) else slug(tag))


def _only_stuns(tag: str) -> bool:
    """As in "just knock him out"."""
    return SITUATIONS.find(" ".join(word for word in words(tag) if word not in _FILLERS)) == STUN


class Situation(set[str]):
    """Keeps which tags a rule has asked for, with `in` or `&`."""

    def __init__(self) -> None:
        self.asked: set[object] = set()

    def __contains__(self, tag: object) -> bool:
        self.asked.add(tag)
        return super().__contains__(tag)

    def __and__(self, tags: Set[object]) -> set[str]:
        self.asked.update(tags)
        return super().__and__(tags)
