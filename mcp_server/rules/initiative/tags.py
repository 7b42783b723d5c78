"""The tags on a figure that mean something under these rules."""

from mcp_server.kit import Character, Vocabulary, fold

_TAGS = Vocabulary.of("ini_tag", "tag")


def meant_by(written: str) -> str | None:
    """ "striking: red hair" is one striking feature."""
    return "striking" if fold(written).startswith(("striking", "auffallig")) else _TAGS.find(written)


def count(character: Character, tag: str) -> int:
    return sum(meant_by(written) == tag for written in character.tags)


def has(character: Character, tag: str) -> bool:
    return count(character, tag) > 0
