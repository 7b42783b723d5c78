"""Actions that the rules have no entry for, and checks that take no turn."""

import math
from dataclasses import replace

from mcp_server.kit import Character, Check, Refusal, Rolled, Table, msg, public
from mcp_server.rules.common import consequences
from mcp_server.rules.common.fights import options
from mcp_server.rules.initiative import checks, names, opposed
from mcp_server.rules.initiative.checks import Allowance
from mcp_server.rules.initiative.clock import counters, distances
from mcp_server.rules.initiative.clock.intent import (
    MOVE_DELAY,
    Intent,
    finish,
    own_check,
    verify_metres,
    verify_no_dice,
    with_move,
)

RESISTED_WITH = {"stealth": "wits"}


def _is_a_patient(table: Table, intent: Intent, target: Character) -> bool:
    reward = vars(table.command).get("on_success")
    if reward and consequences.read(table, "on_success", reward).healing:
        return True
    is_ailing = target.hp < target.max_hp or bool(target.conditions)
    return intent.action == "wits" and target.side == intent.actor.side and is_ailing


def _resistance(table: Table, intent: Intent) -> Check | None:
    if intent.target is None:
        return None
    if not intent.target.is_standing:
        table.say(msg("ini-down-and-unresisting", name=intent.target))
        return None
    if _is_a_patient(table, intent, intent.target) and options.is_on(table, "common_sense"):
        table.say(msg("ini-is-tended", name=intent.target))
        return None
    return opposed.resistance(table, intent.target, RESISTED_WITH.get(intent.action, intent.action))


def _outcome(table: Table, intent: Intent, rolled: Rolled, resisting: Check | None) -> str:
    contest = opposed.settle(table, rolled, resisting)
    if contest.lead > 0:
        table.say(msg("ini-degrees", count=intent.actor.own(contest.lead)))
    return contest.outcome


def instead(table: Table, intent: Intent) -> str:
    """For a timed action whose own rule does not fit."""
    for argument in ("action", "weapon", "situation", "bonus"):
        table.only_note(argument)
    if intent.target is None:
        table.only_note("distance")
    elif not intent.metres:
        table.only_note("target")
    return improvise(table, replace(intent, action="other"))


def _one_move_of(table: Table, intent: Intent, delay: int) -> Intent:
    """A long action spreads its metres over as many moves as fit in its time."""
    moves = max(1, delay // MOVE_DELAY) if options.is_on(table, "common_sense") else 1
    return replace(intent, metres=math.ceil(abs(intent.metres) / moves))


def is_a_crossing(table: Table, intent: Intent) -> bool:
    """Such as a climb: the move is what is checked, and no hindrance to something else."""
    is_bodily = intent.action in ("athletics", "agility") and intent.target is None
    return is_bodily and bool(intent.metres) and options.is_on(table, "common_sense")


def improvise(table: Table, intent: Intent) -> str:
    """An action with no entry, timed in seconds. Named after a value on the sheet, it has that check."""
    actor = intent.actor
    if intent.seconds is None:
        raise Refusal(msg("ini-needs-seconds"))
    delay, outcome = counters.ip_for(intent.seconds), "done"
    paced = _one_move_of(table, intent, delay)
    verify_metres(table, paced)
    if intent.action == "other":
        verify_no_dice(intent)
    else:
        allowance = Allowance(names.value(intent.action), delay)
        checks.verify(table, actor, intent.effort, allowance)
        is_crossing = is_a_crossing(table, intent)
        hindered = replace(intent, metres=0) if is_crossing else paced
        check = own_check(table, hindered, intent.action, (), names.value(intent.action))
        resisting = _resistance(table, intent)
        if resisting and intent.odds_only:
            opposed.give_odds(table, check, resisting)
            return "done"
        rolled = checks.roll(table, check, intent.effort)
        delay = allowance.paid(intent.effort, rolled)
        outcome = _outcome(table, intent, rolled, resisting)
        if is_crossing and rolled.failed:
            table.say(msg("ini-gets-no-farther", name=actor))
            finish(table, actor, with_move(intent, delay))
            return outcome
    distances.tell_unmarked_way(table, intent)
    if with_move(intent, delay) > delay:
        table.say(msg("ini-move-keeps-the-delay", delay=public(MOVE_DELAY)))
    distances.travel(table, intent, with_move(intent, delay))
    finish(table, actor, with_move(intent, delay), moved=bool(intent.metres))
    return outcome


def untimed_check(table: Table, intent: Intent) -> str:
    """A check that the GM calls for, such as to notice an ambush. It takes no turn."""
    actor, value, effort = intent.actor, intent.action, intent.effort
    if intent.metres or effort.feint or effort.chosen.keys() - {"red"}:
        raise Refusal(msg("ini-check-is-an-action"))
    checks.verify(table, actor, effort, Allowance(names.value(value), 0, ()))
    table.only_note("seconds")
    check = checks.build(
        table, actor, value, effort, [(intent.bonus, "bonus")], label=names.value(value), main=True
    )
    resisting = _resistance(table, intent)
    if resisting and intent.odds_only:
        opposed.give_odds(table, check, resisting)
        return "done"
    outcome = _outcome(table, intent, checks.throw(table, check), resisting)
    if counters.is_on(table, actor):
        table.say(msg("ini-took-no-turn"))
    return outcome
