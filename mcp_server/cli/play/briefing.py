"""What the model reads before the conversation: its task, the game so far, and the tools."""

import json
from collections.abc import Iterator, Sequence

from mcp_server.referee.more import OTHER_TOOL
from mcp_server.referee.rulebook import Rulebook
from mcp_server.tools.dispatcher import Dispatcher
from mcp_server.tools.instructions import instructions
from mcp_server.tools.listing import without_arguments
from mcp_server.words import Fields

IN_SHORT = """\
When the player says what happens, first call the one tool that fits, with only the arguments that it needs. \
Then tell what it returned. Never invent dice or results. The player answers their own pending questions, \
and decides about rescue dice that a result offers."""


def tools(dispatcher: Dispatcher) -> list[Fields]:
    """`seen` guards against a call that is sent twice, which `play` never does."""
    withheld = ["seen"] * dispatcher.setup.is_compact
    return [without_arguments(tool, withheld) for tool in dispatcher.tools()]


def text(dispatcher: Dispatcher, rules: Sequence[str], role: str, recap: str) -> str:
    rulebook = dispatcher.referee.shelf.offering(rules)
    guides = [rulebook.rule_sets[name].guide for name in rules]
    if not dispatcher.setup.is_compact:
        return "\n\n".join([role, instructions(dispatcher.setup), *guides, recap])
    examples = "\n".join(["Examples from another game:", *_examples(rulebook, rules)])
    return "\n\n".join([role, IN_SHORT, *guides, recap, examples])


def _examples(rulebook: Rulebook, rules: Sequence[str]) -> Iterator[str]:
    """Those of the games' own tools come last, where they weigh most."""
    names = [name for name in rulebook.tool_names.ids if rulebook.owners.get(name) in (None, *rules)]
    for name in sorted(names, key=lambda name: name in rulebook.owners):
        models = [rulebook.command_model(name, key) for key in rules]
        bases = [base for model in models for base in reversed(model.__mro__)]
        examples = {said: call for base in bases for said, call in vars(base).get("examples", {}).items()}
        for said, arguments in examples.items():
            call = {"name": name, "arguments": arguments}
            if models[0].is_rare:
                more = next(iter(arguments.values())) if len(arguments) == 1 else json.dumps(arguments)
                call = {"name": OTHER_TOOL, "arguments": {"tool": name, "more": more}}
            yield f"{said}\n{json.dumps(call)}"
