"""How steadings change between adventures. What their tags decide is applied; the GM gets the rest."""

from collections.abc import Callable

from mcp_server.kit import Refusal, Table, msg, public
from mcp_server.rules.dungeon_world.world.steadings.steading import (
    GHOST_TOWN,
    SIZES,
    Map,
    Steading,
    map_of,
    rank,
)
from mcp_server.story.calendar import DAY

GROWS_INTO = {"village": ("town", "market"), "town": ("city", "guild")}
SHRINKS_INTO = {
    "city": ("town", "prosperity"),
    "keep": ("town", "defenses"),
    "town": ("village", "prosperity"),
}


def between_adventures(table: Table) -> None:
    """Each condition for all steadings before the next, in the book's order."""
    world = map_of(table)
    before = [each.model_copy(deep=True) for each in world.steadings]
    for condition in _CONDITIONS:
        for steading in world.steadings:
            if steading.size != GHOST_TOWN:
                condition(table, world, steading)
    if world.steadings and _needs_are_felt(table, world):
        world.wanting_since = table.scene.clock
    for old, new in zip(before, world.steadings, strict=True):
        if old != new:
            table.say(new.described())


def grow(steading: Steading) -> None:
    if not _may_grow(steading):
        raise Refusal(msg("dw-cannot-grow", name=steading))
    steading.size, tag = GROWS_INTO[steading.size]
    steading.shift("prosperity", -1)
    steading.shift("defenses", -1)
    steading.gain(tag)


def capture(table: Table, taker: Steading, written: str) -> None:
    """From "iron", or "iron from Ashford" where several have it."""
    world = map_of(table)
    resource, _, source = written.replace(" von ", " from ").partition(" from ")
    owners = [each for each in world.steadings if each is not taker and each.having("resource", resource)]
    owners = [each for each in owners if not source or each is world.called(source)]
    if len(owners) != 1:
        raise Refusal(msg("dw-capture-from-whom"))
    owners[0].lose("resource", resource)
    taker.gain("resource", resource)
    taker.lose("need", resource)
    table.say(owners[0].described())
    if owners[0].having("craft") or owners[0].having("trade"):
        table.advise(msg("dw-capture-may-bring-need", name=owners[0], resource=public(resource)))


def _may_grow(steading: Steading) -> bool:
    thrives = steading.beyond("population", "booming") == 0 and steading.beyond("prosperity", "moderate") > 0
    return thrives and steading.size in GROWS_INTO


def _suffer(steading: Steading, scale: str, by: int = 1) -> None:
    """A safe steading loses its safety first."""
    if steading.having("safe"):
        steading.lose("safe")
        by -= 1
    steading.shift(scale, -by)


def _growth(table: Table, world: Map, steading: Steading) -> None:
    if _may_grow(steading):
        table.advise(msg("dw-steading-growth", name=steading))


def _collapse(table: Table, world: Map, steading: Steading) -> None:
    if steading.beyond("population", "exodus") or steading.beyond("prosperity", "poor") > 0:
        return
    steading.size, gained = SHRINKS_INTO.get(steading.size, (GHOST_TOWN, ""))
    if gained:
        steading.ranks["population"] = rank("population", "steady")
        steading.shift(gained, 1)
    table.advise(msg("dw-steading-collapse", name=steading))


def _needs_are_felt(table: Table, world: Map) -> bool:
    return table.scene.clock - world.wanting_since >= DAY


def _want(table: Table, world: Map, steading: Steading) -> None:
    for need in steading.named("need") if _needs_are_felt(table, world) else ():
        if not any(each.having("resource", need.text) for each in _partners(world, steading)):
            table.advise(msg("dw-steading-want", name=steading, need=public(need.text)))


def _partners(world: Map, steading: Steading) -> list[Steading]:
    return [each for each in world.linked(steading, "trade") if not _is_cut_off(each, steading)]


def _is_cut_off(one: Steading, other: Steading) -> bool:
    pairs = ((one, other), (other, one))
    return any(a.size == GHOST_TOWN or a.having("embattled") or a.having("enmity", b.name) for a, b in pairs)


def _trade(table: Table, world: Map, steading: Steading) -> None:
    if blocked := [each for each in world.linked(steading, "trade") if _is_cut_off(each, steading)]:
        table.advise(msg("dw-steading-trade", name=steading, others=blocked))


def _profit(table: Table, world: Map, steading: Steading) -> None:
    blocked = len(world.linked(steading, "trade")) - len(_partners(world, steading))
    is_due = len(steading.named("trade")) - blocked > steading.ranks["prosperity"]
    if is_due and steading.beyond("prosperity", "rich"):
        steading.shift("prosperity", 1)
        table.advise(msg("dw-steading-profit", name=steading))


def _surplus(table: Table, world: Map, steading: Steading) -> None:
    for resource in steading.named("resource"):
        for other in world.steadings:
            is_apart = other is steading or _is_cut_off(steading, other)
            if other.having("need", resource.text) and not is_apart:
                steading.shift("prosperity", 1)
                other.lose("need", resource.text)
                other.gain("trade", steading.name, secret=steading.secret)
                table.advise(msg("dw-steading-surplus", name=steading, other=other))


def _is_under_attack(world: Map, steading: Steading) -> bool:
    attackers = (each for each in world.steadings if each.having("attacks", steading.name))
    return bool(steading.having("embattled")) or any(attackers)


def _aid(table: Table, world: Map, steading: Steading) -> None:
    for other in world.linked(steading, "oath"):
        if _is_under_attack(world, other):
            table.advise(msg("dw-steading-aid", name=steading, other=other))


def _embattled(table: Table, world: Map, steading: Steading) -> None:
    if steading.having("embattled"):
        poorer, loses = (
            steading.beyond("defenses", "guard") <= 0,
            steading.beyond("population", "steady") <= 0,
        )
        table.advise(
            msg("dw-steading-embattled", name=steading, poorer=public(int(poorer)), loses=public(int(loses)))
        )


def _opportunity(table: Table, world: Map, steading: Steading) -> None:
    for other in world.linked(steading, "enmity"):
        lead = steading.ranks["defenses"] - other.ranks["defenses"]
        if lead <= 0 or other.size == GHOST_TOWN or steading.having("attacks", other.name):
            continue
        reach = lead - max(0, SIZES.index(other.size) - SIZES.index(steading.size))
        table.advise(
            msg("dw-steading-opportunity", name=steading, other=other, rations=public(max(0, reach)))
        )


def _clash(table: Table, world: Map, steading: Steading) -> None:
    for other in world.linked(steading, "attacks"):
        if other.having("attacks", steading.name):
            lead = steading.ranks["defenses"] - other.ranks["defenses"]
            _suffer(steading, "defenses", 1 + (lead < 0))
            _suffer(other, "defenses", 1 + (lead > 0))
            steading.lose("attacks", other.name)
            other.lose("attacks", steading.name)
            table.advise(msg("dw-steading-clash", name=steading, other=other))


_CONDITIONS: tuple[Callable[[Table, Map, Steading], None], ...] = (
    _growth, _collapse, _want, _trade, _profit, _surplus, _aid, _embattled, _opportunity, _clash,
)  # fmt: skip
