"""The corrections by which the shared tools take the caller's words as they are plainly meant."""

import json
import re

from mcp_server.kernel import Table
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.commands import NewCharacter, UpdateCharacter
from mcp_server.kernel.corrections import Correction
from mcp_server.rules.common.adding import AddCharacters, group_of, home_of, numbered_opponent, one_by_one
from mcp_server.rules.common.counted_names import split_count
from mcp_server.rules.common.goods import coins_named

_DIGIT_DICE = re.compile(r"(?<![a-z])[dw] ?666?(?!\d)", re.IGNORECASE)


def _adds_otherwise(table: Table, tool: str, command: Command) -> bool:
    if isinstance(command, UpdateCharacter):
        return any(coins_named(entry) for entry in command.add_gear)
    return isinstance(command, AddCharacters) and any(_is_read_anew(table, new) for new in command.characters)


def _is_read_anew(table: Table, new: NewCharacter) -> bool:
    group = group_of(table, new)
    if len(one_by_one(table, new)) > 1:
        return True
    if group.count is not None and (group.dice or split_count(new.name, digits=None)[0] is None):
        return True
    if group.count is None and numbered_opponent(table, new):
        return True
    # In release 1.0, coins asked for a sheet of the rule set with a purse: the first of those built in.
    return bool(new.coins) and home_of(table, new, new.template or group.name)[0].id != next(
        iter(table.rule_sets)
    )


def _has_digit_dice(table: Table, tool: str, command: Command) -> bool:
    """In the call, or for one that rolls by the rules, in a sheet's damage or in the table's own content."""
    given = {key: value for key, value in command.given().items() if key not in ("reason", "ruling", "text")}
    written: list[str | None] = [json.dumps(given)]
    if tool not in ("roll_dice", "note", "open_campaign", "undo"):
        for each in table.everyone():
            written += [each.damage, *(item.damage for item in each.gear)]
        written += [table.drafts.text(f"{rules}:content") for rules in table.settings.rules]
    return any(_DIGIT_DICE.search(text) for text in written if text)


CORRECTIONS = (
    Correction("sheets_as_meant", 2, _adds_otherwise),
    Correction("digit_dice", 2, _has_digit_dice),
)
