"""The MCP App: a card that chat clients show with the result of an action tool."""

import logging
from typing import TYPE_CHECKING, Any

import mcp_types as types

from mcp_server.tools.dispatcher import Dispatcher, Refused
from mcp_server.tools.listing import tools_without_a_card

if TYPE_CHECKING:
    from mcp_server.referee import Referee, Response, Seat
    from mcp_server.tools.resources import Call
    from mcp_server.words import Fields

logger = logging.getLogger("rulekeeper")

EXTENSION = "io.modelcontextprotocol/ui"
MIME_TYPE = "text/html;profile=mcp-app"
URI = "ui://rulekeeper/card"
CARD_KEY = "rulekeeper/card"

_SHARED_TOOLS_WITH_A_CARD = ("spend_rescue_dice", "choose", "roll_dice", "apply_damage", "advance")
_FIELDS_OF_ODDS = {"campaign", "entry", "odds", "tell"}
_FRAME = {"ui": {"prefersBorder": False}}


def tool_meta(name: str, *, of_a_rule_set: bool) -> dict[str, Any]:
    has_a_card = of_a_rule_set or name in _SHARED_TOOLS_WITH_A_CARD
    return {"_meta": {"ui": {"resourceUri": URI}}} if has_a_card else {}


def read() -> types.ReadResourceResult:
    from mcp_server.page import page

    content = types.TextResourceContents(uri=URI, mime_type=MIME_TYPE, text=page("card").html, _meta=_FRAME)
    return types.ReadResourceResult(contents=[content])


def may_have_a_card(call: types.CallToolRequestParams, client: types.ClientCapabilities | None) -> bool:
    """Over stateless HTTP, a client of an older revision cannot say what it supports."""
    supports_apps = client is None or EXTENSION in (client.extensions or {})
    return supports_apps and (call.name not in tools_without_a_card() or _asks_for_the_scene(call))


def _asks_for_the_scene(call: types.CallToolRequestParams) -> bool:
    return call.name == "get_state" and (call.arguments or {}).get("show") == "scene"


def is_the_cards_own(call: types.CallToolRequestParams) -> bool:
    return call.name == "get_state" and (call.arguments or {}).get("show") == "card"


def answer_the_card(
    dispatcher: Dispatcher, seat: "Seat | None", caller: "Call", asked: dict[str, Any]
) -> "Fields | str":
    """What a card draws, or an error. The card asks for it if a host strips `_meta`. No tool list has it."""
    from mcp_server.page import card
    from mcp_server.referee import LOCAL_GM

    # The referee decides whether this seat reaches the campaign.
    response = caller("get_state", {"campaign": asked.get("campaign"), "show": "scene"})
    if isinstance(response, str):
        return response
    drawn: Fields | None = None
    if "entry" in response.data:
        place = dispatcher.referee, seat or LOCAL_GM, response
        match asked:
            case {"odds_of": dict(answer)}:
                drawn = card.of_odds(*place, answer | {"campaign": response.data["campaign"]})
            case {"entry": int(number)}:
                drawn = card.of_action(*place, number) if 0 < number <= response.data["entry"] else None
            case _:
                drawn = card.of_scene(*place)
    return {"card": drawn or {}}  # Nested, since a host checks `entry` against the tool's output schema.


def result_meta(
    dispatcher: Dispatcher, seat: "Seat | None", call: types.CallToolRequestParams, answer: "Response | str"
) -> dict[str, Any] | None:
    """What only the card needs. Clients keep `_meta` from the model."""
    from mcp_server.referee import LOCAL_GM

    if isinstance(answer, str):
        refusal = isinstance(answer, Refused) and answer.for_players
        return {CARD_KEY: {"refusal": refusal}} if refusal else None
    try:
        card = _card(dispatcher.referee, seat or LOCAL_GM, call, answer)
    except Exception:
        # The call has been applied, so its result must reach the narrator even without a card.
        logger.exception("no card for entry %s", answer.data["entry"])
        return None
    return card and {CARD_KEY: card}


def _card(
    referee: "Referee", seat: "Seat", call: types.CallToolRequestParams, response: "Response"
) -> "Fields | None":
    from mcp_server.page import card

    if "entry" not in response.data:
        return None
    if _asks_for_the_scene(call):
        return card.of_scene(referee, seat, response)
    if response.data.keys() <= _FIELDS_OF_ODDS:
        return card.of_odds(referee, seat, response, call.arguments or {}) if call.name == "choose" else None
    return card.of_action(referee, seat, response)
