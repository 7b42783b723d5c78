"""Reading an older call for a correction, which must not refuse it."""

from contextlib import suppress

from mcp_server.kernel import Character, Refusal, Table


def characters_named(table: Table, *names: object) -> list[Character]:
    """Passes over what is not given, and what names nobody."""
    found = []
    for name in names:
        with suppress(Refusal):
            found += table.several(name) if name and isinstance(name, str) else []
    return found
