"""The referee as a plain library: `Referee(open_store()).call(tool, arguments)`."""

from mcp_server.kernel import Refusal
from mcp_server.referee.gate import Referee
from mcp_server.referee.response import Response
from mcp_server.referee.seats import LOCAL_GM, Seat, seat_for_token
from mcp_server.referee.visibility import view_entry
from mcp_server.store import open_store

__all__ = ["LOCAL_GM", "Referee", "Refusal", "Response", "Seat", "open_store", "seat_for_token", "view_entry"]
