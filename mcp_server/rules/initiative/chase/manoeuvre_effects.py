"""What follows from each manoeuvre's dice. `completing.py` has what must wait for its delay to pass."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from mcp_server.kit import Character, Option, Rolled, Table, glossary, msg, public, term
from mcp_server.rules.common.fights import fitness
from mcp_server.rules.initiative import checks, names, sheet
from mcp_server.rules.initiative.chase import fates, manoeuvre_checks, mounts, runners, track
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.chase.track import Feature, Undertaking
from mcp_server.rules.initiative.checks import CRITICAL, FUMBLE
from mcp_server.rules.initiative.clock import counters, distances
from mcp_server.rules.initiative.clock.intent import MOVE_DELAY, Intent, is_ruled
from mcp_server.rules.initiative.rulings import ChaseNumbers


@dataclass(frozen=True)
class Attempt:
    """A manoeuvre whose dice have fallen and whose delay is not yet paid."""

    table: Table
    intent: Intent
    actor: Character
    opponent: Character | None
    rolled: Rolled
    verdict: str
    delay: int
    speed: int
    numbers: ChaseNumbers

    @property
    def succeeded(self) -> bool:
        return self.verdict == "success"

    def run(self, metres: int, past: Feature | None = None, *, climbing: bool = False) -> None:
        end = runners.destination(self.table, self.actor, metres, past)
        distances.run_to(self.table, self.actor, end, self.delay, climbing=climbing)

    @property
    def due(self) -> int:
        return counters.counter(self.table, self.actor) + self.delay

    def undertake(self, target: Character | None = None) -> None:
        undertaking = Undertaking(
            runner=self.actor.id, manoeuvre=self.intent.action, due=self.due, target=target and target.id
        )
        track.of(self.table).undertakings.append(undertaking)

    def tell_of_the_escape(self) -> None:
        name, ip = self.actor, public(self.due)
        if self.intent.action == "shake_off" and not runners.is_sought(name):
            near = name.own(self.numbers.watching_gap * self.speed)
            self.table.say(msg("ini-is-shaking-off", name=name, ip=ip, metres=near))
        else:
            self.table.say(msg("ini-is-getting-away", name=name, ip=ip))

    def metres_at(self, pace: float) -> int:
        return math.ceil(round(pace * self.speed, 6))

    def metres_to(self, obstacle: Feature | None) -> int:
        return obstacle.at - runners.mark(self.actor) if obstacle else 0

    def fall(self) -> None:
        fates.fall(self.table, self.actor)

    def lose_more_time(self, ip: int) -> None:
        runners.stall(self.table, self.actor, ip)
        self.table.say(msg("ini-loses-more-time", name=self.actor, ip=public(ip), delay=public(self.delay)))

    def lose_the_lead(self) -> None:
        """Stand for as long as the nearest pursuer needs to come within reach."""
        is_pursuer = runners.role(self.actor) == "pursuer"
        behind = [] if is_pursuer else runners.on_the_heels(self.table, self.actor)
        if nearest := runners.nearest(self.table, self.actor, behind):
            metres = runners.gap(self.table, self.actor, nearest) - self.numbers.catch
            needed = math.ceil(metres * MOVE_DELAY / max(1, sheet.speed(self.table, nearest)))
            self.table.say(msg("ini-lead-is-gone", name=self.actor))
            counters.spend(self.table, self.actor, max(0, needed - self.delay))


# Manoeuvres for anyone


def _sprint(attempt: Attempt) -> None:
    is_hobbling = not (fitness.can_run(attempt.actor) or mounts.rides(attempt.table, attempt.actor))
    metres = attempt.speed + (0 if is_hobbling else checks.degrees(attempt.table, attempt.rolled))
    table, actor = attempt.table, attempt.actor
    ahead, passed = runners.next_obstacle(table, actor), manoeuvre_checks.obstacle(table, attempt.intent)
    attempt.run(metres, passed)
    if (
        ahead
        and not passed
        and attempt.intent.is_called
        and is_ruled(table)
        and runners.mark(actor) == ahead.at
    ):
        table.advise(msg("ini-stops-despite-the-ruling", name=actor, kind=names.feature(ahead.kind)))


def _pass_at_speed(attempt: Attempt) -> None:
    """jump, duck_under and balance."""
    obstacle = manoeuvre_checks.obstacle(attempt.table, attempt.intent)
    if attempt.succeeded:
        attempt.run(max(attempt.speed, attempt.metres_to(obstacle) + 1), obstacle)
    elif attempt.rolled.natural == FUMBLE and attempt.intent.action != "duck_under":
        attempt.fall()


def _climb(attempt: Attempt) -> None:
    obstacle = manoeuvre_checks.obstacle(attempt.table, attempt.intent)
    if attempt.succeeded:
        # Far enough that no arm reaches over the wall.
        attempt.run(attempt.metres_to(obstacle) + attempt.numbers.catch + 1, obstacle, climbing=True)
        return
    attempt.run(attempt.metres_to(obstacle))
    if attempt.rolled.natural == FUMBLE:
        attempt.fall()


def _change_level(attempt: Attempt) -> None:
    table, actor = attempt.table, attempt.actor
    if not attempt.succeeded:
        attempt.fall()
        attempt.lose_the_lead()
        return
    way = runners.feature_near(table, actor, "way_up")
    until = (way.at if way else runners.mark(actor)) + attempt.numbers.upper_level
    actor.block(Runner).aloft_until = until
    attempt.run(attempt.speed)
    table.say(msg("ini-on-the-upper-level", name=actor, at=public(until)))


def _weave(attempt: Attempt) -> None:
    crowd = manoeuvre_checks.obstacle(attempt.table, attempt.intent)
    if attempt.succeeded:
        attempt.run(max(attempt.speed, attempt.metres_to(crowd) + 1), crowd)
        return
    attempt.run(attempt.metres_at(0.5), crowd)
    if crowd and runners.role(attempt.actor) == "quarry":
        crowd.jammed = True


# The quarry's, and some of them a racer's


def _throw_obstacle(attempt: Attempt) -> None:
    if attempt.succeeded:
        table, here = attempt.table, runners.mark(attempt.actor)
        if loose := runners.feature_near(table, attempt.actor, "loose"):
            track.of(table).features.remove(loose)
        if behind := runners.on_the_heels(table, attempt.actor):
            track.of(table).add(Feature(at=here, kind="debris", awaits=[other.id for other in behind]))
        table.say(msg("ini-debris", at=public(here)))


def _blend_in(attempt: Attempt) -> None:
    attempt.actor.block(Runner).disguised = False
    if attempt.succeeded:
        attempt.undertake()


def _hide(attempt: Attempt) -> None:
    if attempt.succeeded:
        attempt.undertake()
    else:
        attempt.actor.block(Runner).seen_at = runners.mark(attempt.actor)
        attempt.table.say(msg("ini-is-seen", name=attempt.actor))


def _shortcut(attempt: Attempt) -> None:
    is_racing = attempt.actor.block(Runner).has_left_the_course = runners.role(attempt.actor) == "racer"
    if not attempt.succeeded:
        attempt.table.say(msg("ini-dead-end"))
        attempt.lose_the_lead()
        if is_racing and not runners.on_the_heels(attempt.table, attempt.actor):
            attempt.lose_more_time(attempt.numbers.lost.dead_end)
        return
    pace = attempt.numbers.shortcut_pace
    if attempt.rolled.natural == CRITICAL and is_racing:
        pace = attempt.numbers.best_shortcut_pace
    elif attempt.rolled.natural == CRITICAL:
        attempt.undertake()
        attempt.tell_of_the_escape()
    # A way of its own, which no obstacle on the track bars.
    end = runners.mark(attempt.actor) + attempt.metres_at(pace)
    distances.run_to(attempt.table, attempt.actor, end, attempt.delay)


def _feint_direction(attempt: Attempt) -> None:
    if attempt.succeeded:
        attempt.undertake(attempt.opponent)
    attempt.run(attempt.metres_at(0.5))


def _shake_off(attempt: Attempt) -> None:
    if attempt.succeeded:
        attempt.undertake()
        attempt.tell_of_the_escape()
    if not runners.is_sought(attempt.actor):
        attempt.run(attempt.metres_at(attempt.numbers.shaking_pace))


def _disguise(attempt: Attempt) -> None:
    if attempt.succeeded:
        attempt.undertake()


# The pursuer's


def _read_trail(attempt: Attempt) -> None:
    table, actor, quarry = attempt.table, attempt.actor, attempt.opponent
    if not attempt.succeeded or quarry is None:
        return
    farthest = attempt.metres_at(attempt.numbers.trail_pace)
    if runners.is_sought(quarry):
        attempt.undertake(quarry)
        here, goal = runners.mark(actor), runners.behind(table, quarry)
        if goal > here:
            attempt.run(min(farthest, goal - here))
        else:
            distances.run_to(table, actor, max(goal, here - farthest), attempt.delay)
    elif _prefers_foresight(attempt, quarry):
        actor.block(Runner).foresight = True
        attempt.run(attempt.speed)
        table.say(msg("ini-foresees", name=actor))
    else:
        attempt.run(farthest)


_TRAIL_OPTIONS = (
    Option(id="ground", name=term("ini_trail", "ground"), text=msg("ini-closer-phrase")),
    Option(
        id="cut_off",
        name=term("ini_trail", "cut_off"),
        text=msg("ini-foresight-phrase"),
        aliases=list(glossary("ini_trail")["cut_off"]),
    ),
)


def _prefers_foresight(attempt: Attempt, quarry: Character) -> bool:
    table, actor = attempt.table, attempt.actor
    if actor.block(Runner).foresight or not manoeuvre_checks.has_side_route(table, actor, quarry):
        return False
    if not attempt.intent.is_called:
        return True
    return table.ask(actor, "trail", msg("ini-trail-question"), _TRAIL_OPTIONS).choice == "cut_off"


def _cut_off(attempt: Attempt) -> None:
    table, actor, quarry = attempt.table, attempt.actor, attempt.opponent
    actor.block(Runner).foresight = False
    if attempt.succeeded and quarry:
        attempt.undertake(quarry)
        actor.block(Runner).astray_until = attempt.due
        # Where the side route lets the pursuer out, should the quarry not be there.
        here = runners.mark(actor)
        end = min(here + attempt.metres_at(attempt.delay / MOVE_DELAY), runners.behind(table, quarry))
        runners.run(table, actor, max(here, end), attempt.delay)
    elif attempt.verdict == "failure":
        attempt.lose_more_time(attempt.numbers.lost.wrong_way)


def _call_reinforcements(attempt: Attempt) -> None:
    if attempt.succeeded:
        attempt.undertake(attempt.intent.target)


def _wear_down(attempt: Attempt) -> None:
    if attempt.verdict != "tie" and attempt.opponent:
        attempt.undertake(attempt.opponent if attempt.succeeded else attempt.actor)
    attempt.run(attempt.metres_at(attempt.numbers.wear_down_pace))


EFFECTS: dict[str, Callable[[Attempt], None]] = {
    "sprint": _sprint,
    "jump": _pass_at_speed,
    "climb": _climb,
    "change_level": _change_level,
    "duck_under": _pass_at_speed,
    "balance": _pass_at_speed,
    "weave": _weave,
    "throw_obstacle": _throw_obstacle,
    "blend_in": _blend_in,
    "hide": _hide,
    "shortcut": _shortcut,
    "feint_direction": _feint_direction,
    "shake_off": _shake_off,
    "disguise": _disguise,
    "read_trail": _read_trail,
    "cut_off": _cut_off,
    "call_reinforcements": _call_reinforcements,
    "wear_down": _wear_down,
}
