"""What comes of one call, before anything is stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from mcp_server.kernel import Check
from mcp_server.kernel.open_action import (
    OpenAction,
    Throw,
)
from mcp_server.kernel.state import Changes
from mcp_server.referee.entries import Facts
from mcp_server.words import Fields


@dataclass
class Performed:
    facts: Facts
    changes: Changes | None = None
    """None for a read."""
    dice: list[Throw] = field(default_factory=list)
    began: int | None = None
    """For an answer, the entry of the call that asked."""
    action: OpenAction | None = None
    """The whole action after the call, also if that closed it."""
    understood: Fields = field(default_factory=dict)
    """Arguments as the journal keeps them, such as an option's id where its name was given."""
    break_off: Callable[[Exception], "Performed"] | None = None
    """For a call that may no longer be turned down: what is stored if the rest fails."""
    main_checks: Sequence[Check] = ()
    """Of a call for odds."""

    @property
    def conceals(self) -> bool:
        return bool(self.action and self.action.question and self.action.question.conceals)
