"""Under which versions of the rules a call was played, and which corrections it came before."""

from collections.abc import Collection, Iterator, Mapping

from mcp_server.kernel import Refusal, Table
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.corrections import Correction
from mcp_server.kernel.open_action import OPEN_ACTION
from mcp_server.kernel.state import Entities, Overlay
from mcp_server.referee.corrections import ENGINE_CORRECTIONS
from mcp_server.referee.engine import look_at
from mcp_server.referee.entries import RULES_VERSION
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.shelf import INSTALLED, Shelf
from mcp_server.rules.common.corrections import COMMON_CORRECTIONS
from mcp_server.store import StoreError
from mcp_server.words import Fields

COMMON = "rules"

Versions = Mapping[str, int]
"""By rule set, and under `COMMON` the version of the engine and the shared rules."""


def stated(common: int, by_rule_set: Mapping[str, int], in_use: Collection[str]) -> Versions:
    """A rule set in use that names no version has the first."""
    return {**dict.fromkeys(in_use, 1), **by_rule_set, COMMON: common}


def present(key: str, shelf: Shelf = INSTALLED) -> int:
    """0 for rules that are not at hand."""
    return RULES_VERSION if key == COMMON else shelf.version(key) or 0


def corrections(rulebook: Rulebook) -> Iterator[tuple[str, Correction]]:
    yield from ((COMMON, correction) for correction in (*ENGINE_CORRECTIONS, *COMMON_CORRECTIONS))
    for key, rules in rulebook.rule_sets.items():
        yield from ((key, correction) for correction in rules.corrections)


def why_too_new(versions: Versions, shelf: Shelf = INSTALLED) -> str | None:
    for key, version in versions.items():
        if version > (ours := present(key, shelf)):
            has = f"version {ours}" if ours else "none"
            return f"played under {key[:40]} version {version}, and this release has {has}"
    return None


def touching(
    rulebook: Rulebook, versions: Versions, before: Entities, tool: str, arguments: Fields
) -> Correction | None:
    """A later correction that touches the call, or a step of the open action that the call runs again."""
    candidates = [
        each for key, each in corrections(rulebook) if versions.get(key, each.version) < each.version
    ]
    try:
        calls = list(_calls_run(rulebook, before, tool, arguments)) if candidates else []
        return next((each for each in candidates if any(each.touches(*call) for call in calls)), None)
    except StoreError:
        raise
    except Exception:
        # A call or a state that makes no sense is excused by nothing.
        return None


def _calls_run(
    rulebook: Rulebook, before: Entities, tool: str, arguments: Fields
) -> Iterator[tuple[Table, str, Command]]:
    tool = rulebook.tool_names.resolve(tool)
    command = rulebook.command_model(tool).read(arguments)
    now = look_at(before, rulebook, command)
    yield now, tool, command
    route = rulebook.tools[tool].route if tool in rulebook.tools else None
    try:
        joins_the_action = route is not None and route(now, command) is not None
    except Refusal:
        joins_the_action = True  # The correction may be why the action no longer takes it.
    if joins_the_action:
        began = look_at(Overlay(before, now.open_action.base | {OPEN_ACTION: None}), rulebook)
        for step in now.open_action.steps:
            yield began, step.tool, rulebook.command_model(step.tool).read(step.arguments)


def before_correction(correction: Correction) -> str:
    return f"played before the correction `{correction.id}`"
