"""`more`: the text that carries what the compact list leaves out, for clients that enforce the schema."""

import re
from collections.abc import Mapping
from typing import Any

from mcp_server.kernel import Refusal
from mcp_server.kernel.forgiving import LONGEST_TEXT, NEUTRAL, is_blank
from mcp_server.kernel.listed_fields import MORE
from mcp_server.parsing import MOST_DEPTH, is_too_deep, load_json
from mcp_server.words import Fields, msg, public

_NOTHING = ("none", "keine", "false", "0", "[]", NEUTRAL)
_FENCE = re.compile(r"^```(?:json)?|```$")


def with_more(arguments: Mapping[str, Any]) -> Fields:
    given = {key: value for key, value in arguments.items() if key != MORE}
    for key, value in _read(arguments[MORE]).items():
        if given.get(key) not in (None, "", [], value) and not is_blank(value):
            raise Refusal(msg("argument-twice", name=public(key[:80])))
        given[key] = given.get(key) if is_blank(value) else value
    return given


def _read(written: object) -> Fields:
    if is_blank(written) or not written or str(written).strip().lower() in _NOTHING:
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
