"""One run of the open action: what its steps share, and how a question stops it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mcp_server.kernel.dice_cup import DiceCup
from mcp_server.kernel.open_action import OpenAction, Question
from mcp_server.kernel.report import Report

if TYPE_CHECKING:
    from mcp_server.kernel.rule_set import RuleSet


class Pause(Exception):
    """The rule needs an answer. It is run again from the start once there is one."""

    def __init__(self, question: Question) -> None:
        self.question = question


@dataclass
class Run:
    """What all the steps of one run of the open action share."""

    rule_sets: Mapping[str, "RuleSet"]
    open_action: OpenAction | Callable[[], OpenAction] = OpenAction
    """Or how to get it: most calls close the last action without a look at it."""
    cup: DiceCup | None = None
    """None while only odds are wanted: the seed is out of reach and every die shows its middle face."""
    posted: list[object] = field(default_factory=list)
    is_rehearsal: bool = False
    """Nothing is asked or thrown by hand, and the run is thrown away."""
    reports: dict[int, Report] = field(default_factory=dict)
    """By step, also of a run that fails."""

    @property
    def action(self) -> OpenAction:
        if callable(self.open_action):
            self.open_action = self.open_action()
        return self.open_action
