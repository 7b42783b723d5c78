"""Marking tracks and stats, and what follows when a track reaches a box, fills or empties."""

from collections.abc import Iterator, Sequence

from mcp_server.kit import Character, Condition, Table, fold, impose, msg, secret
from mcp_server.rules.common.moves import modifiers
from mcp_server.rules.common.moves.texts import quoted
from mcp_server.rules.pbta import library, pools, ties
from mcp_server.rules.pbta.format import ALL, Effect, Track
from mcp_server.rules.pbta.library import Library, track_of
from mcp_server.rules.pbta.sheet import bounds_of, figure_names, is_a_track, sheet_of, size_of, value_of

UNCOUNTED = 10_000
"""The hit points behind a harm track that has no end."""
MOST_CONDITIONS = 60
MOST_FILLINGS = 10


class Marker:
    """Changes one sheet. Each track has its effects once, so two that mark each other come to an end."""

    def __init__(
        self, table: Table, character: Character, *, toward: Sequence[str] = (), marks_pools: bool = True
    ) -> None:
        """`toward` names the people whom a track between two is marked for."""
        self._toward, self._marks_pools = toward, marks_pools
        self._table, self._character, self._shelf = table, character, library.of(table)
        self._answered: set[str] = set()

    def mark(self, name: str, by: int) -> None:
        shelf, character = self._shelf, self._character
        known = figure_names(shelf, character)
        key = name if name in known.ids else known.find(name) or name
        track = shelf.track(key)
        if track.shared and not self._marks_pools:
            return
        if track.shared and not character.is_pc:
            for member in pools.members(self._table)[:1]:
                Marker(self._table, member).mark(key, by)
            return
        keys = (
            [ties.key_for(self._table, character, key, each) for each in self._toward]
            if track.between
            else [key]
        )
        for each in keys:
            self.move_to(each, value_of(shelf, character, each) + by)

    def move_to(self, key: str, wanted: int, *, spare: Sequence[Character] = ()) -> None:
        """The caller brings the pools of those to `spare` in line."""
        table, shelf, character, sheet = self._table, self._shelf, self._character, sheet_of(self._character)
        old, (least, most) = value_of(shelf, character, key), bounds_of(shelf, character, key)
        new = max(least, min(most, wanted))
        if new == old != wanted:
            called = character.own(shelf.called(key))
            table.say(msg("pbta-at-its-end", name=character, track=called, value=character.own(old)))
        if not is_a_track(shelf, character, key):
            sheet.stats[key] = new
            return
        track, fillings = shelf.track(key), 0
        sheet.stats.pop(key, None)
        sheet.tracks[key] = new
        if track.resets and wanted >= most:
            fillings, left = divmod(wanted - least, most - least)
            sheet.tracks[key] = least + left
        if track.shared:
            pools.copy(key, character, [each for each in pools.members(table) if each not in spare])
        if track.between and sheet.tracks[key] == track.start == 0:
            del sheet.tracks[key]
        if new != old and key not in self._answered:
            self._answered.add(key)
            self._follow(key, old, new, max(1, min(fillings, MOST_FILLINGS)))
        match_hit_points(shelf, character)

    def _follow(self, key: str, old: int, new: int, fillings: int) -> None:
        table, shelf, character = self._table, self._shelf, self._character
        track, (least, most) = shelf.track(key), bounds_of(shelf, character, key)
        was, now = (dict(_reached(self._rules(key), each, least, most)) for each in (old, new))
        if character.status != "dead" and any(
            was[box].status == character.status for box in was.keys() - now
        ):
            character.status = next((each.status for each in reversed(now.values()) if each.status), "ok")
        for box, effect in now.items():
            if box in was:
                continue
            called = character.own(shelf.called(key))
            if box == most and (track.full or not (track.between or track.shared)):
                table.say(msg("pbta-track-full", name=character, track=called))
            for _ in range(fillings if box == most else 1):
                self.apply(effect, track_of(key))
                for other in pools.members(table) if track.shared else ():
                    if other is not character:
                        Marker(table, other, marks_pools=False).change(effect, key)
        end, declared = (least, track.empty) if shelf.counts_down else (most, track.full)
        if key == shelf.damage_track and new == end and character.is_pc and not (declared or end in track.at):
            table.advise(msg("pbta-harm-is-the-gms", name=character))

    def _rules(self, key: str) -> Track:
        """An NPC is simply out when it can take no more."""
        shelf, track = self._shelf, self._shelf.track(key)
        if self._character.is_pc or ((track.npc or track.between) and track.effects):
            return track
        if key != shelf.damage_track:
            return Track()
        return Track.model_validate(
            {"max": UNCOUNTED, "empty" if shelf.counts_down else "full": {"status": "out"}}
        )

    def apply(self, effect: Effect, source: str) -> None:
        """An effect that concerns nobody else."""
        if effect.text:
            self._table.say(quoted(effect.text) if self._character.is_open else secret(quoted(effect.text)))
        self.change(effect, source)

    def change(self, effect: Effect, source: str, foe_id: str | None = None) -> None:
        character, known = self._character, self._shelf.conditions
        for name in effect.condition:
            if len(character.conditions) < MOST_CONDITIONS:
                impose(character, known.named(name) or Condition(name=name))
        cleared = {fold(known.find(name) or name) for name in effect.clear}
        for name in [each.name for each in character.conditions]:
            if ALL in cleared or fold(name) in cleared:
                character.end_condition(name)
        modifiers.grant(
            character, effect, source, move=effect.move, foe_id=foe_id, situation=effect.situation
        )
        if effect.status and character.status != "dead":
            character.status = effect.status
        for name, by in effect.mark.items():
            self.mark(name, by)


def _reached(track: Track, value: int, least: int, most: int) -> Iterator[tuple[float, Effect]]:
    """The boxes that a value has got to from the start, the farthest last."""
    for box in sorted(track.at, key=lambda box: abs(box - track.start)):
        if (value >= box) if box >= track.start else (value <= box):
            # Set a little apart, since the last box may have an effect besides `full`.
            yield box + 0.5, track.at[box]
    if value == least and track.empty:
        yield least, track.empty
    if value == most and (track.full or track.start < most):
        yield most, track.full or Effect()


def match_hit_points(shelf: Library, character: Character) -> None:
    """Nobody is shown them, but the shared rules tell by them who is hurt."""
    key = shelf.damage_track
    value, size = value_of(shelf, character, key), size_of(shelf, character, key)
    character.max_hp = max(1, UNCOUNTED if size is None else size)
    character.hp = min(character.max_hp, value if shelf.counts_down else character.max_hp - value)
