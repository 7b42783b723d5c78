"""The data files: our rulings' numbers, weapons, skills, professions and ready opponents."""

from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import Field, field_validator

from mcp_server.kit import Content, DiceText, Name, Numbers, glossary, slug
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.catalogue import Catalogue, Entry, Texts
from mcp_server.rules.common.packs import Shelf
from mcp_server.rules.d20.arguments import SAVES, D20Gear, Figures, Loss, read_critical

DATA = Path(__file__).parent / "data"

Small = Annotated[int, Field(ge=0, le=100)]
Positive = Annotated[int, Field(ge=1, le=1000)]
Metres = Annotated[float, Field(ge=0, le=1000)]


class Focus(Content):
    quarters: Annotated[int, Field(ge=0, le=4)]
    least: Small
    good_saves: list[Literal["fortitude", "reflex", "will"]]


class D20Numbers(Numbers):
    rules: ClassVar[str] = "d20"
    file: ClassVar[Path] = DATA / "numbers.toml"

    default_dc: Positive
    first_aid_dc: Positive
    hp_per_level: Small
    speed: Metres
    run_factor: Positive
    reach: Metres
    range_penalty: Small
    range_increments: Positive
    thrown_increments: Positive
    further_attack_penalty: Small
    defend_bonus: Small
    off_hand_penalty: Small
    lost_limb_penalty: Small
    prosthesis_penalty: Small
    speed_without_foot: Metres
    speed_with_prosthesis: Metres
    monster_massive_damage: Positive
    leverage_per_size: Small
    shove_metres: Metres
    rest_hours: Positive
    situations: dict[
        Literal["cover", "flanking", "higher_ground", "nonlethal"], Annotated[int, Field(ge=-20, le=20)]
    ]
    miss_percent: dict[Literal["concealment", "darkness"], Annotated[int, Field(ge=0, le=99)]]
    two_shots_penalty: Small
    own_lore_loss: Loss
    thing_ac: Positive
    explosives: dict[str, DiceText]
    explosive_range: Positive
    aid_bonus: Annotated[int, Field(ge=0, le=20)]
    aim_bonus: Annotated[int, Field(ge=0, le=20)]
    bystander_dc: Positive
    dressing_hp: Small
    starting_coins: Annotated[int, Field(ge=0, le=1_000_000)]
    unarmed_damage: DiceText
    improvised_damage: DiceText
    focus: dict[Literal["defense", "offense"], Focus]


class WeaponEntry(Entry):
    damage: DiceText
    further: list[DiceText] = Field(default_factory=list)
    """Damage in the second range increment, the third, and so on."""
    critical: str = "x2"
    range: float | None = None
    tags: list[str] = Field(default_factory=list)


class OwnGear(Entry):
    damage: DiceText | None = None
    """Before Strength."""
    critical: str | None = None
    range: float | None = Field(None, ge=0.5, le=10_000)
    tags: list[Name] = Field(default_factory=list, max_length=20)

    @field_validator("critical")
    @classmethod
    def _can_be_read(cls, written: str) -> str:
        read_critical(written)
        return written


class Skill(Entry):
    ability: str | None = None
    action: Literal["free", "move", "standard"] = "free"
    hands: int = 0
    feet: bool = False


class Profession(Entry):
    focus: Literal["defense", "offense"] = "defense"
    scores: dict[str, int]
    trained: list[str]
    knack: str
    """The one of them that it brings as a second trade."""
    since: int = 1
    """The version of the rules that brought it."""
    gear: list[str]


class Opponent(Entry):
    text: Texts = ()
    hp: int = Field(ge=1, le=10_000)
    level: int = Field(1, ge=1, le=30)
    tags: list[Name] = Field(default_factory=list, max_length=20)
    scores: dict[Annotated[str, STATS], Small] = Field(default_factory=dict)
    gear: list[D20Gear] = Field(default_factory=list, max_length=100)
    d20: Figures = Field(default_factory=Figures)


class Tome(Entry):
    text: Texts = ()
    days: Annotated[int, Field(ge=1, le=3660)]
    sanity: Loss
    mythos: Annotated[int, Field(ge=0, le=99)]
    spells: list[Name] = Field(default_factory=list, max_length=40)


class Spell(Entry):
    text: Texts = ()
    sanity: DiceText = "0"
    cost: dict[Literal["str", "dex", "con", "int", "wis", "cha"], DiceText] = Field(default_factory=dict)
    """Ability damage to the caster."""
    action: Literal["standard", "full"] = "standard"
    save: Literal["fortitude", "reflex", "will"] | None = None
    """The target's, which turns the spell aside."""
    dc: Positive = 15
    damage: DiceText | None = None
    heal: DiceText | None = None
    condition: Name | None = None
    rounds: DiceText = "1"

    @property
    def needs_target(self) -> bool:
        return bool(self.damage or self.save or self.condition)


TOMES = Catalogue("tome", Tome, DATA / "mythos.toml", section="tomes")
SPELLS = Catalogue("spell", Spell, DATA / "mythos.toml", section="spells")
WEAPONS = Catalogue("weapon", WeaponEntry, DATA / "weapons.toml")
SKILLS = Catalogue("skill", Skill, DATA / "skills.toml")
PROFESSIONS = Catalogue("profession", Profession, DATA / "professions.toml")
OPPONENTS = Catalogue("opponent", Opponent, DATA / "opponents.toml")
OPPONENT_SHELF = Shelf(D20Numbers.rules, "opponents", OPPONENTS)
OWN_GEAR = Shelf(D20Numbers.rules, "gear", Catalogue("item", OwnGear, plural_s=True))


def gear_names(english: str) -> tuple[str, ...]:
    """Of something that a profession or a ready opponent carries."""
    key = slug(english)
    return WEAPONS.names_of(key) if key in WEAPONS else glossary("d20_gear").get(key, (english,))


def kind_of_check(name: str) -> str | None:
    kinds = (("save", SAVES), ("ability", STATS), ("skill", SKILLS.names))
    return next((kind for kind, names in kinds if names.find(name)), None)
