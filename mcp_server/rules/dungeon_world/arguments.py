"""The arguments of `trigger_move`, and what Dungeon World adds to the shared tools."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from mcp_server.kit import (
    UNLISTED,
    ZERO_IS_BLANK,
    Fields,
    Name,
    Names,
    NewCharacter,
    Options,
    RollingAction,
    Table,
    Tags,
    Text,
    UpdateCharacter,
    Vocabulary,
)
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.moves.custom import as_text
from mcp_server.rules.dungeon_world.moves.situations import RANGES

CLASS_KIT = "class kit"
"""The pick by which `gear` joins the kit and does not replace it."""


class TriggerMove(RollingAction):
    actor: Names = Field(description='A player character; "party" for camp, journey, session')
    move: Name = Field(
        description="Any basic, special or class move, interfere, deal_damage, or travel (safe)"
    )
    stat: Annotated[str, STATS] | None = Field(None, description="For defy_danger, level_up")
    target: Names | None = Field(None, description="Foe(s), ally or subject")
    allies: Names | None = Field(None, description="Followers who help")
    weapon: Name | None = Field(None, description="Or item used; default: the best")
    range: Annotated[str, RANGES] | None = Field(None, description="To the target")
    situation: Tags = Field([], description="Tags: helpless, stun, climbing, cover, answers…")
    choices: Tags = Field(
        [],
        description=(
            'Option ids picked in advance; spells to prepare; wares; journey: "scout: Bo", trailblazer, '
            'quartermaster; end_of_session: discovery, enemy, treasure, "alignment: Bo", "bond: Bo with Al"'
        ),
    )
    spell: Name | None = Field(None, description="To cast")
    amount: Annotated[int, ZERO_IS_BLANK] | None = Field(
        None, ge=-10, le=10_000_000, description="Coins, days, or a journey's rations"
    )
    custom: str | None = Field(
        None, max_length=8000, description='Defines `move`, as JSON: {"roll":"wis","full":"…","partial":"…"}'
    )

    when_to_call: ClassVar[str] = (
        "Dungeon World: a hero attacks, shoots, casts a spell, dodges, climbs, protects someone, looks "
        "around, recalls, persuades, or the party makes camp."
    )
    common: ClassVar[Mapping[str, str]] = {
        "actor": 'Who acts, or "party"',
        "move": (
            "attack, shoot, cast, defy_danger, defend, discern_realities, spout_lore, parley, aid, "
            "make_camp, travel, or any move by its name"
        ),
        "target": 'At whom, or ""',
        "spell": "Name of the spell cast",
        "weapon": "",
        "stat": "For defy_danger",
        "choices": (
            'Options picked in advance; wares for supply; a journey\'s "scout: Bo"; for end_of_session '
            'discovery, enemy, treasure, "alignment: Bo", "bond: Bo with Al"'
        ),
        "situation": "Such as stun, cover",
        "allies": "Followers who help",
        "amount": "Coins or days",
    }
    examples: ClassVar[Mapping[str, Fields]] = {
        "Ann stabs the rat.": {"actor": "Ann", "move": "attack", "target": "rat"},
        "Bo casts Sleep on the guard.": {"actor": "Bo", "move": "cast", "target": "guard", "spell": "Sleep"},
        "Ann tries to leap clear of a trap.": {
            "actor": "Ann",
            "move": "defy_danger",
            "target": "",
            "stat": "dex",
        },
        "Ann guards Bo.": {"actor": "Ann", "move": "defend", "target": "Bo"},
        "We set up camp.": {"actor": "party", "move": "make_camp", "target": ""},
    }
    asked_for: ClassVar[tuple[str, ...]] = ("target",)
    deed_argument: ClassVar[str] = "move"
    deed_fields: ClassVar[tuple[str, ...]] = ("move", "spell")
    loosely_spelt: ClassVar[tuple[str, ...]] = ("move",)
    makes_up_rules: ClassVar[tuple[str, ...]] = ("custom",)
    other_names: ClassVar[Mapping[str, str]] = {
        "character": "actor",
        "actors": "actor",
        "targets": "target",
        "subject": "target",
        "item": "weapon",
        **dict.fromkeys(("ally", "helper", "helpers", "hireling", "companion"), "allies"),
        "choice": "choices",
        "spells": "choices",
        "coins": "amount",
        "days": "amount",
        "rations": "amount",
    }

    @staticmethod
    def may_mean(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
        from mcp_server.rules.dungeon_world.moves import meanings

        return meanings.of(table, words)

    @field_validator("custom", mode="before")
    @classmethod
    def _as_text(cls, given: object) -> object:
        return as_text(given)


class NewAdventurer(NewCharacter):
    class_: Name | None = Field(None, alias="class", description="Dungeon World: fighter, wizard…")
    race: Name | None = Field(None, description="Default: human")
    picks: Tags = Field(
        [], description="Alignment, moves, spells, class options; a hireling: warrior 2, loyalty 1"
    )
    bonds: list[Text] = Field([], max_length=20, description='"Bo: owes me"')
    stat_block: str | None = Field(
        None, description="A pasted Dungeon World or d20 monster, or Foundry actor"
    )

    line_example: ClassVar[str] = '"Ada, elf, wizard, int 16"'
    other_names: ClassVar[Mapping[str, str]] = {
        "Klasse": "class",
        "Volk": "race",
        "ancestry": "race",
        **dict.fromkeys(("spells", "prepared", "alignment", "Zauber", "vorbereitet", "Gesinnung"), "picks"),
    }

    @staticmethod
    def key_for_bare(table: Table, text: str) -> str | None:
        from mcp_server.rules.dungeon_world.content import library

        known = {"race": Vocabulary.of("dw_race"), "picks": Vocabulary.of("dw_alignment")}
        known["class"] = library.names("class", library.all_classes(table))
        key = next((key for key, names in known.items() if names.find(text)), None)
        return key or ("tags" if _is_a_hirelings_term(table, text) else None)

    @staticmethod
    def is_listed_gear(table: Table, text: str) -> bool:
        from mcp_server.rules.dungeon_world import gear
        from mcp_server.rules.dungeon_world.content import library

        return library.gear_named(table, gear.counted(text)[1]) is not None

    @staticmethod
    def with_gear_in_passing(read: Fields) -> Fields:
        """ "Ada, thief, rapier" has not listed all that she owns."""
        if "class" not in read or "follows" in read:
            return read
        return read | {"picks": [*read.get("picks", ()), CLASS_KIT]}

    @staticmethod
    def as_a_hireling(table: Table, read: Fields) -> Fields:
        """A line that says "hireling" is an NPC's, although "priest" is also a class."""
        from mcp_server.rules.dungeon_world.followers import reading
        from mcp_server.rules.dungeon_world.sheet import RULES

        is_hired = RULES in table.settings.rules and any(map(reading.says_hireling, read.get("tags", ())))
        return {"kind": "npc"} | read if is_hired else read

    @model_validator(mode="before")
    @classmethod
    def _gather_picks(cls, given: object) -> object:
        more = ("picks", "alignment", "moves", "spells")
        if not isinstance(given, dict) or not any(key in given for key in more[1:]):
            return given
        lists = [given[key] if isinstance(given[key], list) else [given[key]] for key in more if key in given]
        picks = [
            part
            for listed in lists
            for pick in listed
            for part in (pick.split(",") if isinstance(pick, str) else [pick])
        ]
        return {key: value for key, value in given.items() if key not in more} | {"picks": picks}

    @model_validator(mode="after")
    def _kind_follows(self) -> Self:
        if self.kind is None and (self.class_ or self.stat_block or _is_organized(self.tags)):
            return self.model_copy(
                update={"kind": "pc" if self.class_ and not vars(self)["follows"] else "npc"}
            )
        return self


def _is_a_hirelings_term(table: Table, text: str) -> bool:
    """Such as "hireling", "protector 1" or "cost: glory". Any other single word may mean something else."""
    from mcp_server.rules.common.fights.options import is_on
    from mcp_server.rules.dungeon_world.followers import reading
    from mcp_server.rules.dungeon_world.sheet import RULES

    if RULES not in table.settings.rules:
        return False
    if reading.says_hireling(text):
        return is_on(table, "common_sense")
    facts = reading.read(text) if " " in text else []
    return bool(facts) and all(fact.field in reading.OF_A_HIRELING for fact in facts)


def _is_organized(tags: list[str] | None) -> bool:
    if not tags:
        return False
    from mcp_server.rules.dungeon_world.monsters import has_builder_tags

    return has_builder_tags(tags)


class UpdateAdventurer(UpdateCharacter):
    bonds: list[Text] = Field([], max_length=20, description='To add: "Bo: owes me"')
    use_on: Name | None = Field(None, description="Who gets `use`, if another")

    common: ClassVar[Mapping[str, str]] = {"bonds": 'New ones, each "NAME: TEXT"'}


class MoveOptions(Options):
    camp_until_dawn: Annotated[bool | None, UNLISTED] = Field(None, description="Else a camp takes 8 hours")
