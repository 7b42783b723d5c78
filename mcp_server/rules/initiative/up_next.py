"""The line that ends every result: who is up, and in a run the gaps and what lies ahead."""

from itertools import chain

from mcp_server.kit import Character, Handle, Joined, Message, Phrase, Table, msg, public, term
from mcp_server.rules.common.fights import fitness
from mcp_server.rules.initiative import names, open_actions, sheet
from mcp_server.rules.initiative.chase import jostling, manoeuvre_checks, mounts, runners, track
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.clock import counters, distances, ground
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import MOVE_DELAY
from mcp_server.rules.initiative.combat import weapons
from mcp_server.rules.initiative.rulings import rulings

FEATURES_AHEAD = 3
MOST_GAPS = 6


def up_next(table: Table) -> Phrase:
    first = counters.up(table)
    if runners.have_finished(table):
        return Joined([_ending(table), msg("ini-would-be-up", name=first) if first else None], " ")
    turn = _turn(table, first) if first else None
    if runners.are_running(table):
        # How far a runner looks and what it can do both come from its sheet.
        prospects = first.own(_prospects(table, first)) if first else None
        standing = _race(table) if table.scene.kind == "race" else _chase(table)
        return Joined([standing, _fatigue(table), _under_way(table), turn, prospects], " ")
    if side := _last_side(table):
        return Joined([msg("ini-one-side-left", side=term("side", side)), turn], " ")
    if turn is None and any(each.is_standing for each in table.participants()):
        return msg("ini-nobody-can-act")
    return turn or msg("ini-nobody-standing")


def _turn(table: Table, first: Character) -> Phrase:
    white = first.block(Figure).white
    waiting = [waiter for waiter in counters.waiters(table) if waiter is not first]
    parts = [
        msg("ini-up", name=first, ip=public(counters.counter(table, first))),
        _distances(table, first),
        first.own(msg("ini-holds-white-dice", count=public(white))) if white else None,
        msg("ini-may-interrupt", names=waiting) if waiting else None,
    ]
    return Joined(parts, " ")


def _last_side(table: Table) -> str | None:
    """The side that has beaten every other."""
    acting = (c for c in chain(counters.queue(table), counters.waiters(table)) if not fitness.is_neutral(c))
    first = next(acting, None)
    if first is None or any(other.side != first.side for other in acting):
        return None
    others = [c for c in table.participants() if c.side != first.side and not fitness.is_neutral(c)]
    return first.side if others and not any(counters.fights_on(table, c) for c in others) else None


def _distances(table: Table, first: Character) -> Phrase | None:
    """For a player who is up with no foe at close quarters, where no positions show the distances."""
    if not (ground.of(table).gaps and first.awaits_player and table.scene.kind == "fight"):
        return None
    gaps = sorted(
        (distances.apart(table, first, foe) or 0, foe.name) for foe in fitness.foes_of(table, first)
    )
    if not gaps or gaps[0][0] <= ground.BESIDE:
        return None
    return msg("ini-foes-at", foes=Joined([_at(name, metres) for metres, name in gaps[:MOST_GAPS]]))


def _ending(table: Table) -> Phrase:
    named = runners.cast(table, "racer" if table.scene.kind == "race" else "quarry")
    named.sort(key=lambda runner: (runner.block(Runner).state != "won", -runners.position(table, runner)))
    fates = [msg("ini-fate-phrase", name=c, state=term("ini_state", runners.state(table, c))) for c in named]
    return msg("ini-over", fates=fates)


def _at(what: Phrase, metres: float) -> Phrase:
    return msg("ini-at-metres-phrase", what=public(what), metres=public(round(metres, 1)))


def _fatigue(table: Table) -> Phrase | None:
    """Of those whom one more level would stop. Naming everyone who is tired makes most results longer."""
    most = rulings(table).chase.giving_up
    tired = [
        c
        for c in table.participants()
        if c.block(Runner).fatigue >= max(1, most - 1) and runners.is_in(c, "running")
    ]
    levels = [
        msg("ini-level-of-fatigue-phrase", name=c, level=public(c.block(Runner).fatigue), most=public(most))
        for c in tired[:MOST_GAPS]
    ]
    return msg("ini-fatigue-so-far", levels=Joined(levels)) if levels else None


def _under_way(table: Table) -> Phrase | None:
    deeds = [
        msg("ini-undertaking-phrase", name=runner, action=names.action(each.manoeuvre), ip=public(each.due))
        for each in track.of(table).undertakings[:MOST_GAPS]
        if table.exists(each.runner) and (runner := table.by_id(each.runner)).is_standing
    ]
    return msg("ini-under-way", deeds=Joined(deeds, "; ")) if deeds else None


def _race(table: Table) -> Phrase:
    racers = sorted(runners.cast(table, "racer", "running"), key=lambda c: -runners.position(table, c))
    marks = Joined([_at(racer.name, runners.position(table, racer)) for racer in racers])
    return msg("ini-race-standing", length=public(track.of(table).length), marks=marks)


def _chase(table: Table) -> Phrase:
    current = msg("ini-round", round=public(manoeuvre_checks.rounds_run(table) + 1))
    pursuers = runners.pursuers(table)
    return Joined([current, *(_lead(table, quarry, pursuers) for quarry in runners.at_large(table))], " ")


def _lead(table: Table, quarry: Character, pursuers: list[Character]) -> Phrase:
    runner, at = quarry.block(Runner), runners.position(table, quarry)
    if runner.state == "search":
        return msg("ini-sought", name=quarry, ip=public(runner.search_ends))
    leads = []
    for pursuer in runners.nearest_first(table, quarry, pursuers)[:MOST_GAPS]:
        cover = msg("ini-cover-between-phrase") if runners.cover_between(table, quarry, pursuer) else None
        leads.append(Joined([_at(pursuer.name, at - runners.position(table, pursuer)), cover], " "))
    notes = [msg("ini-aloft-phrase")] * runners.level(table, quarry)
    if runners.is_out_of_sight(table, quarry):
        notes.append(_unseen(table, quarry, pursuers))
    if notes:
        return msg("ini-lead-and-place", name=quarry, leads=leads, notes=notes)
    return msg("ini-lead", name=quarry, leads=leads)


def _unseen(table: Table, quarry: Character, pursuers: list[Character]) -> Message:
    """A long lead allows the same tricks as cover, but stops no missile."""
    moves = rulings(table).chase.out_of_sight
    is_far = runners.lead(table, quarry) >= moves * sheet.speed(table, quarry)
    if is_far and not all(runners.cover_between(table, quarry, pursuer) for pursuer in pursuers):
        return msg("ini-far-ahead-phrase", moves=public(moves))
    return msg("ini-out-of-sight-phrase")


def _prospects(table: Table, runner: Character) -> Phrase:
    here = runners.mark(runner)
    in_view = here + (rulings(table).chase.out_of_sight + 1) * sheet.speed(table, runner)
    features = [f for f in track.of(table).features if here <= f.at <= in_view]
    features = [f for f in features if not runners.is_aloft(runner, f.at)]
    features = [f for f in features if f.kind != "debris" or runner.id in f.awaits]
    obstacle = next(iter(runners.obstacles(table, runner, here, in_view)), None)
    features = [f for place, f in enumerate(features) if place < FEATURES_AHEAD or f is obstacle]
    seen = Joined([_at(names.feature(f.kind), f.at - here) for f in features])
    ahead = msg("ini-ahead", features=seen) if features else msg("ini-clear-way")
    return Joined([ahead, msg("ini-open", actions=Joined(_open(table, runner)))], " ")


def _open(table: Table, runner: Character) -> list[Phrase]:
    """The manoeuvres, with the delay where it is not that of a move, and the first shot."""
    actions: list[Phrase] = []
    for intent in open_actions.manoeuvres(table, runner):
        delay = manoeuvre_checks.delay(table, intent.action)
        actions.append(
            Handle(names.action(intent.action)) if delay == MOVE_DELAY else _timed(intent.action, delay)
        )
    if jostling.within_a_shove(table, runner):
        lunges = ("shove", "grapple") if runners.role(runner) == "pursuer" else ("shove",)
        actions += names.to_call(lunges)
    shot = next((weapon for weapon in weapons.arsenal(table, runner) if weapon.kind != "melee"), None)
    if shot and any(
        open_actions.aim_at(table, runner, foe, shot) for foe in open_actions.foes(table, runner)
    ):
        actions.append(_timed(open_actions.ACTION_BY_KIND[shot.kind], shot.delay))
    if mounts.driver_of(table, runner):
        actions += names.to_call(("wait", "dismount"))
    return actions


def _timed(action: str, delay: int) -> Phrase:
    return msg("ini-timed-phrase", action=Handle(names.action(action)), ip=public(delay))
