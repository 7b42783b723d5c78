"""A new sheet: from a ready opponent, a profession and the totals that were given."""

from mcp_server.kit import Character, Item, Joined, Table, in_language, msg, public, slug
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.gear.new_items import new_item
from mcp_server.rules.common.gear.tags import has
from mcp_server.rules.d20 import everyday, own_gear
from mcp_server.rules.d20 import sheet as figures
from mcp_server.rules.d20.arguments import Figures, NewD20Character, read_skills
from mcp_server.rules.d20.catalogue import (
    OPPONENT_SHELF,
    PROFESSIONS,
    SKILLS,
    Opponent,
    Profession,
    gear_names,
)
from mcp_server.rules.d20.characters import showing
from mcp_server.rules.d20.combat import weapons
from mcp_server.rules.d20.health.body import Part
from mcp_server.rules.d20.sheet import RULES, SIZES, from_the_sheet, modifier, numbers, sheet_of

FIRST_HIT_POINTS = 6


def fill_sheet(table: Table, character: Character, new: NewD20Character) -> None:
    sheet, given = sheet_of(character), new.d20 or Figures()
    pasted, ready = _pasted(table, new), None
    if pasted:
        _copy_opponent(table, character, new, pasted, is_pasted=True)
    elif new.template and character.rules == RULES:
        opponents = OPPONENT_SHELF.of(table)
        ready = opponents[opponents.names.resolve(new.template)]
        _copy_opponent(table, character, new, ready)
    elif named := [tag for tag in character.tags if OPPONENT_SHELF.of(table).named(tag)]:
        table.advise(msg("d20-tag-is-no-template", name=character, tag=public(named[0])))
    if given.profession:
        _learn_profession(table, character, new, given.profession)
    if everyday.is_read(table):
        _train_talents(character)
    for item in character.gear:
        own_gear.complete(table, item)
    if ready and new.gear and not new.damage:
        _keep_armed(table, character, ready)
    take_figures(character, given)
    read_sizes(table, character)
    character.scores = {ability: figures.score(character, ability) for ability in STATS.ids}
    if not character.max_hp:
        con = modifier(character, "con")
        later = (character.level - 1) * max(1, numbers(table).hp_per_level + con)
        character.hp = character.max_hp = max(1, FIRST_HIT_POINTS + con) + later
    if character.is_pc or sheet.sanity is not None:
        sheet.sanity = min(figures.sanity(character), figures.max_sanity(character))
    sheet.highest_level, sheet.introduced = character.level, character.rules != RULES
    _tell_of(table, character, new)


def _train_talents(character: Character) -> None:
    """A player character's tag such as "good with locks" becomes that skill."""
    sheet = sheet_of(character)
    for tag in list(character.tags) if character.is_pc else ():
        if skills := everyday.talents(tag):
            sheet.trained = list(dict.fromkeys([*sheet.trained, *skills]))
            character.tags.remove(tag)


def read_sizes(table: Table, character: Character) -> None:
    """The rules go by the English tags."""
    if everyday.is_read(table):
        character.tags = [SIZES.find(tag) or tag for tag in character.tags]


def _pasted(table: Table, new: NewD20Character) -> Opponent | None:
    block = getattr(new, "stat_block", None)
    if not block:
        return None
    from mcp_server.rules.d20.stat_blocks import pasted_opponent

    return pasted_opponent(table, block)


def _tell_of(table: Table, character: Character, new: NewD20Character) -> None:
    """The members of a group go by its name, so that they share one line."""
    is_one_of_a_group = character.name.rstrip("0123456789 ") == new.template
    parts = [figures.summary(table, character), Joined(showing.weapon_lines(table, character))]
    if character.is_pc:
        parts.append(showing.skill_list(showing.skill_totals(character)))
    name = public(new.template if is_one_of_a_group else character)
    table.say(from_the_sheet(character, msg("d20-new-sheet", name=name, figures=Joined(parts, "; "))))


def _copy_opponent(
    table: Table, character: Character, new: NewD20Character, opponent: Opponent, *, is_pasted: bool = False
) -> None:
    character.hp, character.max_hp = character.hp or opponent.hp, character.max_hp or opponent.hp
    character.scores = opponent.scores | character.scores
    character.tags = list(dict.fromkeys([*opponent.tags, *character.tags]))
    if "level" not in new.model_fields_set:
        character.level = opponent.level
    if new.gear is None and new.damage is None:
        character.gear = [new_item(entry) for entry in opponent.gear]
        for item in () if is_pasted else character.gear:
            item.name = _gear_name(table, item.name)
    take_figures(character, opponent.d20)


def _keep_armed(table: Table, character: Character, opponent: Opponent) -> None:
    """Given gear replaces an opponent's own, but a lantern costs it no claws."""
    if weapons.arms_of(character) or not everyday.is_read(table):
        return
    table.advise(msg("d20-gear-is-no-weapon", items=public([item.name for item in character.gear])))
    for item in (new_item(entry) for entry in opponent.gear):
        if has(item, "natural"):
            item.name = _gear_name(table, item.name)
            character.gear.append(item)


def _gear_name(table: Table, english: str) -> str:
    return in_language(gear_names(english), table.settings.language)


def train(table: Table, character: Character, written: str) -> Profession | None:
    """Gives the profession's skills and progression."""
    sheet = sheet_of(character)
    sheet.profession = written
    known = [key for key, each in PROFESSIONS.items() if each.since == 1 or everyday.is_read(table)]
    keys = [key for key in PROFESSIONS.names.matches(written) if key in known]
    if len(keys) != 1 and everyday.is_read(table) and (alike := everyday.profession(written)):
        keys = [alike]
        table.say(msg("d20-profession-counts-as", name=public(written), known=PROFESSIONS.term(alike)))
    if len(keys) != 1:
        listed = [PROFESSIONS.term(key) for key in known]
        table.say(msg("d20-unknown-profession", name=public(written), known=listed))
        return None
    profession = PROFESSIONS[keys[0]]
    knacks = everyday.knacks(written) if everyday.is_read(table) else []
    sheet.focus, sheet.trained = profession.focus, list(dict.fromkeys([*profession.trained, *knacks]))
    return profession


def _learn_profession(table: Table, character: Character, new: NewD20Character, written: str) -> None:
    if (profession := train(table, character, written)) is None:
        return
    character.scores = profession.scores | character.scores
    if character.is_pc and everyday.is_read(table):
        character.coins = numbers(table).starting_coins  # A sum that the call gives replaces it.
    if new.gear is None:
        character.gear = [Item(name=_gear_name(table, name)) for name in profession.gear]


def take_figures(character: Character, given: Figures) -> None:
    sheet = sheet_of(character)
    for field, value in given.given().items():
        if field == "skills":
            _take_skills(character, value)
        elif field == "lacks":
            sheet.lacks = [str(Part.read(part)) for part in value]
        else:
            setattr(sheet, field, value)


def _take_skills(character: Character, written: str) -> None:
    for name, total in read_skills(written).items():
        key = SKILLS.names.find(name) or slug(name)
        if key == "cthulhu_mythos":
            sheet_of(character).mythos = max(0, total)
        else:
            sheet_of(character).skills[key] = total
