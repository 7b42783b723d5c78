"""What a rule set is made of: the one module that a plug-in imports. docs/rule-sets.md explains every name.

These names are a promise to packages that we do not see. Add one only when a game cannot do without it.
"""

from mcp_server.dice import Dice, NotationError, parse
from mcp_server.kernel import countdown, news
from mcp_server.kernel.adjusting import adjusted
from mcp_server.kernel.argument_types import Arguments, DiceText, Name, Names, Tags, Text
from mcp_server.kernel.argument_types import explain as explain_invalid
from mcp_server.kernel.arguments import Command, Options, RollingAction, RuledAction
from mcp_server.kernel.character import Character, Condition, Controller, Item, Modifier
from mcp_server.kernel.check import NO_DICE, Bonus, Check, Rolled, contest_odds
from mcp_server.kernel.commands import (
    HIGHEST_LEVEL,
    Advance,
    Choose,
    GearEntry,
    NewCharacter,
    Participant,
    SetScene,
    UpdateCharacter,
)
from mcp_server.kernel.conditions import ConditionKind, Conditions, impose
from mcp_server.kernel.content import Content, Numbers, read_data
from mcp_server.kernel.corrections import Correction
from mcp_server.kernel.errors import InvalidValue, Refusal
from mcp_server.kernel.forgiving import COMMA_LIST, UNLISTED, ZERO_IS_BLANK
from mcp_server.kernel.modifiers import Boost, applies, spend_forwards
from mcp_server.kernel.names import Vocabulary, fold, slug, words
from mcp_server.kernel.odds import percent
from mcp_server.kernel.offers import Input, Offer, OfferKind, Option
from mcp_server.kernel.open_action import MAIN, Mark, OpenAction, Roll
from mcp_server.kernel.pack import Location, Pack
from mcp_server.kernel.protocols import (
    ArmorPlan,
    Book,
    Calls,
    Cast,
    Damage,
    Edits,
    Feat,
    Gauge,
    Gear,
    Pressure,
    Purse,
    Scenes,
    Sheets,
    Standing,
    Topic,
    WordKind,
    Wounds,
)
from mcp_server.kernel.rule_set import RescueDice, RuleSet, Stats, Track
from mcp_server.kernel.scenes import begin_scene, end_scene, join_scene
from mcp_server.kernel.stored import Block, Stored
from mcp_server.kernel.table import Table
from mcp_server.kernel.tool import Aside, Reply, Tool
from mcp_server.words import (
    LANGUAGES,
    Fields,
    Handle,
    Joined,
    Localised,
    Message,
    Phrase,
    Public,
    Secret,
    Term,
    glossary,
    in_language,
    msg,
    public,
    secret,
    term,
)

__all__ = [
    "COMMA_LIST", "HIGHEST_LEVEL", "LANGUAGES", "MAIN", "NO_DICE", "UNLISTED", "ZERO_IS_BLANK", "Advance",
    "Arguments", "ArmorPlan", "Aside", "Block", "Bonus", "Book", "Boost", "Calls", "Cast", "Character",
    "Check", "Choose", "Command", "Condition", "ConditionKind", "Conditions", "Content", "Controller",
    "Correction", "Damage", "Dice", "DiceText", "Edits", "Feat", "Fields", "Gauge", "Gear", "GearEntry",
    "Handle", "Input", "InvalidValue", "Item", "Joined", "Localised", "Location", "Mark", "Message",
    "Modifier", "Name", "Names", "NewCharacter", "NotationError", "Numbers", "Offer", "OfferKind",
    "OpenAction", "Option", "Options", "Pack", "Participant", "Phrase", "Pressure", "Public", "Purse",
    "Refusal", "Reply", "RescueDice", "Roll", "Rolled", "RollingAction", "RuleSet", "RuledAction", "Scenes",
    "Secret", "SetScene", "Sheets", "Standing", "Stats", "Stored", "Table", "Tags", "Term", "Text", "Tool",
    "Topic", "Track", "UpdateCharacter", "Vocabulary", "WordKind", "Wounds", "adjusted", "applies",
    "begin_scene", "contest_odds", "countdown", "end_scene", "explain_invalid", "fold", "glossary", "impose",
    "in_language", "join_scene", "msg", "news", "parse", "percent", "public", "read_data", "secret", "slug",
    "spend_forwards", "term", "words",
]  # fmt: skip
