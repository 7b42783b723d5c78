"""From a request's token to its seat."""

import logging
import math

from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from mcp_server.referee import LOCAL_GM, Seat, seat_for_token
from mcp_server.store import Store, StoreError
from mcp_server.web.access import MCP_PATH, RESOURCE_METADATA, TOKEN_ADVICE, Access, CannotServe
from mcp_server.web.logs import note
from mcp_server.web.oauth.provider import PREFIXES, Provider
from mcp_server.web.rates import RateLimit

logger = logging.getLogger("rulekeeper")


class Door:
    def __init__(self, store: Store, access: Access) -> None:
        self._store = store
        self._access = access
        self._rate = RateLimit(access.requests_per_minute)
        self.needs_token = bool(store.tokens.list())
        """Never falls back, so revoking the last token does not open the server."""
        if access.is_public and not self.needs_token:
            raise CannotServe(
                "Other machines could reach this server, and its store has no tokens. "
                "Make one first: rulekeeper seats add gm"
            )
        self.oauth = Provider(store, access.public_url) if access.public_url else None

    async def admit(self, request: HTTPConnection, token: str | None = None) -> Seat:
        """The seat of the bearer token, or of `token` where a route gets it another way.

        Raises `HTTPException`, which the app turns into an answer.
        """
        return await to_thread.run_sync(self.admit_on_this_thread, request, token)

    def admit_on_this_thread(self, request: HTTPConnection, token: str | None = None) -> Seat:
        try:
            seat = self._seat(token or self._bearer(request), request.scope["path"])
        except StoreError as error:
            logger.error("%s", error)
            raise HTTPException(503, "The server's store failed. Try again shortly.") from None
        note(request, owner=seat.owner, role=seat.role, token=seat.token)
        if wait := self._rate.wait(seat.token):
            limit = self._access.requests_per_minute
            raise HTTPException(
                429,
                f"A seat makes at most {limit} requests a minute. Nothing was changed; wait and call again.",
                headers={"Retry-After": str(math.ceil(wait))},
            )
        return seat

    def _seat(self, token: str | None, path: str) -> Seat:
        # Read each time, so that a revocation holds at once on every replica.
        if token and self.oauth and path == MCP_PATH and token.startswith(PREFIXES["access"]):
            if seat := self.oauth.seat(token):
                return seat
            raise self._unauthorized("That token has expired, was revoked or is another server's.", bad=True)
        if token is not None:
            if seat := seat_for_token(self._store, token):
                self.needs_token = True
                return seat
            raise self._unauthorized("That token is unknown or revoked.", bad=True)
        if self.needs_token or self._store.tokens.list():
            self.needs_token = True
            raise self._unauthorized("This server needs a token.")
        return LOCAL_GM

    def _bearer(self, request: HTTPConnection) -> str | None:
        if "authorization" not in request.headers:
            return None
        scheme, _, token = request.headers["authorization"].strip().partition(" ")
        if scheme.lower() != "bearer":
            raise self._unauthorized("Only bearer tokens are accepted.")
        return token.strip()

    def _unauthorized(self, why: str, *, bad: bool = False) -> HTTPException:
        challenge, advice = 'Bearer realm="rulekeeper"', TOKEN_ADVICE
        if self.oauth:
            challenge += f', resource_metadata="{self.oauth.issuer}{RESOURCE_METADATA}{MCP_PATH}"'
            challenge += ', error="invalid_token"' if bad else ""
            advice += " Or sign in by OAuth."
        return HTTPException(401, f"{why} {advice}", headers={"WWW-Authenticate": challenge})
