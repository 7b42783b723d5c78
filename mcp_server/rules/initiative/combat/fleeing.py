"""An NPC whom the GM sends off keeps fleeing in its own turns, until the GM turns it round."""

from mcp_server.kit import Character, Table, Vocabulary, msg
from mcp_server.rules.common.fights import conditions, fitness, morale, options
from mcp_server.rules.initiative.clock.counters import Figure

_GIVING_GROUND = Vocabulary.of("ini_giving_ground", "action")


def send_off(table: Table, npc: Character, written: str) -> None:
    """A retreat is only one move."""
    if (
        npc.awaits_player
        or npc.is_pc
        or _GIVING_GROUND.find(written)
        or not options.is_on(table, "common_sense")
    ):
        return
    if fitness.can_run(npc) and not conditions.has(npc, conditions.FLEEING):
        morale.take_flight(table, npc)
        npc.block(Figure).is_sent_off = True
        table.advise(msg("ini-keeps-fleeing", name=npc))


def turn_round(npc: Character) -> None:
    """One whose own nerve has failed is not rallied so easily."""
    if npc.block(Figure).is_sent_off:
        npc.block(Figure).is_sent_off = False
        conditions.end(npc, conditions.FLEEING)
