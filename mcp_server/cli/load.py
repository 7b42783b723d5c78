"""`rulekeeper load`: a content pack from a file, or a game from Foundry VTT's files."""

from pathlib import Path
from typing import Any

import click

from mcp_server.cli import load_foundry
from mcp_server.cli.call import print_answer
from mcp_server.cli.errors import explained
from mcp_server.cli.files import read_text
from mcp_server.cli.setup import database_option, setup_from
from mcp_server.cli.terminal import harmless, say_lines
from mcp_server.kernel import Refusal
from mcp_server.kernel.forgiving import LONGEST_TEXT
from mcp_server.kernel.pack import Pack, other_kind
from mcp_server.referee.loading import load_together
from mcp_server.tools.dispatcher import Dispatcher


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--campaign", help="Needed if there are several. A new name makes a new campaign.")
@database_option
def command(path: Path, campaign: str | None, **options: Any) -> None:
    """Add a content pack to a campaign, which keeps its own copy.

    PATH is a TOML pack, a sheet config of Foundry VTT's PbtA system, or the folder of one of its modules.
    """
    setup = setup_from(options)
    if path.is_dir():
        return load_foundry.load_folder(path, setup, campaign)
    load_foundry.check_not_packed(path)
    content = read_text(path)
    if not content.strip():
        raise click.ClickException(harmless(f"{path} is empty."))
    if load_foundry.load_file(path, content, setup, campaign):
        return None
    if len(content) > LONGEST_TEXT and (kind := other_kind(content)):
        raise click.ClickException(str(Refusal(kind)))
    if _is_a_game_of_moves(content):
        with explained():
            opened = load_together(Dispatcher(setup).referee, campaign, load_foundry.RULES, [content])
        return say_lines(opened.text)
    return print_answer(Dispatcher(setup).call("open_campaign", {"campaign": campaign, "content": content}))


def _is_a_game_of_moves(content: str) -> bool:
    """Such a pack is the whole game, so it also chooses the campaign's rules."""
    try:
        return len(content) <= LONGEST_TEXT and load_foundry.RULES in Pack.parse(content).data
    except Refusal:
        # The call refuses it too, in the campaign's language.
        return False
