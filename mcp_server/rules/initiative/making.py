"""Making a sheet: what a ready opponent or everyday gear fills in, and telling what was assumed."""

from collections.abc import Sequence

from mcp_server.kit import (
    Character,
    Item,
    Joined,
    Phrase,
    Table,
    glossary,
    in_language,
    msg,
    public,
    secret,
    term,
)
from mcp_server.rules.common.fights import fitness, morale, options
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.common.once import once_a_call
from mcp_server.rules.initiative import catalogue, names
from mcp_server.rules.initiative.arguments import NewFigure
from mcp_server.rules.initiative.chase import mounts
from mcp_server.rules.initiative.rulings import RULES, rulings
from mcp_server.rules.initiative.sheet import CORE_VALUES, Sheet, armor, value


def introduce(table: Table, character: Character, group: str = "") -> None:
    """Say once which values the sheet leaves to us."""
    sheet = character.block(Sheet)
    missing = [] if sheet.introduced else [name for name in CORE_VALUES if name not in sheet.values]
    sheet.introduced = True
    if missing:
        values = Joined(_figures(table, character, missing))
        _tell(table, character, msg("ini-assumed", name=public(group or character.name), values=values))


def _tell(table: Table, character: Character, figures: Phrase) -> None:
    table.say(figures if character.is_open else secret(figures))


def _figures(table: Table, character: Character, keys: Sequence[str]) -> list[Phrase]:
    return [Joined([names.value(key), str(value(table, character, key))], " ") for key in keys]


def _ready_gear_like(table: Table, item: Item) -> catalogue.Gear | None:
    shelf, is_lenient = catalogue.GEAR_SHELF.of(table), options.is_on(table, "common_sense")
    if item.tags:
        named = filter(
            None, map(shelf.named, item.tags if is_lenient and not traits(item.tags).armor else ())
        )
        return next((each for each in named if each.damage or traits(each.tags).armor), None)
    return _by_its_name(table, item.name, is_lenient)


@once_a_call
def _by_its_name(table: Table, name: str, is_lenient: bool) -> catalogue.Gear | None:
    like = catalogue.gear_like(table, name)
    return catalogue.by_its_size(table, name, like or catalogue.akin_to(table, name)) if is_lenient else like


def complete_own_item(table: Table, owner: Character, item: Item) -> None:
    """On a sheet of these rules, a bare name may also describe ready gear."""
    catalogue.complete_item(table, item)
    like = None if item.damage else _ready_gear_like(table, item)
    if like is None:
        return
    tags, item.tags = item.tags, []
    like.complete(item, table.settings.language)
    item.tags = list(dict.fromkeys([*tags, *item.tags]))
    ready = public(in_language(like.name, table.settings.language))
    if item.damage:
        figures = {"damage": public(item.damage), "ip": public(like.delay or rulings(table).assumed.delay)}
        _tell(table, owner, msg("ini-taken-as", item=item, ready=ready, **figures))
    elif owner.armor is None:
        points = public(traits(item.tags).armor)
        _tell(table, owner, msg("ini-taken-as-armor", item=item, ready=ready, armor=points))


def _ready_item(table: Table, name: str) -> Item:
    known = catalogue.GEAR_SHELF.of(table).named(name)
    return catalogue.complete_item(
        table, Item(name=in_language(known.name, table.settings.language) if known else name)
    )


def fill(table: Table, character: Character, new: NewFigure) -> None:
    sheet, given = character.block(Sheet), new.initiative.given() if new.initiative else {}
    sheet.reaction = given.pop("reaction", None)
    ready = _template(table, new) if character.rules == RULES else None
    sheet.values = (ready.values if ready else {}) | given
    if character.rules == RULES:
        assumed = rulings(table).assumed
        character.max_hp = character.max_hp or (ready.hp if ready else assumed.hp)
        character.hp = character.hp or character.max_hp
        if not ready and _is_only_a_vehicle(table, character, new):
            character.tags = [in_language(glossary("gear_label")["noncombatant"], table.settings.language)]
        if new.gear is None and new.damage is None:
            usual = ready.gear if ready else [assumed.weapon] * _is_armed(table, character)
            character.gear = [_ready_item(table, name) for name in usual]
    if ready:
        is_only_rearmed = ready.armor and not armor(table, character) and options.is_on(table, "common_sense")
        character.armor = (
            ready.armor if new.armor is None and (new.gear is None or is_only_rearmed) else new.armor
        )
        character.tags = character.tags or list(ready.tags)
        sheet.introduced = True
        _tell(table, character, _summary(table, character, new.name))
        if ready.armor and character.armor is None and not armor(table, character):
            lost = msg("ini-armor-replaced", name=public(new.name), armor=public(ready.armor))
            _tell(table, character, lost)
    introduce(table, character, new.name)
    if character.is_pc and character.rules == RULES:
        arms = [] if ready else _arms(character)
        worn = Joined([term("field", "armor"), str(armor(table, character))], " ")
        values = Joined([*arms, worn, *_figures(table, character, list(names.SKILLS))])
        _tell(table, character, msg("ini-ready-sheet", name=public(character.name), values=values))


def _is_only_a_vehicle(table: Table, character: Character, new: NewFigure) -> bool:
    is_meant_to_fight = new.gear or new.damage or "attack" in character.block(Sheet).values
    return not (character.is_pc or character.tags or is_meant_to_fight) and mounts.is_a_vehicle(
        table, new.name
    )


def _is_armed(table: Table, character: Character) -> bool:
    is_a_beast = morale.is_a_beast(character) and options.is_on(table, "common_sense")
    return not (is_a_beast or fitness.is_noncombatant(table, character))


def _arms(character: Character) -> list[Phrase]:
    return [
        msg("ini-armed-phrase", item=item, damage=public(item.damage), ip=public(item.figures["delay"]))
        for item in character.gear
        if item.damage and "delay" in item.figures
    ]


def _summary(table: Table, character: Character, name: str) -> Phrase:
    """What a narrator needs of a ready sheet to play it."""
    values = Joined([*_figures(table, character, CORE_VALUES), *_arms(character)])
    return msg("ini-ready-sheet", name=public(name), values=values)


def _template(table: Table, new: NewFigure) -> catalogue.Opponent | None:
    ready = catalogue.opponent(table, new.template) if new.template else None
    # A whole sheet that only shares its name with a ready opponent is the narrator's own.
    is_own = new.hp and new.initiative and ready is catalogue.OPPONENT_SHELF.of(table).named(new.name)
    return None if is_own else ready
