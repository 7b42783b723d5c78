"""Codes and tokens, as the SDK's handlers ask for them. All are in the store, so any replica knows them."""

import re
import secrets
import time
from typing import Literal
from urllib.parse import urlencode

from anyio import to_thread
from mcp.server.auth.provider import (
    AccessToken,
    AuthorizationCode,
    AuthorizationParams,
    AuthorizeError,
    OAuthAuthorizationServerProvider,
    RefreshToken,
    TokenError,
)
from mcp.shared.auth import DEFAULT_GRANT_TYPES, OAuthClientInformationFull, OAuthToken
from pydantic import BaseModel

from mcp_server.referee.seats import Seat, seat_of, token_digest
from mcp_server.store import Store
from mcp_server.store.sign_ins import Kind, Pass, SignIn
from mcp_server.web.access import MCP_PATH, server_url
from mcp_server.web.oauth.clients import Client, to_keep

PREFIXES: dict[Kind, str] = {"code": "rkc_", "access": "rka_", "refresh": "rkr_"}
SECONDS_VALID: dict[Kind, int] = {"code": 5 * 60, "access": 60 * 60, "refresh": 90 * 24 * 60 * 60}
# A client whose answer was lost, or that refreshes from two places at once, is no thief.
SECONDS_TO_REPEAT_A_REFRESH = 60

_CHALLENGE = re.compile(r"[A-Za-z0-9_-]{43}")


class _Terms(BaseModel):
    """What a sign-in was asked with, as it is stored."""

    resource: str
    scopes: list[str]
    code_challenge: str
    redirect_uri: str
    redirect_uri_provided_explicitly: bool


class _Code(AuthorizationCode):
    sign_in: int


class _Refresh(RefreshToken):
    sign_in: int


class _Access(AccessToken):
    sign_in: int


class Provider(OAuthAuthorizationServerProvider[_Code, _Refresh, _Access]):
    def __init__(self, store: Store, issuer: str) -> None:
        self.store, self._sign_ins = store, store.sign_ins
        self.issuer, self.resource = issuer, issuer + MCP_PATH
        self._sign_ins.prepare()

    def serves(self, resource: str | None) -> bool:
        return not resource or server_url(resource) == self.issuer

    def seat(self, access_token: str) -> Seat | None:
        """Blocks on the store."""
        match self._find(access_token, "access"):
            case (sign_in, _) if time.time() < sign_in.expires:
                stored = self.store.tokens.with_id(sign_in.seat)
                return seat_of(stored) if stored else None
        return None

    async def get_client(self, client_id: str) -> Client | None:
        stored = await to_thread.run_sync(self._sign_ins.client, client_id)
        return Client.model_validate_json(stored) if stored else None

    async def register_client(self, client_info: OAuthClientInformationFull) -> None:
        # The answer says what was granted. Without refreshing, its user would sign in every hour.
        client_info.grant_types = list(DEFAULT_GRANT_TYPES)
        metadata = to_keep(client_info).model_dump_json(exclude_defaults=True)
        await to_thread.run_sync(self._sign_ins.add_client, client_info.client_id, metadata)

    async def authorize(self, client: OAuthClientInformationFull, params: AuthorizationParams) -> str:
        """Where the browser goes unless someone shows a seat. Nothing is stored until then."""
        if not self.serves(params.resource):
            raise AuthorizeError("invalid_target", f"This server signs in to {self.resource} only.")
        if not _CHALLENGE.fullmatch(params.code_challenge):
            raise AuthorizeError("invalid_request", "code_challenge must be a SHA-256 in unpadded base64url.")
        return self.answer(str(params.redirect_uri), error="access_denied", state=params.state)

    async def grant(self, seat: int, client_id: str, params: AuthorizationParams) -> str | None:
        """Where the browser goes with its code. None if the seat or the client has just gone."""
        given = params.model_dump(mode="json") | {"resource": self.resource, "scopes": params.scopes or []}
        terms, (code, stored) = _Terms.model_validate(given).model_dump_json(), _new("code")
        if await to_thread.run_sync(self._sign_ins.begin, seat, client_id, terms, stored):
            return self.answer(str(params.redirect_uri), code=code, state=params.state)
        return None

    def answer(self, redirect_uri: str, **fields: str | None) -> str:
        """`iss` lets a client of several servers tell whose answer it has (RFC 9207)."""
        query = {name: value for name, value in fields.items() if value is not None} | {"iss": self.issuer}
        return redirect_uri + ("&" if "?" in redirect_uri else "?") + urlencode(query)

    async def load_authorization_code(
        self, client: OAuthClientInformationFull, authorization_code: str
    ) -> _Code | None:
        fields = await self._load(authorization_code, "code")
        return _Code.model_validate(fields | {"code": authorization_code}) if fields else None

    async def load_refresh_token(
        self, client: OAuthClientInformationFull, refresh_token: str
    ) -> _Refresh | None:
        fields = await self._load(refresh_token, "refresh")
        return _Refresh.model_validate(fields | {"token": refresh_token}) if fields else None

    async def load_access_token(self, token: str) -> _Access | None:
        """For revoking, which an expired token may do too. A request is admitted by `seat`."""
        fields = await self._load(token, "access")
        return _Access.model_validate(fields | {"token": token}) if fields else None

    async def exchange_authorization_code(
        self, client: OAuthClientInformationFull, authorization_code: _Code
    ) -> OAuthToken:
        return await self._exchange(authorization_code.sign_in, authorization_code.code, "code")

    async def exchange_refresh_token(
        self, client: OAuthClientInformationFull, refresh_token: _Refresh, scopes: list[str]
    ) -> OAuthToken:
        return await self._exchange(refresh_token.sign_in, refresh_token.token, "refresh")

    async def revoke_token(self, token: _Access | _Refresh) -> None:
        await to_thread.run_sync(self._sign_ins.end, token.sign_in)

    def _find(self, secret: str, kind: Kind) -> tuple[SignIn, _Terms] | None:
        if sign_in := self._sign_ins.find(token_digest(secret), kind):
            terms = _Terms.model_validate_json(sign_in.terms)
            # Servers under other names may share the store.
            if terms.resource == self.resource:
                return sign_in, terms
        return None

    async def _load(self, secret: str, kind: Kind) -> dict[str, object] | None:
        if not (found := await to_thread.run_sync(self._find, secret, kind)):
            return None
        sign_in, terms = found
        return dict(terms, sign_in=sign_in.id, client_id=sign_in.client, expires_at=sign_in.expires)

    async def _exchange(self, sign_in: int, secret: str, kind: Literal["code", "refresh"]) -> OAuthToken:
        (access, stored_access), (refresh, stored_refresh) = _new("access"), _new("refresh")
        grace = SECONDS_TO_REPEAT_A_REFRESH if kind == "refresh" else 0
        if not await to_thread.run_sync(
            lambda: self._sign_ins.exchange(
                sign_in, token_digest(secret), [stored_access, stored_refresh], grace=grace
            )
        ):
            raise TokenError(
                "invalid_grant", "That was used before, so its sign-in has ended. Sign in again."
            )
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=SECONDS_VALID["access"])


def _new(kind: Kind) -> tuple[str, Pass]:
    secret = PREFIXES[kind] + secrets.token_urlsafe(32)
    return secret, Pass(token_digest(secret), kind, int(time.time()) + SECONDS_VALID[kind])
