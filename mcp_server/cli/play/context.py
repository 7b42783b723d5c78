"""Noticing a context that is too small. Ollama drops what does not fit, and only its token count shows it."""

import json
import re
from collections.abc import Sequence

from mcp_server.cli.play.reply import Message
from mcp_server.words import Fields

MOST_CHARACTERS_A_TOKEN = 8
"""Prose has about 4.5, and JSON fewer. The rest is room for endpoints that shorten the schemas."""
FEWEST_TOKENS_BELIEVED = 1000
"""No context is smaller. An endpoint that reports less has not counted what it had cached."""
_USUAL_CONTEXTS = (2048, 4096, 8192)

# The codes of OpenAI and llama.cpp, and the words of those that have none.
_OVERFLOW = re.compile(
    r"context_length_exceeded|exceed_context_size|context (length|size|window)|prompt is too long",
    re.IGNORECASE,
)


def says_it_overflowed(error: Fields) -> bool:
    return any(_OVERFLOW.search(str(error.get(key))) for key in ("code", "type", "message"))


def how_to_mend(*, is_compact: bool, games: int) -> str:
    needing_less = [*["--tools compact"] * (not is_compact), *["--rules with one game"] * (games > 1)]
    return (
        "Give the model a larger context, such as OLLAMA_CONTEXT_LENGTH=32768 for Ollama, -c 32768 for "
        "llama-server, or in LM Studio's settings for loading it."
        + (f" Or send less, with {' and '.join(needing_less)}." if needing_less else "")
    )


class ContextWatch:
    def __init__(self) -> None:
        self._turn_start: tuple[list[Message], int] | None = None
        """What was sent, and its count. Within a turn, counts hold reasoning that is dropped after it."""

    def was_cut(self, messages: Sequence[Message], functions: Sequence[Fields], tokens: int) -> bool:
        """Whether the endpoint counted too few `tokens` to have read all of this."""
        if tokens < FEWEST_TOKENS_BELIEVED:
            return False
        earlier, counted = self._turn_start or ([], 0)
        if earlier and earlier == messages[: len(earlier)]:
            is_short = (tokens - counted) * MOST_CHARACTERS_A_TOKEN < _length(messages[len(earlier) :])
        else:
            sent = _length(messages) + len(json.dumps(functions, separators=(",", ":")))
            is_full = any(size - tokens in (0, 1) for size in _USUAL_CONTEXTS)
            is_short = is_full or tokens * MOST_CHARACTERS_A_TOKEN < sent
        if messages[-1]["role"] == "user":
            self._turn_start = ([dict(message) for message in messages], tokens)
        return is_short


def _length(messages: Sequence[Message]) -> int:
    return sum(len(message["content"] or "") for message in messages)
