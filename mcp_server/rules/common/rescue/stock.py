"""Who has which rescue dice, and what they can reach."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from mcp_server.caching import cached
from mcp_server.dice import Dice, parse
from mcp_server.kernel import Character, Table
from mcp_server.kernel.arguments import Options
from mcp_server.kernel.odds import percent
from mcp_server.kernel.open_action import Mark

SOURCE = "rescue"  # The name of their roll, of their bonus, and of the question that offers them.
ALLOWANCE = ((10, [10] * 6), (7, [8] * 5), (4, [6] * 4), (1, [4] * 3))  # From which level, which dice.
MOST_CHANCES_LISTED = 8


class Renewed(Mark):
    """A re-run would pay for later spending out of the old dice."""

    renewed: str


def in_play(table: Table) -> bool:
    switch = table.options(Options).rescue_dice
    return any(rules.rescue_dice for rules in table.rules_in_use()) if switch is None else switch


def are_offered(table: Table, rules: str | None = None) -> bool:
    """Under rules that lack them, only if the campaign asks for them. None means rules that have them."""
    switch = table.options(Options).rescue_dice
    if switch is None and rules is not None:
        return table.rule_sets[rules].rescue_dice is not None
    return in_play(table)


def renew(table: Table, character: Character) -> None:
    """Give the dice of a level that is reached for the first time; what was left lapses."""
    if character.is_pc and character.level > character.rescue_level:
        character.rescue_dice = list(next(dice for level, dice in ALLOWANCE if character.level >= level))
        character.rescue_level = character.level
        if could_be_boosted(table):
            table.mark(Renewed(renewed=character.id))
        else:
            table.settle()


def as_dice(sizes: Sequence[int]) -> Dice:
    return parse("+".join(f"{count}d{sides}" for sides, count in Counter(sizes).items()))


def chance(sizes: Sequence[int], needed: int) -> Fraction:
    return _chance(tuple(sizes), needed)


@cached()
def _chance(sizes: tuple[int, ...], needed: int) -> Fraction:
    return as_dice(sizes).distribution().chance(needed.__le__)


def within_reach(table: Table, actor: Character, needed: int | None, rules: str | None = None) -> bool:
    return needed is not None and sum(actor.rescue_dice) >= needed and are_offered(table, rules)


def percentages(sizes: Sequence[int], needed: int) -> list[float]:
    """With the first die, with the first two, and so on."""
    return list(_percentages(tuple(sizes), needed))


@cached()
def _percentages(sizes: tuple[int, ...], needed: int) -> list[float]:
    found: list[float] = []
    for count in range(1, len(sizes) + 1):
        found.append(percent(chance(sizes[:count], needed)))
        if found[-1] == 100 or (count >= MOST_CHANCES_LISTED and found[-1]):
            break
    return found


def chances(table: Table, actor: Character, needed: int, rules: str | None = None) -> list[float]:
    """By number of dice, smallest first. Empty if they are not offered."""
    return percentages(sorted(actor.rescue_dice), needed) if within_reach(table, actor, needed, rules) else []


def could_be_boosted(table: Table) -> bool:
    """Whether the step has made a roll for a player who has rescue dice, such as a new level's hit points."""
    rollers = {roll.actor_id for roll in table.report.rolls if roll.boostable}
    return any(key in rollers and table.by_id(key).rescue_dice for key in table.roster.players) and in_play(
        table
    )
