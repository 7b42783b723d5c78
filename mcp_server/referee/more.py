"""`more` and `other_tool`, which carry what the compact list leaves out past clients that enforce it."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from mcp_server.kernel import Refusal
from mcp_server.kernel.forgiving import LONGEST_TEXT, NEUTRAL, is_blank
from mcp_server.kernel.listed_fields import MORE, fields_of
from mcp_server.parsing import MOST_DEPTH, is_too_deep, load_json
from mcp_server.referee.rulebook import Rulebook
from mcp_server.words import Fields, msg, public

OTHER_TOOL = "other_tool"

_NOTHING = ("none", "keine", "false", "0", "[]", NEUTRAL)
_FENCE = re.compile(r"^```(?:json)?|```$")


def call_meant(rulebook: Rulebook, tool: str, arguments: Mapping[str, Any]) -> tuple[str, Fields]:
    if tool != OTHER_TOOL:
        return tool, dict(arguments)
    meant = arguments.get("tool")
    if not isinstance(meant, str) or is_blank(meant):
        raise Refusal(msg("argument-required", name=public("tool")))
    # Clients may ask the user before that tool, since it can end a campaign.
    if rulebook.tool_names.matches(meant) == ["open_campaign"]:
        raise Refusal(msg("call-it-directly", tool=public("open_campaign")))
    return meant, {key: value for key, value in arguments.items() if key != "tool"}


def with_more(model: type[BaseModel], arguments: Mapping[str, Any]) -> Fields:
    given, written = {key: value for key, value in arguments.items() if key != MORE}, arguments[MORE]
    required = [key for key, field in fields_of(model).items() if field.info.is_required()]
    is_a_bare_value = isinstance(written, str) and not re.search(r'[{"]', written) and not _is_empty(written)
    if is_a_bare_value and len(required) == 1 and given.keys() <= {"campaign"}:
        return given | {required[0]: written}
    for key, value in _read(written).items():
        if given.get(key) not in (None, "", [], value) and not is_blank(value):
            raise Refusal(msg("argument-twice", name=public(key[:80])))
        given[key] = given.get(key) if is_blank(value) else value
    return given


def _is_empty(written: object) -> bool:
    return is_blank(written) or not written or str(written).strip().lower() in _NOTHING


def _read(written: object) -> Fields:
    if _is_empty(written):
        return {}
    if isinstance(written, str):
        if len(written) > 2 * LONGEST_TEXT:
            raise Refusal(msg("argument-too-long", name=public(MORE), limit=public(2 * LONGEST_TEXT)))
        text = _FENCE.sub("", written.strip()).strip()
        try:
            written = load_json(text if text.startswith("{") else f"{{{text}}}")
        except ValueError as error:
            raise Refusal(msg("more-is-no-object", text=public(text[:80]))) from error
    if not isinstance(written, dict):
        raise Refusal(msg("more-is-no-object", text=public(str(written)[:80])))
    if is_too_deep(written):
        raise Refusal(msg("arguments-too-deep", limit=public(MOST_DEPTH)))
    return written
