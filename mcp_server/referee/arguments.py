"""Arguments of the tools that need the journal itself and not only the state of the game."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from mcp_server.kernel import Name, Names, Text, Vocabulary
from mcp_server.kernel.arguments import Action, Command, Options

LANGUAGES = Vocabulary.of("language")
CLOSINGS = Vocabulary.of("chapter")
VIEWS = Vocabulary.of("show")


class OpenCampaign(Command):
    campaign: Name | None = Field(None, description="Its name; none lists them")
    rules: list[str] = Field([], description="Default all; the first makes bare sheets")
    language: Annotated[str, LANGUAGES] | None = Field(None, description="Of results")
    seed: Text | None = Field(None, description="For tests only: makes dice predictable")
    options: Options | None = Field(None, description="Switches")
    content: str | None = Field(None, description="The table's content pack, as TOML text")
    chapter: Annotated[str, CLOSINGS] | None = Field(
        None, description="Only if asked. Reveals the seed; seal plays on with a new one, end is final"
    )

    when_to_call: ClassVar[str] = "Set up a new campaign or change its settings."
    common: ClassVar[Mapping[str, str]] = {
        "campaign": "None lists them",
        "rules": "",
        "language": "",
        "more": "JSON: options (such as rescue_dice), content",
    }
    other_names: ClassVar[Mapping[str, str]] = {"name": "campaign"}


class GetState(Command):
    name: Names | None = Field(None, description='Full sheets of one, "A, B" or "party"')
    show: Annotated[str, VIEWS] = Field("recap", description="Without a name")
    query: Name | None = Field(None, description="Search all notes and the log")
    before: int | None = Field(None, ge=1, description="Page back from this entry or id")

    when_to_call: ClassVar[str] = "Only to read a sheet, or the recap for a new chat. Changes nothing."
    common: ClassVar[Mapping[str, str]] = {"name": ""}
    other_names: ClassVar[Mapping[str, str]] = {"actor": "name", "character": "name"}


class Undo(Action):
    reason: Text = Field(description="Players see it")
    to: int | None = Field(None, ge=1, description="Last entry to keep")

    when_to_call: ClassVar[str] = "Take back the last action: it was a mistake."
    common: ClassVar[Mapping[str, str]] = {}


JOURNAL_TOOLS: dict[str, tuple[type[Command], str]] = {
    "open_campaign": (
        OpenCampaign,
        "Create a campaign, change its settings, or resume it with a recap. Optional for the first game. "
        "In all tools: narrate what results say and never invent dice or hit points. Pass `seen` so that "
        "a retried call is not applied twice.",
    ),
    "get_state": (
        GetState,
        "Read the game. No arguments: a recap of the story, party and scene, to begin a new chat with.",
    ),
    "undo": (
        Undo,
        "Take back the last action after a mistake. It stays in the log, and the same dice come again.",
    ),
}
