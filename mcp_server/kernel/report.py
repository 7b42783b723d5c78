"""What a rule has to tell, gathered while it runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from mcp_server.kernel.check import Check
from mcp_server.kernel.events import Deed, Event
from mcp_server.kernel.offers import Offer
from mcp_server.kernel.open_action import Roll
from mcp_server.words import Fields, Secret

if TYPE_CHECKING:
    from mcp_server.kernel.table import Table


@dataclass
class Effects:
    """The part of a report that is only true if the rule's changes stand, so a pause drops it."""

    events: list[Event] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    marks: list[dict[str, Any]] = field(default_factory=list)
    posted: list[object] = field(default_factory=list)
    afterwards: list[Callable[["Table"], None]] = field(default_factory=list)

    def copy(self) -> "Effects":
        return Effects(*map(list, vars(self).values()))


@dataclass
class Report:
    deed: Deed | None = None
    outcome: str | None = None
    rolls: list[Roll] = field(default_factory=list)
    odds: list[Fields | Secret] = field(default_factory=list)
    costs: list[Event] = field(default_factory=list)
    """What `odds_only` tells besides the chances."""
    subjects: list[str] = field(default_factory=list)
    fields: Fields = field(default_factory=dict)
    """Further fields of the result, such as `characters`."""
    effects: Effects = field(default_factory=Effects)
    settled: bool = False
    noted: list[tuple[str, Any]] = field(default_factory=list)
    """Words of the call that have no effect, each with its argument."""
    main_checks: list[Check] = field(default_factory=list)
    """While only odds are wanted: the main checks, before modifiers."""
    through: bool = False
    """Whether the rule ran to its end."""
    unread: list[tuple[str, Any]] = field(default_factory=list)
