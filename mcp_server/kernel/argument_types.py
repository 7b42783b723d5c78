"""The base of every tool's arguments: forgiving about form, strict about meaning."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from mcp_server.dice import NotationError, parse
from mcp_server.kernel.errors import InvalidValue, Refusal
from mcp_server.kernel.faults import all_of, in_field
from mcp_server.kernel.forgiving import (
    COMMA_LIST,
    PastAllBounds,
    Shape,
    is_blank,
    is_filler,
    repair,
    shape_of,
)
from mcp_server.kernel.names import Vocabulary
from mcp_server.kernel.reads import Watched
from mcp_server.words import Fields, Joined, Message, Phrase, WordedError, msg, public

if TYPE_CHECKING:
    from mcp_server.kernel.table import Table

MOST_UNKNOWN_KEYS = 20
_HYPHEN_BEFORE_HARM = re.compile(r"(?<=\d)-(?=harm\b)", re.IGNORECASE)  # "3-harm" subtracts nothing.


@dataclass(frozen=True)
class _Faulty:
    """Stands in for a value that is beyond repair. It fails validation, which goes on with the others."""

    reason: Phrase
    is_of_the_key: bool = False


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _readable_dice(text: str) -> str:
    text = _HYPHEN_BEFORE_HARM.sub(" ", text)
    try:
        parse(text)
    except NotationError as error:
        raise InvalidValue(error.reason) from error
    return text


Name = Annotated[str, Field(max_length=80), AfterValidator(_one_line)]
Names = Annotated[str, Field(max_length=2000), AfterValidator(_one_line)]  # For `Table.several`.
Text = Annotated[str, Field(max_length=2000), AfterValidator(_one_line)]
DiceText = Annotated[str, AfterValidator(_readable_dice)]
Tags = Annotated[list[Name], COMMA_LIST, Field(max_length=40)]


class Arguments(Watched):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    shorthand: ClassVar[str | None] = None
    """The field that a bare string fills when it stands in for the whole object."""
    other_names: ClassVar[Mapping[str, str]] = {}
    """Keys that callers are likely to use, each with the field that it means. Subclasses add to them."""

    @classmethod
    def read(cls, given: object) -> Self:
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise Refusal(explain(error)) from error

    @staticmethod
    def key_for_bare(table: "Table", text: str) -> str | None:
        """The field that these words fill without its key, in an object that is given as a line of text."""
        return None

    def given(self) -> Fields:
        """What the caller gave, cleaned. Reading it again yields an equal value."""
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)

    @model_validator(mode="before")
    @classmethod
    def _forgive(cls, given: Any) -> Any:
        if isinstance(given, str) and cls.shorthand:
            given = {cls.shorthand: given}
        if not isinstance(given, dict):
            return given
        fields, keys = _plan(cls)
        cleaned: Fields = {}
        unknown: list[str] = []
        for written, value in given.items():
            key = written if written in fields else keys.find(str(written))
            if key is None:
                unknown.append(str(written))
                continue
            shape, required = fields[key]
            try:
                value = value if is_blank(value) else repair(value, shape, key)
            except PastAllBounds:
                raise
            except Refusal as refusal:
                value = _Faulty(refusal.reason)
            if is_blank(value) or (not required and is_filler(value, shape)):
                continue
            if cleaned.setdefault(key, value) != value:
                cleaned[key] = _Faulty(msg("argument-twice", name=public(key)))
        if unknown:
            cleaned["?"] = _Faulty(_unknown_keys(unknown[:MOST_UNKNOWN_KEYS], keys), is_of_the_key=True)
        return cleaned

    @field_validator("*", mode="wrap")
    @classmethod
    def _go_on_after_a_refusal(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except Refusal as refusal:
            raise InvalidValue(refusal.reason) from refusal


def _unknown_keys(unknown: list[str], keys: Vocabulary) -> Phrase:
    each = (
        Joined([msg("argument-unknown", text=public(key[:80])), keys.suggested(key)], " ") for key in unknown
    )
    return Joined([*each, keys.known()], " ")


@cache
def _plan(model: type[Arguments]) -> tuple[dict[str, tuple[Shape, bool]], Vocabulary]:
    fields = {
        field.alias or name: (shape_of(field.annotation, tuple(field.metadata)), field.is_required())
        for name, field in model.model_fields.items()
    }
    other_names = {
        k: v for base in reversed(model.__mro__) for k, v in vars(base).get("other_names", {}).items()
    }
    aliases = {
        key: [o for o, meant in other_names.items() if meant == key and o not in fields] for key in fields
    }
    return fields, Vocabulary("argument", aliases)


def keys_of(model: Any) -> Vocabulary:
    """By every name that a caller may give them."""
    return _plan(model)[1]


def explain(error: ValidationError) -> Phrase:
    return all_of([describe_problem(each) for each in error.errors()])


def _path(location: Sequence[int | str]) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")


def describe_problem(problem: ErrorDetails) -> Phrase:
    path, kind, bounds = _path(problem["loc"]), problem["type"], problem.get("ctx", {})
    name = public(path or "arguments")
    if isinstance(faulty := problem["input"], _Faulty):
        if faulty.is_of_the_key:
            return in_field(_path(problem["loc"][:-1]), faulty.reason)
        if isinstance(faulty.reason, Message) and "name" in faulty.reason.values:
            return replace(faulty.reason, values={**faulty.reason.values, "name": path})
        return in_field(path, faulty.reason)
    if kind == "missing":
        return msg("argument-required", name=name)
    if kind == "extra_forbidden":
        return msg("argument-not-a-field", name=name)
    if "ge" in bounds:
        return msg("argument-too-small", name=name, limit=public(bounds["ge"]))
    if "le" in bounds:
        return msg("argument-too-large", name=name, limit=public(bounds["le"]))
    if kind == "string_too_long":
        return msg("argument-too-long", name=name, limit=public(bounds["max_length"]))
    if kind == "too_long":
        return msg("argument-too-many", name=name, limit=public(bounds["max_length"]))
    if kind == "too_short":
        return msg("argument-empty", name=name)
    if isinstance(cause := bounds.get("error"), WordedError):
        return in_field(path, cause.reason)
    if (expected := kind.split("_")[0].replace("tuple", "list")) in (
        "int",
        "float",
        "bool",
        "string",
        "list",
        "model",
        "dict",
    ):
        return msg("argument-wrong-type", name=name, expected=public(expected))
    return msg("argument-invalid", name=name, cause=public(problem["msg"].rstrip(".") + "."))
