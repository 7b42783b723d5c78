"""A chat completion as servers and small models really write it."""

import json
import re
import secrets
from dataclasses import dataclass
from typing import Any

from mcp_server.parsing import load_json
from mcp_server.words import Fields

Message = Fields

_THOUGHT = r"(?:think|thinking|thought|reasoning|analysis|scratchpad)"
# Some chat templates open the thought themselves, and a reply that is cut short never closes it.
_THINKING = re.compile(
    rf"\A.*(?:</{_THOUGHT}>|\[/think\]|<\|channel\|>final<\|message\|>)"
    rf"|(?:<{_THOUGHT}>|\[think\]|<\|channel\|>analysis).*",
    re.DOTALL | re.IGNORECASE,
)
_FENCE = re.compile(r"\A```(?:json)?|```\Z")
OUTPUT_ITEMS = "output_items"
# Reasoning goes back even if it is empty, and under the name that it came with: servers refuse each other's.
_RETURNED_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "extra_content", OUTPUT_ITEMS)


@dataclass(frozen=True)
class ToolCall:
    id: str
    tool: str
    arguments: Fields
    fault: str | None = None
    """Why the arguments could not be read."""


@dataclass(frozen=True)
class Reply:
    text: str
    calls: list[ToolCall]
    message: Message
    """For the history, in a form that a strict server takes back."""
    ending: str
    """The `finish_reason`."""
    prompt_tokens: int
    """0 if the endpoint does not say."""


def read_reply(completion: Any) -> Reply | None:
    match completion:
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            pass
        case _:
            return None
    text = _THINKING.sub("", _text(message.get("content") or message.get("refusal"))).strip()
    listed = message.get("tool_calls") or []
    ending = str(choice.get("finish_reason"))
    calls: list[ToolCall] = []
    echoes = []
    for written in map(as_object, listed if isinstance(listed, list) else [listed]):
        call = _call(written, taken={each.id for each in calls}, may_be_cut=ending == "length")
        calls.append(call)
        function = {"name": re.sub(r"\W", "_", call.tool)[:64], "arguments": json.dumps(call.arguments)}
        echoes.append({"id": call.id, "type": "function", "function": function} | _returned(written))
    kept: Message = {"role": "assistant", "content": text or None}
    kept |= ({"tool_calls": echoes} if calls else {}) | _returned(message)
    tokens = as_object(completion.get("usage")).get("prompt_tokens")
    return Reply(text, calls, kept, ending, tokens if isinstance(tokens, int) else 0)


def as_object(value: Any) -> Fields:
    return value if isinstance(value, dict) else {}


def _returned(fields: Fields) -> Fields:
    return {key: fields[key] for key in _RETURNED_FIELDS if fields.get(key) is not None}


def _text(content: Any) -> str:
    if isinstance(content, list):
        parts = (part for part in map(as_object, content) if not re.match(_THOUGHT, str(part.get("type"))))
        return "".join(_text(part.get("text")) for part in parts)
    return content if isinstance(content, str) else ""


def _call(written: Fields, taken: set[str], *, may_be_cut: bool) -> ToolCall:
    function, call_id = as_object(written.get("function")), written.get("id")
    if not isinstance(call_id, str) or not call_id or call_id in taken:
        # Nine letters and digits: the one form that every server takes.
        call_id = secrets.token_hex(5)[:9]
    tool = str(function.get("name") or "unnamed").removeprefix("functions.")
    if may_be_cut and not function.get("arguments"):
        return ToolCall(call_id, tool, {}, "the reply ended before them")
    try:
        return ToolCall(call_id, tool, _arguments(function.get("arguments")))
    except ValueError as error:
        return ToolCall(call_id, tool, {}, str(error))


def _arguments(written: Any) -> Fields:
    """Unwraps, but never repairs: a call that was cut short may have lost its target."""
    while isinstance(written, str):
        written = load_json(_FENCE.sub("", written.strip()) or "{}", strict=False)
    if not isinstance(written, dict | None):
        raise ValueError("they must be one object")
    json.dumps(written, allow_nan=False)
    return written or {}
