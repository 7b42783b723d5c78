"""What every game of moves adds to the shared tools."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from mcp_server.kernel import Name, Names
from mcp_server.kernel.arguments import Options
from mcp_server.kernel.commands import Choose


class SpendHold(Choose):
    move: Name | None = Field(None, description="Spend its hold, or react with it to the last blow")
    target: Names | None = Field(None, description="With `move`: whom it affects")

    common: ClassVar[Mapping[str, str]] = {"move": "Spend its hold", "target": ""}
    deed_fields: ClassVar[tuple[str, ...]] = (*Choose.deed_fields, "move")
    loosely_spelt: ClassVar[tuple[str, ...]] = ("move",)
    names_a_deed: ClassVar[tuple[str, ...]] = ("move",)


class HoldOptions(Options):
    hold_expires: bool = Field(True, description="Hold lapses with the scene")
