"""What a game from a pack keeps on a sheet, and the figures that follow from it."""

from pydantic import Field

from mcp_server.kit import Block, Character, Table, Vocabulary
from mcp_server.rules.pbta import library
from mcp_server.rules.pbta.format import LARGEST_FIGURE, Perk, Stat
from mcp_server.rules.pbta.library import RULES, Library, track_of


class Sheet(Block):
    playbook: str | None = None
    """A pack's id, or else the caller's words."""
    stats: dict[str, int] = Field(default_factory=dict)
    tracks: dict[str, int] = Field(default_factory=dict)
    """Without those that were never marked."""
    sizes: dict[str, int] = Field(default_factory=dict)
    """Of tracks, where the sheet differs from the game."""
    moves: list[str] = Field(default_factory=list)
    hold: dict[str, int] = Field(default_factory=dict)

    @classmethod
    def key(cls) -> str:
        return RULES


def sheet_of(character: Character) -> Sheet:
    return character.block(Sheet)


def stats_of(shelf: Library, character: Character) -> dict[str, int]:
    declared = dict.fromkeys(shelf.game.stats if character.is_pc else (), 0)
    own = {key: value for key, value in sheet_of(character).stats.items() if key not in shelf.tracks}
    return declared | own


def tracks_of(shelf: Library, character: Character) -> list[str]:
    sheet, declared = sheet_of(character), shelf.game.tracks
    usual = (
        key
        for key, track in shelf.tracks.items()
        if key in declared
        and not track.between
        and (character.is_pc or track.npc or key == shelf.damage_track)
    )
    own = (
        key for key in (*sheet.sizes, *sheet.tracks) if key not in shelf.game.stats and key == track_of(key)
    )
    return list(dict.fromkeys([*usual, *own, *(key for key in sheet.stats if key in shelf.tracks)]))


def ties_of(character: Character) -> dict[str, int]:
    return {key: value for key, value in sheet_of(character).tracks.items() if key != track_of(key)}


def is_a_track(shelf: Library, character: Character, key: str) -> bool:
    return track_of(key) in shelf.tracks or key == shelf.damage_track or key in tracks_of(shelf, character)


def size_of(shelf: Library, character: Character, key: str) -> int | None:
    return sheet_of(character).sizes.get(key, shelf.track(key).max)


def value_of(shelf: Library, character: Character, key: str) -> int:
    """A figure keeps its value if a later pack turns it from a stat into a track, or back."""
    sheet = sheet_of(character)
    if is_a_track(shelf, character, key):
        return sheet.tracks.get(key, sheet.stats.get(key, shelf.track(key).start))
    return sheet.stats.get(key, 0)


def bounds_of(shelf: Library, character: Character, key: str) -> tuple[int, int]:
    if not is_a_track(shelf, character, key):
        stat = shelf.game.stats.get(key) or Stat()
        return stat.min, stat.max
    size = size_of(shelf, character, key)
    return shelf.track(key).min, LARGEST_FIGURE if size is None else size


def figure_names(shelf: Library, character: Character) -> Vocabulary:
    """Stats and tracks."""
    sheet = sheet_of(character)
    called = {key: each.name for key, each in (shelf.game.stats | shelf.tracks).items()}
    own = (key for key in (*sheet.stats, *sheet.sizes, *sheet.tracks) if track_of(key) not in called)
    return library.names("stat", called | dict.fromkeys(own, ()))


def perks_of(table: Table, character: Character) -> list[tuple[str, Perk]]:
    """By the condition or move that gives each. A condition's modifier reaches a roll by itself."""
    conditions = library.of(table).game.conditions
    borne = [
        (each.name, conditions[each.name].model_copy(update={"modifier": 0}))
        for each in character.conditions
        if each.name in conditions
    ]
    own = dict.fromkeys([*library.of(table).common_perks, *sheet_of(character).moves])
    moves = ((key, library.move(table, key)) for key in own)
    return [*borne, *((key, perk) for key, move in moves if move for perk in move.perks)]
