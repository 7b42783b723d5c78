"""`rulekeeper play --table` in a process of its own, and its routes as a page uses them."""

import json
import subprocess
import time
import uuid

import httpx

from tests.table.rig import LocalTable, Process

PATIENCE = 20
_HTTP = httpx.Client(trust_env=False, timeout=PATIENCE, limits=httpx.Limits(max_keepalive_connections=0))


class NarratedTable(LocalTable):
    """Nobody is at its terminal."""

    def __init__(self, home, model, *arguments, port=0):
        self.transcript = home / "game.jsonl"
        fixed = ["--endpoint", model.url, "--model", "scripted", "--transcript", self.transcript]
        arguments = ["play", "--table", "--port", port, "--retries", 0, *fixed, *arguments]
        Process.__init__(self, home, *arguments, stdin=subprocess.DEVNULL)
        self._links = {}

    def seat(self, name):
        return Phone(self.link(name))


class Phone:
    def __init__(self, link):
        self._address, _, token = link.partition("#")
        self._headers = {"authorization": f"Bearer {token}"}

    def request(self, method, path, body=None):
        url, content = f"{self._address}/{path}", body and json.dumps(body)
        return _HTTP.request(method, url, content=content, headers=self._headers)

    def say(self, text, **more):
        return self.request("POST", "say", {"text": text, "id": uuid.uuid4().hex} | more)

    def press(self, tool, **arguments):
        return self.request("POST", "call", {"tool": tool, "arguments": arguments}).raise_for_status().json()

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds(told := self.request("GET", "narration").json()):
            assert time.monotonic() < deadline, told
            time.sleep(0.02)
        return told

    def reads(self, text):
        """The whole story as (speaker, text), once it ends with this."""
        told = self.until(lambda told: [line["text"] for line in told["lines"][-1:]] == [text])
        return [(line["speaker"] or line["kind"], line["text"]) for line in told["lines"]]
