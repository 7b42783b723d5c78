"""What a manoeuvre achieves once its delay has passed, if it still can."""

from collections.abc import Callable

from mcp_server.kit import Character, Phrase, Table, msg, public
from mcp_server.rules.initiative import names, sheet
from mcp_server.rules.initiative.chase import fates, manoeuvre_needs, runners, track
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.chase.track import Feature, Undertaking
from mcp_server.rules.initiative.clock import counters, distances
from mcp_server.rules.initiative.rulings import rulings

Completion = Callable[[Table, Character, Character | None], Phrase | None]
"""Given the runner and whom it is aimed at. Returns why nothing comes of it."""


def complete_what_is_due(table: Table) -> bool:
    """Whether anything was."""
    ground, now = track.of(table), counters.of(table).time
    due = [each for each in ground.undertakings if each.due <= now]
    ground.undertakings = [each for each in ground.undertakings if each.due > now]
    for undertaking in due:
        _complete(table, undertaking)
    return bool(due)


def _complete(table: Table, undertaking: Undertaking) -> None:
    if undertaking.runner not in counters.of(table).counters or runners.is_over(table):
        return
    actor, key = table.by_id(undertaking.runner), undertaking.target
    target = table.by_id(key) if key and table.exists(key) else None
    if not runners.is_in(actor, "running", "search") or manoeuvre_needs.held_back(actor):
        return
    if reason := COMPLETIONS[undertaking.manoeuvre](table, actor, target):
        action = names.action(undertaking.manoeuvre)
        table.say(msg("ini-comes-to-nothing", name=actor, action=action, reason=public(reason)))


def _watched(table: Table, quarry: Character) -> Phrase | None:
    """A pursuer has come so close that no trick is any use."""
    if runners.is_sought(quarry):
        return None
    near = rulings(table).chase.watching_gap * sheet.speed(table, quarry)
    for pursuer in runners.pursuers(table):
        if runners.gap(table, quarry, pursuer) <= near and runners.has_in_view(table, pursuer, quarry):
            return msg("ini-too-close-phrase", name=pursuer)
    return None


def _lost(target: Character | None) -> Phrase | None:
    return None if target and runners.is_in(target, "running") else msg("ini-nobody-there-phrase")


def _blend_in(table: Table, quarry: Character, _: Character | None) -> None:
    fates.begin_search(table, quarry, rulings(table).chase.delays["blend_in"])


def _hide(table: Table, quarry: Character, _: Character | None) -> Phrase | None:
    if reason := _watched(table, quarry):
        quarry.block(Runner).seen_at = runners.mark(quarry)
        return reason
    fates.begin_search(table, quarry, rulings(table).chase.delays["hide"])
    fates.run_past(table, quarry)
    return None


def _shortcut(table: Table, quarry: Character, _: Character | None) -> None:
    table.say(msg("ini-pays-off", name=quarry, action=names.action("shortcut")))
    fates.escape(table, quarry)


def _shake_off(table: Table, quarry: Character, _: Character | None) -> Phrase | None:
    if not (reason := _watched(table, quarry)):
        table.say(msg("ini-pays-off", name=quarry, action=names.action("shake_off")))
        fates.escape(table, quarry)
    return reason


def _feint_direction(table: Table, runner: Character, deceived: Character | None) -> Phrase | None:
    if not (reason := _lost(deceived)) and deceived:
        distances.lose_time(table, deceived, rulings(table).chase.lost.feint)
    return reason


def _disguise(table: Table, quarry: Character, _: Character | None) -> Phrase | None:
    if not (reason := _watched(table, quarry)):
        quarry.block(Runner).disguised = True
        for pursuer in runners.pursuers(table):
            distances.lose_time(table, pursuer, rulings(table).chase.lost.disguise)
    return reason


def _read_trail(table: Table, pursuer: Character, quarry: Character | None) -> Phrase | None:
    if quarry is None or not runners.is_in(quarry, "search"):
        return None
    if runners.gap(table, pursuer, quarry) > runners.finding_gap(table, quarry):
        return msg("ini-too-far-phrase", name=quarry)
    table.say(msg("ini-finds", pursuer=pursuer, quarry=quarry))
    fates.end_search(table, quarry)
    return None


def _cut_off(table: Table, pursuer: Character, quarry: Character | None) -> Phrase | None:
    if (reason := _lost(quarry)) or quarry is None:
        return reason
    if runners.level(table, quarry) != runners.level(table, pursuer):
        return msg("ini-other-level-phrase", name=quarry)
    way = abs(runners.position(table, quarry) - pursuer.block(Runner).leg.start)
    if way > rulings(table).chase.cut_off_reach * sheet.speed(table, pursuer):
        return msg("ini-too-far-phrase", name=quarry)
    table.say(msg("ini-cuts-off", pursuer=pursuer, quarry=quarry))
    fates.catch(table, pursuer, quarry)
    return None


def _call_reinforcements(table: Table, caller: Character, helper: Character | None) -> None:
    quarry, numbers = runners.nearest(table, caller, runners.at_large(table)), rulings(table).chase
    assert quarry is not None
    speed = sheet.speed(table, quarry)
    if helper and helper.is_standing and not counters.is_on(table, helper):
        at = round(runners.position(table, quarry)) - numbers.reinforcement_gap * speed
        counters.join(table, helper, counters.of(table).time)
        fates.enlist(table, helper, "pursuer", at)
        table.say(msg("ini-joins-the-pursuit", name=helper, at=public(at)))
        return
    at = runners.mark(quarry) + numbers.blockade_distance * speed
    while track.of(table).between(track.WAYS_PAST, at, at):
        at += 1
    track.of(table).add(Feature(at=at, kind="blockade"))
    table.say(msg("ini-blockade", at=public(at)))


def _wear_down(table: Table, runner: Character, loser: Character | None) -> Phrase | None:
    if not (reason := _lost(loser)) and loser:
        fates.tire(table, loser)
    return reason


COMPLETIONS: dict[str, Completion] = {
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
