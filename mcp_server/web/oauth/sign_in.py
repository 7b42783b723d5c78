"""/authorize: the SDK checks the request, and a person answers it with their seat's token."""

import json
import re
from typing import Any, cast
from urllib.parse import parse_qsl, urlsplit

from anyio import to_thread
from mcp.server.auth.handlers.authorize import AuthorizationHandler, AuthorizationRequest
from mcp.server.auth.provider import AuthorizationParams
from mcp.shared.auth import OAuthClientInformationFull
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from mcp_server.referee.seats import TOKEN_PREFIX, seat_for_token
from mcp_server.web.logs import note
from mcp_server.web.oauth.page import PRIVATE, SignInPage
from mcp_server.web.oauth.provider import Provider
from mcp_server.words import msg

_TOKEN = re.compile(TOKEN_PREFIX + "[A-Za-z0-9_-]{43}")


class _Checked:
    """Stands before the provider for one request, and keeps what the SDK's handler has let through."""

    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self.get_client = provider.get_client
        self.request: tuple[OAuthClientInformationFull, AuthorizationParams] | None = None

    async def authorize(self, client: OAuthClientInformationFull, params: AuthorizationParams) -> str:
        declined = await self._provider.authorize(client, params)
        self.request = client, params
        return declined


async def sign_in(provider: Provider, request: Request) -> Response:
    """The form carries the request along, and it is checked again when it comes back."""
    if request.method == "HEAD":
        return Response(headers=PRIVATE)
    page, checked = SignInPage(request, provider.issuer), _Checked(provider)
    verdict = await AuthorizationHandler(cast(Any, checked)).handle(request)
    if checked.request is None:
        return _refused(provider, page, verdict)

    client, params = checked.request
    given = await request.form() if request.method == "POST" else request.query_params
    problem = None
    if request.method == "POST" and "seat" in given:
        token = _token_in(str(given["seat"]))
        seat = await to_thread.run_sync(seat_for_token, provider.store, token) if token else None
        if seat and seat.token and (onward := await provider.grant(seat.token, client.client_id, params)):
            note(request, owner=seat.owner, role=seat.role, token=seat.token)
            # 303, since after a 307 the browser would post the seat's token to the client.
            return RedirectResponse(onward, 303, PRIVATE)
        problem = msg("sign-in-unknown-token") if token else msg("sign-in-no-token")
    carried = {name: str(given[name]) for name in AuthorizationRequest.model_fields if name in given}
    return page.form(client.client_name, params.redirect_uri, carried, verdict.headers["location"], problem)


def _token_in(pasted: str) -> str | None:
    """Alone, in a link or in a message, and even if a terminal or a messenger has broken it up."""
    found = _TOKEN.search(re.sub(r"[^!-~]|\\", "", pasted))
    return found[0] if found else None


def _refused(provider: Provider, page: SignInPage, verdict: Response) -> Response:
    """Anyone can register an address, so a fault never sends the browser there unasked (RFC 9700, 4.11.2)."""
    if back := verdict.headers.get("location"):
        return page.refusal(dict(parse_qsl(urlsplit(back).query))["error_description"], provider.answer(back))
    return page.refusal(json.loads(bytes(verdict.body))["error_description"], None)
