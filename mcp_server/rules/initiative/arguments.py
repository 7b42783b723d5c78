"""The arguments of `resolve_action`, and what these rules add to the shared tools."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from mcp_server.kit import (
    COMMA_LIST,
    UNLISTED,
    Arguments,
    Character,
    Choose,
    Fields,
    GearEntry,
    Name,
    NewCharacter,
    Participant,
    Refusal,
    SetScene,
    Table,
    Tags,
    msg,
    words,
)
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.stakes import StakedAction
from mcp_server.rules.initiative.names import ACTIONS, COLOURS, FEATURES, REACTIONS, ROLES, SETTINGS, VALUES

FARTHEST = 10_000
LATEST_COUNTER = 10_000
HIGHEST_VALUE = 100

Dice = Annotated[int | None, Field(ge=1)]
# Left out of the schema, but read, so that the rule can say why the colour is not allowed.
Unlisted = Annotated[Dice, UNLISTED]
Value = Annotated[int | None, Field(ge=1, le=HIGHEST_VALUE)]


def _counted_colours(given: object) -> object:
    """Reads "2 black, 1 blue" and ["black", "black"] as well as an object."""
    if isinstance(given, list) and all(isinstance(part, str) for part in given):
        given = ",".join(given)
    if not isinstance(given, str):
        return given
    counts: dict[str, int] = {}
    for part in filter(str.strip, re.split(r"[,;+]| and | und ", given[:200])):
        written = re.fullmatch(r"\s*(\d{1,3})?(?: ?[x×] )?\s*([^\W\d]+)[\s:=]*(\d{1,3})?\s*", part)
        if not written or (written[1] and written[3]):
            raise Refusal(msg("ini-dice-by-colour"))
        colour = COLOURS.resolve(written[2])
        counts[colour] = counts.get(colour, 0) + int(written[1] or written[3] or 1)
    return counts


IN_WORDS = BeforeValidator(_counted_colours)


class Colours(Arguments):
    other_names: ClassVar[Mapping[str, str]] = COLOURS.by_alias()


class CombatDice(Colours):
    blue: Dice = None
    black: Dice = None
    yellow: Dice = None
    white: Dice = None
    orange: Dice = None
    red: Dice = None


class DefenceDice(Colours):
    yellow: Dice = None
    white: Dice = None
    orange: Dice = None
    red: Unlisted = None
    blue: Unlisted = None
    black: Unlisted = None


class FeintDice(Colours):
    blue: Dice = None
    black: Dice = None
    yellow: Dice = None
    advantage: Dice = None
    white: Unlisted = None
    orange: Unlisted = None
    red: Unlisted = None


class ResolveAction(StakedAction):
    actor: Name = Field(description="Whoever is up")
    action: Name = Field(
        "attack",
        description="attack, throw, charge, move, flee, max_move (only after a move), wait, other, "
        "disarm, trip, shove, grapple, escape, shield (target), take_cover, surrender, drink, rest, reload, "
        "stand_up, pick_up, "
        "a chase manoeuvre, or a check: athletics, agility, stealth, wits, toughness",
    )
    target: Name | None = Field(None, description="Whom")
    weapon: Name | None = Field(None, description="Or spell or potion; default: first that fits")
    combat_dice: Annotated[CombatDice | None, IN_WORDS] = Field(
        None,
        description="Each d6 makes the roll harder. blue hinders defence, black adds damage, "
        "yellow saves 1 IP, white/orange feint for self/against foe",
    )
    use_feint: Annotated[FeintDice | None, IN_WORDS] = Field(None, description="Spend held white dice as")
    metres: int = Field(
        0, ge=-1000, le=1000, description="Moved (≤ speed), also with an attack; negative: away from target"
    )
    distance: float | None = Field(None, gt=0, le=FARTHEST, description="Metres to target")
    seconds: float | None = Field(None, gt=0, le=600, description="Needed for other; 4 IP each")
    situation: Tags = Field(
        [],
        description="Attack: unnoticed, no_room (to dodge), cover; shortcut, cut_off: local; weave: shout; "
        "call_reinforcements: allies; blend_in: striking; throw_obstacle: loose",
    )
    bonus: int = Field(0, ge=-100, le=100, description="Advantage dice; negative hinders")

    when_to_call: ClassVar[str] = (
        "Initiative rules: a character attacks, shoots, throws, disarms, moves, runs, jumps or hides."
    )
    common: ClassVar[Mapping[str, str]] = {
        "actor": "Who acts",
        "action": (
            "attack, shoot, throw, disarm, trip, shove, grapple, charge, move, flee, wait, drink, "
            "reload, other, sprint, hide or another chase manoeuvre, or a check: athletics, "
            "agility, stealth, wits, toughness"
        ),
        "target": 'At whom, or ""',
        "weapon": "",
        "combat_dice": (
            "Only if the player names any, count and colour: black (damage), blue (hinders "
            "defence), yellow (faster), white (feint)"
        ),
        "metres": "Moved",
        "seconds": "For other",
    }
    examples: ClassVar[Mapping[str, Fields]] = {
        "Ann stabs the rat.": {"actor": "Ann", "action": "attack", "target": "rat"},
        "Bo strikes it with one blue die.": {
            "actor": "Bo",
            "action": "attack",
            "target": "rat",
            "combat_dice": "1 blue",
        },
        "Ann throws a stone at it.": {"actor": "Ann", "action": "throw", "target": "rat", "weapon": "stone"},
        "Bo tries to climb the fence.": {"actor": "Bo", "action": "climb", "target": ""},
    }
    asked_for: ClassVar[tuple[str, ...]] = ("action", "target")
    deed_argument: ClassVar[str] = "action"
    deed_fields: ClassVar[tuple[str, ...]] = ("action",)
    loosely_spelt: ClassVar[tuple[str, ...]] = ("action",)
    other_names: ClassVar[Mapping[str, str]] = {
        "meters": "metres",
        "manoeuvre": "action",
        "maneuver": "action",
        "spell": "weapon",
        "dice": "combat_dice",
        "feint": "use_feint",
    }

    @property
    def works_without_a_roll(self) -> bool:
        return ACTIONS.find(vars(self)["action"]) == "other" or super().works_without_a_roll

    @staticmethod
    def may_mean(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
        from mcp_server.rules.initiative import meanings

        return meanings.of(table, words)


class GivenValues(Arguments):
    attack: Value = None
    parry: Value = None
    dodge: Value = None
    block: Value = None
    speed: Value = None
    initiative: Value = None
    athletics: Value = None
    agility: Value = None
    stealth: Value = None
    wits: Value = None
    toughness: Value = None
    reaction: Annotated[str, REACTIONS] | None = Field(None, description="Standing defence")

    other_names: ClassVar[Mapping[str, str]] = VALUES.by_alias() | {"Reaktion": "reaction", "Tempo": "speed"}


class NewFigure(NewCharacter):
    initiative: GivenValues | None = Field(None, description="Initiative rules: d20 roll-under values")

    line_example: ClassVar[str] = '"Cirr, attack 13, parry 11, gear sword"'

    @staticmethod
    def is_listed_gear(table: Table, text: str) -> bool:
        from mcp_server.rules.initiative import catalogue

        is_known = catalogue.GEAR_SHELF.of(table).find(text) or catalogue.also_called(text)
        return "initiative" in table.settings.rules and bool(is_known or catalogue.weapon_like(table, text))


class TimedGear(GearEntry):
    delay: int | None = Field(None, ge=1, le=100, description="IP per attack")

    other_names: ClassVar[Mapping[str, str]] = {"VZ": "delay", "Verzögerung": "delay"}


class Entrant(Participant):
    counter: int | None = Field(None, ge=0, le=LATEST_COUNTER, description="Starting IP; default rolled")
    position: int | None = Field(None, ge=-FARTHEST, le=FARTHEST, description="Metre mark")
    role: Annotated[str, ROLES] | None = Field(None, description="In a chase")
    mount: Name | None = Field(None, description="Ridden: a name, or horse")

    line_example: ClassVar[str] = '"Cirr, quarry, position 10"'
    other_names: ClassVar[Mapping[str, str]] = {"at": "position"}


Cast = Sequence[tuple[Character, Entrant]]


def _mark(given: object) -> object:
    """Reads "wall 20", "wall at 20 m" and "20 m: wall" as well as an object."""
    if not isinstance(given, str):
        return given
    text = given.strip()[:80].replace("−", "-")
    # The dash in "wall-20" or "wall - 20" is no sign.
    written = re.fullmatch(r"(\D*?)(?: at| bei)?[ :@]*((?:(?<!\w)-)?\d{1,5})(?: ?m\b)?[ :]*(\D*)", text)
    if not written or bool(written[1]) == bool(written[3]):
        raise Refusal(msg("ini-feature-needs-mark"))
    return {"kind": written[1] or written[3], "at": written[2]}


def _feature_in_a_phrase(given: object) -> object:
    """A "fruit cart" is a cart, and a "Kirchentreppe" stairs."""
    if not isinstance(given, str) or FEATURES.matches(given):
        return given
    return FEATURES.find(words(given[:80])[-1]) or listed_as("ini_feature", given[:80]) or given


class SketchedFeature(Arguments):
    at: int = Field(ge=-FARTHEST, le=FARTHEST)
    kind: Annotated[str, FEATURES, BeforeValidator(_feature_in_a_phrase)]

    other_names: ClassVar[Mapping[str, str]] = {"position": "at", "metres": "at", "type": "kind"}


class SketchedTrack(Arguments):
    setting: Annotated[str, SETTINGS] | None = Field(None, description="Default town")
    length: int | None = Field(None, ge=1, le=FARTHEST, description="Finish or refuge")
    features: Annotated[list[Annotated[SketchedFeature, BeforeValidator(_mark)]], COMMA_LIST] | None = Field(
        None, max_length=100, description="Default random; [] is clear"
    )

    shorthand: ClassVar[str | None] = "setting"
    other_names: ClassVar[Mapping[str, str]] = {"obstacles": "features", "finish": "length"}

    @model_validator(mode="before")
    @classmethod
    def _without_filler(cls, given: object) -> object:
        # An empty list is a clear track, except from a client that fills in every field.
        if isinstance(given, dict) and given.get("features") == [] and not given.get("length", True):
            return given | {"features": None}
        return given


class SetTrack(SetScene):
    track: SketchedTrack | None = Field(None, description="For a chase or race, in metres")

    common: ClassVar[Mapping[str, str]] = {}


class ChooseDefence(Choose):
    combat_dice: Annotated[DefenceDice | None, IN_WORDS] = Field(None, description="On a defence")

    common: ClassVar[Mapping[str, str]] = {}
    examples: ClassVar[Mapping[str, Fields]] = {"Bo blocks the blow.": {"choices": ["block"]}}
