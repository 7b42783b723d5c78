"""What becomes of a runner: caught, escaped, spent, sought or found."""

import math

from mcp_server.kit import Character, Table, msg, public
from mcp_server.rules.initiative import sheet
from mcp_server.rules.initiative.chase import mounts, runners, track
from mcp_server.rules.initiative.chase.runners import Role, Runner, State
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import MOVE_DELAY
from mcp_server.rules.initiative.rulings import rulings


def enlist(table: Table, character: Character, role: Role, at: int) -> None:
    runners.assign(table, character, role)
    runners.put(character, at)
    mounts.saddle(table, character, None)


def retire(table: Table, character: Character, state: State) -> None:
    runner = character.block(Runner)
    runner.state, character.block(Figure).sidelined, runner.astray_until = state, True, 0
    runners.put(character, round(runners.position(table, character)))
    counters.of(table).waiting.pop(character.id, None)
    track.of(table).call_off(character.id)


def catch(table: Table, pursuer: Character, quarry: Character) -> None:
    table.say(msg("ini-catches", pursuer=pursuer, quarry=quarry))
    retire(table, quarry, "caught")
    retire(table, pursuer, "holding")
    runners.put(pursuer, runners.mark(quarry) - 1)


def escape(table: Table, quarry: Character) -> None:
    table.say(msg("ini-escaped", name=quarry))
    retire(table, quarry, "escaped")


def fall(table: Table, character: Character) -> None:
    table.say(msg("ini-falls", name=character))
    dice = rulings(table).chase.fall
    sheet.wound(character, table.roll(character, "damage", dice, label=msg("ini-fall-phrase"), is_loss=True))


def give_up(table: Table, character: Character) -> None:
    retire(table, character, "caught" if runners.role(character) == "quarry" else "gave_up")


def tire(table: Table, character: Character) -> None:
    runner = character.block(Runner)
    runner.fatigue += 1
    if runner.fatigue >= rulings(table).chase.giving_up:
        table.say(msg("ini-gives-up", name=character))
        give_up(table, character)


def begin_search(table: Table, quarry: Character, spent: int) -> None:
    """Its rounds include the IP `spent` on getting out of sight."""
    runner, numbers, clock = quarry.block(Runner), rulings(table), counters.of(table)
    runner.state = "search"
    runner.search_ends = clock.time - spent + numbers.chase.search_rounds * numbers.round
    clock.waiting[quarry.id] = None
    table.say(msg("ini-lost-from-sight", name=quarry, ip=public(runner.search_ends)))


def _send(table: Table, pursuer: Character, end: int) -> int:
    """From where it is now, at its plain speed. Returns the IP at which it gets there."""
    now, start = counters.of(table).time, runners.position(table, pursuer)
    ends = now + math.ceil(abs(end - start) * MOVE_DELAY / max(1, sheet.speed(table, pursuer)))
    pursuer.block(Runner).leg = runners.Leg(start=start, end=end, begins=now, ends=ends)
    counters.set_counter(table, pursuer, max(ends, counters.counter(table, pursuer)))
    return ends


def run_past(table: Table, quarry: Character) -> None:
    """Pursuers with nobody else to follow overshoot a hiding place, unless an obstacle stops them."""
    if runners.cast(table, "quarry", "running"):
        return
    busy = {undertaking.runner for undertaking in track.of(table).undertakings}
    for pursuer in runners.pursuers(table):
        metres = runners.mark(quarry) + sheet.speed(table, pursuer) - runners.mark(pursuer)
        if pursuer.id in busy or metres <= 0:
            continue
        if (end := runners.destination(table, pursuer, metres)) > runners.mark(pursuer):
            _send(table, pursuer, end)
    table.say(msg("ini-run-past"))


def end_search(table: Table, quarry: Character) -> None:
    """The quarry runs again. Whoever has overshot it must first get back on its heels."""
    behind = runners.behind(table, quarry)
    if not runners.cast(table, "quarry", "running"):
        for pursuer in runners.pursuers(table):
            if runners.mark(pursuer) > behind:
                pursuer.block(Runner).astray_until = _send(table, pursuer, behind)
    quarry.block(Runner).state = "running"
    counters.of(table).waiting.pop(quarry.id, None)
