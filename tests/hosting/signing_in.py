"""An OAuth client taken step by step, and the person who fills in the page."""

import base64
import hashlib
import secrets
from contextlib import contextmanager
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urljoin, urlsplit

from mcp_server.web.access import Access
from tests.hosting.hosted import hosted, with_a_token

PUBLIC = "https://games.example"
CALLBACK = "https://chat.example/callback"


@contextmanager
def with_oauth(location=":memory:", url=PUBLIC):
    with hosted(location, Access.at("127.0.0.1", public_url=url), prepare=with_a_token) as server:
        server.http.base_url, server.http.follow_redirects = url, False
        yield server


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.url, self.tags, self.text = str(response.url), [], ""
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]

    def submit(self, http, seat, **changes):
        fields = {each["name"]: each.get("value", "") for each in self.all("input")}
        origin = urljoin(self.url, "/").rstrip("/")
        action = urljoin(self.url, self.all("form")[0]["action"])
        return http.post(action, data=fields | {"seat": seat} | changes, headers={"Origin": origin})


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def approve(http, url, seat):
    """Where the browser is sent once the seat's token is typed in at this address."""
    answer = Page(http.get(url)).submit(http, seat)
    assert answer.status_code == 303, answer.text
    return answer.headers["location"]


def register(http, **metadata):
    usual = {"client_name": "Chat", "redirect_uris": [CALLBACK], "token_endpoint_auth_method": "none"}
    return http.post("/register", json=usual | metadata)


class App:
    def __init__(self, http, **metadata):
        self.http, self.verifier = http, secrets.token_urlsafe(32)
        registered = register(http, **metadata)
        assert registered.status_code == 201, registered.text
        self.info = registered.json()
        self.callback = self.info["redirect_uris"][0]
        self.credentials = {key: self.info[key] for key in ("client_id", "client_secret") if key in self.info}

    def request(self, **changes):
        digest = base64.urlsafe_b64encode(hashlib.sha256(self.verifier.encode()).digest())
        usual = {"client_id": self.info["client_id"], "response_type": "code", "state": "s 1&2"}
        usual |= {"code_challenge": digest.decode().rstrip("="), "code_challenge_method": "S256"}
        given = usual | {"redirect_uri": self.callback} | changes
        return {name: value for name, value in given.items() if value is not None}

    def ask(self, headers=None, **changes):
        return self.http.get("/authorize", params=self.request(**changes), headers=headers)

    def code(self, seat, **changes):
        return query_of(Page(self.ask(**changes)).submit(self.http, seat).headers["location"])["code"]

    def post(self, path, **fields):
        return self.http.post(path, data=self.credentials | fields)

    def redeem(self, code, **changes):
        usual = {"code": code, "code_verifier": self.verifier, "redirect_uri": self.callback}
        return self.post("/token", grant_type="authorization_code", **usual | changes)

    def sign_in(self, seat):
        return granted(self.redeem(self.code(seat)))

    def refresh(self, tokens, **more):
        return self.post("/token", grant_type="refresh_token", refresh_token=tokens["refresh_token"], **more)


def granted(response):
    assert response.status_code == 200, response.text
    return response.json()


def error_of(response):
    return response.status_code, response.json().get("error")
