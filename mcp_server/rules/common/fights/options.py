"""The campaign options for behaviour that release 1.0 did not have."""

from typing import Literal

from mcp_server.kernel import Table
from mcp_server.kernel.arguments import Options

BROUGHT_BY = 2
"""The rules version from which a new campaign has them on."""

Switch = Literal[
    "npc_tactics", "count_ammo", "ask_before_death", "rescue_odds", "common_sense", "late_rescue"
]


def is_on(table: Table, option: Switch) -> bool:
    switch: bool | None = getattr(table.options(Options), option)
    return table.settings.begun_under >= BROUGHT_BY if switch is None else switch
