"""What a rule has to tell, gathered while it runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from mcp_server.kernel.open_action import Roll

if TYPE_CHECKING:
    from mcp_server.kernel.table import Table


@dataclass
class Effects:
    """The part of a report that is only true if the rule's changes stand, so a pause drops it."""

    told: list[str] = field(default_factory=list)
    suggested: list[str] = field(default_factory=list)
    marks: list[dict[str, Any]] = field(default_factory=list)
    posted: list[object] = field(default_factory=list)
    afterwards: list[Callable[["Table"], None]] = field(default_factory=list)

    def copy(self) -> "Effects":
        return Effects(*map(list, vars(self).values()))


@dataclass
class Report:
    outcome: str | None = None
    rolls: list[Roll] = field(default_factory=list)
    odds: list[dict[str, Any]] = field(default_factory=list)
    subjects: list[str] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)
    """Further fields of the result, such as `characters`."""
    effects: Effects = field(default_factory=Effects)
    settled: bool = False
