"""A kind of scene that the campaign's game lacks, such as a chase under d20, brings its rules along."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from mcp_server.kernel import Table, Vocabulary
from mcp_server.kernel.open_action import waits_for_an_answer
from mcp_server.kernel.state import Entities
from mcp_server.referee.arguments import OpenCampaign
from mcp_server.referee.engine import look_at
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.structured import Shown, in_order
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.scene_setting import SET_SCENE, lender_of
from mcp_server.words import Fields, Joined, Reader, msg, public
from mcp_server.words.files import roots


def settings_needed(rulebook: Rulebook, table: Table, arguments: Mapping[str, Any]) -> OpenCampaign | None:
    """The call that must go before this `set_scene`."""
    if not arguments.get("scene"):
        return None
    kind = vars(rulebook.command_model(SET_SCENE.name).read({"scene": arguments["scene"]}))["scene"]
    lender = lender_of(table, kind)
    return OpenCampaign(rules=[*table.settings.rules, lender]) if lender else None


def as_a_manoeuvre(rulebook: Rulebook, state: Entities, tool: str, arguments: Fields) -> tuple[str, Fields]:
    """The call of the scene's own tool that `choose` with no question, or d20's "run", means in a chase."""
    deed = arguments.get("choices" if tool == "choose" else "roll" if tool in rulebook.owners else "")
    deed = deed[0] if isinstance(deed, list) and len(deed) == 1 else deed
    # The word is asked first, so that an attack reads no state here.
    may_be_one = isinstance(deed, str) and (tool == "choose" or _manoeuvres(roots()).find(deed))
    if not may_be_one or waits_for_an_answer(state):
        return tool, arguments
    table = look_at(state, rulebook)
    is_borrowed = table.scene.rules not in (None, rulebook.owners.get(tool))
    if table.scene.kind == "fight" or not (is_borrowed and table.scene_rules.tools):
        return tool, arguments
    if tool != "choose" and not options.is_on(table, "common_sense"):
        return tool, arguments
    own = table.scene_rules.tools[0]
    rest = {key: value for key, value in arguments.items() if key not in ("choices", "roll", "question")}
    return own.name, rest | {own.command.deed_fields[0]: deed}


@cache
def _manoeuvres(folders: tuple[Path, ...]) -> Vocabulary:
    """Made anew when a plug-in has brought a folder of names."""
    return Vocabulary.of("manoeuvre")


def tell_how_to_play(table: Table, listed: Sequence[str], reader: Reader, shown: Shown) -> None:
    """To a caller whose list lacks the tool of the scene's rules."""
    lender = table.scene.rules
    if lender and lender not in listed and table.scene_rules.tools:
        advice = msg("play-it-with-choose", tool=public(table.scene_rules.tools[0].name))
        words = reader.words(Joined([shown.result.get("next"), advice], " "))
        shown.result = in_order(shown.result | {"next": words})
