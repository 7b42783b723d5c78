"""One call against the state of a game: route it, run the open action, and collect what changed.

Nothing here stores anything, so simulations and verification run the very same code.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from mcp_server.dice import NotationError
from mcp_server.kernel import Aside, Check, Refusal, Reply, Table, Tool
from mcp_server.kernel.arguments import Command, RollingAction
from mcp_server.kernel.dice_cup import DiceCup, Seed
from mcp_server.kernel.events import Deed, Event
from mcp_server.kernel.open_action import (
    MAIN,
    OPEN_ACTION,
    RESCUE,
    OpenAction,
    Question,
    Step,
    Throw,
    is_waiting,
)
from mcp_server.kernel.reads import Reads
from mcp_server.kernel.run import Run
from mcp_server.kernel.state import Changes, Entities, Overlay, Remembered
from mcp_server.referee import breaking_off, results
from mcp_server.referee.accounting import Account
from mcp_server.referee.answers import QuestionStands, chosen, record_reply
from mcp_server.referee.entries import Facts
from mcp_server.referee.frozen_settings import with_later_settings
from mcp_server.referee.rehearsing import doom
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.steps import (
    Pass,
    happenings,
    put_facts_for_sentences,
    run_again,
    run_steps,
    take_reports,
)
from mcp_server.rules.common.adding import not_in_use
from mcp_server.store import StoreError
from mcp_server.words import Fields, msg, public

MOST_STEPS = 60
NO_COMMAND = Command.model_construct()


@dataclass
class Performed:
    facts: Facts
    changes: Changes | None = None
    """None for a read."""
    dice: list[Throw] = field(default_factory=list)
    began: int | None = None
    """For an answer, the entry of the call that asked."""
    action: OpenAction | None = None
    """The whole action after the call, also if that closed it."""
    understood: Fields = field(default_factory=dict)
    """Arguments as the journal keeps them, such as an option's id where its name was given."""
    break_off: Callable[[Exception], "Performed"] | None = None
    """For a call that may no longer be turned down: what is stored if the rest fails."""
    main_checks: Sequence[Check] = ()
    """Of a call for odds."""

    @property
    def conceals(self) -> bool:
        return bool(self.action and self.action.question and self.action.question.conceals)


def look_at(state: Entities, rulebook: Rulebook, command: Command | None = None) -> Table:
    """A table for reading: it has no dice, and what is changed on it is dropped."""

    def open_action() -> OpenAction:
        action = OpenAction.model_validate_json(state.entity(OPEN_ACTION) or "{}")
        if action.question:
            put_facts_for_sentences(state, rulebook, action)
        return action

    return Table(Overlay(state), Run(rulebook.rule_sets, open_action), command or NO_COMMAND)


def perform(
    state: Entities, rulebook: Rulebook, seed: Seed, entry: int, name: str, command: Command
) -> Performed:
    """`entry` is the number that the call gets if it is stored."""
    try:
        performed = _perform(Remembered(state), rulebook, seed, entry, name, command)
    except NotationError as error:
        raise Refusal(error.reason) from error
    performed.facts.deed = performed.facts.deed or _deed_as_called(command)
    return performed


def _deed_as_called(command: Command) -> Deed | None:
    actor, target = (getattr(command, name, None) for name in ("actor", "target"))
    return Deed(actor=actor, target=target) if actor or target else None


def _perform(
    state: Entities, rulebook: Rulebook, seed: Seed, entry: int, name: str, command: Command
) -> Performed:
    now = look_at(state, rulebook, command)
    tool = rulebook.tool_for(name, command, now.settings.rules)
    if name in rulebook.owners and rulebook.owners[name] not in now.settings.rules:
        raise Refusal(not_in_use(rulebook.owners[name]))
    if tool.mode in ("read", "apart"):
        return _apart(state, rulebook, tool, command)
    _check_bonus(now, command)
    odds_only = vars(command).get("odds_only", False)
    reads = Reads(command)
    with reads:
        route = tool.route(now, command) if tool.route else None
    # No entry holds the campaign's name, so the same game has the same bytes under any.
    arguments = {key: value for key, value in command.given().items() if key != "campaign"}
    step = Step(tool=name, arguments=arguments, entry=entry)
    question, by_hand = now.open_action.question if is_waiting(state.entity(OPEN_ACTION)) else None, None

    if isinstance(route, Reply):
        assert question is not None, "a route replies only to an open question"
        action, addressed = now.open_action, question.step
        by_hand = record_reply(action, question, route)
    elif isinstance(route, Aside):
        step.order, step.bound = route.order, route.plan.stored() if route.plan else {}
        action = OpenAction() if odds_only else now.open_action
        _check_room_for_aside(action)
        put_facts_for_sentences(state, rulebook, action)
        action.steps.append(step)
        addressed = len(action.steps) - 1
    elif question is not None and not odds_only:
        raise QuestionStands(question, msg("answer-first"))
    else:
        action, addressed = OpenAction(steps=[step]), 0
        if tool.rehearsed(command) and (refusal := doom(state, rulebook, name, command)):
            raise refusal

    commands = {} if isinstance(route, Reply) else {addressed: reads}
    account = Account(command, now.report.noted)
    if question and isinstance(route, Reply):
        account.take_reply(reads, question, route)
    if odds_only:
        return _odds(state, rulebook, action, commands, addressed, account)
    play = _Play(state, rulebook, entry, action, addressed, seed)
    if question and isinstance(route, Reply):
        play.take_reply(question, by_hand)
        if question.options and getattr(command, "choices", None) == route.choices != []:
            arguments = arguments | {"choices": action.answers[question.key].choices}
    play.understood = dict(arguments)
    return play.through(now, commands, account)


def _check_bonus(table: Table, command: Command) -> None:
    if not isinstance(command, RollingAction) or not command.bonus:
        return
    if not (command.reason or command.ruling or command.odds_only):
        raise Refusal(msg("bonus-needs-reason"))
    if abs(command.bonus) > command.bonus_limit:
        table.overrule(msg("bonus-too-large", limit=public(command.bonus_limit)))


def _check_room_for_aside(action: OpenAction) -> None:
    # Dice that are still in the hand are not yet paid, and could be spent twice.
    if action.question and action.steps[action.question.step].order == RESCUE:
        raise QuestionStands(action.question, msg("answer-first"))
    if len(action.steps) >= MOST_STEPS:
        raise Refusal(msg("too-many-asides", limit=public(MOST_STEPS)))


def _apart(state: Entities, rulebook: Rulebook, tool: Tool[Any], command: Command) -> Performed:
    changed = Overlay(state)
    table = Table(changed, Run(rulebook.rule_sets, OpenAction()), command)
    reads = Reads(command)
    with reads:
        tool.rule(table, command)
    table.keep()
    table.report.effects.events += Account(command, [*table.report.noted, *reads.unread()]).events()
    return Performed(results.of_report(table), None if tool.mode == "read" else changed.differences())


def _odds(
    state: Entities,
    rulebook: Rulebook,
    action: OpenAction,
    commands: dict[int, Reads],
    addressed: int,
    account: Account,
) -> Performed:
    played = run_steps(state, rulebook, Run(rulebook.rule_sets, action), commands)
    report = played.reports[addressed]
    if commands:
        account.take_step(action.steps[addressed], report, is_new=True)
        account.take_unknown_words(look_at(state, rulebook))
    if report.odds:
        return Performed(
            Facts(result={"odds": report.odds}, events=account.events()), main_checks=report.main_checks
        )
    # Without changes, what the rule told is why it does not roll.
    reasons = [] if played.state.differences() else happenings([report])
    return Performed(Facts(events=[Event(what=msg("no-check")), *reasons, *account.events()]))


class _Play:
    """One run of the open action with real dice."""

    def __init__(
        self, state: Entities, rulebook: Rulebook, entry: int, action: OpenAction, addressed: int, seed: Seed
    ) -> None:
        self.understood: Fields = {}
        self._state, self._rulebook, self._entry = state, rulebook, entry
        self._action, self._addressed = action, addressed
        self._counters = Overlay(state)
        self._cup = DiceCup(seed, self._counters)
        self._run = Run(rulebook.rule_sets, action, self._cup)
        self._earlier = results.Earlier.of(action)
        self._answered: Question | None = None
        self._by_hand: list[Throw] = []

    def take_reply(self, question: Question, by_hand: Throw | None) -> None:
        self._answered, self._by_hand = question, [by_hand] if by_hand else []

    def through(self, before: Table, called: dict[int, Reads], account: Account) -> Performed:
        try:
            played = run_steps(self._state, self._rulebook, self._run, called)
            performed = self._outcome(before, played, called, account)
        except (StoreError, breaking_off.NoSuchDie):
            raise
        except Exception as error:
            if not self._is_binding():
                raise
            return self._break_off(error)
        performed.break_off = self._break_off if self._is_binding() else None
        return performed

    def _is_binding(self) -> bool:
        """A die has fallen, or the call took an option as it was offered."""
        if self._cup.thrown or self._by_hand:
            return True
        if self._answered is None:
            return False
        answer = self._action.answers[self._answered.key]
        # Picks that do not go together are the caller's to mend, unless a roll hangs on them.
        return not answer.details and (len(answer.choices) < 2 or bool(self._action.throws))

    def _outcome(self, before: Table, played: Pass, called: dict[int, Reads], account: Account) -> Performed:
        state, action, addressed = self._state, self._action, self._addressed
        action.question = take_reports(action, played)
        action.marks = [mark for report in played.reports.values() for mark in report.effects.marks]
        if action.question:
            action.question.id = action.question_ids.setdefault(action.question.key, f"q{self._entry}")
        changes = played.state.differences()
        began = played.state.below or state
        action.base = {key: began.entity(key) for key in changes} | action.base
        main = played.reports[0] if action.steps[0].order == MAIN else None
        stays_open = bool(action.question) or (main is not None and not main.settled)

        after = Table(played.state, Run(self._rulebook.rule_sets), NO_COMMAND)
        after.drafts = played.drafts or after.drafts
        facts = results.of_action(
            before=before,
            after=after,
            changed=changes,
            action=action,
            reports=[played.reports[addressed], *([main] if main and addressed else [])],
            earlier=self._earlier,
            stays_open=stays_open,
            rules=self._rulebook.owners.get(action.steps[0].tool),
        )
        for index, report in played.reports.items():
            account.take_step(action.steps[index], report, is_new=index in called)
        if called:
            account.take_unknown_words(after)
        facts.events += account.events()
        if action.frozen:
            changes = with_later_settings(state, action, changes)
        return self._performed(facts, changes, action if stays_open else None, action)

    def _break_off(self, error: Exception) -> Performed:
        """Nothing is applied. A failed aside leaves the action open, or it would be a way out of a roll."""
        breaking_off.report(error)
        action, addressed = self._action, self._addressed
        run = OpenAction(steps=action.steps, throws=action.throws)
        run.rolls = [roll for report in self._run.reports.values() for roll in report.rolls]
        left = None
        if addressed:
            left = OpenAction.model_validate_json(self._state.entity(OPEN_ACTION) or "{}")
            left.steps, left.throws = action.steps, action.throws
            left.steps[addressed].failed = True
            left.question = self._question_without(left) if self._answered else left.question
        known = {roll.key for roll in self._earlier.rolls}
        rolls = [roll for roll in run.rolls if roll.key not in known]
        facts = breaking_off.facts_of(error, rolls, left.question if left else None)
        return self._performed(facts, {}, left, run)

    def _question_without(self, action: OpenAction) -> Question | None:
        """The question that waited beneath that of a failed aside."""
        with suppress(Refusal):
            played = run_again(self._state, self._rulebook, action)
            if (question := take_reports(action, played)) and question.key in action.question_ids:
                return question.model_copy(update={"id": action.question_ids[question.key]})
        return None

    def _performed(
        self, facts: Facts, changes: Changes, left: OpenAction | None, run: OpenAction
    ) -> Performed:
        self._cup.save()
        changes = changes | self._counters.changes | {OPEN_ACTION: left.dump() if left else None}
        dice = [*self._by_hand, *self._cup.thrown]
        performed = Performed(facts, Overlay(self._state, changes).differences(), dice, action=run)
        performed.understood = self.understood
        if question := self._answered:
            performed.began = run.steps[self._addressed].entry
            deed = facts.deed or Deed(actor=question.actor)
            facts.deed = deed.model_copy(update={"answer": chosen(self._action, question)})
        return performed
