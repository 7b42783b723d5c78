"""What a call returns."""

from dataclasses import dataclass, field
from typing import Any

from mcp_server.kernel.open_action import Roll


@dataclass(frozen=True)
class Response:
    data: dict[str, Any]
    """The structured result."""
    text: str
    """The same for a reader, in the campaign's language."""
    language: str = "en"
    rolls: list[Roll] = field(default_factory=list)
    """The result's rolls with each die's sides and colour, for drawing them."""
