"""Corrections of the rules that all games share. Their versions count as `RULES_VERSION`."""

from mcp_server.kernel.corrections import Correction
from mcp_server.rules.common.fights.corrections import CORRECTIONS as FIGHT_CORRECTIONS
from mcp_server.rules.common.losing_gear import SINGLE_SHOTS
from mcp_server.rules.common.plain_meaning import CORRECTIONS as PLAIN_MEANING

COMMON_CORRECTIONS: tuple[Correction, ...] = (
    SINGLE_SHOTS,
    *FIGHT_CORRECTIONS,
    *PLAIN_MEANING,
)
