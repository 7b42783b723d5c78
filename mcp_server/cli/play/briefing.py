"""What the model reads before the conversation: its task, the game so far, and the tools."""

import json
from collections.abc import Iterator, Sequence

from mcp_server.cli.play.reply import Message
from mcp_server.cli.play.suggestions import Suggestion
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
PERHAPS = "(If this needs a call, perhaps {calls})"
AN_ANSWER = '(If this is the answer, first call the tool: {{"name": "{tool}", "arguments": {{{arguments}}}}})'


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


def with_suggestions(messages: Sequence[Message], suggestions: Sequence[Suggestion]) -> list[Message]:
    """After the player's latest words. The history does not keep them."""
    shown = list(messages)
    at = max((at for at, message in enumerate(shown) if message["role"] == "user"), default=None)
    if suggestions and at is not None:
        shown[at] = shown[at] | {"content": f"{shown[at]['content']}\n\n{_worded(suggestions)}"}
    return shown


def _worded(suggestions: Sequence[Suggestion]) -> str:
    """A small model copies whatever looks like a whole call, so only an answer is given as one."""
    if (first := suggestions[0]).is_an_answer:
        return AN_ANSWER.format(tool=first.tool, arguments=first.arguments)
    return PERHAPS.format(calls=" Or ".join(f"{each.tool} with {each.arguments}." for each in suggestions))


def _examples(rulebook: Rulebook, rules: Sequence[str]) -> Iterator[str]:
    """Those of the games' own tools come last, where they weigh most."""
    names = [name for name in rulebook.tool_names.ids if rulebook.owners.get(name) in (None, *rules)]
    has_turns = any(rulebook.rule_sets[key].has_turns for key in rules)
    for name in sorted(names, key=lambda name: name in rulebook.owners):
        models = [rulebook.command_model(name, key) for key in rules]
        bases = [base for model in models for base in reversed(model.__mro__)]
        examples = {said: call for base in bases for said, call in vars(base).get("examples", {}).items()}
        for said, arguments in examples.items():
            if not has_turns and any(key in arguments for key in models[0].for_turns):
                continue
            call = {"name": name, "arguments": arguments}
            if models[0].is_rare:
                more = next(iter(arguments.values())) if len(arguments) == 1 else json.dumps(arguments)
                call = {"name": OTHER_TOOL, "arguments": {"tool": name, "more": more}}
            yield f"{said}\n{json.dumps(call)}"
