"""Attempts without a check: shielding, taking cover, giving up, drinking, resting, reloading, getting up."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mcp_server.kit import Character, Item, Phrase, Refusal, Table, msg, public
from mcp_server.rules.common.fights import conditions, morale, options
from mcp_server.rules.common.fights.conditions import GRAPPLED, IN_COVER, PRONE
from mcp_server.rules.common.gear import ammunition, consumables, holding
from mcp_server.rules.common.gear.tags import is_dropped
from mcp_server.rules.initiative import hindrances, sheet
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.clock import counters, distances, ground
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent, finish, verify_metres, verify_no_dice, with_move
from mcp_server.rules.initiative.combat import weapons
from mcp_server.rules.initiative.combat.wrestling import metres_to_reach
from mcp_server.rules.initiative.rulings import rulings


@dataclass(frozen=True)
class Errand:
    """Planning one changes nothing, and may refuse."""

    intent: Intent
    """With the metres that it takes to get there."""
    effect: Callable[[], object]
    objection: Phrase | None = None
    """What only a ruling gets past."""
    takes_time: bool = True


def going_to(table: Table, intent: Intent, effect: Callable[[], object]) -> Errand:
    """One that is done beside its target."""
    actor, target = intent.actor, intent.target
    metres = metres_to_reach(table, actor, target) if target and counters.is_on(table, actor) else 0
    if target and metres > (0 if runners.are_running(table) else sheet.speed(table, actor)):
        ruled = intent if runners.are_running(table) else replace(intent, metres=metres)
        return Errand(ruled, effect, msg("ini-too-far-for-one-move", name=target, metres=public(metres)))
    return Errand(replace(intent, metres=metres or intent.metres), effect)


def unless_wrestling(errand: Errand) -> Errand:
    actor = errand.intent.actor
    if hindrances.is_wrestling(actor):
        return replace(errand, objection=msg("ini-is-wrestling", name=actor))
    return errand


def friends_of(table: Table, actor: Character) -> list[Character]:
    return [c for c in table.participants() if c.side == actor.side and c is not actor and c.status != "dead"]


def _shield(table: Table, intent: Intent) -> Errand:
    guard = intent.actor
    friends = friends_of(table, guard)
    ward = intent.target or (friends[0] if len(friends) == 1 else None)
    if ward is None or runners.are_running(table):
        raise Refusal(msg("ini-shield-whom"))
    errand = going_to(table, replace(intent, target=ward), lambda: conditions.shield(table, guard, ward))
    return unless_wrestling(errand)


def _take_cover(table: Table, intent: Intent) -> Errand:
    """Where cover has been marked, it is only there."""
    actor, marks = intent.actor, ground.of(table).cover
    if runners.are_running(table):
        raise Refusal(msg("ini-hide-instead"))
    errand = Errand(intent, lambda: conditions.put(table, actor, IN_COVER))
    if marks and (here := actor.block(Figure).position) is not None:
        way = min((mark - here for mark in marks), key=abs)
        metres = max(0, abs(way) - ground.BESIDE)
        if metres > sheet.speed(table, actor):
            return replace(errand, objection=msg("ini-cover-too-far", metres=public(abs(way))))
        errand = replace(errand, intent=replace(intent, target=None, metres=metres if way > 0 else -metres))
    return unless_wrestling(errand)


def _surrender(table: Table, intent: Intent) -> Errand:
    """With a foe as its target it may be a demand, and nobody should give up by mistake."""
    actor, target = intent.actor, intent.target
    if target and target.side != actor.side and options.is_on(table, "common_sense"):
        raise Refusal(msg("ini-who-surrenders", name=actor, target=target))
    return Errand(intent, lambda: morale.surrender(table, actor))


def _drink(table: Table, intent: Intent) -> Errand:
    item = consumables.find(table, intent.actor, intent.weapon)
    errand = going_to(table, intent, lambda: consumables.consume(table, intent.actor, item, intent.target))
    return unless_wrestling(errand)


def _rest(table: Table, intent: Intent) -> Errand:
    actor = intent.actor

    def catch_breath() -> None:
        figure, runner = actor.block(Figure), actor.block(Runner)
        figure.haste_owed = figure.feinted = 0
        runner.fatigue = max(0, runner.fatigue - 1)
        is_long = vars(table.command).get("minutes")
        table.say(msg("ini-rests", name=actor) if is_long else msg("ini-catches-breath", name=actor))

    if intent.metres:
        raise Refusal(msg("ini-waiting-covers-nothing"))
    return unless_wrestling(Errand(intent, catch_breath))


def _reload(table: Table, intent: Intent) -> Errand:
    actor = intent.actor
    uses = weapons.named(table, actor, intent.weapon) if intent.weapon else weapons.arsenal(table, actor)
    guns = [item for use in uses if use.shoots and (item := weapons.in_hand(actor, use.name))]
    if not guns:
        raise Refusal(msg("ini-nothing-to-load", name=actor))
    gun = next((item for item in guns if ammunition.can_reload(table, actor, item)), None)
    errand = Errand(
        intent, lambda: ammunition.reload(table, actor, gun or guns[0]), takes_time=gun is not None
    )
    return unless_wrestling(errand)


def _stand_up(table: Table, intent: Intent) -> Errand:
    actor = intent.actor
    if not conditions.has(actor, PRONE):
        raise Refusal(msg("ini-is-not-prone", name=actor))
    held = msg("ini-is-held", name=actor) if conditions.has(actor, GRAPPLED) else None
    return Errand(intent, lambda: conditions.end(actor, PRONE), held)


def _lying(owner: Character, name: str | None) -> Item | None:
    named = {owner.gear[int(at)].name for at in owner.carried().matches(name)} if name else None
    return next((i for i in owner.gear if is_dropped(i) and (named is None or i.name in named)), None)


def _pick_up(table: Table, intent: Intent) -> Errand:
    """One's own, or with a target what that figure has lost."""
    actor = intent.actor
    owner = intent.target if intent.target and _lying(intent.target, intent.weapon) else actor
    item = _lying(owner, intent.weapon)
    if item is None and intent.weapon and not table.command.by_player:
        owner, item = holding.left_by_the_beaten(table, actor, intent.weapon) or (actor, None)
    if item is None:
        raise Refusal(msg("ini-nothing-to-pick-up", name=actor))

    def take() -> None:
        holding.pick_up(actor, item, owner)
        table.say(msg("ini-picks-up", name=actor, item=item))

    return unless_wrestling(going_to(table, intent, take))


PLANS: dict[str, Callable[[Table, Intent], Errand]] = {
    "shield": _shield,
    "take_cover": _take_cover,
    "surrender": _surrender,
    "drink": _drink,
    "rest": _rest,
    "reload": _reload,
    "stand_up": _stand_up,
    "pick_up": _pick_up,
}


def delay(table: Table, errand: Errand) -> int:
    intent = errand.intent
    given = counters.ip_for(intent.seconds or 0)
    return with_move(intent, max(given, rulings(table).delay_of(intent.action) * errand.takes_time))


def run(table: Table, errand: Errand) -> str:
    intent = errand.intent
    verify_no_dice(intent)
    if errand.objection:
        table.overrule(errand.objection)
    verify_metres(table, intent)
    if counters.is_on(table, intent.actor) and (ip := delay(table, errand)):
        if ip != counters.ip_for(intent.seconds or 0):
            table.only_note("seconds")
        distances.tell_unmarked_way(table, intent)
        distances.travel(table, intent, ip)
        finish(table, intent.actor, ip, moved=bool(intent.metres))
    errand.effect()
    return "done"
