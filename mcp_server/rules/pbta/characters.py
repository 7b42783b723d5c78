"""Making, changing and showing a sheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, cast

from mcp_server.kit import (
    Character,
    Edits,
    Fields,
    Gauge,
    Handle,
    Item,
    Joined,
    NewCharacter,
    Refusal,
    Sheets,
    Table,
    Term,
    Vocabulary,
    adjusted,
    fold,
    msg,
    public,
    slug,
)
from mcp_server.rules.common.field_edits import FIELDS
from mcp_server.rules.common.moves.texts import term_for
from mcp_server.rules.pbta import library, pools, stat_text, ties
from mcp_server.rules.pbta.arguments import LearnMoves, NewPlaybookCharacter
from mcp_server.rules.pbta.format import LARGEST_FIGURE, NO_TRACKS, Playbook
from mcp_server.rules.pbta.library import HP, RULES, XP, Library
from mcp_server.rules.pbta.sheet import (
    bounds_of,
    figure_names,
    is_a_track,
    sheet_of,
    size_of,
    stats_of,
    ties_of,
    tracks_of,
    value_of,
)
from mcp_server.rules.pbta.tracks import Marker, match_hit_points

MOST_FIGURES = 60
MOST_OWN_MOVES = 60


class PlaybookSheets(Sheets):
    def fill(self, table: Table, character: Character, new: NewCharacter) -> None:
        new, shelf, sheet = cast(NewPlaybookCharacter, new), library.of(table), sheet_of(character)
        if character.is_pc:
            pools.join(table, character)
        if character.max_hp:
            key = shelf.damage_track
            sheet.sizes[key] = character.max_hp
            sheet.tracks[key] = character.hp if shelf.counts_down else character.max_hp - character.hp
        playbook = _take_playbook(table, character, new.playbook) if new.playbook else Playbook()
        if new.gear is None:
            character.gear = list(map(_item, playbook.gear))
        known = figure_names(shelf, character).ids
        for key, value in playbook.stats.items():
            if key in known or not shelf.game.stats:
                _write(table, character, stat_text.Written(key, value, None))
        for written in stat_text.read(new.stats or ""):
            _write(table, character, written)
        learn(table, character, new.moves)
        if character.is_pc and (missing := [key for key in shelf.game.stats if key not in sheet.stats]):
            table.say(
                msg("pbta-stats-missing", name=character, stats=Joined(list(map(shelf.called, missing))))
            )
        match_hit_points(shelf, character)

    def vitals(self, table: Table, character: Character) -> Fields:
        if character.rules != RULES:
            return {}
        shelf, sheet = library.of(table), sheet_of(character)
        fields: dict[Any, Any] = dict.fromkeys((HP, "max_hp", XP))
        fields["playbook"] = _playbook(shelf, character)
        fields |= {shelf.called(key): value for key, value in stats_of(shelf, character).items()}
        for key in tracks_of(shelf, character):
            value, size = value_of(shelf, character, key), size_of(shelf, character, key)
            fields[shelf.called(key)] = value if size is None else f"{value}/{size}"
        fields |= {shelf.called(key): value for key, value in ties_of(character).items()}
        if sheet.hold:
            parts = [Joined([Handle(shelf.called(key)), str(n)], " ") for key, n in sheet.hold.items()]
            written = ", ".join(f"{key} {count}" for key, count in sheet.hold.items())
            fields["held"] = Term(written, called=Joined(parts))
        return fields

    def describe(self, table: Table, character: Character) -> Fields:
        moves = sheet_of(character).moves
        return {"moves": list(map(library.of(table).called, moves))} if moves else {}

    def gauges(self, table: Table, character: Character) -> Iterator[Gauge]:
        shelf = library.of(table)
        for key in tracks_of(shelf, character):
            if size := size_of(shelf, character, key):
                gauge = Gauge(shelf.called(key), value_of(shelf, character, key), size)
                is_damage = key == shelf.damage_track
                yield gauge._replace(better="more" if shelf.counts_down else "less") if is_damage else gauge


def _item(written: str) -> Item:
    """Its tags follow its name in brackets."""
    name, _, tags = written.removesuffix(")").partition(" (")
    return Item(name=name[:80], tags=[tag.strip()[:80] for tag in tags.split(",") if tag.strip()])


def _playbook(shelf: Library, character: Character) -> Term | str | None:
    key = sheet_of(character).playbook
    return term_for(key, shelf.game.playbooks[key].name) if key in shelf.game.playbooks else key


def _take_playbook(table: Table, character: Character, name: str) -> Playbook:
    shelf, sheet = library.of(table), sheet_of(character)
    key = shelf.playbook_names.resolve(name) if shelf.playbook_names.matches(name) else None
    sheet.playbook = key or name
    if key is None:
        table.only_note("playbook", name)
        return Playbook()
    playbook = shelf.game.playbooks[key]
    sheet.moves = list(dict.fromkeys([*sheet.moves, *playbook.moves]))
    return playbook


def _figure_named(shelf: Library, character: Character, written: stat_text.Written) -> str:
    """Where the game declares its stats, a sheet can add only a track."""
    known = figure_names(shelf, character)
    if found := written.name if written.name in known.ids else known.find(written.name):
        return found
    if shelf.game.stats and written.size is None:
        return known.resolve(written.name)
    if slug(written.name) in NO_TRACKS:
        raise Refusal(msg("pbta-track-name-taken", name=public(written.name)))
    if len(known.ids) >= len(shelf.game.stats | shelf.tracks) + MOST_FIGURES:
        raise Refusal(msg("argument-too-many", name=public("stats"), limit=public(MOST_FIGURES)))
    return slug(written.name)


def _write(table: Table, character: Character, written: stat_text.Written) -> None:
    """As on a new sheet: nothing follows from a track's value."""
    shelf, sheet, size = library.of(table), sheet_of(character), written.size
    key = _tie_named(table, character, written.name) or _figure_named(shelf, character, written)
    _check_is_a_member(shelf, character, key)
    if size is None and key == shelf.damage_track and shelf.counts_down:
        size = max(written.value, size_of(shelf, character, key) or 1)
    if size is not None and key not in shelf.game.stats:
        sheet.sizes[key] = adjusted(0, f"={size}", key, shelf.track(key).min + 1, LARGEST_FIGURE)
    value = adjusted(0, f"={written.value}", key, *bounds_of(shelf, character, key))
    (sheet.tracks if is_a_track(shelf, character, key) else sheet.stats)[key] = value
    if key in shelf.pools:
        pools.copy(key, character, pools.members(table))


def _tie_named(table: Table, character: Character, text: str) -> str | None:
    """A figure that is called just so goes first."""
    shelf = library.of(table)
    key = figure_names(shelf, character).find(text)
    return None if key and not shelf.track(key).between else ties.named(table, character, text)


def _check_is_a_member(shelf: Library, character: Character, key: str) -> None:
    if key in shelf.pools and not character.is_pc:
        raise Refusal(msg("pbta-pool-is-the-partys", track=Handle(shelf.called(key))))


def learn(table: Table, character: Character, names: Iterable[str]) -> None:
    """One that no pack has is kept by its name."""
    shelf, sheet = library.of(table), sheet_of(character)
    playbook = shelf.game.playbooks.get(sheet.playbook or "") or Playbook()
    for name in names:
        fitting = shelf.move_names.matches(name)
        own = [key for key in fitting if key in (*playbook.moves, *playbook.advanced)]
        key = own[0] if len(own) == 1 else shelf.move_names.resolve(name) if fitting else slug(name)
        if not fitting:
            table.only_note("moves", name)
        sheet.moves += [key] * (key not in sheet.moves)
    if len(sheet.moves) > MOST_OWN_MOVES:
        raise Refusal(msg("argument-too-many", name=public("moves"), limit=public(MOST_OWN_MOVES)))


def update(table: Table, character: Character, command: LearnMoves) -> None:
    shelf, sheet = library.of(table), sheet_of(character)
    for name in command.remove_moves:
        own = library.names("move", {key: shelf.called(key).names for key in sheet.moves})
        sheet.moves.remove(own.resolve(name))
    learn(table, character, command.add_moves)


class Figures(Edits):
    settable: Sequence[str] = ("playbook", "stats")

    def set_field(self, table: Table, character: Character, field: str, value: str) -> bool:
        if character.rules != RULES:
            return False
        shelf = library.of(table)
        known = figure_names(shelf, character)
        if FIELDS.find(field) == "name":
            ties.rename(table, character.name, value)
        if fold(field) == "playbook":
            _take_playbook(table, character, value[:80])
        elif fold(field) == "stats":
            for written in stat_text.read(value):
                _write(table, character, written)
        elif key := _tie_named(table, character, field) or known.find(field):
            (_set_pool if key in shelf.pools else _set)(table, character, key, value)
        elif slug(field).startswith("max_") and (key := known.find(slug(field)[4:])) in shelf.tracks:
            _resize(table, character, key, value)
        elif slug(field) in (HP, "max_hp", "tp", "hit_points"):
            raise Refusal(msg("pbta-no-hit-points", track=Handle(shelf.called(shelf.damage_track))))
        elif FIELDS.find(field) or len(table.settings.rules) > 1:
            return False
        else:
            settable = [*known.ids, *self.settable, *(key for key in FIELDS.ids if key not in (HP, "max_hp"))]
            raise Refusal(Vocabulary("field", dict.fromkeys(settable, ())).unknown(field))
        match_hit_points(shelf, character)
        return True


def _set_pool(table: Table, character: Character, key: str, written: str) -> None:
    """Once, however many the call names."""
    _check_is_a_member(library.of(table), character, key)
    first, *others = table.several(cast(LearnMoves, table.command).name)
    if character is first:
        _set(table, character, key, written, spare=others)
    else:
        pools.copy(key, first, [character])


def _set(
    table: Table, character: Character, key: str, written: str, *, spare: Sequence[Character] = ()
) -> None:
    shelf = library.of(table)
    (least, most), (written, _, size) = bounds_of(shelf, character, key), written.partition("/")
    if size and is_a_track(shelf, character, key):
        _resize(table, character, key, size)
        least, most = bounds_of(shelf, character, key)
    if shelf.track(key).resets or (key == shelf.damage_track and written.strip()[:1] in "+-"):
        # Marks beyond the end carry over or are lost, as those of a move are.
        least, most = least - LARGEST_FIGURE * (key == shelf.damage_track), LARGEST_FIGURE
    Marker(table, character).move_to(
        key, adjusted(value_of(shelf, character, key), written, key, least, most), spare=spare
    )


def _resize(table: Table, character: Character, key: str, written: str) -> None:
    shelf, sheet = library.of(table), sheet_of(character)
    size, least = size_of(shelf, character, key) or 0, shelf.track(key).min + 1
    sheet.sizes[key] = adjusted(size, written, f"max_{key}", least, LARGEST_FIGURE)
    if value_of(shelf, character, key) > sheet.sizes[key]:
        sheet.tracks[key] = sheet.sizes[key]
    if key in shelf.pools:
        _check_is_a_member(shelf, character, key)
        for member in pools.members(table):
            sheet_of(member).sizes[key] = sheet.sizes[key]
            sheet_of(member).tracks[key] = min(value_of(shelf, member, key), sheet.sizes[key])
