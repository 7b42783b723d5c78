"""The recap for coming back to a game: the story's parts, and the party, the scene and the log."""

from collections.abc import Iterator
from itertools import islice

from mcp_server.kernel import Character, Table
from mcp_server.referee.entries import Facts
from mcp_server.referee.log import Hindsight
from mcp_server.referee.results import whose_move
from mcp_server.referee.structured import in_order
from mcp_server.referee.undone import UndoneEntries
from mcp_server.referee.visibility import Viewer
from mcp_server.rules.common.scene_setting import describe_scene
from mcp_server.rules.common.sheets import brief, without_empties
from mcp_server.story import recap as story
from mcp_server.story.notes import hints_owed
from mcp_server.story.recap import Need, Part
from mcp_server.words import Fields, msg

RECAP_BYTES = 3700  # Leaves room under 4 KB for the campaign's name and for what was left out.
MOST_IN_THE_PARTY, MOST_OTHERS, OTHERS_LOOKED_AT = 30, 12, 60
LOG_LINES, LONGEST_LOG_LINE = 6, 140

_ESSENTIALS = ("name", "kind", "hp", "max_hp", "status", "hints_owed", "follows")


def recap(viewer: Viewer, table: Table, room: int = RECAP_BYTES, *, with_the_game: bool = False) -> Fields:
    reader = viewer.reader
    parts = [
        *story.opening_parts(table, reader),
        *_characters(viewer, table),
        *story.remembered_parts(table, reader),
        _scene(viewer, table),
        *_log(viewer),
        *_turn(viewer, table),
        *(_game(viewer, table) if with_the_game and reader.sees_secrets else ()),
    ]
    fields, left_out = story.fit(parts, room)
    left_out["threads"] += story.threads_beyond(table, reader)
    del left_out["log"], left_out["tell"]
    fields["log"] = fields.get("log", [])[::-1]
    if +left_out or any(part.is_cut(fields) for part in parts):
        told = [*fields.get("tell", ()), reader.as_caller().words(msg("recap-left-out"))]
        fields |= {"left_out": dict(+left_out), "tell": told}
    return in_order(fields | {"tell": list(filter(None, fields.get("tell", ())))})


def character_line(table: Table, character: Character) -> Fields:
    line = {key: value for key, value in brief(table, character).items() if key != "gear"}
    return without_empties(line | {"hints_owed": hints_owed(table, character) or None})


def _characters(viewer: Viewer, table: Table) -> Iterator[Part]:
    """The party with its followers, and then whoever else is about. The dead are left out."""
    roster = table.roster
    party = [key for player in roster.players for key in roster.played_with([player])]
    others = (key for key in table.scene.participants or [*roster.names][::-1] if key not in roster.open)
    for character in islice(_living(table, party), MOST_IN_THE_PARTY):
        line = viewer.reader.fields(character_line(table, character))
        least = {key: line[key] for key in _ESSENTIALS if key in line}
        yield Part("characters", [(Need.PARTY_NAMED, least), (Need.PARTY, line)])
    need = Need.SCENE if table.scene.rules else Need.FOES
    for place, character in enumerate(_living(table, list(islice(others, OTHERS_LOOKED_AT)))):
        line = viewer.reader.fields(character_line(table, character)) if place < MOST_OTHERS else {}
        yield Part("characters", [(need if place < 4 else Need.FOES, line)] if line else [])


def _living(table: Table, ids: list[str]) -> Iterator[Character]:
    return (character for character in map(table.by_id, ids) if character.status != "dead")


def _scene(viewer: Viewer, table: Table) -> Part:
    whole = viewer.shown(Facts(result={"scene": describe_scene(table)})).result["scene"]
    for key, value in whole.items():
        if isinstance(value, list):
            whole[key] = [
                each for each in value if not (isinstance(each, dict) and each.get("status") == "dead")
            ]
    least = {key: value for key, value in whole.items() if not isinstance(value, list | dict)}
    return Part("scene", [(Need.ALWAYS, least), (Need.PARTY, without_empties(whole))], is_listed=False)


def _turn(viewer: Viewer, table: Table) -> Iterator[Part]:
    """Who is up, or the open question, whose options may have to do without their explanations."""
    for key, value in viewer.shown(whose_move(table)).result.items():
        least = value
        if key == "pending" and "options" in value:
            least = value | {"options": [{"id": option["id"]} for option in value["options"]]}
        yield Part(key, [(Need.ALWAYS, least), (Need.SCENE, value)], is_listed=False)


def _game(viewer: Viewer, table: Table) -> Iterator[Part]:
    """What `open_campaign` says of a game that packs have declared."""
    for rules in table.rules_in_use():
        if rules.on_opening:
            yield Part("tell", [(Need.HOUSE_RULES, viewer.reader.as_caller().words(rules.on_opening(table)))])


def _log(viewer: Viewer) -> Iterator[Part]:
    undone, hindsight = UndoneEntries(viewer.journal), Hindsight()
    standing = (entry for entry in viewer.journal.entries(newest_first=True) if entry.number not in undone)
    for place, entry in enumerate(islice(standing, LOG_LINES)):
        line = viewer.brief_log_line(entry, hindsight, LONGEST_LOG_LINE)
        yield Part("log", [(Need.LOG if place else Need.SCENE, line)])
