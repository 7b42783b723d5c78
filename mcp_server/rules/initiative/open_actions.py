"""What a figure may do on its turn without a ruling. The offers and the narrator's line are drawn from it."""

from collections.abc import Iterator

from mcp_server.kit import Character, Refusal, Table
from mcp_server.rules.common.fights import conditions
from mcp_server.rules.initiative.chase import manoeuvre_checks, manoeuvre_needs, runners
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.combat import aiming, weapons
from mcp_server.rules.initiative.combat.aiming import Aim
from mcp_server.rules.initiative.combat.weapons import Weapon

ACTION_BY_KIND = {"melee": "melee", "thrown": "throw", "bow": "shoot", "firearm": "shoot", "spell": "cast"}


def foes(table: Table, actor: Character) -> list[Character]:
    role = runners.role(actor)
    if runners.are_under_way(table) and role != "racer":
        return runners.pursuers(table) if role == "quarry" else runners.at_large(table)
    present = (c for c in table.participants() if c.is_standing and c.block(Runner).state != "escaped")
    present = (c for c in present if not conditions.has(c, conditions.FLED))
    return [other for other in present if other.side != actor.side or runners.role(other) != role]


def aim_at(table: Table, actor: Character, target: Character, weapon: Weapon, metres: int = 0) -> Aim | None:
    """None if the attack is forbidden, or if no call would pick that very weapon."""
    intent = Intent(actor, ACTION_BY_KIND[weapon.kind], target, weapon.name or None, metres=metres)
    try:
        aim = aiming.take_aim(table, intent, target)
    except Refusal:
        return None  # An earlier item has the same name, and is no such weapon.
    is_open = aim.weapon == weapon and weapons.is_ready(table, actor, weapon)
    return aim if is_open and not aiming.objection(table, aim) else None


def manoeuvres(table: Table, runner: Character) -> list[Intent]:
    """Each against the nearest opponent, which takes no `target`."""
    return [Intent(runner, action) for action in manoeuvre_needs.open_to(table, runner)]


def manoeuvres_against_others(table: Table, runner: Character) -> Iterator[Intent]:
    for action, rule in MANOEUVRES.items():
        if rule.is_for(runners.role(runner)) and (rule.against or action == "read_trail"):
            plain = Intent(runner, action)
            nearest = manoeuvre_checks.opponent(table, plain)
            aimed = (
                Intent(runner, action, c)
                for c in manoeuvre_checks.opponents(table, plain)
                if c is not nearest
            )
            yield from (intent for intent in aimed if manoeuvre_needs.is_open(table, intent))
