"""Attempts that are opposed checks: disarming, tripping, shoving, grappling and breaking free."""

import math
from dataclasses import dataclass, replace

from mcp_server.kit import Character, Check, Item, Joined, Phrase, Refusal, Table, msg, public
from mcp_server.rules.common.fights import conditions, options
from mcp_server.rules.common.fights.conditions import GRAPPLED, PRONE, SURRENDERED
from mcp_server.rules.common.gear import holding
from mcp_server.rules.initiative import checks, hindrances, names, opposed, sheet
from mcp_server.rules.initiative.chase import mounts, runners
from mcp_server.rules.initiative.checks import Allowance
from mcp_server.rules.initiative.clock import counters, distances
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent, finish, own_check, verify_metres, with_move
from mcp_server.rules.initiative.combat import aiming, weapons
from mcp_server.rules.initiative.combat.aiming import Aim
from mcp_server.rules.initiative.combat.weapons import Weapon
from mcp_server.rules.initiative.rulings import rulings

VALUES = {
    "disarm": (("attack",), ("parry",)),
    "trip": (("attack",), ("athletics", "agility")),
    "shove": (("athletics",), ("athletics",)),
    "grapple": (("athletics",), ("athletics", "agility")),
    "escape": (("athletics", "agility"), ("athletics",)),
}
"""What the actor rolls and what resists it. Of two values the better counts."""


@dataclass(frozen=True)
class Bout:
    intent: Intent
    allowance: Allowance
    check: Check
    resisting: Check | None
    prize: Item | None
    objection: Phrase | None
    """What only a ruling gets past."""


def _best(table: Table, character: Character, values: tuple[str, ...]) -> str:
    return max(values, key=lambda value: sheet.value(table, character, value))


def size_up(table: Table, intent: Intent) -> Bout:
    """Changes nothing, and may refuse."""
    actor, action, target = intent.actor, intent.action, intent.target
    if action == "escape":
        if not conditions.has(actor, GRAPPLED):
            raise Refusal(msg("ini-is-not-held", name=actor))
        target = conditions.holder_of(table, actor) or target
        intent = replace(intent, target=target)
    elif target is None:
        raise Refusal(msg("ini-needs-a-target"))
    if action == "shove" and target and _marches(table, actor, target):
        intent = replace(intent, metres=0)  # The shove itself says how far the two go.
    prize = _weapon_to_take(table, intent, target) if target and action == "disarm" else None
    own, theirs = VALUES[action]
    delay = max(rulings(table).delay_of(action), counters.ip_for(intent.seconds or 0))
    allowance = Allowance(names.action(action), delay, ("blue", "yellow"), is_blow=True)
    label = Joined([names.action(action), target.name if target else None], " → ")
    check = own_check(table, intent, _best(table, actor, own), (), label)
    resisting = None
    if target and _resists(table, intent, target):
        resisting = opposed.resistance(
            table, target, _best(table, target, theirs), intent.effort.count("blue")
        )
    objection = _objection(table, intent, target) if target and action != "escape" else None
    return Bout(intent, allowance, check, resisting, prize, objection)


def _marches(table: Table, actor: Character, target: Character) -> bool:
    """Whoever shoves a foe that they hold goes along, and keeps hold."""
    is_held = conditions.holder_of(table, target) is actor
    return is_held and not runners.are_running(table) and options.is_on(table, "common_sense")


def _resists(table: Table, intent: Intent, target: Character) -> bool:
    is_unable = hindrances.is_helpless(table, target) or conditions.has(target, SURRENDERED)
    return not is_unable and "unnoticed" not in intent.situation


def _weapon_to_take(table: Table, intent: Intent, target: Character) -> Item:
    found = target.carried().matches(intent.weapon) if intent.weapon else []
    named = weapons.in_hand(target, target.gear[int(found[0])].name) if found else None
    if item := named or weapons.wielded(table, target):
        return item
    raise Refusal(msg("ini-holds-no-weapon", name=target))


def weapon_for(table: Table, intent: Intent) -> Weapon:
    """Disarming and tripping reach as far as the longest weapon at hand."""
    if intent.action not in ("disarm", "trip"):
        return weapons.fists(table)
    swung = (each for each in weapons.arsenal(table, intent.actor) if each.kind == "melee")
    return max(swung, key=lambda each: each.range)


def _objection(table: Table, intent: Intent, target: Character) -> Phrase | None:
    if intent.action == "trip" and conditions.has(target, PRONE):
        return msg("ini-is-prone", name=target)
    if intent.action == "grapple" and conditions.has(target, GRAPPLED):
        return msg("ini-is-held", name=target)
    weapon = weapon_for(table, intent)
    return aiming.objection(
        table, Aim(intent, target, weapon, distances.distance(table, intent, target, weapon))
    )


def _note_what_is_idle(table: Table, bout: Bout) -> None:
    intent = bout.intent
    if counters.ip_for(intent.seconds or 0) < bout.allowance.delay:
        table.only_note("seconds")
    if bout.prize and intent.target and intent.weapon and not intent.target.carried().matches(intent.weapon):
        table.only_note("weapon")


def wrestle(table: Table, bout: Bout) -> str:
    intent, allowance = bout.intent, bout.allowance
    actor, target = intent.actor, intent.target
    verify_metres(table, intent)
    if bout.objection:
        table.overrule(bout.objection)
    checks.verify(table, actor, intent.effort, allowance)
    _note_what_is_idle(table, bout)
    if bout.resisting and intent.odds_only:
        opposed.give_odds(table, bout.check, bout.resisting)
        return "done"
    contest = opposed.settle(table, checks.roll(table, bout.check, intent.effort), bout.resisting)
    delay = with_move(intent, allowance.paid(intent.effort, contest.rolled))
    distances.travel(table, intent, delay)
    finish(table, actor, delay, moved=bool(intent.metres))
    conditions.end(actor, conditions.IN_COVER)
    if target:
        actor.block(Figure).foe = target.id
    if contest.lead > 0:
        _prevail(table, bout, contest.lead)
    return contest.outcome


def _prevail(table: Table, bout: Bout, lead: int) -> None:
    actor, action, target = bout.intent.actor, bout.intent.action, bout.intent.target
    if action == "escape" or target is None:
        conditions.release(table, actor)
    elif bout.prize:
        table.say(msg("ini-disarmed", name=target, item=holding.drop(target, bout.prize)))
    elif action == "trip":
        conditions.put(table, target, PRONE)
        mounts.dismount(target)
    elif action == "grapple":
        conditions.release(table, actor)
        conditions.grapple(table, actor, target)
        if metres_to_reach(table, actor, target) and options.is_on(table, "common_sense"):
            # Only a ruling grapples from afar, and it has brought the two together.
            distances.put_at_distance(table, replace(bout.intent, distance=1))
    else:
        _drive_back(table, actor, target, lead)


def _drive_back(table: Table, actor: Character, target: Character, lead: int) -> None:
    numbers = rulings(table).shove
    metres = numbers.metres + lead
    keeps_hold = _marches(table, actor, target)
    conditions.release(table, target)
    if not runners.are_running(table):
        distances.travel(table, Intent(target, "move", actor, metres=-metres), 0)
    if keeps_hold:
        distances.travel(table, Intent(actor, "move", target, metres=metres), 0)
        conditions.grapple(table, actor, target)
    counters.spend(table, target, numbers.lost)
    table.say(msg("ini-shoved", name=target, metres=public(metres), ip=public(numbers.lost)))


def metres_to_reach(table: Table, actor: Character, target: Character) -> int:
    return max(0, math.ceil((distances.apart(table, actor, target) or 0) - rulings(table).reach))
