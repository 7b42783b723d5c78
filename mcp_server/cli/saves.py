"""Reaching saved campaigns from a command: the options, the store and a campaign's name."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from mcp_server.cli.errors import explained
from mcp_server.cli.setup import F, database_option, setup_from
from mcp_server.cli.terminal import say
from mcp_server.kernel import Refusal
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.referee.which_campaign import as_stored, campaign_names
from mcp_server.store import Store, open_store


def store_options(command: F) -> F:
    owner = click.option("--owner", help="Whose campaigns, on a hosted server.  [default: local]")
    return owner(database_option(command))


def campaign_argument(command: F) -> F:
    """As `name`; or as `campaign`, the option that other commands take."""
    option = click.option("--campaign", hidden=True)
    return click.argument("name", metavar="[CAMPAIGN]", required=False)(option(command))


def campaign_given(options: Mapping[str, Any]) -> str | None:
    """By either form of `campaign_argument`."""
    names = list(dict.fromkeys(filter(None, (options["name"], options["campaign"]))))
    if len(names) > 1:
        raise click.UsageError(f"Name one campaign: {' or '.join(names)}.")
    return names[0] if names else None


@contextmanager
def owners_store(options: Mapping[str, Any], file: Path | None = None) -> Iterator[tuple[Store, str]]:
    parent = click.get_current_context().parent
    given = {**(parent.params if parent else {}), **{key: value for key, value in options.items() if value}}
    with explained(file), open_store(setup_from(given).database) as store:
        yield store, given.get("owner") or LOCAL_OWNER


def campaign_named(store: Store, owner: str, written: str | None) -> str:
    """Any case or accents, but no abbreviation. Without a name, the only campaign."""
    names = store.names(owner)
    if not names:
        raise Refusal(f"There are no campaigns for the owner {owner!r} at {store.place}.")
    if written is None:
        if len(names) > 1:
            raise Refusal(f"There are several campaigns. Name one: {', '.join(names[:50])}.")
        return names[0]
    if (found := as_stored(written, names)) is None:
        raise Refusal(campaign_names(names).unknown(written))
    return found


def warn_of_shared_seed(store: Store, owner: str, name: str) -> None:
    from mcp_server.archive.copying import sharing_the_seed

    if twins := sharing_the_seed(store, owner, name):
        say(
            f"{name} has the same seed as {', '.join(twins)}, so one foretells the other's dice. "
            "To play both, first run `rulekeeper campaigns seal` on each.",
            err=True,
        )
