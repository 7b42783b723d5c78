"""Rule sets that other packages install. A name only ever picks among entry points; it is never imported."""

import logging
import re
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from mcp_server.kernel import Refusal, RuleSet, Vocabulary
from mcp_server.referee.vetting import Unfit, vet
from mcp_server.rules.registry import built_in_names
from mcp_server.words import Phrase, Secret, msg, public

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

logger = logging.getLogger("rulekeeper")

GROUPS = "rulekeeper.rule_sets"
GROUP = f"{GROUPS}.v1"
"""The interface's version is in the group's name, so a plug-in for another is told apart unimported."""
PACKAGE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,79}")


@dataclass(frozen=True)
class PlugIn:
    name: str
    entries: tuple["EntryPoint", ...]
    """More than one if packages vie for the name."""

    @property
    def package(self) -> str:
        return ", ".join(sorted({entry.dist.name for entry in self.entries if entry.dist}))

    def load(self) -> RuleSet:
        loaded = _loaded(self)
        if isinstance(loaded, RuleSet):
            return loaded
        raise Refusal(self.unusable(loaded))

    def unusable(self, why: Phrase) -> Phrase:
        return msg("plug-in-unusable", rules=public(self.name), package=public(self.package), why=public(why))


@cache
def installed() -> Mapping[str, PlugIn]:
    """By name. This reads every package's metadata, so nothing asks until a name is not a built-in one."""
    from importlib.metadata import entry_points

    points, found = entry_points(), dict[str, list["EntryPoint"]]()
    for group in sorted(each for each in points.groups if each.startswith(GROUPS)):
        for entry in points.select(group=group):
            found.setdefault(entry.name, []).append(entry)
    return {
        name: PlugIn(name, tuple([each for each in entries if each.group == GROUP] or entries))
        for name, entries in sorted(found.items())
    }


@cache
def _loaded(plug_in: PlugIn) -> RuleSet | Phrase:
    """Or why not. A broken one is tried once, not on every call."""
    entry, *rivals = plug_in.entries
    if Vocabulary("rule set", built_in_names()).find(plug_in.name):
        return msg("plug-in-name-taken")
    if entry.group != GROUP:
        return msg("plug-in-other-interface", theirs=public(entry.group), ours=public(GROUP))
    if rivals:
        return msg("plug-in-twice")
    try:
        # On stdio, what a module prints would go to the client as a message.
        with redirect_stdout(sys.stderr):
            return vet(plug_in.name, entry.load())
    except Unfit as unfit:
        return Secret(str(unfit), msg("plug-in-failed"))
    except (Exception, SystemExit) as error:
        logger.exception("The plug-in %s failed to load", plug_in.name)
        return Secret(f"{type(error).__name__}: {error}"[:300].rstrip(".") + ".", msg("plug-in-failed"))
