"""Harm that no armor keeps off, such as hunger, poison or a forced march."""

from collections.abc import Sequence

from mcp_server.kernel import Table
from mcp_server.kernel.names import words
from mcp_server.rules.common.fights import options
from mcp_server.words import glossary

SHORTEST_IN_A_COMPOUND = 6


def is_named_in(table: Table, text: str) -> bool:
    said = "_".join(("", *words(text), ""))
    if table.settings.language == "de" and "_gift" in said:  # In English that is a present.
        return True
    names = ("_".join(words(name)) for each in glossary("bodily_harm").values() for name in each)
    # German joins its words: "Erschöpfungsschaden".
    return any(
        f"_{name}_" in said or (len(name) >= SHORTEST_IN_A_COMPOUND and f"_{name}s" in said) for name in names
    )


def tags_for(table: Table, tags: Sequence[str], *causes: str | None) -> tuple[str, ...]:
    """The damage's tags, which ignore armor if they or its causes name such harm."""
    is_bodily = any(is_named_in(table, text) for text in (*tags, *causes) if text)
    return (*tags, "ignores armor") if is_bodily and options.is_on(table, "common_sense") else tuple(tags)
