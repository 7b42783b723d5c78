"""The facts of a call: only what is new to the narrator, and nothing that is empty."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from mcp_server.kernel import Table
from mcp_server.kernel.campaign import SCENE, character_key
from mcp_server.kernel.events import Event
from mcp_server.kernel.open_action import OpenAction, Question, Roll
from mcp_server.kernel.report import Report
from mcp_server.referee.entries import Facts
from mcp_server.rules.common import rescue
from mcp_server.rules.common.changes import sheet_changes
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.sheets import without_empties
from mcp_server.rules.common.updating import is_an_edit
from mcp_server.story.calendar import date, day_of
from mcp_server.story.clocks import came_due
from mcp_server.story.notes import facts_about, has_notes
from mcp_server.words import Fields, msg, public
from mcp_server.words.stored import as_json

MINUTE = 60

_CHARACTER_PREFIX = character_key("")


@dataclass(frozen=True)
class Earlier:
    """What earlier results of the open action have reported."""

    rolls: Sequence[Roll]
    events: Sequence[Event]
    question: Question | None

    @classmethod
    def of(cls, action: OpenAction) -> "Earlier":
        return cls(action.rolls, action.events, action.question)


def of_report(table: Table) -> Facts:
    report = table.report
    result = without_empties(report.fields | {"facts": facts_about(table, report.subjects)})
    return Facts(deed=report.deed, result=result, events=report.effects.events)


def whose_move(table: Table) -> Facts:
    """The open question, or else who is up."""
    question = table.open_action.question
    return Facts(question=question) if question else Facts(events=_up_next(table))


def _up_next(table: Table) -> list[Event]:
    turn = table.scene_rules.scenes.up_next(table) if table.scene.rules else None
    return [Event(what=turn, kind="turn")] if turn else []


def of_action(
    *,
    before: Table,
    after: Table,
    changed: Collection[str],
    action: OpenAction,
    reports: Sequence[Report],
    earlier: Earlier,
    stays_open: bool,
    rules: str | None,
) -> Facts:
    """`reports` holds that of the step which the call addressed, and then that of the main step.

    `rules` are those whose own tool began the action.
    """
    rolls, first = _new_rolls(action, earlier), action.steps[0]
    offers = rescue.offers(after, rolls, rules) if stays_open else []
    advice = [event for report in reports for event in report.effects.events if event.kind == "advice"]
    if not action.question:
        if offers:
            names = public(list(dict.fromkeys(offer["actor"] for offer in offers)))
            advice.insert(0, Event(what=msg("ask-about-rescue", names=names), kind="advice"))
        advice += _up_next(after)
    time, due = _time_passed(before, after) if SCENE in changed else ({}, [])
    is_brief = options.is_on(after, "common_sense")
    if time and is_brief:
        named = _subjects(after, reports[0].subjects)
        changed = [key for key in changed if not _only_mended_elsewhere(before, after, key, named)]
    result = {
        "outcome": next(filter(None, (report.outcome for report in reports)), None),
        "changes": changes_between(before, after, changed, edited=is_an_edit(first.tool, first.arguments)),
        **{key: value for report in reports for key, value in report.fields.items()},
        **time,
        # A hint is filed under its buyer, but is not about them.
        "facts": has_notes(after)
        and facts_about(after, _subjects(after, reports[0].subjects), hints=not is_brief),
        "rescue": offers,
    }
    return Facts(
        deed=reports[0].deed,
        result=without_empties(result),
        rolls=rolls,
        events=[*_new_events(action, earlier), *due, *advice],
        question=action.question,
    )


def _only_mended_elsewhere(before: Table, after: Table, key: str, named: Sequence[str]) -> bool:
    """Whether this is an NPC who has no part in the call, and to whom time gave back hit points."""
    who = key.removeprefix(_CHARACTER_PREFIX)
    if not (key.startswith(_CHARACTER_PREFIX) and before.exists(who) and after.exists(who)):
        return False
    was, now = before.by_id(who), after.by_id(who)
    if now.is_pc or now.awaits_player or now.name in named or who in before.scene.participants:
        return False
    return now.hp > was.hp and (now.status, now.conditions, now.gear) == (
        was.status,
        was.conditions,
        was.gear,
    )


def _time_passed(before: Table, after: Table) -> tuple[Fields, list[Event]]:
    """The date and what came due, once more than a fight's few seconds have gone by."""
    then, now = before.scene.clock, after.scene.clock
    if now - then < MINUTE and day_of(now) == day_of(then):
        return {}, []
    moved, due = came_due(after, then)
    return {"time": date(now), "clocks": moved}, due


def _figures(roll: Roll) -> object:
    bonuses = [bonus.value for bonus in roll.bonuses]
    return roll.key, roll.faces, roll.total, roll.outcome, roll.shortfall, roll.goal, bonuses


def _new_rolls(action: OpenAction, earlier: Earlier) -> list[Roll]:
    """Those that are new, changed, or no longer concealed."""
    asked = earlier.question
    is_through = not (action.question and action.question.conceals) or (asked and asked.key in action.answers)
    revealed = asked.hides if asked and is_through else ()
    known = [_figures(roll) for roll in earlier.rolls if roll.key not in revealed]
    return [roll for roll in action.rolls if not known or _figures(roll) not in known]


def _new_events(action: OpenAction, earlier: Earlier) -> list[Event]:
    """All of them again if something that was reported no longer holds."""
    unmatched, new = [as_json(event.what) for event in earlier.events], []
    for event in action.events:
        if unmatched and (what := as_json(event.what)) in unmatched:
            unmatched.remove(what)
        else:
            new.append(event)
    outcomes = {roll.key: roll.outcome for roll in action.rolls}
    if unmatched or any(outcomes.get(roll.key) != roll.outcome for roll in earlier.rolls):
        new = [Event(what=msg("replaces-earlier")), *action.events]
    return _each_once(new) if len(new) > 1 else new


def _each_once(events: list[Event]) -> list[Event]:
    return list({(each.kind, each.after, repr(as_json(each.what))): each for each in events}.values())


def _subjects(table: Table, mentioned: Sequence[str]) -> list[str]:
    roster = table.roster
    parts = [part for subject in mentioned for part in subject.split(",")]
    return [*parts, *(roster.names[key] for part in parts for key in roster.vocabulary.matches(part)[:1])]


def changes_between(before: Table, after: Table, keys: Iterable[str], *, edited: bool) -> Fields:
    changes = {}
    for key in keys:
        character_id = key.removeprefix(_CHARACTER_PREFIX)
        if key.startswith(_CHARACTER_PREFIX) and before.exists(character_id) and after.exists(character_id):
            changes[after.roster.names[character_id]] = sheet_changes(
                before, after, character_id, edited=edited
            )
    return without_empties(changes)
