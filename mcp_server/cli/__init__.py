"""The `rulekeeper` command. Each subcommand's module is imported only when it runs."""

import gc
import importlib
from typing import Any, cast

import click

from mcp_server import __version__
from mcp_server.cli.late_packages import defer
from mcp_server.cli.setup import list_options, server_options, setup_from
from mcp_server.cli.terminal import harmless_lines, prepare_output

# Each is the `command` of the module of the same name.
COMMANDS = {
    "demo": "Watch a short scene played against the real server.",
    "install": "Print or write a chat client's configuration.",
    "doctor": "Start the server as a client would, and name what is wrong.",
    "serve": "Serve MCP on stdio, or to many tables over HTTP.",
    "table": "Show the game in a browser.",
    "play": "Play in the terminal, with a model as the game master.",
    "call": "Make one tool call.",
    "tools": "Print the tools as a narrator sees them.",
    "rules": "List the rule sets, built in and installed.",
    "load": "Add a content pack to a campaign.",
    "simulate": "Play a fight or chase many times and show who wins.",
    "campaigns": "List, rename, copy, delete, seal or end campaigns.",
    "export": "Write a campaign to a file.",
    "import": "Read a campaign from an exported file.",
    "replay": "Play transcripts again and show the first difference.",
    "verify": "Check a campaign's chain, dice and rules.",
    "seats": "Give out and revoke tokens for the HTTP server.",
}
# The others have a `--campaign` of their own, or none.
_TIED_BY_CAMPAIGN = ("install", "doctor", "serve", "play", "call", "tools")


class LazyGroup(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        prepare_output()
        # Loading makes many objects that live for ever, and searching them for garbage slows every start.
        gc.set_threshold(20_000)
        return super().main(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            # Many quote a file or an argument.
            vars(error)["message"] = harmless_lines(error.message)
            raise

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if cmd_name in ("table", "play"):
            # They use only the SDK's header checks, and the whole of it takes longer to load than they do.
            defer("mcp")
            defer("mcp.server")
        module = "import_" if cmd_name == "import" else cmd_name
        return cast(click.Command, importlib.import_module(f"{__name__}.{module}").command)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(
    cls=LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="rulekeeper")
@server_options
@list_options
@click.pass_context
def main(context: click.Context, /, **options: Any) -> None:
    """A referee for tabletop role-playing games. Without a command, serves MCP on stdio."""
    if context.invoked_subcommand is None:
        from mcp_server.cli.stdio import serve_on_stdio

        serve_on_stdio(setup_from(options))
    elif options["tied_campaign"] and context.invoked_subcommand not in _TIED_BY_CAMPAIGN:
        raise click.UsageError("Put --campaign after the command.")
