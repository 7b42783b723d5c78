"""Eating: in camp, on a journey, and while days go by in the wild."""

from collections.abc import Collection
from itertools import product

from mcp_server.kit import Character, Item, Table, msg
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.dungeon_world.moves import perks
from mcp_server.rules.dungeon_world.sheet import RULES
from mcp_server.rules.dungeon_world.world.steadings.steading import where_the_party_is


def _food(owner: Character, dish: str | None) -> list[Item]:
    return [item for item in supplies.food(owner) if dish in (None, item.name)]


def portions(party: list[Character], dish: str | None) -> int:
    return sum(supplies.left(item, "uses") for owner in party for item in _food(owner, dish))


def eat(
    table: Table, party: list[Character], count: int, told: Collection[str] = (), dish: str | None = None
) -> list[Character]:
    """The dish goes before other food, and one's own before a companion's. Gives those who go short."""
    owed = {
        member.id: count
        for member in party
        if "fed" not in told and not perks.has_knack(table, member, "needs_no_ration", told)
    }
    guests: dict[str, Character] = {}
    for wanted, shares in product(dict.fromkeys([dish, None]), (False, True)):
        for member in party:
            for owner in party if shares else [member]:
                while owed.get(member.id) and (food := _food(owner, wanted)):
                    supplies.expend(owner, food[0])
                    owed[member.id] -= 1
                    guests |= {member.id: member} if shares else {}
    if guests:
        table.say(msg("dw-shares-rations", names=list(guests.values())))
    hungry = [member for member in party if owed.get(member.id)]
    if hungry:
        table.say(msg("dw-out-of-rations", names=hungry))
    return hungry


def days_go_by(table: Table, days: int) -> None:
    """A steading feeds the party, and one that carries no food is not counting it."""
    if not (days and is_on(table, "common_sense")) or where_the_party_is(table):
        return
    party = [each for each in table.players() if each.rules == RULES and each.status != "dead"]
    if any(map(supplies.food, party)):
        table.say(msg("dw-a-ration-a-day"))
        eat(table, party, days)
