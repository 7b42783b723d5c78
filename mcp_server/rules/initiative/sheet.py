"""A character's values under these rules, and its wounds."""

from collections.abc import Sequence

from pydantic import Field

from mcp_server.kit import (
    Block,
    Character,
    Controller,
    Table,
)
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.initiative import hindrances, tags
from mcp_server.rules.initiative.chase import mounts
from mcp_server.rules.initiative.rulings import RULES, rulings

CORE_VALUES = ("attack", "parry", "dodge", "speed")
HELPING_SCORES = {"attack": ("str", "dex"), "parry": ("str", "dex"), "dodge": ("dex",)}
SKILL_SCORES = {
    "athletics": ("str",),
    "agility": ("dex",),
    "stealth": ("dex",),
    "wits": ("int", "wis"),
    "toughness": ("con",),
}


class Sheet(Block):
    values: dict[str, int] = Field(default_factory=dict)
    reaction: str | None = None
    habit: str | None = None
    """A manoeuvre that an NPC makes whenever it is open."""
    introduced: bool = False
    """Whether the narrator has been told what was assumed."""

    @classmethod
    def key(cls) -> str:
        return RULES


def value(table: Table, character: Character, name: str) -> int:
    if (given := character.block(Sheet).values.get(name)) is not None:
        return given
    if name == "block":
        return value(table, character, "parry")
    assumed = rulings(table).assumed
    base: int = getattr(assumed, name) if name in CORE_VALUES else assumed.other_values
    best_score = max(
        (character.scores.get(stat, 10) for stat in _scores_for(table, character, name)), default=10
    )
    if name == "speed" and table.scene.kind in ("chase", "race"):
        return max(1, round(base * (table.rules_of(character).sheets.pace(table, character) or 1)))
    return base + (best_score - 10) // 2


def _scores_for(table: Table, character: Character, name: str) -> tuple[str, ...]:
    """Another game's sheet has skills of its own."""
    if character.scores and name in SKILL_SCORES and character.rules == RULES:
        return SKILL_SCORES[name] if options.is_on(table, "common_sense") else ()
    return HELPING_SCORES.get(name, ())


def _riding_speed(table: Table, rider: Character) -> int:
    mount = mounts.steed(table, rider)
    if mount and ("speed" in mount.block(Sheet).values or table.rules_of(mount).sheets.pace(table, mount)):
        return speed(table, mount)
    return rider.block(mounts.Riding).speed or rulings(table).chase.mount_speed


def speed(table: Table, character: Character) -> int:
    if mounts.rides(table, character):
        return _riding_speed(table, character)
    return hindrances.slowed(table, character, value(table, character, "speed"))


def standing_reaction(character: Character) -> str:
    reaction = character.block(Sheet).reaction or ("best" if character.controller is Controller.GM else "ask")
    return "best" if reaction == "ask" and character.unattended else reaction


def armor(table: Table, character: Character) -> int:
    if character.armor is not None:
        return character.armor
    if character.rules != RULES:
        derived = table.rules_of(character).sheets.vitals(table, character).get("armor")
        if isinstance(derived, int):
            return derived
    return max(0, sum(traits(item.tags).armor for item in character.gear))


def wears_heavy_armor(table: Table, character: Character) -> bool:
    return tags.has(character, "heavy_armor") or armor(table, character) >= rulings(table).heavy_armor


def armor_against(table: Table, target: Character, damage_tags: Sequence[str]) -> int:
    return traits(damage_tags).armor_left(armor(table, target))


def wound(target: Character, amount: int) -> None:
    """Damage from which the armor has been taken."""
    if amount > 0 and target.hp >= 0:
        target.hp = max(0, target.hp - amount)
        if target.hp == 0 and target.is_standing:
            target.status = "out"
