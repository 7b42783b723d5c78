"""A check as its caller meets it: a request to throw by hand, its odds, or the roll that it became."""

from mcp_server.kernel.check import Check, Rolled
from mcp_server.kernel.odds import odds_entry, spread_entry
from mcp_server.kernel.open_action import Roll, Throw
from mcp_server.words import Fields, Joined, Phrase, Secret, msg, public, term


def ask_to_throw(check: Check) -> Phrase:
    roll = Joined([term("roll", check.name), check.label], " ")
    colours = Joined([term("colour", colour) for colour in check.colours])
    ask = msg("throw-by-hand", roll=Joined([roll, colours], "; "))
    if not (check.under and check.bands and check.actor) or any(bonus.secret for bonus in check.bonuses):
        return ask
    goal = check.bands[0][1] + sum(bonus.value for bonus in check.bonuses)
    return Joined([check.actor.own(msg("target-number", goal=public(goal))), ask], " ")


def odds_of(check: Check) -> Fields | Secret:
    entry = odds_entry(check, check.odds()) if check.bands else spread_entry(check)
    hidden = check.is_secret or any(bonus.secret for bonus in check.bonuses)
    return Secret(entry) if hidden or (check.bands and check.has_secret_goal) else entry


def as_reported(key: str, rolled: Rolled, throw: Throw) -> Roll:
    check = rolled.check
    return Roll(
        key=key,
        name=check.name,
        label=check.label,
        tags=list(check.tags),
        actor_id=check.actor.id if check.actor else None,
        actor=check.actor.name if check.actor else None,
        sides=throw.sides,
        faces=[sum(throw.faces)] if throw.total_only else throw.faces,
        colours=list(check.colours),
        total=rolled.total,
        notation=rolled.notation(total_only=throw.total_only),
        bonuses=[bonus for bonus in check.bonuses if bonus.value],
        goal=check.bands[0][1] if len(check.bands) == 1 else None,
        under=check.under,
        secret=check.is_secret,
        secret_goal=bool(check.bands) and check.has_secret_goal,
        outcome=rolled.outcome,
        failed=rolled.failed,
        shortfall=rolled.shortfall,
        boostable=check.boostable,
        main=check.main,
        by_hand=throw.count is None,
        seen_before=throw.seen_before,
    )
