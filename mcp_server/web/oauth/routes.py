"""Discovery and the four endpoints. The SDK's own routes would want plain secrets and open CORS."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

from mcp.server.auth.handlers.metadata import MetadataHandler, ProtectedResourceMetadataHandler
from mcp.server.auth.handlers.register import RegistrationHandler
from mcp.server.auth.handlers.revoke import RevocationHandler
from mcp.server.auth.handlers.token import TokenHandler
from mcp.server.auth.routes import (
    AUTHORIZATION_PATH,
    REGISTRATION_PATH,
    REVOCATION_PATH,
    TOKEN_PATH,
    build_metadata,
)
from mcp.server.auth.settings import ClientRegistrationOptions, RevocationOptions
from mcp.server.transport_security import RequestBodyLimitMiddleware
from mcp.shared.auth import ProtectedResourceMetadata
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from mcp_server.store import StoreError
from mcp_server.web.access import MCP_PATH, RESOURCE_METADATA, TOKEN_ADVICE
from mcp_server.web.oauth.clients import DigestAuthenticator
from mcp_server.web.oauth.provider import Provider
from mcp_server.web.oauth.sign_in import sign_in
from mcp_server.web.rates import RateLimit

logger = logging.getLogger("rulekeeper")

LARGEST_BODY = 16 * 1024
REGISTRATIONS_PER_MINUTE = 30

Endpoint = Callable[[Request], Awaitable[Response]]


def oauth_routes(provider: Provider) -> list[Route]:
    registering = ClientRegistrationOptions(enabled=True)
    resource = ProtectedResourceMetadata.model_validate(
        {"resource": provider.resource, "authorization_servers": [provider.issuer]}
        | {"resource_name": "Rulekeeper"}
    )
    server = build_metadata(
        resource.authorization_servers[0], None, registering, RevocationOptions(enabled=True)
    )
    server.authorization_response_iss_parameter_supported = True
    # Some clients refresh only where this scope is listed.
    server.scopes_supported = ["offline_access"]
    describe_resource = ProtectedResourceMetadataHandler(resource).handle
    clients = DigestAuthenticator(provider)
    return [
        Route(RESOURCE_METADATA + MCP_PATH, describe_resource),
        Route(RESOURCE_METADATA, describe_resource),
        Route("/.well-known/oauth-authorization-server", MetadataHandler(server).handle),
        _route(AUTHORIZATION_PATH, partial(sign_in, provider), "GET"),
        _route(REGISTRATION_PATH, _rationed(RegistrationHandler(provider, registering).handle)),
        _route(TOKEN_PATH, _for_this_resource(provider, TokenHandler(provider, clients).handle)),
        _route(REVOCATION_PATH, RevocationHandler(provider, clients).handle),
    ]


def advice_routes() -> list[Route]:
    """Without OAuth. After a 401, clients try to register and show their user that error alone."""

    async def advise(request: Request) -> Response:
        why = "This server has no sign-in unless it is started with --public-url. "
        return _error(404, "invalid_request", why + TOKEN_ADVICE)

    return [Route(REGISTRATION_PATH, advise, methods=["POST"])]


def _error(status: int, error: str, description: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"error": error, "error_description": description}, status, headers)


def _route(path: str, endpoint: Endpoint, *methods: str) -> Route:
    async def guarded(request: Request) -> Response:
        try:
            return await endpoint(request)
        except StoreError as error:
            logger.error("%s", error)
            return _error(503, "temporarily_unavailable", "The server's store failed. Try again shortly.")
        finally:
            await request.close()

    limit = Middleware(RequestBodyLimitMiddleware, LARGEST_BODY)
    return Route(path, guarded, methods=["POST", *methods], middleware=[limit])


def _rationed(register: Endpoint) -> Endpoint:
    """So that a flood cannot push a client out of the store while its user is still signing in."""
    rate = RateLimit(REGISTRATIONS_PER_MINUTE)

    async def endpoint(request: Request) -> Response:
        if wait := rate.wait(None):
            why = "Too many clients are registering. Try again shortly."
            return _error(429, "temporarily_unavailable", why, {"Retry-After": str(math.ceil(wait))})
        response = await register(request)
        response.headers["Cache-Control"] = "no-store"
        return response

    return endpoint


def _for_this_resource(provider: Provider, give_tokens: Endpoint) -> Endpoint:
    """The SDK reads `resource` here, but does not pass it on."""

    async def endpoint(request: Request) -> Response:
        if all(provider.serves(str(each)) for each in (await request.form()).getlist("resource")):
            return await give_tokens(request)
        return _error(400, "invalid_target", f"This server gives tokens for {provider.resource} only.")

    return endpoint
