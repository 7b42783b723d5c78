"""Which entries make up one action: the call, its answers, and boosts and reactions that joined it."""

from mcp_server.caching import cached
from mcp_server.kernel.open_action import OPEN_ACTION, OpenAction
from mcp_server.referee.entries import Record
from mcp_server.rules.common.rescue.offering import TOOL as RESCUE_TOOL
from mcp_server.store import Journal


def left_open(journal: Journal, number: int, record: Record) -> OpenAction | None:
    """The entry's action as it stood after it, unless that was its end."""
    action = _open_before(journal, number + 1)
    return action if any(step.entry == (record.began or number) for step in action.steps) else None


def first_entry(journal: Journal, number: int, record: Record) -> int:
    if action := left_open(journal, number, record):
        return action.steps[0].entry
    if record.began or record.tool == RESCUE_TOOL:
        # It ended what was waiting for an answer.
        action = _open_before(journal, number)
        if action.question:
            return action.steps[0].entry
    return record.began or number


def _open_before(journal: Journal, number: int) -> OpenAction:
    return _read(journal.entity_before(OPEN_ACTION, number) or "{}")


@cached()
def _read(stored: str) -> OpenAction:
    """Shared between callers, so never to be changed."""
    return OpenAction.model_validate_json(stored)
