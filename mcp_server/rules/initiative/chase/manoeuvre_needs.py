"""Who may make a manoeuvre, and what it needs of the track and the lead."""

from mcp_server.kit import Character, Joined, Phrase, Table, msg, public
from mcp_server.rules.common.fights import conditions, fitness, options
from mcp_server.rules.initiative import names, sheet, tags
from mcp_server.rules.initiative.chase import mounts, runners, track
from mcp_server.rules.initiative.chase.manoeuvre_checks import (
    MANOEUVRES,
    has_side_route,
    obstacle,
    opponent,
    opponents,
)
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.chase.track import WAYS_PAST
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.rulings import rulings

FROM_THE_BACK_SEAT = ("throw_obstacle", "disguise", "call_reinforcements")


def barred(table: Table, intent: Intent) -> Phrase | None:
    """Why this runner cannot make the manoeuvre at all."""
    manoeuvre = MANOEUVRES[intent.action]
    if not manoeuvre.is_for(runners.role(intent.actor)):
        reason = msg(
            "ini-wrong-role", role=names.role(manoeuvre.role or ""), action=names.action(intent.action)
        )
        return Joined([reason, msg("ini-pursuers-shortcut")], " ") if intent.action == "shortcut" else reason
    if intent.action not in FROM_THE_BACK_SEAT and (driver := mounts.driver_of(table, intent.actor)):
        return msg("ini-does-not-steer", name=intent.actor, driver=driver)
    is_raced = intent.action == "throw_obstacle" and table.scene.kind == "race"
    if (manoeuvre.against or is_raced) and not opponents(table, intent):
        return msg("ini-no-rival") if table.scene.kind == "race" else msg("ini-find-the-quarry-first")
    if intent.action in ("hide", "blend_in") and runners.is_sought(intent.actor):
        return msg("ini-out-of-sight", name=intent.actor)
    return None


def held_back(runner: Character) -> Phrase | None:
    """Why it cannot stir. One who only hobbles is merely slow."""
    is_held = conditions.has(runner, conditions.GRAPPLED) or conditions.has(runner, conditions.GRAPPLING)
    return fitness.why_not_run(runner) if is_held else fitness.why_not_act(runner)


def lacking(table: Table, intent: Intent) -> Phrase | None:
    """What the manoeuvre needs and does not have."""
    actor, action, numbers = intent.actor, intent.action, rulings(table).chase
    speed = sheet.speed(table, actor)
    if actor.conditions and (hindrance := held_back(actor)):
        return hindrance
    if passed := [kind for kind, ways in WAYS_PAST.items() if action in ways]:
        return None if obstacle(table, intent) else _needs(intent, passed, speed)
    match action:
        case "sprint":
            ahead = runners.next_obstacle(table, actor)
            if ahead and runners.destination(table, actor, 1) == runners.mark(actor):
                return msg("ini-obstacle-first", name=actor, kind=names.feature(ahead.kind))
        case "change_level":
            if tags.has(actor, "earthbound"):
                return msg("ini-earthbound", name=actor)
            return _near(table, intent, "way_up")
        case "throw_obstacle":
            return None if "loose" in intent.situation else _near(table, intent, "loose")
        case "shortcut" if actor.block(Runner).has_left_the_course:
            return _near(table, intent, "side_route")
        case "blend_in":
            return _near(table, intent, "crowd")
        case "hide" | "disguise" if runners.was_seen_here(actor):
            return msg("ini-seen-here", name=actor)
        case "hide":
            return (
                _near(table, intent, "cover")
                or _lead(table, intent, numbers.hiding_lead)
                or _seen(table, actor)
            )
        case "shake_off":
            return _lead(table, intent, numbers.shaking_lead)
        case "disguise":
            return _seen(table, actor)
        case "wear_down" if options.is_on(table, "common_sense") and (other := opponent(table, intent)):
            widest = numbers.wear_down_gap * sheet.speed(table, other)
            if runners.gap(table, actor, other) > widest:
                return msg("ini-too-far-to-press", name=other, gap=other.own(widest))
        case "cut_off":
            return _no_way_round(table, intent)
        case "call_reinforcements" if track.of(table).setting == "wild" and "allies" not in intent.situation:
            return msg("ini-no-allies")
    return None


def _needs(intent: Intent, kinds: list[str], metres: int) -> Phrase:
    what = Joined([names.feature(kind) for kind in kinds if kind != "blockade"], " / ")
    return msg(
        "ini-needs-feature", action=names.action(intent.action), metres=intent.actor.own(metres), what=what
    )


def _near(table: Table, intent: Intent, kind: str) -> Phrase | None:
    is_near = runners.feature_near(table, intent.actor, kind)
    return None if is_near else _needs(intent, [kind], sheet.speed(table, intent.actor))


def _lead(table: Table, intent: Intent, speeds: int) -> Phrase | None:
    needed, lead = speeds * sheet.speed(table, intent.actor), runners.lead(table, intent.actor)
    if lead >= needed:
        return None
    return msg(
        "ini-needs-lead",
        action=names.action(intent.action),
        needed=intent.actor.own(needed),
        lead=public(int(lead)),
    )


def _seen(table: Table, quarry: Character) -> Phrase | None:
    if runners.is_sought(quarry) or runners.is_out_of_sight(table, quarry):
        return None
    far = rulings(table).chase.out_of_sight * sheet.speed(table, quarry)
    return msg("ini-in-sight", name=quarry, far=quarry.own(far))


def _no_way_round(table: Table, intent: Intent) -> Phrase | None:
    quarry = opponent(table, intent)
    assert quarry is not None
    if runners.level(table, quarry) or runners.level(table, intent.actor):
        return msg("ini-no-side-route-aloft")
    widest = rulings(table).chase.cut_off_gap * sheet.speed(table, quarry)
    if has_side_route(table, intent.actor, quarry) and runners.gap(table, intent.actor, quarry) <= widest:
        return None
    return msg("ini-no-way-round", gap=quarry.own(widest))


def is_open(table: Table, intent: Intent) -> bool:
    return not (barred(table, intent) or lacking(table, intent))


def open_to(table: Table, runner: Character) -> list[str]:
    return [action for action in MANOEUVRES if is_open(table, Intent(runner, action))]
