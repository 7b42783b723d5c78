"""What a journal entry says."""

from typing import Any, Literal

from pydantic import Field

from mcp_server.kernel import Stored
from mcp_server.kernel.events import Deed, Event
from mcp_server.kernel.open_action import Question, Roll, Throw
from mcp_server.referee.seats import Grant
from mcp_server.words import StoredFields

RULES_VERSION = 2
"""Of the engine and the rules that all games share. Each rule set has a version of its own."""
FIRST_UNWORDED = 2
"""The first rules version whose entries hold facts in place of a worded result."""


class Facts(Stored):
    """What a call found, before it has a reader."""

    deed: Deed | None = None
    result: StoredFields = Field(default_factory=dict)
    """The fields of the result that are not made from the others here."""
    rolls: list[Roll] = Field(default_factory=list)
    events: list[Event] = Field(default_factory=list)
    question: Question | None = None
    broke_off: Literal["rule", "error"] | None = None
    """The call failed after its dice, by a rule's refusal or an internal error. Only the dice stand."""


class Record(Facts):
    """The body of an entry. The store keeps the changed entities beside it, under the same hash."""

    rules_version: int
    versions: dict[str, int] = Field(default_factory=dict)
    """By rule set in use. One that is left out has version 1."""
    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    dice: list[Throw] = Field(default_factory=list)
    began: int | None = None
    """For an answer, the entry of the call that asked."""
    conceals: bool = False
    """The action waits for an answer that must be given without seeing its dice."""
    concealed_by: Grant | None = None
    """The seat that began that action and alone sees them."""
    seat: Grant | None = None
    """Who called. None, here and above, is a GM without a token."""
    strict: bool = False
    among_players: bool = False
    """In an entry of release 1.0: the rules read no NPC's sheet."""

    @property
    def is_worded(self) -> bool:
        """Release 1.0 stored the whole result, in sentences for the GM."""
        return self.rules_version < FIRST_UNWORDED


class _Called(Stored):
    tool: str


def tool_of(body: str) -> str:
    """Without reading the rest of the entry."""
    return _Called.model_validate_json(body).tool
