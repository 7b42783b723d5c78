"""The tables that a campaign keeps, and rolling on one with the dice and further tables in its rows."""

import re
from collections.abc import Sequence

from pydantic import Field

from mcp_server.dice import NotationError, parse
from mcp_server.kernel import Check, Refusal, Stored, Table, Vocabulary, fold
from mcp_server.kernel.pack import Pack
from mcp_server.story.table_rows import RandomTable, read_table
from mcp_server.words import msg, public

ROLL = "table"
MOST_TABLES = 200
MOST_ROLLS = 40
DEEPEST = 6
LONGEST_NAME = 80

_WITHIN_A_ROW = re.compile(
    r"\[\[?(?P<table>[^\[\]]{1,80})\]\]?(?!\()|\{(?P<braced>[^{}]{1,80})\}"
    r"|\b(?P<dice>\d{0,3}[dwW]\d{1,4}(?:[-+]\d{1,4}(?![dwW\d]))?(?: ?[x×*] ?\d{1,4}\b)?)\b"
)


class TableNames(Stored):
    names: list[str] = Field(default_factory=list)


def own_names(table: Table) -> Vocabulary:
    return Vocabulary("table", dict.fromkeys(table.entity("tables", TableNames).names, ()))


def own_table(table: Table, name: str) -> RandomTable:
    return table.entity(f"table:{fold(name)}", RandomTable)


def keep(table: Table, name: str, rows: Sequence[str]) -> RandomTable:
    """In place of any that is called so."""
    shelf, made = table.entity("tables", TableNames), read_table(name, rows)
    for row in made.rows:
        for part in _WITHIN_A_ROW.finditer(row.text):
            if part["dice"]:
                parse(part["dice"])
    shelf.names = [*(each for each in shelf.names if fold(each) != fold(name)), name]
    if len(shelf.names) > MOST_TABLES:
        raise Refusal(msg("too-many-tables", limit=public(MOST_TABLES)))
    table.drafts.put(f"table:{fold(name)}", made)
    return made


def load_tables(table: Table, pack: Pack, section: dict[str, object]) -> None:
    """`[tables]` of a pack: by name, the rows as one text or as a list."""
    for name, given in section.items():
        rows = given["rows"] if isinstance(given, dict) and given.keys() == {"rows"} else given
        rows = [rows] if isinstance(rows, str) else rows
        try:
            if (
                not (isinstance(rows, list) and all(isinstance(row, str) for row in rows))
                or len(name) > LONGEST_NAME
            ):
                raise Refusal(msg("table-in-a-pack"))
            keep(table, " ".join(name.split()), rows)
        except (Refusal, NotationError) as error:
            raise pack.refusal(("tables", name), error.reason) from error


def _referred_to(names: Vocabulary, part: re.Match[str]) -> str | None:
    return None if part["dice"] else names.find(part["table"] or part["braced"])


def _dice_in(part: re.Match[str]) -> str | None:
    """Also in brackets, as other tools write them."""
    inner = _WITHIN_A_ROW.fullmatch((part["table"] or part["braced"] or "").strip())
    return part["dice"] or (inner["dice"] if inner else None)


def check_can_be_rolled(table: Table, name: str) -> list[str]:
    """Refuses before any die what some row would run into. Gives what is in brackets and is no table."""
    names, most_rolls, unknown = own_names(table), dict[str, int](), dict[str, None]()

    def rolls_for(path: tuple[str, ...]) -> int:
        if path[-1] in path[:-1] or len(path) > DEEPEST:
            raise Refusal(msg("table-too-deep", limit=public(DEEPEST), path=public(" → ".join(path))))
        if path[-1] not in most_rolls:
            rows = own_table(table, path[-1]).rows
            most_rolls[path[-1]] = 1 + max(
                sum(cost(path, part) for part in _WITHIN_A_ROW.finditer(row.text)) for row in rows
            )
        return most_rolls[path[-1]]

    def cost(path: tuple[str, ...], part: re.Match[str]) -> int:
        if inner := _referred_to(names, part):
            return rolls_for((*path, inner))
        if dice := _dice_in(part):
            parse(dice)
            return 1
        unknown[part[0]] = None
        return 0

    if rolls_for((name,)) > MOST_ROLLS:
        raise Refusal(msg("table-too-many-rolls", limit=public(MOST_ROLLS)))
    return list(unknown)


def roll_on(table: Table, name: str, *, main: bool = False) -> str:
    own, names = own_table(table, name), own_names(table)
    check = Check(None, ROLL, own.dice, label=own.name, general=False, boostable=False, main=main)

    def filled_in(part: re.Match[str]) -> str:
        if inner := _referred_to(names, part):
            return roll_on(table, inner)
        dice = _dice_in(part)
        return str(table.roll(None, ROLL, dice, boostable=False)) if dice else part[0]

    return _WITHIN_A_ROW.sub(filled_in, own.row_at(table.check(check).total).text)
