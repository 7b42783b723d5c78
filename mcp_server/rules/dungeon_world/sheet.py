"""What Dungeon World keeps on a sheet, and the figures that follow from it."""

from pathlib import Path
from typing import ClassVar, Literal

from pydantic import Field

from mcp_server.caching import cached
from mcp_server.kit import (
    Block,
    Character,
    Condition,
    ConditionKind,
    Conditions,
    Item,
    Numbers,
    Stored,
    Table,
    impose,
    words,
)
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.format import CharacterClass, Gear, Move
from mcp_server.rules.dungeon_world.followers.records import Awaited, Companion, Hireling

RULES = "dungeon_world"
AVERAGE_SCORE = 10
HIGHEST_LEVEL = 10
MODIFIERS = ((18, 3), (16, 2), (13, 1), (9, 0), (6, -1), (4, -2), (0, -3))  # From which score.


class Rulings(Numbers):
    rules: ClassVar[str] = RULES
    file: ClassVar[Path] = Path(__file__).with_name("data") / "numbers.toml"

    classless_hp: int = Field(ge=1, le=100)
    classless_die: int = Field(ge=2, le=100)
    classless_load: int = Field(ge=0, le=100)
    npc_hp: int = Field(ge=1, le=100)
    npc_die: int = Field(ge=2, le=100)
    fists_fail_at_armor: int = Field(ge=0, le=101)
    hold_lapses_after_minutes: int = Field(ge=1, le=1_000_000)
    hp_after_last_breath: int = Field(ge=0, le=100)
    hp_after_resurrection: int = Field(ge=1, le=100)
    halve_before_armor: bool
    halved_damage_rounds_up: bool
    camp_healing_rounds_up: bool
    hungry_sleep_heals: bool
    cover_stacks: bool
    weak_lowers_load: bool
    casting_penalty_stacks: bool
    dearer_percent: int = Field(ge=100, le=1000)
    sale_percent: int = Field(ge=0, le=1000)
    trailblazer_saves_percent: int = Field(ge=0, le=90)
    sundry_coins: int = Field(ge=0, le=1000)


class Edge(Stored):
    """A forward that goes to damage, to armor or to the next aid instead of to a roll."""

    kind: Literal["damage", "armor", "aid"]
    amount: str
    source: str
    target: str | None = None


class Casting(Stored):
    behind: int = 0
    """Levels gained before the character began to cast from this list."""
    prepared: list[str] = Field(default_factory=list)
    rotes: list[str] = Field(default_factory=list)
    forgotten: list[str] = Field(default_factory=list)
    """Lost since the spells were last readied."""


class Sustained(Stored):
    spell: str
    level: int
    bearers: list[str] = Field(default_factory=list)


class Sheet(Block):
    class_id: str | None = None
    race: str | None = None
    alignment: str | None = None
    moves: list[str] = Field(default_factory=list)
    outgrown: list[str] = Field(default_factory=list)
    """Moves that better ones have replaced."""
    picks: dict[str, list[str]] = Field(default_factory=dict)
    advances_owed: int = 0
    bonds: list[str] = Field(default_factory=list)
    coins: int = 0
    preparation: int = 0
    extra_load: int = 0
    hold: dict[str, int] = Field(default_factory=dict)
    ward: str | None = None
    """The id of the character whom Defend protects."""
    edges: list[Edge] = Field(default_factory=list)
    spent: list[str] = Field(default_factory=list)
    """Moves used up until the battle ends."""
    thrown: list[Item] = Field(default_factory=list)
    studied: list[str] = Field(default_factory=list)
    """Animals whose shape a druid has learnt."""
    sworn_foe: str | None = None
    casting: dict[str, Casting] = Field(default_factory=dict)
    spellbook: list[str] = Field(default_factory=list)
    sustained: list[Sustained] = Field(default_factory=list)
    contingent: str | None = None
    """The spell that Contingency holds ready."""
    serves: str | None = None
    """The spell that called this creature up."""
    instinct: str = ""
    monster_moves: list[str] = Field(default_factory=list)
    qualities: list[str] = Field(default_factory=list)
    attack: str = ""
    attack_tags: list[str] = Field(default_factory=list)
    harmless: bool = False
    hireling: Hireling | None = None
    companion: Companion | None = None
    awaited_companion: Awaited | None = None
    assumed: bool = False
    """Whether the narrator has been told what these rules assume about a sheet that is not theirs."""

    @classmethod
    def key(cls) -> str:
        return RULES

    @property
    def ready_spells(self) -> list[str]:
        return [key for each in self.casting.values() for key in (*each.prepared, *each.rotes)]


def sheet_of(character: Character) -> Sheet:
    return character.block(Sheet)


def score(character: Character, stat: str) -> int:
    return character.scores.get(stat, AVERAGE_SCORE)


def modifier(character: Character, stat: str) -> int:
    return modifier_of(score(character, stat))


def modifier_of(score: int) -> int:
    return next(value for least, value in MODIFIERS if score >= least)


def assume_hp(character: Character, maximum: int) -> None:
    """For a new sheet that gave none."""
    if not character.max_hp:
        character.hp = character.max_hp = maximum


def stat_tag(stat: str) -> str:
    """Set apart from the plain stat, so that a debility stays off other rule sets' checks."""
    return "+" + stat


def class_of(table: Table, character: Character) -> CharacterClass | None:
    class_id = sheet_of(character).class_id
    return library.character_class(table, class_id) if class_id else None


def powers_of(table: Table, character: Character) -> tuple[tuple[str, Gear], ...]:
    names = [item.name for item in character.gear]
    return library.powers(table, names, sheet_of(character).class_id) if names else ()


def move_ids(table: Table, character: Character) -> list[str]:
    """Those on the sheet, and those that an item lends."""
    sheet = sheet_of(character)
    if not (sheet.class_id and any(each.lends_class_moves for _, each in powers_of(table, character))):
        return sheet.moves
    of_class = library.moves(table, library.character_class(table, sheet.class_id).moves, sheet.class_id)
    # What takes picks or spells has to be learnt.
    lent = {key: m for key, m in of_class.items() if not (m.grants or m.casts or m.keeps or m.learns)}
    replaced = {move.replaces for move in lent.values()}
    return [key for key in dict.fromkeys([*sheet.moves, *lent]) if key not in replaced]


def moves_of(table: Table, character: Character) -> dict[str, Move]:
    return library.moves(table, move_ids(table, character), sheet_of(character).class_id)


def bonds_with(table: Table, character: Character, other: Character) -> list[str]:
    """A bond is with the name before its colon, or else with whoever it names."""
    names = {words(other.name), words(other.name)[:1]}
    # "Idris" is Brother Idris, unless another has that name too.
    last = words(other.name)[-1:]
    bearers = sum(last[0] in words(name) for name in table.roster.names.values()) if last else 0
    short = last if bearers == 1 and is_on(table, "common_sense") else None
    names |= {(*name[:-1], name[-1] + "s") for name in names}

    def is_with(bond: str) -> bool:
        text = words(bond.partition(":")[0])
        return text == short or any(
            text[at : at + len(name)] == name for name in names for at in range(len(text))
        )

    return list(filter(is_with, sheet_of(character).bonds))


def conditions(table: Table) -> Conditions:
    return _declared(
        tuple((key, each.name, each.debility) for key, each in library.conditions(table).items())
    )


@cached()
def _declared(listed: tuple[tuple[str, tuple[str, ...], str | None], ...]) -> Conditions:
    return Conditions(
        {
            key: ConditionKind(
                -1 if stat else 0, (stat_tag(stat),) if stat else (), name=name or (key.replace("_", " "),)
            )
            for key, name, stat in listed
        }
    )


def afflict(table: Table, character: Character, name: str) -> None:
    impose(character, conditions(table).named(name) or Condition(name=name))


def debilities(table: Table) -> list[str]:
    return [key for key, entry in library.conditions(table).items() if entry.debility]


def debilities_left(table: Table, character: Character) -> dict[str, tuple[str, ...]]:
    """Those that the character could still take, with their names."""
    known = library.conditions(table)
    return {key: known[key].name for key in debilities(table) if not character.condition(key)}
