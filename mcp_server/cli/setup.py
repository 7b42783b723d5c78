"""Options that several commands share. They may stand before the subcommand or after it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

if TYPE_CHECKING:
    from mcp_server.tools.dispatcher import Setup

F = TypeVar("F", bound=Callable[..., Any])


def database_option(command: F) -> F:
    return click.option(
        "--database",
        metavar="URL",
        envvar="RULEKEEPER_DATABASE",
        help="A PostgreSQL URL or a folder. Default: $RULEKEEPER_HOME, else your data folder.",
    )(command)


def rules_option(command: F) -> F:
    return click.option(
        "--rules",
        metavar="NAMES",
        multiple=True,
        help="Offer these rule sets, e.g. d20 or dungeon_world,initiative. `rulekeeper rules` lists them.",
    )(command)


def strict_option(command: F) -> F:
    return click.option(
        "--strict",
        is_flag=True,
        envvar="RULEKEEPER_STRICT",
        help="Allow no chosen seeds, rulings or hand-thrown dice, and no undo of a roll.",
    )(command)


def server_options(command: F) -> F:
    return rules_option(database_option(strict_option(command)))


def tools_option(command: F) -> F:
    return click.option(
        "--tools",
        "tool_list",
        type=click.Choice(["compact", "full"], case_sensitive=False),
        help="compact lists the common arguments in a third of the context.  "
        "[default: compact for install, else full]",
    )(command)


def list_options(command: F) -> F:
    """What chooses the tool list, besides `--rules`."""
    return tools_option(
        click.option(
            "--campaign",
            "tied_campaign",
            metavar="NAME",
            callback=lambda _context, _option, name: _campaign_name(name),
            help="Play only this campaign, new or old, and list only the tools of its rules.",
        )(command)
    )


def refuse_without(flag: str, *names: str) -> None:
    """For options that mean nothing without the flag. What the environment gives them is no fault."""
    for name in names:
        if click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{name.replace('_', '-')} needs {flag}.")


def _campaign_name(written: str | None) -> str | None:
    if written is None:
        return None
    from mcp_server.kernel import Refusal
    from mcp_server.kernel.arguments import Command

    try:
        name = Command.read({"campaign": written}).campaign
    except Refusal as refusal:
        raise click.BadParameter(str(refusal)) from refusal
    if name is None:
        raise click.BadParameter("give the campaign's name.")
    return name


def setup_from(options: Mapping[str, Any]) -> "Setup":
    from mcp_server.tools.dispatcher import Setup

    given = click.get_current_context().find_root().params | {
        key: value for key, value in options.items() if value
    }
    return Setup(
        rules=_rule_sets(given.get("rules", ())),
        database=_typed("database", click.get_current_context()) or given.get("database"),
        strict=bool(given.get("strict")),
        tools=given.get("tool_list") or Setup.tools,
        campaign=given.get("tied_campaign"),
    )


def _typed(name: str, context: click.Context | None) -> Any:
    """A subcommand also reads the environment, which must not beat what was typed before it."""
    while context and context.get_parameter_source(name) is not ParameterSource.COMMANDLINE:
        context = context.parent
    return context and context.params[name]


def _rule_sets(written: tuple[str, ...]) -> tuple[str, ...]:
    from mcp_server.tools.listing import all_rules

    names = [name.strip() for each in written for name in each.split(",") if name.strip()]
    if not set(names) <= set(all_rules()):
        from mcp_server.referee import Refusal
        from mcp_server.referee.shelf import INSTALLED

        try:
            return INSTALLED.choose(names)
        except Refusal as refusal:
            raise click.BadParameter(str(refusal), param_hint="--rules") from refusal
    return tuple(dict.fromkeys(names)) or all_rules()
