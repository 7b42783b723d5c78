"""An attack: the check, the defender's reaction, the feint and the damage."""

from dataclasses import replace

from mcp_server.kit import Bonus, Character, Check, Dice, Rolled, Table, msg, parse, public, term
from mcp_server.rules.common.fights import conditions, options
from mcp_server.rules.common.gear import ammunition, holding
from mcp_server.rules.initiative import checks, hindrances, names, sheet
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.clock import counters, distances
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent, finish, verify_metres, with_move
from mcp_server.rules.initiative.combat import aiming, defence, weapons
from mcp_server.rules.initiative.combat.defence import Threat
from mcp_server.rules.initiative.combat.weapons import Weapon


def attack(table: Table, intent: Intent) -> str:
    actor, target, effort = intent.actor, intent.target, intent.effort
    assert target is not None
    verify_metres(table, intent)
    aim = aiming.take_aim(table, intent, target)
    if objection := aiming.objection(table, aim):
        table.overrule(objection)
    weapon, allowance = aim.weapon, aiming.allowance(aim.weapon)
    checks.verify(table, actor, effort, allowance)

    if not is_usable(table, intent, weapon):
        return "not_triggered"

    guard = conditions.guard_of(table, target)
    defender = guard if guard and guard is not actor and not hindrances.is_helpless(table, guard) else target
    if defender is not target:
        table.say(msg("ini-steps-in", guard=defender, ward=target))
    check = aiming.check(table, aim if defender is target else replace(aim, target=defender))
    threat = Threat(actor, defender, weapon, effort.count("blue"), aim.distance, intent.situation)
    quick = with_move(intent, allowance.hurried(effort))
    ends = counters.counter(table, actor) + quick
    defences = defence.open_to(table, threat, ends)
    if intent.odds_only:
        _give_odds(table, check, threat, defence.standing_choice(table, threat, defences))
        return "done"

    rolled = checks.roll(table, check, effort)
    delay = with_move(intent, weapon.delay) if rolled.failed else quick
    distances.travel(table, intent, delay)
    finish(table, actor, delay, moved=bool(intent.metres))
    actor.block(Figure).foe = target.id
    follow_through(table, actor, weapon)
    if rolled.failed:
        return "miss"
    if quick > allowance.hurried(effort) and effort.count("yellow"):
        table.say(msg("ini-move-keeps-the-delay", delay=public(quick)))
    chosen, their_effort = defence.choice(table, threat, defences)
    if chosen:
        defence.land_feint(actor, defender, effort)
        if defence.react(table, threat, chosen, their_effort):
            return "defended"
    else:
        table.say(defence.why_none(table, threat, defences, ends))
        if effort.count("white") or effort.count("orange"):
            table.say(msg("ini-feint-wasted"))
    _deal_damage(table, intent, threat, rolled)
    return "hit"


def is_usable(table: Table, intent: Intent, weapon: Weapon) -> bool:
    """Spends the shot. A weapon that is empty or gone costs no time, so that its owner can choose anew."""
    if not weapon.is_at_hand:
        table.say(msg("ini-on-the-ground", name=intent.actor, weapon=weapon))
        return False
    if weapon.is_snatched:
        table.say(msg("ini-snatched-up", weapon=weapon, damage=public(str(weapon.damage))))
    return not weapon.shoots or ammunition.fire(
        table, intent.actor, weapons.in_hand(intent.actor, weapon.name)
    )


def _arms(table: Table, actor: Character) -> set[str]:
    """What a runner goes back for after a chase, unlike a thrown cabbage."""
    return {weapon.name for weapon in weapons.arsenal(table, actor)}


def follow_through(table: Table, actor: Character, weapon: Weapon) -> None:
    if weapon.kind == "melee":
        conditions.end(actor, conditions.IN_COVER)
    is_counted = weapon.kind == "thrown" and options.is_on(table, "count_ammo")
    if is_counted and (item := weapons.in_hand(actor, weapon.name)):
        left = item.count - 1
        is_left_behind = runners.are_running(table) and weapon.name not in _arms(table, actor)
        if is_left_behind and options.is_on(table, "common_sense"):
            actor.take_away(item)
        else:
            holding.throw(table, actor, item)
        if actor.is_open:
            table.say(msg("ammo-left", item=item, count=public(left)))


def _give_odds(table: Table, check: Check, threat: Threat, standing: defence.Defence | None) -> None:
    lands = checks.chance(table, check)
    stopped = lands * standing.chance(table, threat) if standing else None
    defended = {} if stopped is None else {"defended": stopped}
    odds = {"hit": lands - (stopped or 0), **defended, "miss": 1 - lands}
    table.give_odds(check, odds, sheets=[threat.attacker, threat.defender], own=checks.own_odds(table, check))


def damage_of(table: Table, intent: Intent, weapon: Weapon, rolled: Rolled) -> tuple[Dice, Bonus]:
    """The dice, and the faces of the check's black ones."""
    dice = weapons.damage_dice(table, intent.actor, weapon)
    if from_feint := intent.effort.feint.get("black"):
        dice += parse(f"{from_feint}d6")
    return dice, Bonus(checks.faces_of(rolled, "black"), names.colour("black"))


def _deal_damage(table: Table, intent: Intent, threat: Threat, rolled: Rolled) -> None:
    (dice, black), target = damage_of(table, intent, threat.weapon, rolled), threat.defender
    armor = sheet.armor_against(table, target, dice.tags)
    bonuses = [black, Bonus.of(target, -armor, term("bonus", "armor"))]
    amount = table.roll(intent.actor, "damage", dice, bonuses=bonuses, target=target)
    sheet.wound(target, amount)
    if amount <= 0 < amount + armor:
        table.say(msg("ini-armor-holds", name=target))
    elif amount <= 0:
        table.say(msg("ini-unharmed", name=target))
    elif not dice.sides:
        table.say(msg("ini-takes-damage", name=target, amount=target.own(amount)))
