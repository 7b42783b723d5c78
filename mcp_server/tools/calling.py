"""The result of one `tools/call`, as it goes on the wire."""

import json
from typing import TYPE_CHECKING, Any

import mcp_types as types

from mcp_server.tools import app
from mcp_server.tools.dispatcher import Dispatcher

if TYPE_CHECKING:
    from mcp_server.referee import Seat
    from mcp_server.tools.resources import Call

Result = dict[str, Any]


def tool_result(
    dispatcher: Dispatcher,
    seat: "Seat | None",
    call: "Call",
    params: types.CallToolRequestParams,
    client: types.ClientCapabilities | None,
) -> Result:
    if app.is_the_cards_own(params):
        drawn = app.answer_the_card(dispatcher, seat, call, params.arguments or {})
        return (
            _result(drawn)
            if isinstance(drawn, str)
            else _result(json.dumps(drawn, ensure_ascii=False), drawn)
        )
    answer = call(params.name, params.arguments or {})
    result = _result(answer) if isinstance(answer, str) else _result(answer.text, answer.data)
    if app.may_have_a_card(params, client) and (card := app.result_meta(dispatcher, seat, params, answer)):
        result["_meta"] = card
    return result


def _result(text: str, data: dict[str, Any] | None = None) -> Result:
    """Without data, it is an error."""
    result: Result = {"content": [{"text": text, "type": "text"}], "isError": data is None}
    return result if data is None else result | {"structuredContent": data}
