"""A d20 sheet as results show it."""

from collections.abc import Hashable, Mapping, Sequence

from mcp_server.caching import cached
from mcp_server.kit import Character, Fields, Item, Joined, Table, term
from mcp_server.rules.d20 import library
from mcp_server.rules.d20 import sheet as figures
from mcp_server.rules.d20.catalogue import PROFESSIONS, SKILLS
from mcp_server.rules.d20.combat import weapons
from mcp_server.rules.d20.health import body
from mcp_server.rules.d20.health.body import Part
from mcp_server.rules.d20.sheet import RULES, SAVE_ABILITIES, Sheet, sheet_of


def totals(table: Table, character: Character) -> dict[str, int]:
    return {
        "ac": figures.armor_class(table, character),
        "attack": figures.attack_bonus(table, character, ranged=False),
        "ranged": figures.attack_bonus(table, character, ranged=True),
        "attacks": figures.attacks_per_round(table, character),
        **{save: figures.save_bonus(table, character, save) for save in SAVE_ABILITIES},
        "speed": int(figures.full_speed(table, character)),
        "reduction": sheet_of(character).reduction,
    }


def skill_totals(character: Character) -> dict[str, int]:
    sheet = sheet_of(character)
    return {key: figures.skill_bonus(character, key) for key in sorted({*sheet.trained, *sheet.skills})}


def skill_list(skills: Mapping[str, int]) -> Joined:
    return Joined([Joined([SKILLS.term(key), f"{total:+}"], " ") for key, total in skills.items()])


def weapon_lines(table: Table, character: Character, arms: Sequence[Item] | None = None) -> list[Joined]:
    """By default, of all that the character carries."""
    by_make: dict[Hashable, tuple[str, str]] = {}
    lines = []
    for item in weapons.arms_of(character) if arms is None else arms:
        if (make := weapons.make_of(item)) not in by_make:
            weapon = weapons.as_weapon(table, character, item)
            threat = f"{weapon.threat}-20/" if weapon.threat < 20 else ""
            by_make[make] = str(weapon.damage), f"{threat}×{weapon.multiplier}"
        lines.append(_line(item.name, *by_make[make]))
    return lines


@cached(per_character=4)
def _line(*parts: str) -> Joined:
    return Joined(parts, " ")


def vitals(character: Character) -> Fields:
    if not character.has_block(Sheet):
        return {}
    sheet = sheet_of(character)
    shown = {} if sheet.sanity is None else {"sanity": sheet.sanity}
    more = {"mythos": sheet.mythos, "nonlethal": sheet.nonlethal}
    return shown | {key: value for key, value in more.items() if value}


def describe(table: Table, character: Character) -> Fields:
    sheet = sheet_of(character)
    if character.rules != RULES and not sheet.introduced:
        return {}
    held, speed = weapons.in_hand(character), body.speed(table, character)
    written = sheet.profession or ""
    more = {
        "profession": PROFESSIONS.term(written) if written in PROFESSIONS else written,
        "speed": speed if speed % 1 else int(speed),
        "skills": {SKILLS.term(key): total for key, total in skill_totals(character).items()},
        "weapons": weapon_lines(table, character),
        "in_hand": held and held.name,
        "lacks": [Part.read(part).term for part in sheet.lacks],
        "loss": sheet.loss,
        "ability_damage": {term("stat", key): points for key, points in sheet.ability_damage.items()},
        "spells": [library.spells(table).term(key) for key in sheet.spells],
        "tomes": [library.tomes(table).term(key) for key in sheet.tomes],
        "max_sanity": sheet.sanity is not None and figures.max_sanity(character),
    }
    block = {key: value for key, value in totals(table, character).items() if value or key != "reduction"}
    return {RULES: block | {key: value for key, value in more.items() if value}}
