"""The texts of content, as phrases."""

from mcp_server.kit import Message, Phrase
from mcp_server.rules.common.moves.texts import quoted

MESSAGE_PREFIX = "dw-text-"


def is_message(text: tuple[str, ...]) -> bool:
    return len(text) == 1 and text[0].startswith(MESSAGE_PREFIX)


def worded(text: tuple[str, ...]) -> Phrase:
    """A quote. Where the book also advises the narrator, its data names a message of data/en.ftl instead."""
    return Message(text[0]) if is_message(text) else quoted(text)
