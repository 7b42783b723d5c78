"""A fight without turns."""

from mcp_server.kernel import Refusal, Table, countdown
from mcp_server.kernel.commands import Advance
from mcp_server.kernel.protocols import Scenes
from mcp_server.words import Fields, msg, term


class Fights(Scenes):
    def advance(self, table: Table, command: Advance) -> None:
        if command.turns or command.npc_turns or not command.rounds:
            raise Refusal(msg("moves-has-no-turns"))
        table.scene.clock += command.rounds * table.scene_rules.round_seconds
        for character in table.participants():
            countdown.rounds_pass(character, command.rounds)

    def describe(self, table: Table) -> Fields:
        return {
            "order": [
                {"name": each.name, "side": term("side", each.side)}
                | ({} if each.status == "ok" else {"status": term("status", each.status)})
                for each in table.participants()
            ]
        }
