"""A stand-in for ChatGPT and claude.ai, which asserts what they are documented to need of a server.

From developers.openai.com/apps-sdk/build/auth, support.claude.com/en/articles/11503834, and others' summaries
of both makers' guides.
"""

import re
from urllib.parse import urlsplit

from tests.hosting.hosted import ACCEPT
from tests.hosting.signing_in import App, Page, error_of, granted, query_of

CONNECTORS = {
    "ChatGPT": ("https://chatgpt.com/connector_platform_oauth_redirect", "none"),
    "ChatGPT, own callback": ("https://chatgpt.com/connector/oauth/a1B2", "client_secret_post"),
    "Claude": ("https://claude.ai/api/mcp/auth_callback", "none"),
    "Claude, with a secret": ("https://claude.com/api/mcp/auth_callback", "client_secret_post"),
}
REFRESHES_EARLY_BY = 5 * 60


def _call(http, url, token=None):
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    return http.post(
        url, json=message, headers=ACCEPT | ({"Authorization": f"Bearer {token}"} if token else {})
    )


def _discover(http, url):
    refusal = _call(http, url)
    assert refusal.status_code == 401, "only a 401 starts the sign-in; a redirect would lose the token"
    named = re.fullmatch(
        r'Bearer .*resource_metadata="(https://[^"]+)".*', refusal.headers["WWW-Authenticate"]
    )
    resource = granted(http.get(named[1]))
    assert resource["resource"] == url, "it must be the address that the user typed"
    assert granted(http.get("/.well-known/oauth-protected-resource")) == resource

    issuer = resource["authorization_servers"][0]
    server = granted(http.get(f"{issuer}/.well-known/oauth-authorization-server"))
    assert server["issuer"] == issuer == f"https://{urlsplit(url).netloc}"
    assert "S256" in server["code_challenge_methods_supported"]
    assert {"authorization_code", "refresh_token"} <= set(server["grant_types_supported"])
    assert not server.get("client_id_metadata_document_supported"), "or they would not register"
    endpoints = [server[f"{name}_endpoint"] for name in ("registration", "authorization", "token")]
    assert endpoints == [f"{issuer}/{path}" for path in ("register", "authorize", "token")]
    return server


def connect(name, http, url, seat):
    """The names of the tools that the connector gets. `http` follows no redirect."""
    callback, method = CONNECTORS[name]
    server = _discover(http, url)
    assert method in server["token_endpoint_auth_methods_supported"]
    assert server["authorization_response_iss_parameter_supported"], "for ChatGPT's fixed callback"
    app = App(http, client_name=name, redirect_uris=[callback], token_endpoint_auth_method=method)

    scope = " ".join(server["scopes_supported"])
    answer = Page(app.ask(resource=url, scope=scope, prompt="consent")).submit(http, seat)
    assert answer.status_code in (302, 303), "the callback takes only GET"
    back = query_of(answer.headers["location"])
    assert answer.headers["location"].startswith(f"{callback}?")
    assert (back["state"], back["iss"]) == (app.request()["state"], server["issuer"])

    tokens = granted(app.redeem(back["code"], resource=url))
    assert tokens["token_type"] == "Bearer" and tokens["expires_in"] > REFRESHES_EARLY_BY
    renewed = granted(app.refresh(tokens, resource=url, scope=scope))
    assert renewed["refresh_token"] != tokens["refresh_token"]
    assert error_of(app.refresh({"refresh_token": "dead"})) == (400, "invalid_grant")
    assert error_of(app.refresh(renewed, client_id="forgotten")) == (401, "invalid_client")
    assert "resource_metadata" in _call(http, url, "dead").headers["WWW-Authenticate"]
    return [tool["name"] for tool in granted(_call(http, url, renewed["access_token"]))["result"]["tools"]]
