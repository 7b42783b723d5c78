"""Mended rules of a fight, and the older entries that may come out differently for them."""

from mcp_server.kit import Advance, Command, Correction, Table, words
from mcp_server.rules.common.fights import attempts
from mcp_server.rules.initiative import catalogue, hindrances
from mcp_server.rules.initiative.arguments import ResolveAction
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.clock import ground
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.names import FIRST_ACTIONS, MANOEUVRES, SKILLS
from mcp_server.rules.initiative.rulings import RULES


def _action(command: ResolveAction) -> str | None:
    close = [] if command.seconds else FIRST_ACTIONS.matches(command.action)
    return FIRST_ACTIONS.find(command.action) or next(iter(close), None)


def _plays_npcs(table: Table, command: Command) -> bool:
    is_a_fight = table.scene.rules == RULES and table.scene.kind == "fight"
    return isinstance(command, Advance) and command.npc_turns and is_a_fight


def _eases_a_feint(table: Table, tool: str, command: Command) -> bool:
    if not isinstance(command, ResolveAction):
        return False
    chosen, feint = command.combat_dice, command.use_feint
    return bool(chosen and feint and feint.advantage and (chosen.white or chosen.orange))


def _has_distance(table: Table, tool: str, command: Command) -> bool:
    if tool == "set_scene":
        sketch = getattr(command, "track", None)
        has_cover = sketch and any(each.kind == "cover" for each in sketch.features or ())
        return bool(has_cover) and getattr(command, "scene", None) == "fight"
    remembered = ground.of(table)
    if not isinstance(command, ResolveAction):
        return _plays_npcs(table, command) and bool(remembered.gaps or remembered.cover)
    if runners.are_under_way(table):
        return False
    if command.ruling and command.distance is not None:
        return True
    if remembered.gaps or remembered.cover or (_action(command) == "flee" and not command.target):
        return True
    involved = [table.character(name) for name in (command.actor, command.target) if name]
    is_placed = command.target and all(each.block(Figure).position is not None for each in involved)
    backs_off = command.metres < 0 or _action(command) == "flee"
    return not is_placed and (backs_off or (command.distance or 0) > ground.BESIDE)


def _gear_named(given: object) -> list[str]:
    if isinstance(given, dict):
        items = [*given.get("gear", ()), *given.get("add_gear", ())]
        return [item["name"] for item in items] + _gear_named(given.get("characters"))
    return [name for each in given for name in _gear_named(each)] if isinstance(given, list) else []


def _is_read_anew(table: Table, item: str) -> bool:
    """A throwing axe, hooves, an everyday name, or one that ends in both words of a ready weapon's."""
    if catalogue.also_called(item) and not catalogue.GEAR.find(item):
        return True
    is_longer = len(words(item)) > 2 and catalogue.GEAR.find(" ".join(words(item)[-2:]))
    read = (catalogue.weapon_like(table, item), catalogue.GEAR.named(item))
    return bool(is_longer) or any(catalogue.GEAR[key] in read for key in ("throwing_axe", "hooves"))


def _was_misread(table: Table, tool: str, command: Command) -> bool:
    if tool in ("add_characters", "update_character"):
        return any(_is_read_anew(table, item) for item in _gear_named(command.given()))
    if not isinstance(command, ResolveAction):
        return False
    if attempts.named(command.weapon) or (
        attempts.named(command.action) and not FIRST_ACTIONS.find(command.action)
    ):
        return True
    is_a_check = _action(command) in SKILLS or (
        _action(command) in MANOEUVRES.ids and not runners.are_under_way(table)
    )
    return bool(command.target) and is_a_check


def _bears_a_wound(table: Table, tool: str, command: Command) -> bool:
    if isinstance(command, ResolveAction):
        involved = [table.character(name) for name in (command.actor, command.target) if name]
        involved += table.participants() if runners.are_running(table) else []
    else:
        plays_npcs = isinstance(command, Advance) and command.npc_turns and table.scene.rules == RULES
        involved = table.participants() if plays_npcs else []
    return any(hindrances.SKILL in each.on for character in involved for each in character.conditions)


FIGHT_CORRECTIONS = (
    Correction("feint_for_feint", 2, _eases_a_feint),
    Correction("fight_distances", 2, _has_distance),
    Correction("hindered_checks", 2, _bears_a_wound),
    Correction("plain_actions", 2, _was_misread),
)
