"""`choose` with the move "defend", from a caller whose game has no such move."""

from mcp_server.kernel import Refusal, Table, fold
from mcp_server.kernel.commands import Choose

_DEFEND = frozenset({"defend", "verteidigen"})


def refuse_in_the_games_words(table: Table, command: Choose) -> None:
    """By the rules of the scene, else of the actor's sheet, else of all the players' sheets."""
    if fold(vars(command).get("move") or "-") not in _DEFEND:
        return
    sheets = [table.character(command.actor)] if command.actor else table.players()
    games = {table.scene.rules} if table.scene.rules else {character.rules for character in sheets}
    game = next(iter(games)) if len(games) == 1 else table.settings.rules[0]
    if game and (how := table.rule_sets[game].defending):
        raise Refusal(how)
