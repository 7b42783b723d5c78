"""A follower's service: being recruited, taking orders, resting, and waiting for pay."""

from mcp_server.kit import Bonus, Character, Input, Offer, Option, Refusal, Table, msg, public, term
from mcp_server.rules.common.moves import offering
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.followers import helping, retinue, showing
from mcp_server.rules.dungeon_world.followers.figures import figures
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.sheet import Rulings, sheet_of

ORDER = "order_hirelings"


def explain_hiring(attempt: Attempt, tier: str) -> None:
    has_turned_away = any(each.source == "recruit" for each in attempt.actor.modifiers)
    if not has_turned_away:
        attempt.table.advise(showing.how_to_hire(attempt.actor.name))


def _hirelings(table: Table, leader: Character) -> list[Character]:
    return [each for each in retinue.at_hand(table, leader) if sheet_of(each).hireling]


def _ordered(attempt: Attempt) -> Character | None:
    """Of several, the least loyal. None where the call's `amount` is all there is to go by."""
    named = [each for each in (*attempt.targets, *helping.named(attempt)) if each.leader]
    meant = [each for each in named if sheet_of(each).hireling]
    if not (meant or attempt.targets or attempt.command.amount):
        meant = _hirelings(attempt.table, attempt.actor)
        if len(meant) > 1:
            raise Refusal(msg("dw-which-hireling", names=meant))
        if meant and attempt.command.target:
            attempt.named_targets()
    if absent := next((each for each in meant if not retinue.is_at_hand(each)), None):
        raise Refusal(msg("dw-follower-not-at-hand", name=absent))
    return min(meant, key=lambda each: getattr(sheet_of(each).hireling, "loyalty", 0), default=None)


@handlers.move_begins.listen
def _refuse_before_any_die(attempt: Attempt, actor: Character) -> None:
    if attempt.move_id == ORDER and attempt.table.roster.leaders:
        for each in attempt.table.several(attempt.command.actor):
            _ordered(Attempt(attempt.table, attempt.command, each, ORDER, attempt.move, attempt.targets))


@handlers.followers_add.listen
def _loyalty_bonuses(attempt: Attempt) -> list[Bonus]:
    """A hireling never rolls, so the modifiers on their sheet go to their loyalty."""
    follower = _ordered(attempt) if attempt.move_id == ORDER else None
    hireling = follower and sheet_of(follower).hireling
    if not (follower and hireling) or attempt.command.amount:
        return []
    attempt.table.say(msg("dw-order-goes-to", name=follower, loyalty=public(hireling.loyalty)))
    found = [Bonus(hireling.loyalty, retinue.credit(follower.name, term("dw_follower_field", "loyalty")))]
    if showing.is_overdue(hireling):
        found.append(Bonus(-1, term("dw_follower_bonus", "unpaid")))
    moods = [
        m for m in follower.modifiers if m.move in (None, ORDER) and not m.source.startswith("hireling_")
    ]
    follower.modifiers = [m for m in follower.modifiers if m.kind != "forward" or m not in moods]
    return found + [Bonus(m.value, attempt.table.name_of("bonus", m.source or m.kind)) for m in moods]


def offer_orders(attempt: Attempt) -> list[Offer]:
    hirelings = _hirelings(attempt.table, attempt.actor)
    return [offering.to_begin(attempt, *([offering.target(hirelings)] if hirelings else []))]


def with_helpers(attempt: Attempt, offer: Offer) -> Offer:
    """Lets the player name a follower who could help with the move."""
    if attempt.move_id not in (ORDER, "carouse", *retinue.SKILLS_FOR):
        around = retinue.at_hand(attempt.table, attempt.actor)
        if options := [Option(id=each.name) for each in around if helping.bears_on(attempt, each)]:
            offer.inputs.append(Input(argument="allies", label=msg("dw-with-help-phrase"), options=options))
    return offer


@handlers.move_begins.listen
def _spend_time_together(attempt: Attempt, leader: Character) -> None:
    if attempt.move_id == "end_of_session":
        _wait_for_pay(attempt.table, leader)
    elif attempt.move_id == "recover":
        for follower in retinue.at_hand(attempt.table, leader):
            if follower not in attempt.party:
                wounds.restore(attempt.table, follower, follower.max_hp)


def sleep_in_camp(attempt: Attempt, extra: int) -> None:
    table = attempt.table
    for follower in retinue.at_hand(table, *attempt.party):
        if follower not in attempt.party:
            half = (follower.max_hp + table.numbers(Rulings).camp_healing_rounds_up) // 2
            wounds.restore(table, follower, half + extra)


def _wait_for_pay(table: Table, leader: Character) -> None:
    for follower in retinue.at_hand(table, leader):
        if hireling := sheet_of(follower).hireling:
            hireling.unpaid_sessions = min(hireling.unpaid_sessions + 1, figures().overdue_after_sessions)
            if showing.is_overdue(hireling):
                table.say(msg("dw-pay-overdue", name=follower, cost=public(showing.cost_term(hireling))))
