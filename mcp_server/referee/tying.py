"""A referee that is tied to one campaign, which need not exist yet."""

from collections.abc import Mapping, Sequence
from typing import Any

from mcp_server.kernel import Refusal, Vocabulary
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.campaign import SETTINGS, read_settings
from mcp_server.kernel.forgiving import is_blank
from mcp_server.store import Store
from mcp_server.words import Fields, msg, public


def campaign_named(tool: str, arguments: Mapping[str, Any]) -> str | None:
    keys = ("campaign", "name") if tool == "open_campaign" else ("campaign",)
    written = (value for key, value in arguments.items() if key.lower() in keys and not is_blank(value))
    return Command.read({"campaign": next(written, None)}).campaign


def as_stored(name: str, existing: Sequence[str]) -> str | None:
    """No abbreviations here: a near miss would play in the wrong game."""
    return name if name in existing else Vocabulary("campaign", dict.fromkeys(existing, ())).find(name)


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
