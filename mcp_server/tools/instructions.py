"""What a narrator is told first. Some clients never show it, so no call depends on it."""

from mcp_server.tools.dispatcher import Setup

INSTRUCTIONS = """\
Rulekeeper referees the game: you tell the story, it applies the rules and remembers.
When someone acts, make the call, then narrate what it returned. Never invent dice, wounds or results.
One call resolves a whole action with its bookkeeping. Give only the arguments that it needs.
The game may be under way: if you do not know who is in it, get_state tells you. Add only those who are new.
A `pending` question must be answered with `choose`; if it is a player character's, the player decides.
When a result offers rescue dice, end your reply and let the player speak.
Pass the last `entry` as `seen`, so that a retry is not applied twice.
A refusal changes nothing and says how to fix the call. Players can read every ruling, bonus and undo."""

_COMPACT = """\
look_up of a tool names its further arguments. To use one, give the whole call to other_tool."""


def instructions(setup: Setup) -> str:
    return "\n".join([INSTRUCTIONS, *[_COMPACT] * setup.is_compact])
