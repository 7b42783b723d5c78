"""A chat endpoint on loopback that gives prepared answers and keeps what it was asked."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    stalls: str | None = None
    """Either silently, or trickling blanks."""


def says(text=None, *calls, **more):
    tool_calls = [
        {"id": f"call{number}", "type": "function", "function": {"name": tool, "arguments": arguments}}
        for number, (tool, arguments) in enumerate(calls)
    ]
    return Answer({"choices": [{"message": {"content": text, "tool_calls": tool_calls} | more}]})


def calls(tool, **arguments):
    return says(None, (tool, json.dumps(arguments)))


class ScriptedEndpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script, self.requests, self.closing = [], [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def told(self, role):
        """What the last request's messages of that role say."""
        return [each["content"] for each in self.requests[-1]["messages"] if each["role"] == role]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request | {"path": self.path, "key": self.headers["authorization"]})
        answer = self.server.script.pop(0)
        if callable(answer):  # Something happens while the model writes.
            answer = answer()
        if answer.stalls == "silently":
            self.server.closing.wait()
            return
        self.send_response(answer.status)
        for header in answer.headers.items():
            self.send_header(*header)
        self.end_headers()
        with suppress(OSError):
            while answer.stalls and not self.server.closing.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(
                (answer.body if isinstance(answer.body, str) else json.dumps(answer.body)).encode()
            )

    def log_message(self, *_):
        pass


def ending(answer, finish_reason, **more):
    answer.body["choices"][0] |= {"finish_reason": finish_reason} | more
    return answer


def counting(answer, prompt_tokens):
    return Answer(answer.body | {"usage": {"prompt_tokens": prompt_tokens}})
