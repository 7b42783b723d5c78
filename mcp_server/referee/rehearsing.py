"""Trying a call with made-up dice, so that one which cannot succeed is refused before a real one falls."""

from mcp_server.dice import NotationError
from mcp_server.kernel import Refusal
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.dice_cup import DiceCup
from mcp_server.kernel.open_action import OpenAction, Step
from mcp_server.kernel.reads import Reads
from mcp_server.kernel.run import Run
from mcp_server.kernel.state import Entities, Overlay
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.steps import run_steps
from mcp_server.words import WordedError

STAND_IN_SEEDS = tuple(f"rehearsal {number}" for number in range(6))


def doom(state: Entities, rulebook: Rulebook, tool: str, command: Command) -> WordedError | None:
    """Why the rule refuses, if it does so with each of several sets of dice."""
    refusals = []
    for seed in STAND_IN_SEEDS:
        if (refusal := _refusal(state, rulebook, tool, command, seed)) is None:
            return None
        refusals.append(refusal)
    return refusals[0]


def _refusal(
    state: Entities, rulebook: Rulebook, tool: str, command: Command, seed: str
) -> WordedError | None:
    cup = DiceCup(seed, Overlay())
    action = OpenAction(steps=[Step(tool=tool, arguments={}, entry=0)])
    try:
        run_steps(
            state, rulebook, Run(rulebook.rule_sets, action, cup, is_rehearsal=True), {0: Reads(command)}
        )
    except (Refusal, NotationError) as refusal:
        return refusal
    return None
