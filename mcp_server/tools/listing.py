"""The tool list, read from a generated file so that starting the server imports no rule."""

import json
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import Any

from mcp_server.caching import MEGABYTE, cached

CATALOG = Path(__file__).with_name("catalog.json")
FULL, COMPACT = "full", "compact"
ONLY_FOR = "x-rules"
COMPACT_FORM = "x-compact"
ADDITIONS = "x-additions"
"""What some rule sets add to a description."""
NOT_WHEN_STRICT = ("seed", "ruling", "table_dice", "faces")

_OF_THE_GAMES = "*"
# A small model leans to the first tools, so those that seldom do what a player asks come last.
_ORDER = (
    "apply_damage",
    _OF_THE_GAMES,
    "advance",
    "note",
    "choose",
    "set_scene",
    "update_character",
    "add_characters",
    "spend_rescue_dice",
    "undo",
    "other_tool",
    "tick_clock",
    "get_state",
    "look_up",
    "open_campaign",
)


@cache
def _catalog() -> Any:
    return json.loads(CATALOG.read_text(encoding="utf-8"))


@cached(32 * MEGABYTE, result_bytes=lambda _: MEGABYTE)
def _catalog_for(rules: frozenset[str]) -> Any:
    """Beyond the default rules, it is made from the models."""
    if rules.issubset(all_rules()):
        return _catalog()
    from mcp_server.referee.shelf import INSTALLED
    from mcp_server.tools.generate import catalog_of

    return catalog_of(INSTALLED.offering(rules))


def all_rules() -> tuple[str, ...]:
    return tuple(_catalog()["rules"])


@cache
def tools_without_a_card() -> frozenset[str]:
    """Any other may be a plug-in's."""
    return frozenset(tool["name"] for tool in _catalog()["tools"] if "ui" not in tool.get("_meta", ()))


def _is_needed(part: Any, rules: Collection[str]) -> bool:
    return not isinstance(part, dict) or ONLY_FOR not in part or any(name in rules for name in part[ONLY_FOR])


def trimmed(part: Any, rules: Collection[str]) -> Any:
    """Without the tools and arguments that only other rule sets use."""
    if isinstance(part, list):
        return [trimmed(inner, rules) for inner in part if _is_needed(inner, rules)]
    if isinstance(part, dict):
        return {
            k: trimmed(inner, rules)
            for k, inner in part.items()
            if k != ONLY_FOR and _is_needed(inner, rules)
        }
    return part


def without_arguments(part: Any, names: Collection[str]) -> Any:
    """A tool that does not offer these arguments, at any depth."""
    if not isinstance(part, dict):
        return part
    return {key: without_arguments(inner, names) for key, inner in part.items() if key not in names}


def tool_list(
    rules: Collection[str], *, compact: bool = False, offers: Callable[[str], bool] = lambda name: True
) -> list[dict[str, Any]]:
    tools = [tool for tool in trimmed(_catalog_for(frozenset(rules))["tools"], rules) if offers(tool["name"])]
    forms = [(tool, tool.pop(COMPACT_FORM)) for tool in tools]
    if not compact:
        return tools
    rare = [tool | form for tool, form in forms if "inputSchema" not in form]
    common = [tool | _with_additions(form) for tool, form in forms if "inputSchema" in form]
    return sorted([*common, _other_tool(rare)] if common else [], key=_place)


def _place(tool: dict[str, Any]) -> int:
    return _ORDER.index(tool["name"] if tool["name"] in _ORDER else _OF_THE_GAMES)


def _with_additions(form: dict[str, Any]) -> dict[str, Any]:
    for part, joint in [(form, " "), *((each, ", ") for each in form["inputSchema"]["properties"].values())]:
        if additions := [addition["text"] for addition in part.pop(ADDITIONS, ())]:
            part["description"] = joint.join(filter(None, [part.get("description"), *additions]))
    return form


def _other_tool(rare: list[dict[str, Any]]) -> dict[str, Any]:
    named = "; ".join([*(f"{tool['name']} for {tool['description']}" for tool in rare), "or any tool"])
    properties = {
        "tool": {"type": "string", "description": named},
        "more": {"type": "string", "description": "All its arguments, as JSON"},
        "campaign": {"type": "string"},
    }
    return {
        "name": "other_tool",
        "description": "Ask the oracle, roll bare dice, or call any tool with arguments that it does not "
        "list, such as odds_only.",
        "inputSchema": {"type": "object", "properties": properties, "required": ["tool", "more"]},
        "outputSchema": _catalog()["tools"][0]["outputSchema"],
        "annotations": {"destructiveHint": False, "openWorldHint": False},
    }


def compact_size(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())


def seen_by_the_model(tool: dict[str, Any]) -> dict[str, Any]:
    return {key: tool[key] for key in ("name", "description", "inputSchema")}
