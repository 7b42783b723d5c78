"""`rulekeeper campaigns`: list, rename, copy, delete, seal and end."""

from typing import Any

import click

from mcp_server.archive import copying
from mcp_server.archive.importing import free_name
from mcp_server.archive.journal_parts import readable_settings
from mcp_server.archive.json_lines import as_line
from mcp_server.cli.saves import (
    campaign_argument,
    campaign_given,
    campaign_named,
    owners_store,
    store_options,
    warn_of_shared_seed,
)
from mcp_server.cli.terminal import counted, harmless, say
from mcp_server.kernel.campaign import SETTINGS
from mcp_server.referee.chapters import END, SEAL
from mcp_server.store import CampaignInfo, Store
from mcp_server.words import Fields

yes_option = click.option("-y", "--yes", is_flag=True, help="Do not ask.")


@click.group(invoke_without_command=True)
@store_options
@click.pass_context
def command(context: click.Context, /, **options: Any) -> None:
    """Look after saved campaigns. Without a command, lists them."""
    if context.invoked_subcommand is None:
        context.invoke(list_campaigns)


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@store_options
def list_campaigns(as_json: bool, **options: Any) -> None:
    """List the campaigns."""
    with owners_store(options) as (store, owner):
        rows = [_described(store, owner, info) for info in store.campaigns(owner)]
        if not rows and not as_json:
            say(f"No campaigns for the owner {owner!r} at {store.place}.")
    if as_json:
        click.echo("".join(map(as_line, rows)).encode(), nl=False)
    elif rows:
        say("Entries  Chapter  State    Last played (UTC)  Name")
        for row in rows:
            played = row["updated"][:16].replace("T", " ")
            say(f"{row['entries']:7}  {row['chapter']:7}  {row['state']:7}  {played:17}  {row['name']}")


def _described(store: Store, owner: str, info: CampaignInfo) -> Fields:
    with store.read(owner, info.name) as journal:
        settings = readable_settings(journal.entity(SETTINGS))
        return {
            "name": info.name,
            "entries": journal.head,
            "chapter": settings.chapter if settings else 0,
            "state": "damaged" if settings is None else "ended" if settings.ended else "running",
            "updated": info.updated.isoformat(timespec="seconds"),
            "hash": journal.head_hash,
        }


@command.command()
@click.argument("campaign")
@click.argument("new_name")
@store_options
def rename(campaign: str, new_name: str, **options: Any) -> None:
    """Give a campaign another name."""
    with owners_store(options) as (store, owner):
        name = campaign_named(store, owner, campaign)
        new_name = free_name(store, owner, new_name, replacing=name)
        store.rename(owner, name, new_name)
    say(f"Renamed {name} to {new_name}.")


@command.command()
@click.argument("campaign")
@click.argument("new_name")
@click.option("--exact", is_flag=True, help="Seal neither, so that both go on with the same dice.")
@store_options
def copy(campaign: str, new_name: str, exact: bool, **options: Any) -> None:
    """Copy a campaign, and seal the chapter in both so that each gets dice of its own."""
    with owners_store(options) as (store, owner):
        name = campaign_named(store, owner, campaign)
        new_name = free_name(store, owner, new_name)
        if exact:
            store.copy(owner, name, new_name)
        sealed = not exact and copying.copy_campaign(store, owner, name, new_name)
        say(f"Copied {name} to {new_name}.")
        if sealed:
            say("The chapter is sealed in both, and each goes on with a seed of its own.")
        warn_of_shared_seed(store, owner, new_name)


@command.command()
@click.argument("campaign")
@yes_option
@store_options
def delete(campaign: str, yes: bool, **options: Any) -> None:
    """Delete a campaign for good, with its seeds and seats."""
    with owners_store(options) as (store, owner):
        name = campaign_named(store, owner, campaign)
        with store.read(owner, name) as journal:
            entries = counted(journal.head, "entry", "entries")
        _confirm(yes, f"Delete {name} and its {entries} for good?")
        store.delete(owner, name)
    say(f"Deleted {name}.")


@command.command()
@campaign_argument
@yes_option
@store_options
def seal(yes: bool, **options: Any) -> None:
    """Reveal the chapter's seed and go on with a new one. Undo cannot reach back past it."""
    _close(SEAL, yes, options)


@command.command()
@campaign_argument
@yes_option
@store_options
def end(yes: bool, **options: Any) -> None:
    """Reveal the seed and end the campaign. After that it can only be read."""
    _close(END, yes, options)


def _close(how: str, yes: bool, options: Fields) -> None:
    with owners_store(options) as (store, owner):
        name = campaign_named(store, owner, campaign_given(options))
        if twins := copying.sharing_the_seed(store, owner, name):
            _confirm(yes, f"This also reveals the dice of {', '.join(twins)}, until sealed too. Go on?")
        if how == END:
            _confirm(yes, f"End {name}? It cannot be played again.")
        result = copying.close_chapter(store, owner, name, how).data
        with store.read(owner, name) as journal:
            entry = journal.entry(result["entry"])
    chapter = result.get("chapter", 1)
    say(f"Sealed chapter {chapter - 1} of {name}." if how == SEAL else f"Ended {name}.")
    say(f"Revealed seed: {result['revealed_seed']}")
    if how == SEAL:
        say(f"Hash of the new seed: {result['seed_hash']}")
    if entry:
        say(f"Hash of entry {entry.number}, for players to note: {entry.hash}")


def _confirm(yes: bool, question: str) -> None:
    try:
        agreed = yes or click.confirm(harmless(question), err=True)
    except click.Abort:
        agreed = False
    if not agreed:
        raise click.ClickException("Nothing was changed. --yes goes ahead without asking.")
