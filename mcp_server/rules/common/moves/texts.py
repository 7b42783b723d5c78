"""The names and texts of content, as phrases."""

from collections.abc import Sequence

from mcp_server.words import Joined, Localised, Message, Phrase, Term, msg


def term_for(key: str, name: tuple[str, ...]) -> Term:
    """Content without a name is called after its id."""
    return Term(key, names=name[:2] or (key.replace("_", " "),))


def quoted(text: tuple[str, ...]) -> Phrase:
    return Localised(text[:2]) if text else ""


def or_none(parts: Sequence[Phrase]) -> Joined | Message:
    return Joined(parts) if parts else msg("moves-none-phrase")
