"""`rulekeeper rules`: what `--rules` can name, and what is wrong with a plug-in."""

import click

from mcp_server.cli.terminal import say
from mcp_server.kernel import Refusal
from mcp_server.referee import plug_ins
from mcp_server.rules.registry import BUILT_IN, DEFAULT


@click.command()
def command() -> None:
    """List the rule sets, built in and installed. Exits with 1 if a plug-in cannot be used."""
    for key in BUILT_IN:
        say(f"{key}: built in{', default' if key in DEFAULT else ''}")
    faults = 0
    for key, plug_in in plug_ins.installed().items():
        try:
            tools = ", ".join(tool.name for tool in plug_in.load().tools) or "none"
            say(f"{key}: from {plug_in.package}; tools: {tools}")
        except Refusal as refusal:
            say(f"{key}: {refusal}")
            faults += 1
    if faults:
        raise SystemExit(1)
