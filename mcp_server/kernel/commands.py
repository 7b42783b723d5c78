"""The arguments of the tools that every rule set takes part in.

A rule set adds arguments by subclassing a model here and listing it in `RuleSet.extensions`.
Every description is sent to the narrator with every request, so each word must earn its place.
"""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field, model_validator

from mcp_server.kernel.argument_types import Arguments, DiceText, Name, Names, Tags, Text
from mcp_server.kernel.arguments import Action, RuledAction, Side
from mcp_server.kernel.names import Vocabulary
from mcp_server.words import Fields, glossary

if TYPE_CHECKING:
    from mcp_server.kernel.table import Table

HIGHEST_LEVEL = 30
LONGEST_SETTING = 300

_SETTINGS = (r"([^:=]+?) ?(= ?-\d+)", r"([^:=]+?) ?[:=] ?(.+)", r"(\D+?) ?([-+−]?\d.*)", r"(\S+) (.+)")

KINDS = Vocabulary("kind", {kind: glossary("kind")[kind] for kind in ("pc", "npc")})
MODIFIER_KINDS = Vocabulary("kind", {kind: glossary("bonus")[kind] for kind in ("forward", "ongoing")})


class Scores(Arguments):
    """Gets a field for each stat that a rule set declares."""


class GearEntry(Arguments):
    name: Name
    tags: Tags | None = Field(None, description='E.g. "close", "+1 damage", "bow"')
    count: int = Field(1, ge=1, le=10_000)
    damage: DiceText | None = Field(None, description="Whole damage dice")
    range: float | None = Field(None, ge=0.5, le=10_000, description="Metres")

    shorthand: ClassVar[str | None] = "name"
    other_names: ClassVar[Mapping[str, str]] = {
        "quantity": "count",
        "item": "name",
        "Anzahl": "count",
        "Schaden": "damage",
        "Reichweite": "range",
    }

    @property
    def is_bare(self) -> bool:
        """Whether it brings no tags or figures of its own."""
        return self.__pydantic_fields_set__ <= {"name", "count"}


class NewCharacter(Arguments):
    name: Name = Field(description='"3 goblins" adds three')
    kind: Annotated[str, KINDS] | None = Field(None, description="pc = a player's")
    template: Name | None = Field(None, description="Ready opponent to copy; default: the name")
    side: Side | None = Field(None, description="Default: party or foes")
    level: int = Field(1, ge=1, le=HIGHEST_LEVEL)
    hp: int | None = Field(None, ge=-9, le=10_000, description="Also the maximum")
    max_hp: int | None = Field(None, ge=1, le=10_000, description="If wounded")
    armor: int | None = Field(None, ge=0, le=100, description="Off damage; in d20, to AC")
    damage: DiceText | None = Field(None, description="An NPC's own attack")
    scores: Scores | None = None
    gear: list[GearEntry] | None = Field(None, max_length=100, description="Replaces the starting gear")
    tags: Tags | None = Field(None, description='E.g. "group", "large"')
    coins: int | None = Field(None, ge=1, le=10_000_000)
    follows: Name | None = Field(None, description="Leader of a hireling, companion or mount")

    shorthand: ClassVar[str | None] = "name"
    line_example: ClassVar[str] = ""
    """A rule set's own kind of sheet as one line, for the compact list."""
    other_names: ClassVar[Mapping[str, str]] = {
        "armour": "armor",
        "stats": "scores",
        "abilities": "scores",
        "leader": "follows",
        "equipment": "gear",
        "inventory": "gear",
        "Ausrüstung": "gear",
        "Schaden": "damage",
        "Rüstung": "armor",
        "Stufe": "level",
        "Seite": "side",
        "Vorlage": "template",
        "folgt": "follows",
        **dict.fromkeys(("TP", "LP", "Trefferpunkte", "Lebenspunkte"), "hp"),
        **dict.fromkeys(("coin", "gold", "money", "Münzen", "Geld"), "coins"),
    }

    @model_validator(mode="before")
    @classmethod
    def _take_a_lone_zero_as_filler(cls, given: Any) -> Any:
        is_filler = (
            isinstance(given, dict) and given.get("hp") in (0, "0") and given.get("max_hp") in (None, 0, "")
        )
        return {key: value for key, value in given.items() if key != "hp"} if is_filler else given


class ModifierEntry(Arguments):
    kind: Annotated[str, MODIFIER_KINDS] = Field(description="Next roll, or every roll")
    value: int = Field(ge=-20, le=20)
    move: Name | None = Field(None, description="Only this move, roll or weapon")
    target: Name | None = Field(None, description="Only against them")
    situation: Name | None = Field(None, description="Only when a call names it")
    until: Name | None = Field(None, description="Ending event")

    other_names: ClassVar[Mapping[str, str]] = {"weapon": "move", "roll": "move", "skill": "move"}


class ConditionEntry(Arguments):
    name: Name
    rounds: int | None = Field(None, ge=1, le=10_000, description="Default: until removed")

    shorthand: ClassVar[str | None] = "name"


class FieldValue(Arguments):
    field: Name = Field(description="As on the sheet: hp, xp, str, name…")
    value: Text = Field(description='"7" or "=-1" sets; "+2", "-2" adjust')

    @model_validator(mode="before")
    @classmethod
    def _read_a_line(cls, given: Any) -> Any:
        """Such as "xp +1", "max hp 12", "hp=-1" and "name: Bo"."""
        if not isinstance(given, str) or len(given) > LONGEST_SETTING:
            return given
        found = next(filter(None, (re.fullmatch(form, given.strip()) for form in _SETTINGS)), None)
        return {"field": found[1], "value": found[2]} if found else given


class UpdateCharacter(RuledAction):
    name: Names = Field(description='One, "A, B" or "party"')
    reason: Text = Field(description="Shown in the log")
    add_gear: list[GearEntry] = Field([], max_length=100, description="Items gained")
    remove_gear: list[Name] = Field([], description='Items lost: "rope", "2 torch", "5 coins"')
    give_to: Names | None = Field(
        None, description='Gets remove_gear (default: loot all) for add_gear; "market" sells'
    )
    use: Name | None = Field(None, description="Item to use up, e.g. a potion")
    add_conditions: list[ConditionEntry] = Field([], max_length=20, description="Incl. debilities")
    modifiers: list[ModifierEntry] = Field([], max_length=20, description="To add")
    end: Tags = Field([], description="Conditions, or modifiers' `until` events, to end")
    level: int | None = Field(None, ge=1, le=HIGHEST_LEVEL, description="New level")
    set: list[FieldValue] = Field([], max_length=40, description="Corrections")
    remove: bool = Field(False, description='Delete them; name "dead" clears fallen NPCs')

    when_to_call: ClassVar[str] = (
        "Change the inventory or conditions: a character finds, takes, loses, pays, gives or drinks "
        "something, or is blinded, poisoned or cured."
    )
    common: ClassVar[Mapping[str, str]] = {
        "name": 'The character, "A, B" or "party"',
        "remove_gear": "Items lost or given, coins paid",
        "add_gear": "Items or coins gained",
        "add_conditions": "Conditions that begin",
        "end": "Conditions that end",
        "give_to": "Who gets remove_gear, or is treated by use",
        "use": "Potion drunk, item used up",
        "set": "Corrections, each FIELD=VALUE or FIELD +N",
    }
    examples: ClassVar[Mapping[str, Fields]] = {
        "Ann spends 7 coins on bread.": {"name": "Ann", "reason": "pays", "remove_gear": ["7 coins"]},
        "Ann picks up a map.": {"name": "Ann", "reason": "found", "add_gear": ["map"]},
        "Bo gains 8 coins.": {"name": "Bo", "reason": "reward", "add_gear": ["8 coins"]},
        "Bo loses his hat.": {"name": "Bo", "reason": "lost", "remove_gear": ["hat"]},
        "Ann gives Bo a cup.": {"name": "Ann", "reason": "gift", "remove_gear": ["cup"], "give_to": "Bo"},
        "Bo is poisoned.": {"name": "Bo", "reason": "bite", "add_conditions": ["poisoned"]},
    }
    other_names: ClassVar[Mapping[str, str]] = {
        "actor": "name",
        "character": "name",
        "gear": "add_gear",
        "to": "give_to",
        "conditions": "add_conditions",
        "remove_conditions": "end",
    }


class Participant(Arguments):
    name: Names
    side: Side | None = Field(None, description="Team")
    surprised: bool = Field(False, description="Caught off guard")

    shorthand: ClassVar[str | None] = "name"


class SetScene(RuledAction):
    scene: str = Field(description="free ends a fight or chase")
    """One of the kinds that rule sets declare."""
    rules: Name | None = Field(None, description="Default: as the sheets say")
    participants: list[Participant] = Field([], max_length=100, description="Default: everyone standing")

    when_to_call: ClassVar[str] = "Start a fight (roll initiative) or a chase, or end it."
    common: ClassVar[Mapping[str, str]] = {
        "scene": "free ends the fight or chase",
        "participants": "Default all",
    }
    examples: ClassVar[Mapping[str, Fields]] = {"The combat ends.": {"scene": "free"}}


class Advance(RuledAction):
    turns: int | None = Field(None, ge=1, le=100, description="Skip whoever is up")
    rounds: int | None = Field(None, ge=1, le=100, description="Whole rounds")
    npc_turns: bool = Field(False, description="NPCs act until a player is up")
    target: Names | None = Field(None, description='Whom they attack: "Ada" or "Orc: Ada, Rat: Bo"')
    minutes: int | None = Field(None, ge=1, le=100_000, description="Ends any fight")
    hours: int | None = Field(None, ge=1, le=10_000, description="Likewise")
    days: int | None = Field(None, ge=1, le=3660, description="Likewise")

    when_to_call: ClassVar[str] = "Time passes: we wait for minutes, hours or days."
    when_there_are_turns: ClassVar[str] = "Or the enemies take their turns."
    for_turns: ClassVar[tuple[str, ...]] = ("npc_turns", "target")
    common: ClassVar[Mapping[str, str]] = {
        "days": "",
        "hours": "",
        "minutes": "",
        "npc_turns": "The enemies act",
        "target": "Whom they attack",
    }
    examples: ClassVar[Mapping[str, Fields]] = {
        "Ten minutes go by.": {"minutes": 10},
        "Five hours later.": {"hours": 5},
        "The foes are up.": {"npc_turns": True},
    }
    other_names: ClassVar[Mapping[str, str]] = {"targets": "target"}

    @property
    def seconds(self) -> int:
        return 60 * ((self.minutes or 0) + 60 * ((self.hours or 0) + 24 * (self.days or 0)))


class Choose(Action):
    choices: Tags = Field([], description="Option ids")
    faces: list[int] = Field([], description="Hand-thrown faces, in `pending.dice` order")
    question: Name | None = Field(None, description="`pending.id`")
    actor: Name | None = Field(None, description="Who chooses")
    odds_only: bool = Field(False, description="Chances only, no roll")

    when_to_call: ClassVar[str] = "The player answers the pending question, or picks one of its options."
    common: ClassVar[Mapping[str, str]] = {
        "choices": "Ids of the options picked",
        "actor": "Who is asked",
        "question": "`pending.id`",
    }
    asked_for: ClassVar[tuple[str, ...]] = ("choices",)
    deed_fields: ClassVar[tuple[str, ...]] = ("choices", "faces", "question")
    other_names: ClassVar[Mapping[str, str]] = {"choice": "choices", "option": "choices", "id": "question"}
    names_a_deed: ClassVar[tuple[str, ...]] = ()
    """Fields with which a rule set that `takes_over` makes the call more than an answer."""

    @staticmethod
    def may_mean(table: "Table", words: Mapping[str, str]) -> Iterator[Fields]:
        """Words in place of the question's id, unless they hold an id."""
        question = words.get("question", "")
        if question and not re.search(r"\bq ?\d|^\W*\d+\W*$", question, re.IGNORECASE):
            yield {"question": None}

    @property
    def is_a_deed(self) -> bool:
        return any(getattr(self, name) for name in self.names_a_deed)
