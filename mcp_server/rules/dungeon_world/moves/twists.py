"""Changing a move's roll after it has fallen."""

from dataclasses import replace

from mcp_server.kit import Aside, Character, Mark, Refusal, msg
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.rolling import open_roll


class Twist(Mark):
    actor: str
    twist: str
    """The move that does it."""
    roller: str


def roller(attempt: Attempt) -> Character:
    """The `target`, or else whoever has just rolled."""
    table = attempt.table
    rolled = (roll.actor_id for roll in table.open_action.rolls if roll.name == "move" and roll.actor_id)
    return next(iter(attempt.named_targets()), None) or table.by_id(next(rolled, attempt.actor.id))


def route(attempt: Attempt) -> Aside:
    whose = roller(attempt)
    open_roll(replace(attempt, actor=whose))
    twist = Twist(actor=attempt.actor.id, twist=attempt.move_id, roller=whose.id)
    if twist in attempt.table.open_action.marked(Twist):
        raise Refusal(msg("dw-twisted-already", move=attempt.term))
    return Aside(twist)


def twisters(attempt: Attempt, move_id: str) -> list[Character]:
    """Who has used this move on the attempt's roll."""
    table = attempt.table
    if not (posted := table.posted(Twist)):
        return []
    meant = [each for each in posted if (each.twist, each.roller) == (move_id, attempt.actor.id)]
    fresh = [each for each in meant if each not in table.marked(Twist)]
    for each in fresh:
        table.mark(each)
    return [table.by_id(each.actor) for each in fresh]


def count_as(attempt: Attempt, tier: str) -> None:
    rolled = attempt.rolled
    assert rolled is not None
    attempt.rolled = replace(rolled, check=replace(rolled.check, naturals={rolled.natural: tier}))
