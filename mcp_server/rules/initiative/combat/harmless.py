"""Attacks that hurt nobody: a shot at a lamp, and something tossed to a friend. Neither starts a fight."""

from collections.abc import Sequence

from mcp_server.kit import Joined, Phrase, Rolled, Table, msg
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear import holding
from mcp_server.rules.initiative import checks
from mcp_server.rules.initiative.checks import Edge
from mcp_server.rules.initiative.clock import counters, distances
from mcp_server.rules.initiative.clock.intent import Intent, finish, own_check, verify_metres, with_move
from mcp_server.rules.initiative.combat import aiming, attack, weapons
from mcp_server.rules.initiative.combat.weapons import Weapon


def is_one(table: Table, intent: Intent) -> bool:
    actor, friend = intent.actor, intent.target
    if intent.action != "throw" or not (friend and intent.weapon and friend.is_standing):
        return intent.thing is not None
    is_given = friend.side == actor.side and not weapons.snatched_up(table, actor, intent.weapon)
    return is_given and options.is_on(table, "common_sense")


def attempt(table: Table, intent: Intent) -> str:
    actor, friend, uses = intent.actor, intent.target, aiming.fitting_uses(table, intent)
    metres = (distances.apart(table, actor, friend) if friend else None) or intent.distance or 0
    reaching = [use for use in uses if use.kind != "melee" or metres - intent.metres <= use.range]
    weapon = next((use for use in reaching if weapons.is_ready(table, actor, use)), (reaching or uses)[0])
    if not reaching:
        table.overrule(msg("ini-thing-out-of-reach"))
    verify_metres(table, intent)
    checks.verify(table, actor, intent.effort, aiming.allowance(weapon))
    table.only_note("situation")
    if not attack.is_usable(table, intent, weapon):
        return "not_triggered"
    label = Joined([weapon.label, "→", friend.name if friend else intent.thing], " ")
    rolled = _roll(table, intent, weapon, [aiming.beyond_range(weapon, metres)], label)
    if friend and not rolled.failed and (item := weapons.in_hand(actor, weapon.name)):
        holding.pick_up(friend, holding.drop(actor, item), actor)
        table.say(msg("ini-catches-it", name=friend, item=item))
        return "hit"
    attack.follow_through(table, actor, weapon)
    if not counters.is_on(table, actor):
        holding.gather(table, actor)
    if rolled.failed:
        return "miss"
    dice, black = attack.damage_of(table, intent, weapon, rolled)
    table.roll(actor, "damage", dice, bonuses=[black])
    table.advise(msg("ini-thing-is-hit"))
    return "hit"


def _roll(table: Table, intent: Intent, weapon: Weapon, edges: Sequence[Edge], label: Phrase) -> Rolled:
    """Outside a scene it takes no time, and leaves no red dice."""
    check = own_check(table, intent, "attack", edges, label)
    if not counters.is_on(table, intent.actor):
        return checks.throw(table, check)
    rolled = checks.roll(table, check, intent.effort)
    delay = with_move(intent, aiming.allowance(weapon).paid(intent.effort, rolled))
    distances.travel(table, intent, delay)
    finish(table, intent.actor, delay, moved=bool(intent.metres))
    return rolled
