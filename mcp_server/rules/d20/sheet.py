"""A character's d20 figures: the totals that were given, and the rest derived from level and scores."""

from collections.abc import Iterable

from pydantic import Field

from mcp_server.kit import Block, Character, Phrase, Secret, Table, Vocabulary, fold, glossary, msg, public
from mcp_server.rules.d20.catalogue import SKILLS, D20Numbers, Focus

RULES = "d20"
SAVE_ABILITIES = {"fortitude": "con", "reflex": "dex", "will": "wis"}
SIZE_MODIFIERS = {"tiny": 2, "small": 1, "large": -1, "huge": -2}
SIZES = Vocabulary("tag", {size: glossary("gear_label")[size] for size in SIZE_MODIFIERS})
MONSTER_TAGS = ("monster", "monstrous", "mythos", "Ungeheuer")
HIGHEST_SANITY = 99
MOST_DERIVED_ATTACKS = 4


class Sheet(Block):
    """None leaves a figure to be derived."""

    profession: str | None = None
    focus: str = "defense"
    attack: int | None = None
    ranged: int | None = None
    attacks: int | None = None
    ac: int | None = None
    fortitude: int | None = None
    reflex: int | None = None
    will: int | None = None
    speed: int | None = None
    reduction: int = 0
    skills: dict[str, int] = Field(default_factory=dict)
    trained: list[str] = Field(default_factory=list)
    """Skills whose ranks follow the level."""
    lacks: list[str] = Field(default_factory=list)
    loss: str | None = None

    sanity: int | None = None
    mythos: int = 0
    maddened_by_mythos: bool = False
    recent_losses: list[tuple[int, int]] = Field(default_factory=list)
    """Sanity lost in the last hour: the second on the game clock, and the points."""

    wielded: str | None = None
    """An item's name; empty for empty hands; None until it has mattered."""
    dressed_at: int | None = None
    """The second at which a Heal check last gave hit points back."""
    tended: bool = False
    left_to_die: bool = False
    """The GM has chosen that nobody helps, and is not asked again until a new wound."""
    rested: int = 0
    """Seconds since the last wound that have not yet healed anything."""
    nonlethal: int = 0
    ability_damage: dict[str, int] = Field(default_factory=dict)
    """Points that the scores lack, and that rest brings back."""
    hp_spared: int = 0
    """What lost Constitution could not take, since each level keeps a hit point."""
    recovering: dict[str, int] = Field(default_factory=dict)
    """Seconds of rest that have not yet healed anything, by what they will heal."""
    spells: list[str] = Field(default_factory=list)
    tomes: list[str] = Field(default_factory=list)
    """Those that have been studied."""
    highest_level: int = 0
    introduced: bool = False

    @classmethod
    def key(cls) -> str:
        return RULES


def sheet_of(character: Character) -> Sheet:
    return character.block(Sheet)


def numbers(table: Table) -> D20Numbers:
    return table.numbers(D20Numbers)


def score(character: Character, ability: str) -> int:
    return character.scores.get(ability, 10)


def modifier(character: Character, ability: str) -> int:
    return (score(character, ability) - 10) // 2


def has_tag(tags: Iterable[str], *wanted: str) -> bool:
    folded = set(map(fold, tags))
    return bool(folded) and not folded.isdisjoint(map(fold, wanted))


def is_monster(character: Character) -> bool:
    return has_tag(character.tags, *MONSTER_TAGS)


def size_modifier(character: Character) -> int:
    return next((SIZE_MODIFIERS[tag] for tag in map(fold, character.tags) if tag in SIZE_MODIFIERS), 0)


def _focus(table: Table, character: Character) -> Focus:
    return numbers(table).focus["offense" if sheet_of(character).focus == "offense" else "defense"]


def base_attack(table: Table, character: Character, level: int) -> int:
    focus = _focus(table, character)
    return max(focus.least, level * focus.quarters // 4)


def base_save(table: Table, character: Character, save: str, level: int) -> int:
    return 2 + level // 2 if save in _focus(table, character).good_saves else level // 3


def attack_bonus(table: Table, character: Character, *, ranged: bool) -> int:
    sheet = sheet_of(character)
    given = sheet.ranged if ranged and sheet.ranged is not None else sheet.attack
    if given is not None:
        return given
    ability = modifier(character, "dex" if ranged else "str")
    return base_attack(table, character, character.level) + ability + size_modifier(character)


def attacks_per_round(table: Table, character: Character) -> int:
    derived = 1 + max(0, base_attack(table, character, character.level) - 1) // 5
    return sheet_of(character).attacks or min(derived, MOST_DERIVED_ATTACKS)


def armor_class(table: Table, character: Character) -> int:
    if given := sheet_of(character).ac:
        return given
    armor = character.armor
    if armor is None and character.rules != RULES:
        armor = table.rules_of(character).sheets.vitals(table, character).get("armor")
    return 10 + modifier(character, "dex") + size_modifier(character) + (armor or 0)


def save_bonus(table: Table, character: Character, save: str) -> int:
    given: int | None = getattr(sheet_of(character), save)
    if given is not None:
        return given
    return base_save(table, character, save, character.level) + modifier(character, SAVE_ABILITIES[save])


def skill_bonus(character: Character, skill: str) -> int:
    sheet = sheet_of(character)
    if skill == "cthulhu_mythos":
        return sheet.mythos
    if skill in sheet.skills:
        return sheet.skills[skill]
    ability = SKILLS[skill].ability if skill in SKILLS else None
    ranks = character.level + 3 if skill in sheet.trained else 0
    return ranks + (modifier(character, ability) if ability else 0)


def full_speed(table: Table, character: Character) -> float:
    return sheet_of(character).speed or numbers(table).speed


def max_sanity(character: Character) -> int:
    return HIGHEST_SANITY - sheet_of(character).mythos


def sanity(character: Character) -> int:
    current = sheet_of(character).sanity
    return min(5 * score(character, "wis"), max_sanity(character)) if current is None else current


def from_the_sheet(character: Character, phrase: Phrase) -> Phrase:
    """Words that are nothing but the character's figures, so that of an NPC players get none."""
    return phrase if character.is_open else Secret(phrase)


def summary(table: Table, character: Character) -> Phrase:
    figures = msg(
        "d20-figures-phrase",
        ac=public(armor_class(table, character)),
        melee=public(attack_bonus(table, character, ranged=False)),
        ranged=public(attack_bonus(table, character, ranged=True)),
        fortitude=public(save_bonus(table, character, "fortitude")),
        reflex=public(save_bonus(table, character, "reflex")),
        will=public(save_bonus(table, character, "will")),
    )
    return from_the_sheet(character, figures)


def introduce(table: Table, *characters: Character) -> None:
    """Say once what is assumed of a sheet that another rule set made."""
    for character in characters:
        if character.rules != RULES and not sheet_of(character).introduced:
            sheet_of(character).introduced = True
            assumed = msg("d20-assumed", name=character, figures=public(summary(table, character)))
            table.say(from_the_sheet(character, assumed))
