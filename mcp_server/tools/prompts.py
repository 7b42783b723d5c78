"""The prompts. Some clients show none, so nothing here is needed to call a tool right."""

from collections.abc import Mapping

import mcp_types as types
from mcp.shared.exceptions import MCPError

from mcp_server.tools.dispatcher import Setup
from mcp_server.tools.instructions import instructions

_CAMPAIGN = types.PromptArgument(name="campaign", description="The campaign's name")
_START_ARGUMENTS = [
    types.PromptArgument(name="premise", description="What the story is about"),
    types.PromptArgument(name="language", description="en or de"),
]


def prompt_list(setup: Setup) -> list[types.Prompt]:
    named = [] if setup.campaign else [_CAMPAIGN]
    starts = [
        types.Prompt(
            name=f"play_{name}",
            description=f"Start and run a game under the {name} rules",
            arguments=[*named, *_START_ARGUMENTS],
        )
        for name in setup.rules
    ]
    return [
        *starts,
        types.Prompt(name="resume", description="Carry on with a saved game", arguments=named),
    ]


def prompt(name: str, arguments: Mapping[str, str], setup: Setup) -> types.GetPromptResult:
    from mcp_server.referee.shelf import INSTALLED

    rules = setup.rules
    rule_sets = INSTALLED.offering(rules).rule_sets
    campaign = f'the campaign "{arguments["campaign"]}"' if arguments.get("campaign") else None
    chosen = name.removeprefix("play_")
    if name == "resume":
        unnamed = "Call get_state." if setup.campaign else "Call open_campaign and ask me which game."
        steps = [
            f"Call open_campaign for {campaign}." if campaign else unnamed,
            "Sum up its recap in a few sentences, then carry on from the open question or whoever is up.",
            *(rule_sets[each].guide for each in rules),
        ]
    elif name.startswith("play_") and chosen in rules:
        language = arguments.get("language") or "the one in which I write (en or de)"
        unnamed = "this campaign" if setup.campaign else "a new campaign"
        steps = [
            f'Call open_campaign for {campaign or unnamed}, with rules ["{chosen}"] and language {language}.',
            f"The premise: {arguments['premise']}"
            if arguments.get("premise")
            else "Offer me three premises.",
            "Ask who I play, add the characters, and open with a scene that calls for a decision.",
            rule_sets[chosen].guide,
        ]
    else:
        known = ", ".join(listed.name for listed in prompt_list(setup))
        raise MCPError(types.INVALID_PARAMS, f"Unknown prompt {name!r}. Known: {known}.")
    text = "\n\n".join(["Be my game master.", instructions(setup), *steps])
    return types.GetPromptResult(
        messages=[types.PromptMessage(role="user", content=types.TextContent(text=text))]
    )
