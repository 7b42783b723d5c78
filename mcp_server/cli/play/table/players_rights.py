"""What the model may not do for players who have pages of their own."""

from collections.abc import Collection

from mcp_server.kernel import Refusal, Table
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.commands import Choose
from mcp_server.referee.rulebook import Rulebook
from mcp_server.rules.common.rescue.spending import SPEND_RESCUE_DICE
from mcp_server.words import Message, msg, public


def trespass(
    rulebook: Rulebook, table: Table, tool: str, command: Command, speakers: Collection[str]
) -> Message | None:
    """Why a call is not the model's to make. `speakers` are the characters whose players it is answering."""
    if tool not in rulebook.tools:
        return None
    answers, question = rulebook.tools[tool].answers, table.open_action.question
    if answers and question and question.actor_id in table.roster.open:
        return msg("play-players-question", name=public(question.actor))
    if tool == SPEND_RESCUE_DICE.name or (isinstance(command, Choose) and command.is_a_deed):
        return msg("play-players-spend")
    if answers or tool not in rulebook.owners:
        return None
    try:
        return _trespass_in_a_deed(rulebook, table, tool, command, speakers)
    except Refusal:
        return None  # The referee refuses it too, and says how to mend it.


def _trespass_in_a_deed(
    rulebook: Rulebook, table: Table, tool: str, command: Command, speakers: Collection[str]
) -> Message | None:
    actors = [each for each in table.several(vars(command).get("actor") or "") if each.awaits_player]
    if not actors:
        return None
    calls = rulebook.rule_sets[rulebook.owners[tool]].calls
    if argument := calls.answers_in_advance(table, command):
        return msg("play-answer-in-advance", argument=public(argument))
    if any(actor.id in speakers for actor in actors) or calls.can_be_demanded(table, command):
        return None
    return msg("play-player-is-silent", name=public(actors[0].name))
