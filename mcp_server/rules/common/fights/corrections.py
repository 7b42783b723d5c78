"""What version 2 mends in all fights and chases, and which older entries may come out differently for it."""

from mcp_server.kernel import Character, Table
from mcp_server.kernel.arguments import Command, Options
from mcp_server.kernel.commands import Advance, UpdateCharacter
from mcp_server.kernel.corrections import Correction
from mcp_server.rules.common.field_edits import FIELDS
from mcp_server.rules.common.fights import conditions, fitness
from mcp_server.rules.common.gear import consumables
from mcp_server.rules.common.gear.tags import measure
from mcp_server.rules.common.old_calls import characters_named

_PLAYS_A_SCENE = ("advance", "set_scene", "resolve_action", "roll_d20", "apply_called_shot")
_NEW_TO_D20 = frozenset({conditions.UNCONSCIOUS, conditions.SURRENDERED, *conditions.OF_THE_SCENE})


def _named(table: Table, command: Command) -> list[Character]:
    given = command.given()
    cast = (each["name"] for each in given.get("participants", ()))
    return characters_named(table, given.get("actor"), given.get("target"), *cast)


def _is_read_anew(table: Table, written: str) -> bool:
    key = conditions.key_of(conditions.split_partner(table, written)[0])
    return key is not None and (key != written or key in conditions.OF_THE_SCENE)


def _conditions_count(table: Table, tool: str, command: Command) -> bool:
    if not conditions.are_in_use(table):
        return False
    if isinstance(command, UpdateCharacter):
        return any(_is_read_anew(table, each.name) for each in command.add_conditions)
    if tool not in _PLAYS_A_SCENE:
        return False
    is_d20 = tool in ("roll_d20", "apply_called_shot") or (tool == "advance" and table.scene.rules == "d20")
    for character in (*table.participants(), *_named(table, command)):
        borne = conditions.borne(character)
        if fitness.is_neutral(character) or (borne & _NEW_TO_D20 if is_d20 else borne):
            return True
    return False


def _uses_a_remedy(table: Table, tool: str, command: Command) -> bool:
    if not isinstance(command, UpdateCharacter) or not command.use:
        return False
    users = [
        c for c in table.several(command.name) if isinstance(table.rules_of(c).gear, consumables.Consumables)
    ]
    if command.add_gear:
        return bool(users)
    items = (user.item(command.use) for user in users)
    return any(consumables.healing(table, item) or measure(item, "uses") for item in items)


def _changes_the_scene(table: Table, tool: str, command: Command) -> bool:
    """Into another game's scene with something to carry over, or into a run that names its cast."""
    scene, given = table.scene, command.given()
    if scene.rules is None or given.get("scene") == "free":
        return False
    if tool == "set_scene" and scene.kind == "fight" != given["scene"] and given.get("participants"):
        named = {character.id for character in _named(table, command)}
        if any(c.is_standing and c.id not in named for c in table.participants()):
            return True
    is_another = (
        given.get("scene", scene.kind) != scene.kind or given.get("rules", scene.rules) != scene.rules
    )
    if not (is_another if tool == "set_scene" else tool in _PLAYS_A_SCENE and given.get("ruling")):
        return False
    return any(c.status == "dying" or c.conditions for c in table.participants())


def _lets_wounds_mend(table: Table, tool: str, command: Command) -> bool:
    if not isinstance(command, Advance) or not (
        command.seconds or (command.rounds and not table.scene.rules)
    ):
        return False
    return any(c.rules == "initiative" and c.hp < c.max_hp for c in table.everyone())


def _bears_on_rescue_dice(table: Table, tool: str, command: Command) -> bool:
    if isinstance(command, UpdateCharacter):
        sets_a_level = command.level or any(FIELDS.find(change.field) == "level" for change in command.set)
        return bool(sets_a_level) and any(c.is_pc and c.rules == "d20" for c in table.several(command.name))
    if tool != "undo" or command.given().get("to"):
        return False
    return table.options(Options).table_dice != "off" and len(table.open_action.steps) > 1


CORRECTIONS = (
    Correction("scene_change", 2, _changes_the_scene),
    Correction("rest", 2, _lets_wounds_mend),
    Correction("rescue_dice", 2, _bears_on_rescue_dice),
    Correction("shared_conditions", 2, _conditions_count),
    Correction("consumables", 2, _uses_a_remedy),
)
