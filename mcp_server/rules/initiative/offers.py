"""A character's turn as offers: each open action with its cost, its own chance and the call that does it."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from mcp_server.kit import (
    Character,
    Check,
    Input,
    Joined,
    Offer,
    Option,
    Phrase,
    Refusal,
    Table,
    msg,
    percent,
    public,
)
from mcp_server.rules.common.fights import conditions
from mcp_server.rules.common.gear import consumables
from mcp_server.rules.initiative import checks, combat_dice, hindrances, names, open_actions, sheet
from mcp_server.rules.initiative.chase import jostling, manoeuvre_checks, mounts, runners
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.checks import Allowance
from mcp_server.rules.initiative.clock import counters, movement
from mcp_server.rules.initiative.clock.counters import IP_PER_SECOND, Figure
from mcp_server.rules.initiative.clock.intent import Intent, with_move
from mcp_server.rules.initiative.combat import aiming, attempts, errands, weapons, wrestling
from mcp_server.rules.initiative.combat.aiming import Aim
from mcp_server.rules.initiative.combat.errands import Errand
from mcp_server.rules.initiative.combat.weapons import Weapon
from mcp_server.rules.initiative.combat.wrestling import Bout
from mcp_server.rules.initiative.lookup import ATTEMPT_TEXTS, MANOEUVRE_TEXTS
from mcp_server.rules.initiative.performing import DONE_IN_HIDING
from mcp_server.rules.initiative.resolve_action import RESOLVE_ACTION

LONGEST_WAIT = 30  # Seconds.


def offers(table: Table, actor: Character) -> Iterator[Offer]:
    is_due = (
        counters.is_on(table, actor) and counters.has_turns(table, actor) and counters.may_act(table, actor)
    )
    if not is_due or table.open_action.question:
        return
    if runners.are_under_way(table):
        intents = open_actions.manoeuvres(table, actor)
        intents += open_actions.manoeuvres_against_others(table, actor)
        yield from (_manoeuvre(table, intent) for intent in intents)
        yield from _jostling(table, actor)
    # Breaking cover moves the pursuers, so no attack can be aimed from hiding.
    if not runners.is_sought(actor):
        for weapon in dict.fromkeys(weapons.arsenal(table, actor)):
            yield from _attacks(table, actor, weapon)
    if not runners.are_running(table):
        yield from _moves(table, actor)
    if not (runners.is_sought(actor) or runners.have_finished(table)):
        yield from _bouts(table, actor)
        yield from _errands(table, actor)
    if not runners.have_finished(table):
        yield from _waits(table, actor)


def _offer(
    table: Table,
    intent: Intent,
    label: Phrase,
    cost: Phrase,
    inputs: Sequence[Input] = (),
    rolls: Sequence[Check] = (),
    text: Phrase = "",
) -> Offer:
    actor, target = intent.actor, intent.target
    more = {"target": target and target.name, "weapon": intent.weapon, "metres": intent.metres}
    return Offer(
        actor_id=actor.id,
        kind="held" if actor.id in counters.of(table).waiting else "act",
        label=label,
        text=text,
        cost=cost,
        percent=[percent(checks.chance(table, check)) for check in rolls],
        secret_chance=not actor.is_open,
        tool=RESOLVE_ACTION.name,
        arguments={"actor": actor.name, "action": intent.action} | {k: v for k, v in more.items() if v},
        inputs=list(inputs),
    )


def _costing(actor: Character, delay: int) -> Phrase:
    return msg("ini-delay-phrase", ip=actor.own(delay))


def _dice(table: Table, actor: Character, allowance: Allowance) -> list[Input]:
    return combat_dice.inputs(table, allowance, actor.block(Figure).white)


def _targets(targets: Sequence[Character], label: Phrase) -> list[Input]:
    options = [Option(id=target.name) for target in targets]
    return [Input(argument="target", label=label, options=options, least=1)] if options else []


def _metres(least: int, most: int) -> Input:
    return Input(argument="metres", label=msg("ini-metres-phrase"), kind="number", least=least, most=most)


def _manoeuvre(table: Table, intent: Intent) -> Offer:
    actor, allowance = intent.actor, manoeuvre_checks.allowance(table, intent.action)
    label = Joined([allowance.what, intent.target.name], " → ") if intent.target else allowance.what
    if runners.is_sought(actor) and intent.action not in DONE_IN_HIDING:
        label = msg("ini-break-cover-phrase", action=public(label))
    text = MANOEUVRE_TEXTS[intent.action]
    if MANOEUVRES[intent.action].against:
        text = Joined([text, msg("ini-opposed")], " ")
    inputs, check = _dice(table, actor, allowance), manoeuvre_checks.check(table, intent)
    return _offer(table, intent, label, _costing(actor, allowance.delay), inputs, [check], text)


def _stride(table: Table, actor: Character) -> int:
    is_a_passenger = mounts.driver_of(table, actor) and runners.are_running(table)
    return 0 if is_a_passenger or hindrances.why_not_move(actor) else sheet.speed(table, actor)


def _planned(table: Table, intent: Intent) -> Bout | Errand | None:
    try:
        planned = attempts.plan(table, intent)
    except Refusal:
        return None
    return None if planned.objection or abs(planned.intent.metres) > _stride(table, intent.actor) else planned


def _bouts(table: Table, actor: Character) -> Iterator[Offer]:
    """Against those within reach. The chance is that of the actor's own check."""
    if runners.are_running(table):
        return
    foes = open_actions.foes(table, actor)
    for action in wrestling.VALUES:
        tried = (
            _planned(table, Intent(actor, action, foe)) for foe in (foes if action != "escape" else [None])
        )
        if bouts := [each for each in tried if isinstance(each, Bout)]:
            targets = [each.intent.target for each in bouts if each.intent.target and action != "escape"]
            allowance = bouts[0].allowance
            inputs = [*_targets(targets, msg("ini-target-phrase")), *_dice(table, actor, allowance)]
            cost, text = _costing(actor, allowance.delay), ATTEMPT_TEXTS[action]
            yield _offer(table, Intent(actor, action), allowance.what, cost, inputs, [bouts[0].check], text)


def _errands(table: Table, actor: Character) -> Iterator[Offer]:
    friends = errands.friends_of(table, actor)
    figure, items = actor.block(Figure), dict.fromkeys(item.name for item in actor.gear)
    remedies = dict.fromkeys(item.name for item in actor.gear if consumables.healing(table, item))
    hurt = [c for c in (actor, *friends) if c.hp < c.max_hp and (c.is_open or not c.is_standing)]
    intents = [
        *(Intent(actor, "drink", None if c is actor else c, name) for name in remedies for c in hurt),
        *(Intent(actor, action, weapon=name) for action in ("reload", "pick_up") for name in items),
        *(Intent(actor, "shield", c) for c in friends if conditions.guard_of(table, c) is not actor),
        Intent(actor, "stand_up"),
        *[Intent(actor, "take_cover")] * (not conditions.has(actor, conditions.IN_COVER)),
        *[Intent(actor, "rest")] * bool(figure.haste_owed or figure.feinted or actor.block(Runner).fatigue),
        *[Intent(actor, "surrender")] * (not runners.are_running(table)),
    ]
    for intent in intents:
        errand = _planned(table, intent)
        if isinstance(errand, Errand) and errand.takes_time:
            what = Joined([names.action(intent.action), intent.weapon], ": ")
            label = Joined([what, intent.target.name if intent.target else None], " → ")
            cost = _costing(actor, errands.delay(table, errand))
            yield _offer(table, intent, label, cost, text=ATTEMPT_TEXTS[intent.action])


def _jostling(table: Table, actor: Character) -> Iterator[Offer]:
    allowance = jostling.allowance("shove")
    for target in jostling.within_a_shove(table, actor):
        intent, label = Intent(actor, "shove", target), Joined([allowance.what, target.name], " → ")
        inputs, check = _dice(table, actor, allowance), jostling.shove_check(table, intent, target)
        yield _offer(
            table, intent, label, _costing(actor, allowance.delay), inputs, [check], msg("ini-opposed")
        )
    yield _offer(table, Intent(actor, "surrender"), names.action("surrender"), "")


def _attacks(table: Table, actor: Character, weapon: Weapon) -> Iterator[Offer]:
    """One offer for all targets that take the same metres and give the same chances."""
    alike: dict[object, list[list[Aim]]] = {}
    for foe in open_actions.foes(table, actor):
        tried = (open_actions.aim_at(table, actor, foe, weapon, m) for m in range(_stride(table, actor) + 1))
        if aims := list(filter(None, takewhile(bool, dropwhile(lambda aim: aim is None, tried)))):
            chances = tuple((a.intent.metres, checks.chance(table, aiming.check(table, a))) for a in aims)
            alike.setdefault(chances, []).append(aims)
    for group in alike.values():
        aims, first = group[0], group[0][0].intent
        inputs = [
            *_targets([each[0].target for each in group], msg("ini-target-phrase")),
            *[_metres(first.metres, aims[-1].intent.metres)] * bool(_stride(table, actor)),
            *_dice(table, actor, aiming.allowance(weapon)),
        ]
        label = Joined(
            [
                names.action("charge" if first.metres and weapon.kind == "melee" else first.action),
                weapon.label,
            ],
            ": ",
        )
        cost = _costing(actor, with_move(first, weapon.delay))
        call = Intent(actor, first.action, weapon=first.weapon)
        yield _offer(table, call, label, cost, inputs, [aiming.check(table, aim) for aim in aims])


def _moves(table: Table, actor: Character) -> Iterator[Offer]:
    if not _stride(table, actor):
        return
    foes, cost = open_actions.foes(table, actor), _costing(actor, movement.move_delay(table, actor))
    towards, away = _targets(foes, msg("ini-towards-phrase")), _targets(foes, msg("ini-away-from-phrase"))
    metres = _metres(1, sheet.speed(table, actor))
    yield _offer(table, Intent(actor, "move"), names.action("move"), cost, [*towards, metres])
    if foes:
        any_way = [each.model_copy(update={"least": 0}) for each in away]
        yield _offer(table, Intent(actor, "flee"), names.action("flee"), cost, [*any_way, metres])
    if actor.block(Figure).moved and not hindrances.why_not_go_all_out(actor):
        intent, dice = Intent(actor, "max_move"), _dice(table, actor, movement.MAX_MOVE)
        rolls = [movement.max_move_check(table, intent)]
        yield _offer(table, intent, movement.MAX_MOVE.what, cost, [*towards, *dice], rolls)
        if foes:
            label = msg("ini-max-move-away-phrase")
            yield _offer(table, Intent(actor, "max_move", metres=-1), label, cost, [*away, *dice], rolls)


def _waits(table: Table, actor: Character) -> Iterator[Offer]:
    wait = Intent(actor, "wait")
    seconds = Input(
        argument="seconds", label=msg("ini-seconds-phrase"), kind="number", least=1, most=LONGEST_WAIT
    )
    yield _offer(
        table, wait, names.action("wait"), msg("ini-per-second-phrase", ip=public(IP_PER_SECOND)), [seconds]
    )
    if actor.id not in counters.of(table).waiting:
        yield _offer(table, wait, msg("ini-hold-phrase"), "", text=msg("ini-hold-explained"))
