"""In a run, a second rider goes wherever the first one steers."""

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.initiative.chase import fates, mounts, runners
from mcp_server.rules.initiative.chase.mounts import Riding
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.clock import counters


def carry_along(table: Table) -> None:
    aboard = [c for c in table.participants() if mounts.has_a_back_seat(c)]
    for passenger in aboard:
        if runners.is_in(passenger, "running") and runners.are_under_way(table):
            _carry(table, passenger, aboard)


def _carry(table: Table, passenger: Character, aboard: list[Character]) -> None:
    driver, own = mounts.driver_of(table, passenger), passenger.block(Runner)
    if driver and runners.is_in(driver, "running"):
        theirs = driver.block(Runner)
        own.leg, own.astray_until = theirs.leg.model_copy(), theirs.astray_until
        passenger.block(Riding).speed = driver.block(Riding).speed
    elif driver and runners.is_in(driver, "escaped") and own.role == "quarry":
        fates.escape(table, passenger)
    else:
        _take_over(table, passenger, aboard)


def _take_over(table: Table, heir: Character, aboard: list[Character]) -> None:
    former = heir.block(Riding).behind
    for other in aboard:
        if other.block(Riding).behind == former:
            other.block(Riding).behind = None if other is heir else heir.id
    if mounts.rides(table, heir):
        # The mount finishes its stretch first, or a change of hands would gain ground.
        counters.set_counter(table, heir, max(counters.counter(table, heir), heir.block(Runner).leg.ends))
        table.say(msg("ini-takes-the-reins", name=heir))
    else:
        set_down(table, heir)


def set_down(table: Table, passenger: Character) -> None:
    """The mount goes on without it."""
    runners.put(passenger, round(runners.position(table, passenger)))
