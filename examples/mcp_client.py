"""An MCP client that starts Rulekeeper and makes an attack. Run it with `python examples/mcp_client.py`."""

import asyncio
import sys
import tempfile
from typing import Any

from mcp import Client, StdioServerParameters


async def call(client: Client, tool: str, **arguments: Any) -> dict[str, Any]:
    """The text is for a model or a person, and the structured content says the same for a program."""
    result = await client.call_tool(tool, arguments)
    text = "\n".join(part.text for part in result.content if part.type == "text")
    if result.is_error:
        raise RuntimeError(text)
    print(f"{tool}:\n{text}\n")
    return dict(result.structured_content or {})


async def main(saves: str) -> None:
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "mcp_server", "--rules", "d20"], env={"RULEKEEPER_HOME": saves}
    )
    async with Client(server) as client:
        listing = await client.list_tools()
        print("Tools:", ", ".join(tool.name for tool in listing.tools), end="\n\n")

        crowbar = {"name": "crowbar", "damage": "1d6"}
        mae = {"name": "Mae", "kind": "pc", "hp": 12, "d20": {"attack": 3}, "gear": [crowbar]}
        cultist = {"name": "Cultist", "kind": "npc", "hp": 20, "d20": {"ac": 14}}
        added = await call(client, "add_characters", characters=[mae, cultist])

        attack = {"actor": "Mae", "roll": "attack", "target": "Cultist", "seen": added["entry"]}
        result = await call(client, "roll_d20", **attack)
        # With the same `seen`, a retry gets the first result back and rolls nothing.
        await call(client, "roll_d20", **attack)

        if "rescue" in result:
            await call(client, "spend_rescue_dice", actor="Mae", use="boost", count=2)
        elif "pending" in result:
            await call(client, "apply_called_shot", location="hand")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(folder))
