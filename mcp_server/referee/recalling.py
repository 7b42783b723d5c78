"""A note comes back when its subject does, but not with every blow of one fight."""

from itertools import islice

from mcp_server.kernel import Table
from mcp_server.referee.entries import Record
from mcp_server.referee.structured import Shown
from mcp_server.referee.visibility import Viewer
from mcp_server.rules.common.fights import options

FRESH_FOR = 15
"""Entries."""


def leave_out_the_fresh(viewer: Viewer, table: Table, record: Record, shown: Shown) -> None:
    """Those that an earlier action by the same seat has brought back. `record` is the latest entry."""
    if not (record.rolls or record.question) or not options.is_on(table, "common_sense"):
        return
    journal = viewer.journal
    recent = islice(journal.entries(before=record.began or journal.head, newest_first=True), FRESH_FOR)
    told = []
    for entry in (each for each in recent if '"facts"' in each.body):
        earlier = Record.model_validate_json(entry.body)
        if earlier.seat == record.seat and (earlier.rolls or earlier.question):
            told += viewer.shown(earlier, entry.number).result.get("facts", ())
    shown.result["facts"] = [fact for fact in shown.result["facts"] if fact not in told]
    if not shown.result["facts"]:
        del shown.result["facts"]
