"""From a request's token to its seat."""

import logging
import math

from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from mcp_server.referee import LOCAL_GM, Seat, seat_for_token
from mcp_server.store import Store, StoreError
from mcp_server.web.access import Access, CannotServe
from mcp_server.web.logs import note
from mcp_server.web.rates import RateLimit

logger = logging.getLogger("rulekeeper")


def _unauthorized(why: str) -> HTTPException:
    advice = " Send `Authorization: Bearer TOKEN` with a token from `rulekeeper seats add`."
    return HTTPException(401, why + advice, headers={"WWW-Authenticate": 'Bearer realm="rulekeeper"'})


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

    async def admit(self, request: HTTPConnection, token: str | None = None) -> Seat:
        """The seat of the bearer token, or of `token` where a route gets it another way.

        Raises `HTTPException`, which the app turns into an answer.
        """
        try:
            seat = await to_thread.run_sync(self._seat, token or _bearer(request))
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

    def _seat(self, token: str | None) -> Seat:
        # Read each time, so that a revocation holds at once on every replica.
        if token is not None:
            if seat := seat_for_token(self._store, token):
                self.needs_token = True
                return seat
            raise _unauthorized("That token is unknown or revoked.")
        if self.needs_token or self._store.tokens.list():
            self.needs_token = True
            raise _unauthorized("This server needs a token.")
        return LOCAL_GM


def _bearer(request: HTTPConnection) -> str | None:
    if "authorization" not in request.headers:
        return None
    scheme, _, token = request.headers["authorization"].strip().partition(" ")
    if scheme.lower() != "bearer":
        raise _unauthorized("Only bearer tokens are accepted.")
    return token.strip()
