"""What only the GM may decide in a move, where players have seats of their own."""

from mcp_server.kit import Command, Table
from mcp_server.rules.common.moves.arguments import SpendHold
from mcp_server.rules.dungeon_world.arguments import TriggerMove
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.moves.attempt import ENEMY_MOVE, choice_names
from mcp_server.rules.dungeon_world.moves.finding import move_named
from mcp_server.rules.dungeon_world.moves.spending import wants_enemy_move


def reserved_for_the_gm(table: Table, command: Command) -> str | None:
    if isinstance(command, SpendHold) and wants_enemy_move(command):
        return ENEMY_MOVE
    if not isinstance(command, TriggerMove):
        return None
    if command.custom:
        return "custom"
    # Another's character is refused elsewhere, and its moves must not show in a refusal here.
    actor = next((each for each in table.several(command.actor) if each.is_open), None)
    if actor is None:
        return None
    move_id = move_named(table, actor, command.move)
    if handlers.of(move_id).gm_only:
        return move_id
    if handlers.of(move_id).gm_sets_amount and command.amount:
        return "amount"
    helpers = table.several(command.allies) if command.allies else []
    ordered = table.roster.vocabulary.matches(command.target or "") if move_id == "order_hirelings" else []
    if any(each.leader not in (None, actor.id) for each in (*helpers, *map(table.by_id, ordered))):
        return "allies" if helpers else "target"
    move = library.move(table, move_id)
    gm_picks = [ENEMY_MOVE, *(move.options if any(tier.chooser == "gm" for tier in move.tiers) else ())]
    meant = (key for choice in command.choices for key in choice_names(move).matches(choice))
    return next((key for key in meant if key in gm_picks), None)
