"""The moves of a town."""

from mcp_server.kit import Bonus, Character, Input, Joined, Offer, Refusal, msg, public, term
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.new_items import MOST_ITEMS
from mcp_server.rules.common.moves import offering
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.followers import service
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.gm_moves import offer_trouble
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.resolving import roll_and_apply
from mcp_server.rules.dungeon_world.moves.rolling import roll_move
from mcp_server.rules.dungeon_world.sheet import Rulings, sheet_of
from mcp_server.rules.dungeon_world.world import prices
from mcp_server.rules.dungeon_world.world.selling import sell
from mcp_server.rules.dungeon_world.world.steadings.steading import (
    Steading,
    arrive,
    map_of,
    where_the_party_is,
)
from mcp_server.rules.dungeon_world.world.steadings.wares import is_at_hand, on_offer

FEAST, MOST_FOR_A_FEAST = 100, 10_000


def _purse(payers: list[Character]) -> int:
    return supplies.coins_in([sheet_of(payer) for payer in payers])


def _require_coins(attempt: Attempt, price: int) -> None:
    coins = _purse(attempt.party)
    if coins < price:
        short = msg("dw-too-few-coins", price=public(price), coins=public(coins))
        lenders = [c for c in attempt.table.players() if c not in attempt.party and sheet_of(c).coins]
        can_pool = coins + _purse(lenders) >= price
        raise Refusal(Joined([short, msg("dw-others-may-chip-in", names=lenders) if can_pool else None], " "))


def _pay(payers: list[Character], price: int) -> None:
    supplies.pay([sheet_of(payer) for payer in payers], price)


def _share(payers: list[Character], price: int) -> None:
    """Evenly, and the others make up for a purse that is short."""
    poorest_first = sorted(payers, key=lambda payer: sheet_of(payer).coins)
    for paid, payer in enumerate(poorest_first):
        part = min(sheet_of(payer).coins, price // (len(payers) - paid))
        _pay([payer], part)
        price -= part


def _carouse(attempt: Attempt) -> None:
    """The first actor rolls; all of them pay."""
    party, spent = attempt.party, attempt.command.amount or FEAST
    if spent < FEAST:
        raise Refusal(msg("dw-feast-too-cheap", price=public(FEAST)))
    attempt.read_choices()
    _require_coins(attempt, spent)
    (_share if is_on(attempt.table, "common_sense") else _pay)(party, spent)
    roll_and_apply(attempt, Bonus(spent // FEAST - 1, term("dw_bonus", "coins")))


def _offer_feast(attempt: Attempt) -> list[Offer]:
    coins = min(sheet_of(attempt.actor).coins, MOST_FOR_A_FEAST)
    spent = Input(argument="amount", label=term("dw_bonus", "coins"), kind="number", least=FEAST, most=coins)
    return [offering.to_begin(attempt, spent)] if coins >= FEAST else []


def _supply(attempt: Attempt) -> None:
    table, buyer, party, command = attempt.table, attempt.actor, attempt.party, attempt.command
    answers = library.names("option", attempt.move.options)
    attempt.choices = list(filter(None, map(answers.find, command.choices)))
    wares = [name for name in command.choices if not answers.find(name)]
    world = map_of(table)
    if world.steadings and (named := world.called(command.target or "", exactly=not wares)):
        arrive(table, named)
    else:
        wares = wares or list(filter(None, [command.target]))
    steading = where_the_party_is(table)
    if steading and not wares:
        table.say(on_offer(steading))
        table.conclude("done")
        return
    if not wares:
        raise Refusal(msg("dw-give-wares"))
    if not (wares := sell(attempt, wares)):
        table.conclude("done")
        return
    if len(buyer.gear) + len(wares) > MOST_ITEMS:
        raise Refusal(msg("too-many-items", limit=public(MOST_ITEMS)))
    basket = [prices.read(attempt, name) for name in wares]
    price = prices.total(attempt, basket)
    if not table.odds_only:
        _require_coins(attempt, price)
    scarce = [ware for ware in basket if steading and not is_at_hand(table, steading, ware.name)]
    tier = _search(attempt, steading, [ware.name for ware in scarce])
    table.conclude(tier)
    if tier == "miss":
        table.say(msg("dw-nothing-bought"))
        offer_trouble(attempt)
        return
    if tier == "partial":
        dearer = -(-price * table.numbers(Rulings).dearer_percent // 100)
        options = {
            key: each
            for key, each in attempt.move.options.items()
            if key != "pay_more" or dearer <= _purse(party)
        }
        choice = attempt.pick(options)[0]
        if choice == "leave":
            return
        if choice == "similar":
            basket = [ware for ware in basket if scarce and ware not in scarce]
            table.advise(msg("dw-offer-substitute"))
        price = dearer if choice == "pay_more" else price
    _pay(party, price)
    for ware in basket:
        entry = library.gear_named(table, ware.name)
        if not (entry and entry.service):
            gear.give(table, buyer, str(ware))
    gear.tell_of_overload(table, buyer)


def _search(attempt: Attempt, steading: Steading | None, scarce: list[str]) -> str:
    """What is at hand takes no roll, and the GM's ruling puts anything at hand."""
    table = attempt.table
    if steading and scarce and not attempt.command.ruling:
        table.say(Joined([msg("dw-not-at-hand", wares=public(scarce)), on_offer(steading)], " "))
        table.checkpoint()  # The reason for the roll is told with the question that may follow.
    elif "rare" not in attempt.situation:
        return "done"
    has_market = bool(steading and steading.having("market"))
    return roll_move(attempt, "cha", Bonus(int(has_market), term("dw_steading_tag", "market")))


Handlers(rule=_carouse, offers=_offer_feast, of_the_party=True, leaves_post=True).register("carouse")
Handlers(rule=_supply, of_the_party=True, leaves_post=True, gm_sets_amount=True).register("supply")
Handlers(leaves_post=True).register("outstanding_warrants")
Handlers(leaves_post=True, after_tier=service.explain_hiring).register("recruit")
Handlers(gm_sets_amount=True, offers=service.offer_orders).register("order_hirelings")
