"""From the words of a `resolve_action` to the intent that they declare."""

from contextlib import suppress

from mcp_server.kit import Character, Refusal, Table, glossary, msg, public
from mcp_server.rules.common import everyday
from mcp_server.rules.common.fights import attempts, options
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.initiative import names, sheet
from mcp_server.rules.initiative.arguments import ResolveAction
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.checks import Effort
from mcp_server.rules.initiative.clock.improvising import RESISTED_WITH
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.combat.aiming import KINDS_BY_ACTION
from mcp_server.rules.initiative.combat.attempts import AGAINST_A_FOE, ATTEMPTS, ERRANDS
from mcp_server.rules.initiative.names import ACTIONS, DEFENCES, HANDLING, REACTIONS, SITUATIONS, SKILLS
from mcp_server.rules.initiative.shorthands import ALSO_PLAIN_CHECKS


def group_of(table: Table, command: ResolveAction) -> list[Character]:
    """Those whom the GM asks for the same plain check, if the call names no single figure."""
    action = ACTIONS.find(command.action)
    is_a_check = action in SKILLS or (action in ALSO_PLAIN_CHECKS and table.scene.rules is None)
    if not is_a_check or command.seconds or command.odds_only or command.by_player:
        return []
    if action == "toughness" and runners.are_running(table):
        return []
    try:
        table.character(command.actor)
    except Refusal:
        return table.several(command.actor)
    return []


def intent_of(table: Table, command: ResolveAction, actor: Character) -> Intent:
    action = _action_named(table, command)
    thing = command.target if action in KINDS_BY_ACTION and _is_a_thing(table, command) else None
    target = _target(table, command.target, action) if command.target and not thing else None
    if target is actor and action in (*ERRANDS, *SKILLS) and action != "shield":
        target = None
    if target is actor:
        raise Refusal(msg("ini-own-target"))
    chosen, feint = (dice.given() if dice else {} for dice in (command.combat_dice, command.use_feint))
    bonus = table.take_bonus()
    return Intent(
        actor,
        action,
        target,
        command.weapon,
        Effort(chosen, feint),
        command.metres,
        command.distance,
        command.seconds,
        _situation(table, command, bonus),
        bonus,
        is_called=True,
        odds_only=command.odds_only,
        thing=thing,
    )


def _action_named(table: Table, command: ResolveAction) -> str:
    is_as_of_old = command.seconds and not options.is_on(table, "common_sense")
    if found := (names.FIRST_ACTIONS if is_as_of_old else ACTIONS).find(command.action):
        return found
    if REACTIONS.find(command.action) in (*DEFENCES, "none"):
        raise Refusal(msg("ini-defence-is-a-reaction"))
    if attempt := attempts.named(command.action):
        return attempt if attempt in ATTEMPTS else "wait"
    if (found := HANDLING.find(command.action)) and options.is_on(table, "common_sense"):
        return found
    if command.seconds:
        return "other"
    for known in (names.FIRST_ACTIONS, ACTIONS):  # A later name makes no abbreviation ambiguous.
        if len(close := known.matches(command.action)) == 1:
            return close[0]
    if listed_as("ini_wide_blow", command.action):
        return "melee"  # At one target it is a plain blow, and at several the refusal says why not.
    raise Refusal(
        msg(
            "ini-unknown-action",
            action=public(command.action),
            actions=names.to_call([*glossary("ini_action"), *ATTEMPTS]),
            manoeuvres=names.to_call(MANOEUVRES),
            checks=names.to_call(SKILLS),
        )
    )


def _is_a_thing(table: Table, command: ResolveAction) -> bool:
    """Any other unknown name may be a foe who lacks a sheet."""
    name = command.target
    if not name or command.by_player or table.roster.vocabulary.matches(name):
        return False
    return bool(listed_as("attacked_thing", name)) and everyday.is_a_thing(table, name)


def _target(table: Table, name: str, action: str) -> Character:
    """Of a group that resists a check, the best does."""
    try:
        return table.character(name)
    except Refusal:
        if table.command.by_player:
            raise
        group = []
        with suppress(Refusal):
            group = table.several(name)
        if group and action in SKILLS:
            value = RESISTED_WITH.get(action, action)
            best = max(group, key=lambda each: (each.is_standing, sheet.value(table, each, value)))
            if len(group) > 1:
                table.say(msg("ini-stands-for-all", name=best, names=group))
            return best
        is_a_blow = action in (*KINDS_BY_ACTION, *AGAINST_A_FOE, "charge")
        if len(group) > 1 and is_a_blow and not table.roster.vocabulary.matches(name):
            raise Refusal(msg("ini-one-target", names=group, first=group[0])) from None
        if action == "shield" and everyday.is_a_thing(table, name):
            raise Refusal(msg("ini-shield-a-thing", thing=public(name))) from None
        raise


def aimed_at(table: Table, command: ResolveAction, intent: Intent) -> list[Character]:
    """One of a group resists a check, but `on_success` is for them all."""
    if command.target and command.on_success and intent.action in SKILLS:
        try:
            table.character(command.target)
        except Refusal:
            return table.several(command.target)
    return [intent.target] if intent.target else []


def _situation(table: Table, command: ResolveAction, bonus: int) -> list[str]:
    """Beside a bonus, words that no rule knows are what it is for."""
    known = []
    for written in command.situation:
        tag = written.partition(":")[0]  # "striking: red hair" counts as one striking feature.
        if SITUATIONS.matches(tag):
            known.append(SITUATIONS.resolve(tag))
        elif bonus and not SITUATIONS.suggested(tag):
            table.only_note("situation", written)
        else:
            raise Refusal(SITUATIONS.unknown(tag, msg("ini-situation-as-bonus")))
    return known
