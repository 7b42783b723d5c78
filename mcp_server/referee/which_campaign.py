"""Which campaign a call means: the one that it names, the only one, or the one that a server is tied to."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from mcp_server.kernel import Refusal, Vocabulary
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.campaign import SETTINGS, read_settings
from mcp_server.kernel.forgiving import is_blank
from mcp_server.referee.response import Response
from mcp_server.referee.seats import Seat
from mcp_server.referee.text import render
from mcp_server.store import Store
from mcp_server.words import Fields, Reader, msg, public

FIRST_CAMPAIGN = "main"


def campaign_names(existing: Sequence[str]) -> Vocabulary:
    return Vocabulary("campaign", dict.fromkeys(existing, ()))


def campaign_named(tool: str, arguments: Mapping[str, Any]) -> str | None:
    keys = ("campaign", "name") if tool == "open_campaign" else ("campaign",)
    written = (value for key, value in arguments.items() if key.lower() in keys and not is_blank(value))
    return next((Command.read({"campaign": name}).campaign for name in written), None)


def as_stored(name: str, existing: Sequence[str]) -> str | None:
    """No abbreviations here: a near miss would play in the wrong game."""
    return name if name in existing else campaign_names(existing).find(name)


def names_another(tied: str, tool: str, arguments: Mapping[str, Any]) -> bool:
    named = campaign_named(tool, arguments)
    return named is not None and as_stored(named, [tied]) is None


def tied_campaign(
    tied: str, tool: str, arguments: Mapping[str, Any], existing: Sequence[str], may_create: bool
) -> str:
    if names_another(tied, tool, arguments):
        raise Refusal(msg("tied-to-another-campaign", name=public(tied)))
    found = as_stored(tied, existing)
    if found is None and not may_create:
        raise Refusal(msg("seat-without-campaign"))
    return found or tied


def naming_it(tied: str, tool: str, arguments: Mapping[str, Any], existing: Sequence[str]) -> Fields | None:
    """The call as a referee without the tie needs it. None if it lists campaigns, or names another."""
    try:
        name = tied_campaign(tied, tool, arguments, existing, may_create=True)
    except Refusal:
        return None
    if tool == "open_campaign" and all(map(is_blank, arguments.values())):
        return None
    return {key: value for key, value in arguments.items() if key.lower() != "campaign"} | {"campaign": name}


def rules_of_campaign(store: Store, owner: str, name: str) -> tuple[str, ...]:
    """None of a campaign that is still to come."""
    if (found := as_stored(name, store.names(owner))) is None:
        return ()
    with store.read(owner, found) as journal:
        stored = journal.entity(SETTINGS)
    return tuple(read_settings(stored).rules) if stored else ()


def campaign_meant(
    tool: str, arguments: Mapping[str, Any], existing: Sequence[str], may_create: bool
) -> str | None:
    """None if the call names none of several."""
    name = campaign_named(tool, arguments)
    if not existing and not may_create:
        raise Refusal(msg("seat-without-campaign"))
    if name is None:
        if len(existing) > 1:
            return None
        return existing[0] if existing else FIRST_CAMPAIGN
    if found := as_stored(name, existing):
        return found
    if not may_create:
        raise Refusal(campaign_names(existing).unknown(name))
    if existing and tool != "open_campaign":
        raise Refusal(campaign_names(existing).unknown(name, msg("open-makes-a-campaign")))
    return name


def refuse_to_guess(store: Store, seat: Seat) -> NoReturn:
    campaigns = store.campaigns(seat.owner)
    likeliest, names = max(campaigns, key=lambda info: info.updated), campaigns[:50]
    raise Refusal(msg("several-campaigns", likeliest=public(likeliest.name), names=public(names)))


def list_campaigns(store: Store, seat: Seat, tied: str | None) -> Response:
    reached = [info for info in store.campaigns(seat.owner) if seat.campaign in (None, info.name)]
    none_yet = msg("no-campaigns")
    if tied:
        stored = as_stored(tied, [info.name for info in reached])
        reached = [info for info in reached if info.name == stored]
        none_yet = msg("tied-campaign-to-come", name=public(tied))
    campaigns = [{"name": info.name, "entries": info.entries} for info in reached]
    data = {"campaigns": campaigns} if campaigns else {"tell": [Reader.narrator().words(none_yet)]}
    return Response(data, render(data))
