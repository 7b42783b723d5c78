"""Whether an entry is within the pack format, so that one bad entry does not stop a module."""

from mcp_server.kit import Content, Fields, NotationError, Refusal, msg, public
from mcp_server.rules.pbta.format import MOST_MOVES, MOST_PLAYBOOKS

MOST_DOCUMENTS = 50_000


def too_many() -> Refusal:
    return Refusal(msg("foundry-too-many", moves=public(MOST_MOVES), playbooks=public(MOST_PLAYBOOKS)))


def without_blanks(entry: Fields) -> Fields:
    return {
        key: without_blanks(value) if isinstance(value, dict) else value
        for key, value in entry.items()
        if value not in (None, "", [], {})
    }


def fitting(model: type[Content], entry: Fields) -> bool:
    try:
        model.model_validate(without_blanks(entry))
    except (ValueError, Refusal, NotationError):
        return False
    return True
