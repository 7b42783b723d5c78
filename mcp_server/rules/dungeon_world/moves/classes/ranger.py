"""Man's Best Friend, and Hunt and Track."""

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.combat.reactions import Answer, Reaction
from mcp_server.rules.dungeon_world.followers.companion import HURT, can_take_a_blow
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.sheet import afflict


def _companion_takes_it(table: Table, blow: Blow, answer: Answer) -> None:
    afflict(table, answer.actor, HURT)


@handlers.rested.listen
def _companion_recovers(ranger: Character) -> None:
    ranger.end_condition(HURT)


Handlers(leaves_post=True).register("hunt_and_track")
Reaction(
    "victim",
    _companion_takes_it,
    msg("dw-cost-companion-phrase"),
    cancels=True,
    is_ready=lambda ranger, _: not ranger.condition(HURT),
    is_at_hand=can_take_a_blow,
).register("companion")
