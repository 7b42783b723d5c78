"""What a follower's sheet keeps."""

from pydantic import Field

from mcp_server.kit import Stored


class Hireling(Stored):
    loyalty: int = 0
    cost: str = "money"
    """One of the book's by its id, or the table's own words."""
    skills: dict[str, int] = Field(default_factory=dict)
    battered: int = 0
    """What Sentry has taken off the protector's skill."""
    paid_on: int | None = None
    """The day on which the cost was last met."""
    unpaid_sessions: int = 0
    paid_before: int | None = None
    unpaid_before: int = 0
    """The last two before the latest payment, so that it can be taken back."""

    def rank(self, skill: str) -> int:
        return max(0, self.skills.get(skill, 0) - (self.battered if skill == "protector" else 0))


class Companion(Stored):
    """Its armor is that of its sheet."""

    species: str = ""
    figures: dict[str, int] = Field(default_factory=dict)
    """Ferocity, cunning and instinct, before the ranger's moves."""
    traits: dict[str, list[str]] = Field(default_factory=dict)
    """Strengths, trainings and weaknesses."""


class Awaited(Stored):
    """A companion that a ranger's pick describes, and that has no sheet yet."""

    name: str = ""
    words: list[str] = Field(default_factory=list)
