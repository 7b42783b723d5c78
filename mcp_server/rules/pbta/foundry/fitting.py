"""Whether an entry is within the pack format, so that one bad entry does not stop a module."""

from mcp_server.dice import NotationError
from mcp_server.kernel import Refusal
from mcp_server.kernel.content import Content
from mcp_server.rules.pbta.format import MOST_MOVES
from mcp_server.words import Fields, msg, public

MOST_PLAYBOOKS = 100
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
