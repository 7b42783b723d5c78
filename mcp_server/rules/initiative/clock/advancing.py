"""`advance` on the clock: skipped turns and rounds, and a run of NPC turns."""

from mcp_server.kit import Advance, Character, Mark, Refusal, Table, msg, public, term
from mcp_server.rules.common import rescue
from mcp_server.rules.common.fights import fitness, options
from mcp_server.rules.common.orders import Orders, read_orders
from mcp_server.rules.initiative.chase import progress, runners
from mcp_server.rules.initiative.chase import tactics as chase_tactics
from mcp_server.rules.initiative.clock import counters, starting, waiting
from mcp_server.rules.initiative.clock.intent import Intent, finish
from mcp_server.rules.initiative.combat import fleeing
from mcp_server.rules.initiative.combat import tactics as fight_tactics
from mcp_server.rules.initiative.performing import perform
from mcp_server.rules.initiative.rulings import RULES, rulings

MOST_TURNS = 40


class Played(Mark):
    npc_turns: int


def advance(table: Table, command: Advance) -> None:
    progress.move_on(table)
    if runners.have_finished(table):
        raise Refusal(progress.RUN_IS_OVER)
    until = counters.of(table).time + command.rounds * rulings(table).round if command.rounds else None
    if command.npc_turns:
        table.name_deed(term("ini_topic", "npc_turns"))
        orders = read_orders(table, command.target, lambda target: starting.step_in(table, target))
        if aloof := [npc for npc in map(table.by_id, orders.by_attacker) if counters.stands_by(table, npc)]:
            table.advise(msg("ini-stands-by", names=aloof))
        for key in orders.by_attacker:
            fleeing.turn_round(table.by_id(key))
        _play_npcs(table, orders, command.turns or MOST_TURNS, until)
        return
    for _ in range(command.turns or 0):
        if not runners.have_finished(table) and (first := counters.up(table)):
            waiting.skip(table, first)
            progress.move_on(table)
    if until is not None:
        for character in list(counters.queue(table)):
            if (idle := until - counters.counter(table, character)) > 0:
                finish(table, character, idle)
        for waiter in counters.waiters(table):
            counters.set_counter(table, waiter, max(until, counters.counter(table, waiter)))
        if not counters.up(table) and any(
            each.is_standing and each.conditions for each in table.participants()
        ):
            counters.pass_to(table, until)  # Nobody can act, but what stuns them runs out.
        progress.move_on(table)


def _play_npcs(table: Table, orders: Orders, most: int, until: int | None) -> None:
    # Run again after rescue dice were spent, it goes no further than it did, so that no new blow surprises.
    earlier = [mark.npc_turns for mark in table.open_action.marked(Played)]
    played, stops = 0, False
    while played < min([most, *earlier]) and not stops:
        intent = None if until and counters.of(table).time >= until else _next_intent(table, orders, played)
        if intent is None:
            break
        if played:
            table.checkpoint()
        rolls_before = len(table.report.rolls)
        perform(table, intent)
        played += 1
        stops = _player_may_interrupt(table) or bool(
            rescue.offers(table, table.report.rolls[rolls_before:], RULES)
        )
    if played:
        table.checkpoint()
    table.mark(Played(npc_turns=played))
    if played == 0:
        table.say(msg("ini-no-npc-turn"))
    elif played == MOST_TURNS == most:
        table.advise(msg("ini-npc-turns-stopped", count=public(most)))
    if until and counters.of(table).time < until and not runners.have_finished(table):
        table.say(msg("ini-rounds-cut-short"))


def _next_intent(table: Table, orders: Orders, played: int) -> Intent | None:
    npc = counters.up(table)
    if npc is None or runners.have_finished(table):
        return None
    # A run of turns stops for a follower. One that begins with it can mean nobody else.
    if npc.awaits_player and (npc.is_pc or played or not _are_sensible(table)):
        return None
    intent_of = chase_tactics.intent_of if runners.are_running(table) else fight_tactics.intent_of
    return intent_of(table, npc, _wanted(table, npc, orders))


def _are_sensible(table: Table) -> bool:
    return options.is_on(table, "npc_tactics")


def _wanted(table: Table, npc: Character, orders: Orders) -> list[Character]:
    """Orders for anyone turn no NPC on its own side, as long as another side's NPC can be meant."""
    if fitness.is_neutral(npc) or npc.id in orders.by_attacker:
        return orders.by_attacker.get(npc.id, [])
    has_rivals = any(not other.is_pc and fitness.is_foe(npc, other) for other in table.participants())
    if has_rivals and _are_sensible(table):
        wanted = [target for target in orders.for_anyone if target.side != npc.side]
        orders.tell_if_dropped(table, npc, wanted)
        return wanted
    return orders.targets_of(npc)


def _player_may_interrupt(table: Table) -> bool:
    held_for = counters.of(table).waiting
    return any(
        waiter.awaits_player and held_for[waiter.id] is None and not runners.is_sought(waiter)
        for waiter in counters.waiters(table)
    )
