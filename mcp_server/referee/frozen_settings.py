"""An action is played to its end under the settings and packs with which it began."""

import json
from typing import Any

from mcp_server.kernel.campaign import SETTINGS, read_settings
from mcp_server.kernel.dice_cup import COUNTERS
from mcp_server.kernel.open_action import OPEN_ACTION, OpenAction
from mcp_server.kernel.state import Changes, Entities, Overlay
from mcp_server.store import Journal

_AT_ONCE = ("table_dice", "undo")
"""Options that change no outcome."""


def frozen(stored: str | None, before: Entities, changes: Changes) -> str | None:
    """The stored action, keeping what a change of settings replaces."""
    if stored is None:
        return None
    replaced = {
        key: before.entity(key)
        for key, text in changes.items()
        if key != OPEN_ACTION
        and not key.startswith(COUNTERS)
        and (key != SETTINGS or _rulings(before.entity(key)) != _rulings(text))
    }
    if not replaced:
        return stored
    action = OpenAction.model_validate_json(stored)
    action.frozen = replaced | action.frozen
    return action.dump()


def _rulings(stored: str | None) -> object:
    settings = read_settings(stored or "")
    options = {name: value for name, value in settings.options.items() if name not in _AT_ONCE}
    return settings.rules, settings.numbers, options


def freeze_reopened(journal: Journal, changes: Changes, since: int) -> None:
    """An undo takes back no settings, but may reopen an action from before them.

    A pack that release 1.0 loaded by itself is not found, and applies at once as it did then.
    """
    for number in journal.entries_changing(SETTINGS, since) if changes.get(OPEN_ACTION) else ():
        if entry := journal.entry(number, with_changes=True):
            before = Overlay(None, {key: journal.entity_before(key, number) for key in entry.changes})
            changes[OPEN_ACTION] = frozen(changes[OPEN_ACTION], before, entry.changes)


def as_it_began(state: Entities, action: OpenAction) -> Entities:
    if not action.frozen:
        return state
    began = Overlay(state, action.frozen)
    if SETTINGS in action.frozen:
        then, now = (read_settings(each.entity(SETTINGS) or "") for each in (began, state))
        options = then.options | {name: now.options[name] for name in _AT_ONCE if name in now.options}
        began.changes[SETTINGS] = type(now)(**dict(then) | {"options": options}).dump()
    return began


def with_later_settings(state: Entities, action: OpenAction, changes: Changes) -> Changes:
    """A call that defines a move writes where packs are kept, and must not lose one that came since."""
    both = {
        key: _merged(
            *(json.loads(text or "{}") for text in (action.frozen[key], changes[key], state.entity(key)))
        )
        for key in changes.keys() & action.frozen.keys()
    }
    return changes | {
        key: json.dumps(each, ensure_ascii=False, separators=(",", ":")) for key, each in both.items()
    }


def _merged(old: Any, own: Any, later: Any) -> Any:
    if own == old or later == old:
        return later if own == old else own
    if not (isinstance(own, dict) and isinstance(later, dict)):
        return later
    was = old if isinstance(old, dict) else {}
    merged = {key: _merged(was.get(key), own.get(key), later.get(key)) for key in later | own}
    return {key: value for key, value in merged.items() if value is not None}
