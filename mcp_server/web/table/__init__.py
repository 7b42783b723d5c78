"""The table view in a browser: its routes, what they send, and a server for one machine."""

PATH = "/table"


def link(address: str, token: str) -> str:
    """Browsers send a fragment to no server, so the token stays out of logs."""
    server = address.strip().rstrip("/").removesuffix("/mcp")
    return f"{server}{PATH}#{token}"
