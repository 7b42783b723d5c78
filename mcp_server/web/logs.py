"""The server's log: one JSON object a line, made of listed fields. No argument, result or header gets in."""

import json
import logging
import sys
import time
import traceback
from datetime import UTC, datetime
from typing import Any

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

logger = logging.getLogger("rulekeeper")

_FIELDS = "rulekeeper.log"
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
# Other libraries' messages may quote a request, so only their place in the code is logged.
_QUOTED_LOGGERS = ("rulekeeper", "uvicorn.error")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage()
            if record.name in _QUOTED_LOGGERS
            else f"{record.name}:{record.lineno}",
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[1]:
            # Without the exception's own message, which may hold a value such as a seed.
            line["error"] = type(record.exc_info[1]).__name__
            frames = traceback.extract_tb(record.exc_info[2])
            line["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        # All ASCII, so no name can break a line or steer a terminal.
        return json.dumps(line, separators=(",", ":"))


def log_to_stderr() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logger.setLevel(logging.INFO)


def log(event: str, **fields: Any) -> None:
    logger.info(event, extra={"fields": {key: value for key, value in fields.items() if value is not None}})


def note(request: HTTPConnection, **fields: Any) -> None:
    """Add to the line that is written when the request ends."""
    request.scope.setdefault(_FIELDS, {}).update(fields)


class RequestLog:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, fields = time.perf_counter(), scope.setdefault(_FIELDS, {})

        async def noting_status(message: Message) -> None:
            if message["type"] == "http.response.start":
                fields["status"] = message["status"]
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        finally:
            log(
                "request",
                method=scope["method"] if scope["method"] in _METHODS else "other",
                # The pattern and not the address, which could hold a token.
                route=getattr(scope.get("route"), "path", None),
                **fields,
                ms=round((time.perf_counter() - began) * 1000, 1),
            )
