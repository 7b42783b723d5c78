"""Words for an action that the rules know under another name: a charge, a flight, a feint."""

import math
from dataclasses import replace

from mcp_server.kit import Character, Refusal, Table, msg
from mcp_server.rules.common.fights import attempts, conditions, fitness, options
from mcp_server.rules.common.gear.tags import is_dropped
from mcp_server.rules.initiative import hindrances, names, sheet
from mcp_server.rules.initiative.chase import jostling, manoeuvre_checks, runners, track
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.chase.track import WAYS, WAYS_PAST, Feature
from mcp_server.rules.initiative.clock import counters, distances, ground, latecomers
from mcp_server.rules.initiative.clock.intent import Intent, is_gms_word, is_ruled
from mcp_server.rules.initiative.combat import aiming, weapons, wrestling
from mcp_server.rules.initiative.combat.attempts import AGAINST_A_FOE
from mcp_server.rules.initiative.rulings import RULES

ALSO_PLAIN_CHECKS = (
    "jump", "climb", "duck_under", "balance", "weave", "blend_in", "hide", "disguise", "read_trail",
)  # fmt: skip


def spelled_out(table: Table, intent: Intent) -> Intent:
    is_a_run = runners.are_under_way(table)
    match intent.action:
        case "attack" | "melee" if attempt := attempt_as_weapon(intent.actor, intent.weapon):
            return replace(intent, action=attempt, weapon=None)
        case "escape" if not (intent.seconds or conditions.has(intent.actor, conditions.GRAPPLED)):
            return spelled_out(table, replace(intent, action="flee"))
        case "pick_up" if _is_a_friend_to_lift(table, intent):
            return replace(intent, action="carry")
        case "charge" if (
            is_a_run and not intent.metres and is_gms_word(table) and _falls_short(table, intent)
        ):
            return spelled_out(table, replace(intent, action="sprint", target=None))
        case "charge":
            return _charge(table, intent)
        case action if action in ALSO_PLAIN_CHECKS and not runners.are_running(table):
            return _plain_check(table, intent)
        case "jump" if is_a_run and intent.target and _is_a_pounce(table, intent, intent.target):
            table.say(msg("ini-pounces", name=intent.actor, quarry=intent.target))
            return replace(intent, action="grapple")
        case "climb" if is_a_run and _leads_aloft(table, intent):
            return replace(intent, action="change_level")
        case action if is_a_run and action in MANOEUVRES and (ahead := _out_of_reach(table, intent)):
            table.say(msg("ini-runs-up", name=intent.actor, kind=names.feature(ahead.kind)))
            return replace(intent, action="sprint")
        case action if (
            is_a_run and action in (*WAYS, "sprint") and (obstacle := _another_obstacle(table, intent))
        ):
            way = WAYS_PAST[obstacle.kind][0]
            table.say(
                msg("ini-another-way-past", kind=names.feature(obstacle.kind), action=names.action(way))
            )
            return replace(intent, action=way)
        case "flee" if is_a_run:
            return replace(intent, action="sprint")
        case "flee":
            return _flight(table, _within_speed(table, intent))
        case "feint" if intent.effort.count("white") or intent.effort.count("orange"):
            return replace(intent, action="melee")
        case "feint" if is_a_run:
            return replace(intent, action="feint_direction")
        case "feint":
            raise Refusal(msg("ini-feint-needs-dice"))
        case "move" if intent.distance and not (intent.metres or intent.target):
            return replace(intent, metres=math.ceil(intent.distance))
    return intent


def names_a_way_up(text: str | None) -> bool:
    return track.is_named("way_up", text)


def _is_a_pounce(table: Table, intent: Intent, target: Character) -> bool:
    """A pursuer's leap at a quarry that is within a lunge, with nothing to jump over."""
    if runners.role(intent.actor) != "pursuer" or manoeuvre_checks.obstacle(table, intent):
        return False
    return is_gms_word(table) and any(each is target for each in jostling.within_a_shove(table, intent.actor))


def _leads_aloft(table: Table, intent: Intent) -> bool:
    """With no wall to get over, a climb to a roof or after someone up there changes the level."""
    actor, target = intent.actor, intent.target
    if not (runners.is_in(actor, "running") and is_gms_word(table)):
        return False
    if runners.level(table, actor) or manoeuvre_checks.obstacle(table, intent):
        return False
    is_following = target is not None and runners.is_aloft(target, runners.mark(target))
    return is_following or names_a_way_up(vars(table.command).get("reason"))


def _out_of_reach(table: Table, intent: Intent) -> Feature | None:
    """The obstacle that a manoeuvre is meant for, if it is more than one move away and at most two."""
    actor = intent.actor
    if not (runners.is_in(actor, "running") and is_gms_word(table)) or runners.next_obstacle(table, actor):
        return None
    here = runners.mark(actor)
    ahead = runners.obstacles(table, actor, here, here + 2 * sheet.speed(table, actor))
    return ahead[0] if ahead and intent.action in WAYS_PAST[ahead[0].kind] else None


def _another_obstacle(table: Table, intent: Intent) -> Feature | None:
    """Whoever leaps at a wall, or runs on from its foot, means to get over it."""
    if not (runners.is_in(intent.actor, "running") and is_gms_word(table)):
        return None
    ahead = runners.next_obstacle(table, intent.actor)
    if ahead and intent.action == "sprint" and ahead.at > runners.mark(intent.actor):
        return None
    if manoeuvre_checks.obstacle(table, intent):
        return None
    ways = WAYS_PAST[ahead.kind] if ahead else ()
    return ahead if len(ways) == 1 and intent.action not in ways else None


def _within_speed(table: Table, intent: Intent) -> Intent:
    """A flight that is too long goes as far as it can."""
    speed = sheet.speed(table, intent.actor)
    if abs(intent.metres) <= speed or not is_gms_word(table):
        return intent
    table.say(msg("ini-as-far-as-it-goes", name=intent.actor, speed=intent.actor.own(speed)))
    return replace(intent, metres=speed if intent.metres > 0 else -speed)


def _is_a_friend_to_lift(table: Table, intent: Intent) -> bool:
    friend = intent.target
    if friend is None or intent.weapon or friend.side != intent.actor.side:
        return False
    return not any(map(is_dropped, friend.gear)) and options.is_on(table, "common_sense")


def _falls_short(table: Table, intent: Intent) -> bool:
    return _metres_to_reach(table, intent) > sheet.speed(table, intent.actor)


def _charge(table: Table, intent: Intent) -> Intent:
    """From too far away, it gets as far as a move does."""
    blow = replace(intent, action="melee", metres=intent.metres or _metres_to_reach(table, intent))
    speed, target = sheet.speed(table, intent.actor), intent.target or _foe(table, intent)
    is_plain = not (intent.metres or intent.effort.chosen or intent.odds_only or is_ruled(table))
    if target and is_plain and blow.metres > speed and _is_a_fight(table):
        table.say(msg("ini-charge-falls-short", name=intent.actor, foe=target))
        return replace(intent, action="move", target=target, metres=speed)
    return blow


def _is_a_fight(table: Table) -> bool:
    return table.scene.rules == RULES and table.scene.kind == "fight"


def _plain_check(table: Table, intent: Intent) -> Intent:
    """Outside a run, a manoeuvre is a check on its value. In a fight it takes its time."""
    seconds = intent.seconds
    if _is_a_fight(table) and not seconds:
        seconds = manoeuvre_checks.delay(table, intent.action) / counters.IP_PER_SECOND
    return replace(intent, action=MANOEUVRES[intent.action].value, seconds=seconds)


def closing_in(table: Table, intent: Intent) -> Intent:
    """The first metre hinders no check, so a blow that lacks it takes it. Odds allow for a whole move."""
    target = intent.target
    if target is None or intent.metres or is_ruled(table) or not _is_a_fight(table):
        return intent
    is_at_close_quarters = intent.distance is None and distances.apart(table, intent.actor, target) is None
    if is_at_close_quarters or hindrances.why_not_move(intent.actor):
        return intent
    weapon = _weapon_for(table, intent, target)
    lacking = math.ceil(distances.distance(table, intent, target, weapon) - weapon.range)
    most = sheet.speed(table, intent.actor) if intent.odds_only else 1
    if weapon.kind == "melee" and 0 < lacking <= most:
        table.say(msg("ini-steps-up", name=intent.actor, foe=target))
        return replace(intent, metres=lacking)
    return intent


def _weapon_for(table: Table, intent: Intent, target: Character) -> weapons.Weapon:
    if intent.action in AGAINST_A_FOE:
        return wrestling.weapon_for(table, intent)
    return aiming.take_aim(table, intent, target).weapon


def despite_a_guess(table: Table, intent: Intent) -> Intent:
    """An attack is not refused for a position that nobody gave."""
    actor, target = intent.actor, intent.target
    if target is None or not (latecomer := latecomers.guessed(actor, target)):
        return intent
    weapon, given = _weapon_for(table, intent, target), vars(table.command)["metres"]
    aim = aiming.Aim(intent, target, weapon, distances.distance(table, intent, target, weapon))
    is_too_far = intent.metres > max(given, sheet.speed(table, actor)) or aiming.objection(table, aim)
    if not is_too_far:
        return intent
    if not intent.distance:
        table.advise(msg("ini-guess-gives-way", name=latecomer))
    latecomers.unplace(table, actor, target)
    return replace(intent, metres=intent.metres if intent.distance else given)


def attempt_as_weapon(actor: Character, weapon: str | None) -> str | None:
    """Such as the "weapon" Ringkampf."""
    attempt = attempts.named(weapon)
    return attempt if weapon and attempt in AGAINST_A_FOE and not actor.carried().matches(weapon) else None


def _flight(table: Table, intent: Intent) -> Intent:
    most = abs(distances.full_move(table, intent))
    lengths = [most] if intent.metres or not most else range(1, most + 1)
    if not intent.target and (way := distances.way_out(table, intent.actor, _foes(table, intent), lengths)):
        return replace(intent, action="move", metres=way)
    return replace(intent, action="move", metres=-most, target=intent.target or _foe(table, intent))


def _foes(table: Table, intent: Intent) -> list[Character]:
    return [
        c
        for c in table.participants()
        if counters.has_turns(table, c) and c.side != intent.actor.side and not fitness.is_neutral(c)
    ]


def _foe(table: Table, intent: Intent) -> Character | None:
    """The nearest."""
    foes = _foes(table, intent)
    return min(foes, key=lambda foe: distances.apart(table, intent.actor, foe) or 0, default=None)


def _metres_to_reach(table: Table, intent: Intent) -> int:
    actor, target = intent.actor, intent.target or _foe(table, intent)
    apart = distances.apart(table, actor, target) if target else None
    if (
        target
        and intent.distance
        and (apart == ground.gap(table, actor, target) or latecomers.guessed(actor, target))
    ):
        apart = None  # The call knows better than what was remembered or guessed.
    uses = weapons.named(table, actor, intent.weapon) if intent.weapon else weapons.arsenal(table, actor)
    reach = next((weapon.range for weapon in uses if weapon.kind == "melee"), 0)
    return max(0, math.ceil(((intent.distance or 0) if apart is None else apart) - reach))
