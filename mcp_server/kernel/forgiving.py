"""Repairs arguments as clients and models really send them, guided by each field's declared type."""

import re
import types
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Union, get_args, get_origin

from annotated_types import Ge, Gt
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from mcp_server.kernel.errors import Refusal
from mcp_server.kernel.names import Vocabulary
from mcp_server.parsing import load_json
from mcp_server.words import msg, public

LONGEST_TEXT = 200_000
LONGEST_LIST = 500
LARGEST_NUMBER = 1_000_000_000
NEUTRAL = "auto"  # The member of an optional enum that means "not given".
COMMA_LIST = "comma_list"  # Marks a list of strings that may come as "a, b".
ZERO_IS_BLANK = "zero_is_blank"  # Marks a number for which 0 can only be a client's filler.
UNLISTED = "unlisted"  # Marks a field that the served schema leaves out.

_BLANK_WORDS = frozenset({"", "null", "undefined"})
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_GERMAN_BOOLEANS = {"ja": True, "an": True, "wahr": True, "nein": False, "aus": False, "falsch": False}


class PastAllBounds(Refusal):
    """A number that no field takes. The rest of its object is not read."""


@dataclass(frozen=True)
class Shape:
    """What a field takes, without its `| None` and annotations."""

    type: Any
    marks: tuple[Any, ...] = ()
    item: "Shape | None" = None

    @cached_property
    def is_model(self) -> bool:
        return isinstance(self.type, type) and issubclass(self.type, BaseModel)

    @cached_property
    def vocabulary(self) -> Vocabulary | None:
        return next((mark for mark in self.marks if isinstance(mark, Vocabulary)), None)

    @cached_property
    def is_enum(self) -> bool:
        return self.vocabulary is not None

    @cached_property
    def refuses_zero(self) -> bool:
        return any(
            mark == ZERO_IS_BLANK or isinstance(mark, Gt) or (isinstance(mark, Ge) and mark.ge > 0)  # type: ignore[operator]
            for mark in self.marks
        )


def shape_of(annotation: Any, marks: tuple[Any, ...] = ()) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        more = (
            m for mark in arguments[1:] for m in (mark.metadata if isinstance(mark, FieldInfo) else [mark])
        )
        return shape_of(arguments[0], (*marks, *more))
    if origin in (Union, types.UnionType):
        return shape_of(next(a for a in arguments if a is not type(None)), marks)
    if origin is list:
        return Shape(list, marks, shape_of(arguments[0]))
    return Shape(origin or annotation, marks)


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in _BLANK_WORDS)


def is_filler(value: Any, shape: Shape) -> bool:
    """Whether a repaired value for an optional field says nothing."""
    if shape.is_enum:
        return isinstance(value, str) and value.lower() in (NEUTRAL, "0")
    if shape.type in (int, float):
        return shape.refuses_zero and value in (0, "0")
    if shape.is_model and isinstance(value, dict):
        # Strict function calling sends every field of an object that the model never meant to give.
        return len(value) == len(shape.type.model_fields) > 1 and _says_nothing(value)
    return False


def _says_nothing(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(_says_nothing, value.values()))
    if isinstance(value, list):
        return all(map(_says_nothing, value))
    return is_blank(value) or value in (0, NEUTRAL)


def repair(value: Any, shape: Shape, name: str) -> Any:
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise Refusal(msg("argument-too-long", name=public(name), limit=public(LONGEST_TEXT)))
        value = _UNPRINTABLE.sub("", value).strip()
        if shape.type in (list, dict) or shape.is_model:
            value = _decoded(value)
    if shape.item is not None:
        return _as_list(value, shape.item, COMMA_LIST in shape.marks, name)
    if shape.type is str:
        return _as_text(value, shape, name)
    if shape.type in (int, float):
        return _as_number(value, name)
    if shape.type is bool and isinstance(value, str):
        return _GERMAN_BOOLEANS.get(value.lower(), value)
    return value


def _decoded(text: str) -> Any:
    if text[:1] not in ("[", "{"):
        return text
    try:
        return load_json(text)
    except ValueError as error:
        raise Refusal(msg("argument-bad-json", text=public(text[:80]))) from error


def _as_list(value: Any, item: Shape, split: bool, name: str) -> list[Any]:
    if isinstance(value, str) and item.type in (int, float):
        value = re.split(r"[,;\s]+", value)
    elif isinstance(value, str) and (split or item.is_enum):
        value = value.split(",")
    elif not isinstance(value, list | tuple):
        value = [value]
    if len(value) > LONGEST_LIST:
        raise Refusal(msg("argument-too-many", name=public(name), limit=public(LONGEST_LIST)))
    repaired = (repair(entry, item, name) for entry in value if not is_blank(entry))
    return [entry for entry in repaired if not (isinstance(entry, dict) and _says_nothing(entry))]


def _as_text(value: Any, shape: Shape, name: str) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        value = _as_number(value, name)
        return str(int(value)) if value == int(value) else str(value)
    if isinstance(value, list) and all(isinstance(entry, str | int) for entry in value):
        return repair(", ".join(map(str, value)), shape, name)
    return value


def _as_number(value: Any, name: str) -> Any:
    if isinstance(value, str):
        written = re.fullmatch(r"([-+−–]?)\s*(\d{1,12})(?:[.,](\d{1,2}))?\s*m?", value)
        if not written:
            raise Refusal(msg("argument-not-a-number", name=public(name), value=public(repr(value[:40]))))
        sign, whole, fraction = written.groups()
        value = (float(f"{whole}.{fraction}") if fraction else int(whole)) * (1 if sign in "+" else -1)
    if isinstance(value, bool):
        raise Refusal(msg("argument-not-a-number", name=public(name), value=public(str(value).lower())))
    if isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
        raise PastAllBounds(msg("argument-too-large", name=public(name), limit=public(LARGEST_NUMBER)))
    return value
