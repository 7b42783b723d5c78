"""`update_character` on a d20 sheet."""

from collections.abc import Sequence

from mcp_server.kit import (
    Character,
    Edits,
    Table,
    UpdateCharacter,
    Vocabulary,
    adjusted,
    fold,
    glossary,
    msg,
    slug,
    term,
)
from mcp_server.rules.common.abilities import ABILITIES, STATS
from mcp_server.rules.common.field_edits import FIELDS as SHARED_FIELDS
from mcp_server.rules.common.gear.tags import has
from mcp_server.rules.d20 import library
from mcp_server.rules.d20 import sheet as figures
from mcp_server.rules.d20.arguments import FOCUSES, LARGEST_TOTAL, Figures
from mcp_server.rules.d20.catalogue import SKILLS
from mcp_server.rules.d20.characters import showing
from mcp_server.rules.d20.characters.creating import read_sizes, take_figures, train
from mcp_server.rules.d20.combat import weapons
from mcp_server.rules.d20.health import ability_damage, body, conditions, durations, hit_points
from mcp_server.rules.d20.health.conditions import PERMANENT_INSANITY
from mcp_server.rules.d20.mythos import sanity
from mcp_server.rules.d20.sheet import RULES, from_the_sheet, sheet_of

FIELDS = Vocabulary(
    "field",
    {
        **glossary("d20_figure"),
        **glossary("d20_save"),
        **dict.fromkeys(("attack", "ranged", "attacks", "speed", "reduction"), ()),
        **dict.fromkeys(("skills", "lacks", "loss", "focus", "spells"), ()),
        "profession": ("Beruf", "occupation"),
    },
)
BOUNDS = {"ac": (1, LARGEST_TOTAL), "attacks": (1, 8), "speed": (1, 1000), "reduction": (0, LARGEST_TOTAL)}


class D20Edits(Edits):
    settable: Sequence[str] = FIELDS.ids

    def set_field(self, table: Table, character: Character, field: str, value: str) -> bool:
        if known := FIELDS.find(field):
            _set_figure(table, character, known, value)
            return True
        if character.rules == RULES and (ability := STATS.find(field)):
            _set_score(table, character, ability, value)
            return True
        skill, skills = SKILLS.find(field) or slug(field), sheet_of(character).skills
        if skill not in SKILLS and skill not in skills:
            return False
        skills[skill] = adjusted(figures.skill_bonus(character, skill), value, skill, -20, LARGEST_TOTAL)
        return True

    def end_effect(self, table: Table, character: Character, name: str) -> bool:
        had = dict.fromkeys(character.condition_names, ())
        if had.keys().isdisjoint(conditions.FOR_GOOD):
            return False
        for meant in Vocabulary("condition", had).matches(conditions.CONDITIONS.find(name) or name):
            if meant in conditions.FOR_GOOD:
                table.overrule(msg("d20-for-good", condition=term("condition", meant)))
        return False


def _set_score(table: Table, character: Character, ability: str, value: str) -> None:
    """ "-2" is ability damage and "+2" heals it; a plain number is the score from now on."""
    before = figures.score(character, ability)
    points = adjusted(before, value, ability, 0, ABILITIES.highest)
    changes = table.command.set if isinstance(table.command, UpdateCharacter) else []
    fixed = [FIELDS.find(each.field) or SHARED_FIELDS.find(each.field) or "" for each in changes]
    if value.lstrip().startswith(("-", "−", "–", "+")):
        ability_damage.harm(table, character, ability, before - points, fixed)
    else:
        sheet_of(character).ability_damage.pop(ability, None)
        ability_damage.set_score(table, character, ability, points, fixed)


def _set_figure(table: Table, character: Character, field: str, value: str) -> None:
    sheet = sheet_of(character)
    if field == "sanity":
        if character.condition(PERMANENT_INSANITY):
            table.overrule(msg("d20-incurable", name=character))
        sanity.set_sanity(character, adjusted(figures.sanity(character), value, field, -1000, 1000))
    elif field == "mythos":
        sanity.set_mythos(character, adjusted(sheet.mythos, value, field, 0, figures.HIGHEST_SANITY))
    elif field == "nonlethal":
        sheet.nonlethal = adjusted(sheet.nonlethal, value, field, 0, 10_000)
        if character.status in ("ok", "out"):
            hit_points.settle_status(character)
    elif field == "spells":
        known = library.spells(table).names
        names = [] if fold(value) in ("none", "keine") else value.split(",")
        sheet.spells = list(dict.fromkeys(known.resolve(name) for name in names if name.strip()))
    elif field == "profession":
        train(table, character, Figures.read({field: value}).profession or value)
    elif field == "focus":
        sheet.focus = FOCUSES.resolve(value)
    elif field in ("skills", "lacks", "loss"):
        take_figures(character, Figures.read({field: value}))
    else:
        bounds = BOUNDS.get(field, (-20, LARGEST_TOTAL))
        setattr(sheet, field, adjusted(showing.totals(table, character)[field], value, field, *bounds))


def after_edit(table: Table, character: Character, command: UpdateCharacter) -> None:
    durations.start_timers(table, character)
    body.refit(table, character)
    if character.rules != RULES:
        return
    read_sizes(table, character)
    gained = {fold(entry.name) for entry in command.add_gear}
    new = [item for item in character.gear if not item.damage and fold(item.name) in gained] if gained else []
    for line in showing.weapon_lines(table, character, list(filter(weapons.is_weapon, new))):
        table.say(from_the_sheet(character, msg("d20-new-weapon", figures=line)))
    if (held := weapons.in_hand(character)) and not has(held, "natural"):
        added = {conditions.CONDITIONS.find(entry.name) for entry in command.add_conditions}
        if conditions.PANICKED in added:
            weapons.drop(table, character, held)
    if command.end:
        hit_points.come_round(character)
