"""The tags, conditions and damage words of a call to which no rule set in use gives a meaning."""

from collections.abc import Iterator

from mcp_server.dice import parse
from mcp_server.kernel import Item, Refusal, Table
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.commands import ConditionEntry, FieldValue, GearEntry, NewCharacter
from mcp_server.kernel.protocols import WordKind
from mcp_server.kernel.reads import within
from mcp_server.rules.common import bodily_harm
from mcp_server.rules.common.field_edits import FIELDS
from mcp_server.rules.common.fights import known_words
from mcp_server.rules.common.gear.tags import is_shield, traits
from mcp_server.rules.common.roll_names import roll_tag
from mcp_server.words import glossary


def unknown_words(table: Table, command: Command) -> list[tuple[str, str]]:
    """Each with the name of its argument."""
    return [
        (argument, word)
        for part in within(command)
        for argument, kind, words in _free_words(part)
        for word in filter(None, map(str.strip, ",".join(words).split(",")))
        if not (is_known(table, kind, word) or (kind == "character" and _was_taken_up(table, part, word)))
    ]


def _was_taken_up(table: Table, new: object, tag: str) -> bool:
    """A tag that did not stay on a new player's sheet became something else there, such as a spell."""
    key = (
        table.roster.ids.get(new.name) if isinstance(new, NewCharacter) and tag in (new.tags or ()) else None
    )
    return key is not None and key in table.roster.players and tag not in table.by_id(key).tags


def _free_words(part: object) -> Iterator[tuple[str, WordKind, list[str]]]:
    match part:
        case GearEntry(is_bare=True):
            return
        case GearEntry() | NewCharacter():
            yield "tags", "gear" if isinstance(part, GearEntry) else "character", part.tags or []
            yield "damage", "gear", _tags_of(part.damage)
        case ConditionEntry():
            yield "condition", "condition", [part.name]
        case FieldValue() if FIELDS.find(part.field) == "tags":
            yield "tags", "character", [part.value]
        case FieldValue() if FIELDS.find(part.field) == "damage":
            yield "damage", "gear", _tags_of(part.value)
        case Command():
            if isinstance(amount := vars(part).get("amount"), str):
                yield "amount", "damage", _tags_of(amount)


def _tags_of(dice: str | None) -> list[str]:
    return list(parse(dice).tags) if dice else []


def is_known(table: Table, kind: WordKind, word: str) -> bool:
    in_use = table.rules_in_use()
    if kind == "condition" and any(rules.conditions(table).find(word) for rules in in_use):
        return True
    if kind == "gear" and _is_a_gear_tag(table, word):
        return True
    if kind == "damage" and traits(bodily_harm.tags_for(table, [word])).ignores_armor:
        return True
    return known_words.knows(table, kind, word) or any(
        rules.book.knows(table, kind, word) for rules in in_use
    )


def _is_a_gear_tag(table: Table, tag: str) -> bool:
    read = traits([tag])
    if read.bonuses:
        try:
            return bool(roll_tag(table, read.bonuses[0][1]))
        except Refusal:
            return False
    is_listed = not read.flags.isdisjoint(glossary("gear_tag"))
    return bool(is_listed or read.numbers or read.kinds or is_shield(Item(name=tag)))
