"""Supply with wares such as "sell silver censer"."""

import re

from mcp_server.kit import Refusal, msg
from mcp_server.rules.common import goods, trading
from mcp_server.rules.common.gear.inventory import Inventory
from mcp_server.rules.common.goods import Goods
from mcp_server.rules.common.losing_gear import lose
from mcp_server.rules.dungeon_world.moves.attempt import Attempt

_SALE = re.compile(r"(?:sells?|verkauf(?:e|t|en)?):? (.+)|(.+) verkaufen", re.IGNORECASE)


def sold_in(ware: str) -> str | None:
    found = _SALE.fullmatch(ware)
    return found[1] or found[2] if found else None


def sell(attempt: Attempt, wares: list[str]) -> list[str]:
    """Gives the wares that are to be bought."""
    table, seller = attempt.table, attempt.actor
    bought = [ware for ware in wares if not sold_in(ware)]
    if len(bought) == len(wares):
        return wares
    price = attempt.command.amount
    if price and bought:
        raise Refusal(msg("dw-one-price"))
    sold = sum((lose(table, Inventory(seller), name) for name in filter(None, map(sold_in, wares))), Goods())
    worth = abs(price) if price else trading.worth(table, seller, sold)
    if worth is None:
        raise Refusal(msg("dw-give-sale-price"))
    goods.put(table, seller, Goods(coins=worth))
    return bought
