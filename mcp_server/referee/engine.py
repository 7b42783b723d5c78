"""One call against the state of a game: route it, run the open action, and collect what changed.

Nothing here stores anything, so simulations and verification run the very same code.
"""

from typing import Any

from mcp_server.dice import NotationError
from mcp_server.kernel import Aside, Refusal, Reply, Table, Tool
from mcp_server.kernel.arguments import Command, RollingAction
from mcp_server.kernel.dice_cup import Seed
from mcp_server.kernel.events import Deed, Event
from mcp_server.kernel.open_action import (
    OPEN_ACTION,
    OpenAction,
    Step,
    waits_for_an_answer,
)
from mcp_server.kernel.reads import Reads
from mcp_server.kernel.run import Run
from mcp_server.kernel.state import Entities, Overlay, Remembered
from mcp_server.referee import results
from mcp_server.referee.accounting import Account
from mcp_server.referee.answers import QuestionStands, record_reply
from mcp_server.referee.entries import Facts
from mcp_server.referee.keeping_open import keep_beneath, keep_open, reopened
from mcp_server.referee.performed import Performed
from mcp_server.referee.playing import Play
from mcp_server.referee.rehearsing import doom
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.steps import (
    NO_COMMAND,
    happenings,
    put_facts_for_sentences,
    run_steps,
)
from mcp_server.rules.common.adding import not_in_use
from mcp_server.rules.common.rescue.planning import SpendRescueDice
from mcp_server.words import msg, public

MOST_STEPS = 60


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
    if isinstance(command, SpendRescueDice) and (earlier := reopened(now, state, rulebook, command)):
        # The boost joins that action, and so stores it as the open one.
        return _perform(Overlay(state, {OPEN_ACTION: earlier}), rulebook, seed, entry, name, command)
    _check_bonus(now, command)
    odds_only = vars(command).get("odds_only", False)
    reads = Reads(command)
    with reads:
        route = tool.route(now, command) if tool.route else None
    # No entry holds the campaign's name, so the same game has the same bytes under any.
    arguments = {key: value for key, value in command.given().items() if key != "campaign"}
    step = Step(tool=name, arguments=arguments, entry=entry)
    question, by_hand = now.open_action.question if waits_for_an_answer(state) else None, None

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
    play = Play(state, rulebook, entry, action, addressed, seed)
    if question and isinstance(route, Reply):
        play.take_reply(question, by_hand)
        if question.options and getattr(command, "choices", None) == route.choices != []:
            arguments = arguments | {"choices": action.answers[question.key].choices}
    play.understood = dict(arguments)
    performed = play.through(now, commands, account)
    if tool.mode == "bookkeeping" and route is None:
        keep_open(now, state, rulebook, step, performed)
    elif route is None:
        keep_beneath(now, state, performed)
    return performed


def _check_bonus(table: Table, command: Command) -> None:
    if not isinstance(command, RollingAction) or not command.bonus:
        return
    if not (command.reason or command.ruling or command.odds_only):
        raise Refusal(msg("bonus-needs-reason"))
    if abs(command.bonus) > command.bonus_limit:
        table.overrule(msg("bonus-too-large", limit=public(command.bonus_limit)))


def _check_room_for_aside(action: OpenAction) -> None:
    # Dice that are still in the hand are not yet paid, and could be spent twice.
    if action.question and action.has_rescue_dice_in_hand:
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
        facts = Facts(result={"odds": report.odds}, events=[*report.costs, *account.events()])
        return Performed(facts, main_checks=report.main_checks)
    # Without changes, what the rule told is why it does not roll.
    reasons = [] if played.state.differences() else happenings([report])
    return Performed(Facts(events=[Event(what=msg("no-check")), *report.costs, *reasons, *account.events()]))
