"""A content pack as a table gave it: reading it, and refusing it by the line."""

import bisect
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from mcp_server.dice import NotationError
from mcp_server.kernel.argument_types import describe_problem
from mcp_server.kernel.content import Content
from mcp_server.kernel.errors import Refusal
from mcp_server.kernel.pasted_toml import readings
from mcp_server.parsing import TooMuch, load_toml, toml_statements
from mcp_server.words import Fields, Phrase, msg, public

LONGEST_CAUSE = 200

Location = Sequence[str | int]
C = TypeVar("C", bound=Content)


def other_kind(text: str) -> Phrase | None:
    # Imported late: its patterns are slow to compile, and most games never need them.
    from mcp_server.kernel.text_kinds import not_a_pack

    return not_a_pack.other_kind(text)


@dataclass(frozen=True)
class Pack:
    """A table's own content. Its refusals name the line."""

    text: str
    data: Fields

    @classmethod
    def parse(cls, text: str) -> "Pack":
        for reading in readings(text):
            try:
                data = load_toml(reading)
            except TooMuch as error:
                bound, limit = public(error.bound), public(error.limit)
                cause = msg("content-too-much", bound=bound, limit=limit)
                reason = msg("content-fault", line=public(error.line), cause=public(cause))
            except tomllib.TOMLDecodeError as error:
                reason = msg("content-bad-toml", cause=public(str(error)[-LONGEST_CAUSE:]))
            else:
                if data or reading is text:
                    return cls(reading, data)
        raise Refusal(other_kind(text) or reason)

    def validate(self, model: type[C], value: object, where: Location) -> C:
        try:
            return model.model_validate(value)
        except ValidationError as error:
            problem = error.errors()[0]
            raise self.refusal((*where, *problem["loc"]), describe_problem(problem)) from error
        except (Refusal, NotationError) as error:
            raise self.refusal(where, error.reason) from error

    def refusal(self, where: Location, cause: Phrase) -> Refusal:
        return Refusal(msg("content-fault", line=public(self._line_of(where)), cause=public(cause)))

    def _line_of(self, where: Location) -> int:
        # tomllib keeps no positions, so look for the shortest head of the file that reaches as deep.
        statements, depth = list(toml_statements(self.text)), _depth(self.data, where)

        def reaches(statement: tuple[int, int]) -> bool:
            return _depth(tomllib.loads(self.text[: statement[1]]), where) == depth

        start, _ = statements[bisect.bisect_left(statements, True, key=reaches)] if depth else (0, 0)
        return self.text.count("\n", 0, start) + 1


def _depth(data: Any, where: Location) -> int:
    for depth, part in enumerate(where):
        try:
            data = data[part]
        except (KeyError, IndexError, TypeError):
            return depth
    return len(where)
