"""`spend_rescue_dice`. Each use joins the open action, and its plan is carried out on each run of that."""

from mcp_server.kernel import Aside, Bonus, Boost, Character, Check, Modifier, Table, Tool
from mcp_server.kernel.open_action import RESCUE
from mcp_server.rules.common.rescue import planning
from mcp_server.rules.common.rescue.last_chances import Mending
from mcp_server.rules.common.rescue.planning import (
    Armor,
    EarlyBoost,
    FutileBoost,
    Gift,
    Healing,
    LateBoost,
    SpendRescueDice,
)
from mcp_server.rules.common.rescue.stock import SOURCE, Renewed, as_dice, chance
from mcp_server.words import msg, term


def _route(table: Table, command: SpendRescueDice) -> Aside:
    plan, action = planning.plan(table, command), table.open_action
    if action.marked(Renewed):
        plan.pays_last = True
    return Aside(plan, order=RESCUE)


def _spend(table: Table, command: SpendRescueDice) -> None:
    plan = next(found for kind in planning.PLANS if (found := table.decided(kind)))
    actor = table.by_id(plan.actor)
    receivers = list(map(table.by_id, plan.to)) if isinstance(plan, Gift) else []
    table.name_deed(term("rescue_deed", command.use), actor=actor, target=receivers)
    if isinstance(plan, FutileBoost):
        table.say(msg("rescue-futile"))
        return
    if plan.pays_last:
        table.afterwards(lambda later: _pay(later, plan))
    else:
        _pay(table, plan)
    match plan:
        case Gift():
            pass
        case LateBoost(needs=int(needs)) if table.odds_only and command.odds_only:
            turned = chance(plan.sizes, needs)
            odds = {"success": turned, "failure": 1 - turned}
            table.give_odds(
                Check(actor, SOURCE, as_dice(plan.sizes)), odds, sheets=None if plan.secret else [actor]
            )
        case LateBoost():
            table.post(Boost(actor.id, _bonus(table, actor, plan.sizes), plan.key))
            if plan.was_full:
                table.advise(msg("rescue-roll-was-full", name=actor))
        case EarlyBoost():
            _boost_next(table, Boost(actor.id, _bonus(table, actor, plan.sizes), None, plan.roll, plan.past))
        case Healing():
            _heal(table, actor, Mending(actor.id, _throw(table, actor, plan.sizes), plan.hp_while_paused))
        case Armor():
            planning.armor_rules(table).apply(table, actor, _throw(table, actor, plan.sizes), plan)
        case _:
            actor.hints_bought += 1
            table.say(msg("rescue-hint-owed", name=actor))
    # A boost or armor reports what became of the action that it changes.
    if not (isinstance(plan, LateBoost) or (isinstance(plan, Armor) and plan.struck)):
        table.conclude("done")


def _pay(table: Table, plan: planning.Plan) -> None:
    for turn, sides in enumerate(plan.sizes):
        table.by_id(plan.actor).rescue_dice.remove(sides)
        if isinstance(plan, Gift):
            receiver = table.by_id(plan.to[turn % len(plan.to)])
            receiver.rescue_dice = sorted([*receiver.rescue_dice, sides])


def _throw(table: Table, actor: Character, sizes: list[int]) -> int:
    return table.roll(actor, SOURCE, as_dice(sizes), boostable=False, main=True)


def _bonus(table: Table, actor: Character, sizes: list[int]) -> Bonus:
    return Bonus(_throw(table, actor, sizes), term("bonus", SOURCE))


def _boost_next(table: Table, boost: Boost) -> None:
    def keep_for_later(later: Table) -> None:
        if not boost.used:
            forward = Modifier(kind="forward", value=boost.bonus.value, source=SOURCE, move=boost.roll)
            later.by_id(boost.actor_id).modifiers.append(forward)

    table.post(boost)
    table.afterwards(keep_for_later)


def _heal(table: Table, actor: Character, mending: Mending) -> None:
    # Healing follows a blow that has landed, or the cap would swallow it, but precedes one still in the air.
    if mending.at_hp == actor.hp:
        mending.apply(table)
    else:
        table.post(mending)
        table.afterwards(mending.apply)


SPEND_RESCUE_DICE = Tool(
    "spend_rescue_dice",
    "Spend rescue dice when their player says so, even while a question is pending. A boost after a roll "
    "reworks everything that followed from it; that is possible until the next action.",
    SpendRescueDice,
    _spend,
    route=_route,
)
