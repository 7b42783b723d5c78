"""The fields of an argument model as the tool list shows them."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from mcp_server.kernel.arguments import Options
from mcp_server.kernel.forgiving import NEUTRAL, UNLISTED, Shape, shape_of

ZEROS = "zeros"
"""The argument by which a call that fills every field names those whose 0, false or [] it means."""
ZEROS_DESCRIPTION = "Fields meant 0/false/[]"
MORE = "more"
"""The text that carries, as a JSON object, the arguments that the compact list leaves out."""


@dataclass(frozen=True)
class ArgumentField:
    model: type[BaseModel]
    name: str
    info: FieldInfo
    shape: Shape

    @property
    def key(self) -> str:
        return self.info.alias or self.name

    @property
    def is_listed(self) -> bool:
        return UNLISTED not in self.info.metadata

    @property
    def compact_wording(self) -> str | None:
        """None if the compact list leaves it out."""
        if self.key in (declared := common_wording(self.model)):
            return declared[self.key]
        home = next(
            base for base in reversed(self.model.__mro__) if self.name in inspect.get_annotations(base)
        )
        if "common" in vars(home):
            return "" if self.info.is_required() else None
        is_shown = self.info.is_required() or (self.is_listed and not self.inner)
        return (self.info.description or "") if is_shown else None

    @property
    def is_common(self) -> bool:
        return self.key in _common_keys(self.model)

    @property
    def inner(self) -> type[BaseModel] | None:
        """The model of its value, or of its entries."""
        shape = self.shape.item or self.shape
        return shape.type if shape.is_model else None

    @property
    def members(self) -> list[str]:
        """Of an enum, as listed. Strict function calling fills it, so the first must mean "not given"."""
        ids = self.shape.vocabulary.ids if self.shape.vocabulary else []
        # An option that is not given keeps the campaign's value, which need not be the default.
        has_own_neutral = self.info.default in ids[:1] and not issubclass(self.model, Options)
        return ids if not ids or self.info.is_required() or has_own_neutral else [NEUTRAL, *ids]

    @property
    def zero_can_be_meant(self) -> bool:
        """Whether 0, false or [] says something else than leaving the field out."""
        shape, default = self.shape, self.info.default
        if self.info.is_required() or shape.type not in (int, float, bool, list) or shape.refuses_zero:
            return False
        return default is None or bool(default) or issubclass(self.model, Options)


@cache
def fields_of(model: type[BaseModel]) -> dict[str, ArgumentField]:
    fields = (
        ArgumentField(model, name, info, shape_of(info.annotation, tuple(info.metadata)))
        for name, info in model.model_fields.items()
    )
    return {field.key: field for field in fields}


def every_field(model: type[BaseModel], prefix: str = "") -> Iterator[tuple[str, ArgumentField]]:
    """At every depth, each with its path."""
    for key, field in fields_of(model).items():
        yield prefix + key, field
        if field.inner:
            yield from every_field(field.inner, f"{prefix}{key}.")


@cache
def takes_zeros(model: type[BaseModel]) -> bool:
    return any(field.is_listed and field.zero_can_be_meant for _, field in every_field(model))


def common_wording(model: type[BaseModel]) -> dict[str, str]:
    return {
        key: text for base in reversed(model.__mro__) for key, text in vars(base).get("common", {}).items()
    }


@cache
def _common_keys(model: type[BaseModel]) -> frozenset[str]:
    return frozenset(key for key, field in fields_of(model).items() if field.compact_wording is not None)
