"""Game state is JSON under keys. Rules work on drafts, parsed on first touch and thrown away on a refusal."""

from typing import Any, Protocol, TypeVar

from mcp_server.kernel.stored import Stored

Changes = dict[str, str | None]
S = TypeVar("S", bound=Stored)


class Entities(Protocol):
    def entity(self, key: str) -> str | None: ...


class Overlay:
    """Changes on top of other entities, or of nothing. None marks a deletion."""

    def __init__(self, below: Entities | None = None, changes: Changes | None = None) -> None:
        self.below = below
        self.changes: Changes = dict(changes or {})

    def entity(self, key: str) -> str | None:
        if key in self.changes or self.below is None:
            return self.changes.get(key)
        return self.below.entity(key)

    def differences(self) -> Changes:
        below = self.below or Overlay()
        return {key: value for key, value in self.changes.items() if value != below.entity(key)}


class Remembered:
    """Reads each entity once."""

    def __init__(self, source: Entities) -> None:
        self._source = source
        self.read: Changes = {}

    def entity(self, key: str) -> str | None:
        if key not in self.read:
            self.read[key] = self._source.entity(key)
        return self.read[key]


class Drafts:
    def __init__(self, state: Overlay) -> None:
        self._state = state
        self._objects: dict[str, Any] = {}
        self._replaced: Changes = {}

    def text(self, key: str) -> str | None:
        return self._replaced[key] if key in self._replaced else self._state.entity(key)

    def get(self, key: str, model: type[S]) -> S:
        """The entity as a draft to change in place; a blank one if there is none."""
        draft: S | None = self._objects.get(key)
        if draft is None:
            try:
                draft = self._objects[key] = model.__pydantic_validator__.validate_json(
                    self.text(key) or "{}"
                )
            except ValueError as error:
                # So that the store can name what is damaged.
                error.add_note(key)
                raise
        return draft

    def put(self, key: str, draft: Stored) -> None:
        self._objects[key] = draft

    def replace(self, key: str, text: str | None) -> None:
        self._objects.pop(key, None)
        self._replaced[key] = text

    def copied(self) -> Overlay:
        """The state without these drafts, to try something on."""
        return Overlay(self._state)

    def flush(self) -> None:
        dumped = {key: draft.dump() for key, draft in self._objects.items()}
        for key, text in (self._replaced | dumped).items():
            stored = None if text == "{}" else text
            if stored != self._state.entity(key):
                self._state.changes[key] = stored
        self._replaced.clear()

    def changes(self) -> Changes:
        self.flush()
        return self._state.changes
