"""Resources and completions. Each resource is a read-only tool call under an address."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

import mcp_types as types
from mcp.shared.exceptions import MCPError

from mcp_server.tools import app

if TYPE_CHECKING:
    from mcp_server.referee import Response

Call = Callable[[str, Mapping[str, Any]], "Response | str"]

MOST_COMPLETIONS = 100
RESOURCE_NOT_FOUND = -32002
LAST_WITH_ITS_OWN_CODE = "2025-11-25"
"""Later revisions of MCP count a resource that is not found among invalid parameters."""

# Address, description, tool, fixed arguments.
_TEMPLATES: dict[str, tuple[str, str, str, dict[str, str]]] = {
    "recap": ("rulekeeper://campaign/{campaign}", "Where the game stands", "get_state", {}),
    "log": ("rulekeeper://campaign/{campaign}/log", "The latest entries", "get_state", {"show": "log"}),
    "facts": (
        "rulekeeper://campaign/{campaign}/facts",
        "Facts and house rules",
        "get_state",
        {"show": "facts"},
    ),
    "sheet": ("rulekeeper://campaign/{campaign}/sheet/{name}", "A character's sheet", "get_state", {}),
    "rule": (
        "rulekeeper://campaign/{campaign}/rule/{query}",
        "A move, rule, opponent or item",
        "look_up",
        {},
    ),
}


def template_list() -> list[types.ResourceTemplate]:
    return [
        types.ResourceTemplate(
            name=name, uri_template=address, description=description, mime_type="text/plain"
        )
        for name, (address, description, _, _) in _TEMPLATES.items()
    ]


def _data(call: Call, tool: str, **arguments: Any) -> dict[str, Any]:
    answer = call(tool, arguments)
    return {} if isinstance(answer, str) else answer.data


def _campaigns(call: Call) -> list[str]:
    return [campaign["name"] for campaign in _data(call, "open_campaign").get("campaigns", ())]


def resource_list(call: Call) -> list[types.Resource]:
    return [
        types.Resource(
            name=f"{campaign}: {name}",
            uri=address.format(campaign=quote(campaign, safe="")),
            description=description,
            mime_type="text/plain",
        )
        for campaign in _campaigns(call)
        for name, (address, description, _, _) in _TEMPLATES.items()
        if address.count("{") == 1
    ]


def read(call: Call, uri: str, revision: str) -> types.ReadResourceResult:
    not_found = RESOURCE_NOT_FOUND if revision <= LAST_WITH_ITS_OWN_CODE else types.INVALID_PARAMS
    if uri == app.URI:
        return app.read()
    for address, _, tool, fixed in _TEMPLATES.values():
        if named := re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", address), uri):
            answer = call(tool, {key: unquote(value) for key, value in named.groupdict().items()} | fixed)
            if isinstance(answer, str):
                raise MCPError(not_found, answer)
            content = types.TextResourceContents(uri=uri, mime_type="text/plain", text=answer.text)
            return types.ReadResourceResult(contents=[content])
    addresses = ", ".join(address for address, _, _, _ in _TEMPLATES.values())
    raise MCPError(not_found, f"Unknown resource. Addresses look like: {addresses}.")


def complete(call: Call, argument: str, typed: str, context: Mapping[str, str]) -> types.CompleteResult:
    campaign = context.get("campaign")
    if argument == "campaign":
        values = _campaigns(call)
    elif argument == "language":
        values = ["en", "de"]
    elif argument == "name":
        views = (_data(call, "get_state", campaign=campaign, show=show) for show in ("recap", "scene"))
        values = [sheet["name"] for view in views for sheet in view.get("characters", ())]
    elif argument == "query":
        topics = _data(call, "look_up", campaign=campaign, query=typed)
        values = [*(topic["name"] for topic in topics.get("found", ())), *topics.get("also", ())]
    else:
        values = []
    fitting = [value for value in dict.fromkeys(values) if typed.casefold() in value.casefold()]
    completion = types.Completion(values=fitting[:MOST_COMPLETIONS], total=len(fitting))
    return types.CompleteResult(completion=completion)
