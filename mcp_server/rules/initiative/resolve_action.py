"""`resolve_action`: whether the action may be taken now, and whose rule plays it."""

from dataclasses import replace

from mcp_server.kit import Character, Handle, Joined, Refusal, Table, Tool, msg, term
from mcp_server.rules.common.fights import conditions, fitness
from mcp_server.rules.initiative import hindrances, idle_arguments, names, reading, shorthands
from mcp_server.rules.initiative.arguments import ResolveAction
from mcp_server.rules.initiative.chase import jostling, lining_up, manoeuvres, progress, runners
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.clock import (
    counters,
    distances,
    improvising,
    latecomers,
    movement,
    starting,
    turn_order,
)
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent, verify_no_dice
from mcp_server.rules.initiative.combat import attempts, errands, fleeing, harmless
from mcp_server.rules.initiative.combat.aiming import KINDS_BY_ACTION
from mcp_server.rules.initiative.combat.attempts import AGAINST_A_FOE
from mcp_server.rules.initiative.names import ACTIONS, HANDLING, SKILLS
from mcp_server.rules.initiative.performing import perform
from mcp_server.rules.initiative.refusals import with_gm_advice
from mcp_server.rules.initiative.rulings import RULES

ACTIONS_BY_SITUATION = {
    "unnoticed": (*KINDS_BY_ACTION, *AGAINST_A_FOE),
    "no_room": tuple(KINDS_BY_ACTION),
    "cover": tuple(KINDS_BY_ACTION),
    "local": ("shortcut", "cut_off"),
    "shout": ("weave",),
    "allies": ("call_reinforcements",),
    "loose": ("throw_obstacle",),
    "striking": ("blend_in",),
}


def _resolve_action(table: Table, command: ResolveAction) -> None:
    if group := reading.group_of(table, command):
        _check_together(table, command, group)
        return
    intent = reading.intent_of(table, command, table.character(command.actor))
    actor = intent.actor
    if not actor.is_standing:
        raise Refusal(msg("ini-down", name=actor))
    progress.move_on(table)
    _act(table, command, intent)


def _check_together(table: Table, command: ResolveAction, group: list[Character]) -> None:
    able = [each for each in group if each.is_standing]
    if not able:
        raise Refusal(msg("ini-down", name=group[0]))
    intent = shorthands.spelled_out(table, reading.intent_of(table, command, able[0]))
    progress.move_on(table)
    table.name_deed(names.action(intent.action), actor=able, target=reading.aimed_at(table, command, intent))
    idle_arguments.note(table, intent, takes_a_turn=False)
    outcomes = set()
    for actor in group:
        if actor.is_standing:
            outcomes.add(improvising.untimed_check(table, replace(intent, actor=actor)))
        else:
            table.say(msg("ini-down", name=actor))
    table.conclude(outcomes.pop() if len(outcomes) == 1 else "done")


def _act(table: Table, command: ResolveAction, intent: Intent) -> None:
    actor = intent.actor
    is_own_idea = command.seconds and intent.action not in (ACTIONS.find(command.action), *HANDLING.ids)
    deed = command.action if is_own_idea else names.action(intent.action)
    is_a_flight = intent.action in ("flee", "escape")
    intent = shorthands.spelled_out(table, intent)
    is_hostile = _needs_a_victim(table, intent)
    if not is_hostile:
        table.name_deed(deed, actor=actor, target=reading.aimed_at(table, command, intent))
    if intent.action == "step":
        idle_arguments.note(table, intent, takes_a_turn=False)
        table.conclude(movement.step(table, intent, by_player=command.by_player))
        return
    is_untimed = intent.action in SKILLS and (intent.seconds is None or table.scene.rules != RULES)
    if is_untimed and not (runners.are_running(table) and intent.action == "toughness"):
        idle_arguments.note(table, intent, takes_a_turn=False)
        table.conclude(improvising.untimed_check(table, intent))
        return
    intent = replace(intent, action=_action_in_this_scene(table, intent))
    if runners.are_running(table) and intent.action == "toughness" and intent.seconds is None:
        starting.step_in(table, actor)
        _verify_in_the_running(table, actor)
        idle_arguments.note(table, intent, takes_a_turn=False)
        table.conclude(manoeuvres.toughness_check(table, intent))
        progress.move_on(table)
        return
    _verify_able(table, intent)
    if table.scene.rules is None and intent.action in attempts.ALSO_OUTSIDE_FIGHTS:
        idle_arguments.note_off_the_clock(table, intent)
        table.conclude(errands.run(table, attempts.ERRANDS[intent.action](table, intent)))
        return
    if table.scene.rules is None and intent.action == "other" and vars(command)["minutes"]:
        verify_no_dice(intent)
        idle_arguments.note_off_the_clock(table, intent)
        table.conclude("done")
        return
    if table.scene.rules is None and harmless.is_one(table, intent):
        idle_arguments.note(table, intent)
        table.conclude(harmless.attempt(table, intent))
        return
    if table.scene.rules != RULES:
        if not is_hostile:
            raise Refusal(
                with_gm_advice(msg("ini-no-fight", checks=names.to_call(SKILLS)), msg("ini-start-a-fight"))
            )
        starting.begin_fight(table)
    _take_the_turn(table, intent)
    if command.ruling and not (intent.target and latecomers.guessed(actor, intent.target)):
        distances.put_at_distance(table, intent)
    if is_hostile:
        target = _victim(table, intent)
        if intent.distance:
            latecomers.unplace(table, actor, target)
        fleeing.turn_round(actor)
        intent = shorthands.closing_in(table, replace(intent, target=target))
        intent = distances.stopping_at_the_target(table, shorthands.despite_a_guess(table, intent))
        table.name_deed(deed, actor=actor, target=intent.target)
    elif (
        intent.target
        and intent.action in ("shield", "carry", *AGAINST_A_FOE)
        and not runners.are_running(table)
    ):
        starting.step_in(table, intent.target)
    if intent.distance and intent.target and not is_hostile:
        latecomers.put_at(table, actor, intent.target, intent.distance)
    for tag in dict.fromkeys(intent.situation):
        if intent.action not in ACTIONS_BY_SITUATION[tag]:
            situation = Handle(term("ini_situation", tag))
            table.say(msg("ini-idle-situation", situation=situation, action=names.action(intent.action)))
    idle_arguments.note(table, intent)
    table.conclude(perform(table, intent))
    if is_hostile and intent.target:
        latecomers.place_anew(table, actor, intent.target)
    elif is_a_flight and intent.action == "move":
        fleeing.send_off(table, actor, command.action)
    elif intent.action in ("move", "max_move") and intent.target and intent.metres >= 0:
        fleeing.turn_round(actor)


def _action_in_this_scene(table: Table, intent: Intent) -> str:
    action = intent.action
    if runners.have_finished(table):
        if action in MANOEUVRES or (action == "toughness" and intent.seconds is None):
            raise Refusal(progress.RUN_IS_OVER)
        for involved in filter(None, (intent.actor, intent.target)):
            if involved.block(Runner).state == "escaped":
                table.overrule(msg("ini-escaped", name=involved))
        progress.turn_into_a_fight(table)
        table.say(msg("ini-fight-now"))
        lining_up.tell_who_rides(table)
        progress.move_on(table)
    if runners.are_running(table):
        return "sprint" if action == "max_move" else action
    if action == "sprint" and table.scene.rules == RULES:
        return "max_move"
    if action in MANOEUVRES and intent.seconds and table.scene.rules == RULES:
        return MANOEUVRES[action].value
    if action in MANOEUVRES:
        raise Refusal(
            with_gm_advice(
                msg("ini-manoeuvre-needs-a-run", action=names.action(action)), msg("ini-start-a-run")
            )
        )
    return action


def _verify_in_the_running(table: Table, actor: Character) -> None:
    if actor.block(Figure).sidelined:
        raise Refusal(with_gm_advice(msg("ini-out-of-the-running", name=actor), msg("ini-stand-and-fight")))


def _needs_a_victim(table: Table, intent: Intent) -> bool:
    if jostling.rule_for(table, intent) or harmless.is_one(table, intent):
        return False
    return intent.action in KINDS_BY_ACTION or (intent.action in AGAINST_A_FOE and not intent.seconds)


def _verify_able(table: Table, intent: Intent) -> None:
    actor = intent.actor
    has_given_up = conditions.has(actor, conditions.SURRENDERED) and table.scene.rules is not None
    if reason := fitness.why_not_attack(actor) if has_given_up else hindrances.why_not_act(table, actor):
        table.overrule(with_gm_advice(reason, msg("ini-end-the-condition")))


def _take_the_turn(table: Table, intent: Intent) -> None:
    if not counters.is_on(table, intent.actor):
        starting.step_in(table, intent.actor)
        return
    _verify_in_the_running(table, intent.actor)
    turn_order.verify(table, intent)


def _victim(table: Table, intent: Intent) -> Character:
    target = intent.target
    if target is None:
        foes = [c for c in table.participants() if c.is_standing and c.side != intent.actor.side]
        foes = [foe for foe in foes if counters.fights_on(table, foe)] or foes
        if len(foes) != 1:
            advice = msg("ini-spell-as-a-check") if intent.action == "cast" else None
            raise Refusal(Joined([msg("ini-needs-a-target"), advice], " "))
        target = foes[0]
    if not target.is_standing:
        table.overrule(msg("ini-down-already", name=target))
    starting.step_in(table, target)
    return target


RESOLVE_ACTION = Tool(
    "resolve_action",
    "Initiative rules: one action of the figure who is up, in a fight, chase or race. Rolls it, applies "
    "defence, damage and delay (IP), and says who is next and what is open.",
    ResolveAction,
    _resolve_action,
)
