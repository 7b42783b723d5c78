"""The skills that treat someone: Heal and Psychoanalysis."""

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.health import hit_points
from mcp_server.rules.d20.health.conditions import SLIPPING, TEMPORARY_INSANITY
from mcp_server.rules.d20.mythos import sanity
from mcp_server.rules.d20.sheet import numbers, sheet_of
from mcp_server.story.calendar import DAY

TREATMENTS = ("heal", "psychoanalysis")


def is_in_need(skill: str, character: Character) -> bool:
    if skill == "heal":
        return character.status != "dead" and hit_points.needs_first_aid(character)
    return any(map(character.condition, (TEMPORARY_INSANITY, SLIPPING)))


def patient(table: Table, skill: str, named: Character | None) -> Character | None:
    """The target, if the skill can do anything for them."""
    if named is None:
        if skill == "heal" and any(map(hit_points.needs_first_aid, table.participants() or table.players())):
            table.advise(msg("d20-name-the-patient"))
    elif is_in_need(skill, named) or (skill == "heal" and _can_be_dressed(table, named)):
        return named
    elif named.status == "dead":
        table.say(msg("d20-dead-already", name=named))
    else:
        table.say(msg("d20-nothing-to-treat", name=named))
        if skill == "heal" and named.hp < named.max_hp:
            table.say(msg("d20-how-hit-points-return"))
    return None


def _can_be_dressed(table: Table, character: Character) -> bool:
    last = sheet_of(character).dressed_at
    is_due = last is None or table.scene.clock - last >= DAY
    is_hurt = character.status != "dead" and character.hp < character.max_hp
    return is_hurt and is_due and numbers(table).dressing_hp > 0 and everyday.is_read(table)


def treat(table: Table, skill: str, character: Character) -> None:
    if is_in_need(skill, character):
        (hit_points.give_first_aid if skill == "heal" else sanity.steady)(character)
    elif skill == "heal" and _can_be_dressed(table, character):
        sheet_of(character).dressed_at = table.scene.clock
        table.heal(character, numbers(table).dressing_hp)
        table.say(msg("d20-wounds-dressed", name=character))
