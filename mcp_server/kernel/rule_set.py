"""A game as a value: a small core, what it declares about itself, and the parts that it has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mcp_server.kernel.argument_types import Arguments
from mcp_server.kernel.character import Character, Item
from mcp_server.kernel.conditions import NO_CONDITIONS, Conditions
from mcp_server.kernel.content import Numbers
from mcp_server.kernel.corrections import Correction
from mcp_server.kernel.names import Vocabulary
from mcp_server.kernel.news import News
from mcp_server.kernel.offers import Offer
from mcp_server.kernel.pack import Pack
from mcp_server.kernel.protocols import Book, Calls, Edits, Gear, Peril, RescueArmor, Scenes, Sheets, Wounds
from mcp_server.kernel.table import Table
from mcp_server.kernel.tool import Tool
from mcp_server.words import Fields, Phrase


@dataclass(frozen=True, eq=False)
class Stats:
    """What `Character.scores` holds."""

    names: Vocabulary
    lowest: int
    highest: int
    usual: int
    """What a score that was never given counts as."""
    description: str
    """For the `scores` of `add_characters`."""


@dataclass(frozen=True)
class Track:
    """A number among the vitals that goes up and down in play."""

    id: str
    maximum: str | None = None
    """The field of the sheet that holds it, at the top or in the rule set's own block."""
    is_open: bool = False
    """Whether everyone sees an NPC's."""
    is_drawn: bool = False
    """Whether the page shows it beside the hit points."""
    called: Callable[[Character], Phrase | None] | None = None
    """Its name, where that depends on the character. By default the glossary's `[field]` has it."""


@dataclass(frozen=True)
class RescueDice:
    """Puts them in play wherever these rules are, unless the campaign switches them off."""

    armor: RescueArmor | None = None


class _Plain(Edits, Gear, Wounds, Scenes, Book, Calls):
    def complete(self, table: Table, character: Character, item: Item) -> None:
        pass


_PLAIN = _Plain()


@dataclass(frozen=True, kw_only=True, eq=False)
class RuleSet:
    id: str
    sheets: Sheets
    tools: Sequence[Tool[Any]] = ()
    extensions: Sequence[type[Arguments]] = ()
    """Subclasses of the shared argument models, whose fields join the shared tools."""
    guide: str = ""
    """How to narrate under these rules, in a short paragraph, for the prompts."""
    aliases: Sequence[str] = ()
    version: int = 1
    """Raised by each of the `corrections`."""
    corrections: Sequence[Correction] = ()
    words: Path | None = None
    """The folder of its messages and names, if that is outside this package."""

    # Declarations

    stats: Stats | None = None
    tracks: Sequence[Track] = ()
    scene_kinds: Sequence[str] = ()
    """Named by the glossary's `[scene]`."""
    round_seconds: int = 6
    has_turns: bool = False
    """Whether its fights go turn by turn, with the conditions and the verdict of `rules/common/fights`."""
    sheet_fields: Sequence[str] = ()
    """Fields of a new character that ask for a sheet of these rules; "gear.delay" is one of any item."""
    roll_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Its kinds of roll, with names that callers use besides the glossary's."""
    numbers: type[Numbers] | None = None
    rescue_dice: RescueDice | None = None
    simulated_by_default: bool = False
    defending: Phrase | None = None
    """How to defend under these rules, for a caller who tries it as a move of another game."""

    # Optional parts

    wounds: Wounds = _PLAIN
    scenes: Scenes = _PLAIN
    gear: Gear = _PLAIN
    edits: Edits = _PLAIN
    book: Book = _PLAIN
    calls: Calls = _PLAIN
    peril: Peril | None = None
    conditions: Callable[[Table], Conditions] = lambda table: NO_CONDITIONS
    notice: Callable[[Table, News], None] = lambda table, news: None
    offers: Callable[[Table, Character], Iterable[Offer]] = lambda table, character: ()
    """What the character may do now, besides what the last action opened."""
    reactions: Callable[[Table, Character], Iterable[Offer]] = lambda table, character: ()
    """More offers, which lapse with the next action. A card asks only for these, after every call."""
    load_pack: Callable[[Table, Pack, Fields], None] | None = None
    """Keeps what a content pack has under this rule set's id, besides `numbers`."""
    on_opening: Callable[[Table], Phrase] | None = None
    """What the narrator is told by `open_campaign`, such as what the packs have declared."""
