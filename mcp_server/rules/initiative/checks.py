"""The check: a d20 at or under a target number, with d6s for advantages, disadvantages and combat dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from mcp_server.caching import cached
from mcp_server.kit import (
    Character,
    Check,
    Dice,
    Joined,
    Phrase,
    Public,
    Refusal,
    Rolled,
    Table,
    msg,
    parse,
    public,
    secret,
)
from mcp_server.rules.initiative import hindrances, names, sheet
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.rulings import rulings

D20 = parse("1d20")
CRITICAL, FUMBLE = 1, 20
QUICKEST_BLOW = 3
MOST_PLAIN_DICE = 30
THROWING_ORDER = ("blue", "black", "yellow", "white", "orange", "red")
_NUMERALS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")

Edge = tuple[int, str]
"""Advantage dice, or disadvantage dice if negative, and the id of their cause."""


@dataclass(frozen=True)
class Effort:
    """The combat dice that a figure chose, and the white ones that it turns into other colours."""

    chosen: Mapping[str, int] = field(default_factory=dict)
    feint: Mapping[str, int] = field(default_factory=dict)

    def count(self, colour: str) -> int:
        return self.chosen.get(colour, 0) + self.feint.get(colour, 0)


@dataclass(frozen=True)
class Allowance:
    """What an action or reaction costs, and which combat dice it takes besides red ones."""

    what: Phrase
    delay: int
    colours: Sequence[str] = ("yellow",)
    is_blow: bool = False

    @property
    def floor(self) -> int:
        return min(self.delay, max(-(-self.delay // 2), QUICKEST_BLOW if self.is_blow else 1))

    @property
    def most_yellow(self) -> int:
        return self.delay - self.floor

    def hurried(self, effort: Effort) -> int:
        return self.delay - effort.count("yellow")

    def paid(self, effort: Effort, rolled: Rolled) -> int:
        """Haste pays off only on a success."""
        return self.delay if rolled.failed else self.hurried(effort)


def verify(table: Table, actor: Character, effort: Effort, allowance: Allowance) -> None:
    """Refuse combat dice that the action does not take, naming those that it does."""
    if not (effort.chosen or effort.feint):
        return
    most, most_yellow = public(rulings(table).most_combat_dice), actor.own(allowance.most_yellow)
    _verify_feint(actor, effort)
    wrong = [c for c in THROWING_ORDER if effort.count(c) and c not in (*allowance.colours, "red")]
    if wrong:
        problem = msg("ini-wrong-colour", colour=names.colour(wrong[0]), what=public(allowance.what))
    elif effort.count("yellow") > allowance.most_yellow:
        delay, floor = actor.own(allowance.delay), actor.own(allowance.floor)
        problem = msg("ini-too-much-haste", most=most_yellow, delay=delay, floor=floor)
    elif sum(effort.chosen.values()) > rulings(table).most_combat_dice:
        problem = msg("ini-too-many-dice")
    else:
        return
    haste = msg("ini-colour-up-to-phrase", colour=names.colour("yellow"), most=most_yellow)
    colours = [haste if c == "yellow" else names.colour(c) for c in (*allowance.colours, "red")]
    raise Refusal(Joined([problem, msg("ini-allowed-dice", colours=colours, most=most)], " "))


def _verify_feint(actor: Character, effort: Effort) -> None:
    if effort.feint.keys() & {"white", "orange", "red"}:
        raise Refusal(msg("ini-feint-cannot-pay"))
    if effort.feint.get("advantage") and effort.chosen.keys() & {"white", "orange"}:
        raise Refusal(msg("ini-feint-cannot-ease"))
    if sum(effort.feint.values()) > (held := actor.block(Figure).white):
        raise Refusal(msg("ini-too-few-white-dice", name=actor, count=actor.own(held)))


def owed(actor: Character, *, reacting: bool = False) -> Edge:
    figure = actor.block(Figure)
    return -(figure.haste_owed + (0 if reacting else figure.feinted)), "red"


def numeral(dice: int) -> str:
    tens, ones = divmod(abs(dice), 10)
    return ("+" if dice > 0 else "−") + (str(abs(dice)) if tens > 3 else "X" * tens + _NUMERALS[ones])


@cached()
def _d6s(against: int, helping: int) -> Dice:
    return parse((f"{against}d6" if against else "0") + (f"-{helping}d6" if helping else ""))


def build(
    table: Table,
    actor: Character,
    value: str,
    effort: Effort,
    edges: Sequence[Edge],
    *,
    label: Phrase = "",
    tags: Sequence[str] = (),
    target: Character | None = None,
    main: bool = False,
) -> Check:
    """A check on one of the sheet's values. Taking the d6s off the target equals adding them to the d20."""
    edges = [*edges, *hindrances.edges(table, actor, value), (effort.feint.get("advantage", 0), "feint")]
    plain = max(-MOST_PLAIN_DICE, min(MOST_PLAIN_DICE, sum(dice for dice, _ in edges)))
    against = [c for c in THROWING_ORDER for _ in range(effort.chosen.get(c, 0))] + ["red"] * -plain
    notes: list[Phrase | Public] = [
        *(
            Joined([str(effort.chosen[c]), names.colour(c)], " ")
            for c in THROWING_ORDER
            if c in effort.chosen
        ),
        *(actor.own(Joined([numeral(dice), names.cause(cause)], " ")) for dice, cause in edges if dice),
    ]
    return Check(
        actor,
        value if value in ("attack", *names.DEFENCES) else "check",
        D20,
        bands=[("success", sheet.value(table, actor, value))],
        under=True,
        extra=_d6s(len(against), max(0, plain)),
        naturals={CRITICAL: "success", FUMBLE: "failure"},
        tags=(value, *tags, *hindrances.check_tags(actor, value)),
        bonuses=hindrances.bonuses(table, actor, value),
        target=target,
        label=Joined([label, *notes]) if notes else label,
        colours=against + ["advantage"] * plain,
        main=main,
    )


def throw(table: Table, check: Check) -> Rolled:
    """Says so when the natural face decides against the total."""
    rolled = table.check(check)
    if rolled.natural in check.naturals and check.actor and rolled.failed == (rolled.margin() >= 0):
        why = msg("ini-natural-20") if rolled.failed else msg("ini-natural-1")
        table.say(why if check.actor.is_open else secret(why))
    return rolled


def roll(table: Table, check: Check, effort: Effort, *, reacting: bool = False) -> Rolled:
    """Roll a check that includes the red dice `owed`, and settle that debt. Failed haste makes a new one."""
    assert check.actor is not None
    rolled, figure = throw(table, check), check.actor.block(Figure)
    figure.haste_owed = effort.chosen.get("yellow", 0) if rolled.failed else 0
    if not reacting:
        figure.feinted = 0
    return rolled


def degrees(table: Table, rolled: Rolled) -> int:
    return 0 if rolled.failed else 1 + max(0, rolled.margin()) // rulings(table).points_per_degree


def faces_of(rolled: Rolled, colour: str) -> int:
    return sum(face for face, c in zip(rolled.extra_faces, rolled.check.colours, strict=True) if c == colour)


def needed(table: Table, check: Check) -> int:
    """The target number, with the actor's standing modifiers."""
    return check.bands[0][1] + sum(bonus.value for bonus in table.complete(check).bonuses)


def chance(table: Table, check: Check) -> Fraction:
    return _chance(needed(table, check), check.extra)


def chance_with(needed: int, against: int, helping: int = 0) -> float:
    """Of a check on this number with so many d6s against it and for it."""
    return float(_chance(needed, _d6s(against, helping)))


def own_odds(table: Table, check: Check) -> dict[str, Fraction]:
    """What a player may know of a check that an opponent goes on to resist."""
    success = chance(table, check)
    return {"success": success, "failure": 1 - success}


@cached()
def _chance(needed: int, extra: Dice) -> Fraction:
    naturals = {CRITICAL: "success", FUMBLE: "failure"}
    check = Check(None, "", D20, bands=[("success", needed)], under=True, extra=extra, naturals=naturals)
    return check.odds()["success"]
