"""Running the open action with real dice, and what stands if that fails after a die has fallen."""

from contextlib import suppress

from mcp_server.kernel import Refusal, Table
from mcp_server.kernel.dice_cup import DiceCup, Seed
from mcp_server.kernel.events import Deed
from mcp_server.kernel.open_action import (
    MAIN,
    OPEN_ACTION,
    OpenAction,
    Question,
    Throw,
)
from mcp_server.kernel.reads import Reads
from mcp_server.kernel.run import Run
from mcp_server.kernel.state import Changes, Entities, Overlay
from mcp_server.referee import breaking_off, results
from mcp_server.referee.accounting import Account
from mcp_server.referee.answers import chosen
from mcp_server.referee.entries import Facts
from mcp_server.referee.frozen_settings import with_later_settings
from mcp_server.referee.performed import Performed
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.steps import (
    NO_COMMAND,
    Pass,
    run_again,
    run_steps,
    take_reports,
)
from mcp_server.store import StoreError
from mcp_server.words import Fields


class Play:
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
