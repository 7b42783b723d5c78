"""Everyday words for deeds and things. Each game says which of its own deeds a verb is."""

from mcp_server.kernel import Table, Vocabulary

VERBS = Vocabulary.of("everyday", "option")


def stems(written: str) -> list[str]:
    """As written, and without what may be an English verb's ending."""
    return list(dict.fromkeys([written, written.removesuffix("s"), written.removesuffix("es")]))


def verb_of(written: str) -> str | None:
    return next(filter(None, map(VERBS.find, stems(written))), None)


def is_a_thing(table: Table, target: str | None) -> bool:
    """Neither a character, nor a slip of the pen for one."""
    names = table.roster.vocabulary
    parts = [target, *target.replace(",", " ").split()] if target else []
    return bool(parts) and not any(names.find(part) or names.suggested(part) for part in parts)
