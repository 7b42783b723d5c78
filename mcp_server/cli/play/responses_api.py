"""OpenAI's Responses API, translated to and from the chat form. The endpoint is asked to store nothing."""

from collections.abc import Iterator, Sequence
from typing import Any

from mcp_server.cli.play.reply import OUTPUT_ITEMS, Message, as_object
from mcp_server.words import Fields

_ENDINGS = {"max_output_tokens": "length", "content_filter": "content_filter"}


class ResponsesApi:
    path = "/responses"
    answer_name = "response of the Responses API"
    reply_limit = "max_output_tokens"

    def __init__(self) -> None:
        # With nothing stored, reasoning can only come back to the model in this sealed form.
        self._included: Fields = {"include": ["reasoning.encrypted_content"]}

    def request(self, messages: Sequence[Message], functions: Sequence[Fields]) -> Fields:
        return {
            "input": [item for message in messages for item in _as_items(message)],
            # Left unsaid, this API makes a schema strict, and the model then fills in every argument.
            "tools": [{"type": "function", **function, "strict": False} for function in functions],
            "store": False,
            **self._included,
        }

    def as_completion(self, answer: Any) -> Any:
        if not isinstance(as_object(answer).get("output"), list):
            return None
        items = [as_object(item) for item in answer["output"]]
        while items and items[-1].get("type") == "reasoning":
            items.pop()  # It is refused without the item that it led to.
        message = {
            "content": "\n\n".join(_text_of(item) for item in items if item.get("type") == "message"),
            "tool_calls": [
                {"id": item.get("call_id"), "function": item}
                for item in items
                if item.get("type") == "function_call"
            ],
            OUTPUT_ITEMS: items,
        }
        return {
            "choices": [{"message": message, "finish_reason": _ending(answer)}],
            "usage": {"prompt_tokens": as_object(answer.get("usage")).get("input_tokens")},
        }

    def adapts_to(self, error: Fields) -> bool:
        """Whether the next request will differ. Some models that do not reason refuse to be asked for it."""
        if not self._included or error.get("param") != "include":
            return False
        self._included = {}
        return True


def _ending(answer: Fields) -> str:
    if answer.get("status") == "incomplete":
        return _ENDINGS.get(str(as_object(answer.get("incomplete_details")).get("reason")), "length")
    return "error" if answer.get("status") in ("failed", "cancelled") else "stop"


def _text_of(item: Fields) -> str:
    content = item.get("content")
    if not isinstance(content, list):
        return content if isinstance(content, str) else ""
    return "".join(str(part.get("text") or part.get("refusal") or "") for part in map(as_object, content))


def _as_items(message: Message) -> Iterator[Fields]:
    if message["role"] == "tool":
        yield {
            "type": "function_call_output",
            "call_id": message["tool_call_id"],
            "output": message["content"],
        }
        return
    calls = (
        {"type": "function_call", "call_id": call["id"], **call["function"]}
        for call in message.get("tool_calls", ())
    )
    if OUTPUT_ITEMS in message:
        # In their order and as they came, but each call with the id and arguments under which it ran.
        for item in message[OUTPUT_ITEMS]:
            yield item | (next(calls, {}) if item.get("type") == "function_call" else {})
        return
    if message["content"]:
        yield {"type": "message", "role": message["role"], "content": message["content"]}
    yield from calls
