"""What a client may register, and how it proves itself later."""

import base64
import hmac
from urllib.parse import unquote

from mcp.server.auth.middleware.client_auth import AuthenticationError, ClientAuthenticator
from mcp.server.auth.provider import RegistrationError
from mcp.shared.auth import InvalidRedirectUriError, OAuthClientInformationFull
from pydantic import AnyUrl
from starlette.requests import Request

from mcp_server.referee.seats import token_digest
from mcp_server.web.access import LOOPBACK_NAMES

MOST_REDIRECTS = 10
LONGEST_NAME = 100

# Any other scheme belongs to an app, as `cursor:` does. These run or read something in the browser itself.
_NO_APPS = ("about", "blob", "data", "file", "filesystem", "ftp", "javascript", "vbscript", "ws", "wss")


class Client(OAuthClientInformationFull):
    """As it is stored: `client_secret` is a digest."""

    def validate_scope(self, requested_scope: str | None) -> list[str] | None:
        """The seat alone decides what a client may do, so no scope is wrong and none adds a right."""
        return requested_scope.split() if requested_scope else None

    def validate_redirect_uri(self, redirect_uri: AnyUrl | None) -> AnyUrl:
        # A program on the user's machine listens on whichever port is free (RFC 8252, 7.3).
        if redirect_uri and is_loopback(redirect_uri):
            if _without_port(redirect_uri) in map(_without_port, self.redirect_uris or ()):
                return redirect_uri
            raise InvalidRedirectUriError(f"The client has not registered {redirect_uri}.")
        return super().validate_redirect_uri(redirect_uri)


def is_loopback(url: AnyUrl) -> bool:
    return url.scheme == "http" and url.host in LOOPBACK_NAMES


def _without_port(url: AnyUrl) -> tuple[str | None, ...]:
    return url.scheme, url.username, url.password, url.host, url.path or "/", url.query, url.fragment


def to_keep(asked: OAuthClientInformationFull) -> Client:
    """Raises `RegistrationError`."""
    redirects = asked.redirect_uris or []
    if not 0 < len(redirects) <= MOST_REDIRECTS:
        raise RegistrationError("invalid_redirect_uri", f"Give 1 to {MOST_REDIRECTS} redirect_uris.")
    if not all(map(_may_receive_a_code, redirects)):
        raise RegistrationError(
            "invalid_redirect_uri",
            "A redirect URI is https, http on localhost, or an app's own scheme, with no user or fragment.",
        )
    # Without marks that hide text or turn it round, since a person decides by this name.
    name = "".join(filter(str.isprintable, " ".join((asked.client_name or "").split())))
    if len(name) > LONGEST_NAME:
        raise RegistrationError(
            "invalid_client_metadata", f"Give a client_name of at most {LONGEST_NAME} characters."
        )
    return Client(
        client_id=asked.client_id,
        client_secret=asked.client_secret and token_digest(asked.client_secret),
        client_name=name,
        redirect_uris=redirects,
    )


def _may_receive_a_code(url: AnyUrl) -> bool:
    if url.username or url.password or url.fragment is not None:
        return False
    return is_loopback(url) or url.scheme not in ("http", *_NO_APPS)


class DigestAuthenticator(ClientAuthenticator):
    """The SDK's own would need each secret stored as it is."""

    async def authenticate_request(self, request: Request) -> OAuthClientInformationFull:
        form = await request.form()
        name, secret = _basic(request) or (str(form.get("client_id", "")), "")
        secret = secret or str(form.get("client_secret", ""))
        client = await self.provider.get_client(name)
        if client is None:
            raise AuthenticationError("That client_id is unknown. Register again.")
        if client.client_secret and not hmac.compare_digest(client.client_secret, token_digest(secret)):
            raise AuthenticationError("The client_secret is missing or wrong.")
        return client


def _basic(request: Request) -> tuple[str, str] | None:
    scheme, _, encoded = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "basic":
        return None
    try:
        name, _, secret = base64.b64decode(encoded).decode().partition(":")
    except ValueError:
        raise AuthenticationError("The Basic credentials cannot be read.") from None
    return unquote(name), unquote(secret)
