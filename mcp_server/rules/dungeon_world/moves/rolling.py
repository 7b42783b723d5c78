"""A move's roll: the stat, all that bears on it, and the tier."""

from itertools import chain

from mcp_server.kit import Bonus, Check, Refusal, Roll, Term, msg, parse, term
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.moves import offering
from mcp_server.rules.common.moves.aid import main_rolls
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.followers import helping
from mcp_server.rules.dungeon_world.moves import equipment, handlers, perks
from mcp_server.rules.dungeon_world.moves.attempt import PREPARATION, Attempt
from mcp_server.rules.dungeon_world.moves.situations import situation_id
from mcp_server.rules.dungeon_world.sheet import RULES, bonds_with, modifier, sheet_of, stat_tag

TIERS: tuple[tuple[str, int], ...] = (("full", 10), ("partial", 7))
WORST_FIRST = ("miss", "partial", "full", "done", "not_triggered")


def stat_for(attempt: Attempt) -> str | None:
    """The stat to roll: the move's, or the best that the weapon or another move allows."""
    usual = attempt.move.roll
    asked = attempt.command.stat if usual == "any" or usual in STATS.ids else None
    if usual == "any" and asked is None:
        raise Refusal(msg("dw-give-stat"))
    if usual not in STATS.ids:
        return asked if usual == "any" else None
    assert usual is not None
    precise = attempt.move.attack == "melee" and usual == "str" and "precise" in attempt.situation
    allowed = ["dex" if precise else usual, *(perk.stat for _, perk in attempt.perks() if perk.stat)]
    if asked is None:
        return max(allowed, key=lambda stat: modifier(attempt.actor, stat))
    # Naming the stat that a move allows in some situation says that this is the situation.
    possible = [p.stat for _, p in perks.all_perks(attempt.table, attempt.actor) if attempt.move_id in p.on]
    if asked not in (usual, *allowed, *possible):
        object_to_stat(attempt, allowed[0])
    return asked


def object_to_stat(attempt: Attempt, usual: str) -> None:
    attempt.table.overrule(msg("moves-other-stat", move=attempt.term, stat=terms.stat(usual)))


def roll_move(
    attempt: Attempt,
    stat: str | None,
    *more: Bonus,
    main: bool = True,
    burdened: bool = True,
    label: Term | None = None,
) -> str:
    """Roll 2d6 with all that bears on it, mark XP on a miss, and give the tier."""
    table, actor, sheet, situation = attempt.table, attempt.actor, sheet_of(attempt.actor), attempt.situation
    _say_what_is_assumed(attempt, stat)
    active = attempt.perks()
    other_dice = next((perk.rolls for _, perk in active if perk.rolls), None)
    bonuses = [*_rolled_with(attempt, stat), *more, *perks.bonuses(table, active)]
    bonuses += equipment.bonuses(attempt, stat)
    tiers = TIERS
    if table.roster.leaders:
        bonuses += chain.from_iterable(handlers.followers_add(attempt))
        tiers = TIERS[1:] if helping.intervener(attempt) else TIERS
    if burdened:
        burden = equipment.burden(attempt)
        if burden is None:
            table.say(msg("dw-overloaded-fails", name=actor))
            return "miss"
        bonuses += burden
    if PREPARATION in attempt.choices and sheet.preparation:
        sheet.preparation -= 1
        bonuses.append(Bonus(1, term("dw_any_move", PREPARATION)))
    # A modifier may spell its situation in another way than the call does.
    awaited = [each.situation for each in actor.modifiers if each.situation]
    check = Check(
        actor,
        "move",
        parse(other_dice or "2d6"),
        [bonus for bonus in bonuses if bonus.value],
        tiers,
        "miss",
        tags=[
            attempt.move_id,
            *([stat, stat_tag(stat)] if stat else []),
            *(["attack"] if attempt.move.attack else []),
        ],
        target=next(iter(attempt.foes), None),
        situation=[*sorted(situation), *(tag for tag in awaited if situation_id(tag) in situation)],
        label=label or attempt.term,
        main=main,
        faces_matter=other_dice is not None,
        open_goal=True,
    )
    attempt.rolled = table.check(check)
    handlers.move_rolled(attempt)
    if attempt.rolled.failed:
        actor.xp += 1
    if sheet.preparation and attempt.rolled.total + 1 in dict(tiers).values():
        _offer_preparation(attempt)
    return attempt.rolled.outcome


def _rolled_with(attempt: Attempt, stat: str | None) -> list[Bonus]:
    bonuses = [Bonus(modifier(attempt.actor, stat), terms.stat(stat))] if stat else []
    if attempt.move.roll == "bond" and attempt.targets:
        bonuses.append(
            Bonus(
                len(bonds_with(attempt.table, attempt.actor, attempt.targets[0])), term("dw_bonus", "bonds")
            )
        )
    elif attempt.move.roll == "amount":
        bonuses.append(Bonus(attempt.command.amount or 0, term("dw_bonus", "amount")))
    return bonuses


def _say_what_is_assumed(attempt: Attempt, stat: str | None) -> None:
    actor, sheet = attempt.actor, sheet_of(attempt.actor)
    if stat and stat not in actor.scores and actor.rules != RULES and not sheet.assumed:
        sheet.assumed = True
        attempt.table.say(msg("dw-scores-assumed", name=actor))


def _offer_preparation(attempt: Attempt) -> None:
    table, actor = attempt.table, attempt.actor
    if attempt.takes_late_choices and PREPARATION not in attempt.choices and not table.is_aside:
        offer = offering.to_choose(actor, "bolster", "boost", msg("dw-plus-one-phrase"))
        offer.cost, offer.prompt = msg("dw-one-preparation-phrase"), msg("dw-may-prepare", name=actor)
        table.offer(offer)


def open_roll(attempt: Attempt, move_id: str | None = None) -> Roll:
    """The actor's roll in the open move, which they want to amend."""
    action = attempt.table.open_action
    roll = next((r for r in main_rolls(action, attempt.actor) if not move_id or move_id in r.tags), None)
    if roll is None or action.steps[0].tool != "trigger_move":
        raise Refusal(msg("dw-no-open-roll", name=attempt.actor))
    return roll
