"""Small deeds that `common_sense` knows by name: aiming, lying down, carrying or tying up, mounting."""

from collections.abc import Callable
from dataclasses import replace

from mcp_server.kit import Character, Condition, Refusal, Table, glossary, in_language, msg, public
from mcp_server.rules.common.fights import conditions
from mcp_server.rules.common.followers import led_by
from mcp_server.rules.initiative import carrying, hindrances, sheet
from mcp_server.rules.initiative.chase import lining_up, mounts, passengers, runners
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.combat.errands import Errand, going_to, unless_wrestling


def _aim(table: Table, intent: Intent) -> Errand:
    def steady() -> None:
        intent.actor.block(Figure).has_aimed = True
        table.say(msg("ini-aims", name=intent.actor))

    return unless_wrestling(Errand(intent, steady))


def _drop_prone(table: Table, intent: Intent) -> Errand:
    return Errand(intent, lambda: conditions.put(table, intent.actor, conditions.PRONE))


def _carry(table: Table, intent: Intent) -> Errand:
    actor, load = intent.actor, intent.target
    if load is None or runners.are_running(table):
        raise Refusal(msg("ini-needs-somebody"))
    errand = unless_wrestling(going_to(table, intent, lambda: carrying.take_up(table, actor, load)))
    has_own_will = load.side != actor.side or (load.is_pc and table.command.by_player)
    return _unless_resisted(table, errand, load) if has_own_will else errand


def _tie_up(table: Table, intent: Intent) -> Errand:
    captive = intent.target
    if captive is None or runners.are_under_way(table):
        raise Refusal(msg("ini-needs-somebody"))
    bonds = Condition(name=in_language(glossary("ini_bonds")["tied_up"], table.settings.language))

    def tie() -> None:
        conditions.release(table, captive)
        captive.end_condition(bonds.name)
        captive.conditions.append(bonds)

    return _unless_resisted(table, going_to(table, intent, tie), captive)


def _unless_resisted(table: Table, errand: Errand, other: Character) -> Errand:
    """Outside a fight, the GM's word is enough."""
    is_overcome = hindrances.is_helpless(table, other) or conditions.has(other, conditions.SURRENDERED)
    is_held = conditions.has(other, conditions.GRAPPLED)
    if is_overcome or is_held or not (counters.is_on(table, other) or table.command.by_player):
        return errand
    return replace(errand, objection=msg("ini-must-be-overcome", name=other))


def _put_down(table: Table, intent: Intent) -> Errand:
    if carrying.load_of(table, intent.actor) is None:
        raise Refusal(msg("ini-carries-nobody", name=intent.actor))
    return Errand(intent, lambda: carrying.put_down(table, intent.actor))


def _mount(table: Table, intent: Intent) -> Errand:
    actor, steed = intent.actor, intent.target
    if table.command.by_player and not any(steed is each for each in led_by(table, actor)):
        raise Refusal(msg("ini-not-your-mount", name=actor))
    if steed and runners.are_running(table):
        return unless_wrestling(_mount_in_a_run(table, intent, steed))
    name = steed.name if steed else "horse"
    return unless_wrestling(going_to(table, intent, lambda: lining_up.put_in_the_saddle(table, actor, name)))


def _mount_in_a_run(table: Table, intent: Intent, steed: Character) -> Errand:
    """One that nobody rides has no place on the track, and so is at hand."""
    actor, driver = intent.actor, mounts.steering(table, steed)
    if not steed.is_standing:
        raise mounts.cannot_carry(steed, actor)
    if driver is None and runners.role(steed):
        raise Refusal(msg("ini-mount-is-a-runner", mount=steed, name=actor))
    if driver and runners.role(driver) != runners.role(actor):
        raise Refusal(msg("ini-mount-is-the-foes", driver=driver))
    errand = Errand(intent, lambda: lining_up.put_in_the_saddle(table, actor, steed.name))
    if driver and (gap := runners.gap(table, actor, driver)) > sheet.speed(table, actor):
        return replace(
            errand, objection=msg("ini-mount-too-far", driver=driver, metres=public(round(gap, 1)))
        )
    return errand


def _dismount(table: Table, intent: Intent) -> Errand:
    def get_down() -> None:
        if runners.are_running(table) and mounts.driver_of(table, intent.actor):
            passengers.set_down(table, intent.actor)
        mounts.dismount(intent.actor)
        table.say(msg("ini-dismounts", name=intent.actor))

    return Errand(intent, get_down)


PLANS: dict[str, Callable[[Table, Intent], Errand]] = {
    "aim": _aim,
    "drop_prone": _drop_prone,
    "carry": _carry,
    "put_down": _put_down,
    "tie_up": _tie_up,
    "mount": _mount,
    "dismount": _dismount,
}
