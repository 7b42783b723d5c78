"""`update_character`: gear, conditions, modifiers, levels and corrections."""

from collections.abc import Mapping
from contextlib import suppress

from mcp_server.kernel import (
    Character,
    Refusal,
    Table,
    Tool,
    fold,
)
from mcp_server.kernel.adjusting import adjusted
from mcp_server.kernel.argument_types import keys_of
from mcp_server.kernel.commands import HIGHEST_LEVEL, UpdateCharacter
from mcp_server.kernel.faults import Faults
from mcp_server.kernel.news import Edited, Leaving, LevelChanged
from mcp_server.rules.common import goods, rescue, trading
from mcp_server.rules.common.effect_edits import (
    add_condition,
    bears,
    effect_names,
    end_effect,
    end_effect_once,
    new_modifier,
)
from mcp_server.rules.common.field_edits import FIELDS, set_field
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear import consumables, left_behind, supplies
from mcp_server.rules.common.gear.inventory import Inventory
from mcp_server.rules.common.gear.tags import has, measure, measured
from mcp_server.rules.common.losing_gear import lose
from mcp_server.rules.common.sheets import counts_of_gear
from mcp_server.words import msg, public

MOST_EFFECTS = 60
_LISTS = ("add_gear", "remove_gear", "add_conditions", "end", "bonds")


def _with_lists_out_of_set(command: UpdateCharacter) -> UpdateCharacter:
    """ "conditions=prone" in `set` is an entry of `add_conditions`."""
    model = type(command)
    for change in vars(command)["set"]:
        key = keys_of(model).find(vars(change)["field"]) or ""
        # "gear=rope" may as well mean that it is all there is.
        if key in _LISTS and fold(change.field) != "gear":
            added = getattr(model.read({"name": "-", "reason": "-", key: change.value}), key)
            rest = [each for each in command.set if each is not change]
            command = command.model_copy(update={key: [*getattr(command, key), *added], "set": rest})
    return command


def _update_character(table: Table, command: UpdateCharacter) -> None:
    command = _with_lists_out_of_set(command)
    asked = {key for key, value in command.given().items() if value} - {"name", "reason", "campaign", "seen"}
    if not asked:
        raise Refusal(msg("say-what-changes"))
    if (command.remove or command.give_to) and fold(command.name) in ("dead", "tote"):
        characters = [c for c in table.everyone() if not c.is_pc and c.status in ("dead", "out")]
    elif asked == {"give_to", "remove_gear"} and trading.is_a_bystander(table, command.name):
        trading.from_a_bystander(table, command)
        return
    else:
        characters = table.several(command.name, with_dead=bool(command.give_to))
    treats = consumables.patient_named(command) and all(
        table.rules_of(each).gear.treats_others for each in characters
    )
    if command.give_to and not treats:
        trading.trade(table, characters, command)
    if command.remove:
        _remove(table, characters)
        return
    table.name_deed("", target=characters)
    borne = {name for name in command.end if any(bears(table, each, name) for each in characters)}
    wanted = [] if command.give_to else [goods.Wanted(table, entry) for entry in command.add_gear]
    for character in characters:
        for name in command.end:
            if name in borne and not bears(table, character, name):
                with suppress(Refusal):  # It is enough that one of them has it.
                    end_effect(table, character, name)
        left = [name for name in command.end if name not in borne or bears(table, character, name)]
        _update(table, character, command.model_copy(update={"end": left}), wanted)


def _update(table: Table, character: Character, command: UpdateCharacter, wanted: list[goods.Wanted]) -> None:
    was, had = character.dump(), counts_of_gear(character)
    with Faults() as faults:
        if not command.give_to:
            _change_gear(table, character, command.remove_gear, wanted, faults)
        level = _edit(table, character, command, faults)
    used = consumables.find(table, character, command.use) if command.use else None
    if level is not None:
        _change_level(table, character, level)
    if used:
        table.rules_of(character).gear.use(table, character, used, command)
    now = counts_of_gear(character)
    has_other_gear = now != had
    for pack in filter(supplies.is_food, measured(character.gear, "uses") if has_other_gear else ()):
        if measure(pack, "uses") > 1:
            now.pop(pack.name, None)  # "rations 2→1" would read as meals.
    if counts := [
        f"{name} {count}→{now[name]}" for name, count in had.items() if now.get(name, count) != count
    ]:
        table.say(msg("stacks-changed", name=character, counts=character.own(counts)))
    if not (has_other_gear or used or command.end or command.give_to) and character.dump() == was:
        table.say(msg("sheet-unchanged", name=character))


def _remove(table: Table, leaving: list[Character]) -> None:
    table.name_deed(msg("removal-phrase"), target=leaving)
    for character in leaving:
        if character.is_pc and character.status != "dead":
            table.overrule(msg("living-pc", name=character))
        table.announce(Leaving(character))
        table.strike_off(character)
    table.say(msg("removed", names=leaving) if leaving else msg("nobody-removed"))


def _edit(table: Table, character: Character, command: UpdateCharacter, faults: Faults) -> int | None:
    """All that takes no die, but for the gear. Gives the new level, if any."""
    had = effect_names(character)
    for at, name in enumerate(command.end):
        with faults.of(f"end[{at}]"):
            end_effect_once(table, character, name, had)
    for at, condition in enumerate(command.add_conditions):
        with faults.of(f"add_conditions[{at}]"):
            add_condition(table, character, condition)
    for at, entry in enumerate(command.modifiers):
        with faults.of(f"modifiers[{at}]"):
            character.modifiers.append(new_modifier(table, character, entry, command.reason))
    if max(len(character.conditions), len(character.modifiers)) > MOST_EFFECTS:
        faults.add("", msg("too-many-effects", limit=public(MOST_EFFECTS)))
    level = command.level
    # The maximum first, so that hit points may rise with it.
    for at, change in sorted(enumerate(command.set), key=lambda each: FIELDS.find(each[1].field) != "max_hp"):
        with faults.of(f"set[{at}]"):
            if FIELDS.find(change.field) == "level":
                level = adjusted(character.level, change.value, "level", 1, HIGHEST_LEVEL)
            else:
                set_field(table, character, change.field, change.value)
    with faults.of(""):
        table.announce(Edited(character, command), first=character.rules)
    if command.use:
        with faults.of("use"):
            consumables.find(table, character, command.use)
    return level


def _change_level(table: Table, character: Character, level: int) -> None:
    if level != character.level:
        old_level, character.level = character.level, level
        table.rules_of(character).notice(table, LevelChanged(character, old_level))
        rescue.renew(table, character)


def _change_gear(
    table: Table, character: Character, removed: list[str], wanted: list[goods.Wanted], faults: Faults
) -> None:
    lost, gained, own = goods.Goods(), goods.Goods(), Inventory(character)
    for at, name in enumerate(removed):
        with faults.of(f"remove_gear[{at}]"):
            lost.take(lose(table, own, name))
    for at, each in enumerate(wanted):
        with faults.of(f"add_gear[{at}]"):
            gained.take(trading.fetched(table, None, own, each))
    with faults.of("add_gear"):
        goods.put(table, character, gained)
    if (
        lost
        and options.is_on(table, "common_sense")
        and not any(has(item, "signature") for item in gained.items)
    ):
        replaced = {fold(item.name) for item in gained.items}
        put_down = [item for item in lost.items if fold(item.name) not in replaced]
        left_behind.leave(table, left_behind.NOBODY, list(filter(left_behind.is_described, put_down)))


def is_an_edit(tool: str, arguments: Mapping[str, object]) -> bool:
    """Whether a call may change more of a sheet than its vitals, and shows all that it changed."""
    edits = ("set", "add_gear", "remove_gear", "bonds")
    return tool == UPDATE_CHARACTER.name and any(map(arguments.get, edits))


UPDATE_CHARACTER = Tool(
    "update_character",
    "Change a sheet for something that no other tool covers. Rolls apply their own effects; "
    "for wounds and healing use apply_damage.",
    UpdateCharacter,
    _update_character,
    mode="bookkeeping",
    rehearsed=lambda command: bool(command.level or command.use or command.set),
)
