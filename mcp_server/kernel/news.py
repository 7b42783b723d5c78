"""What has happened outside a rule set's own tools. Those in use hear of it through `RuleSet.notice`."""

from dataclasses import dataclass

from mcp_server.kernel.character import Character
from mcp_server.kernel.commands import Advance, UpdateCharacter


@dataclass(frozen=True)
class Edited:
    """The shared arguments are applied, and a rule set's own are due. The character's rules hear it first."""

    character: Character
    command: UpdateCharacter


@dataclass(frozen=True)
class Received:
    """Gear or coins have changed hands. The receiver's rules hear it first."""

    character: Character
    giver: Character | None
    coins: int


@dataclass(frozen=True)
class LevelChanged:
    """Only for the character's own rules."""

    character: Character
    old_level: int


@dataclass(frozen=True)
class Healed:
    character: Character


@dataclass(frozen=True)
class Leaving:
    """The character is about to be deleted."""

    character: Character


@dataclass(frozen=True)
class SceneEnding:
    rules: str
    """Those that run the scene. They hear it first."""
    goes_on: bool = False
    """Whether a scene under other rules follows at once, so that nothing is played out."""


@dataclass(frozen=True)
class FreePlay:
    """The narrator has set a free scene."""


@dataclass(frozen=True)
class TimePassing:
    """Outside a scene, before the clock moves."""

    seconds: int
    command: Advance


@dataclass(frozen=True)
class ClockMoved:
    """By an action in a scene. Only for the rules that do not run it."""

    since: int


News = Edited | Received | LevelChanged | Healed | Leaving | SceneEnding | FreePlay | TimePassing | ClockMoved
