"""Showing several lines that someone else wrote."""

from mcp_server.cli.records import harmless


def harmless_lines(text: str) -> str:
    return "\n".join(map(harmless, text.replace("\r\n", "\n").expandtabs(4).split("\n")))
