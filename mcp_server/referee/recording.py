"""The body of a call's entry in the journal."""

from typing import Any

from mcp_server.kernel.arguments import Command
from mcp_server.kernel.campaign import Settings
from mcp_server.referee.entries import RULES_VERSION, Record
from mcp_server.referee.performed import Performed
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.seats import Grant
from mcp_server.referee.visibility import Viewer
from mcp_server.store import Journal

NEVER_RECORDED = ("campaign", "seed")


def new_record(
    viewer: Viewer,
    rulebook: Rulebook,
    settings: Settings,
    tool: str,
    command: Command,
    performed: Performed,
    *,
    strict: bool,
) -> Record:
    versions = ((key, rulebook.rule_sets[key].version) for key in settings.rules)
    given = performed.understood or command.given()
    caller = None if viewer.seat.is_gm and viewer.seat.token is None else viewer.seat.grant
    return Record(
        **vars(performed.facts),
        rules_version=RULES_VERSION,
        versions={key: version for key, version in versions if version > 1},
        tool=tool,
        arguments={key: value for key, value in given.items() if key not in NEVER_RECORDED},
        dice=performed.dice,
        began=performed.began,
        seat=caller,
        strict=strict,
        **_concealment(viewer.journal, caller, performed),
    )


def _concealment(journal: Journal, caller: Grant | None, performed: Performed) -> dict[str, Any]:
    """The fields of `Record` that say whether dice are hidden, and whose they are."""
    if not (performed.action and performed.conceals):
        return {}
    first = journal.entry(performed.action.steps[0].entry)
    return {
        "conceals": True,
        "concealed_by": Record.model_validate_json(first.body).seat if first else caller,
    }
