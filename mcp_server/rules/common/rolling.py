"""`roll_dice`: rolls that no rule covers."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from mcp_server.dice import parse
from mcp_server.kernel import Check, DiceText, Name, Refusal, Table, Text, Tool
from mcp_server.kernel.arguments import Action
from mcp_server.words import Secret, msg, public


class RollDice(Action):
    dice: DiceText = Field(description='"2d6+1", "d%", "4d6kh3", "b[2d8]"')
    actor: Name | None = Field(None, description="Who rolls")
    reason: Text | None = Field(None, description="Shown in the log")
    odds_only: bool = Field(False, description="Chances only, no roll")

    when_to_call: ClassVar[str] = "bare dice"
    common: ClassVar[Mapping[str, str]] = {}
    is_rare: ClassVar[bool] = True
    deed_fields: ClassVar[tuple[str, ...]] = ("dice",)
    other_names: ClassVar[Mapping[str, str]] = {"notation": "dice", "expression": "dice", "roll": "dice"}


def _roll_dice(table: Table, command: RollDice) -> None:
    actor, dice = table.character(command.actor) if command.actor else None, parse(command.dice)
    if not dice.sides:
        raise Refusal(msg("no-dice-in-it", dice=public(command.dice)))
    table.name_deed(command.dice if actor is None or actor.is_open else Secret(command.dice), actor=actor)
    table.check(Check(actor, "dice", dice, general=False, main=True))


ROLL_DICE = Tool(
    "roll_dice",
    "Roll dice that no other tool covers, such as a random table. Changes no sheet.",
    RollDice,
    _roll_dice,
)
