"""The inputs of offers that only Dungeon World has."""

from collections.abc import Iterable

from mcp_server.kit import Input, Offer, Option, Table, msg
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.moves import offering
from mcp_server.rules.common.moves.offering import to_begin
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.moves.attempt import Attempt


def as_it_is(attempt: Attempt) -> list[Offer]:
    return [to_begin(attempt)]


def spell(table: Table, ids: Iterable[str]) -> Input:
    options = [Option(id=key, name=terms.move(table, key)) for key in ids]
    return Input(argument="spell", label=msg("dw-spell-phrase"), options=options, least=1)


def stat() -> Input:
    return offering.stat(map(terms.stat, STATS.ids))
