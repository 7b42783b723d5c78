"""A move that a call defines."""

import json

from mcp_server.kernel import Refusal
from mcp_server.kernel.pack import Pack
from mcp_server.parsing import load_json
from mcp_server.words import Fields, msg, public


def as_text(given: object) -> object:
    """Callers send the object itself as often as its JSON."""
    return (json.dumps(given, ensure_ascii=False) if given else None) if isinstance(given, dict) else given


def read_custom(text: str) -> Fields:
    """From JSON or TOML."""
    try:
        written: Fields = load_json(text) if text.startswith("{") else Pack.parse(text).data
        json.dumps(written)
    except (ValueError, TypeError) as error:
        raise Refusal(msg("moves-bad-json", text=public(text[:80]))) from error
    return written
