"""Rule sets as one referee has them: every tool, with the arguments that they add to the shared ones."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, cast

from mcp_server.kernel import RuleSet, Tool, Vocabulary
from mcp_server.kernel.arguments import Command
from mcp_server.referee.arguments import JOURNAL_TOOLS
from mcp_server.referee.collisions import check_for_collisions
from mcp_server.referee.extending import Extender, either
from mcp_server.referee.manual import Manual
from mcp_server.referee.stand_ins import WithStandIns
from mcp_server.rules.common.adding import ADD_CHARACTERS
from mcp_server.rules.common.answering import CHOOSE
from mcp_server.rules.common.looking_up import LOOK_UP, look_up
from mcp_server.rules.common.pacing import ADVANCE
from mcp_server.rules.common.rescue.spending import SPEND_RESCUE_DICE
from mcp_server.rules.common.rolling import ROLL_DICE
from mcp_server.rules.common.scene_setting import SET_SCENE
from mcp_server.rules.common.updating import UPDATE_CHARACTER
from mcp_server.rules.common.wounds import APPLY_DAMAGE
from mcp_server.rules.registry import BUILT_IN, DEFAULT
from mcp_server.story.clock_ticking import TICK_CLOCK
from mcp_server.story.note_taking import NOTE
from mcp_server.story.oracle import ROLL_TABLE
from mcp_server.words import include

_SHARED: Sequence[Tool[Any]] = (
    SPEND_RESCUE_DICE,
    CHOOSE,
    ROLL_DICE,
    APPLY_DAMAGE,
    ADD_CHARACTERS,
    UPDATE_CHARACTER,
    SET_SCENE,
    ADVANCE,
    LOOK_UP,
    NOTE,
    TICK_CLOCK,
    ROLL_TABLE,
)
SHARED_NAMES = (*(tool.name for tool in _SHARED), *JOURNAL_TOOLS)


class Rulebook:
    def __init__(self, rule_sets: Iterable[RuleSet], *, apart: bool = False) -> None:
        """The first is a new campaign's default; a later one has the stronger claim to a sheet.

        Raises `Collision` if a name would mean two things, unless they are `apart`: listed by one server
        for different campaigns. Such a rulebook describes calls, and plays none.
        """
        in_order = tuple(rule_sets)
        if not apart:
            check_for_collisions(in_order, SHARED_NAMES)
        for rules in in_order:
            if rules.words:
                include(rules.words)
        own_tools: dict[str, Tool[Any]] = {}
        for rules in in_order:
            for tool in rules.tools:
                first = own_tools.get(tool.name)
                own_tools[tool.name] = _listed_as_one(first, tool, rules.id) if first else tool
        self.rule_sets = WithStandIns((rules.id, rules) for rules in in_order)
        self.rule_names = Vocabulary("rule set", {rules.id: rules.aliases for rules in in_order})
        self.owners = {tool.name: rules.id for rules in in_order for tool in rules.tools}
        self.tools = own_tools | {tool.name: tool for tool in _SHARED}
        """Those that run a rule. The others need the journal."""
        self.tools[LOOK_UP.name] = replace(LOOK_UP, rule=partial(look_up, manual=partial(Manual, self)))
        self.tool_names = Vocabulary("tool", dict.fromkeys([*self.tools, *JOURNAL_TOOLS], ()))
        self._extender = Extender(in_order, self.rule_names)

    def description(self, name: str) -> str:
        return self.tools[name].description if name in self.tools else JOURNAL_TOOLS[name][1]

    def only_reads(self, name: str) -> bool:
        return name == "get_state" or (name in self.tools and self.tools[name].mode == "read")

    def command_model(self, name: str, only_for: str | None = None) -> type[Command]:
        """With the extensions of every rule set, or of one."""
        model: Any = self.tools[name].command if name in self.tools else JOURNAL_TOOLS[name][0]
        return cast(type[Command], self._extender.extended(model, only_for))

    def adding(self, model: type, field: str) -> set[str]:
        """The rule sets that add this field to a shared model; none if it is everyone's."""
        return {
            rules.id
            for rules in self.rule_sets.values()
            for more in rules.extensions
            if issubclass(model, more)
            and field in more.model_fields
            and not any(field in getattr(base, "model_fields", ()) for base in more.__bases__)
        }

    def tool_for(self, name: str, command: Command, in_use: Collection[str]) -> Tool[Any]:
        takers = (self.rule_sets[key].calls.takes_over(command) for key in in_use)
        return next(filter(None, takers), self.tools[name])


def _listed_as_one(first: Tool[Any], second: Tool[Any], its_rules: str) -> Tool[Any]:
    more = "" if second.description == first.description else f" Under {its_rules}: {second.description}"
    return replace(
        second if first.mode == "read" else first,
        description=first.description + more,
        command=either(first.command, second.command),
    )


@cache
def built_in() -> Rulebook:
    """Of the default rules."""
    return Rulebook(BUILT_IN[key]() for key in DEFAULT)
