"""What a runner may do besides manoeuvres and attacks: shove someone, or give up."""

import math
from collections.abc import Callable
from dataclasses import replace

from mcp_server.kit import Character, Check, Phrase, Refusal, Table, msg
from mcp_server.rules.common.fights import conditions, options
from mcp_server.rules.initiative import checks, names, opposed, sheet
from mcp_server.rules.initiative.chase import fates, manoeuvre_checks, mounts, runners, track
from mcp_server.rules.initiative.checks import Allowance
from mcp_server.rules.initiative.clock import distances, improvising
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import MOVE_DELAY, Intent, finish, own_check, verify_no_dice
from mcp_server.rules.initiative.rulings import rulings


def _opponents(table: Table, actor: Character) -> list[Character]:
    if runners.role(actor) == "racer":
        return runners.rivals(table, actor)
    is_quarry = runners.role(actor) == "quarry"
    return runners.pursuers(table) if is_quarry else runners.cast(table, "quarry", "running")


def _lunge(table: Table, actor: Character, target: Character) -> int:
    return max(0, math.ceil(runners.gap(table, actor, target) - rulings(table).reach))


def _objection(table: Table, actor: Character, target: Character) -> Phrase | None:
    if runners.level(table, actor) != runners.level(table, target):
        return msg("ini-on-another-level", name=target)
    here, there = runners.position(table, actor), runners.position(table, target)
    is_barred = any(each.kind != "narrow" for each in runners.obstacles(table, actor, here, there - 1))
    if _lunge(table, actor, target) and (driver := mounts.driver_of(table, actor)):
        return msg("ini-does-not-steer", name=actor, driver=driver)
    if (
        is_barred
        or runners.is_astray(table, target)
        or _lunge(table, actor, target) > sheet.speed(table, actor)
    ):
        return msg("ini-too-far-to-shove", name=target)
    return None


def within_a_shove(table: Table, actor: Character) -> list[Character]:
    if not runners.is_in(actor, "running"):
        return []
    return [other for other in _opponents(table, actor) if not _objection(table, actor, other)]


def is_balancing(character: Character) -> bool:
    return character.block(Figure).exposed == "balancing"


def allowance(action: str) -> Allowance:
    return Allowance(names.action(action), MOVE_DELAY)


def _metres_run(table: Table, intent: Intent, target: Character) -> int:
    """A trip that only a ruling lets reach, as with a rope, is made from where the runner is."""
    actor = intent.actor
    is_from_afar = intent.action == "trip" and not intent.metres and _objection(table, actor, target)
    if is_from_afar and options.is_on(table, "common_sense"):
        return 0
    return min(sheet.speed(table, actor), _lunge(table, actor, target))


def shove_check(table: Table, intent: Intent, target: Character) -> Check:
    edges = [
        manoeuvre_checks.tiredness(intent.actor, "athletics"),
        (rulings(table).chase.dice.balancing * is_balancing(target), "balancing_target"),
    ]
    lunging = replace(intent, metres=_metres_run(table, intent, target))
    made = own_check(table, lunging, "athletics", edges, names.action(intent.action))
    return manoeuvre_checks.by_own_sheet(table, made, "athletics", "exert")


def shove(table: Table, intent: Intent) -> str:
    """Like an attack, it strikes at once and is paid for afterwards."""
    actor = intent.actor
    target = intent.target or runners.nearest(table, actor, _opponents(table, actor))
    try:
        if target is None or not runners.is_in(target, "running"):
            raise Refusal(msg("ini-nobody-to-shove"))
        if objection := _objection(table, actor, target):
            table.overrule(objection)
    except Refusal:
        if not intent.seconds:
            raise
        return improvising.instead(table, intent)
    if intent.is_called:
        _note_idle_arguments(table, intent, target)
    hurry = allowance(intent.action)
    checks.verify(table, actor, intent.effort, hurry)
    check, resistance = (
        shove_check(table, intent, target),
        manoeuvre_checks.resistance(table, target, "agility"),
    )
    if intent.odds_only:
        opposed.give_odds(table, check, resistance)
        return "done"
    rolled = checks.roll(table, check, intent.effort)
    has_won = opposed.verdict(table, rolled, resistance) == "success"
    delay = hurry.paid(intent.effort, rolled)
    is_ahead = runners.position(table, target) > runners.mark(actor)
    metres = _metres_run(table, intent, target) * is_ahead
    is_caught = has_won and intent.action == "grapple"
    if has_won and not is_caught:
        _knock_aside(table, target)
    if metres and not is_caught:
        distances.run_to(table, actor, runners.destination(table, actor, metres), delay)
    finish(table, actor, delay, moved=bool(metres))
    if is_caught:
        fates.catch(table, actor, target)
        conditions.grapple(table, actor, target)
    return "success" if has_won else "failure"


def _note_idle_arguments(table: Table, intent: Intent, target: Character) -> None:
    """The gap says how far a lunge goes, and a runner always resists."""
    table.only_note("seconds")
    if intent.metres != _metres_run(table, intent, target):
        table.only_note("metres")
    if "unnoticed" in intent.situation:
        table.only_note("situation", "unnoticed")


def _knock_aside(table: Table, target: Character) -> None:
    track.of(table).call_off(target.id)
    if is_balancing(target):
        runners.put(target, math.floor(runners.position(table, target)))
        target.block(Figure).exposed = None
        fates.fall(table, target)
    distances.lose_time(table, target, rulings(table).chase.lost.shove)


def surrender(table: Table, intent: Intent) -> str:
    verify_no_dice(intent)
    if intent.is_called:
        table.only_note("metres")
        table.only_note("seconds")
    table.say(msg("ini-stops-running", name=intent.actor))
    fates.give_up(table, intent.actor)
    if runners.role(intent.actor) == "quarry":
        conditions.put(table, intent.actor, conditions.SURRENDERED)
    return "done"


IN_A_RUN: dict[str, Callable[[Table, Intent], str]] = {"shove": shove, "trip": shove, "surrender": surrender}


def rule_for(table: Table, intent: Intent) -> Callable[[Table, Intent], str] | None:
    """A pursuer's grapple is a lunge like the shove, and catches the quarry."""
    if not runners.are_under_way(table):
        return None
    is_at_a_quarry = intent.target is None or runners.role(intent.target) == "quarry"
    if intent.action == "grapple" and runners.role(intent.actor) == "pursuer" and is_at_a_quarry:
        return shove
    return IN_A_RUN.get(intent.action)
