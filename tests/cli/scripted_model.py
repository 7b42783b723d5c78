"""A model on loopback that speaks the streaming APIs of Anthropic, OpenAI and Google, and plays a script.

Like a real one, it can call only a tool that the request offers. It is also the clients' proxy, and lets
nothing through.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

LAST_WORDS = "The scene is over."


class Anthropic:
    @staticmethod
    def tools(request):
        return {tool["name"]: {"name": tool["name"]} for tool in request.get("tools", [])}

    @staticmethod
    def results(request):
        parts = [part for each in request["messages"] for part in each["content"] if isinstance(part, dict)]
        return [part["content"] for part in parts if part["type"] == "tool_result"]

    @staticmethod
    def reply(call_id, tool, arguments):
        if tool:
            block = {"type": "tool_use", "id": call_id, "input": {}} | tool
            delta = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}
        else:
            block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": LAST_WORDS}
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": f"msg_{call_id}", "type": "message", "role": "assistant", "model": "scripted"}
        reason = "tool_use" if tool else "end_turn"
        return [
            {"type": "message_start", "message": message | {"content": [], "usage": usage}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage},
            {"type": "message_stop"},
        ]


class OpenAI:
    @staticmethod
    def tools(request):
        return {
            tool["name"]: {"namespace": group["name"], "name": tool["name"]}
            for group in request.get("tools", [])
            for tool in group.get("tools", [])
        }

    @staticmethod
    def results(request):
        return [each["output"] for each in request["input"] if each.get("type") == "function_call_output"]

    @staticmethod
    def reply(call_id, tool, arguments):
        if tool:
            item = {"type": "function_call", "call_id": call_id, "arguments": json.dumps(arguments)} | tool
        else:
            words = {"type": "output_text", "text": LAST_WORDS}
            item = {"type": "message", "role": "assistant", "content": [words]}
        return [
            {"type": "response.created", "response": {"id": call_id}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": call_id}},
        ]


class Google:
    @staticmethod
    def tools(request):
        declared = [
            tool for each in request.get("tools", []) for tool in each.get("functionDeclarations", [])
        ]
        return {tool["name"]: {"name": tool["name"]} for tool in declared}

    @staticmethod
    def results(request):
        parts = [part for each in request["contents"] for part in each["parts"]]
        return [part["functionResponse"]["response"] for part in parts if "functionResponse" in part]

    @staticmethod
    def reply(call_id, tool, arguments):
        part = {"functionCall": tool | {"args": arguments}} if tool else {"text": LAST_WORDS}
        return [{"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}]


APIS = {"/messages": Anthropic, "/responses": OpenAI, ":streamGenerateContent": Google}


class ScriptedModel(ThreadingHTTPServer):
    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script, self.url = script, f"http://127.0.0.1:{self.server_port}"
        self.requests, self.results, self.other_hosts = [], [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def answer(self, api, request):
        self.requests.append(request)
        results = api.results(request)
        self.results = max(self.results, results, key=len)
        wanted, arguments = [*self.script, (None, None)][len(results)]
        offered = (tool for name, tool in api.tools(request).items() if wanted and name.endswith(wanted))
        return api.reply(f"call_{len(results)}", next(offered, None), arguments)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        api = next((api for end, api in APIS.items() if self.path.partition("?")[0].endswith(end)), None)
        if api is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for event in self.server.answer(api, json.loads(body)):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    def do_CONNECT(self):
        self.server.other_hosts.append(self.path)
        self.send_error(403)

    def log_message(self, *_):
        pass
