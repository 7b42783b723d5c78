"""The referee as a plain library: `Referee(open_store()).call(tool, arguments)`."""

from mcp_server.kernel import Refusal
from mcp_server.referee.gate import Referee
from mcp_server.referee.response import Response
from mcp_server.store import open_store

__all__ = ["Referee", "Refusal", "Response", "open_store"]
