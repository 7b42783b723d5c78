"""The real HTTP app in this process, with a seat of every kind."""

import json
from contextlib import contextmanager

from starlette.testclient import TestClient

from mcp_server.referee import Seat
from mcp_server.referee.seats import issue_token
from mcp_server.tools.dispatcher import Dispatcher, Setup
from mcp_server.web.access import Access
from mcp_server.web.app import create_app

ACCEPT = {"Accept": "application/json, text/event-stream"}


class Hosted:
    def __init__(self, dispatcher, http):
        self.referee, self.store, self.http = dispatcher.referee, dispatcher.referee.store, http

    def token(self, seat):
        return issue_token(self.store, seat)[1]

    def post(self, token, method="tools/list", params=None, **headers):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        headers = ACCEPT | {"Content-Type": "application/json"} | bearer | headers
        return self.http.post("/mcp", content=json.dumps(message), headers=headers)

    def ask(self, token, method, **params):
        response = self.post(token, method, params)
        assert response.status_code == 200, response.text
        return response.json()

    def call(self, token, tool, /, **arguments):
        return self.ask(token, "tools/call", name=tool, arguments=arguments)["result"]


@contextmanager
def hosted(location=":memory:", access=None, *, prepare=None, **setup):
    dispatcher = Dispatcher(Setup(database=location, **setup))
    with dispatcher.referee.store:
        if prepare:
            prepare(dispatcher.referee)
        with TestClient(create_app(dispatcher, access or Access()), base_url="http://127.0.0.1:8000") as http:
            yield Hosted(dispatcher, http)


def with_a_token(referee):
    issue_token(referee.store, Seat("someone", "gm"))
