"""Answering a well-formed `tools/call` without the SDK's tasks and streams, which cost as much as the rules.

The SDK's validators still decide what is well-formed. It serves every other message, and so words every
protocol error. `tests/tools/test_direct_calls.py` holds both ways to the same answers.
"""

import logging
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import mcp_types as types
import pydantic_core
from mcp.server.lowlevel import Server
from mcp.shared.inbound import InboundLadderRejection, classify_inbound_request
from mcp_types.methods import validate_client_request
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS, MODERN_PROTOCOL_VERSIONS

from mcp_server.tools.calling import Result

logger = logging.getLogger("rulekeeper")

METHOD = "tools/call"
_OF_A_REQUEST = {"jsonrpc", "id", "method", "params"}
_OF_A_CALL = {"name", "arguments", "_meta"}


class Client(NamedTuple):
    protocol_version: str
    capabilities: types.ClientCapabilities | None = None

    @property
    def is_modern(self) -> bool:
        """It has no handshake, and says with each request what it supports."""
        return self.protocol_version in MODERN_PROTOCOL_VERSIONS


class DirectCall(NamedTuple):
    id: int | str
    params: types.CallToolRequestParams
    client: Client

    def answer(self, server: Server[Any], result_of: Callable[["DirectCall"], Result]) -> bytes:
        try:
            result = result_of(self)
            if self.client.is_modern:
                meta = result.get("_meta", {}) | {types.SERVER_INFO_META_KEY: server.server_info_stamp}
                result |= {"_meta": meta, "resultType": "complete"}
            return self._reply(result=result)
        except Exception:
            logger.exception("%s failed", METHOD)
            return self._reply(error={"code": types.INTERNAL_ERROR, "message": "Internal server error"})

    def _reply(self, **outcome: object) -> bytes:
        return pydantic_core.to_json({"jsonrpc": "2.0", "id": self.id, **outcome}, inf_nan_mode="null")


def read_request(raw: str | bytes) -> dict[str, Any] | None:
    """None for a notification, a response, or what is no JSON-RPC."""
    try:
        message = pydantic_core.from_json(raw, allow_inf_nan=False)
    except ValueError:
        return None
    is_request = isinstance(message, dict) and "method" in message and type(message.get("id")) in (int, str)
    return message if is_request else None


def direct_call(
    server: Server[Any], request: dict[str, Any], client: Client, headers: Mapping[str, str] | None = None
) -> DirectCall | None:
    """None leaves the request to the SDK. So does middleware, such as tracing, which must see every call."""
    given = request.get("params")
    if (
        server.middleware
        or request.keys() != _OF_A_REQUEST
        or (request["jsonrpc"], request["method"]) != ("2.0", METHOD)
        or not (isinstance(given, dict) and given.keys() <= _OF_A_CALL)
    ):
        return None
    try:
        if client.is_modern:
            route = classify_inbound_request(request, headers=headers)
            if isinstance(route, InboundLadderRejection):
                return None
            capabilities = types.ClientCapabilities.model_validate(route.client_capabilities, by_name=False)
            client = Client(route.protocol_version, capabilities)
        # The revisions differ only in `_meta`.
        if "_meta" in given or client.protocol_version not in HANDSHAKE_PROTOCOL_VERSIONS:
            validate_client_request(METHOD, client.protocol_version, given)
        params = types.CallToolRequestParams.model_validate(given, by_name=False)
    except ValueError:
        return None
    if not client.is_modern and types.PROTOCOL_VERSION_META_KEY in (given.get("_meta") or ()):
        return None
    return DirectCall(request["id"], params, client)
