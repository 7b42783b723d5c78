"""`choose`: answering the open question."""

from mcp_server.kernel import Refusal, Reply, Table, Tool
from mcp_server.kernel.commands import Choose
from mcp_server.kernel.open_action import Question
from mcp_server.rules.common.fights.defending import refuse_in_the_games_words
from mcp_server.words import Joined, Phrase, Secret, msg, public


def _reply(table: Table, command: Choose) -> Reply:
    question = table.open_action.question
    if question is None or not (vars(command)["choices"] or vars(command)["faces"]):
        refuse_in_the_games_words(table, command)
    if question is None:
        raise Refusal(msg("no-open-question"))
    if command.question and not command.is_a_deed and command.question.lstrip("q") != question.id.lstrip("q"):
        raise Refusal(_repeating(question, msg("other-question-open", id=public(question.id))))
    is_anyones = question.actor_id is None and not command.is_a_deed
    if command.actor and not is_anyones and table.character(command.actor).id != question.actor_id:
        raise Refusal(
            _repeating(question, msg("question-is-for", name=public(question.actor or msg("gm-phrase"))))
        )
    if command.is_a_deed:
        # No rule set in use has taken it over, and callers often name the deed when they only answer.
        return Reply(command.choices, faces=command.faces)
    details = {
        key: value for key, value in command.given().items() if key not in Choose.model_fields and value
    }
    return Reply(command.choices, details, command.faces)


def _repeating(question: Question, objection: Phrase) -> Phrase:
    return Joined([objection, question.ask if question.is_open else Secret(question.ask)], " ")


def _answered_by_the_route(table: Table, command: Choose) -> None:
    raise AssertionError("choose only ever replies")


CHOOSE = Tool(
    "choose",
    "Answer the `pending` question of the last result. If it is a player character's, ask the player first.",
    Choose,
    _answered_by_the_route,
    route=_reply,
    answers=True,
)
