"""The course of a chase or race: time passing, who reaches whom, and the finish."""

from mcp_server.kit import Character, Table, msg, term
from mcp_server.rules.common.fights import options
from mcp_server.rules.initiative.chase import completing, fates, mounts, passengers, runners, track
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.chase.track import Track
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.refusals import with_gm_advice
from mcp_server.rules.initiative.rulings import RULES, rulings

RUN_IS_OVER = with_gm_advice(msg("ini-run-is-over"), msg("ini-after-the-run"))


def move_on(table: Table) -> None:
    """Let time pass until someone is up. Runners are compared at every IP on the way."""
    if table.scene.rules != RULES:
        return
    if runners.are_running(table):
        passengers.carry_along(table)
    while runners.are_under_way(table):
        now, until = counters.of(table).time, counters.next_time(table)
        if now >= until:
            return
        settled = _settled_at(table) if until - now > rulings(table).round else until
        for ip in range(now + 1, until + 1):
            counters.pass_to(table, ip)
            is_decided = ip <= settled and (
                _review_race(table) if table.scene.kind == "race" else _review_chase(table)
            )
            if completing.complete_what_is_due(table) or is_decided:
                passengers.carry_along(table)
                break
    if runners.are_running(table):
        _conclude(table)
    else:
        counters.pass_to(table, counters.next_time(table))


def _settled_at(table: Table) -> int:
    """The IP after which all stand as they stood before, so that comparing them again finds nothing new."""
    now, participants = counters.of(table).time, table.participants()
    ends = (max(r.leg.ends, r.search_ends, r.astray_until) for r in (c.block(Runner) for c in participants))
    # One who is out may come round at any time.
    waking = (c for c in participants if c.is_standing and runners.is_out(c))
    return counters.next_time(table) if any(waking) else max(now, *ends) + 1


def _review_chase(table: Table) -> bool:
    """Whether this IP has decided anything."""
    now, refuge, quarries = counters.of(table).time, track.of(table).length, runners.at_large(table)
    stretches = [(*_stretch(pursuer, now), pursuer) for pursuer in runners.pursuers(table)]
    reach = rulings(table).chase.catch + 1
    for quarry in quarries:
        runner = quarry.block(Runner)
        if runner.state == "search":
            if now >= runner.search_ends:
                table.say(msg("ini-search-runs-out", name=quarry))
                fates.escape(table, quarry)
        elif refuge is not None and runner.leg.at(now) >= refuge:
            table.say(msg("ini-reaches-the-refuge", name=quarry))
            fates.escape(table, quarry)
        else:
            start, end = _stretch(quarry, now)
            near = (p for low, high, p in stretches if low - reach <= end and start <= high + reach)
            if pursuer := next((p for p in near if _reaches(table, p, quarry)), None):
                fates.catch(table, pursuer, quarry)
    return any(quarry.block(Figure).sidelined for quarry in quarries)


def _stretch(runner: Character, ip: int) -> tuple[float, float]:
    """The ground covered in the IP that has just passed."""
    leg = runner.block(Runner).leg
    before, after = leg.at(ip - 1), leg.at(ip)
    return min(before, after), max(before, after)


def _reaches(table: Table, pursuer: Character, quarry: Character) -> bool:
    now, behind, ahead = counters.of(table).time, pursuer.block(Runner).leg, quarry.block(Runner).leg
    before, after = (round(ahead.at(ip) - behind.at(ip), 6) for ip in (now - 1, now))
    if abs(after) > rulings(table).chase.catch and before * after > 0:
        return False
    if now <= pursuer.block(Runner).astray_until or not runners.is_in(pursuer, "running"):
        return False
    is_on_the_wall = ahead.climbing and now < ahead.ends and not (behind.climbing and now < behind.ends)
    return not is_on_the_wall and runners.level(table, pursuer) == runners.level(table, quarry)


def _review_race(table: Table) -> bool:
    now, finish = counters.of(table).time, track.of(table).length or 0
    racers = runners.cast(table, "racer", "running")
    crossed = {}
    for racer in racers:
        leg = racer.block(Runner).leg
        if leg.at(now) >= finish:
            crossed[racer.id] = round((finish - leg.at(now - 1)) / (leg.at(now) - leg.at(now - 1) or 1), 4)
    if not crossed:
        return False
    winners = [racer for racer in racers if crossed.get(racer.id) == min(crossed.values())]
    for racer in racers:
        fates.retire(table, racer, "won" if any(racer is winner for winner in winners) else "beaten")
    table.say(msg("ini-first-over-the-line", names=winners))
    return True


def _conclude(table: Table) -> None:
    """Fix how it ended. Whoever is still there has turns again, should it come to blows."""
    if track.of(table).ended is not None:
        return
    track.of(table).ended = counters.of(table).time
    for character, state in [(c, runners.state(table, c)) for c in table.participants()]:
        if state == "escaped" and character.block(Runner).state != state:
            fates.escape(table, character)
        fates.retire(table, character, state)
        character.block(Figure).sidelined = state == "escaped"
    table.say(msg("ini-run-ends", scene=term("scene", table.scene.kind)))


def forget(table: Table) -> None:
    """Clear the track and the runners, and leave the clock. Under `common_sense`, riders stay mounted."""
    table.scene.blocks.pop(Track.key(), None)
    for character in table.participants():
        character.blocks.pop(Runner.key(), None)
        if not options.is_on(table, "common_sense"):
            mounts.dismount(character)
        character.block(Figure).sidelined = False


def turn_into_a_fight(table: Table, staying: set[str] | None = None) -> None:
    """Everyone stands where they are, on the same clock. The escaped are gone, unless named in `staying`."""
    for character in table.participants():
        if character.block(Runner).state == "escaped" and character.id not in (staying or ()):
            character.blocks.pop(Runner.key())
            mounts.dismount(character)
            counters.leave(table, character)
            table.scene.participants.remove(character.id)
        elif runners.role(character):
            character.block(Figure).position = round(runners.position(table, character))
    forget(table)
    table.scene.kind = "fight"
