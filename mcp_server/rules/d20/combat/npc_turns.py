"""`advance` in a fight: skipping turns and rounds, and playing the NPCs' turns."""

from mcp_server.kit import Advance, Character, Controller, Mark, Refusal, Table, msg
from mcp_server.rules.common import rescue
from mcp_server.rules.common.orders import Orders, read_orders
from mcp_server.rules.d20.combat import npc_choices, turns
from mcp_server.rules.d20.combat.fight import Fight, Turn, holds_back, running_fight
from mcp_server.rules.d20.combat.rescue_armor import ArmorOffered
from mcp_server.rules.d20.sheet import RULES


class StepsPlayed(Mark):
    npc_steps: int


def advance(table: Table, command: Advance) -> None:
    fight = running_fight(table)
    if fight is None:
        raise Refusal(msg("d20-no-fight"))
    orders = read_orders(table, command.target)
    for _ in range((command.rounds or 0) * len(fight.order)):
        _pass(table, fight)
    for _ in range(command.turns or 0):
        for _ in fight.order:
            _pass(table, fight)
            if table.by_id(fight.up.id).status != "dead":
                break
    if command.npc_turns:
        _play_npcs(table, fight, orders)


def _pass(table: Table, fight: Fight) -> None:
    rolls = len(table.report.rolls)
    turns.pass_turn(table, fight)
    if len(table.report.rolls) > rolls:
        table.checkpoint()


def _play_npcs(table: Table, fight: Fight, orders: Orders) -> None:
    """For at most a round: until a player is up, or has something to say about rescue dice."""
    # Run again after rescue dice were spent, it stops where it did, so that no new blow surprises anyone.
    stopped = next((mark.npc_steps for mark in table.open_action.marked(StepsPlayed)), None)
    first = fight.after(fight.now) if fight.turn.standard else fight.now
    steps, end = 0, first._replace(round=first.round + 1)
    while steps != stopped:
        current = table.by_id(fight.up.id)
        can_act = not (turns.hindrance(table, current) or turns.has_checked(table, current))
        if fight.now >= end or (current.awaits_player and can_act and fight.turn == Turn()):
            if current.awaits_player and can_act and not current.is_pc and not table.report.rolls:
                table.advise(msg("d20-follower-is-played-by-hand", name=current))
            break
        if can_act and not current.awaits_player and _is_awaited(table, fight, current):
            break
        rolls, offered = len(table.report.rolls), len(table.marked(ArmorOffered))
        if not (can_act and not current.awaits_player and npc_choices.act(table, fight, current, orders)):
            if holds_back(current) and current.status == "disabled" and fight.turn == Turn():
                table.say(msg("d20-holds-back", name=current))
            turns.pass_turn(table, fight)
        table.checkpoint()
        steps += 1
        armor_offered = len(table.marked(ArmorOffered)) > offered
        if stopped is None and (armor_offered or rescue.offers(table, table.report.rolls[rolls:], RULES)):
            if _has_more_to_play(table, fight):
                table.advise(msg("d20-go-on-with-npcs"))
            break
    table.mark(StepsPlayed(npc_steps=steps))


def _has_more_to_play(table: Table, fight: Fight) -> bool:
    current, coming = table.by_id(fight.up.id), turns.next_to_act(table, fight)
    if not (turns.hindrance(table, current) or holds_back(current)) and turns.fits(
        table, current, fight.turn, turns.ATTACK
    ):
        return current.controller is Controller.GM
    return coming is not None and table.by_id(fight.order[coming.place].id).controller is Controller.GM


def _is_awaited(table: Table, fight: Fight, npc: Character) -> bool:
    """Whether a player has readied an action for this moment. They are told once."""
    if holds_back(npc):
        return False
    for fighter in (each for each in fight.order if each.watches in ("", npc.id)):
        watcher = table.by_id(fighter.id)
        if watcher.awaits_player and watcher.side != npc.side and not turns.hindrance(table, watcher):
            fighter.watches = None
            table.say(msg("d20-readied-action-is-due", name=watcher, target=npc))
            return True
    return False
