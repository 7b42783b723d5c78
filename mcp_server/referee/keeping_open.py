"""Bookkeeping after a failed roll leaves it open to rescue dice, if it might as well have come first.

The edit is then also made to the action's base, so a boost runs the action again on the edited sheets.
Another character's check that changes nothing of it leaves it open too, among the new action's `earlier`.
"""

from mcp_server.kernel import Table
from mcp_server.kernel.campaign import character_key
from mcp_server.kernel.open_action import OPEN_ACTION, OpenAction, Step
from mcp_server.kernel.state import Changes, Entities, Overlay
from mcp_server.referee.performed import Performed
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.steps import course, run_again, take_reports
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.rescue import stock
from mcp_server.rules.common.rescue.planning import SpendRescueDice
from mcp_server.words import WordedError

MOST_EARLIER = 4


def keep_open(now: Table, state: Entities, rulebook: Rulebook, step: Step, edit: Performed) -> None:
    """`now` and `state` are from before the edit, whose changes get the action back."""
    changes = edit.changes
    if changes is None or edit.dice or changes.get(OPEN_ACTION, "") is not None:
        return
    if not (options.is_on(now, "late_rescue") and stock.in_play(now) and _who_failed(now, now.open_action)):
        return
    try:
        action = _after(state, rulebook, now.open_action, step, changes)
    except WordedError:
        return
    if action:
        changes[OPEN_ACTION] = action.dump()


def _who_failed(table: Table, action: OpenAction) -> set[str | None]:
    return {roll.actor_id for roll in action.rolls if roll.shortfall and roll.boostable} & {
        *table.roster.players
    }


def keep_beneath(now: Table, state: Entities, later: Performed) -> None:
    """After a new action that stays open, such as the next player's try at the same wall."""
    changes, action = later.changes or {}, later.action
    if not (action and changes.get(OPEN_ACTION) and '"shortfall"' in (state.entity(OPEN_ACTION) or "")):
        return
    if not (_concerns_only_its_rollers(action) and options.is_on(now, "late_rescue") and stock.in_play(now)):
        return
    rollers = _rollers(action)
    action.earlier = [
        _bare(each)
        for each in (now.open_action, *now.open_action.earlier)
        if (failed := _who_failed(now, each)) and failed.isdisjoint(rollers) and _touches_only_sheets(each)
    ][:MOST_EARLIER]
    if action.earlier:
        changes[OPEN_ACTION] = action.dump()


def _rollers(action: OpenAction) -> set[str | None]:
    return {each.actor_id for each in (*action.rolls, action.question) if each}


def _concerns_only_its_rollers(action: OpenAction) -> bool:
    sheets = {character_key(each) for each in _rollers(action) if each}
    return bool(sheets) and action.base.keys() <= sheets


def _touches_only_sheets(action: OpenAction) -> bool:
    return not action.frozen and all(key.startswith(character_key("")) for key in action.base)


def _bare(action: OpenAction) -> OpenAction:
    """Running it again brings back what it told."""
    return action.model_copy(update={"earlier": [], "events": [], "offers": []})


def reopened(now: Table, state: Entities, rulebook: Rulebook, command: SpendRescueDice) -> str | None:
    """The open action for a boost that is meant for one of the `earlier`, if that still runs as it did."""
    latest, given = now.open_action, vars(command)
    if latest.question or not latest.earlier or (given["use"], given["when"]) != ("boost", "last"):
        return None
    actor = now.character(given["actor"]).id
    meant = next((each for each in latest.earlier if actor in _who_failed(now, each)), None)
    if meant is None or actor in _rollers(latest) or not _concerns_only_its_rollers(latest):
        return None
    action = meant.model_copy(deep=True)
    try:
        if not _runs_the_same(state, rulebook, action):
            return None
    except WordedError:
        return None
    action.earlier = [_bare(each) for each in (latest, *latest.earlier) if each is not meant]
    return action.dump()


def _runs_the_same(state: Entities, rulebook: Rulebook, action: OpenAction) -> bool:
    before, played = course(action, None), run_again(state, rulebook, action)
    return course(action, take_reports(action, played)) == before and not played.state.differences()


def _after(
    state: Entities, rulebook: Rulebook, action: OpenAction, step: Step, changes: Changes
) -> OpenAction | None:
    """None unless the edit and then the action give the same rolls and sheets as the action and the edit."""
    if action.frozen:
        return None
    moved = action.model_copy(deep=True)
    if not changes.keys().isdisjoint(action.base):
        first = run_again(Overlay(state, action.base), rulebook, OpenAction(steps=[step.model_copy()]))
        moved.base = {key: first.state.entity(key) for key in action.base}
    return moved if _runs_the_same(Overlay(state, changes), rulebook, moved) else None
