"""Setting up a fight, chase or race, and letting latecomers in."""

from mcp_server.kit import Bonus, Character, Refusal, Table, begin_scene, msg, public, term
from mcp_server.rules.common.fights import conditions, options
from mcp_server.rules.common.gear import holding
from mcp_server.rules.initiative import hindrances, names
from mcp_server.rules.initiative.arguments import Cast, SetTrack, SketchedTrack
from mcp_server.rules.initiative.chase import lining_up, mounts, progress, runners, track
from mcp_server.rules.initiative.clock import counters, ground, latecomers
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.refusals import with_gm_advice
from mcp_server.rules.initiative.rulings import RULES, rulings


def start(table: Table, command: SetTrack, entrants: Cast) -> None:
    positions = {c.id: entry.position for c, entry in entrants if entry.position is not None}
    if len(positions) > 1 and not any(positions.values()):
        positions = {}  # Some clients fill every optional number with 0.
    was_fight = bool(counters.of(table).counters) and track.of(table).setting is None
    if table.scene.kind == "fight":
        may_ride = options.is_on(table, "common_sense")
        if not may_ride and any(entry.mount for _, entry in entrants):
            table.say(msg("ini-mounts-only-in-runs"))
        if was_a_run := bool(track.of(table).setting):
            progress.turn_into_a_fight(table, {c.id for c, _ in entrants if command.participants})
            entrants = [(c, entry) for c, entry in entrants if c.id in table.scene.participants]
        for rider, entry in entrants:
            if may_ride and entry.mount:
                lining_up.put_in_the_saddle(table, rider, entry.mount)
        if was_a_run:
            lining_up.tell_who_rides(table, but={rider.id for rider, entry in entrants if entry.mount})
        for key, position in positions.items():
            figure = table.by_id(key).block(Figure)
            figure.position, figure.is_place_guessed = position, False
        if counters.of(table).counters:
            latecomers.place(
                table, [c for c, _ in entrants if not (counters.is_on(table, c) or c.id in positions)]
            )
        if command.track:
            ground.lay(table, command.track)
    else:
        table.scene.blocks.pop(ground.Ground.key(), None)
        lining_up.line_up(table, entrants, positions, command.track or SketchedTrack(), was_fight)
        entrants = [(c, entry) for c, entry in entrants if c.id in table.scene.participants]
    _set_counters(table, entrants)
    for quarry in (
        runners.cast(table, "quarry", "running") if was_fight and runners.are_running(table) else ()
    ):
        lining_up.break_away(table, quarry)
    progress.move_on(table)


def _set_counters(table: Table, entrants: Cast) -> None:
    now = counters.of(table).time
    is_relative = any(entry.counter is not None and entry.counter < now for _, entry in entrants)
    if is_relative:
        table.say(msg("ini-counters-from-now", ip=public(now)))
    for character, entry in entrants:
        if entry.counter is not None:
            counters.join(table, character, entry.counter + now * is_relative)
        elif not counters.is_on(table, character):
            late = [
                Bonus(rulings(table).surprise * entry.surprised, names.cause("surprised")),
                Bonus(now, "IP"),
            ]
            rolled = table.roll(character, "initiative", "1d6", bonuses=late, is_loss=True)
            counters.join(table, character, max(now, rolled))


def begin_fight(table: Table) -> None:
    """For an action outside a scene of these rules."""
    running = table.scene.rules
    if running and table.rule_sets[running].scenes.up_next(table):
        table.overrule(
            with_gm_advice(
                msg("ini-other-fight", rules=term("rules", running)), msg("ini-other-fight-advice")
            )
        )
    begin_scene(table, "fight", RULES)


def step_in(table: Table, character: Character) -> None:
    """Whoever acts or is targeted joins a fight, unsurprised and at the current time."""
    if counters.is_on(table, character):
        return
    if runners.are_running(table):
        raise Refusal(with_gm_advice(msg("ini-not-running", name=character), msg("ini-add-runner")))
    counters.join(table, character, counters.of(table).time)
    latecomers.place(table, [character])


def end(table: Table, *, goes_on: bool) -> None:
    progress.forget(table)
    for character in table.participants():
        mounts.dismount(character)
        counters.leave(table, character)
        holding.gather(table, character)
        if (
            not goes_on
            and options.is_on(table, "common_sense")
            and not hindrances.is_helpless(table, character)
        ):
            conditions.end(character, conditions.PRONE)
