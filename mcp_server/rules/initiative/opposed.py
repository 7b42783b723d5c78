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
    label = "" if value in names.DEFENCES else names.value(value)  # A defence is the roll's name already.
    return checks.build(table, opponent, value, Effort(), [(-blue, "blue")], label=label)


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


def _tell_who_did_better(table: Table, rolled: Rolled, resisted: Rolled) -> None:
    """Two successes do not show who has won."""
    mine, theirs = checks.degrees(table, rolled), checks.degrees(table, resisted)
    winner = (rolled if mine > theirs else resisted).check.actor
    if winner and mine and theirs and mine != theirs:
        table.say(msg("ini-wins-by-degrees", name=winner))


def verdict(table: Table, rolled: Rolled, resisting: Check, judge: Judge = by_lead) -> str:
    resisted = checks.throw(table, resisting)
    if judge is by_lead:
        _tell_who_did_better(table, rolled, resisted)
    return judge(checks.degrees(table, rolled), checks.degrees(table, resisted))


def settle(table: Table, rolled: Rolled, resisting: Check | None) -> Contest:
    lead = checks.degrees(table, rolled)
    if resisting and resisting.actor:
        resisted = checks.throw(table, resisting)
        lead -= checks.degrees(table, resisted)
        _tell_who_did_better(table, rolled, resisted)
        if lead == 0 and not rolled.failed:
            table.say(msg("ini-resists", name=resisting.actor))
    return Contest(rolled, lead)
