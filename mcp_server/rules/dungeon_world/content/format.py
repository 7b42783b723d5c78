"""The format of moves, classes, spells and gear, for the book's data and a table's own alike."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from mcp_server.kit import Content, InvalidValue, Refusal, msg
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.moves.format import (
    CoreEffect,
    Count,
    Formula,
    Id,
    Ids,
    Line,
    Small,
    Words,
    with_numbered_options,
)
from mcp_server.rules.dungeon_world.moves.situations import situation_id

OTHER_ROLLS = ("any", "nothing", "bond", "amount")


def _stat(text: str) -> str:
    try:
        return STATS.resolve(text)
    except Refusal as error:
        raise InvalidValue(error.reason) from error


def _roll(text: str) -> str:
    bare = text.lower().removeprefix("roll").strip(" +")
    return "nothing" if bare in ("0", "2d6", "none") else bare if bare in OTHER_ROLLS else _stat(bare)


Situations = Annotated[Words, AfterValidator(lambda tags: tuple(map(situation_id, tags)))]
Stat = Annotated[str, AfterValidator(_stat)]

Knack = Literal[
    "ignores_clumsy", "needs_no_ration", "sure_job", "two_jobs", "better_of_two_jobs", "throws_anything",
    "ammo_buys_targets", "doubles_a_pick", "gathers_balance", "heals_by_level", "empowers_double",
    "empowers_maximum", "empowers_freely", "crafts_form", "shapes_form", "takes_best_of_two",
    "spell_adds_level", "defiant", "wounds_evil", "heedless", "makes_death_an_offer", "taunts",
    "only_below_load", "never_misses", "rests_fully", "fireproof", "feeds_on_wounds", "burns_bonds",
]  # fmt: skip
Reaction = Literal[
    "armor", "debility", "revert", "companion", "spell", "hold", "pain", "reroll", "augment", "hunger"
]


class Effect(CoreEffect):
    deal: Formula | None = None
    damage: Formula | None = None
    counter: bool = False
    harm: Formula | None = None
    heal: Formula | None = None
    roll: Formula | None = None
    loses_hold: bool = False
    xp: Count = 0
    coins: int = Field(0, ge=-100_000, le=100_000)
    ammo: Count = 0
    gear: Words = ()
    condition: Line | None = None
    suffer: Line | None = None
    armor_loss: Count = 0
    damage_forward: Formula | None = None
    armor_forward: Count = 0
    aid_forward: Count = 0

    @property
    def needs_foe(self) -> bool:
        return bool(self.deal or self.damage or self.counter or self.armor_loss)


class Perk(Content):
    """What a move, spell or condition changes for as long as one has it."""

    on: Ids = ()
    when: Situations = ()
    unless: Situations = ()
    party: bool = False
    bonus: Small = 0
    stat: Stat | None = None
    rolls: Formula | None = None
    """In place of a move's 2d6."""
    weapon_tags: Words = ()
    die: Formula | None = None
    damage: Formula | None = None
    piercing: Count = 0
    armor: Small = 0
    heal: Formula | None = None
    healed: Formula | None = None
    suffers: Formula | None = None
    damage_forward: Formula | None = None
    hold: Formula | None = None
    picks: Count = 0
    steady: Count = 0
    rote: Id | None = None
    knack: Knack | None = None
    always: Effect | None = None
    hit: Effect | None = None
    full: Effect | None = None
    great: Effect | None = None


class Choice(Effect):
    name: Words = ()
    tags: Words = ()
    perks: tuple[Perk, ...] = ()


Choices = Annotated[dict[Id, Choice], Field(max_length=30)]


class Move(Content):
    name: Words = ()
    trigger: Words = ()
    text: Words = ()
    roll: Annotated[str, AfterValidator(_roll)] | None = None
    attack: Literal["melee", "ranged"] | None = None
    unless: dict[Id, Words] = Field(default_factory=dict)
    pick_first: Count = 0
    done: Effect | None = None
    hit: Effect | None = None
    full: Effect | None = None
    partial: Effect | None = None
    miss: Effect | None = None
    options: Choices = Field(default_factory=dict)
    spend: Choices = Field(default_factory=dict)
    hold_lasts: bool = False
    coded: bool = False
    """Has a rule in Python, though no effect in its data."""
    perks: tuple[Perk, ...] = Field((), max_length=20)
    reaction: Reaction | None = None
    requires: Id | None = None
    replaces: Id | None = None
    grants: Ids = ()
    casts: Literal["cleric", "wizard"] | None = None
    keeps: Count = 0
    keeps_of: Id | None = None
    learns: Literal["move", "race", "spell", "cheaper_spell"] | None = None
    learns_from: Id | None = None
    learns_among: Ids = ()

    @model_validator(mode="before")
    @classmethod
    def _tiers_as_printed(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        keys = {"10+": "full", "7-9": "partial", "7–9": "partial", "7+": "hit", "6-": "miss", "stat": "roll"}
        return with_numbered_options({keys.get(key) or key: value for key, value in given.items()})

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.roll is None and (self.hit or self.full or self.partial or self.miss):
            raise InvalidValue(msg("dw-content-tiers-need-roll"))
        if self.roll and self.done:
            raise InvalidValue(msg("dw-content-done-with-roll"))
        picks = [self.pick_first, 0 if self.keeps_of else self.keeps, *(tier.pick for tier in self.tiers)]
        if max(picks) > len(self.options) or any(set(t.among) - set(self.options) for t in self.tiers):
            raise InvalidValue(msg("moves-picks-beyond-options"))
        return self

    @property
    def tiers(self) -> list[Effect]:
        return [tier for tier in (self.done, self.hit, self.full, self.partial, self.miss) if tier]

    @property
    def effects(self) -> list[Effect]:
        return [*self.tiers, *(() if self.keeps else self.options.values())]

    @property
    def is_reminder(self) -> bool:
        """Pure fiction: nothing for the referee to roll or apply."""
        acts = (
            self.coded or self.roll or self.perks or self.reaction or self.grants or self.casts or self.learns
        )
        kept = self.keeps_of or any(o.tags or o.perks or o.gear for o in self.options.values())
        return not (acts or kept) and all(tier.is_fiction for tier in self.tiers)


class Spell(Move):
    cleric: int | None = Field(None, ge=0, le=10)
    wizard: int | None = Field(None, ge=0, le=10)
    targets: Count = 0
    ongoing: bool = False
    on_caster: bool = False
    penalty: bool = False
    blocks_casting: bool = False
    summons: Words = ()
    gifts: Formula | None = None
    ends: tuple[Literal["damage", "cast", "attack", "battle", "prepare"], ...] = ()

    @property
    def levels(self) -> dict[str, int]:
        lists = {"cleric": self.cleric, "wizard": self.wizard}
        return {name: level for name, level in lists.items() if level is not None}


class CharacterClass(Content):
    name: Words = ()
    hp: int = Field(ge=1, le=100)
    die: Formula
    load: int = Field(ge=0, le=100)
    stats: tuple[Stat, ...] = ()
    races: dict[Id, Id] = Field(default_factory=dict)
    alignments: dict[Id, Words] = Field(default_factory=dict)
    gear: Words = ()
    coins: int = Field(0, ge=0, le=100_000)
    spells: Ids = ()
    starting: Ids = ()
    first_advance: Ids = ()
    advanced: Ids = ()
    master: Ids = ()

    @property
    def moves(self) -> tuple[str, ...]:
        return (*self.races.values(), *self.starting, *self.first_advance, *self.advanced, *self.master)


class Gear(Content):
    name: Words = ()
    tags: Words = ()
    coins: int | None = Field(None, ge=0, le=10_000_000)
    haggle: bool = False
    service: bool = False
    text: Words = ()
    use: Effect | None = None
    perks: tuple[Perk, ...] = Field((), max_length=20)
    """While it is carried."""
    wielded: tuple[Perk, ...] = Field((), max_length=20)
    """While it is the weapon in use."""
    only_for: Id | None = None
    """The class in whose hands it has these powers."""
    lends_class_moves: bool = False


class Affliction(Content):
    name: Words = ()
    text: Words = ()
    debility: Stat | None = None
    poison: bool = False
    perks: tuple[Perk, ...] = ()


class Book(Content):
    moves: dict[Id, Move] = Field(default_factory=dict, max_length=300)
    classes: dict[Id, CharacterClass] = Field(default_factory=dict, max_length=30)
    spells: dict[Id, Spell] = Field(default_factory=dict, max_length=300)
    gear: dict[Id, Gear] = Field(default_factory=dict, max_length=300)
    conditions: dict[Id, Affliction] = Field(default_factory=dict, max_length=100)
