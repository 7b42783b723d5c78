"""What a plug-in must be before any campaign gets it. The messages are for its builder."""

import re

from mcp_server.kernel import RuleSet, Tool
from mcp_server.kernel.arguments import Command
from mcp_server.referee.collisions import Collision, check_for_collisions
from mcp_server.referee.rulebook import SHARED_NAMES

ID = re.compile(r"[a-z][a-z0-9_]{1,39}")
RESERVED = ("rules", "tables", "fights", "free", "set")
"""They stand beside the ids of rule sets in packs, versions or sheets."""


class Unfit(Exception):
    pass


def vet(name: str, found: object) -> RuleSet:
    if not isinstance(found, RuleSet):
        raise Unfit(f"Its entry point is a {type(found).__name__}, and must be a RuleSet.")
    if found.id != name:
        raise Unfit(f'Its entry point is called "{name}" and its id is "{found.id}". Make them the same.')
    for tool in found.tools:
        if not (
            isinstance(tool, Tool) and isinstance(tool.command, type) and issubclass(tool.command, Command)
        ):
            raise Unfit("Each of its `tools` must be a Tool whose arguments are a subclass of Command.")
    for each in (name, *(tool.name for tool in found.tools)):
        if not ID.fullmatch(each) or each in RESERVED:
            raise Unfit(f'"{each}" is reserved, or is not 2 to 40 small letters, digits and underscores.')
    try:
        check_for_collisions([found], SHARED_NAMES)
    except Collision as collision:
        raise Unfit(f"{collision} Rename one of them.") from collision
    return found
