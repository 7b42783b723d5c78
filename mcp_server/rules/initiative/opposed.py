"""An action's check that another figure resists."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from mcp_server.kit import Character, Check, Rolled, Table, msg
from mcp_server.rules.initiative import checks, names
from mcp_server.rules.initiative.checks import Effort


class Contest(NamedTuple):
    rolled: Rolled
    lead: int
    """The actor's degrees less the opponent's."""

    @property
    def outcome(self) -> str:
        return "success" if self.lead > 0 else "failure"


Judge = Callable[[int, int], str]
"""The verdict on the actor's degrees and the opponent's. A failed check has none."""


def by_lead(mine: int, theirs: int) -> str:
    return "success" if mine > theirs else "failure" if mine < theirs else "tie"


def resistance(table: Table, opponent: Character, value: str, blue: int = 0) -> Check:
    """It is no reaction: it takes no time, and a busy figure makes it too."""
    return checks.build(table, opponent, value, Effort(), [(-blue, "blue")], label=names.value(value))


def _spread(table: Table, check: Check) -> list[tuple[int, Fraction]]:
    """By degrees, of which there are few. Pairing every total of two handfuls of dice takes seconds."""
    odds = table.complete(check).odds(lambda rolled: str(checks.degrees(table, rolled)))
    return [(int(degrees), share) for degrees, share in odds.items()]


def give_odds(table: Table, check: Check, resisting: Check, judge: Judge = by_lead) -> None:
    assert check.actor and resisting.actor
    odds = dict.fromkeys(("success", "tie", "failure"), Fraction(0))
    for (mine, share), (theirs, their_share) in product(_spread(table, check), _spread(table, resisting)):
        odds[judge(mine, theirs)] += share * their_share
    table.give_odds(check, odds, sheets=[check.actor, resisting.actor], own=checks.own_odds(table, check))


def verdict(table: Table, rolled: Rolled, resisting: Check, judge: Judge = by_lead) -> str:
    return judge(checks.degrees(table, rolled), checks.degrees(table, table.check(resisting)))


def settle(table: Table, rolled: Rolled, resisting: Check | None) -> Contest:
    lead = checks.degrees(table, rolled)
    if resisting and resisting.actor:
        lead -= checks.degrees(table, table.check(resisting))
        if lead <= 0 and not rolled.failed:
            table.say(msg("ini-resists", name=resisting.actor))
    return Contest(rolled, lead)
