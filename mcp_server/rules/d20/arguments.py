"""The arguments of the d20 tools, and what these rules add to the shared tools."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from mcp_server.caching import cached
from mcp_server.kit import (
    COMMA_LIST,
    Arguments,
    Dice,
    Fields,
    GearEntry,
    Name,
    Names,
    NewCharacter,
    NotationError,
    Options,
    Participant,
    Refusal,
    RuledAction,
    Table,
    Tags,
    Text,
    Vocabulary,
    fold,
    glossary,
    msg,
    parse,
    public,
    term,
    words,
)
from mcp_server.rules.common.stakes import StakedAction

MOST_SKILLS = 80
LARGEST_TOTAL = 100
LARGEST_LOSS = 1000

CHECKS = ("skill", "save", "ability")
ATTACKS = ("attack", "full_attack", "disarm")
CONTESTS = ("trip", "shove", "grapple")
DEEDS = Vocabulary(
    "roll",
    {key: (*names, *glossary("attempt").get(key, ())) for key, names in glossary("d20_action").items()},
    terms=partial(term, "d20_action"),
)
DEEDS_BY_NAME = Vocabulary.of("d20_deed", "roll")
AID, AIM, DROP_PRONE = "aid", "aim", "drop_prone"
SAVES = Vocabulary.of("d20_save", "save")
LOCATIONS = Vocabulary.of("d20_location", "location")
SIDES = Vocabulary.of("d20_side", "side")
FOCUSES = Vocabulary.of("d20_focus", "focus")


def split_side(written: str) -> tuple[str, str | None]:
    """ "left hand" as ("hand", "left")."""
    parts = re.split(r"[\s_,-]+", written)
    side = next(filter(None, map(SIDES.find, parts)), None)
    return " ".join(part for part in parts if not SIDES.find(part)), side


@cached()
def read_critical(written: str) -> tuple[int | None, int | None]:
    """The lowest face that threatens, and the multiplier."""
    found = re.fullmatch(r"(?:(1\d|20)(?:[-–]20)?)?[/,]?(?:[x×*]([2-5]))?", written.lower().replace(" ", ""))
    if not found or not any(found.groups()):
        raise Refusal(msg("d20-bad-critical"))
    return int(found[1]) if found[1] else None, int(found[2]) if found[2] else None


def read_loss(written: str) -> tuple[Dice, Dice]:
    """What a Sanity check costs on a success, and on a failure. A single amount is lost either way."""
    try:
        losses = [parse(part) for part in written.split("/")]
    except NotationError as error:
        raise Refusal(msg("d20-bad-loss-dice", cause=public(error.reason))) from error
    if len(losses) > 2 or not all(0 <= loss.maximum <= LARGEST_LOSS for loss in losses):
        raise Refusal(msg("d20-bad-loss", most=public(LARGEST_LOSS)))
    return losses[0], losses[-1]


def read_skills(written: str) -> dict[str, int]:
    entries = [entry.strip() for entry in re.split("[,;]", re.sub("[−–]", "-", written)) if entry.strip()]
    found = [re.fullmatch(r"(\D{2,60}?)[\s:=]*([-+]?\d{1,2})", entry) for entry in entries]
    if not all(found) or len(found) > MOST_SKILLS:
        raise Refusal(msg("d20-bad-skills", most=public(MOST_SKILLS)))
    return {match[1]: int(match[2]) for match in found if match}


def _checked_by(read: Callable[[str], object]) -> AfterValidator:
    def check(written: str) -> str:
        read(written)
        return written

    return AfterValidator(check)


def _skills_as_text(given: object) -> object:
    if isinstance(given, dict):
        return ", ".join(f"{name} {total}" for name, total in given.items())
    return given


def _threshold(written: str) -> str:
    if written.lower() in ("off", "false", "no", "none", "aus", "0"):
        return "off"
    if written.lower() in ("on", "true", "yes", "an"):
        return "10"
    if not re.fullmatch(r"[1-9]\d{0,3}", written):
        raise Refusal(msg("d20-bad-threshold"))
    return written


def _say_where_the_rest_goes(roll: object) -> object:
    if isinstance(roll, str) and not DEEDS.matches(roll):
        raise Refusal(DEEDS.unknown(roll, msg("d20-any-other-roll")))
    return roll


Loss = Annotated[Name, _checked_by(read_loss)]
Total = Annotated[int, Field(ge=-20, le=LARGEST_TOTAL)]


class RollD20(StakedAction):
    actor: Names = Field(description='For checks also "A, B" or "party"')
    roll: Annotated[str, DEEDS, BeforeValidator(_say_where_the_rest_goes)] = Field(
        description="From move on: actions without a roll"
    )
    name: Name | None = Field(None, description="Skill, save, ability, spell, tome")
    target: Name | None = Field(None, description="Foe, patient (Heal) or horror seen")
    weapon: Name | None = Field(None, description="Default: the one in hand")
    dc: int | None = Field(None, ge=1, le=LARGEST_TOTAL, description="Default 15; a thing's AC")
    against: Name | None = Field(None, description="Target's opposing skill or save")
    loss: Loss | None = Field(None, description='Sanity, e.g. "1/1d6"')
    distance: float | None = Field(None, ge=0.1, le=10_000, description="Metres shot or moved")
    situation: Tags = Field([], description='E.g. "cover", "thrown"')
    hand: Annotated[str, SIDES] | None = Field(None, description="If it matters")
    on_20: Name | None = Field(None, description="In advance: confirm or a location")
    hours: int | None = Field(None, ge=1, le=1000, description="Of a rest")

    when_to_call: ClassVar[str] = (
        "Only for a character who attacks, shoots, searches, listens, sneaks, gives first aid, or makes a "
        "saving throw or Sanity check in d20 horror."
    )
    common: ClassVar[Mapping[str, str]] = {
        "actor": 'Who acts, or "party"',
        "roll": (
            "attack (with any weapon), search, listen, spot, heal, climb or another skill, reflex, "
            "will, fortitude, sanity, full_attack, grapple, defend, run, reload, cast, study, "
            "standard (any other action)"
        ),
        "target": 'At whom, or ""',
        "dc": "The DC or number to beat, if one is given",
        "weapon": "",
        "name": "Spell or tome",
        "loss": "Sanity only: on success/failure",
        "distance": "Metres",
        "against": "Opposing skill",
    }
    examples: ClassVar[Mapping[str, Fields]] = {
        "Ann stabs the rat.": {"actor": "Ann", "roll": "attack", "target": "rat"},
        "The rat bites Bo.": {"actor": "rat", "roll": "attack", "target": "Bo"},
        "Ann checks Sanity, 0/1d3.": {"actor": "Ann", "roll": "sanity", "target": "", "loss": "0/1d3"},
        "Bo sneaks past.": {"actor": "Bo", "roll": "sneak", "target": ""},
        "Bo makes a Will save against 18.": {"actor": "Bo", "roll": "will", "target": "", "dc": 18},
    }
    asked_for: ClassVar[tuple[str, ...]] = ("target",)
    deed_argument: ClassVar[str] = "roll"
    deed_fields: ClassVar[tuple[str, ...]] = ("roll", "name")
    other_names: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("skill", "save", "ability", "stat"), "name"),
        **dict.fromkeys(("choices", "called_shot", "location"), "on_20"),
        **dict.fromkeys(("metres", "meters", "range"), "distance"),
        **dict.fromkeys(("action", "type", "kind"), "roll"),
        "actors": "actor",
        "item": "weapon",
        "difficulty": "dc",
        "opposed": "against",
    }

    @property
    def works_without_a_roll(self) -> bool:
        return self.roll not in (*CHECKS, *ATTACKS, *CONTESTS)

    @staticmethod
    def may_mean(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
        from mcp_server.rules.d20 import meanings

        return meanings.of(table, words)

    @model_validator(mode="before")
    @classmethod
    def _take_a_name_given_as_the_roll(cls, given: Any) -> Any:
        from mcp_server.rules.d20.catalogue import kind_of_check

        roll = given.get("roll") if isinstance(given, dict) else None
        if isinstance(roll, str) and roll.strip().lower() == "initiative":
            raise Refusal(msg("d20-initiative-is-no-action"))
        if isinstance(roll, str) and fold(roll[:80]) in ("flee", "fliehen") and not given.get("name"):
            return given | {"roll": "run", "name": "away"}
        if isinstance(roll, str) and not given.get("name"):
            if deed := DEEDS_BY_NAME.find(roll[:80]):
                return given | {"roll": "free" if deed == DROP_PRONE else "standard", "name": roll}
            if fold(roll[:80]) in ("throw", "werfen"):
                return given | {"roll": "attack", "name": roll}
        if not isinstance(roll, str) or given.get("name") or DEEDS.find(roll[:80]):
            return given
        kind = kind_of_check(roll[:80])
        return given | {"roll": kind, "name": roll} if kind else given


class ApplyCalledShot(RuledAction):
    location: Annotated[str, LOCATIONS] = Field(description="Body part")
    side: Annotated[str, SIDES] | None = Field(None, description="Default: weapon side")
    actor: Name | None = Field(None, description="With a ruling")
    target: Name | None = Field(None, description="With a ruling")
    weapon: Name | None = Field(None, description="With a ruling")

    when_to_call: ClassVar[str] = "After a natural 20, the player aims at a body part."
    common: ClassVar[Mapping[str, str]] = {}
    deed_fields: ClassVar[tuple[str, ...]] = ("location", "side")
    other_names: ClassVar[Mapping[str, str]] = {"part": "location", "body_part": "location"}

    @model_validator(mode="before")
    @classmethod
    def _take_the_side_from_the_location(cls, given: Any) -> Any:
        written = given.get("location") if isinstance(given, dict) else None
        location, side = split_side(written[:80]) if isinstance(written, str) else ("", None)
        if side and SIDES.find(str(given.get("side"))) not in (None, side):
            raise Refusal(msg("d20-two-sides"))
        return given | {"location": location, "side": side} if side else given


class Figures(Arguments):
    profession: Annotated[Name | None, COMMA_LIST] = Field(None, description="doctor, detective…")
    focus: Annotated[str, FOCUSES] | None = Field(None, description="Progression")
    attack: Total | None = None
    ranged: Total | None = None
    attacks: int | None = Field(None, ge=1, le=8)
    ac: int | None = Field(None, ge=1, le=LARGEST_TOTAL)
    fortitude: Total | None = None
    reflex: Total | None = None
    will: Total | None = None
    sanity: int | None = Field(None, ge=1, le=99)
    speed: int | None = Field(None, ge=1, le=1000)
    reduction: int | None = Field(None, ge=1, le=LARGEST_TOTAL)
    skills: Annotated[Text, BeforeValidator(_skills_as_text), _checked_by(read_skills)] | None = Field(
        None, description='"Spot +5, Hide +2"'
    )
    lacks: Tags | None = Field(None, description="Body parts")
    loss: Loss | None = Field(None, description="Sanity, on sight")

    other_names: ClassVar[Mapping[str, str]] = SAVES.by_alias() | {
        "melee": "attack",
        "armor_class": "ac",
        "san": "sanity",
        "occupation": "profession",
        "Beruf": "profession",
        "Fertigkeiten": "skills",
        "Stabilität": "sanity",
        "RK": "ac",
        "Rüstungsklasse": "ac",
        "Angriff": "attack",
        "Nahkampf": "attack",
        "Fernkampf": "ranged",
        "Angriffe": "attacks",
        **dict.fromkeys(("Geschwindigkeit", "Tempo"), "speed"),
        **dict.fromkeys(("damage_reduction", "DR", "Schadensminderung", "Schadensreduktion"), "reduction"),
        **dict.fromkeys(("sanity_loss", "san_loss", "Verlust", "Stabilitätsverlust"), "loss"),
    }

    @model_validator(mode="before")
    @classmethod
    def _take_a_loss_given_as_sanity(cls, given: Any) -> Any:
        written = given.get("sanity") if isinstance(given, dict) else None
        is_loss = (
            isinstance(written, str) and re.search(r"/.*[dw]", written.lower()) and not given.get("loss")
        )
        return {k: v for k, v in given.items() if k != "sanity"} | {"loss": written} if is_loss else given


class NewD20Character(NewCharacter):
    d20: Figures | None = Field(None, description='d20 totals; the rest is derived. Tag monsters "monster"')

    line_example: ClassVar[str] = '"Mae, doctor, sanity 60, gear revolver"'

    @staticmethod
    def key_for_bare(table: Table, text: str) -> str | None:
        from mcp_server.rules.d20 import everyday
        from mcp_server.rules.d20.catalogue import SKILLS

        if (total := re.fullmatch(r"(.+) [-+]\d+", text)) and SKILLS.find(total[1]):
            return "d20.skills"
        # In "follows Professor" and "npc doctor", the profession's name is not all that is said.
        keys = [
            key for model in (NewD20Character, Figures) for key in (*model.model_fields, *model.other_names)
        ]
        others = {*map(fold, keys), "pc", "npc", "sc", "nsc", "with", "mit"}
        says_more = any(word in others or word.isdigit() for word in words(text))
        is_one = not says_more and everyday.profession(text) and not everyday.weapon(text)
        return "d20.profession" if is_one else None

    @staticmethod
    def is_listed_gear(table: Table, text: str) -> bool:
        from mcp_server.rules.d20 import everyday

        return "d20" in table.settings.rules and everyday.weapon(text) is not None

    @staticmethod
    def with_its_kind_as_a_tag(table: Table, line: dict[str, Any]) -> dict[str, Any]:
        """For a line without a d20 figure, in a campaign whose only rules these are."""
        if (
            line.get("d20")
            or list(table.settings.rules) != ["d20"]
            or fold(line.get("kind", "")) != "monster"
        ):
            return line
        return line | {"tags": [*line.get("tags", []), "monster"]}

    @model_validator(mode="before")
    @classmethod
    def _keep_the_monster_in_its_kind(cls, given: Any) -> Any:
        """As a kind, "monster" only means an NPC, but massive damage needs to know."""
        if not isinstance(given, dict) or not given.get("d20") or str(given.get("kind")).lower() != "monster":
            return given
        tags = given.get("tags") or []
        return given | {"tags": [*tags, "monster"]} if isinstance(tags, list) else given


class D20Gear(GearEntry):
    critical: Annotated[Name, _checked_by(read_critical)] | None = Field(None, description='d20: "19-20/x3"')


class D20Participant(Participant):
    initiative: int | None = Field(None, ge=1, le=LARGEST_TOTAL, description="d20; default rolled")


class D20Options(Options):
    called_shots: bool = Field(True, description="d20; default on")
    vital_hit_save: bool = Field(True, description="Save against a felling called shot")
    massive_damage: Annotated[str, AfterValidator(_threshold)] = Field(
        "10", description='d20 threshold (10) or "off"'
    )
