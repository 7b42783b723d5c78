"""Reading an older call for a correction, which must not refuse it."""

from contextlib import suppress

from mcp_server.kernel import Character, Refusal, Table
from mcp_server.kernel.arguments import Command
from mcp_server.words import Fields


def characters_named(table: Table, *names: object) -> list[Character]:
    """Passes over what is not given, and what names nobody."""
    found = []
    for name in names:
        with suppress(Refusal):
            found += table.several(name) if name and isinstance(name, str) else []
    return found


def continued_call(table: Table, tool: str, command: Command) -> tuple[str, Fields]:
    """The call itself, or the one whose action it goes on with."""
    if tool in ("choose", "spend_rescue_dice") and table.open_action.steps:
        return table.open_action.steps[0].tool, table.open_action.steps[0].arguments
    return tool, command.given()
