"""`rulekeeper seats`: tokens for the HTTP server."""

import json
from collections.abc import Sequence
from typing import Any, get_args

import click

from mcp_server.cli.saves import campaign_named, owners_store
from mcp_server.cli.setup import database_option
from mcp_server.cli.terminal import harmless, say
from mcp_server.kernel import Refusal
from mcp_server.kernel.campaign import ROSTER, Roster, read_roster
from mcp_server.referee.seats import LOCAL_OWNER, Role, Seat, issue_token, seat_of
from mcp_server.store import Store, Token
from mcp_server.web.table import link
from mcp_server.words import Fields

LONGEST_OWNER = 80


@click.group()
def command() -> None:
    """Give out and revoke tokens for `rulekeeper serve --http`."""


@command.command()
@click.argument("role", type=click.Choice(get_args(Role), case_sensitive=False))
@click.option("--owner", default=LOCAL_OWNER, show_default=True, help="Whose campaigns the seat reaches.")
@click.option("--campaign", help="Only this one. A GM without it may also create campaigns.")
@click.option("--character", "characters", metavar="NAME", multiple=True, help="A player's; may be repeated.")
@click.option(
    "--url",
    envvar="RULEKEEPER_PUBLIC_URL",
    default="http://127.0.0.1:8000",
    show_default=True,
    help="The server, for the link.",
)
@database_option
def add(
    role: Role, owner: str, campaign: str | None, characters: tuple[str, ...], url: str, **options: Any
) -> None:
    """Make a token and print it. It is stored hashed and cannot be shown again.

    \b
    Example:
      rulekeeper seats add player --campaign crypt --character Ada
    """
    owner = owner.strip()
    if not 0 < len(owner) <= LONGEST_OWNER or not owner.isprintable():
        raise click.BadParameter(f"give 1 to {LONGEST_OWNER} printable characters.", param_hint="--owner")
    if bool(characters) != (role == "player"):
        raise click.UsageError("A player's seat needs --character, and no other seat takes it.")
    with owners_store(options) as (store, _):
        if campaign is not None or role != "gm":
            campaign = campaign_named(store, owner, campaign)
        seat = Seat(owner, role, campaign)
        if campaign and characters:
            with store.read(owner, campaign) as journal:
                ids = _players(read_roster(journal.entity(ROSTER)), characters)
                seat = Seat(owner, role, campaign, ids, since=journal.head)
        number, token = issue_token(store, seat)
    say(token)
    reach = f"the campaign {campaign!r}" if campaign else "all campaigns"
    say(f"Seat {number}: {role} in {reach} of {owner!r}. The token is not shown again.", err=True)
    say(f"Its table view: {link(url, token)}", err=True)


def _players(roster: Roster, written: Sequence[str]) -> frozenset[str]:
    known = roster.vocabulary
    names = [name for each in written for name in ([each] if known.find(each) else each.split(","))]
    ids = frozenset(known.resolve(name.strip()) for name in names)
    for key in ids.difference(roster.players):
        raise Refusal(f"{roster.names[key]} is an NPC. A player's seat takes only player characters.")
    return ids


@command.command("list")
@click.option("--owner", help="Only this owner's.")
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
@database_option
def list_seats(owner: str | None, as_json: bool, **options: Any) -> None:
    """List the seats, without their tokens."""
    with owners_store(options) as (store, _):
        seats = [_described(store, token) for token in store.tokens.list(owner)]
    if as_json:
        click.echo(json.dumps(seats))
    elif not seats:
        say("No seats. Make one with: rulekeeper seats add gm")
    else:
        rows = [[key.upper() for key in seats[0]], *([_cell(value) for value in s.values()] for s in seats)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            say("  ".join(map(str.ljust, row, widths)).rstrip())


def _described(store: Store, token: Token) -> Fields:
    seat, names = seat_of(token), []
    if seat and seat.campaign:
        with store.read(seat.owner, seat.campaign) as journal:
            names = sorted(read_roster(journal.entity(ROSTER)).names[key] for key in seat.plays(journal))
    return {
        "id": token.id,
        "owner": token.owner,
        "role": seat.role if seat else "unknown",
        "campaign": token.campaign,
        "characters": names,
        "created": token.created.date().isoformat(),
    }


def _cell(value: object) -> str:
    return harmless(", ".join(value) if isinstance(value, list) else "(all)" if value is None else str(value))


@command.command()
@click.argument("seat", type=int)
@database_option
def revoke(seat: int, **options: Any) -> None:
    """Revoke the token of the seat with this id and its sign-ins, at once and on every replica."""
    with owners_store(options) as (store, _):
        if not store.tokens.revoke(seat):
            raise Refusal(f"There is no seat {seat}. `rulekeeper seats list` shows their ids.")
    say(f"Seat {seat} is revoked.")
