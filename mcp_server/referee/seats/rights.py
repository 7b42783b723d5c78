"""What each seat may do. A tool that is not listed here is the GM's alone."""

from collections.abc import Mapping
from typing import Any

from mcp_server.kernel import Refusal, Table
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.commands import Choose
from mcp_server.kernel.forgiving import is_blank
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.seats import Seat
from mcp_server.words import Fields, msg, public

READING = ("get_state", "look_up", "open_campaign")
SHARED_PLAYING = ("spend_rescue_dice", "roll_dice", "choose")
GM_ARGUMENTS = ("ruling", "bonus", "situation", "on_failure", "on_success", "gains", "spends", "minutes")
"""`situation` says what is true in the fiction, such as that a foe is unaware, and that changes rolls."""


def playing(rulebook: Rulebook) -> list[str]:
    """Of the rule sets' own tools, those in which someone acts."""
    own = (name for name in rulebook.owners if "actor" in rulebook.tools[name].command.model_fields)
    return [*own, *SHARED_PLAYING]


def may_write(rulebook: Rulebook, seat: Seat, tool: str) -> bool:
    return seat.is_gm or (seat.role == "player" and tool in playing(rulebook))


def may_call(rulebook: Rulebook, seat: Seat, tool: str) -> bool:
    return tool in READING or may_write(rulebook, seat, tool)


def check_tool(rulebook: Rulebook, seat: Seat, tool: str) -> None:
    if may_call(rulebook, seat, tool):
        return
    tools = ", ".join([*(playing(rulebook) if seat.role == "player" else ()), *READING])
    raise Refusal(msg("seat-cannot-call", tool=public(tool), tools=public(tools)))


def with_own_actor(
    rulebook: Rulebook, seat: Seat, table: Table, tool: str, arguments: Mapping[str, Any]
) -> Fields:
    """A player with one player character need not name it, nor the follower who is asked."""
    own = [table.roster.names[key] for key in table.roster.players if key in seat.characters]
    asked = table.open_action.question.actor_id if table.open_action.question else None
    if tool == "choose" and asked and table.roster.leaders.get(asked) in seat.characters:
        own = [table.roster.names[asked]]
    named = any(key.lower() == "actor" and not is_blank(value) for key, value in arguments.items())
    if (
        named
        or len(own) != 1
        or tool not in playing(rulebook)
        or (tool in rulebook.owners and rulebook.tools[tool].answers)
    ):
        return dict(arguments)
    return {key: value for key, value in arguments.items() if key.lower() != "actor"} | {"actor": own[0]}


def check_command(rulebook: Rulebook, seat: Seat, table: Table, tool: str, command: Command) -> None:
    if tool == "open_campaign" and command.given().keys() - {"campaign"}:
        raise Refusal(msg("seat-cannot-configure"))
    if tool not in playing(rulebook):
        return
    for name in GM_ARGUMENTS:
        if getattr(command, name, None):
            raise Refusal(msg("only-the-gm-gives", name=public(name)))
    for rules in table.rules_in_use():
        if reserved := rules.calls.reserved_for_the_gm(table, command):
            raise Refusal(msg("only-the-gm-gives", name=public(reserved)))
    actor = getattr(command, "actor", None)
    if actor is None and _answers(rulebook, tool, command):
        return
    if actor is None or not _are_own(seat, table, actor):
        names = _own_names(seat, table) or msg("no-names-phrase")
        raise Refusal(msg("seat-acts-for-its-own", names=public(names)))


def check_question(rulebook: Rulebook, seat: Seat, table: Table, tool: str, command: Command) -> None:
    """Apart from `check_command`, because the retry of an answer comes when its question is gone."""
    question = table.open_action.question
    if question and _answers(rulebook, tool, command) and question.actor_id not in _own(seat, table):
        name = question.actor if question.actor_id in table.roster.open else msg("gm-phrase")
        raise Refusal(msg("question-not-this-seats", name=public(name)))


def _answers(rulebook: Rulebook, tool: str, command: Command) -> bool:
    is_a_deed = isinstance(command, Choose) and command.is_a_deed
    return tool in rulebook.tools and rulebook.tools[tool].answers and not is_a_deed


def _are_own(seat: Seat, table: Table, names: str) -> bool:
    meant = {character.id for character in table.several(names)}
    return bool(meant) and meant <= set(_own(seat, table))


def _own_names(seat: Seat, table: Table) -> list[str]:
    return [table.roster.names[key] for key in _own(seat, table)]


def _own(seat: Seat, table: Table) -> list[str]:
    return table.roster.played_with(seat.characters)
