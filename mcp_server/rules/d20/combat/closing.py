"""Covering the ground between an attacker and a target."""

from mcp_server.kit import Character, Table
from mcp_server.rules.d20.combat import ground, turns
from mcp_server.rules.d20.combat.fight import Turn
from mcp_server.rules.d20.health import body
from mcp_server.rules.d20.sheet import numbers


def steps_in(table: Table, attacker: Character, target: Character) -> bool:
    """Whether one move action brings the target into reach, with time left to strike."""
    is_near = ground.to_cover(table, attacker, target) <= body.stride(table, attacker, None)
    return is_near and turns.fits(table, attacker, turns.turn_of(table, attacker), turns.FULL)


def at_full_tilt(table: Table, mover: Character) -> tuple[turns.Cost, float]:
    """The fastest way to go in what is left of the turn, and its metres."""
    turn = turns.turn_of(table, mover)
    if turn != Turn() or not turns.fits(table, mover, turn, turns.Cost(moves=2)):
        return turns.MOVE, body.stride(table, mover, None)
    moves = numbers(table).run_factor if body.can_run(table, mover) else 2
    return turns.Cost(moves=2), body.stride(table, mover, None, moves)


def rush(table: Table, mover: Character, target: Character, *, away: bool = False) -> None:
    cost, metres = at_full_tilt(table, mover)
    if turn := turns.take(table, turns.plan(table, mover, cost, joins=True)):
        turn.metres += metres
        if away:
            ground.withdraw(table, mover, metres, target)
        else:
            ground.approach(table, mover, target, metres)
