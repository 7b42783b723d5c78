"""What an entry does, in the words in which a pack says it."""

from mcp_server.kit import Content
from mcp_server.rules.pbta.format import OF_THE_WEAPON


def flat(value: object) -> str:
    if isinstance(value, dict):
        return "(" + ", ".join(f"{key} {flat(each)}" for key, each in value.items()) + ")"
    if isinstance(value, list):
        return " | ".join(map(flat, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def keys_of(entry: Content) -> str:
    """What it does, in a pack's words."""
    written = entry.model_dump(mode="json", exclude_unset=True, exclude={"name", "text"})
    weapon = {key: True for key in ("deal", "harm") if written.get(key) == OF_THE_WEAPON}
    return flat(written | weapon) if written else ""
