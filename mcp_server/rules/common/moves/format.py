"""What the content of every game of moves is written in."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from mcp_server.dice import parse
from mcp_server.kernel.content import Content
from mcp_server.kernel.errors import InvalidValue
from mcp_server.words import msg, public

LARGEST_MEAN = 100


def listed(value: object) -> object:
    return (value,) if isinstance(value, str) else value


def _written(value: object) -> object:
    return "0" if value is True else str(value) if type(value) is int else value


def _dice(text: str) -> str:
    if abs(parse(text).mean) > LARGEST_MEAN:
        raise InvalidValue(msg("moves-dice-too-large", limit=public(LARGEST_MEAN)))
    return text


def with_numbered_options(given: dict[str, object]) -> dict[str, object]:
    """A move's options may come as a list."""
    return given | {
        field: {f"option_{at}": entry for at, entry in enumerate(entries, 1)}
        for field in ("options", "spend")
        if isinstance(entries := given.get(field), list)
    }


Line = Annotated[str, Field(min_length=1, max_length=600)]
Words = Annotated[tuple[Line, ...], BeforeValidator(listed), Field(max_length=60)]
"""English, then German, then (for a name) any others. One string serves both languages."""
Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=60)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(listed), Field(max_length=60)]
Formula = Annotated[str, BeforeValidator(_written), AfterValidator(_dice)]
Small = Annotated[int, Field(ge=-10, le=10)]
Count = Annotated[int, Field(ge=0, le=10)]


class CoreEffect(Content):
    """What a result or an option does in any such game. A bare string is its text."""

    text: Words = ()
    pick: Count = 0
    among: Ids = ()
    chooser: Literal["player", "gm", "talk"] = "player"
    hold: Formula | None = None
    to: Literal["self", "target", "ally", "party", "others"] = "self"
    forward: Small = 0
    ongoing: Small = 0
    against: bool = False
    move: Id | None = None
    situation: Line | None = None
    until: Line | None = None

    @model_validator(mode="before")
    @classmethod
    def _text_alone(cls, given: object) -> object:
        return {"text": given} if isinstance(given, str | list) else given

    @property
    def is_fiction(self) -> bool:
        return self.model_fields_set <= {"text"}
