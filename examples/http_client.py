"""Play against `rulekeeper serve --http` with nothing but httpx.

Run: RULEKEEPER_TOKEN=rk_... python examples/http_client.py [http://127.0.0.1:8000/mcp]
The token is a GM's. A server on loopback whose store has no tokens needs none.
"""

import os
import sys
from typing import Any

import httpx

CAMPAIGN = "http example"


def call(client: httpx.Client, url: str, tool: str, **arguments: Any) -> dict[str, Any]:
    """The server is stateless, so one POST is a whole call."""
    params = {"name": tool, "arguments": {"campaign": CAMPAIGN, **arguments}}
    response = client.post(url, json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
    if response.is_error:
        sys.exit(f"HTTP {response.status_code}: {response.text}")
    result = response.json()["result"]
    print(result["content"][0]["text"], end="\n\n")
    if result.get("isError"):
        sys.exit("The call was refused.")
    return dict(result["structuredContent"])


def main(url: str = "http://127.0.0.1:8000/mcp") -> None:
    headers = {"Accept": "application/json, text/event-stream"}
    if token := os.environ.get("RULEKEEPER_TOKEN"):
        headers["Authorization"] = f"Bearer {token}"
    with httpx.Client(headers=headers, timeout=30) as client:
        state = call(client, url, "open_campaign")
        if "characters" not in state:
            state = call(client, url, "add_characters", characters=[{"name": "Ada", "kind": "pc", "hp": 12}])
        # With the same `seen`, a call sent twice is applied once. So it is safe to retry after a timeout.
        for _ in range(2):
            call(client, url, "roll_dice", actor="Ada", dice="2d6+1", seen=state["entry"])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:2])
    except httpx.TransportError as error:
        sys.exit(f"No answer ({error}). Is `rulekeeper serve --http` running?")
