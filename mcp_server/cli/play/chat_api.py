"""Chat Completions, which nearly every endpoint has. The history is kept in its form."""

from collections.abc import Sequence
from typing import Any

from mcp_server.cli.play.reply import Message
from mcp_server.words import Fields


class ChatApi:
    path = "/chat/completions"
    answer_name = "chat completion"
    reply_limit = "max_tokens"

    def __init__(self) -> None:
        self._blank_reasoning: Fields = {}

    def request(self, messages: Sequence[Message], functions: Sequence[Fields]) -> Fields:
        return {
            "messages": [each | self._lacking(each) for each in messages],
            "tools": [{"type": "function", "function": function} for function in functions],
        }

    def as_completion(self, answer: Any) -> Any:
        return answer

    def adapts_to(self, error: Fields) -> bool:
        """Whether the next request will differ, so that it is worth sending at once."""
        if self._blank_reasoning or "reasoning_content" not in str(error.get("message")):
            return False
        # DeepSeek wants the field on every reply, also on those recalled from an earlier evening.
        self._blank_reasoning = {"reasoning_content": ""}
        return True

    def _lacking(self, message: Message) -> Fields:
        is_lacking = message["role"] == "assistant" and "reasoning_content" not in message
        return self._blank_reasoning if is_lacking else {}
