"""A kind of scene that the campaign's game lacks, such as a chase under d20, brings its rules along."""

from collections.abc import Mapping, Sequence
from typing import Any

from mcp_server.kernel import Table
from mcp_server.referee.arguments import OpenCampaign
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.structured import Shown, in_order
from mcp_server.rules.common.pacing import SET_SCENE, lender_of
from mcp_server.words import Joined, Reader, msg, public


def settings_needed(rulebook: Rulebook, table: Table, arguments: Mapping[str, Any]) -> OpenCampaign | None:
    """The call that must go before this `set_scene`."""
    if not arguments.get("scene"):
        return None
    kind = vars(rulebook.command_model(SET_SCENE.name).read({"scene": arguments["scene"]}))["scene"]
    lender = lender_of(table, kind)
    return OpenCampaign(rules=[*table.settings.rules, lender]) if lender else None


def tell_how_to_play(table: Table, listed: Sequence[str], reader: Reader, shown: Shown) -> None:
    """To a caller whose list lacks the tool of the scene's rules."""
    lender = table.scene.rules
    if lender and lender not in listed and table.scene_rules.tools:
        advice = msg("play-it-with-choose", tool=public(table.scene_rules.tools[0].name))
        words = reader.words(Joined([shown.result.get("next"), advice], " "))
        shown.result = in_order(shown.result | {"next": words})
