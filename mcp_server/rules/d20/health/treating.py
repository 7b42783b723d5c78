"""The skills that treat someone: Heal and Psychoanalysis."""

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.d20.health import hit_points
from mcp_server.rules.d20.health.conditions import SLIPPING, TEMPORARY_INSANITY
from mcp_server.rules.d20.mythos import sanity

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
    elif is_in_need(skill, named):
        return named
    else:
        table.say(msg("d20-nothing-to-treat", name=named))
        if skill == "heal" and named.status != "dead" and named.hp < named.max_hp:
            table.say(msg("d20-how-hit-points-return"))
    return None


def treat(skill: str, character: Character) -> None:
    (hit_points.give_first_aid if skill == "heal" else sanity.steady)(character)
