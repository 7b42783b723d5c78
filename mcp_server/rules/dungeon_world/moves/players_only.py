"""What a narrator leaves to the players in a move, where they have pages of their own."""

from mcp_server.kit import Command, Table
from mcp_server.rules.dungeon_world.arguments import TriggerMove
from mcp_server.rules.dungeon_world.magic.spellbook import PREPARING_MOVES
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.moves.finding import move_named

_SET_OFF_BY_THE_WORLD = ("defy_danger", "last_breath", "take_watch", "encumbrance", "outstanding_warrants")
# Here `choices` say what is done, such as the wares to buy, and answer no question.
_SPELT_OUT_BY_CHOICES = ("supply", "aid", "interfere", *PREPARING_MOVES.values())


def answers_in_advance(table: Table, command: Command) -> str | None:
    if not (isinstance(command, TriggerMove) and command.choices):
        return None
    move_id = _move_id(table, command)
    return None if move_id in _SPELT_OUT_BY_CHOICES or handlers.of(move_id).gm_only else "choices"


def can_be_demanded(table: Table, command: Command) -> bool:
    if not isinstance(command, TriggerMove):
        return False
    move_id = _move_id(table, command)
    return move_id in _SET_OFF_BY_THE_WORLD or handlers.of(move_id).gm_only


def _move_id(table: Table, command: TriggerMove) -> str:
    """A move that the call itself defines has no id yet."""
    return "" if command.custom else move_named(table, table.several(command.actor)[0], command.move)
