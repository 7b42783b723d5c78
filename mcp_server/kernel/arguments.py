"""Arguments that tools share: what every call has, a side, and a campaign's options.

Every description is sent to the narrator with every request, so each word must earn its place.
"""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import AfterValidator, Field

# Release 1.0 had all of these here, so the unused ones stay.
from mcp_server.kernel.argument_types import Arguments, DiceText, Name, Names, Tags, Text  # noqa: F401
from mcp_server.kernel.forgiving import UNLISTED
from mcp_server.kernel.names import Vocabulary
from mcp_server.words import Fields

if TYPE_CHECKING:
    from mcp_server.kernel.table import Table

SIDES = Vocabulary.of("side")
TABLE_DICE = Vocabulary.of("table_dice")
UNDO_MODES = Vocabulary.of("undo")

Side = Annotated[Name, AfterValidator(lambda name: SIDES.find(name) or name)]


class Command(Arguments):
    campaign: Name | None = Field(None, description="If several exist")

    when_to_call: ClassVar[str] = ""
    """The tool's description in the compact list, in a player's words. Default: its first sentence."""
    is_rare: ClassVar[bool] = False
    """The compact list then only names the tool, under `other_tool`."""
    common: ClassVar[Mapping[str, str]] = {"campaign": ""}
    """The arguments in the compact list, besides the required ones, each with its wording there, if any.

    Subclasses add to them. Of a subclass that declares none, all fields that need no object are listed.
    """
    for_turns: ClassVar[tuple[str, ...]] = ()
    """Those of them that it lists only for a game with turns."""
    when_there_are_turns: ClassVar[str] = ""
    """What it then adds to `when_to_call`."""
    asked_for: ClassVar[tuple[str, ...]] = ()
    """Optional arguments that the compact list requires, since small models skip them. They may be empty."""
    examples: ClassVar[Mapping[str, Fields]] = {}
    """What a player may say, and the call for it. `play` shows them with the compact list."""
    deed_argument: ClassVar[str] = ""
    """The argument that names what the actor does."""

    @staticmethod
    def may_mean(table: "Table", words: Mapping[str, str]) -> Iterator[Fields]:
        """For a refused call with these texts, the changes that it plainly means, the smallest first.

        None drops an argument. With the key "tool", they are the whole call of that other tool.
        """
        return iter(())

    @property
    def by_player(self) -> bool:
        """Whether a seat other than the GM's calls. Only for refusing and reading: a re-run loses it."""
        return "by_player" in vars(self)

    def mark_as_a_players(self) -> None:
        # Not as a private attribute, which pydantic would set up for every command and read slowly.
        vars(self)["by_player"] = True


class Action(Command):
    """A call that changes the game."""

    seen: int | None = Field(None, ge=1, description="Last `entry` you saw")

    common: ClassVar[Mapping[str, str]] = {"seen": ""}
    deed_fields: ClassVar[tuple[str, ...]] = ()
    """With the tool, actor and target, the fields that make two calls the same deed."""
    makes_up_rules: ClassVar[tuple[str, ...]] = ()
    """The fields by which a caller brings a rule of their own. `verify` lists each use."""
    loosely_spelt: ClassVar[tuple[str, ...]] = ()
    """Those of them that hold a name which the rule looks up, so that its spelling does not count."""


class RuledAction(Action):
    ruling: Text | None = Field(None, description="GM's reason to override a rule")

    common: ClassVar[Mapping[str, str]] = {}


class RollingAction(RuledAction):
    bonus: int = Field(0, ge=-100, le=100, description="For circumstances, up to ±4")
    reason: Text | None = Field(None, description="Why the bonus")
    odds_only: bool = Field(False, description="Chances only, no roll")

    common: ClassVar[Mapping[str, str]] = {"bonus": "Default 0", "reason": "Why the bonus"}
    bonus_limit: ClassVar[int] = 4
    """A larger bonus or penalty needs a ruling."""


class Options(Arguments):
    table_dice: Annotated[str, TABLE_DICE] = Field("off", description="Whose dice are thrown by hand")
    undo: Annotated[str, UNDO_MODES] = Field("any", description="What may be undone")
    rescue_dice: bool | None = Field(None, description="Default: on with d20")
    npc_tactics: bool | None = Field(None, description="And morale")
    count_ammo: bool | None = Field(None, description="Of listed ammo")
    ask_before_death: bool | None = Field(None, description="If help is near")
    rescue_odds: Annotated[bool | None, UNLISTED] = Field(None, description="Shown against NPCs too")
    common_sense: Annotated[bool | None, UNLISTED] = Field(None, description="Everyday words count")
    late_rescue: Annotated[bool | None, UNLISTED] = Field(None, description="Bookkeeping closes no roll")
