"""Running all the steps of the open action from its base: the asides, and then the main one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from typing import Any, cast

from mcp_server.kernel import Refusal, Table, Tool
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.dice_cup import DiceCup
from mcp_server.kernel.events import Event
from mcp_server.kernel.open_action import (
    OpenAction,
    Question,
)
from mcp_server.kernel.reads import Reads
from mcp_server.kernel.report import Effects, Report
from mcp_server.kernel.run import Pause, Run
from mcp_server.kernel.scenes import catch_up_with_the_clock
from mcp_server.kernel.state import Drafts, Entities, Overlay
from mcp_server.referee.frozen_settings import as_it_began
from mcp_server.referee.rulebook import Rulebook
from mcp_server.rules.common import stakes
from mcp_server.rules.common.fights.conditions import loosen
from mcp_server.rules.common.rescue.stock import could_be_boosted
from mcp_server.words import WordedError

NO_COMMAND = Command.model_construct()


@dataclass
class Pass:
    """One run of all the steps of the open action."""

    state: Overlay
    reports: dict[int, Report] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    drafts: Drafts | None = None
    """Those of the last step, if they are just what `state` holds. They spare parsing it again."""


def run_steps(state: Entities, rulebook: Rulebook, run: Run, called: dict[int, Reads]) -> Pass:
    """`called` has the step that the present call added, if it added one."""
    played = Pass(Overlay(as_it_began(state, run.action), run.action.base), run.reports)
    for index, step in sorted(enumerate(run.action.steps), key=lambda numbered: numbered[1].order):
        if step.failed:
            continue
        reads = called.get(index) or Reads(rulebook.command_model(step.tool).read(step.arguments))
        command, posted = cast(Command, reads.command), list(map(copy, run.posted))
        table = Table(played.state, run, command, index)
        tool = rulebook.tool_for(step.tool, command, table.settings.rules)
        played.reports[index] = table.report
        question = _run_rule(tool, table, reads)
        if question and (last := table.checkpoints):
            # Once more with the same dice, to keep what stood at the last checkpoint.
            table, run.posted = Table(played.state, run, command, index), posted
            played.reports[index], table.last_checkpoint = table.report, last
            question = _run_rule(tool, table, reads)
        played.questions += [question] if question else []
        played.drafts = table.drafts if table.report.through else None
        table.report.unread = reads.unread() if index in called or step.unread else []
        table.report.settled |= tool.mode == "bookkeeping" and not could_be_boosted(table)
        if isinstance(target := vars(command).get("target"), str) and index in called:
            table.mention(target)
        run.posted += table.report.effects.posted
    for index, report in played.reports.items():
        if report.effects.afterwards:
            _apply_afterwards(played.state, run, index, report.effects)
            played.drafts = None
    return played


def _run_rule(tool: Tool[Any], table: Table, reads: Reads) -> Question | None:
    """The question at which it stops, if any."""
    try:
        began = table.scene.clock
        with reads:
            staked = table.command if isinstance(table.command, stakes.StakedAction) else None
            costs = stakes.check(table, staked) if staked else []
            tool.rule(table, table.command)
            if staked:
                stakes.settle(table, staked, costs)
        catch_up_with_the_clock(table, began)
        loosen(table)
        table.keep()
        table.report.through = True
    except Pause as pause:
        table.report.effects, table.report.fields = table.kept, {}
        return pause.question
    except WordedError:
        # Past the odds, a rule only plays on with made-up faces.
        if not table.report.odds:
            raise
    return None


def _apply_afterwards(state: Overlay, run: Run, index: int, effects: Effects) -> None:
    table = Table(state, run, Command(), index)
    for effect in effects.afterwards:
        effect(table)
    table.keep()
    effects.events += table.kept.events


def happenings(reports: Iterable[Report]) -> list[Event]:
    return [event for report in reports for event in report.effects.events if event.kind == "fact"]


def take_reports(action: OpenAction, played: Pass) -> Question | None:
    """Keep what a run reported, and give the question at which it stopped."""
    reports = played.reports.values()
    action.rolls = [roll for report in reports for roll in report.rolls]
    action.events, action.told = happenings(reports), []
    action.offers = [offer for report in reports for offer in report.effects.offers]
    question = max(played.questions, key=lambda question: question.step, default=None)
    if question:
        # A rescue die's throw that stacks above a concealing question reveals nothing.
        question.conceals = any(each.conceals for each in played.questions)
        question.hides = [key for each in played.questions for key in each.hides]
    return question


def put_facts_for_sentences(state: Entities, rulebook: Rulebook, action: OpenAction) -> None:
    """Release 1.0 left sentences in an open action. Running it again, with the same dice, gives the facts."""
    asked = action.question
    if not (action.told or any(roll.math for roll in action.rolls) or (asked and isinstance(asked.ask, str))):
        return
    again = action.model_copy(deep=True)
    with suppress(Refusal):
        question = take_reports(again, run_again(state, rulebook, again))
        # A correction may have changed its course. Then it keeps its sentences until it is played on.
        if course(again, question) == course(action, asked):
            action.rolls, action.events, action.offers = again.rolls, again.events, again.offers
            action.question = question and asked and question.model_copy(update={"id": asked.id})
            action.told = []


def run_again(state: Entities, rulebook: Rulebook, action: OpenAction) -> Pass:
    """With the dice that it has. Refuses if it needs another."""
    return run_steps(state, rulebook, Run(rulebook.rule_sets, action, DiceCup(_no_dice, Overlay())), {})


def course(action: OpenAction, question: Question | None) -> object:
    asked = question and (question.key, question.dice, [option.id for option in question.options])
    return [(roll.key, roll.total, roll.outcome) for roll in action.rolls], asked


def _no_dice(*throw: object) -> Sequence[int]:
    raise Refusal
