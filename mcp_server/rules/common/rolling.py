"""`roll_dice`: rolls that no rule covers."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from mcp_server.dice import NotationError, parse
from mcp_server.kernel import Check, DiceText, Name, Refusal, Table, Text, Tool
from mcp_server.kernel.arguments import Action
from mcp_server.kernel.forgiving import UNLISTED
from mcp_server.words import Secret, msg, public

_WITH_A_GOAL = re.compile(r"(.+?) ?(>=|≥|>|vs\.?|gegen) ?(?:DC |SG )?(\d{1,6})")


class RollDice(Action):
    dice: DiceText = Field(description='"2d6+1", "d%", "4d6kh3", "b[2d8]"')
    actor: Name | None = Field(None, description="Who rolls")
    reason: Text | None = Field(None, description="Shown in the log")
    odds_only: bool = Field(False, description="Chances only, no roll")
    goal: Annotated[int | None, UNLISTED] = Field(None, ge=1, le=1_000_000, description="To reach or beat")

    when_to_call: ClassVar[str] = "bare dice"
    common: ClassVar[Mapping[str, str]] = {}
    is_rare: ClassVar[bool] = True
    deed_fields: ClassVar[tuple[str, ...]] = ("dice",)
    other_names: ClassVar[Mapping[str, str]] = {"notation": "dice", "expression": "dice", "roll": "dice"}

    @model_validator(mode="before")
    @classmethod
    def _take_the_goal_from_the_dice(cls, given: Any) -> Any:
        written = given.get("dice") if isinstance(given, dict) else None
        found = _WITH_A_GOAL.fullmatch(written[:200]) if isinstance(written, str) else None
        if not found or given.get("goal"):
            return given
        with suppress(NotationError):
            parse(found[0])
            return given
        return given | {"dice": found[1], "goal": int(found[3]) + (found[2] == ">")}


def _roll_dice(table: Table, command: RollDice) -> None:
    actor, dice = table.character(command.actor) if command.actor else None, parse(command.dice)
    if not dice.sides:
        raise Refusal(msg("no-dice-in-it", dice=public(command.dice)))
    table.name_deed(command.dice if actor is None or actor.is_open else Secret(command.dice), actor=actor)
    bands = [("success", command.goal)] if command.goal else []
    rolled = table.check(Check(actor, "dice", dice, bands=bands, general=False, main=True))
    if bands:
        table.conclude(rolled.outcome)


ROLL_DICE = Tool(
    "roll_dice",
    "Roll dice that no other tool covers, such as a random table. Changes no sheet.",
    RollDice,
    _roll_dice,
)
