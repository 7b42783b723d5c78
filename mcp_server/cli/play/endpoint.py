"""An OpenAI-compatible chat endpoint: one request, tried again for as long as the fault may pass."""

import json
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from mcp_server.cli.play.key import KEY_VARIABLE, Key
from mcp_server.cli.play.reply import Message, Reply, read_reply
from mcp_server.parsing import load_json
from mcp_server.words import Fields

LONGEST_WAIT = 120
MOST_REPLY_BYTES = 2_000_000
LONGEST_COMPLAINT = 300
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504, 529)
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class EndpointError(Exception):
    """No reply can be had for now."""


class PassingError(EndpointError):
    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


def completions_url(written: str) -> httpx.URL:
    """Takes the server's address, its base URL or the whole URL. Raises `ValueError`."""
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
    base = url.path.rstrip("/").removesuffix("/chat/completions") if url.path != "/" else "/v1"
    return url.copy_with(path=f"{base}/chat/completions")


class Endpoint:
    def __init__(
        self,
        url: httpx.URL,
        model: str,
        key: Key,
        *,
        extra: Fields,
        timeout: float,
        retries: int,
        tell: Callable[[str], None],
    ) -> None:
        self._url, self._model, self._key, self._extra = url, model, key, extra
        self._timeout, self._retries, self._tell = timeout, retries, tell
        is_local = url.host in _LOOPBACK
        if key.value and url.scheme == "http" and not is_local:
            tell(f"The key travels to {url.host} unencrypted. Use https:// if you can.")
        # httpx follows no redirect, so the key goes to this host alone. A proxy could not reach a local one.
        self._http = httpx.Client(headers=key.headers(), timeout=timeout, trust_env=not is_local)

    def close(self) -> None:
        self._http.close()

    def reply(self, messages: Sequence[Message], tools: Sequence[Fields]) -> Reply:
        body = {"model": self._model, "messages": messages, "tools": tools, "stream": False}
        request = json.dumps(body | self._extra)
        for attempt in range(self._retries):
            try:
                return self._ask(request)
            except PassingError as error:
                wait = min(2**attempt, LONGEST_WAIT) if error.wait is None else error.wait
                if wait > LONGEST_WAIT:
                    raise EndpointError(f"{error} It asks for a pause of {wait:.0f} s.") from error
                self._tell(f"{error} Trying again in {wait:.0f} s.")
                time.sleep(wait)
        return self._ask(request)

    def _ask(self, request: str) -> Reply:
        try:
            response, body = self._post(request)
        except httpx.TimeoutException as error:
            raise PassingError(f"No reply came within {self._timeout:g} s (--timeout).") from error
        except httpx.ConnectError as error:
            raise EndpointError(f"Cannot reach {self._url.netloc.decode()}: {error}.") from error
        except httpx.RequestError as error:
            raise PassingError(f"The connection broke: {self._key.hidden_in(str(error))}") from error
        content = self._key.hidden_in(_parsed(body))
        if not response.is_success:
            message = f"The endpoint answered {response.status_code}: {_complaint(content)}"
            if response.status_code in _PASSING_STATUSES:
                raise PassingError(message, _seconds(response.headers.get("retry-after", "")))
            raise EndpointError(message + _advice(response))
        if (reply := read_reply(content)) is None:
            raise EndpointError(f"The answer is no chat completion: {_complaint(content)}")
        if not reply.text and not reply.calls:
            raise PassingError("The model's reply is empty.")
        return reply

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


def _complaint(content: Any) -> str:
    for key in ("error", "message"):
        if isinstance(content, dict) and content.get(key):
            content = content[key]
    return " ".join(str(content).split())[:LONGEST_COMPLAINT] or "(nothing)"


def _advice(response: httpx.Response) -> str:
    if response.status_code in (401, 403):
        return f" Check the key in {KEY_VARIABLE}."
    if response.status_code == 404:
        return " Check --model, and --endpoint, which mostly ends in /v1."
    if response.is_redirect:
        return " Redirects are not followed: give the final address as --endpoint."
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
