"""Bases for what the journal keeps.

A field at its default is not written, so a default is part of the save format and never changes.
Every call parses and dumps dozens, so these skip the wrappers around pydantic's validator and serializer.
"""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, field_serializer

_ONLY_BLANK_BLOCKS = '{"blocks":{}'


class Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)

    def dump(self) -> str:
        return self.__pydantic_serializer__.to_json(self, exclude_defaults=True).decode()


class Block(Stored):
    """A rule set's own part of a character or scene. Every field needs a default."""

    @classmethod
    def key(cls) -> str:
        raise NotImplementedError


B = TypeVar("B", bound=Block)


class WithBlocks(Stored):
    blocks: dict[str, Any] = Field(default_factory=dict)

    def block(self, model: type[B]) -> B:
        """The block, to read or change; a blank one if there was none."""
        key = model.key()
        found = self.blocks.get(key)
        if type(found) is not model:
            found = self.blocks[key] = model.__pydantic_validator__.validate_python(found or {})
        return found

    def has_block(self, model: type[Block]) -> bool:
        """Asking first spares making a blank one, and dumping it."""
        return model.key() in self.blocks

    @field_serializer("blocks")
    def _without_blank_blocks(self, blocks: dict[str, Any]) -> dict[str, Any]:
        dumped = {}
        for key, block in sorted(blocks.items()):
            if type(block) is not dict:
                block = block.__pydantic_serializer__.to_python(block, mode="json", exclude_defaults=True)
            if block:
                dumped[key] = block
        return dumped

    def dump(self) -> str:
        text = super().dump()
        if not text.startswith(_ONLY_BLANK_BLOCKS):
            return text
        # Looking at a blank block must not count as a change.
        return "{" + text.removeprefix(_ONLY_BLANK_BLOCKS).removeprefix(",")
