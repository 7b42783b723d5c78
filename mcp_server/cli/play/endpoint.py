"""An OpenAI-compatible endpoint: one request, tried again for as long as the fault may pass."""

import json
import ssl
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from mcp_server.cli.play.chat_api import ChatApi
from mcp_server.cli.play.context import says_it_overflowed
from mcp_server.cli.play.key import KEY_VARIABLE, Key
from mcp_server.cli.play.reply import Message, Reply, as_object, read_reply
from mcp_server.cli.play.responses_api import ResponsesApi
from mcp_server.parsing import load_json
from mcp_server.words import Fields

Api = ChatApi | ResponsesApi
APIS: dict[str, type[Api]] = {"chat": ChatApi, "responses": ResponsesApi}
EARLY_ENDINGS = {
    "length": "The endpoint cut this reply short: it reached the limit of a reply, or filled the context.",
    "content_filter": "The endpoint's content filter stopped this reply.",
}

LONGEST_WAIT = 120
MOST_REPLY_BYTES = 2_000_000
LONGEST_COMPLAINT = 300
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504, 529)
_STATUS_OF_CODE = {"rate_limit_exceeded": 429, "server_error": 500}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class EndpointError(Exception):
    """No reply can be had for now."""


class TooLongError(EndpointError):
    """The request does not fit the model's context."""


class StoppedError(EndpointError):
    """The reply was stopped before it said anything, and would be again."""


class PassingError(EndpointError):
    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


def locate(written: str, api_name: str | None) -> tuple[httpx.URL, Api]:
    """Takes the server's address, its base URL or the whole URL of either API. Raises `ValueError`."""
    try:
        url = httpx.URL(written.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError(
            "give a URL that begins with http:// or https://, such as http://localhost:11434/v1."
        )
    if url.userinfo:
        raise ValueError(f"leave the password out of the URL, and put the key in {KEY_VARIABLE}.")
    path = url.path.rstrip("/") or "/v1"
    named = next((name for name, api in APIS.items() if path.endswith(api.path)), "chat")
    api = APIS[api_name or named]()
    return url.copy_with(path=path.removesuffix(APIS[named].path) + api.path), api


class Endpoint:
    def __init__(
        self,
        url: httpx.URL,
        api: Api,
        model: str,
        key: Key,
        *,
        extra: Fields,
        timeout: float,
        retries: int,
        tell: Callable[[str], None],
    ) -> None:
        self.api = api
        self._url, self._model, self._key, self._extra = url, model, key, extra
        self._timeout, self._retries, self._tell = timeout, retries, tell
        is_local = url.host in _LOOPBACK
        if key.value and url.scheme == "http" and not is_local:
            tell(f"The key travels to {url.host} unencrypted. Use https:// if you can.")
        # Loading certificates is slow, and plain HTTP on this machine needs none.
        verify = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if is_local and url.scheme == "http" else True
        # httpx follows no redirect, so the key goes to this host alone. A proxy could not reach a local one.
        self._http = httpx.Client(
            headers=key.headers(), timeout=timeout, verify=verify, trust_env=not is_local
        )

    def close(self) -> None:
        self._http.close()

    def limit_replies(self, tokens: int) -> None:
        self._extra = {self.api.reply_limit: tokens} | self._extra

    def reply(self, messages: Sequence[Message], functions: Sequence[Fields]) -> Reply:
        for attempt in range(self._retries):
            try:
                return self._ask(messages, functions)
            except PassingError as error:
                wait = min(2**attempt, LONGEST_WAIT) if error.wait is None else error.wait
                if wait > LONGEST_WAIT:
                    raise EndpointError(f"{error} It asks for a pause of {wait:.0f} s.") from error
                self._tell(f"{error} Trying again in {wait:.0f} s.")
                time.sleep(wait)
        return self._ask(messages, functions)

    def _ask(self, messages: Sequence[Message], functions: Sequence[Fields]) -> Reply:
        fields = {"model": self._model, "stream": False} | self.api.request(messages, functions) | self._extra
        response, content = self._send({name: value for name, value in fields.items() if value is not None})
        if (error := _error_in(response, content)) is not None:
            if response.status_code == 400 and self.api.adapts_to(error):
                return self._ask(messages, functions)
            raise _failure(response, error)
        if (reply := read_reply(self.api.as_completion(content))) is None:
            raise EndpointError(f"The answer is no {self.api.answer_name}: {_complaint(content)}")
        if reply.ending in ("error", "insufficient_system_resource"):
            raise PassingError("The endpoint failed in the middle of its reply.")
        if not reply.text and not reply.calls:
            if reply.ending in EARLY_ENDINGS:
                raise StoppedError(f"{EARLY_ENDINGS[reply.ending]} It holds no story and no call.")
            raise PassingError("The model's reply is empty.")
        return reply

    def _send(self, request: Fields) -> tuple[httpx.Response, Any]:
        try:
            response, body = self._post(json.dumps(request))
        except httpx.TimeoutException as error:
            raise PassingError(f"No reply came within {self._timeout:g} s (--timeout).") from error
        except httpx.ConnectError as error:
            raise EndpointError(f"Cannot reach {self._url.netloc.decode()}: {error}.") from error
        except httpx.RequestError as error:
            raise PassingError(f"The connection broke: {self._key.hidden_in(str(error))}") from error
        return response, self._key.hidden_in(_parsed(body))

    def _post(self, request: str) -> tuple[httpx.Response, bytes]:
        # httpx times each read alone, and some endpoints send blanks to keep a connection alive.
        deadline, body = time.monotonic() + self._timeout, bytearray()
        headers = {"content-type": "application/json"}
        with self._http.stream("POST", self._url, content=request, headers=headers) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("The reply is still not whole.")
                if len(body) > MOST_REPLY_BYTES:
                    raise EndpointError(f"The reply is longer than {MOST_REPLY_BYTES:,} bytes.")
        return response, bytes(body)


def _parsed(body: bytes) -> Any:
    text = body.decode("utf-8-sig", errors="replace")
    try:
        return load_json(text)
    except ValueError:
        return text


def _error_in(response: httpx.Response, content: Any) -> Fields | None:
    """A gateway that has already answered 200 reports a failure in the body, or in the choice."""
    match content:
        case {"error": error} if error:
            pass
        case {"choices": [{"error": error}, *_]} if error:
            pass
        case _ if response.is_success:
            return None
        case _:
            error = content
    return as_object(error) | {"message": _complaint(error)}


def _failure(response: httpx.Response, error: Fields) -> EndpointError:
    status, code = response.status_code, str(error.get("code"))
    if response.is_success:
        status = int(code) if len(code) == 3 and code.isdecimal() else _STATUS_OF_CODE.get(code, status)
    message = f"The endpoint answered {status}: {error['message']}"
    if status != 429 and says_it_overflowed(error):
        return TooLongError(message)
    if status in _PASSING_STATUSES and code != "insufficient_quota":
        return PassingError(message, _seconds(response.headers.get("retry-after", "")))
    return EndpointError(f"{message} {_advice(status, error)}".rstrip())


def _complaint(content: Any) -> str:
    for key in ("error", "message"):
        if isinstance(content, dict) and content.get(key):
            content = content[key]
    return " ".join(str(content).split())[:LONGEST_COMPLAINT] or "(nothing)"


def _advice(status: int, error: Fields) -> str:
    if status in (401, 403):
        return f"Check the key in {KEY_VARIABLE}."
    if error.get("param") == "reasoning_effort" or "v1/responses" in error["message"]:
        return "Try --api responses, or --extra reasoning_effort=none."
    if status == 404:
        return "Check --model, --api, and --endpoint, which mostly ends in /v1."
    if 300 <= status < 400:
        return "Redirects are not followed: give the final address as --endpoint."
    return ""


def _seconds(retry_after: str) -> float | None:
    """The header holds a number of seconds or a date."""
    try:
        return max(0.0, float(retry_after))
    except ValueError:
        pass
    try:
        return max(0.0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        return None
