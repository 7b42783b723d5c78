"""Under which rulebook a call runs, and what its caller must know of rules that are missing or not listed."""

from collections.abc import Sequence

from mcp_server.kernel import Refusal, fold
from mcp_server.kernel.campaign import SETTINGS, read_settings
from mcp_server.referee.arguments import OpenCampaign
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.shelf import Shelf
from mcp_server.referee.structured import Shown, in_order
from mcp_server.referee.visibility import Viewer
from mcp_server.rules.common.adding import not_in_use
from mcp_server.store import Journal
from mcp_server.words import Fields, Joined, Phrase, msg, public

NEED_NO_RULES = ("get_state", "look_up")


def with_ids(shelf: Shelf, journal: Journal, arguments: Fields) -> Fields:
    """A call of `open_campaign` whose `rules` are ids, since they decide how the rest of it is read."""
    given = {key: value for key, value in arguments.items() if fold(str(key)) == "rules"}
    names = OpenCampaign.read(given).rules
    rest = {key: value for key, value in arguments.items() if key not in given}
    try:
        return rest | ({"rules": list(shelf.choose(names))} if names else {})
    except Refusal:
        check_playable(shelf, journal)
        raise


def rulebook_for(
    shelf: Shelf, viewer: Viewer, default: Sequence[str], offered: Rulebook, tool: str, arguments: Fields
) -> Rulebook:
    journal = viewer.journal
    if tool == "open_campaign" and viewer.seat.is_gm and "rules" in arguments:
        return shelf.rulebook(arguments["rules"])
    stored = journal.entity(SETTINGS)
    rules = read_settings(stored).rules if stored else shelf.fitting(default)
    try:
        rulebook = shelf.rulebook(rules)
    except Refusal:
        if not _only_reads(tool, arguments):
            check_playable(shelf, journal)
        return shelf.at_hand(rules)
    if tool in offered.owners and tool not in rulebook.tools:
        raise Refusal(not_in_use(offered.owners[tool]))
    return rulebook


def _only_reads(tool: str, arguments: Fields) -> bool:
    return tool in NEED_NO_RULES or (tool == "open_campaign" and arguments.keys() <= {"campaign", "name"})


def lacking(shelf: Shelf, journal: Journal) -> Phrase | None:
    stored = journal.entity(SETTINGS)
    why = shelf.lacking(read_settings(stored)) if stored else None
    return why and Joined([why, msg("only-readable")], " ")


def check_playable(shelf: Shelf, journal: Journal) -> None:
    if why := lacking(shelf, journal):
        raise Refusal(why)


def tell_of_gaps(shelf: Shelf, viewer: Viewer, listed: Sequence[str] | None, shown: Shown) -> None:
    settings, result = read_settings(viewer.journal.entity(SETTINGS) or ""), shown.result
    reader = viewer.speaking(settings.language).reader
    if why := lacking(shelf, viewer.journal):
        shown.result = in_order(result | {"tell": [*result.get("tell", ()), reader.words(why)]})
    elif listed is not None and not set(listed).issuperset(settings.rules):
        advice = msg("rules-not-listed", rules=public(",".join(settings.rules)))
        shown.result = in_order(result | {"next": reader.words(Joined([result.get("next"), advice], " "))})
