"""Bookkeeping after a failed roll leaves it open to rescue dice, if it might as well have come first.

The edit is then also made to the action's base, so a boost runs the action again on the edited sheets.
"""

from mcp_server.kernel import Table
from mcp_server.kernel.open_action import OPEN_ACTION, OpenAction, Step
from mcp_server.kernel.state import Changes, Entities, Overlay
from mcp_server.referee.performed import Performed
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.steps import course, run_again, take_reports
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.rescue import stock
from mcp_server.words import WordedError


def keep_open(now: Table, state: Entities, rulebook: Rulebook, step: Step, edit: Performed) -> None:
    """`now` and `state` are from before the edit, whose changes get the action back."""
    changes = edit.changes
    if changes is None or edit.dice or changes.get(OPEN_ACTION, "") is not None:
        return
    if not (options.is_on(now, "late_rescue") and stock.in_play(now) and _could_be_turned(now)):
        return
    try:
        action = _after(state, rulebook, now.open_action, step, changes)
    except WordedError:
        return
    if action:
        changes[OPEN_ACTION] = action.dump()


def _could_be_turned(table: Table) -> bool:
    rolls = table.open_action.rolls
    return any(roll.shortfall and roll.boostable and roll.actor_id in table.roster.players for roll in rolls)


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
    played = run_again(Overlay(state, changes), rulebook, moved)
    question = take_reports(moved, played)
    is_the_same = course(moved, question) == course(action, None) and not played.state.differences()
    return moved if is_the_same else None
