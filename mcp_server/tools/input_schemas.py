"""Input schemas that every client can load: flat, typed, and without a byte to spare.

Bounds are left out. A refusal names them in the rare case that one is crossed.
"""

from pydantic import BaseModel

from mcp_server.kernel.arguments import Command
from mcp_server.kernel.forgiving import Shape
from mcp_server.kernel.listed_fields import ZEROS, ZEROS_DESCRIPTION, ArgumentField, fields_of, takes_zeros
from mcp_server.words import Fields

_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", dict: "object"}
SHARED_LAST = ("bonus", "reason", "ruling", "odds_only", "seen", "campaign")


def input_schema(model: type[BaseModel]) -> Fields:
    properties, required = {}, []
    for field in sorted(fields_of(model).values(), key=_position):
        if not field.is_listed:
            continue
        schema, description = _schema(field.shape), field.info.description
        if field.members:
            schema["enum"] = field.members
        if field.info.is_required():
            required.append(field.key)
        elif field.info.default in field.members[:1]:
            schema["default"] = field.info.default
        properties[field.key] = schema | ({"description": description} if description else {})
    if issubclass(model, Command) and takes_zeros(model):
        properties[ZEROS] = {"type": "string", "description": ZEROS_DESCRIPTION}
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})


def _position(field: ArgumentField) -> int:
    if field.info.is_required():
        return -1
    return SHARED_LAST.index(field.name) + 1 if field.name in SHARED_LAST else 0


def _schema(shape: Shape) -> Fields:
    if shape.item is not None:
        return {"type": "array", "items": _schema(shape.item)}
    if shape.is_model:
        return input_schema(shape.type)
    return {"type": _TYPES[shape.type]} | ({"enum": shape.vocabulary.ids} if shape.vocabulary else {})
